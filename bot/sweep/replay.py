"""Triage of each issue as at the moment when it was opened, seeing nothing later."""

from collections.abc import Iterable, Iterator
from heapq import heappop, heappush

from msgspec import Struct
from msgspec.structs import asdict, replace

from bot.duplicates.model import IndexEntry, Report
from bot.source.changes.closing import changed_files
from bot.source.clone import Clone, Snapshot
from bot.sweep.record import Hindsight, IssueRecord, ending_of
from bot.sweep.sample import safe_text
from bot.sweep.tracker import MemoryTracker, Triaged, identity_in, report_without_error, roles_in
from bot.triage.analysis import Analysis
from bot.triage.config import Config
from bot.triage.planner import Trigger
from bot.triage.thread.authors import human_posts, is_maintainer
from bot.triage.thread.model import Thread
from bot.triage.tracker.corrections import corrections_in
from bot.triage.tracker.index_entry import entry_of, report_of

_FIRST_REPLY = 400


class Replayed(Triaged):
    """The triage of an issue as it was opened, beside the issue and the code as they are now."""

    whole: Thread
    code_now: Snapshot | None

    def labelled_report(self) -> Report:
        posts = human_posts(self.whole, identity_in(self.whole))
        return report_of(self.whole, posts, self.analysis.finding) or report_without_error(self.whole)

    def brief_record(self) -> IssueRecord:
        record = super().brief_record()
        if not record.crash:
            return replace(record, hindsight=Hindsight())
        report = self.labelled_report()
        ending = ending_of(report, record.repo, self.code_now)
        files: tuple[str, ...] = ()
        if self.code_now and ending.fix and record.crash.code.suspect_files:
            commit = ending.fix.change.commit
            files = changed_files(self.code_now, [commit]).get(commit, ()) if commit else ()
        replies = (
            post.body for post in self.whole.comments if is_maintainer(post.author) and not post.hidden
        )
        answer = report.answer.excerpt if report.answer else safe_text(next(replies, ""), _FIRST_REPLY)
        return replace(
            record,
            closed=self.whole.closed,
            closed_at=self.whole.closed_at,
            ending=ending,
            labels=report.labels,
            hindsight=Hindsight(silence=self.plan.silence, answer=answer, fixed_files=files),
        )


class _Unfinished(Struct, order=True):
    """An earlier issue whose later comments or closing the replay has not reached."""

    next_change: str
    position: int  # settles ties
    thread: Thread  # whole
    analysis: Analysis  # of the part that was reached


def replay(threads: Iterable[Thread], config: Config, clone: Clone | None = None) -> Iterator[Triaged]:
    """`threads` are one repository's, in the order of opening. Each gives one result."""
    tracker, code_now = MemoryTracker(config), clone.at(None) if clone else None
    unfinished: list[_Unfinished] = []
    for position, thread in enumerate(threads):
        now = thread.opening.created_at
        while unfinished and unfinished[0].next_change < now:
            earlier = heappop(unfinished)
            analysis = earlier.analysis.add(thread=as_of(earlier.thread, now))
            tracker.remember(_entry_of(analysis))
            if later := [time for time in _change_times(earlier.thread) if time >= now]:
                heappush(unfinished, replace(earlier, next_change=min(later), analysis=analysis))
        triaged = tracker.triage(as_opened(thread), clone.at(now) if clone else None, Trigger.EVENT)
        yield Replayed(**asdict(triaged), whole=thread, code_now=code_now)
        # The next issue sees this one, with its labels.
        heappush(unfinished, _Unfinished(now, position, thread, triaged.analysis))


def as_opened(thread: Thread) -> Thread:
    opening = replace(thread.opening, edited_at=None)
    return Thread(opening=opening, repo=thread.repo, number=thread.number, title=thread.title)


def as_of(thread: Thread, time: str) -> Thread:
    """With its labels, and with the comments and the closing that are dated before `time`."""
    comments = tuple(post for post in thread.comments if "" < post.created_at < time)
    known = replace(as_opened(thread), labels=thread.labels, comments=comments)
    if not "" < (thread.closed_at or "") < time:
        return known
    return replace(
        known,
        closed=True,
        close_reason=thread.close_reason,
        closed_at=thread.closed_at,
        closed_by=thread.closed_by,
        duplicate_of=thread.duplicate_of,
    )


def _entry_of(analysis: Analysis) -> IndexEntry:
    lessons, disputes = corrections_in(analysis, identity_in(analysis.thread), roles_in(analysis.thread))
    return replace(
        entry_of(analysis, with_version=bool(analysis.snapshot)), lessons=lessons, disputes=disputes
    )


def _change_times(thread: Thread) -> list[str]:
    return [thread.closed_at or "", *(post.created_at for post in thread.comments)]
