from concurrent.futures import ThreadPoolExecutor
from functools import partial

import pytest
from msgspec.structs import replace
from sqlalchemy import Table, select

from bot.duplicates.index import CrashIndex
from bot.duplicates.model import Dispute, IndexEntry, Lesson, Precedents
from bot.store import index, index_tables
from bot.store.database import open_database
from tests.duplicates.precedent_cases import PrecedentCases, links
from tests.duplicates.reports import LOADING, STALE, UNRELATED, entries, entry, report, traceback

OURS, THEIRS = 5_000_000_001, 77
LESSON = Lesson("Rebuild the cache.", "https://github.com/acme/widget/issues/1", "2025-01-01T00:00:00Z")


@pytest.fixture
def engine(database_url):
    engine = open_database(database_url)
    yield engine
    engine.dispose()


def put(engine, repository, *items):
    index.put_entries(engine, repository, entries(items))


def corrected(report):
    lesson, dispute = (
        replace(LESSON, crash=report.crash.identity),
        Dispute("gears/oil", report.crash.identity),
    )
    return entry(report, lessons=(lesson,), disputes=(dispute,), cites=(7,))


def rows(engine):
    with engine.connect() as connection:
        tables = [each for each in vars(index_tables).values() if isinstance(each, Table)]
        return [set(map(tuple, connection.execute(select(table)))) for table in tables]


class TestInTheDatabase(PrecedentCases):
    @pytest.fixture
    def tracker(self, engine):
        def holding(*reports):
            put(engine, OURS, *reports)
            return partial(index.lookup, engine, OURS)

        return holding


def test_it_answers_as_the_index_in_memory_does(engine):
    words = ["shard", "manifest", "spindle", "lease", "cache", "dial", "quota"]
    reports = [
        report(
            n,
            traceback(
                f"OSError: the {words[n % 7]} has no {words[n % 3]}", f"widget/{words[n % 5]}.py:f", *LOADING
            ),
            f"Trouble with a {words[n % 4]}",
            outcome=("open", "fixed", "duplicate", "declined")[n % 4],
        )
        for n in range(1, 151)
    ]
    stored = [corrected(each) if each.number % 50 == 1 else entry(each) for each in reports]
    memory = CrashIndex()
    for each in stored:
        memory.add(each)
    put(engine, OURS, *stored)
    answers = [memory.lookup(each) for each in reports[::7]]
    assert {link.relation for answer in answers for link in answer.links} == {"same", "similar"}
    assert {bool(answer.lesson) for answer in answers} == {True, False}
    assert [index.lookup(engine, OURS, each) for each in reports[::7]] == answers
    assert index.lookup_each(engine, OURS, reports[::7]) == answers


def test_an_edit_leaves_nothing_of_the_old_crash(engine):
    put(engine, OURS, report(1, UNRELATED))
    fresh = rows(engine)
    put(engine, OURS, corrected(report(1, STALE)))
    put(engine, OURS, report(1, UNRELATED))
    assert rows(engine) == fresh
    assert index.lookup(engine, OURS, report(2, STALE)) == Precedents()


def test_closing_and_forgetting_show_at_once(engine):
    first = corrected(report(1, STALE))
    put(engine, OURS, first)
    put(engine, OURS, report(1, STALE, outcome="fixed"))
    found = index.lookup(engine, OURS, report(2, STALE))
    assert (found.links[0].report.outcome, found.lesson, found.same_open_count) == ("fixed", None, 0)


def test_removing_an_issue_undoes_putting_it(engine):
    put(engine, OURS, report(1, STALE))
    before = rows(engine)
    put(engine, OURS, corrected(report(2, STALE, "Another title")))
    for number in (2, 2, 99):
        index.remove_issue(engine, OURS, number)
    assert rows(engine) == before


def test_repositories_are_apart_and_one_can_be_removed(engine):
    put(engine, THEIRS, corrected(report(1, STALE)))
    theirs = rows(engine)
    assert index.lookup(engine, OURS, report(2, STALE)) == Precedents()
    put(engine, OURS, report(1, STALE))
    index.remove_repository(engine, OURS)
    assert rows(engine) == theirs
    assert links(index.lookup(engine, THEIRS, report(2, STALE))) == [(1, "same")]


def test_no_credential_or_home_directory_is_stored(engine):
    token = "ghp_" + "q7" * 18
    text = traceback(f"OSError: {token} cannot read /home/quentin/data", *LOADING, home="/home/quentin/env")
    put(engine, OURS, report(1, text, f"{token} is refused"))
    stored = repr(rows(engine))
    assert "cannot read" in stored
    assert "q7q7" not in stored and "quentin" not in stored


def test_writers_side_by_side_keep_the_counts_right(engine):
    reports = [report(n % 4 + 1, (STALE, UNRELATED)[n % 3 == 0]) for n in range(24)]
    with ThreadPoolExecutor(4) as threads:
        list(threads.map(partial(put, engine, OURS), reports))
    put(engine, OURS, *map(IndexEntry, range(1, 5)))
    assert not any(rows(engine))


def test_issues_are_found_by_what_they_cite_teach_and_are_labelled(engine):
    put(engine, OURS, corrected(report(8, STALE)), *(report(n, STALE, labels=("cache",)) for n in (1, 2, 3)))
    put(engine, THEIRS, corrected(report(9, STALE, labels=("cache",))))
    assert (index.citing(engine, OURS, 7), index.citing(engine, OURS, 8)) == ([8], [])
    assert index.taught(engine, OURS) == [8]
    assert [each.number for each in index.labelled_reports(engine, OURS, 2)] == [2, 3]
