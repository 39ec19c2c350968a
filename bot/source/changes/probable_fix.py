"""Whether a commit that the reporter lacks looks like the cure.

Signs are weighted as in `suspects`. Those of the message choose the few commits whose diffs are read.
"""

from collections.abc import Mapping, Sequence
from math import log

from msgspec import Struct

from bot.source.changes.clues import Clues
from bot.source.changes.commits import Commit, CommitSummary
from bot.source.changes.contact import Contact
from bot.source.changes.diffs import Hunk
from bot.source.changes.signs import CommitMatcher, Signs, chances, most_promising, standing
from bot.source.facts import ProjectFacts
from bot.source.file_kinds import is_test

WEIGHTS = {
    "suspect": 1.1,  # it changes one of the suspects
    "title_in_message": 2.6,
    "subject_in_report": 2.4,
    "error_in_message": 0.8,
    "says_fix": 1.4,
    "closes_issue": 1.3,
    "near": 2.2,
    "function": 0.7,
    "size": -0.7,
    "title_in_diff": 1.3,
    "diff_in_report": 1.2,  # as when its test is the reporter's example
    "quotes_error": 0.4,
    "on_purpose": -0.6,  # the failing line raises the error
    "moves_lines": 1.1,  # the trace fits the code before it better than after
    "trace_is_old": 1.4,  # and better than today's
    "changed_since": -2.7,  # other commits had already moved the trace's lines
}
_NO_FIX = 7.1  # the score of the answer that none of the commits is the fix
_LEAST_CHANCE, _SURE_ENOUGH = 0.5, 0.72
_USUAL_SHARE = 0.4  # of a project's commits that say that they fix something, at most
_WORTH_READING = 1.8
_LARGE_COMMIT = 20  # files


class TraceFit(Struct, frozen=True):
    """How well the trace's lines fit the code at four commits."""

    before: int  # the candidate
    after: int
    linked: int  # where the frames are linked
    tip: int

    @property
    def signs(self) -> Signs:
        best = max(self.before, self.linked)
        return {
            "moves_lines": self.before > self.after,
            "trace_is_old": best > self.tip,
            "changed_since": (best - self.before) / (best + 1),
        }

    @property
    def shows_older_code(self) -> bool:
        return self.before > self.after or (self.before == self.after and self.before > self.tip)


class FixWeigher:
    def __init__(
        self, clues: Clues, facts: ProjectFacts, recent: Sequence[CommitSummary], matcher: CommitMatcher
    ) -> None:
        self._on_purpose = bool(facts.raised_on_purpose)
        self._says_fix = _informative([each.says_fix for each in recent if each.code_files])
        self._closes_issue = _informative([each.closes_issue for each in recent if each.code_files])
        self._clues, self._matcher = clues, matcher

    def worth_reading(self, commits: Sequence[CommitSummary]) -> list[tuple[CommitSummary, Signs]]:
        """The commits whose messages promise most, each change once, and none that was reverted."""
        weighed = [
            (each, self._message_signs(each))
            for each in standing(commits)
            if len(each.code_files) <= _LARGE_COMMIT and self._matcher.may_match(each)
        ]
        return most_promising(weighed, WEIGHTS, _WORTH_READING)

    def _message_signs(self, each: CommitSummary) -> Signs:
        return self._matcher.message_signs(each) | {
            "says_fix": each.says_fix * self._says_fix,
            "closes_issue": each.closes_issue * self._closes_issue,
        }

    def diff_signs(self, commit: Commit, hunks: Sequence[Hunk], contact: Contact) -> Signs:
        removed = "\n".join(line for hunk in hunks if not is_test(hunk.path) for line in hunk.removed)
        message = " ".join(commit.message.lower().split())
        return self._matcher.diff_signs(hunks, contact) | {
            "on_purpose": self._on_purpose,
            "quotes_error": any(part.lower() in message or part in removed for part in self._clues.phrases),
        }


def likely_fix(signs_by_commit: Mapping[str, Signs]) -> tuple[str, bool] | None:
    """The commit that is likelier than all others and "none of them" together, and whether only just."""
    found = chances(signs_by_commit, WEIGHTS, _NO_FIX).items()
    return next(((sha, chance < _SURE_ENOUGH) for sha, chance in found if chance > _LEAST_CHANCE), None)


def _informative(answers: list[bool]) -> float:
    """1, or less where the project's habit is to word nearly every commit so."""
    return min(1, log((sum(answers) + 1) / (len(answers) + 5)) / log(_USUAL_SHARE))
