"""Reading the crash index from the database."""

from collections.abc import Collection
from functools import cache
from typing import Any, TypeVar

import msgspec
from sqlalchemy import (
    ARRAY,
    JSON,
    BigInteger,
    Column,
    ColumnElement,
    Connection,
    Executable,
    Integer,
    Select,
    any_,
    bindparam,
    func,
    select,
)

from bot.duplicates.catalog import ReportGroup
from bot.duplicates.model import Dispute, IndexEntry, Report
from bot.store.index_tables import (
    crash_disputes,
    crash_keys,
    crash_lessons,
    crash_reports,
    crash_term_counts,
    crash_terms,
)

K = TypeVar("K")
V = TypeVar("V")

ANY_TERM = -1  # no word hashes to it; its count is the number of issues that have an error
_ENTRY = msgspec.msgpack.Decoder(IndexEntry)


class _Queries:
    """Built once for each kind of database: building a statement takes longer than running it."""

    def __init__(self, dialect: str) -> None:
        self._dialect = dialect
        reports, terms, counts, keys = crash_reports.c, crash_terms.c, crash_term_counts.c, crash_keys.c
        lessons = crash_lessons.c
        before, limit = bindparam("before", type_=BigInteger), bindparam("limit", type_=Integer)
        postings = _select(terms.term, terms.number).order_by(terms.term, terms.number)
        self.frequencies = _select(counts.term, counts.reports).where(self._among(counts.term))
        self.holders = postings.where(self._among(terms.term))
        self.first_holders = postings.where(terms.term == bindparam("term")).limit(limit)
        self.entries = _select(reports.number, reports.entry).where(self._among(reports.number))
        self.labelled = (
            _select(reports.entry).where(reports.labelled).order_by(reports.number.desc()).limit(limit)
        )
        self.groups = (
            _select(
                keys.outcome, keys.answered, func.count(), func.min(keys.position), func.max(keys.position)
            )
            .where(self._among(keys.key), keys.position < before)
            .group_by(keys.key, keys.outcome, keys.answered)
        )
        self.teachers = _select(lessons.crash, lessons.number).where(self._among(lessons.crash))
        self.disputes = _select(crash_disputes.c.number, crash_disputes.c.rule, crash_disputes.c.crash)

    def _among(self, column: Column[Any]) -> ColumnElement[bool]:
        """The list is one parameter, since a parameter for each value means a new statement at each call."""
        if self._dialect == "sqlite":
            values = func.json_each(bindparam("among", type_=JSON)).table_valued("value")
            return column.in_(select(values.c.value))
        return column == any_(bindparam("among", type_=ARRAY(column.type)))


_queries_for = cache(_Queries)


def _select(first: Column[Any], *others: ColumnElement[Any]) -> Select[*tuple[Any, ...]]:
    return select(first, *others).where(first.table.c.repository == bindparam("repository"))


class StoredCatalog:
    """The `Catalog` of one repository. It remembers what it has read, so it must not outlive a write."""

    def __init__(self, connection: Connection, repository: int) -> None:
        self._connection, self._repository = connection, repository
        self._queries = _queries_for(connection.dialect.name)
        self._frequencies: dict[int, int] = {}
        self._entries: dict[int, IndexEntry | None] = {}
        self._teachers: dict[str, tuple[int, ...]] = {}
        self._disputes: list[tuple[int, Dispute]] | None = None

    def prefetch(self, reports: Collection[Report]) -> None:
        """Read at once what each look-up of these would ask for; a query costs far more than a row."""
        self.frequencies({ANY_TERM}.union(*(report.crash.terms for report in reports)))
        self.entries({report.number for report in reports})
        self.teachers({identity for report in reports for identity in report.crash.identities})

    def size(self) -> int:
        return self.frequencies([ANY_TERM])[ANY_TERM]

    def frequencies(self, terms: Collection[int]) -> dict[int, int]:
        self._frequencies.update(self._new_rows(self._queries.frequencies, terms, self._frequencies, 0))
        return {term: self._frequencies[term] for term in terms}

    def holders(self, terms: Collection[int]) -> dict[int, list[int]]:
        holders: dict[int, list[int]] = {term: [] for term in terms}
        for term, number in self._rows_among(self._queries.holders, terms):
            holders[term].append(number)
        return holders

    def first_holders(self, term: int, limit: int) -> list[int]:
        rows = self._rows(self._queries.first_holders, term=term, limit=limit)
        return [number for _, number in rows]

    def entries(self, numbers: Collection[int]) -> list[IndexEntry]:
        for number, entry in self._new_rows(self._queries.entries, numbers, self._entries, None):
            self._entries[number] = _ENTRY.decode(entry)
        return [entry for number in numbers if (entry := self._entries[number])]

    def groups(self, keys: Collection[str], position: int) -> list[ReportGroup]:
        return [ReportGroup(*row) for row in self._rows_among(self._queries.groups, keys, before=position)]

    def teachers(self, identities: Collection[str]) -> set[int]:
        for identity, number in self._new_rows(self._queries.teachers, identities, self._teachers, ()):
            self._teachers[identity] += (number,)
        return {number for identity in identities for number in self._teachers[identity]}

    def disputes(self) -> list[tuple[int, Dispute]]:
        if self._disputes is None:
            rows = self._rows(self._queries.disputes)
            self._disputes = [(number, Dispute(rule, crash)) for number, rule, crash in rows]
        return self._disputes

    def labelled_reports(self, limit: int) -> list[Report]:
        rows = self._rows(self._queries.labelled, limit=limit)
        return [_ENTRY.decode(entry).reports[0] for (entry,) in reversed(rows)]

    def _new_rows(self, query: Executable, keys: Collection[K], known: dict[K, V], absent: V) -> list[Any]:
        """The rows for the keys that are not yet known. Those are noted as `absent` meanwhile."""
        new = [key for key in keys if key not in known]
        known.update(dict.fromkeys(new, absent))
        return self._rows_among(query, new)

    def _rows_among(self, query: Executable, among: Collection[Any], **values: int) -> list[Any]:
        return self._rows(query, among=list(among), **values) if among else []

    def _rows(self, query: Executable, **values: object) -> list[Any]:
        return list(self._connection.execute(query, {"repository": self._repository, **values}).all())
