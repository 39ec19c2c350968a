"""What a runtime's grammar is made of.

Patterns see the whole cleaned text, in which line breaks and indentation may be lost. So they
separate words with `\\s+`, and use line starts only as extra evidence. `re` is many times faster
on a pattern that starts with a literal; `word_before` recovers what precedes one.
"""

import re
from collections.abc import Callable, Mapping
from typing import ClassVar, Literal

from msgspec import Struct

from bot.traces.model import Error, Frame
from bot.traces.patterns import Lazy
from bot.traces.scan.levels import Level
from bot.traces.scan.message_end import quotation_end, read_message

# How an error relates to the one printed before it: as its cause, as a wrapper raised in turn,
# as another part of the same failure (a second thread), as the stack that defined its operation,
# as the outcome of the operation whose defining stack came before, or as the rest of the same stack.
Link = Literal["cause", "wrapper", "part", "origin", "outcome", "continuation"]

_USUAL_REACH = 1500
_WORD_BACKWARDS = Lazy(r"[^\s\"'`(\[{,;=|]*")
_NAME_BACKWARDS = Lazy(r"(?:[\w$]++|(?:[.\\]|::)(?=\w))*+", re.ASCII)


def word_before(text: str, end: int, shape: Lazy = _WORD_BACKWARDS) -> str:
    """The path or word that ends at `end`. `shape` is matched against the reversed text."""
    backwards = shape.match(text[max(end - 300, 0) : end][::-1])
    return backwards[0][::-1] if backwards else ""


def parts_before(text: str, end: int, shape: Lazy) -> dict[str, str | None]:
    """The named groups of `shape`, matched backwards from `end`. Empty if it does not match."""
    backwards = shape.match(text[max(end - 400, 0) : end][::-1])
    return {name: part and part[::-1] for name, part in backwards.groupdict().items()} if backwards else {}


def name_before(text: str, end: int) -> str:
    """The qualified class name that ends at `end`."""
    return word_before(text, end, _NAME_BACKWARDS)


def unqualified(name: str) -> str:
    return name.rpartition(".")[2].rpartition("::")[2].rpartition("\\")[2]


def frame_from_groups(match: re.Match[str]) -> Frame:
    group = match.groupdict().get
    line = group("line")
    return Frame(
        group("function") or None,
        group("file") or None,
        int(line) if line else None,
        group("module"),
        group("arguments"),
    )


class HintedPattern:
    """A pattern, with a simple `hint` that occurs in every text that the pattern matches. See `HintSet`."""

    def __init__(self, hint: str, pattern: str) -> None:
        self.hint = hint
        self.pattern = Lazy(pattern, re.ASCII)


class FrameForm(HintedPattern):
    """One way to print a frame.

    Its groups are named after the fields of `Frame`, unless `build` reads them; `build` may refuse
    a match. A group `index` is the frame's number: a new stack starts where that falls.
    """

    def __init__(
        self, hint: str, pattern: str, build: Callable[[re.Match[str]], Frame | None] = frame_from_groups
    ) -> None:
        super().__init__(hint, pattern)
        self.build = build
        self.numbered = "(?P<index>" in pattern


class Heading(HintedPattern):
    """One way to announce an error.

    The type is the group `type`, or the name that ends at the group `type_end`, or the fixed `type`.
    The message is the group `message`, or the text from the group `message_start` or the match's end.
    The groups `file` and `line` are the one frame of an error that has no stack.
    `level` says whether it is an error without frames, and how it ranks among such errors.
    `reach` is how far before its frames it may stand. `accept` can refuse what is only prose or code.
    `is_shared` marks a shape that other runtimes print too, so that it may head their stacks.
    """

    def __init__(
        self,
        hint: str,
        pattern: str,
        *,
        type: str | None = None,
        level: Level = Level.NEEDS_FRAMES,
        reach: int = _USUAL_REACH,
        is_shared: bool = False,
        accept: Callable[["HeadingMatch", str], bool] | None = None,
    ) -> None:
        super().__init__(hint, pattern)
        self.type = type
        self.level = level
        self.reach = reach
        self.is_shared = is_shared
        self.accept = accept


def opening(words: str, level: Level, *, type: str | None = None, reach: int = _USUAL_REACH) -> Heading:
    """A heading that is only the first words of its message. They are their own hint."""
    return Heading(words, rf"(?P<message_start>{words})", type=type, level=level, reach=reach)


