"""The crash index on the database. `repository` is always GitHub's id for it, and every call blocks."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable
from functools import cache
from operator import itemgetter
from typing import Any

import msgspec
from sqlalchemy import Connection, Delete, Engine, Insert, Table, bindparam, delete, literal_column, select
from sqlalchemy.dialects import postgresql, sqlite

from bot.duplicates import disputes
from bot.duplicates.model import IndexEntry, Precedents, Report
from bot.duplicates.precedents import find_precedents
from bot.duplicates.updates import updated
from bot.store.database import exclusively, upsert
from bot.store.index_catalog import ANY_TERM, StoredCatalog
from bot.store.index_tables import (
    citations,
    crash_disputes,
    crash_keys,
    crash_lessons,
    crash_reports,
    crash_term_counts,
    crash_terms,
)

_Row = tuple[Any, ...]  # a table's columns after `repository`
_Statement = Callable[[Table, str], Insert | Delete]  # for a table, in a dialect
_POSITIONAL = {
    "sqlite": sqlite.dialect(),
    "postgresql": postgresql.dialect(paramstyle="format"),  # type: ignore[no-untyped-call]
}


def lookup(engine: Engine, repository: int, report: Report) -> Precedents:
    """The report itself may be in the index or not."""
    return lookup_each(engine, repository, [report])[0]


def lookup_each(engine: Engine, repository: int, reports: Collection[Report]) -> list[Precedents]:
    """Quicker than one by one, but it holds the connection until all are done."""
    with engine.connect() as connection:
        catalog = StoredCatalog(connection, repository)
        catalog.prefetch(reports)
        return [find_precedents(catalog, report) for report in reports]


def citing(engine: Engine, repository: int, number: int) -> list[int]:
    """The issues where the bot's comments name this one."""
    return _numbers(engine, repository, citations, citations.c.cited == number)


def taught(engine: Engine, repository: int) -> list[int]:
    """The issues that hold a lesson."""
    return _numbers(engine, repository, crash_lessons)


def labelled_reports(engine: Engine, repository: int, limit: int) -> list[Report]:
    """The newest reports that people have labelled, oldest first."""
    with engine.connect() as connection:
        return StoredCatalog(connection, repository).labelled_reports(limit)


def muted_rules(engine: Engine, repository: int) -> dict[str, int]:
    """The rules that maintainers called wrong on several crashes, and on how many."""
    with engine.connect() as connection:
        return disputes.muted_rules(StoredCatalog(connection, repository).disputes())


def put_entries(engine: Engine, repository: int, entries: Collection[IndexEntry]) -> None:
    """Replace what is kept of up to some thousands of issues, in one transaction."""
    latest = {entry.number: entry for entry in entries}
    with exclusively(engine, f"crash index {repository}") as connection:
        stored = {entry.number: entry for entry in StoredCatalog(connection, repository).entries(latest)}
        wanted = [updated(entry, stored.get(number)) for number, entry in latest.items()]
        new = [entry for entry in wanted if entry != stored.get(entry.number, IndexEntry(entry.number))]
        old = [stored[entry.number] for entry in new if entry.number in stored]
        for table, rows_of in _ROWS.items():
            before, after = ({row for entry in each for row in rows_of(entry)} for each in (old, new))
            gone, come = before - after, after - before
            _for_each(connection, _delete, table, repository, gone)
            _for_each(connection, _insert, table, repository, come)
            if table is crash_terms:
                _count_terms(connection, repository, gone, come)


def remove_issue(engine: Engine, repository: int, number: int) -> None:
    """For an issue that was deleted or transferred."""
    put_entries(engine, repository, [IndexEntry(number)])


def remove_repository(engine: Engine, repository: int) -> None:
    with exclusively(engine, f"crash index {repository}") as connection:
        for table in (*_ROWS, crash_term_counts):
            connection.execute(delete(table).where(table.c.repository == repository))


def _numbers(engine: Engine, repository: int, table: Table, *conditions: Any) -> list[int]:
    query = select(table.c.number).where(table.c.repository == repository, *conditions)
    with engine.connect() as connection:
        return sorted(set(connection.scalars(query)))


def _entry_rows(entry: IndexEntry) -> list[_Row]:
    if entry == IndexEntry(entry.number):
        return []
    is_labelled = bool(entry.own and entry.own.labels)
    return [(entry.number, msgspec.msgpack.encode(entry), is_labelled)]


def _key_rows(entry: IndexEntry) -> list[_Row]:
    report = entry.original
    return [(report.crash.key, report.position, report.outcome, bool(report.answer))] if report else []


def _term_rows(entry: IndexEntry) -> list[_Row]:
    terms = entry.terms
    return [(term, entry.number) for term in (ANY_TERM, *terms)] if terms else []


_ROWS: dict[Table, Callable[[IndexEntry], Iterable[_Row]]] = {
    crash_reports: _entry_rows,
    crash_keys: _key_rows,
    crash_terms: _term_rows,
    crash_lessons: lambda entry: [(lesson.crash, entry.number) for lesson in entry.lessons],
    crash_disputes: lambda entry: [(each.rule, each.crash, entry.number) for each in entry.disputes],
    citations: lambda entry: [(cited, entry.number) for cited in entry.cites],
}


def _count_terms(connection: Connection, repository: int, gone: set[_Row], come: set[_Row]) -> None:
    changes = Counter(term for term, _ in come)
    changes.subtract(term for term, _ in gone)
    _for_each(connection, _add_to_count, crash_term_counts, repository, changes.items())
    _for_each(connection, _delete_unused, crash_term_counts, repository, {(term,) for term, _ in gone})


def _for_each(
    connection: Connection, statement: _Statement, table: Table, repository: int, rows: Collection[_Row]
) -> None:
    """The rows go straight to the driver: SQLAlchemy takes longer over each than the database does."""
    if rows:
        sql, parameters_of = _compiled(statement, table, connection.dialect.name)
        connection.exec_driver_sql(sql, [parameters_of((repository, *row)) for row in sorted(rows)])


@cache
def _compiled(statement: _Statement, table: Table, dialect: str) -> tuple[str, Callable[[_Row], _Row]]:
    compiled = statement(table, dialect).compile(dialect=_POSITIONAL[dialect])
    return str(compiled), itemgetter(*map(table.c.keys().index, compiled.positiontup or ()))


def _insert(table: Table, _: str) -> Insert:
    return table.insert()


def _delete(table: Table, _: str) -> Delete:
    return delete(table).where(*(column == bindparam(column.name) for column in table.primary_key))


def _delete_unused(table: Table, dialect: str) -> Delete:
    return _delete(table, dialect).where(table.c.reports == literal_column("0"))


def _add_to_count(table: Table, dialect: str) -> Insert:
    count = upsert(dialect, table)
    return count.on_conflict_do_update(
        index_elements=["repository", "term"], set_={"reports": table.c.reports + count.excluded.reports}
    )
