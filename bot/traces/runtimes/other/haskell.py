"""Haskell: GHC's call stacks and compilation errors."""

from bot.traces.model import Error
from bot.traces.patterns import Lazy
from bot.traces.runtimes.other.base import LINE, OtherLanguage
from bot.traces.scan.grammar import FrameForm, FrameRun, Heading, HeadingMatch, StackBreak, opening
from bot.traces.scan.levels import Level
from bot.traces.scan.message_above import paragraph_above

_TITLE = r"CallStack \(from HasCallStack\):|HasCallStack backtrace:"
_STACK_TITLE = Lazy(_TITLE)
_PROGRAM = Lazy(r"\A[\w.-]++: ")


class Haskell(OtherLanguage):
    frames = (
        FrameForm(  # error, called at src/Cart.hs:12:5 in main:Cart
            r", called at \S+\.l?hs:",
            rf"(?<!\S)(?P<function>[\w']++), called at (?P<file>\S{{1,300}}?\.l?hs):{LINE}\S*+(?: in \S++)?",
        ),
    )
    headings = (
        Heading(
            r": Uncaught exception \S+:[A-Z]",
            r"Uncaught exception [\w.-]++:(?P<type>[A-Z][\w.]*+):",
            level=Level.EXCEPTION,
        ),
        opening(
            r"panic! \(the 'impossible' happened\)|Prelude\.\S+: (?:empty list|undefined|no parse|index)",
            Level.SPECIFIC,
        ),
        Heading(  # shop: src/Cart.hs:12:1-20: Non-exhaustive patterns in function total
            r": Non-exhaustive (?:patterns|guards) in",
            rf"(?<!\S)(?P<file>\S{{1,300}}\.l?hs):\(?{LINE}\S*+ (?=Non-exhaustive)",
            level=Level.EXCEPTION,
        ),
        Heading(r"\*\*\* Exception: ", r"\*\*\* Exception: ", level=Level.EXCEPTION),  # GHCi
        Heading(
            r"\.hs:\S+ error:", r"\.hs:\S++ error:(?: \[[^\]\n]++\])*+\s*+•?", level=Level.SPECIFIC, reach=0
        ),
    )
    breaks = (StackBreak(_TITLE),)
    links = {"part": Lazy(r"(?<![^\s])HasCallStack backtrace:")}
    message_end = _STACK_TITLE

    def read_error(self, text: str, run: FrameRun, heads: list[HeadingMatch]) -> Error | None:
        error = super().read_error(text, run, heads)
        title = _STACK_TITLE.search(text, max(run.start - 80, run.floor), run.start)
        if error and title and not error.message:
            error.message = _PROGRAM.sub("", paragraph_above(text, title.start(), run.floor) or "") or None
        return error
