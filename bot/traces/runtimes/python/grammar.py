"""Python: the interpreter, IPython, pytest, rich, and tracebacks nested in a message."""

from bot.traces.messages.vague import Vagueness, vagueness
from bot.traces.model import Error
from bot.traces.patterns import Lazy
from bot.traces.runtimes.common.printed import is_output
from bot.traces.runtimes.common.signals import signal_named
from bot.traces.runtimes.python import frames as python_frames
from bot.traces.runtimes.python.class_names import runtime_of_class
from bot.traces.runtimes.python.endings import (
    HEADER,
    MESSAGE_END,
    ORIGIN,
    ORIGIN_WORDS,
    complete_message,
    paddle_message,
    read_ending,
)
from bot.traces.scan.grammar import FrameRun, Grammar, Heading, HeadingMatch, Link, StackBreak
from bot.traces.scan.levels import Level
from bot.traces.scan.message_end import is_same_log, read_message

_LEAD = 400  # how far before a stack the words that introduce it may stand

_AFTER_ORIGIN = Lazy(r"C\+\+ Callstacks:|Node: '[^'\n]*'|\(see above for traceback\):")
_ANOTHER_STACK = Lazy(r"most recent call first|Call stack:")
_CHAINING = Lazy(r"During handling of the above|The above exception was the direct")
_NESTING = Lazy(
    r"[Ii]n (?:user|converted|transformed) code:|Original Traceback|ray::|RayTaskError"
    r"|terminated with the following error|raised:|\+-+ 1 -"
)
_POINTS_ABOVE = Lazy(r"above|root cause|previous")
_ERROR_MODULE = r"(?:\.(?:exc|errors?|exceptions?)|pkg_resources|_pybind11_state|http\.client|pyarrow\.lib)"
_IN_CODE = Lazy(r"(?:\b(?:except|raise|class|catch|rescue|case|raises)[ (]+(?:[\w.]+, ?)*|Raises:\s*|-> )$")
_DOCUMENTED = Lazy(r"\s*+(?:[Ii]f|[Ww]hen|[Ii]n case|Raised|pass|return|raise|print)\b")


def _is_innermost_first(lead: str) -> bool:
    in_debugger = _DEBUGGER.hint in lead and "Traceback" not in lead
    return in_debugger or "most recent call first" in lead or "Python Call" in lead


def _points_below(error: Error) -> bool:
    is_pointer = vagueness(error.type, error.message) is Vagueness.POINTER
    return is_pointer and not _POINTS_ABOVE.search(error.message or "", 0, _LEAD)


def _is_raised(head: HeadingMatch, text: str) -> bool:
    """Whether `SomeError: …` is output, and not code or a docstring."""
    return (
        head.type != "Error"
        and (head.type or "").lstrip("_")[:1].isupper()
        and not _IN_CODE.search(text, max(head.start - 40, 0), head.start)
        and not (text.endswith((" ", "\t"), 0, head.start) and _DOCUMENTED.match(text, head.match.end()))
    )


_FATAL = Heading(
    r"Fatal Python error|Windows fatal exc",
    r"(?:Fatal Python error|Windows fatal exception):",
    level=Level.EXCEPTION,
)
# VS Code's debugger prints the type, the message and then the frames.
_DEBUGGER = Heading(
    "Exception has occurred: ",
    r"Exception has occurred: (?P<type>[A-Za-z_][\w.]*+)(?:\s++\(note: [^()]*+\))?",
    level=Level.TOOL,
)
_ANY_CLASS = Heading(
    r"(?:\wError|Exception)(?: \(see above for traceback\)| )?:\s|NotMet:|[a-z]Error:[A-Za-z(]",
    r"E(?:rror|xception|nforceNotMet)(?P<type_end>)(?: \(see above for traceback\)| )?:"
    r"(?: |(?=\n\s*+[A-Za-z]++ [\w-]++ \w)|(?<=NotMet:)"
    r"|(?<=[a-z]Error:)(?=[A-Za-z(]\S*+ \w++ ))(?=\s*+[^\s=])",
    level=Level.SPECIFIC,
    is_shared=True,
    accept=_is_raised,
)