class StackBreak(HintedPattern):
    """What starts a new stack, as a heading does. A simple pattern is its own hint."""

    def __init__(self, hint: str, pattern: str | None = None) -> None:
        super().__init__(hint, pattern or hint)


class HeadingMatch(Struct):
    """Where a heading was found."""

    form: Heading
    match: re.Match[str]
    start: int
    type: str | None


class FrameRun(Struct):
    """Frames that follow one another, in the order printed."""

    form: FrameForm  # of the first
    frames: list[Frame]
    start: int
    end: int
    floor: int = 0  # where the stack before it ends, of any runtime
    ceiling: int = 0  # where the run after it starts


class Grammar:
    """How one runtime prints errors, and how its frames tell whose code they are in."""

    runtime: ClassVar[str]
    frames: ClassVar[tuple[FrameForm, ...]] = ()  # where two overlap, the earlier or first listed counts
    headings: ClassVar[tuple[Heading, ...]] = ()  # the most telling first
    max_gap: ClassVar[int] = 300  # characters between two frames of one stack
    breaks: ClassVar[tuple[StackBreak, ...]] = ()
    message_above: ClassVar[bool] = False  # without a heading, the line above a stack is its message
    headings_break: ClassVar[bool] = True
    links: ClassVar[Mapping[Link, Lazy]] = {}  # searched for between two stacks
    message_end: ClassVar[Lazy | None] = None

    # These are searched for in a frame's `function file module`, with forward slashes.
    raising_code: ClassVar[Lazy | None] = (
        None  # raises, aborts or prints the trace; says nothing of the fault
    )
    runtime_code: ClassVar[Lazy | None] = None  # the interpreter, standard library or system
    library_code: ClassVar[Lazy | None] = None  # a dependency; the last group that matched names it
    fault_handlers: ClassVar[frozenset[str]] = (
        frozenset()
    )  # functions inside which all frames only handle the fault
    owner_from_path: ClassVar[bool] = (
        False  # `raising_code` needs only the function, the others only the path
    )
    namespaced: ClassVar[bool] = False  # a function's qualified name tells what elsewhere its path does
    built_from_source: ClassVar[bool] = False  # paths are those of whatever machine compiled the code
    names_callees: ClassVar[bool] = False  # a frame's file and line are where its function was called
    runtime_repos: ClassVar[tuple[str, ...]] = ()  # repositories whose own code is `runtime_code`

    def read_error(self, text: str, run: FrameRun, heads: list[HeadingMatch]) -> Error | None:
        """The error that a run belongs to, or None if it is no stack after all.

        `heads` are this grammar's headings between the runs on either side.
        """
        head = self.head_before(run, heads)
        error = self.read_heading(text, head, run.start) if head else Error(self.runtime, start=run.start)
        error.frames, error.end = run.frames, run.end
        return error

    def frameless_causes(self, text: str, run: FrameRun, heads: list[HeadingMatch]) -> list[Error]:
        """The causes printed below a run that have no frames of their own."""
        return []

    def quoted_cause(self, error: Error) -> Error | None:
        """The root cause that an error repeats in its message, for a paste that ends above the cause."""
        return None

    def needs_heads(self, text: str, run: FrameRun) -> bool:
        """False where `read_error` can do without, which saves looking for them."""
        return True

    def head_before(self, run: FrameRun, heads: list[HeadingMatch]) -> HeadingMatch | None:
        """Of the headings in reach, the nearest of the most telling kind."""
        near = [head for head in heads if 0 <= run.start - head.start <= head.form.reach]
        return min(reversed(near), key=lambda head: self.headings.index(head.form), default=None)

    def read_heading(self, text: str, head: HeadingMatch, limit: int) -> Error:
        """The error that a heading states. Its message ends by `limit`."""
        match = head.match
        groups = match.re.groupindex
        if "message" in groups:
            message, end = (match["message"] or "").strip() or None, match.end()
        else:
            start = match.start("message_start") if "message_start" in groups else match.end()
            limit = quotation_end(text, head.start, start, limit)
            message, end = read_message(text, start, limit, self.message_end)
        place = [frame_from_groups(match)] if "file" in groups and match["file"] else []
        return Error(self.runtime, head.type, message, place, head.start, end)

    def link(self, text: str, earlier: Error, start: int, run: FrameRun) -> Link | None:
        """How `run` relates to the error before it, whose frames end at `start`."""
        return next((link for link, mark in self.links.items() if mark.search(text, start, run.start)), None)
