"""Give a trace whose message says nothing the line of the log that does."""

from msgspec.structs import replace

from bot.traces.messages.vague import Vagueness, is_only_an_ending, vagueness
from bot.traces.model import Error, Failure
from bot.traces.patterns import Lazy
from bot.traces.scan.complaints import complaint_above
from bot.traces.scan.levels import Level
from bot.traces.scan.message_above import FAILURE_WORD
from bot.traces.scan.message_end import LOG_REACH, MAX_MESSAGE, is_same_log
from bot.traces.scan.scanner import Candidate, Scan
from bot.traces.select.chain import MAX_CHAIN
from bot.traces.select.noise import is_noise

_LEAD = 600
_OPENING = 20  # characters by which a piece of the text is found again
_DELIBERATE_SIGNALS = ("SIGABRT", "SIGILL", "SIGTRAP")  # a program raises these after saying why

_ONLY_A_NAME = Lazy(r"(?:Aborted|Stack ?[Tt]race|\w++(?:::\w++)++)\.?$")
_NEXT_LINE = Lazy(r" (?<!: )\[?(?:[A-Z]{4,}+|[\w.]*(?:Error|Exception)): ")
_FATAL_LINE = Lazy(r"F(?<!\wF)(?:\d{4} [\d:. ]++| )[\w./\\-]++:\d++\] ([^\n]++)")
_ERROR_LINE = Lazy(r"(?:error: |\bE [\w./\\-]++:\d++\] )(?!Aborted)([A-Za-z'\"][^\n]{12,}+)")
_COMPLAINT = Lazy(r"(?<=[\t\]:]) *+((?:Failed|Unable|Cannot|Could not|Aborting|Error|Invalid) [^\n]++)")


def explain(failure: Failure, scan: Scan, text: str) -> None:
    """Put the telling line before the leading error's message. If it is an error, it joins the failure."""
    error = failure.main
    line = _line_in_log(error, text)
    if not line and error.frames and (cause := _cause_above(error, scan, text)):
        line = (cause.message or "").partition("\n")[0]
        failure.errors[MAX_CHAIN - 1 :] = [cause]
    if not (line or error.headline) and error.runtime == "native":
        line = _last_words(error, text)
    if line and not (error.message or "").startswith(line):
        error.message = f"{line.strip()}\n{error.message or ''}".rstrip()[:MAX_MESSAGE]


def _cause_above(error: Error, scan: Scan, text: str) -> Error | None:
    """For a trace that states no cause, the most telling bare error above it."""
    runs_on = text.find("\n", error.start, error.end) < 0  # the paste has lost its line breaks
    if not is_only_an_ending(replace(error, message=_first_line(error)) if runs_on else error):
        return None
    above = [each for each in scan.without_frames() if each.failure.main.start <= error.start]
    for bare in (each.failure.main for each in above if runs_on):
        bare.message = _first_line(bare).partition(text[error.start : error.start + _OPENING])[0]
    causes = [each for each in above if _may_explain(each, error, text)]
    return max(causes, key=lambda each: each.level).failure.main if causes else None


def _last_words(error: Error, text: str) -> str | None:
    """The complaint right above a stack that has no heading."""
    lines = complaint_above(text, error.start)
    return next((line.headline for line in lines if FAILURE_WORD.search(line.headline)), None)


def _first_line(error: Error) -> str:
    """Of a message that runs on, the part before another line's level or type."""
    return str(_NEXT_LINE.split(error.message or "", 1)[0])


def _line_in_log(error: Error, text: str) -> str | None:
    """For a message that carries a log, or that is only the name of what the line above it tells."""
    message, line = error.message or "", None
    if vagueness(error.type, message) is Vagueness.POINTER:
        start = text.find(message[:_OPENING], error.start, error.end)
        limit = text.find("```", start, start + LOG_REACH)
        log = text[start : limit if limit > 0 else start + LOG_REACH] if start >= 0 else message
        line = _FATAL_LINE.search(log) or _ERROR_LINE.search(log)
    elif _ONLY_A_NAME.match(message):
        *_, above, before = ["", *text[max(error.start - _LEAD, 0) : error.start].split("\n")]
        line = _FATAL_LINE.search(f"{above}\n{before}") or _COMPLAINT.search(above)
    return line[1] if line else None


def _may_explain(bare: Candidate, error: Error, text: str) -> bool:
    cause = bare.failure.main
    if is_only_an_ending(cause) or is_noise(cause, text):
        return False
    if not is_same_log(text, cause.end, error.start):
        return False
    is_near = error.start - cause.end < _LEAD
    if not (error.type or "").startswith("SIG"):
        return bare.level >= (Level.STEP if is_near else Level.SPECIFIC)
    if error.type in _DELIBERATE_SIGNALS:
        return bare.level >= Level.EXCEPTION or (is_near and bool(FAILURE_WORD.search(cause.headline)))
    return error.type == "SIGSEGV" and is_near and bare.level >= Level.EXCEPTION