class Python(Grammar):
    runtime = "python"
    frames = python_frames.FORMS
    headings = (
        _FATAL,
        _DEBUGGER,
        _ANY_CLASS,
        Heading(
            rf"{_ERROR_MODULE}\.[A-Z]",
            rf"{_ERROR_MODULE}\.[A-Z]\w++(?P<type_end>): (?=\S)",
            level=Level.SPECIFIC,
            accept=_is_raised,
        ),
        Heading(  # its repr, on a line of its own
            r"Error\((?:\d+, )?['\"]",
            r"""\n(?P<type>[A-Z]\w*?Error)\((?:\d++, )?u?(['"])(?P<message>[^\n]{3,600}?)\2,?\)(?![^\n])""",
            level=Level.STEP,
        ),
        Heading(  # an error page or a report, with a field for each
            r"Exception Type:",
            r"Exception Type:\W{1,6}+(?P<type>[A-Za-z_][\w.]*+)\W{1,12}Exception (?:Message|Value):\**+",
            level=Level.SPECIFIC,
        ),
        Heading(r"socket\.timeout: ", r"socket\.(?P<type>timeout): ", level=Level.SPECIFIC, accept=is_output),
        Heading(
            r"Timeout: ",
            r"(?:httpx|httpcore)\.(?P<type>\w++(?<=Timeout)): ",
            level=Level.SPECIFIC,
            accept=is_output,
        ),
        Heading(r"StopIteration: Caught", r"(?P<type>StopIteration): (?=Caught)", level=Level.SPECIFIC),
        Heading(
            r"Error\s+Traceback \(",
            r"Error(?P<type_end>)(?P<message>)\s++Traceback \(most",
            level=Level.LOGGED,
        ),
    )
    max_gap = 2500  # notebooks and pytest print source between frames
    headings_break = False  # source lines mention exceptions too
    breaks = (
        StackBreak(
            r"(?:Error|Exception):|\.[A-Z]\w+:",
            r"\n[ \t]*+(?:[\w.]++(?:(?<=Error)|(?<=Exception))|(?:[a-z_]\w*+\.){2,}+[A-Z][a-z]\w++):",
        ),
        StackBreak(r"Traceback \(", HEADER.source),
        # One each, since a pattern that starts with a literal is much faster.
        *map(
            StackBreak, ("most recent call first", "in (?:user|converted) code:", "___ test", *ORIGIN_WORDS)
        ),
        # The last line, where line breaks are lost
        StackBreak(r' File "', r'Error: (?<=[a-z]Error: )(?=[^\n]{0,300}? File ")'),
    )
    message_end = MESSAGE_END
    raising_code = Lazy(
        r"^(?:\w+\.)?(?:raise_from|reraise|raise_with_traceback|_call_with_frames_removed|error_handler"
        r"|raise_from_not_ok_status|_call_impl|_wrapped_call_impl|decorate_context) "
    )
    runtime_code = Lazy(
        r"(?i)/lib(?:64)?/(?:python|pypy)[\d.]*/|/(?:python|(?:ana|mini)conda)[\w.-]*/lib/|/envs/[^/]+/lib/"
        r"|(?:/lib/| )(?:imp|runpy|threading|subprocess|importlib/\w+)\.py "
        r"|<frozen | <(?:string|decorator-gen|template|__array_function__|eval_with_key)"
        r"|/__autograph_generated|/torchinductor_|/_?pydev\w*[/.]|/debugpy/"
        r"|[/ ]tmp\w{8}\.py |/python_runtime/"
    )
    library_code = Lazy(
        r"-(?<=site-|dist-)packages/(?:[^/ ]+\.egg/)?([^/ .]+?)(?:_core)?[/ .]|\.egg/(\w+)/"
        r"|/(?:build[^/ ]*|bdist[^/ ]*)/(?:python|lib[^/ ]*|egg)/(\w+)/"
        r"|/(paddle)/(?:fluid|base|nn|tensor)/|/(tensorflow)(?:_core)?/python/"
        r"|/(torch)/(?:nn|autograd|_\w+)/"
        r"| (\w+)/[\w/]+\.(?:pyx|pxi|pxd) |/pip-(?:install|build)[^/]*/([^/]+)/"
        r"|\.runfiles/[^/]+/(\w+)/|/(?:bin|Scripts)/([\w-]+?)(?:-script\.py|\.exe/__main__\.py)? $"
    )
    owner_from_path = True
    runtime_repos = ("cpython", "pypy")

    def needs_heads(self, text: str, run: FrameRun) -> bool:
        lead = max(run.floor, run.start - _LEAD)
        return not HEADER.search(text, lead, run.start) or _is_innermost_first(text[lead : run.start])

    def read_error(self, text: str, run: FrameRun, heads: list[HeadingMatch]) -> Error | None:
        lead = max(run.floor, run.start - _LEAD)
        header = HEADER.search(text, lead, run.start)
        error = Error(self.runtime, start=header.start() if header else run.start)
        if not _is_innermost_first(text[lead : run.start]):
            run.frames.reverse()
        elif above := [head for head in heads if head.form in (_FATAL, _DEBUGGER) and head.start < run.start]:
            error = self.read_heading(text, above[-1], run.start)
        error.frames, error.end = run.frames, run.end
        if run.floor and not header and ORIGIN.search(text, lead, run.start):
            if rest := _AFTER_ORIGIN.search(text, run.end, min(run.end + _LEAD, run.ceiling)):
                error.message, error.end = read_message(text, rest.end(), run.ceiling, MESSAGE_END)
        elif not error.message:
            read_ending(text, run, error)
        if error.type or error.message or header:
            return error
        # With neither a header nor a last line, one frame is a stack only beside an error's message.
        placed = sum(bool(frame.line and frame.function) for frame in run.frames)
        return error if placed > 1 or (placed and heads) else None

    def read_heading(self, text: str, head: HeadingMatch, limit: int) -> Error:
        error = super().read_heading(text, head, limit)
        if head.form is _ANY_CLASS:
            error.runtime = runtime_of_class((head.type or "").lstrip("_"), text, head.start)
        if head.form is _FATAL:
            error.type = signal_named(error.message or "")
        elif error.type == "EnforceNotMet" and not (error.message or "").strip("-"):
            error.message = paddle_message(text, head.match.end(), limit, error.message)
        else:
            complete_message(text, error, len(text))
        return error

    def link(self, text: str, earlier: Error, start: int, run: FrameRun) -> Link | None:
        lead = max(start, run.start - _LEAD)
        if text.find("Traceback of forward call", max(earlier.start - 80, 0), earlier.start) >= 0:
            return "outcome"
        if _CHAINING.search(text, lead, run.start):
            return "wrapper"
        if ORIGIN.search(text, lead, run.start) and not HEADER.search(text, lead, run.start):
            return "origin"
        is_whole_message = not earlier.message and text.endswith(": ", 0, earlier.end)
        if run.start - earlier.end < _LEAD and (is_whole_message or _NESTING.search(text, start, run.start)):
            return "cause"
        if _points_below(earlier) and is_same_log(text, start, run.start):
            return "cause"
        return "part" if _ANOTHER_STACK.search(text, lead, run.start) else None
