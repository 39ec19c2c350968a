"""One repository's crashes, in memory."""

from bisect import bisect_left, insort
from collections import defaultdict
from collections.abc import Collection, Iterator

from bot.duplicates.catalog import ReportGroup
from bot.duplicates.disputes import muted_rules
from bot.duplicates.model import Dispute, IndexEntry, IssueOutcome, Precedents, Report
from bot.duplicates.precedents import find_precedents
from bot.duplicates.updates import updated


class CrashIndex:
    """Entries may be added in any order. The methods from `size` on make it a `Catalog`."""

    def __init__(self) -> None:
        self._entries: dict[int, IndexEntry] = {}
        self._size = 0  # issues that have terms
        self._disputes: dict[int, tuple[Dispute, ...]] = {}
        # Sorted issue numbers
        self._holders: defaultdict[int, list[int]] = defaultdict(list)
        self._teachers: defaultdict[str, list[int]] = defaultdict(list)
        self._citing: defaultdict[int, list[int]] = defaultdict(list)
        # Sorted positions, by crash key
        self._groups: defaultdict[str, dict[tuple[IssueOutcome, bool], list[int]]] = defaultdict(dict)

    def add(self, entry: IndexEntry) -> None:
        """Replace what is kept of the issue."""
        number, stored = entry.number, self._entries.get(entry.number)
        self._entries[number] = entry = updated(entry, stored)
        for values, value in self._listings(stored) if stored else ():
            del values[bisect_left(values, value)]
        for values, value in self._listings(entry):
            insort(values, value)
        self._replace_terms(number, stored.terms if stored else set(), entry.terms)
        self._disputes.pop(number, None)
        if entry.disputes:
            self._disputes[number] = entry.disputes

    def remove(self, number: int) -> None:
        self.add(IndexEntry(number))

    def lookup(self, report: Report) -> Precedents:
        return find_precedents(self, report)

    def citing(self, number: int) -> list[int]:
        """The issues where the bot's comments name this one."""
        return list(self._citing.get(number, ()))

    def muted_rules(self) -> dict[str, int]:
        return muted_rules(self.disputes())

    def _listings(self, entry: IndexEntry) -> Iterator[tuple[list[int], int]]:
        """The sorted lists that the entry belongs in, each with the value that stands for it there."""
        yield from ((self._teachers[lesson.crash], entry.number) for lesson in entry.lessons)
        yield from ((self._citing[cited], entry.number) for cited in set(entry.cites))
        if report := entry.original:
            group = report.outcome, bool(report.answer)
            yield self._groups[report.crash.key].setdefault(group, []), report.position

    def _replace_terms(self, number: int, old: set[int], terms: set[int]) -> None:
        for term in old - terms:
            del self._holders[term][bisect_left(self._holders[term], number)]
        for term in terms - old:
            insort(self._holders[term], number)
        self._size += bool(terms) - bool(old)

    def size(self) -> int:
        return self._size

    def frequencies(self, terms: Collection[int]) -> dict[int, int]:
        return {term: len(self._holders[term]) for term in terms}

    def holders(self, terms: Collection[int]) -> dict[int, list[int]]:
        return {term: self._holders[term] for term in terms}

    def first_holders(self, term: int, limit: int) -> list[int]:
        return self._holders[term][:limit]

    def entries(self, numbers: Collection[int]) -> list[IndexEntry]:
        return [self._entries[number] for number in numbers if number in self._entries]

    def groups(self, keys: Collection[str], position: int) -> Iterator[ReportGroup]:
        for key in keys:
            for (outcome, answered), positions in self._groups.get(key, {}).items():
                if count := bisect_left(positions, position):
                    yield ReportGroup(outcome, answered, count, positions[0], positions[count - 1])

    def teachers(self, identities: Collection[str]) -> set[int]:
        return {number for identity in identities for number in self._teachers.get(identity, ())}

    def disputes(self) -> list[tuple[int, Dispute]]:
        return [(number, dispute) for number, each in self._disputes.items() for dispute in each]
