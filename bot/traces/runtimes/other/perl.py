"""Perl: `die`, compilation errors, and the stacks that Carp prints."""

from bot.traces.model import Error, Frame
from bot.traces.patterns import Lazy
from bot.traces.runtimes.common.printed import line_before, start_of_statement
from bot.traces.runtimes.common.symbols import PATH
from bot.traces.runtimes.other.base import LINE, OtherLanguage
from bot.traces.scan.grammar import FrameForm, FrameRun, Heading, HeadingMatch
from bot.traces.scan.levels import Level
from bot.traces.scan.message_above import paragraph_above

_SCRIPT = (
    r"(?P<file>(?:/[^\s:]{1,200}+ (?=[^\s/]++/))?\S{1,300}\.(?:p[lm]|t|cgi|PL)"
    r"|-e|\(eval \d++\)|\.?(?:/[\w-]++)++)"
)
_FAULT = r"Can't (?:locate|call method|use an undefined|use string) |Undefined subroutine &"
# Perl's warnings, and what it adds below an error, end in the same way.
_NO_ERROR = Lazy(
    r"(?i)warning|deprecated|uninitialized|redefined|isn't numeric|wide character|masks earlier|only once"
    r"|useless use|experimental|compilation (?:aborted|failed in require)|called$|\b(?:I|is|see|look)$"
)


def _is_error(head: HeadingMatch, text: str) -> bool:
    before = line_before(head, text).strip() or paragraph_above(text, head.start) or ""
    return bool(before) and not _NO_ERROR.search(before)


_DIED = Heading(  # the cart is empty at cart.pl line 12.
    r"line \d+[.,]",
    rf"at (?<=\sat ){_SCRIPT} line {LINE}(?:\.(?!\w)|(?=, near|, <))",
    level=Level.SPECIFIC,
    accept=_is_error,
)


class Perl(OtherLanguage):
    frames = (
        FrameForm(  # Shop::total(1) called at cart.pl line 12
            r"\) called at [\w./]",
            rf"(?<!\S)(?P<function>\w++(?:::\w++)++)\([^\n]{{0,400}}?\) called at "
            rf"(?P<file>{PATH}) line {LINE}",
        ),
    )
    headings = (
        _DIED,
        Heading(
            _FAULT,
            rf"(?P<message_start>{_FAULT})(?=[^\n]{{1,1500}}? at (?P<file>\S++) line {LINE})",
            level=Level.SPECIFIC,
        ),
    )
    fallback_headings = (_DIED,)
    message_end = Lazy(r" at \S++ line \d")

    def read_heading(self, text: str, head: HeadingMatch, limit: int) -> Error:
        error = super().read_heading(text, head, limit)
        if head.form is _DIED:
            error.start, error.end = start_of_statement(head, text), head.match.end()
            error.message = text[error.start : head.start].strip() or paragraph_above(text, head.start)
        return error

    def read_error(self, text: str, run: FrameRun, heads: list[HeadingMatch]) -> Error | None:
        """Carp names a function beside the line that called it. A frame has it beside its own line."""
        error, head = super().read_error(text, run, heads), self.head_before(run, heads)
        if error and head:
            places = self.read_heading(text, head, run.start).frames + run.frames
            names = [frame.function for frame in run.frames] + [None]
            error.frames = [Frame(name, at.file, at.line) for name, at in zip(names, places, strict=True)]
        return error
