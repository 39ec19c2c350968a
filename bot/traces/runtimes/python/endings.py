"""The line that names the exception, below a Python stack's innermost frame and its source."""

import re

from bot.traces.messages.named_class import take_named_class
from bot.traces.model import Error
from bot.traces.patterns import Lazy
from bot.traces.runtimes.python.frames import PYTEST
from bot.traces.scan.grammar import FrameRun, unqualified
from bot.traces.scan.message_end import MAX_MESSAGE, paddle_summary, read_message

HEADER = Lazy(r"Traceback(?<!C\+\+ Traceback) \((?:most recent call last|innermost last)\)")
# What announces the stack of the code that built an operation, printed when the operation fails.
ORIGIN_WORDS = (
    r"Python Call ?[Ss]tacks",
    r"defined (?:at(?: \(most recent call last\))?|here):",
    r"Original stack trace for",
    r"from user code:",
    r"The (?:following call raised this error|op is created at):",
    r"Stack trace for op definition:",
)
ORIGIN = Lazy("|".join(ORIGIN_WORDS))
MESSAGE_END = Lazy(
    rf"{HEADER.source}|{ORIGIN.source}|During handling of the|The above exception was|Original Traceback"
    r"|PaddlePaddle Call Stacks|C\+\+ (?:Call ?[Ss]tacks|Traceback)|Exception (?:raised from|ignored)"
    r'|"""|Current thread 0x|Thread 0x|Python runtime state|Call stack:|Traceback:'
)

_REACH = 2500
_SUFFIX = "Error|Exception(?:Group)?|Warning|Interrupt|Exit|Iteration|NotMet|NotFound|Exist|Failed|Timeout"
# A name that only an exception would have: by its ending, or as a class in a module.
_EXCEPTION = (
    rf"(?P<type>(?:[\w<>]++\.)*+(?:[A-Z_]\w*?)?(?:{_SUFFIX})(?:\((?<=TaskError\()\w++\))?"
    r"|(?!self\.)(?:[a-z_]\w*+\.)++(?:\w++\.)*+(?:_?[A-Z]++[a-z]\w++|\w*error|timeout))"
)
_ON_OWN_LINE = Lazy(
    rf"\n[ \t`]*+(?:E\s++|\*++_?)?{_EXCEPTION}(?:(?: \(see above for traceback\))?:"
    r"|[ \t`]*+(?=\n|\Z)(?![\s~^]++(?:Attribute|Name)Error: ))",  # else it is the line of source
    re.ASCII,
)
_ANY_CLASS_BELOW_SOURCE = Lazy(
    r"[ \t]*+(?:\n[^\n]*+(?:\n[ \t~^]++)?)??\n[ \t]*+"
    r"(?P<type>error|timeout|Empty|Full|_?(?:[A-Z]++[a-z\d]++){2,}"
    r"|(?!No[dt]e|Version|Edit|Output|Usage)[A-Z][a-z]++\d*+(?=: ))(?:: |[ \t]*+(?=\n|\Z))",
    re.ASCII,
)
_NAMED_IN_SOURCE = Lazy(r"\s++raise (?:\w++\.)*+(?P<type>[A-Z]\w++).{0,300}?\s(?P=type): ", re.ASCII)
_RAISING_SOURCE = Lazy(
    r"""\s++(?:assert\b|raise (?:\w++\.)*+(?P<type>[A-Z]\w++)(?:\((["'])(?P<message>[^"'\n]++)\2\))?)""",
    re.ASCII,
)
# A program that prints the frames itself may go on with the message, and leave out the type.
_MESSAGE_BELOW = Lazy(
    r"[^\n]*+\n(?:[ \t~^]*+\n)++(?=[^\n]{0,80}?(?:[Ee]rror|[Ff]ail|Problem))(?![^\n]*\bI\b|#)"
)
_LISTING = Lazy(r"(?:[^\n]*+\n(?=[ \t]*+(?:-++> ?)?\d++\s))++[^\n]*+")  # a notebook's numbered source
_RAISED_IN_LISTING = Lazy(r"raise (?:\w++\.)*+(?P<type>[A-Z]\w++)(?s:.{0,600}?)\n(?P=type): ", re.ASCII)
_AT_SHUTDOWN = Lazy(r"<type 'exceptions\.(?P<type>\w++)'>:")  # in a thread of Python 2
_DJANGO_PAGE = Lazy(r"Exception Type:\s++(?P<type>\w++)(?: at \S++)?\s++Exception Value:", re.ASCII)
_WITHIN_A_LINE = Lazy(
    rf"[\s\]](?<!raise )(?<!except )(?<!\bin ){_EXCEPTION}(?<! Error)"
    r"(?::(?=\s|\Z|(?<=Error:)\w)|(?:(?<=Error)|(?<=Interrupt))(?=\s*+\Z|\s++(?!Traceback)[A-Z#*`]))",
    re.ASCII,
)
_PYTEST_LINE = Lazy(rf"E(?<!\SE)\s++(?:{_EXCEPTION}(?::|(?=\s))|(?=assert ))", re.ASCII)
_PYTEST_MARGIN = Lazy(r"\nE(?=\s)|\s\S*+\Z")
_NOTEBOOK_HEADER = Lazy(rf"(?<!\w)(?P<type>[A-Z]\w++)[ \t]*+{HEADER.source}(?!:)", re.ASCII)

