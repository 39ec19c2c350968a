"""How well a frame fits one version of its file. This module calls no git."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import islice

from msgspec import Struct

from bot.source.printed_place import printed_place
from bot.traces.frames.ownership import is_other_thread, significant_frames
from bot.traces.model import Error, Failure, Frame
from bot.traces.runtimes import GRAMMAR_OF

# What each kind of agreement is worth. A quoted line is the rarest by chance, a long function the commonest.
_QUOTED, _NAMES_CALLEE, _IN_FUNCTION, _IS_CODE = 8, 4, 2, 1
_MAX_SITES = 200
_MAX_ERRORS = 30
_MAX_FRAMES = 300  # of each error
_MIN_QUOTE = 5  # letters and digits
_MAX_LINE = 400

_IDENTIFIER = re.compile(r"[A-Za-z_]\w*")
_LONG_WORD = re.compile(r"\b[A-Za-z_]\w{7,}")
# Type and call arguments, and the names that compilers give to blocks
_GENERATED = re.compile(
    r"<(?!class:|module:)[^<>]*>|\(.*?\)|\[.*?\]|\.func\d+.*|^.* in |\blambda\$|\$\d+|^main chunk$"
)
_NO_CODE = re.compile(r"\s*(?:$|#|//|--|/\*|\* |\*/|\*$)")
_NO_HEADER = re.compile(r"\s*(?:[{})\]]|\w+:$|end\b)")
# A file and line with the next line of the paste, or IPython's `---> 12 code`
_QUOTE = re.compile(
    r"""(?x) (?<![\w.-]) (?P<file>[\w.-]{1,99}+) (?:"?,[ ]line[ ]|:) (?P<number>\d{1,7})
             (?=.{0,300}\n(?P<below>.{0,400}))
           | ->[ ]* (?P<marked>\d{1,7}) [ ] (?P<beside>.{0,400})"""
)
_NEXT_FRAME = re.compile(r" *(?:File |Cell |[\w.]+(?:Error|Exception)\b|\.\.\.|\S+:\d)")


class FrameSite(Struct, frozen=True, eq=False):
    """A frame, with what the trace says about its line of code."""

    frame: Frame
    runtime: str
    name: str  # its function's, without class or package
    callees: frozenset[str]  # names that the line is expected to hold
    quote: str  # the letters and digits of the code that is printed with it
    failure: int  # the position of its failure in the paste; 0 for the one that the issue is about
    is_shown: bool  # False for code that only raises, and for the other threads of a dump

    @property
    def quoted(self) -> str:
        """The quote, in a runtime where it is certain to be the line's own code."""
        return self.quote if self.runtime == "python" else ""

    def fit(self, text: str) -> int:
        """0 where the frame's line is not even code."""
        lines, number = lines_of(text), self.frame.line or 0
        if not 0 < number <= len(lines) or _NO_CODE.match(line := lines[number - 1][:_MAX_LINE]):
            return 0
        code = _alphanumerics(line)
        is_quoted = code == self.quote or (len(code) >= _MIN_QUOTE and self.quote.startswith(code))
        return (
            _IS_CODE
            + _QUOTED * (is_quoted and bool(code))
            + _NAMES_CALLEE * (not self.callees.isdisjoint(_IDENTIFIER.findall(line)))
            + _IN_FUNCTION * any(self.name in _IDENTIFIER.findall(each) for each in _headers(lines, number))
        )

    def is_confirmed(self, text: str) -> bool:
        return self.fit(text) > (_QUOTED if self.quoted else _IN_FUNCTION)

    def quoted_line_in(self, text: str) -> int | None:
        """Where the quoted code is now, nearest to the printed number."""
        if len(self.quoted) < 3:
            return None
        numbers = [number for number, code in enumerate(_letters_by_line(text), 1) if code == self.quoted]
        return min(numbers, key=lambda number: abs(number - (self.frame.line or 0)), default=None)


def sites_of(failures: Sequence[Failure], text: str) -> list[FrameSite]:
    """Each distinct frame, innermost first. `text` is the cleaned text that the failures were read from."""
    sites: dict[tuple[str | None, int | None, str | None], FrameSite] = {}
    errors = ((position, error) for position, failure in enumerate(failures) for error in failure.errors)
    for position, error in islice(errors, _MAX_ERRORS):
        is_shown = not is_other_thread(error, failures[position].main)
        for site in _sites_in(error, text, position, is_shown):
            sites.setdefault((site.frame.file, site.frame.line, site.frame.function), site)
    return list(islice(sites.values(), _MAX_SITES))


def _sites_in(error: Error, text: str, position: int, is_shown: bool) -> Iterator[FrameSite]:
    significant = {id(frame) for frame in significant_frames(error)}
    quotes = _quotes(text[error.start : min(error.end, error.start + 100_000)])
    callees = frozenset(re.findall(r"['`\"](\w+)['`\"]", (error.message or "")[:300]))
    if place := printed_place(error, text):
        # The line that a message is about mostly has one of its long words.
        words = callees.union(_LONG_WORD.findall((error.message or "")[:300]))
        yield FrameSite(place, "native", "", words, "", position, is_shown)
    for frame in error.frames[:_MAX_FRAMES]:
        name, file = short_name(frame.function), re.split(r"[/\\]", frame.file or "")[-1]
        if GRAMMAR_OF[error.runtime].names_callees:
            callees = frozenset([name])
        quote = quotes.get(("", frame.line)) or quotes.get((file, frame.line), "")
        yield FrameSite(
            frame, error.runtime, name, callees, quote, position, is_shown and id(frame) in significant
        )
        callees = frozenset([name])


def _quotes(trace: str) -> dict[tuple[str, int | None], str]:
    """By file name and line number. IPython's marked lines have no file name beside them."""
    quotes: dict[tuple[str, int | None], str] = {}
    for found in _QUOTE.finditer(trace):
        code = found["below"] or found["beside"] or ""
        if not _NEXT_FRAME.match(code):
            quotes[found["file"] or "", int(found["number"] or found["marked"])] = _alphanumerics(code)
    return quotes


def short_name(function: str | None) -> str:
    """The last name: "run" for `(*Plan).run.func1`, `block in Plan#run` or `Plan<T>::run(int)`."""
    names = _IDENTIFIER.findall(_GENERATED.sub(" ", (function or "")[-300:]))
    return names[-1] if names else ""


def _alphanumerics(code: str) -> str:
    """Pasting changes spaces and punctuation more often than letters."""
    return re.sub(r"[\W_]+", "", code)


@lru_cache(maxsize=32)
def lines_of(text: str) -> list[str]:
    return text.split("\n")


@lru_cache(maxsize=8)
def _letters_by_line(text: str) -> list[str]:
    return re.sub(r"[^\w\n]+|_", "", text).split("\n")


def _headers(lines: list[str], number: int) -> Iterator[str]:
    """The line, and each line above it that is indented less than all between: its `if`, function, class."""
    limit = _MAX_LINE
    for index in range(number - 1, max(-1, number - 2000), -1):
        line = lines[index]
        indent = len(line) - len(line.lstrip())
        if indent < limit and not _NO_CODE.match(line) and not _NO_HEADER.match(line):
            yield line[:_MAX_LINE]
            if not (limit := indent):
                return
