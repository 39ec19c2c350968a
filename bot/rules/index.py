"""Finds the few rules that may match an error, by its runtime, type and words."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import product
from operator import attrgetter

from ahocorasick_rs import AhoCorasick, Implementation
from msgspec import Struct
from propcache import cached_property

from bot.rules.matcher import Matcher
from bot.rules.regex import Choice, needs
from bot.rules.schema import Rule, listed
from bot.rules.subject import Budget, Subject

_Key = tuple[str | None, str | None]  # a runtime and a type; None for any
# By the rule's number, the positions of those patterns of its first condition that may match
Candidates = dict[int, set[int]]
# Words can overlap, so that a text holds many for each of its characters. These three bound that.
_LONGEST_WORD = 32
_WORK_OF_A_FIND = 100
_SEARCHED_AT_ONCE = 10_000  # characters; a longer text goes line by line
_other_words = attrgetter("other_words")


class _Branch(Struct, array_like=True, gc=False):
    """One outermost branch of a pattern. It stands under the rarest words that it needs."""

    rule: int
    position: int  # of the pattern in its condition
    also_needs: list[Choice]
    other_words: int  # how many those hold


class _Sieve(Struct, dict=True):
    """Tells in one pass which rules have their fixed words in a field, and so may match it."""

    wordless: list[_Branch] = []
    by_word: dict[str, list[_Branch]] = {}

    def add(self, rule: int, position: int, source: str) -> None:
        for rarest, *others in needs(source):
            for word in {word[:_LONGEST_WORD] for word in rarest}:
                branches = self.by_word.setdefault(word, []) if word else self.wordless
                branches.append(_Branch(rule, position, others, sum(map(len, others))))

    @cached_property
    def _automaton(self) -> AhoCorasick:
        # For few words the default is a DFA, which takes longer to build than it ever saves.
        return AhoCorasick(self.by_word, store_patterns=True, implementation=Implementation.ContiguousNFA)

    def sift(self, text: str, budget: Budget, chosen: Candidates) -> None:
        """Add to `chosen`. The text is case-folded."""
        words: set[str] = set()
        for piece in text.split("\n") if len(text) > _SEARCHED_AT_ONCE else (text,):
            if found := self._automaton.find_matches_as_strings(piece, overlapping=True):
                budget.spend(len(found) * _WORK_OF_A_FIND)
                words.update(found)
        if not (words or self.wordless):
            return
        branches = self.wordless.copy()
        for word in words:
            branches += self.by_word[word]
        budget.spend(sum(map(_other_words, branches)) * len(text))
        for branch in branches:
            if _holds_one_of_each(text, branch.also_needs):
                chosen.setdefault(branch.rule, set()).add(branch.position)


def _holds_one_of_each(text: str, choices: list[Choice]) -> bool:
    for choice in choices:
        for word in choice:
            if word in text:
                break
        else:
            return False
    return True


class _Shelf(Struct):
    """The rules for one runtime and type."""

    without_patterns: list[int] = []
    sieves: dict[str, _Sieve] = {}  # by the field of a rule's cheapest pattern


class RuleIndex(Struct):
    """It is plain data, so that the built-in one can be kept between runs."""

    shelves: dict[_Key, _Shelf]
    most_points: list[int]  # the highest specificity that each rule can reach

    @staticmethod
    def of(rules: Sequence[Rule]) -> "RuleIndex":
        shelves: dict[_Key, _Shelf] = defaultdict(_Shelf)
        matchers = list(map(Matcher, rules))
        for number, matcher in enumerate(matchers):
            when = matcher.rule.when
            for key in product(listed(when.runtime) or (None,), listed(when.type) or (None,)):
                if not matcher.wanted:
                    shelves[key].without_patterns.append(number)
                    continue
                for pattern in matcher.wanted[0]:
                    sieve = shelves[key].sieves.setdefault(pattern.field, _Sieve())
                    sieve.add(number, pattern.position, pattern.source)
        return RuleIndex(dict(shelves), [matcher.most_points for matcher in matchers])

    def candidates(self, subject: Subject, budget: Budget) -> Candidates:
        error = subject.error
        chosen: Candidates = {}
        folded: dict[str, str] = {}
        for key in product((error.runtime, None), (error.type, None) if error.type else (None,)):
            if shelf := self.shelves.get(key):
                for number in shelf.without_patterns:
                    chosen[number] = set()
                for field, sieve in shelf.sieves.items():
                    if field not in folded:
                        folded[field] = subject[field].decode().casefold()
                    sieve.sift(folded[field], budget, chosen)
        return chosen
