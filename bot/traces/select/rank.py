"""Which of several failures an issue is about."""

from bot.traces.messages.vague import is_only_a_signal, is_only_an_ending, states_no_cause
from bot.traces.model import Error, Failure
from bot.traces.scan.levels import Level
from bot.traces.scan.scanner import Candidate, Scan
from bot.traces.select.bare import MAX_BARE_FAILURES, bare_errors
from bot.traces.select.chain import put_in_order
from bot.traces.select.noise import is_excused, is_incidental, is_secondary, without_noise
from bot.traces.select.title import Title

MAX_FAILURES = 10
_CARRIES_A_LOG = 1000  # a message of this length has its cause further down
_LAST_WORDS = 600  # how far above a signal the message may stand that tells its reason
_FEW_WORDS = 40  # characters

# What is added to a failure's level, to rank it
_TITLE_WORDS = 4  # times the share of the title's words that it has
_TITLE_TYPE = 0.5
_UNTITLED = -2
_EXCUSED = -1.5
_SAYS_LESS = -0.1  # a signal, or words that only introduce another trace: it loses a tie
_SECONDARY = -4
_VAGUE_TRACE = -1.5  # still above a stack with no message
_VAGUE_BARE = -3.5  # a known tool's summary, below any program's reason


def candidates_in(scan: Scan, traces: list[Failure], text: str, title: Title) -> list[Candidate]:
    """The traces, and bare messages where no trace is likely to be the subject."""
    for failure in traces:
        if len(failure.errors) > 1:
            put_in_order(failure.errors, title)
    found = without_noise([Candidate(failure) for failure in traces], text, title)
    if not found:
        return bare_errors(scan, text, title)
    if all(is_incidental(each.failure.main, text) for each in found):
        return found + without_noise(scan.without_frames(), text, title)
    if all(is_excused(each.failure.main, text) and not title.share(each.failure.main) for each in found):
        return found + [each for each in scan.without_frames() if _ends_the_log(each, found[-1])]
    if all(_may_be_stray(each.failure, title) for each in found):
        return found + [each for each in scan.without_frames() if _outdoes_a_trace(each, title)]
    return found


def rank(candidates: list[Candidate], text: str, title: Title) -> list[Failure]:
    """The distinct failures, the likeliest subject first."""
    if len(candidates) > 1 and len(candidates := _distinct(candidates)) > 1:
        candidates.sort(key=lambda candidate: _score(candidate, text, title), reverse=True)
        if reason := next((each for each in candidates if _tells_reason_for(each, candidates[0])), None):
            candidates.sort(key=lambda candidate: candidate is not reason)
    kept = (each for place, each in enumerate(candidates) if not each.level or place < MAX_BARE_FAILURES)
    return [candidate.failure for candidate in kept][:MAX_FAILURES]


def _ends_the_log(bare: Candidate, last_trace: Candidate) -> bool:
    return bare.level >= Level.SPECIFIC and bare.failure.main.start > last_trace.failure.main.end


def _tells_reason_for(candidate: Candidate, leader: Candidate) -> bool:
    """Whether the leader is a bare signal, and the candidate what the program printed as it died."""
    error, signal = candidate.failure.main, leader.failure.main
    is_just_above = 0 <= signal.start - error.end < _LAST_WORDS
    return bool(leader.level) and is_just_above and is_only_a_signal(signal) and not is_only_an_ending(error)


def _may_be_stray(failure: Failure, title: Title) -> bool:
    """Whether it is a Python trace that has nothing to do with the error in the title."""
    return (
        failure.main.runtime == "python"
        and title.quotes_an_error
        and all(
            each.message and not (title.names_type_of(each) or title.share(each)) for each in failure.errors
        )
    )


def _outdoes_a_trace(bare: Candidate, title: Title) -> bool:
    """Whether the title names it, and it is more than a build tool's summary of the trace."""
    error = bare.failure.main
    return (error.runtime != "other" or bare.level >= Level.SPECIFIC) and title.names(error)


def _distinct(candidates: list[Candidate]) -> list[Candidate]:
    """Keep the fullest copy of each trace, in the place of the first. Ranks and retries repeat them."""
    kept: dict[object, Candidate] = {}
    for candidate in candidates:
        error = candidate.failure.main
        key = error.headline[:60], tuple((frame.function, frame.line) for frame in error.frames[:2])
        if key not in kept or _fullness(candidate.failure) > _fullness(kept[key].failure):
            kept[key] = candidate
    return list(kept.values())


def _fullness(failure: Failure) -> tuple[int, int]:
    return len(failure.origin), len(failure.main.frames)


def _introduces_a_trace(error: Error, text: str) -> bool:
    """Whether its message goes on with the trace of what it ran."""
    message = error.message or ""
    is_open = message.endswith("stderr:" if len(message) > _FEW_WORDS else ":")
    return is_open and text.find("Traceback (", error.end, error.end + _FEW_WORDS) >= 0


def _score(candidate: Candidate, text: str, title: Title) -> tuple[bool, float]:
    failure = candidate.failure
    error = failure.main
    shares = list(map(title.share, failure.errors))
    score = candidate.level + _TITLE_WORDS * max(shares)
    if any(map(title.names_type_of, failure.errors)):
        score += _TITLE_TYPE
    if not (error.type or error.message):
        score += _UNTITLED
    if not shares[0] and is_excused(error, text):
        score += _EXCUSED
    if is_secondary(error, text):
        score += _SECONDARY
    elif states_no_cause(error) and (candidate.level or len(error.message or "") < _CARRIES_A_LOG):
        score += _VAGUE_BARE if candidate.level else _VAGUE_TRACE
    elif not candidate.level and (is_only_a_signal(error) or _introduces_a_trace(error, text)):
        score += _SAYS_LESS
    return not is_incidental(error, text) or title.names(error), score
