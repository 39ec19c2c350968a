"""Triage of a batch of threads that writes to the index, and nothing to GitHub."""

import zlib
from collections.abc import Collection, Sequence

from msgspec import Struct, msgpack
from msgspec.structs import replace

from bot.areas.model import MAX_EXAMPLES, AreaModel
from bot.duplicates.model import IndexEntry, Precedents, Report
from bot.source.clone import Snapshot
from bot.store import index, sweeps
from bot.sweep.online.indexer import Indexer, in_background
from bot.sweep.online.state import ChangedCrashes, Footprint, SweptIssue, digest_of
from bot.sweep.tracker import Triaged
from bot.triage.analysis import Analysis
from bot.triage.planner import Trigger, plan
from bot.triage.thread.authors import has_written, own_comments
from bot.triage.thread.model import Thread
from bot.triage.tracker.tracker_facts import tracker_facts
from bot.triage.writes.undo import plan_undo

CLONE_WAIT_SECONDS = 600.0  # nobody waits for a sweep
_LAST_ISSUE = {
    "number": 2**31 - 1,
    "created_at": "9999-01-01T00:00:00Z",
    "arrived_at": "9999-01-01T00:00:00Z",
}


class ProjectState(Struct, frozen=True):
    """What bears on every crash of the tracker, and changes without any issue changing."""

    snapshot: Snapshot | None = None
    areas: AreaModel = AreaModel(None)
    digest: str = ""


