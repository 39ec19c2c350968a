"""Triage of an export."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import groupby

from bot.source.clone import Clone
from bot.sweep.export.file import Export, ExportEntry
from bot.sweep.record import IssueRecord
from bot.sweep.replay import replay
from bot.sweep.tracker import MemoryTracker, Triaged, identity_in
from bot.triage.analysis import analyze
from bot.triage.config import Config
from bot.triage.planner import Trigger
from bot.triage.thread.model import Thread
from bot.triage.tracker.index_entry import entry_of


class BriefRecord(IssueRecord, frozen=True, kw_only=True, dict=True):
    """A record without details. The summary needs few issues' versions, so those are read again for it."""

    entry: ExportEntry
    config: Config

    @cached_property
    def version(self) -> str | None:
        thread = self.entry.issue().thread()
        finding = analyze(thread, self.config, identity_in(thread)).finding
        return finding.version if finding else None


def triage_export(
    export: Export, config: Config, clone: Clone | None = None, as_replay: bool = False
) -> Iterator[tuple[ExportEntry, Triaged]]:
    """Each repository's issues from the oldest on. The clone serves the export's main repository."""
    triage, main_repo = replay if as_replay else _as_they_stand, export.main_repo
    ordered = sorted(export.entries, key=lambda x: (x.repo, x.created if as_replay else "", x.number))
    for repo, group in groupby(ordered, key=lambda entry: entry.repo):
        entries = list(group)
        threads = (entry.issue().thread() for entry in entries)
        yield from zip(entries, triage(threads, config, clone if repo == main_repo else None), strict=True)


def _as_they_stand(threads: Iterable[Thread], config: Config, clone: Clone | None) -> Iterator[Triaged]:
    tracker, snapshot = MemoryTracker(config), clone.at(None) if clone else None
    for thread in threads:
        triaged = tracker.triage(thread, snapshot, Trigger.SWEEP_COMMENTS)
        tracker.remember(entry_of(triaged.analysis, triaged.plan, with_version=bool(clone)))
        yield triaged
