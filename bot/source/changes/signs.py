"""How well a commit matches a report. The searches for a crash's origin and for its fix weigh these signs."""

from collections.abc import Mapping, Sequence
from math import exp, log

from bot.source.changes.clues import Clues
from bot.source.changes.commits import CommitSummary
from bot.source.changes.contact import Contact
from bot.source.changes.diffs import Hunk
from bot.source.changes.words import WordRarity, words_in
from bot.source.file_kinds import is_test

_DIFFS_READ = 8
_READ_OF_A_DIFF = 20_000  # characters

Signs = dict[str, float]


class CommitMatcher:
    def __init__(
        self, clues: Clues, suspects: Sequence[str], rarity: WordRarity, moved: Mapping[str, str]
    ) -> None:
        """`moved` has today's paths of the trace's files. A commit may be older than the move."""
        self._weigh = rarity.weight
        self._ranks = {path: rank for rank, path in enumerate(suspects, 1)}
        self._ranks |= {old: self._ranks[new] for old, new in moved.items() if new in self._ranks}
        self._title, self._error = words_in(clues.title), words_in(clues.message)
        self._headline = self._title | self._error
        self._report = self._headline | words_in(clues.prose)
        self._own_words = words_in(clues.own_words)

    def may_match(self, each: CommitSummary) -> bool:
        """A quick test that rules out most commits."""
        if not each.code_files:
            return False
        return (
            not self._ranks.keys().isdisjoint(each.code_files) or self._weigh(each.words & self._headline) > 1
        )

    def message_signs(self, each: CommitSummary) -> Signs:
        ranks = (self._ranks[path] for path in each.code_files if path in self._ranks)
        return {
            "suspect": 1 / min(ranks, default=float("inf")),
            "title_in_message": self._share(self._title, each.words),
            "subject_in_report": self._share(each.title_words, self._report),
            "error_in_message": self._share(self._error, each.words),
        }

    def diff_signs(self, hunks: Sequence[Hunk], contact: Contact) -> Signs:
        code = [hunk for hunk in hunks if not is_test(hunk.path)]
        new_tests = "\n".join(line for hunk in hunks if is_test(hunk.path) for line in hunk.added)
        changed = "\n".join(line for hunk in code for line in hunk.lines)
        parts = [words_in(part[:_READ_OF_A_DIFF]) for part in (new_tests, changed)]
        return {
            "line": contact.line,
            "near": contact.near,
            "function": contact.function,
            "size": log(1 + sum(len(hunk.lines) for hunk in code) / 10),
            "title_in_diff": sum(self._share(self._title, words) for words in parts),
            "diff_in_report": sum(self._share(words, self._own_words, doubt=3) for words in parts),
        }

    def _share(self, words: frozenset[str], others: frozenset[str], doubt: float = 0.5) -> float:
        """How much of `words` is in `others`. `doubt` keeps a few common words from making a full match."""
        return self._weigh(words & others) / (self._weigh(words) + doubt)


def standing(commits: Sequence[CommitSummary]) -> list[CommitSummary]:
    """Those that were not reverted, but for a shallow clone's first, which seems to write every line."""
    undone = {sha for each in commits for sha in each.commit.reverted}
    return [each for each in commits if each.commit.parents and each.commit.sha not in undone]


def most_promising(
    weighed: Sequence[tuple[CommitSummary, Signs]], weights: Mapping[str, float], least: float
) -> list[tuple[CommitSummary, Signs]]:
    """The few whose diffs are worth reading. A change that was made twice is there once."""
    scores = {each.commit.sha: _score(signs, weights) for each, signs in weighed}
    best: dict[str, tuple[CommitSummary, Signs]] = {}
    for each, signs in sorted(weighed, key=lambda pair: -scores[pair[0].commit.sha]):
        if scores[each.commit.sha] >= least:
            best.setdefault(each.commit.plain_title, (each, signs))
    return list(best.values())[:_DIFFS_READ]


def _score(signs: Signs, weights: Mapping[str, float]) -> float:
    return sum(weight * signs.get(name, 0) for name, weight in weights.items())


def chances(
    signs_by_commit: Mapping[str, Signs], weights: Mapping[str, float], none: float
) -> dict[str, float]:
    """Each commit's chance of being the one, the best first. `none` is the score of "none of them"."""
    odds = {sha: exp(_score(signs, weights) - none) for sha, signs in signs_by_commit.items()}
    total = 1 + sum(odds.values())
    return {sha: odds[sha] / total for sha in sorted(odds, key=odds.__getitem__, reverse=True)}
