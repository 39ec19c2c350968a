"""Native code: debuggers, sanitizers, crash reporters, and the stacks that libraries print themselves."""

from bot.traces.messages.vague import is_only_a_signal
from bot.traces.model import Error, Frame
from bot.traces.patterns import Lazy
from bot.traces.runtimes.common.printed import line_before
from bot.traces.runtimes.common.signals import NUMBERS, signal_named
from bot.traces.runtimes.common.symbols import function_name
from bot.traces.runtimes.native import frames as native_frames
from bot.traces.runtimes.native import owners
from bot.traces.runtimes.native.headings import (
    ASSERTION,
    CAUSES,
    LOGGED,
    LOGGED_ERROR,
    PADDLE_SIGNAL,
    SIGNALS,
    UNCAUGHT,
)
from bot.traces.scan.grammar import FrameRun, Grammar, HeadingMatch, Link, StackBreak, frame_from_groups
from bot.traces.scan.message_end import paddle_summary

# Where an assertion stands: glibc prints that before it, Apple, Microsoft and Swift after it.
_PLACE_BEFORE = Lazy(
    r"(?<![^\s`\"'])(?P<file>[^\s`\"']{1,300}):(?P<line>\d{1,7}): (?P<function>[^\n]{1,300}): \Z"
)
_PLACE_AFTER = Lazy(
    r"(?:, function (?P<function>[^\s,]++))?"
    r"[,:] file \"?(?P<file>[^\n,\"]{1,300}+)\"?, line (?P<line>\d{1,7})"
)
_PLACE_IN_BRACKETS = Lazy(r"\((?P<file>[^\s():]++): (?P<function>\w++): (?P<line>\d{1,7})\)$")  # musl
_ASSERTED = Lazy(r'assertion=(?:assertion@entry=)?0x\w++ "((?:[^"\\\n]|\\.){1,400}+)"')
_CUT_OFF = Lazy(r"to continue, or q|for more, q to quit|More stack frames follow")
_ABORT = Lazy(r"(?:_*GI_*)?abort")
_SAME_REPORT = Lazy(
    r"[Tt]hread [T#]?\d|freed by|allocated (?:by|from)|Previous (?:atomic )?(?:read|write)|is located"
    r"|Address 0x|alloc'd|was created|leak of \d|\(gdb\)|\(lldb\)"
)
_THREAD = Lazy(r"Thread \d++(?::| name:| \((?:Thread|LWP|process))")
_WAITING = Lazy(r"(?i)wait|futex|sleep|poll|select|kevent|mach_msg|workq|wqthread|syscall|read$|recv|accept")
# These forms have so little shape that only their header makes them frames.
_HEADERS = {
    native_frames.PADDLE: Lazy(r"C\+\+ (?:Call Stacks|(?P<outermost_first>Traceback))"),
    native_frames.UNNUMBERED: Lazy(r"Begin stack trace"),
}


