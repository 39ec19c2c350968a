"""JavaScript and TypeScript: Node.js, Deno, Bun, browsers and React Native."""

from bot.traces.model import Error
from bot.traces.patterns import Lazy
from bot.traces.runtimes.common.heading_first import HeadingFirst
from bot.traces.runtimes.common.printed import is_output, line_before, tells_of_failure
from bot.traces.runtimes.javascript import frames as javascript_frames
from bot.traces.scan.grammar import FrameRun, Heading, HeadingMatch, StackBreak
from bot.traces.scan.levels import Level

# A plain "Error:" before another class is the reporter's or a logger's word.
_CLASS_END = (
    r"E(?:rror|xception)(?P<type_end>)(?: ?\[\w{1,60}+\])?:(?!:)"
    r"(?!(?<!\wError:)(?<!\wException:)\s*+(?:```\w*+\s++)?(?:Uncaught |\w+Error\b|Error\b(?! [a-z])))"
)
# Messages of the engines and of Node.js, which tell their TypeError or SyntaxError from Python's.
_STOCK_MESSAGE = (
    r"Cannot (?:read|set|destructure|redefine|assign to read only) propert|Cannot find (?:module|package) '"
    r"|Cannot (?:call method|use import|convert undefined)|Unexpected (?:token|identifier|end of|reserved)"
    r"|\S+ is not (?:a function|a constructor|an object)|\S+ is (?:undefined|null)\b|[Cc]an't access property"
    r"|Failed to (?:fetch|execute|construct)|fetch failed|Converting circular|Assignment to constant|JSON\."
    r"|Object doesn't support|Minified React|Invariant|spawn |Maximum call stack|Invalid (?:array|time|hook)"
    r"|(?:listen |connect |read |write |getaddrinfo )?E[A-Z]{4,}(?:[:\s\]]|$)"
)
_OWN_CLASS = r"(?:Reference|URI|Eval|Aggregate|Axios|ChunkLoad)Error|DOMException"
_RECOGNISED = Lazy(rf"\w*?(?:{_OWN_CLASS}):|\w*+(?: \[ERR_\w++\]:|:\s*+(?!ERROR)(?:{_STOCK_MESSAGE}))")
_IN_MESSAGE = Lazy(r"Error(?: ?\[\w++\])?: (?:[\w-]++ ){1,6}$")
_COMMAND_FAILED = Lazy(r" Command failed")
_IN_PARENT = Lazy(r"child_process|execa|internal/errors")
_COMPONENT_STACK = r"[Cc]omponent ?[Ss]tack|error occurred in the|error is located at"
_ANY_FRAME = rf"{javascript_frames.HINT}|@https?:|\(created by |Call Stack"


def _is_recognised(head: HeadingMatch, text: str) -> bool:
    return bool(_RECOGNISED.match(text, head.start, head.start + 300)) and is_output(head, text)


def _is_no_last_word(head: HeadingMatch, text: str) -> bool:
    """In "Error: Parse Error", the second "Error" ends a message and names no class."""
    return not _IN_MESSAGE.search(line_before(head, text))


def _is_vue_error(head: HeadingMatch, text: str) -> bool:
    return tells_of_failure(head, text) or text.startswith(("Error ", "Unhandled error"), head.match.end())


def _is_compound(head: HeadingMatch, text: str) -> bool:
    return head.start < head.match.start()


_FORM_FIELD = Heading(  # an issue form with one field for the message and another for the stack
    r"# Error [Mm]essage", r"# Error [Mm]essage(?: \(\w++\))?\s++(?:```\w*+\s)?(?!_No response|#)"
)
_UNTYPED = (
    _FORM_FIELD,
    Heading(
        r"Uncaught \(in promise\) ",
        r"Uncaught \(in promise\) (?:(?P<type>[A-Z][a-z]++[A-Z]\w++):)?",
        level=Level.TOOL,
    ),
    Heading(_ANY_FRAME, r"(?:Warning:(?<!\wWarning:)|Uncaught|(?:\^\s++|server )error:) ", reach=1000),
    Heading(_ANY_FRAME, r"(?<!\S)(?P<type>(?:[A-Z][a-z]++){2,9}+): (?=[^\n]{1,300}?\s++at )", reach=400),
    Heading(r"● ", r"● (?:[^\n●]{1,300}?(?=\sexpect\(|\n))?", reach=3000),  # Jest, after the test's name
)


