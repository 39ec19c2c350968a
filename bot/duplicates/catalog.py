"""What a search needs of an index, whether it is in memory or in the database."""

from collections.abc import Collection, Iterable, Mapping
from typing import Protocol

from msgspec import Struct

from bot.duplicates.model import Dispute, IndexEntry, IssueOutcome


class ReportGroup(Struct, frozen=True):
    """The reports that have one crash key and one outcome, and that all have an answer or all lack one."""

    outcome: IssueOutcome
    answered: bool
    count: int
    first: int  # a `Report.position`, as is the next
    last: int


class Catalog(Protocol):
    """One repository's entries."""

    def size(self) -> int:
        """How many issues have an error."""

    def frequencies(self, terms: Collection[int]) -> Mapping[int, int]:
        """How many issues hold each term, in the order of `terms`."""

    def holders(self, terms: Collection[int]) -> dict[int, list[int]]:
        """The sorted numbers of the issues that hold each term, in the order of `terms`."""

    def first_holders(self, term: int, limit: int) -> list[int]: ...

    def entries(self, numbers: Collection[int]) -> Iterable[IndexEntry]: ...

    def groups(self, keys: Collection[str], position: int) -> Iterable[ReportGroup]:
        """Of the reports with those crash keys that come before the position."""

    def teachers(self, identities: Collection[str]) -> Collection[int]:
        """The issues that hold a lesson about any of those crashes."""

    def disputes(self) -> Iterable[tuple[int, Dispute]]:
        """Each with the number of its issue."""
