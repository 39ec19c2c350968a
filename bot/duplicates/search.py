"""Find the earlier reports that resemble a crash, with bounded work however large the tracker is."""

from collections.abc import Collection, Iterable, Mapping

from bot.duplicates.catalog import Catalog
from bot.duplicates.likeness import WeightedCrash
from bot.duplicates.model import Precedent, Report
from bot.duplicates.sameness import is_one_bug, is_same_error

_CANDIDATES = 12
_RARE = 40  # a term held by no more reports than this is searched for in full
_POSTINGS = 200


class ReportSearch:
    def __init__(self, catalog: Catalog, report: Report) -> None:
        self._catalog, self._report = catalog, report
        self._frequencies = catalog.frequencies(report.crash.terms)
        self._weighted = WeightedCrash(report.crash, self._frequencies, catalog.size())

    def nearest(self) -> list[Precedent]:
        """The closest first."""
        numbers = _candidates(self._catalog, self._report, self._weighted.weights, self._frequencies)
        return sorted(self.among(numbers), key=self._distance)

    def among(self, numbers: Collection[int]) -> list[Precedent]:
        """The reports in those issues that came earlier and that people may be sent to."""
        reports = (other for entry in self._catalog.entries(numbers) for other in entry.reports)
        return [
            self._compared(other) for other in reports if other.precedes(self._report) and not other.locked
        ]

    def _compared(self, other: Report) -> Precedent:
        crash, likeness = self._report.crash, self._weighted.likeness(other.crash)
        same_error = is_same_error(crash, other.crash)
        is_same = same_error and not other.pasted and is_one_bug(crash, other.crash, likeness)
        return Precedent(other, "same" if is_same else "similar", same_error, likeness)

    def _distance(self, precedent: Precedent) -> tuple[float, int]:
        """A sort key by likeness. Older issues count less, as most duplicates soon follow their original."""
        issues_apart = self._report.number - precedent.report.number
        return -precedent.likeness * (1 + issues_apart / 10) ** -0.2, precedent.report.number


def _candidates(
    catalog: Catalog, report: Report, weights: Mapping[int, float], frequencies: Mapping[int, int]
) -> list[int]:
    rare, room = [], _POSTINGS
    for term in _heaviest_first([term for term, count in frequencies.items() if 0 < count <= _RARE], weights):
        if frequencies[term] <= room:
            rare.append(term)
            room -= frequencies[term]
    holders = catalog.holders(rare)
    # A much-reported crash has no rare term, yet its variants must find it.
    trace_terms = report.crash.frame_terms + report.crash.message_terms
    if common := [term for term in trace_terms if frequencies[term] > _RARE]:
        anchor = max(common, key=weights.__getitem__)
        holders[anchor] = catalog.first_holders(anchor, _RARE)
    shared: dict[int, float] = {}
    for term, numbers in holders.items():
        weight = weights[term]
        for number in numbers:
            if number in shared:
                shared[number] += weight
            elif number < report.number:
                shared[number] = weight
    return _heaviest_first(shared, shared)[:_CANDIDATES]


def _heaviest_first(keys: Iterable[int], weights: Mapping[int, float]) -> list[int]:
    return sorted(keys, key=weights.__getitem__, reverse=True)