class JavaScript(HeadingFirst):
    runtime = "javascript"
    frames = javascript_frames.FORMS
    headings = (
        Heading(
            r"Uncaught |Unhandled (?:promise )?[Rr]ejection",
            r"Un(?:caught(?: \(in promise\))?|handled (?:promise )?[Rr]ejection:?) \(?"
            r"(?P<type>(?:[A-Z]\w*?)?(?:Error|Exception))(?<!t Exception)\)?(?: \[\w++\])?:",
            level=Level.EXCEPTION,
        ),
        Heading(
            r"Error(?::| \[)|DOMException:",
            _CLASS_END,
            level=Level.EXCEPTION,
            reach=3000,
            accept=_is_recognised,
        ),
        Heading(_ANY_FRAME, _CLASS_END, reach=3000, accept=is_output),
        Heading(_ANY_FRAME, r"Error(?P<type_end>)(?=\s++at )", reach=100, accept=_is_no_last_word),
        Heading(
            _ANY_FRAME,
            r"(?:Request|Found|Failure|Rejection|Denied|Exists)(?P<type_end>):",
            reach=300,
            accept=_is_compound,
        ),
        Heading(r"Invariant Violation:", r"(?P<type>Invariant Violation):", level=Level.EXCEPTION),
        Heading(r"heap out of memory", r"FATAL ERROR: (?=[^\n]{0,99}heap out of memory)", level=Level.CRASH),
        Heading(r"Test suite failed to run", r"● Test suite failed to run\s++", level=Level.TOOL, reach=0),
        Heading(r"\[Vue warn\]: ", r"\[Vue warn\]: ", level=Level.LOGGED, reach=0, accept=_is_vue_error),
        *_UNTYPED,
    )
    fallback_headings = _UNTYPED
    max_gap = 600
    breaks = (StackBreak(_COMPONENT_STACK),)
    links = {"cause": Lazy(r"\[cause\]:|Caused by:"), "part": Lazy(_COMPONENT_STACK)}
    message_end = Lazy(rf"Require stack:|\sat \S++ \(|{_COMPONENT_STACK}|Node\.js v\d|\s\d++ \| |Call Stack")
    raising_code = Lazy(
        r"^(?:\S+\.)?(?:_?errnoException|_?exceptionWithHostPort|captureLargerStackTrace|__node_internal_\w*"
        r"|wrappedFn|invariant|printWarning|warningWithoutStack|processTicksAndRejections|_tickCallback"
        r"|runMicrotasks|(?:make|create|generic\w+|[A-Z]\w*)?Error) "
    )
    runtime_code = Lazy(
        r" (?:node:|ext:|internal/|native )|^\S+  $"
        r"| (?:node|module|events|fs|net|vm|util|path|timers|child_process|bootstrap_node|_\w+)\.js $"
    )
    library_code = Lazy(
        r"node_modules/(?!.*node_modules/)(?:\.vite/deps/|\.[\d.]+@)?(?:@[\w.-]+/)?([\w-]+)"
        r"|(?:unpkg\.com|jsdelivr\.net/npm|esm\.sh|/ajax/libs|deno\.land/x)/([\w-]+)"
        r"|(?:(?:chrome|moz)-extension|vscode-file|resource)://|/resources/app(?:\.asar)?/(?!.*node_modules/)"
        r"|[ /](react|jquery|vue|angular|lodash|zone|vendors?|polyfills|dart_sdk)(?:[.-][\w.-]*)?\.js $"
    )
    runtime_repos = ("node", "deno", "bun")

    def read_error(self, text: str, run: FrameRun, heads: list[HeadingMatch]) -> Error | None:
        return super().read_error(text, run, heads) if javascript_frames.is_stack(run) else None

    def head_before(self, run: FrameRun, heads: list[HeadingMatch]) -> HeadingMatch | None:
        """A child process's error heads its own frames. Above its parent's, it is part of the message."""
        if _IN_PARENT.search(run.frames[0].file or ""):
            heads = [
                each for each in heads if _COMMAND_FAILED.match(each.match.string, each.match.end())
            ] or heads
        return super().head_before(run, heads)

    def start_of(self, text: str, run: FrameRun) -> int:
        return javascript_frames.start_of(text, run)

    def is_stack_without_heading(self, run: FrameRun) -> bool:
        if run.form is javascript_frames.FIREFOX_CONSOLE:
            return False
        return len(run.frames) > 1 or run.form is javascript_frames.NAMED