# Bazel's Starlark prints Python's frames, and below them a message without a type.
_STARLARK_FILES = (".bzl", "BUILD", "WORKSPACE", ".bazel")
_STARLARK_SOURCE = Lazy(
    r"(?:\s++(?!Error in )(?:fail\([^\n]{0,300}?\)++(?=\s++(?![%a-z]))|[^\n]*+))?"
    r"\s++(?:Error(?: in \w++)?: )?"
)

_KERAS_PREAMBLE = Lazy(r"Exception encountered when calling [^\n]*\)\.")  # the message is the next paragraph

_PADDLE_REACH = 30_000
_PADDLE_SOURCE = Lazy(r" ?at \[[^\[\]]{1,300}:\d+\]$")


def read_ending(text: str, run: FrameRun, error: Error) -> None:
    """Fill in the type and message of the error that `run` is the stack of."""
    limit = min(run.ceiling, run.end + _REACH)
    is_starlark = (error.frames[0].file or "").endswith(_STARLARK_FILES)
    if is_starlark and (source := _STARLARK_SOURCE.match(text, run.end, limit)):
        error.message, error.end = read_message(text, source.end(), run.ceiling, MESSAGE_END)
        take_named_class(error, text)
    elif line := _exception_line(text, run, limit):
        error.type = unqualified((line["type"] or "AssertionError").rstrip(")").rpartition("(")[2])
        error.end = max(line.end(), run.end)
        if line[0].rstrip().endswith(":") or not line["type"]:
            _read_message(text, run, line.end(), error)
    elif source := _RAISING_SOURCE.match(text, run.end, limit):
        error.type, error.message = source["type"] or "AssertionError", source["message"]
        if (
            source["type"]
            and not error.message
            and (below := _MESSAGE_BELOW.match(text, source.end(), limit))
        ):
            error.message, error.end = read_message(text, below.end(), run.ceiling, MESSAGE_END)
    elif named := _NOTEBOOK_HEADER.search(text, max(run.floor, run.start - 400), run.start):
        error.type = named["type"]
    else:
        # Frames without the header are an excerpt, or a dump of threads, that never had a last line.
        error.cut_off = error.start < run.start


def _exception_line(text: str, run: FrameRun, limit: int) -> re.Match[str] | None:
    if run.form is PYTEST and (line := _PYTEST_LINE.search(text, max(run.floor, run.end - _REACH), limit)):
        return line
    line = _ON_OWN_LINE.search(text, run.end, limit)
    if line and line.start() - run.end < 240:
        return line
    if listing := _LISTING.match(text, run.end, limit):  # its docstrings name exceptions too
        below = _ON_OWN_LINE.match(text, listing.end() + text.startswith("\n\n", listing.end()), limit)
        if below := below or _RAISED_IN_LISTING.search(text, run.end, limit):
            return below
    if following := HEADER.search(text, run.end, limit):
        limit = following.start()
    return (
        _DJANGO_PAGE.search(text, run.end, limit)
        or _AT_SHUTDOWN.search(text, run.end, limit)
        or _ANY_CLASS_BELOW_SOURCE.match(text, run.end, limit)
        or _WITHIN_A_LINE.search(text, run.end, min(line.start(), limit) if line else limit)
        or _NAMED_IN_SOURCE.match(text, run.end, limit)
        or (line if line and line.start() < limit else None)
    )


def _read_message(text: str, run: FrameRun, start: int, error: Error) -> None:
    if start < run.end:  # pytest prints the innermost location below the message
        last_line = text.rfind(".py:", start, run.end)
        error.message = read_message(_PYTEST_MARGIN.sub("\n", text[start:last_line]), 0, MAX_MESSAGE)[0]
        return
    error.message, error.end = read_message(text, start, run.ceiling, MESSAGE_END)
    complete_message(text, error, run.ceiling)
    if error.type == "EnforceNotMet" or not (error.message or "").strip("-"):
        error.message = paddle_message(text, start, run.ceiling, error.message)


def complete_message(text: str, error: Error, limit: int) -> None:
    """Add the paragraph that a preamble announces, and drop Markdown's emphasis around the whole line."""
    if not error.message:
        return
    if _KERAS_PREAMBLE.fullmatch(error.message) or (error.message == "In user code:" and not error.frames):
        detail, error.end = read_message(text, error.end, limit, MESSAGE_END)
        error.message += f" {detail}" if detail else ""
    elif error.type and error.type[0] == "_" == error.message[-1]:
        error.type, error.message = error.type[1:], error.message[:-1]


def paddle_message(text: str, start: int, ceiling: int, first_paragraph: str | None) -> str | None:
    """Paddle's message stands below all its stacks, or else runs in paragraphs up to the first."""
    following = HEADER.search(text, start, start + _PADDLE_REACH)
    if summary := paddle_summary(text, start, following.start() if following else start + _PADDLE_REACH):
        return summary[0]
    stack = MESSAGE_END.search(text, start, min(start + MAX_MESSAGE, ceiling))
    message = text[start : stack.start()].strip() if stack else first_paragraph
    return _PADDLE_SOURCE.sub("", message or "") or None
