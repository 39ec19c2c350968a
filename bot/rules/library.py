"""A set of rules, and which of them explains a failure."""

from collections.abc import Iterable
from functools import cached_property
from hashlib import blake2b

import msgspec

from bot.rules.index import RuleIndex
from bot.rules.matcher import Hit, Match, Matcher
from bot.rules.schema import Rule
from bot.rules.subject import Budget, Subject, TooMuchMatching, chain_of
from bot.rules.tables import table_files
from bot.traces.frames.ownership import Project
from bot.traces.model import Failure

__all__ = ["Library", "Match"]

_NO_PROJECT = Project()
_Rank = tuple[bool, int, str]  # the lowest wins


class _Tier:
    """Rules of equal standing, among which the most specific one wins."""

    def __init__(self, rules: Iterable[Rule], index: RuleIndex | None = None) -> None:
        self.rules = list(rules)
        self._index = index or RuleIndex.of(self.rules)
        self._matchers = list(map(Matcher, self.rules))

    def best(self, subjects: list[Subject], off: frozenset[str]) -> Match | None:
        budget = Budget()
        for subject in subjects:
            if hit := self._best_hit(subject, off, budget):
                return hit.match(budget)
        return None

    def _best_hit(self, subject: Subject, off: frozenset[str], budget: Budget) -> Hit | None:
        """The most promising rule is tested first, and none that could no longer win."""
        candidates = self._index.candidates(subject, budget)
        best: tuple[_Rank, Hit] | None = None
        for prospect, number in sorted(zip(map(self._prospect, candidates), candidates, strict=True)):
            if best and best[0] <= prospect:
                break
            matcher = self._matchers[number]
            if matcher.rule.id not in off and (hit := matcher.test(subject, budget, candidates[number])):
                rank = _rank(matcher.rule, hit.specificity)
                if not best or rank < best[0]:
                    best = rank, hit
        return best[1] if best else None

    def _prospect(self, number: int) -> _Rank:
        return _rank(self.rules[number], self._index.most_points[number])


def _rank(rule: Rule, specificity: int) -> _Rank:
    return rule.fallback, -specificity, rule.id


class Library:
    def __init__(self, rules: Iterable[Rule] = (), index: RuleIndex | None = None) -> None:
        """`index` is that of these rules, if it has been made before."""
        # From the highest rank down, each with the ids that are switched off in it
        self._tiers: list[tuple[_Tier, frozenset[str]]] = [(_Tier(rules, index), frozenset())]

    def extended(self, rules: Iterable[Rule], disabled: Iterable[str] = ()) -> "Library":
        """With rules that outrank these and replace those of the same id, less the ids and packs named."""
        own, names = _Tier(rules), set(disabled)
        off = frozenset(rule.id for rule in (*own.rules, *self.rules) if names & {rule.id, rule.pack})
        replaced = off | {rule.id for rule in own.rules}
        library = Library()
        library._tiers = [(own, off)] if own.rules else []
        library._tiers += [(tier, hidden | replaced) for tier, hidden in self._tiers]
        return library

    @cached_property
    def rules(self) -> list[Rule]:
        return [rule for tier, off in self._tiers for rule in tier.rules if rule.id not in off]

    @cached_property
    def version(self) -> str:
        digest = blake2b(msgspec.json.encode(self.rules), digest_size=8)
        for path in table_files().values():
            digest.update(path.read_bytes())
        return digest.hexdigest()

    def diagnose(self, failure: Failure, text: str, project: Project = _NO_PROJECT) -> Match | None:
        """`text` is the reading's, in which the failure's errors have their extents."""
        subjects = [Subject(error, failure, text, project) for error in chain_of(failure)]
        for tier, off in self._tiers:
            try:
                if match := tier.best(subjects, off):
                    return match
            except TooMuchMatching:
                continue
        return None
