"""The records of a sweep, grouped by crash. The summary and the report both start from this."""

from collections.abc import Iterable, Sequence
from itertools import groupby
from string import ascii_letters

from msgspec import Struct

from bot.areas.model import AreaModel
from bot.duplicates.disputes import muted_rules
from bot.duplicates.model import Report
from bot.sweep.export.file import Missing
from bot.sweep.record import Ending, IssueRecord, ReportedCrash
from bot.triage.settings import AreaSettings

GITHUB = "https://github.com"


class Reported(Struct, frozen=True, eq=False):
    """An issue that has a crash."""

    issue: IssueRecord
    crash: ReportedCrash

    @property
    def ending(self) -> Ending:
        return self.issue.ending or Ending()

    @property
    def seen_at(self) -> str:
        return self.crash.seen_at or self.issue.created_at


CrashGroup = list[Reported]  # the reports of one crash, oldest first


class Survey(Struct, frozen=True, kw_only=True):
    records: list[IssueRecord]
    groups: list[CrashGroup]  # the most reported first
    tags: dict[str, str]  # of releases, by their version
    problems: Sequence[str]
    notes: Sequence[str]
    site: str
    missing: frozenset[Missing]
    areas: AreaSettings | None
    labelled: Sequence[Report]

    @property
    def repos(self) -> list[str]:
        return sorted({record.repo.lower(): record.repo for record in self.records}.values(), key=str.lower)

    @property
    def is_replay(self) -> bool:
        return any(record.hindsight for record in self.records)

    @property
    def muted_rules(self) -> set[str]:
        """Those that `wrong` has silenced in some repository."""
        trackers = groupby(self.records, key=lambda record: record.repo.lower())
        disputes = (
            [(x.number, dispute) for x in records for dispute in x.disputes] for _, records in trackers
        )
        return {rule for each in disputes for rule in muted_rules(each)}

    @property
    def last_day(self) -> str:
        """Periods count back from the newest issue, so an old report reads as it did on its day."""
        return max((record.created_at[:10] for record in self.records), default="")

    def release_of(self, report: Reported) -> str:
        """A tag, a range of tags, or else the reporter's version, spelled as a tag where one is known."""
        if tags := report.crash.code.releases:
            return " to ".join(dict.fromkeys((tags[0], tags[-1])))
        version = report.issue.version or ""
        return self.tags.get(version, version)

    def area_labels(self) -> set[str]:
        """The labels that the settings make areas."""
        given = {label for record in self.records for label in record.labels}
        planned = {label for record in self.records for label in record.areas}
        return planned.union(filter(AreaModel(self.areas).is_area, given))


def survey(
    records: Iterable[IssueRecord],
    problems: Sequence[str] = (),
    notes: Sequence[str] = (),
    site: str = GITHUB,
    missing: frozenset[Missing] = frozenset(),
    areas: AreaSettings | None = None,
    labelled: Sequence[Report] = (),
) -> Survey:
    """`problems` are mistakes in the settings, and `notes` what else a reader should know of this sweep.

    `site` is where the issues' pages are. Without `areas`, the page proposes that setting from `labelled`,
    which are the main repository's issues with people's labels, oldest first.
    Each issue's state is taken from its own record, so records stored at different times may be mixed.
    """
    ordered = sorted(records, key=lambda record: (record.repo.lower(), record.number))
    tags = {tag for record in ordered if record.crash for tag in record.crash.code.releases}
    return Survey(
        records=ordered,
        groups=_groups(ordered),
        tags={tag.lstrip(ascii_letters): tag for tag in sorted(tags)},
        problems=problems,
        notes=notes,
        site=site,
        missing=missing,
        areas=areas,
        labelled=labelled,
    )


def _groups(records: list[IssueRecord]) -> list[CrashGroup]:
    """An issue joins the group of its best `same` link only, so that no report welds two crashes together."""
    groups: list[CrashGroup] = []
    known: dict[tuple[str, int | str], CrashGroup] = {}  # by issue number, and by crash key
    for record in records:
        if not (crash := record.crash):
            continue
        repo = record.repo.lower()
        leads: list[int | str] = [link.number for link in crash.related if link.relation == "same"]
        group = next((known[repo, lead] for lead in (*leads, crash.key) if (repo, lead) in known), None)
        if group is None:
            groups.append(group := [])
        group.append(Reported(record, crash))
        if record.number:
            known[repo, record.number] = group
        if crash.key:
            known.setdefault((repo, crash.key), group)
    return sorted(groups, key=lambda group: (len(group), group[-1].issue.created_at), reverse=True)
