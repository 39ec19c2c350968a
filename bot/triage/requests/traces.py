"""Asking for a trace that is missing, cut off or misleading, in the terms of its runtime."""

from bot.traces.patterns import Lazy, PatternSet
from bot.triage.finding import Finding
from bot.triage.plan import Request
from bot.triage.requests.platforms import Platform, platform_in
from bot.triage.requests.template_text import abridged
from bot.triage.thread.attachment_links import attachment_links

# The heading that shows a trace to be there after all, and the request
_FRAMES_BY_RUNTIME = {
    "rust": ("stack backtrace", "The backtrace, from a run with `RUST_BACKTRACE=1`."),
    "python": ("Traceback", "The whole traceback, from its `Traceback` line to the error."),
    "julia": ("Stacktrace", "The whole output, with its `Stacktrace`."),
}
_WHOLE_TRACE = "The whole trace: this one is cut off."
_WITHOUT_PAGER = " In gdb, `set pagination off` before `bt` prints all of it."

_NAMES_ITS_PLACE = Lazy(r"(?i:assert)|Check failed|\.(?:c|cc|cpp|cu|h|hpp|rs):\d")
# What crashed is then some tool that the build ran, which cannot simply be started in a debugger.
_FAILED_BUILD_STEP = Lazy(r"(?m)^FAILED: |^g?make(?:\[\d+\])?: \*\*\* |\[build failed\]")
_LINE_LENGTH = 300
_BACKTRACE = "A backtrace of the crash."
_RUNS_PYTHON = PatternSet([(r"(?m)\bpython[\d.]* +(?:-m |\S+\.py\b)|^>>> ", True)])
_WITH_PYTHON = "Run it with `python -X faulthandler` to get one."
_HOW_BY_PLATFORM: dict[Platform, str] = {
    "linux": "Run the program with `gdb --args`, enter `run`, and then `bt` when it stops.",
    "macos": "macOS keeps one in `~/Library/Logs/DiagnosticReports`.",
    "windows": "Run the program under WinDbg, and enter `k` when it stops.",
    "android": "`adb logcat -b crash` shows it.",
    "ios": "Run the app from Xcode, and enter `bt` in its console when it stops.",
}
_HARMLESS_SIGNALS = ("SIGINT", "SIGTERM", "SIGKILL", "SIGPIPE", "SIGHUP")

BLOCKING = "CUDA_LAUNCH_BLOCKING"
_SYNCHRONOUS = (
    f"The trace from a run with `{BLOCKING}=1`: CUDA reports errors late, so this one may point "
    "at the wrong line."
)
_ASYNCHRONOUS = PatternSet(
    [
        (
            r"asynchronously reported|device-side assert|illegal memory access|unspecified launch failure",
            True,
        )
    ]
)
_BLOCKING_IS_SET = PatternSet(
    [(rf"(?im)(?:^|export |\$ |with |set |setting |using |tried |[`'\"]){BLOCKING}\W+1", True)]
)


def request_for_trace(
    finding: Finding, is_explained: bool, is_bare: bool, guide: str | None
) -> Request | None:
    """`is_bare` is whether the report is little but the paste."""
    text, main = finding.reading.text, finding.failure.main
    if main.cut_off and not finding.places.reporter:
        wanted = _WHOLE_TRACE + _WITHOUT_PAGER * ("to continue, or q" in text)
        return Request("full-trace", wanted, starts_comment=is_bare)
    place_alone = main.runtime == "rust"  # a panic prints that much without a backtrace
    if any(len(error.frames) > place_alone for error in finding.reading.errors):
        return (
            Request("full-trace", _SYNCHRONOUS, starts_comment=False) if _is_reported_late(finding) else None
        )
    if is_explained:
        return None
    if is_fatal_signal(main.type):
        # An attachment that was not read may be the backtrace, and Go prints its own.
        is_linked = not finding.attachment and bool(attachment_links(finding.told))
        is_placed = _NAMES_ITS_PLACE.search(text, max(0, main.start - _LINE_LENGTH), main.end)
        if is_linked or is_placed or main.runtime == "go" or _FAILED_BUILD_STEP.search(abridged(text)):
            return None
        says_why = not all(is_fatal_signal(error.type) for error in finding.reading.errors)
        return Request("full-trace", f"{_BACKTRACE} {_how(finding.told, guide)}", starts_comment=not says_why)
    heading, wanted = _FRAMES_BY_RUNTIME.get(main.runtime, ("", ""))
    if heading in text or (main.runtime == "python" and not main.type):
        return None
    return Request("full-trace", wanted, starts_comment=False)


def is_fatal_signal(name: str | None) -> bool:
    return (name or "").startswith(("SIG", "EXC_BAD_")) and name not in _HARMLESS_SIGNALS


def _how(told: str, guide: str | None) -> str:
    if guide:
        return f"[The project's guide](<{guide}>) says how to get one."
    return (
        _WITH_PYTHON if _RUNS_PYTHON.find(abridged(told)) else _HOW_BY_PLATFORM[platform_in(told) or "linux"]
    )


def _is_reported_late(finding: Finding) -> bool:
    message = finding.failure.main.message or ""
    if "CUDA" not in message or "out of memory" in message or not _ASYNCHRONOUS.find(message):
        return False
    advised = finding.diagnosis and BLOCKING in (finding.diagnosis.fix or "")
    return not (advised or _BLOCKING_IS_SET.find(abridged(finding.told)))
