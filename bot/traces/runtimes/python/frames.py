"""The ways in which Python and its tools print a frame."""

import keyword
import re

from bot.traces.model import Frame
from bot.traces.patterns import Lazy
from bot.traces.scan.grammar import FrameForm, word_before

_FUNCTION = r"<[\w :-]{1,60}>|[A-Za-z_][\w.]*+(?:<locals>\.[\w.<>]++)?"
_ARROW = Lazy(r"-> ?(\d{1,6})\s|\.py\s+in |> in ")
_DEFINITION = Lazy(r"def (\w+)\(")
_NOT_NAMES = frozenset(keyword.kwlist)


def _standard(match: re.Match[str]) -> Frame:
    file, line, function, code = match.groups()
    # Where Markdown ate `<module>`, the source line follows "in" at once.
    if code is not None or function in _NOT_NAMES:
        function = "<module>"
    return Frame(function, file or None, int(line))


def _notebook(match: re.Match[str]) -> Frame:
    text = match.string
    arrow = _ARROW.search(text, match.end(), match.end() + 1200)
    line = int(arrow[1]) if arrow and arrow[1] else None
    return Frame(match["function"] or "<module>", _file_ending_in(match), line)


def _cell(match: re.Match[str]) -> Frame:
    line = match["line"]
    return Frame(match["function"] or "<module>", match["file"] or None, int(line) if line else None)


def _after_path(match: re.Match[str]) -> Frame:
    return Frame(match["function"], _file_ending_in(match), int(match["line"]))


def _outside_comment(match: re.Match[str]) -> Frame | None:
    """Generated code names the place that it came from in a comment."""
    frame = _after_path(match)
    return None if match.string.endswith("  # ", 0, match.end("file") - len(frame.file or "")) else frame


def _pytest(match: re.Match[str]) -> Frame:
    """In the long style the location stands below the source, which names the function."""
    frame = _after_path(match)
    if not frame.function:
        text, end = match.string, match.start()
        start = max(text.rfind("_ _ _", max(end - 6000, 0), end), text.rfind("___", max(end - 6000, 0), end))
        definition = _DEFINITION.search(text, start if start >= 0 else max(end - 2500, 0), end)
        frame.function = definition and definition[1]
    return frame


def _file_ending_in(match: re.Match[str]) -> str:
    return word_before(match.string, match.end("file"))


_STANDARD = FrameForm(
    r"File\s+[\"']",
    rf"""File\s++["']([^"'\n]{{0,500}}+|[^"\n]{{0,500}}?)["'],?\s++line\s++(\d{{1,7}}+)(?!, characters)"""
    r"(?:, column \d++)?"
    rf"(?:,?\s++in(?=\s|\Z)(?:[ \t]++(?!File |\w+Error:)({_FUNCTION})([(\[,]|: | [-+]?= )?)?)?",
    _standard,
)
PYTEST = FrameForm(
    r"\.py:\d+:\s+(?:in |_ _|[A-Z])",
    rf"(?P<file>\.py):(?P<line>\d{{1,7}}):\s++(?:in (?P<function>{_FUNCTION})"
    r"|(?=_ _ |(?:[A-Z]\w*?)?(?:Error|Exception|Failed)(?![\w:])))",
    _pytest,
)
FORMS = (
    _STANDARD,
    PYTEST,
    FrameForm(  # IPython 8 and later
        r":\d+, in |File <[a-z]|File ~|Cell In ?\[|Input In \[",
        r"(?:File (?=[~/<.]|[A-Za-z]:\\|[\w/]++\.pyx?:)|(?=(?:Cell|Input) In ?\[))"
        r"(?P<file>(?:Cell|Input) In ?\[\d++\]|[^\n\":]{1,300}(?::\\[^\n\":]{1,300})?(?=:\d))"
        rf"(?:(?::|, line )(?P<line>\d{{1,7}}))?(?:, in (?P<function>{_FUNCTION}))?",
        _cell,
    ),
    FrameForm(  # IPython before 8
        r"\.py[cx]?\s+in\s",
        rf"(?P<file>\.py[cx]?)\s++in\s++(?:(?P<function>{_FUNCTION})(?=\(|\s++(?:\d|-++>))|(?=\(|\d|-++>))",
        _notebook,
    ),
    FrameForm(
        r"<(?:ipython-input|command)-",
        rf"<(?P<file>(?:ipython-input|command)-[\w-]{{1,40}}>) in ?(?P<function>{_FUNCTION})?",
        _notebook,
    ),
    FrameForm(  # the same, where Markdown took the cell's name for a tag
        r"call last\)\s+in\s",
        r"in(?<=\sin)(?P<file>)\s++(?P<function>(?:[A-Za-z_]\w*+|<[\w :]{1,30}>)(?=\())?"
        r"(?:\([^()]{0,300}\)\s++)?(?=(?:\d.{0,300}?)?-++> ?(?P<line>\d{1,6}) )",
        _cell,
    ),
    FrameForm(  # VS Code's notebooks
        r"\.ipynb Cell \d",
        rf"(?P<file>\.ipynb) Cell \d++(?:'? in (?P<function>{_FUNCTION})?| line \d)",
        _notebook,
    ),
    FrameForm(  # Django's error page, before 3.0
        r'\.py" in ',
        rf'File "(?P<file>[^"\n]{{1,500}}+)" in\s++(?P<function>{_FUNCTION})?\s*+(?P<line>\d{{1,7}})\.',
    ),
    FrameForm(  # Zope
        r"Module [a-zA-Z]",
        rf"Module (?P<file>[\w.]{{1,200}}+), line (?P<line>\d{{1,7}}), in (?P<function>{_FUNCTION})",
    ),
    FrameForm(  # rich
        r"\.py:\d+ in ",
        rf"(?P<file>\.py):(?P<line>\d{{1,7}}) in\s++(?P<function>{_FUNCTION})(?!:)",
        _outside_comment,
    ),
    FrameForm(  # TensorFlow's AutoGraph
        r"in (?:user|converted) code:|\.py:\d+ \w+  \*",
        rf"(?P<file>\.py|input-[\w-]{{1,40}}>):(?P<line>\d{{1,7}}) (?!in )(?P<function>{_FUNCTION})(?=\s)",
        _after_path,
    ),
    FrameForm(  # retyped, or without its quotes
        r"[a-z>], line \d+, in",
        rf"File (?P<file>[^\s\"']{{1,400}}), line (?P<line>\d{{1,7}}), in (?P<function>{_FUNCTION})",
    ),
)
