"""Which earlier issue is worth naming unasked. A misleading one costs more than a helpful one gains."""

from collections.abc import Sequence

from bot.duplicates.model import Answer, Crash, Precedent, Report, seconds_of
from bot.duplicates.statements import parties_named
from bot.duplicates.terms import word_terms

# The likeness that an issue which may have another cause needs: with any error, and with this very message
_CLOSE, _CLOSE_WITH_MESSAGE = 0.5, 0.36
_RECENT, _RECENT_WITH_MESSAGE = 0.45, 0.28  # a new fault is reported several times in its first days
_CLOSE_IF_VAGUE = 0.55  # where the message could come from anywhere
_LINKED = 0.47  # for a link without a quote
_VERY_CLOSE, _CLOSE_IN_ONE_PLACE = 0.6, 0.52  # the same, where the messages name different things
_TOLD_ALIKE = 0.35  # the same, where the titles agree
_SAME_TITLE, _LIKE_TITLE, _LIKE_MESSAGE, _SAME_FORM = 0.85, 0.62, 0.5, 0.25  # shares of their words
_OWN_WORDS = 3  # that two titles share beyond a generic message
_MUCH_CLOSER = 0.2
_QUOTED_WORDS = 60
_WEEK, _YEAR = 7 * 86_400, 365 * 86_400
_TELLING = ("specific", "has_identifier", "names_missing")


def best_of(report: Report, found: Sequence[Precedent]) -> Precedent | None:
    """`found` has the reports of the same bug first, and each original ahead of its duplicates."""
    known = set(report.mentions)
    news = [each for each in found if known.isdisjoint((each.report.number, each.report.duplicate_of))]
    same = [each for each in news if each.relation == "same"]
    similar = [each for each in news if each.relation != "same"]
    leads = [each for each in similar if _is_a_lead(report, each)]
    return (
        _best_answered(report, same)
        or _where_it_stands(same)
        or _best_answered(report, similar)
        or next((each for each in same if each.report.outcome != "duplicate"), None)
        or _where_it_stands(leads)
        or next(iter(same + leads), None)
    )


def answer_for(report: Report, other: Precedent) -> Answer | None:
    """The other issue's answer, if that issue is close and the answer is not about what sets it apart."""
    answer, theirs = other.report.answer, other.report.crash
    if not answer or not (
        other.relation == "same" or _is_close(report, other) or _is_told_alike(report, other)
    ):
        return None
    subjects = set(word_terms(" ".join(parties_named(answer.excerpt)), _QUOTED_WORDS))
    if other.relation == "same":  # where neither report names it, it is the maintainer's finding
        subjects.intersection_update(theirs.terms)
    elif not other.same_error:
        subjects |= set(word_terms(answer.excerpt, _QUOTED_WORDS)).intersection(theirs.message_terms)
    return answer if subjects.issubset(report.crash.terms) else None


def _is_close(report: Report, other: Precedent) -> bool:
    if other.likeness < _RECENT_WITH_MESSAGE:
        return False
    if report.crash.specificity not in _TELLING:
        return other.likeness >= _CLOSE_IF_VAGUE
    if _is_recent(report, other):
        return other.same_error or other.likeness >= _RECENT
    return other.likeness >= (_CLOSE_WITH_MESSAGE if other.same_error else _CLOSE)


def _is_a_lead(report: Report, other: Precedent) -> bool:
    """Whether an issue with a like error, which may have another cause, is worth naming without a quote."""
    earlier = other.report
    if earlier.pasted or report.crash.specificity == "wrapper" or _seconds_after(report, other) > _YEAR:
        return False
    if _is_told_alike(report, other) or _differs_in_values(report, other):
        return True
    has_something_to_offer = earlier.outcome in ("open", "fixed") or earlier.answer
    if not (other.same_error and has_something_to_offer) or _could_be_anything(report.crash, earlier.crash):
        return False
    if earlier.outcome == "open" and report.crash.specificity == "has_identifier":
        return _is_close(report, other)
    if _is_close(report, other) and _is_recent(report, other):
        return True
    # Once an error is fixed, its return mostly has a new cause.
    return other.likeness >= (_CLOSE if earlier.outcome == "fixed" else _LINKED)


def _differs_in_values(report: Report, other: Precedent) -> bool:
    """Whether two people's very alike reports have one telling message, but for the names in it."""
    ours, theirs = report.crash, other.report.crash
    if _is_own(report, other) or ours.specificity not in ("specific", "has_identifier"):
        return False
    if _overlap(ours.message_terms, theirs.message_terms) < _SAME_FORM:
        return False
    is_one_place = len(ours.frames) > 1 and ours.frames[:2] == theirs.frames[:2]
    return other.likeness >= (_CLOSE_IN_ONE_PLACE if is_one_place else _VERY_CLOSE)


def _could_be_anything(ours: Crash, theirs: Crash) -> bool:
    """Whether they share only a message that any code can fail with."""
    is_one_place = bool(ours.frames) and ours.frames[:1] == theirs.frames[:1]
    return ours.specificity == "out_of_memory" or (ours.specificity == "generic" and not is_one_place)


def _is_told_alike(report: Report, other: Precedent) -> bool:
    """Whether two people summed up like errors in nearly the same words, and not just in the error's."""
    ours, theirs = report.crash, other.report.crash
    if _is_own(report, other):
        return False
    titles = _overlap(ours.title_terms, theirs.title_terms)
    if other.likeness < _TOLD_ALIKE or titles < _LIKE_TITLE:
        return False
    if ours.specificity != "generic":
        return other.same_error or _overlap(ours.message_terms, theirs.message_terms) >= _LIKE_MESSAGE
    own_words = set(ours.title_terms).intersection(theirs.title_terms).difference(ours.message_terms)
    return len(own_words) >= _OWN_WORDS and (other.same_error or titles >= _SAME_TITLE)


def _is_own(report: Report, other: Precedent) -> bool:
    """One person's reports are alike whatever they are about."""
    return bool(report.reporter) and report.reporter == other.report.reporter


def _overlap(one: Sequence[int], other: Sequence[int]) -> float:
    """From 0 to nearly 1. A word or two cannot make a full match."""
    return 2 * len(set(one).intersection(other)) / (len(one) + len(other) + 1)


def _is_recent(report: Report, other: Precedent) -> bool:
    return bool(other.report.arrived_at) and _seconds_after(report, other) <= _WEEK


def _seconds_after(report: Report, other: Precedent) -> int:
    """0 where the earlier report has no date."""
    then = seconds_of(other.report.arrived_at)
    return then and seconds_of(report.arrived_at) - then


def _best_answered(report: Report, found: Sequence[Precedent]) -> Precedent | None:
    answered = (each for each in found if answer_for(report, each))
    return max(answered, key=lambda each: each.likeness, default=None)


def _where_it_stands(found: Sequence[Precedent]) -> Precedent | None:
    """The last fix, unless an open issue is much closer, or tracks the crash's return."""
    fixed = [each for each in found if each.report.outcome == "fixed"]
    last_fix = max(fixed, key=lambda each: (each.report.closed_at or "", each.report.number), default=None)
    still_open = [each for each in found if each.report.outcome == "open"]
    if last_fix:
        since, closer = last_fix.report.closed_at or "", last_fix.likeness + _MUCH_CLOSER
        still_open = [
            each for each in still_open if each.report.created_at >= since or each.likeness >= closer
        ]
    return next(iter(still_open), last_fix)
