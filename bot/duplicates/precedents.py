"""Find what a tracker knows of a crash. Memory and the database both answer through this."""

from collections.abc import Iterator

from msgspec.structs import replace

from bot.duplicates.catalog import Catalog, ReportGroup
from bot.duplicates.choice import answer_for, best_of
from bot.duplicates.disputes import muted_rules
from bot.duplicates.model import Lesson, Precedent, Precedents, Report, number_at
from bot.duplicates.sameness import is_same_crash
from bot.duplicates.search import ReportSearch
from bot.duplicates.updates import with_known_arrival

MAX_LINKS = 5
_SIMILAR = 0.12  # the least likeness that earns a link
_CHAIN_LENGTH = 3


def find_precedents(catalog: Catalog, report: Report) -> Precedents:
    report = with_known_arrival(report, next(iter(catalog.entries([report.number])), None))
    search = ReportSearch(catalog, report)
    nearest = search.nearest()
    # One crash can go by several keys.
    keys = {
        each.report.crash.key
        for each in nearest
        if each.same_error and is_same_crash(report.crash, each.report.crash)
    }
    keys |= {report.crash.key} - {""}
    groups = list(catalog.groups(keys, report.position))
    found = _in_order(search, nearest, groups)
    best = best_of(report, found)
    links: dict[int, Precedent] = {}
    for each in found:
        if not each.report.pasted:
            links.setdefault(each.report.number, each)
    if not any(each.relation == "same" for each in found):
        groups = []  # they share a key, and yet nothing shows one bug
    identities = keys | report.crash.identities
    disputes = list(catalog.disputes())
    return Precedents(
        links=tuple(links.values())[:MAX_LINKS],
        best=best,
        answer=answer_for(report, best) if best else None,
        lesson=_newest_lesson(catalog, identities, report.number),
        same_count=sum(group.count for group in groups),
        same_open_count=sum(group.count for group in groups if group.outcome == "open"),
        disputed_rules=frozenset(
            each.rule for number, each in disputes if each.crash in identities and number != report.number
        ),
        muted_rules=frozenset(muted_rules(disputes) if disputes else ()),
    )


def _in_order(search: ReportSearch, nearest: list[Precedent], groups: list[ReportGroup]) -> list[Precedent]:
    """Reports of the same bug from the first on, then similar ones from the closest on."""
    notable = _notable(groups)
    further = search.among(notable - {each.report.number for each in nearest})
    found = [*nearest, *sorted(further, key=lambda each: each.report.position)]
    same = sorted(
        (each for each in found if each.relation == "same"),
        key=lambda x: (x.report.outcome == "duplicate", x.report.number not in notable, x.report.position),
    )
    similar = [x for x in found if x.relation != "same" and (x.likeness >= _SIMILAR or x.same_error)]
    return [link for each in (*same, *similar) for link in reversed([*_marked_chain(search, each)])]


def _notable(groups: list[ReportGroup]) -> set[int]:
    """Among many reports of a crash: the first of each kind, and the last fix."""
    firsts = {(each.outcome, each.answered): each.first for each in sorted(groups, key=lambda x: -x.first)}
    last_fix = sorted(group.last for group in groups if group.outcome == "fixed")[-1:]
    return {*map(number_at, (*firsts.values(), *last_fix))}


def _marked_chain(search: ReportSearch, precedent: Precedent) -> Iterator[Precedent]:
    """The precedent, the issue that maintainers closed it as a duplicate of, and so on."""
    yield precedent
    report = precedent.report
    for _ in range(_CHAIN_LENGTH):
        marked = search.among([report.duplicate_of]) if report.duplicate_of else []
        if not marked or marked[0].report.pasted:
            return
        report = marked[0].report
        yield replace(precedent, report=report)


def _newest_lesson(catalog: Catalog, identities: set[str], besides: int) -> Lesson | None:
    lessons = (
        replace(lesson, issue=entry.number)
        for entry in catalog.entries({*catalog.teachers(identities)} - {besides})
        for lesson in entry.lessons
        if lesson.crash in identities
    )
    return max(lessons, key=lambda lesson: (lesson.given_at, lesson.url, lesson.issue), default=None)
