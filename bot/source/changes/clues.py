"""What one report offers for comparing with the project's code and commits."""

import re
from collections.abc import Callable, Mapping, Sequence

from msgspec import Struct
from msgspec.structs import replace

from bot.source.changes.words import is_compound, words_in
from bot.source.facts import Build, Change, ProjectFrame
from bot.source.file_kinds import is_test
from bot.source.fit import lines_of, short_name
from bot.traces.frames.shown_frames import is_helper
from bot.traces.model import Failure, Frame
from bot.traces.patterns import Lazy

_MAX_TEXT = 30_000  # characters, from the start
_MAX_FRAMES = 60
_MAX_MESSAGE = 300
_MAX_LINE = 400
_MIN_PHRASE = 14

# A frame in any runtime, with the line of code that may be printed below it
_TRACE_LINE = Lazy(r"(?m)^.{0,300}?\w\.\w{1,5}(?:\"?, line |:| in )[\d\w].*(?:\n {4}.*)?|https?://\S+")
# A line that prints the stack of an error which it caught, or raises that error again
_HANDLER = Lazy(r"\b(?:runtime|debug)\.(?:Print)?Stack\(|^(?:raise|throw;)$")
_VERSION_WORD = Lazy(r"[\w.-]{0,40}\d")
_FENCED = Lazy(r"(?s)```.*?(?:```|$)|<!--.*?(?:-->|$)")
_OPTION_OR_WORD = Lazy(r"(?<![\w/\\-])(?:--?[a-z][\w=-]{4,60}+|[A-Za-z_]\w{6,60}+(?![/\\]|\.\w{1,4}:))")
_VARIABLE_PART = Lazy(r"""[`'"][^`'"]{0,200}[`'"](?!\w)|\S*[\d/\\]\S*|[:;()\[\]{}<>]""")


class TracedLine(Struct, frozen=True):
    """A frame in the project."""

    path: str
    function: str  # without its class or package; empty if it has no name
    line: int | None
    code: str  # that line's text; empty unless it is known to be the reporter's
    is_helper: bool


class Clues(Struct, frozen=True):
    title: str
    error_type: str
    message: str  # its first line
    phrases: tuple[str, ...]  # the parts of the message that may be spelled out in the code, longest first
    text: str
    own_words: str  # the text without its traces
    prose: str  # and without code
    sites: tuple[TracedLine, ...]  # innermost first

    @property
    def telling_sites(self) -> list[TracedLine]:
        return [site for site in self.sites if not (site.is_helper or is_test(site.path))]

    @property
    def error_names(self) -> list[str]:
        """The options, and the words that only code has, in the message."""
        words = _OPTION_OR_WORD.findall(self.message)
        return list(dict.fromkeys(word for word in words if word[0] == "-" or is_compound(word)))

    def names(self, change: Change, build: Build) -> bool:
        """Whether the report already points to the change."""
        text = f"{self.title} {self.text}"
        by_id = change.commit[:7] in text and change.commit != build.commit  # that id is in the version
        return by_id or bool(re.search(rf"(?:#|/pull/){change.pull_request}\b", text))

    def mentioned_versions(self) -> set[str]:
        """The words of the reporter's sentences that may be tags."""
        return set(_VERSION_WORD.findall(f"{self.title} {self.prose}"))

    @property
    def headline_words(self) -> frozenset[str]:
        return words_in(self.title) | words_in(self.message)


def with_current_paths(clues: Clues, moved: Mapping[str, str]) -> Clues:
    sites = (replace(site, path=moved.get(site.path, site.path)) for site in clues.sites)
    return replace(clues, sites=tuple(sites))


def clues_from(
    failure: Failure,
    frames: Sequence[ProjectFrame],
    title: str,
    text: str,
    read: Callable[[str, str], str | None],
) -> Clues:
    """`read` gives the text of a path at a commit."""
    text = text[:_MAX_TEXT]
    message = (failure.main.message or "").partition("\n")[0][:_MAX_MESSAGE]
    phrases = {part.strip(" .,") for part in _VARIABLE_PART.split(message)}
    own_words = _TRACE_LINE.sub("", text)
    return Clues(
        title=title[:_MAX_MESSAGE],
        error_type=failure.main.type or "",
        message=message,
        phrases=tuple(sorted((p for p in phrases if len(p) >= _MIN_PHRASE), key=lambda p: (-len(p), p))),
        text=text,
        own_words=own_words,
        prose=_TRACE_LINE.sub("", _FENCED.sub("", text)),
        sites=tuple(_site(frame, read) for frame in list(dict.fromkeys(frames))[:_MAX_FRAMES]),
    )


def _site(frame: ProjectFrame, read: Callable[[str, str], str | None]) -> TracedLine:
    function = (frame.function or "")[-200:]
    code = ""
    if frame.confirmed and frame.line:
        lines = lines_of(read(frame.path, frame.commit) or "")
        code = "".join(lines[frame.line - 1 : frame.line]).strip()[:_MAX_LINE]
    helps = is_helper(Frame(function, frame.path)) or bool(_HANDLER.search(code))
    return TracedLine(frame.path, short_name(function), frame.line, code, helps)