class BatchTriage:
    def __init__(self, indexer: Indexer) -> None:
        self._indexer, self._engine, self._id = indexer, indexer.engine, indexer.repository.id
        self._config, self._identity = indexer.config, indexer.step.identity
        self._project = ProjectState()

    async def triage(
        self, threads: Sequence[Thread], changes: ChangedCrashes, highest: int
    ) -> list[sweeps.Row]:
        """Adds to `changes` what must be redone in issues triaged earlier, whose numbers reach `highest`."""
        # Without its attachments, what the bot wrote of them would look unfounded.
        written = {thread.number for thread in threads if has_written(thread, self._identity)}
        analyses = await self._indexer.analyze(threads, with_attachments=written)
        if not self._project.digest and any(analysis.finding for analysis in analyses):
            await self.read_project()
        return await in_background(lambda: self._triage(analyses, changes, highest))

    async def read_project(self) -> ProjectState:
        """Read the state that later batches are triaged against."""
        clone = await self._indexer.step.clone_of(self._indexer.repository, self._config, CLONE_WAIT_SECONDS)
        self._project = await in_background(lambda: self._project_with(clone.at() if clone else None))
        return self._project

    async def forget(self, numbers: Collection[int], changes: ChangedCrashes) -> None:
        def forget() -> None:
            footprints = self._footprints(numbers)
            for number in numbers:
                self._note_change(changes, number, footprints.get(number), None)
            self._indexer.put([IndexEntry(number) for number in numbers])

        await in_background(forget)

    def _project_with(self, snapshot: Snapshot | None) -> ProjectState:
        settings = self._config.settings.areas
        examples = (
            index.labelled_reports(self._engine, self._id, MAX_EXAMPLES)
            if settings and settings.learn
            else []
        )
        code = snapshot and (snapshot.commit, [(each.tag, each.commit) for each in snapshot.releases])
        labels = [(report.number, report.labels) for report in examples]
        muted = sorted(index.muted_rules(self._engine, self._id))
        return ProjectState(snapshot, AreaModel(settings, examples), digest_of((code, labels, muted)))

    def _triage(self, analyses: list[Analysis], changes: ChangedCrashes, highest: int) -> list[sweeps.Row]:
        if snapshot := self._project.snapshot:
            analyses = [each.add(snapshot=snapshot) if each.finding else each for each in analyses]
        entries = [self._indexer.entry_of(analysis) for analysis in analyses]
        footprints = self._footprints([entry.number for entry in entries])
        self._indexer.put(entries)
        precedents = self._indexer.precedents_of([each.report for each in analyses if each.report])
        rows, citing = [], []
        for entry, analysis in zip(entries, analyses, strict=True):
            triaged = self._plan(analysis, precedents.get(entry.number, Precedents()))
            before, now = footprints.get(entry.number), _footprint(entry, triaged)
            teaches = any(each and each.corrections for each in (before, now))
            if (before and before.digest) != (now and now.digest) and (teaches or entry.number < highest):
                self._note_change(changes, entry.number, before, now, analysis.report)
            swept = self._swept(triaged)
            if swept.has_own_writes and analysis.report:  # a label can rest on an issue that no comment names
                citing.append(replace(entry, cites=triaged.plan.cites))
            line = zlib.compress(triaged.line(f"{analysis.thread.repo}#{entry.number}"))
            footprint = msgpack.encode(now) if now else None
            rows.append(sweeps.Row(entry.number, footprint, msgpack.encode(swept), line))
        self._indexer.put(citing)
        return rows

    def _footprints(self, numbers: Collection[int]) -> dict[int, Footprint]:
        stored = sweeps.footprints(self._engine, self._id, numbers)
        return {number: msgpack.decode(each, type=Footprint) for number, each in stored.items()}

    def _note_change(
        self,
        changes: ChangedCrashes,
        number: int,
        before: Footprint | None,
        now: Footprint | None,
        report: Report | None = None,
    ) -> None:
        """Note the issues to triage again: the crash's later reports, or all after a lesson or dispute."""
        footprints = [each for each in (before, now) if each]
        corrected = [crash for each in footprints for crash in each.corrections]
        # The same crash can go by several keys.
        links = index.lookup(self._engine, self._id, replace(report, **_LAST_ISSUE)).links if report else ()
        twins = [link.report.crash.key for link in links if link.relation == "same"]
        changes.numbers.add(number)
        for key in (*(each.key for each in footprints), *twins, *corrected):
            changes.note_crash(key, after=0 if corrected else number)

    def _plan(self, analysis: Analysis, precedents: Precedents) -> Triaged:
        facts = tracker_facts(analysis, precedents, self._project.areas.labels_for(analysis))
        thread, roles = analysis.thread, self._indexer.roles
        planned = plan(thread, analysis, self._config, self._identity, facts, roles, Trigger.SWEEP_COMMENTS)
        return Triaged(thread, analysis, planned, facts)

    def _swept(self, triaged: Triaged) -> SweptIssue:
        undoing = plan_undo(triaged.thread, self._config, self._identity)
        markers = (own.marker for own in own_comments(triaged.thread, self._identity))
        return SweptIssue(
            triaged.record(),
            has_own_writes=bool(undoing.writes or undoing.withheld),
            needs_cleanup=bool(triaged.plan.cleanup),
            quoted=tuple(number for marker in markers if marker.quote for number in marker.cites),
            unheard_since=self._unheard_since(triaged),
            project=self._project.digest,
            has_code=bool(triaged.analysis.snapshot),
        )

    def _unheard_since(self, triaged: Triaged) -> str | None:
        thread, analysis, planned = triaged.thread, triaged.analysis, triaged.plan
        if thread.closed or thread.read_only or has_written(thread, self._identity):
            return None
        if analysis.finding and (planned.writes or planned.withheld):
            return analysis.finding.post.created_at
        return max((post.created_at for post in analysis.wanted_attachments), default=None)


def _footprint(entry: IndexEntry, triaged: Triaged) -> Footprint | None:
    report, kept = triaged.analysis.report, replace(entry, cites=())
    if not report and kept == IndexEntry(entry.number):
        return None
    return Footprint(
        digest_of(kept),
        key=report.crash.key if report else "",
        identities=tuple(sorted(report.crash.identities)) if report else (),
        corrections=(*(each.crash for each in entry.lessons), *(each.crash for each in entry.disputes)),
        links=tuple(link.report.number for link in triaged.facts.precedents.links),
    )
