"""The candidates in a text that has no trace."""

from collections.abc import Iterable

from bot.traces.messages.vague import is_only_an_ending, states_no_cause
from bot.traces.model import Error, Failure
from bot.traces.scan.complaints import complaint_above
from bot.traces.scan.levels import Level
from bot.traces.scan.mentions import block_language, is_in_doubt
from bot.traces.scan.plain_errors import complaints_with, plain_errors
from bot.traces.scan.scanner import Candidate, Scan
from bot.traces.select.noise import without_noise
from bot.traces.select.title import Title

MAX_BARE_FAILURES = 3  # of a log without frames; the rest are its echoes


def bare_errors(scan: Scan, text: str, title: Title) -> list[Candidate]:
    """The errors of a known shape and, where those say little, plain lines of complaint."""
    known = without_noise(scan.without_frames(), text, title)
    above = _as_candidates(_complaint_above(known, text), text, title) if known else []
    found = above + known + _as_candidates(_plain_lines(known, text, title), text, title)
    if not found or title.tells_of_failure:
        return found
    return [
        each
        for each in found
        if not is_in_doubt(text, each.failure.main.start) or title.share(each.failure.main)
    ]


def _as_candidates(lines: list[Error], text: str, title: Title) -> list[Candidate]:
    if not lines:
        return []
    found = [Candidate(Failure([line]), Level.MENTION) for line in lines[:MAX_BARE_FAILURES]]
    return without_noise(found, text, title)


def _complaint_above(known: list[Candidate], text: str) -> list[Error]:
    """The line right above a log's first error, which is often where the trouble began."""
    if any(each.level > Level.LOGGED for each in known):
        return []
    end = text.rfind("\n", 0, known[0].failure.main.start)
    is_in_log = end > 0 and block_language(text, end) is not None
    return complaint_above(text, known[0].failure.main.start) if is_in_log else []


def _plain_lines(known: list[Candidate], text: str, title: Title) -> list[Error]:
    """Those that the title quotes and, where no known error states a cause, those that the reporter shows."""
    lines: list[Error] = []
    if title.complaint and all(
        each.level <= Level.STEP and not title.names(each.failure.main) for each in known
    ):
        lines += filter(title.names, complaints_with(title.complaint, text))
    if all(each.level <= Level.MENTION or is_only_an_ending(each.failure.main) for each in known):
        lines += plain_errors(text, is_expected=title.tells_of_failure)
    lines = [line for line in lines if not _overlaps(line, (each.failure.main for each in known))]
    return lines or _reason_for_summary(known, text)


def _reason_for_summary(known: list[Candidate], text: str) -> list[Error]:
    """Right above a tool's summary, `program: complaint` is output, even outside a block."""
    if not known or not all(states_no_cause(each.failure.main) for each in known):
        return []
    above = [known[0].failure.main]
    for _ in range(MAX_BARE_FAILURES):  # the first of several began the trouble
        if not (lines := complaint_above(text, above[0].start)):
            break
        above[:0] = lines
    return [line for line in above[:-1] if ": " in line.headline and not states_no_cause(line)]


def _overlaps(error: Error, others: Iterable[Error]) -> bool:
    return any(error.start <= other.end and other.start <= error.end for other in others)