class Native(Grammar):
    runtime = "native"
    frames = native_frames.FORMS
    headings = (*CAUSES, *SIGNALS, *LOGGED)
    max_gap = 400
    headings_break = False  # arguments quote an assertion, and logs come between frames
    breaks = (
        StackBreak(
            r"== +at 0x|Backtrace:|stack trace:? \*|Unwound call stack|Native frames:|C\+\+ Traceback"
        ),
    )
    message_end = Lazy(
        r"""(?x)
          (?:\*\s++)?frame[ ]\#\d | \#\d++\s | ==\d++== | ={7} | -{20} | \(gdb\) | \(lldb\)
        | \[(?:New|Thread|Switching|Inferior|Detaching)[ ] | Thread[ ]\d | Program[ ](?:received|terminated)
        | Process[ ]\d++[ ]stopped | Aborted | Abort[ ]trap | \[\d\]\s++\d | zsh:[ ] | \(pid=\d | PC:[ ]@
        | \*{3}[ ](?:Check|Begin|SIG|Signal|Program)
        | Exception[ ]raised[ ]from | [Ss]tack[ ](?:trace|dump): | [Bb]acktrace:
        | (?:'\s++)?\*++[ ]First[ ]throw
        | (?:READ|WRITE|Read|Write)[ ]of[ ]size | Direct[ ]leak | current[ ]device: | \[TimeInfo
        | \b[IWEF](?:\d{4,8}[ ]\d\d:|[ ][\w./-]++:\d++\]) | \d{4}-\d\d-\d\d[ ]\d\d:  # the next line of a log
        | (?<!\S)[^\s(]++\([^\s()]*+\)[ ]?\[0x
        """
    )
    raising_code = owners.RAISING_CODE
    runtime_code = owners.RUNTIME_CODE
    library_code = owners.LIBRARY_CODE
    built_from_source = True
    fault_handlers = owners.FAULT_HANDLERS
    runtime_repos = ("glibc", "musl", "gcc", "llvm-project", "cpython", "rust")

    def read_error(self, text: str, run: FrameRun, heads: list[HeadingMatch]) -> Error | None:
        if run.form in _HEADERS:
            if not (header := _HEADERS[run.form].search(text, max(run.start - 200, 0), run.start)):
                return None
            if header.lastgroup == "outermost_first":
                run.frames.reverse()
        elif run.form is native_frames.BACKWARD:
            run.frames.reverse()
        if _is_preview(text, run) or (heads and heads[0].start < run.start and _is_bystander(text, run)):
            return None
        error = self._titled(text, run, heads)
        is_telling = run.form in (native_frames.NUMBERED, native_frames.LLDB) and run.frames[0].function
        if len(run.frames) == 1 and not (is_telling or error.type or error.message or run.form in _HEADERS):
            return None
        if not error.type and any(_ABORT.fullmatch(frame.function or "") for frame in run.frames[:6]):
            error.type = "SIGABRT"
        elif error.type == "EXC_BAD_ACCESS" and text.find("SIGSEGV", max(run.start - 3000, 0), run.end) >= 0:
            error.type = "SIGSEGV"  # the debugger stops at the Mach exception, before it becomes that signal
        if error.type == "SIGABRT" and is_only_a_signal(error) and (asserted := _asserted(run.frames)):
            error.message = f"Assertion `{asserted}' failed\n{error.message or ''}".rstrip()
        error.cut_off = bool(_CUT_OFF.search(text, run.end, min(run.end + 1500, run.ceiling)))
        return error

    def read_heading(self, text: str, head: HeadingMatch, limit: int) -> Error:
        error = super().read_heading(text, head, limit)
        error.type = error.type or _signal_of(head)
        if head.form is UNCAUGHT and not head.match["what"]:
            error.message, error.end = None, head.match.end()
        if not error.frames and head.form in CAUSES:
            error.frames = _place(text, head)
        return error

    def link(self, text: str, earlier: Error, start: int, run: FrameRun) -> Link | None:
        return "part" if run.start - start < 1000 and _SAME_REPORT.search(text, start, run.start) else None

    def _titled(self, text: str, run: FrameRun, heads: list[HeadingMatch]) -> Error:
        """The message is the cause, or else the signal's description."""
        error = Error(self.runtime, frames=run.frames, start=run.start, end=run.end)
        ending = self._ending(run, [head for head in heads if head.form in SIGNALS])
        cause = self.head_before(run, [head for head in heads if head.form in CAUSES])
        head = cause or ending
        # After another stack, a log line or Paddle's summary is likelier that one's message.
        if not run.floor or text.find("Exception raised from", max(run.start - 400, 0), run.start) >= 0:
            head = head or self.head_before(run, [head for head in heads if head.form is LOGGED_ERROR])
        if head:
            stated = self.read_heading(text, head, run.start if head.start < run.start else run.ceiling)
            error.type, error.message = stated.type, stated.message
            if ending and not error.type:
                error.type = _signal_of(ending)
            error.start, error.end = min(stated.start, run.start), max(stated.end, run.end)
        is_explained = error.message and (cause or ending)
        if not (is_explained or run.floor) and (summary := paddle_summary(text, run.end, run.end + 400)):
            error.message, error.end = summary
        return error

    def _ending(self, run: FrameRun, heads: list[HeadingMatch]) -> HeadingMatch | None:
        """The signal before the stack, or else right after it, where a shell or Paddle reports it."""
        after = (head for head in heads if 0 <= head.start - run.end < 300 and head.form.level)
        return self.head_before(run, heads) or next(
            (head for head in after if head.form is PADDLE_SIGNAL or not run.floor), None
        )


def _place(text: str, head: HeadingMatch) -> list[Frame]:
    """The one frame of a failed assertion."""
    if head.form is ASSERTION and (before := _PLACE_BEFORE.search(line_before(head, text))):
        return [
            Frame(
                function_name(before["function"].partition(" [with ")[0]), before["file"], int(before["line"])
            )
        ]
    line = text[head.start : head.start + 600].partition("\n")[0]
    after = _PLACE_AFTER.search(line) or _PLACE_IN_BRACKETS.search(line)
    return [frame_from_groups(after)] if after else []


def _asserted(frames: list[Frame]) -> str | None:
    """The condition that failed, which a debugger shows among the arguments of the C library."""
    found = (_ASSERTED.search(frame.arguments or "") for frame in frames[:8])
    return next((each[1] for each in found if each), None)


def _signal_of(head: HeadingMatch) -> str | None:
    group = head.match.groupdict().get
    if name := group("signal"):
        return name if name.startswith(("SIG", "EXC")) else "SIG" + name
    return signal_named(group("description") or "") or NUMBERS.get(int(group("number") or 0))


def _is_preview(text: str, run: FrameRun) -> bool:
    """Debuggers show the innermost frame on stopping, and again in the backtrace."""
    is_followed = run.ceiling - run.end < 3000 and text.startswith(
        ("#0", "frame #0", "C ", "V "), run.ceiling
    )
    if len(run.frames) > 1 or not is_followed:
        return False
    name = (run.frames[0].function or "").rpartition("::")[2]
    return name in text[run.ceiling : run.ceiling + 600] or bool(_THREAD.search(text, run.end, run.ceiling))


def _is_bystander(text: str, run: FrameRun) -> bool:
    """Whether it is a thread that did not crash, printed before one that may have."""
    header = text[max(run.start - 200, 0) : run.start]
    if "Crashed:" in header or not (
        _THREAD.search(header) and text.find("Thread ", run.end, run.ceiling) >= 0
    ):
        return False
    is_apple = not text.startswith("#", run.start)
    return is_apple or bool(_WAITING.search(run.frames[0].function or "wait"))
