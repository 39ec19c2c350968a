"""What a sweep keeps of one issue: all that the summary and the report need, and small enough to store."""

from zlib import crc32

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from bot.duplicates.model import Dispute, IssueOutcome, Precedents, Relation, Report
from bot.duplicates.normalise import base_name
from bot.rules.schema import Blame, Category
from bot.source.changes.closing import closing_commit, fix_of, is_reverted
from bot.source.clone import Snapshot
from bot.source.facts import Build, Change, Fix, ProjectFacts, ProjectFrame
from bot.source.versions.working import last_working_version
from bot.sweep.sample import Sample, safe_frame, safe_text, sample_of
from bot.traces.frames.ownership import significant_frames
from bot.triage.analysis import Analysis
from bot.triage.finding import Finding
from bot.triage.plan import Ask, Plan, Write
from bot.triage.result import result_of
from bot.triage.thread.authors import is_maintainer
from bot.triage.thread.issue_kind import is_feature_request

_TITLE = 256
_PERSON_MARKS = 1 << 16


class Related(Struct, frozen=True, gc=False):
    number: int
    relation: Relation


class Cause(Struct, frozen=True, gc=False):
    rule: str
    category: Category
    blame: Blame


class CodeFacts(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """What the project's clone showed about a crash."""

    releases: tuple[str, ...] = ()  # that the reporter may be running, oldest first
    line: ProjectFrame | None = None  # the innermost
    suspect_change: Change | None = None
    suspect_files: tuple[str, ...] = ()
    owners: tuple[str, ...] = ()
    probable_fix: Fix | None = None


class Ending(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """Where an issue stands."""

    outcome: IssueOutcome = "open"
    fix: Fix | None = None  # its `change.commit` is empty where only the pull request is known
    duplicate_of: int | None = None
    open_pull_request: int | None = None


class ReportedCrash(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """The crash that an issue reports."""

    key: str  # as in Crash
    headline: str
    place: str  # the innermost frame in the project's code, or else of all
    seen_at: str = ""  # when the error was posted
    pasted: bool = False  # by someone other than the reporter, so the issue may be about something else
    version: str | None = None
    last_working_version: str | None = None
    related: tuple[Related, ...] = ()
    earlier_fix: Fix | None = None  # of another issue, and whether this reporter's build lacks it
    cause: Cause | None = None
    is_explained: bool = False  # by a rule or a lesson, even one that the bot keeps to itself
    code: CodeFacts = CodeFacts()
    sample: Sample | None = None


class Hindsight(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """What a replay sets beside the bot's plan."""

    silence: str | None = None  # why the bot would not have commented
    answer: str = ""  # the maintainer's comment that settled the issue, or else their first
    fixed_files: tuple[str, ...] = ()


class IssueRecord(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """It holds no credential, home directory or login. It is stored, so a new field needs a default."""

    repo: str
    number: int  # 0 where an export has none
    title: str  # empty for an issue that the report does not list
    created_at: str = ""
    closed: bool = False
    closed_at: str | None = None
    crash: ReportedCrash | None = None
    asks: tuple[Ask, ...] = ()
    disputed: str | None = None  # the rule that someone called `wrong` here
    disputes: tuple[Dispute, ...] = ()  # by maintainers; enough of them mute a rule
    writes: tuple[Write, ...] = ()  # still to be made, or held back by `dry_run`
    # The rest is filled only for an issue with a crash.
    ending: Ending | None = None
    feature_request: bool = False
    unanswered: bool = False  # by any maintainer
    people: tuple[int, ...] = ()  # a mark for each one affected: see `_people`
    labels: tuple[str, ...] = ()  # those that people gave
    areas: tuple[str, ...] = ()  # those that the bot gives
    hindsight: Hindsight | None = None

    @property
    def outcome(self) -> IssueOutcome:
        return self.ending.outcome if self.ending else "closed" if self.closed else "open"

    @property
    def version(self) -> str | None:
        """Of the project, as the reporter of the crash gives it."""
        return self.crash.version if self.crash else None


def record_of(analysis: Analysis, plan: Plan, precedents: Precedents) -> IssueRecord:
    """Without what `with_details` adds. With a clone, this calls git."""
    thread, report, writes = analysis.thread, analysis.report, plan.writes or plan.withheld
    record = IssueRecord(
        repo=thread.repo,
        number=thread.number,
        title=safe_text(thread.title, _TITLE) if report or writes or plan.disputed else "",
        created_at=thread.opening.created_at,
        closed=thread.closed,
        closed_at=thread.closed_at,
        asks=plan.asks,
        disputed=plan.disputed,
        disputes=plan.disputes,
        writes=writes,
    )
    if not report:
        return record
    return replace(
        record,
        crash=_reported_crash(analysis, report, plan, precedents),
        # Finding a fix's release is slow, and it is shown only beside an open report of the crash.
        ending=ending_of(report, thread.repo, analysis.snapshot, precedents.same_open_count > 0),
        feature_request=is_feature_request(thread, analysis.templates),
        unanswered=not any(is_maintainer(post.author) for post in analysis.posts),
        people=_people(analysis),
        labels=report.labels,
        areas=plan.areas,
    )


def with_details(record: IssueRecord, finding: Finding | None) -> IssueRecord:
    """Adds the versions and the sample, which are slow to find. The page shows them for every crash."""
    if not (finding and (crash := record.crash)):
        return record
    detailed = replace(
        crash,
        version=finding.version,
        last_working_version=last_working_version(finding.told, finding.project),
        sample=sample_of(finding.failure, "" if crash.is_explained else finding.reading.text),
    )
    return replace(record, crash=detailed)


def ending_of(report: Report, repo: str, snapshot: Snapshot | None, with_release: bool = False) -> Ending:
    """The clone knows fixes that the tracker does not name, and fixes that were reverted."""
    named = report.number, report.fix_commit, report.fix_pull_request, repo
    fix = Fix(Change(report.fix_commit or "", report.fix_pull_request)) if report.outcome == "fixed" else None
    if snapshot and report.outcome in ("fixed", "closed"):
        if commit := closing_commit(snapshot, *named):
            shipped = fix_of(snapshot, Build(), *named) if with_release else None
            fix = shipped or Fix(Change(commit, report.fix_pull_request))
        elif is_reverted(snapshot, report.fix_commit or ""):
            return Ending(outcome="closed")
    return Ending(
        outcome="fixed" if fix else report.outcome,
        fix=_safe_fix(fix),
        duplicate_of=report.duplicate_of,
        open_pull_request=report.open_pull_request,
    )


def result_line(
    issue_id: object, number: int, analysis: Analysis, plan: Plan, precedents: Precedents
) -> bytes:
    """One line of `sweep --jsonl`, with its line feed."""
    result = result_of(issue_id, analysis, plan)
    result["number"], result["related"] = number or None, _related(precedents)
    return msgspec.json.encode(result) + b"\n"


def _related(precedents: Precedents) -> tuple[Related, ...]:
    return tuple(Related(link.report.number, link.relation) for link in precedents.links)


def _people(analysis: Analysis) -> tuple[int, ...]:
    """The reporter and the outsiders who joined in. A mark is so short that thousands of logins share it."""
    logins = {post.author.login for post in analysis.others_posts if not is_maintainer(post.author)}
    logins.add(analysis.thread.opening.author.login)
    return tuple(sorted({crc32(login.encode()) % _PERSON_MARKS for login in logins if login}))


def _reported_crash(analysis: Analysis, report: Report, plan: Plan, precedents: Precedents) -> ReportedCrash:
    finding, diagnosis = analysis.finding, plan.diagnosis
    assert finding, "a report is made from a finding"
    shown = finding.places.project or next(significant_frames(finding.failure.main), None)
    place = shown and safe_frame(shown)
    return ReportedCrash(
        key=report.crash.key,
        headline=report.crash.headline,
        place=" in ".join(filter(None, (place.function, base_name(place.file)))) if place else "",
        seen_at=report.arrived_at,
        pasted=report.pasted,
        related=_related(precedents),
        earlier_fix=_safe_fix(_earlier_fix(analysis, precedents)),
        cause=Cause(diagnosis.signature, diagnosis.category, diagnosis.blame) if diagnosis else None,
        is_explained=bool(diagnosis or finding.match or plan.lessons),
        code=_code_facts(finding.facts) if finding.facts else CodeFacts(),
    )


def _earlier_fix(analysis: Analysis, precedents: Precedents) -> Fix | None:
    """The last fix of the same crash, whether or not the bot's comment would name it."""
    snapshot, facts = analysis.snapshot, analysis.project_facts
    if not (snapshot and facts):
        return None
    same = [link.report for link in precedents.links if link.relation == "same"]
    fixes = (
        fix_of(
            snapshot, facts.build, each.number, each.fix_commit, each.fix_pull_request, analysis.thread.repo
        )
        for each in sorted(same, key=lambda each: each.closed_at or "", reverse=True)
        if each.outcome in ("fixed", "closed")
    )
    return next(filter(None, fixes), None)


def _code_facts(facts: ProjectFacts) -> CodeFacts:
    return CodeFacts(
        releases=facts.build.releases,
        line=replace(facts.frames[0], function=None) if facts.frames else None,
        suspect_change=_safe_change(facts.introduced[0]) if facts.introduced else None,
        suspect_files=facts.suspects,
        owners=facts.owners,
        probable_fix=_safe_fix(facts.probable_fix),
    )


def _safe_fix(fix: Fix | None) -> Fix | None:
    return replace(fix, change=_safe_change(fix.change)) if fix else None


def _safe_change(change: Change) -> Change:
    return replace(change, subject=safe_text(change.subject, _TITLE))
