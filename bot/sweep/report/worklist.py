"""What a maintainer can act on: crashes to fix, fixes that did not hold, and issues to close or answer."""

from datetime import date, timedelta

from msgspec import Struct

from bot.source.facts import Fix
from bot.source.tags import parse_version
from bot.sweep.report.survey import CrashGroup, Reported, Survey

RECENT_DAYS = 90


class OpenCrash(Struct, frozen=True):
    lead: Reported  # the open issue that tracks it
    reports: CrashGroup
    recent: int  # reports in the last RECENT_DAYS
    people: int
    last_seen: str


class IssuePair(Struct, frozen=True):
    """An open issue, and another report of its crash that says what to do with it."""

    subject: Reported
    other: Reported

    @property
    def fix(self) -> Fix | None:
        """The other issue's. As the subject has it, it names the release that this reporter needs."""
        own, checked = self.other.ending.fix, self.subject.crash.earlier_fix
        return checked if own and checked and checked.issue == self.other.issue.number else own


class Worklist(Struct, kw_only=True):
    fix: list[OpenCrash] = []
    came_back: list[IssuePair] = []  # on a build that has the other issue's fix
    maybe_back: list[IssuePair] = []  # after the other issue's fix, on an unknown build
    close: list[IssuePair] = []  # the other issue was fixed, or is open
    check: list[Reported] = []  # only the code suggests a fix
    answer: list[Reported] = []


def worklist_of(survey: Survey) -> Worklist:
    work, since = Worklist(), _start_of_recent(survey)
    for group in survey.groups:
        reports = [each for each in group if not (each.issue.feature_request or each.crash.pasted)]
        if any(not each.issue.closed for each in reports):
            _add_crash(work, reports, since)
    work.fix.sort(key=lambda crash: (crash.recent, crash.people, crash.last_seen), reverse=True)
    for pairs in (work.came_back, work.maybe_back, work.close):
        pairs.sort(key=lambda pair: _age(pair.subject), reverse=True)
    work.check.sort(key=_age, reverse=True)
    work.answer.sort(key=_age)
    return Worklist(fix=work.fix) if "state" in survey.missing else work


def people_in(reports: CrashGroup) -> int:
    """An issue whose author is not known counts as one person."""
    marks = {mark for each in reports for mark in each.issue.people}
    return len(marks) + sum(not each.issue.people for each in reports)


def _add_crash(work: Worklist, reports: CrashGroup, since: str) -> None:
    still_open = [each for each in reports if not each.issue.closed]
    work.answer += [each for each in still_open if each.issue.unanswered]
    fixes = [each for each in reports if each.issue.outcome == "fixed"]
    fixed = max(fixes, key=lambda each: each.issue.closed_at or "", default=None)
    if fixed and not _may_be_back(reports, fixed):
        work.close += [IssuePair(each, fixed) for each in still_open]
        return
    lead = _lead_among(still_open, reports, fixed)
    if fixed and (has_fix := _has_fix(lead, fixed)) is not False:
        (work.came_back if has_fix else work.maybe_back).append(IssuePair(lead, fixed))
    elif lead.crash.code.probable_fix:
        work.check.append(lead)
    work.close += [IssuePair(each, lead) for each in still_open if each is not lead]
    recent = sum(each.issue.created_at >= since for each in reports)
    work.fix.append(OpenCrash(lead, reports, recent, people_in(reports), max(x.seen_at for x in reports)))


def _may_be_back(reports: CrashGroup, fixed: Reported) -> bool:
    """A report from an unknown build counts while it is open, or is a duplicate of an open one."""
    still_open = {each.issue.number for each in reports if not each.issue.closed}
    for each in reports:
        has_fix = each.issue.outcome != "fixed" and _has_fix(each, fixed)
        is_live = not each.issue.closed or each.ending.duplicate_of in still_open
        if has_fix or (has_fix is None and is_live):
            return True
    return False


def _lead_among(still_open: CrashGroup, reports: CrashGroup, fixed: Reported | None) -> Reported:
    """The surest relapse; then the one that a pull request or a duplicate's mark names; then the oldest."""
    originals = {each.ending.duplicate_of for each in reports}

    def rank(each: Reported) -> tuple[bool, ...]:
        has_fix = _has_fix(each, fixed) if fixed else False
        return (
            bool(has_fix),
            has_fix is None,
            bool(each.ending.open_pull_request),
            each.issue.number in originals,
        )

    return max(still_open, key=rank)


def _has_fix(report: Reported, fixed: Reported) -> bool | None:
    """Whether the reporter's build has the other issue's fix. None where that is not known."""
    checked = report.crash.earlier_fix
    if checked and checked.issue == fixed.issue.number and checked.lacked is not None:
        return not checked.lacked
    seen_at, fixed_at = report.seen_at, fixed.issue.closed_at
    if seen_at < fixed_at if seen_at and fixed_at else report.issue.number < fixed.issue.number:
        return False
    theirs, faulty = (parse_version((each.issue.version or "").removeprefix("v")) for each in (report, fixed))
    return False if theirs and theirs == faulty and not theirs.is_prerelease else None


def _start_of_recent(survey: Survey) -> str:
    return str(date.fromisoformat(max(survey.last_day, "1970-01-01")) - timedelta(RECENT_DAYS - 1))


def _age(report: Reported) -> tuple[str, int]:
    return report.issue.created_at, report.issue.number
