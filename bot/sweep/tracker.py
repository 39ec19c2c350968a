"""Triage of one repository's issues in turn, with the earlier ones kept in memory."""

from msgspec import Struct

from bot.areas.model import AreaModel
from bot.duplicates.index import CrashIndex
from bot.duplicates.model import Crash, IndexEntry, Precedents, Report
from bot.source.clone import Snapshot
from bot.sweep.record import IssueRecord, record_of, result_line, with_details
from bot.triage.analysis import Analysis, analyze
from bot.triage.config import Config
from bot.triage.plan import Plan
from bot.triage.planner import Trigger, plan
from bot.triage.thread.authors import is_maintainer
from bot.triage.thread.markers import marker_of
from bot.triage.thread.model import Identity, Role, Thread
from bot.triage.tracker.tracker_facts import TrackerFacts, tracker_facts

_STRANGER = Identity("tracetriage[bot]", "tracetriage")


class Triaged(Struct):
    thread: Thread
    analysis: Analysis
    plan: Plan
    facts: TrackerFacts

    def labelled_report(self) -> Report:
        """The issue with the labels that people gave it."""
        return self.analysis.report or report_without_error(self.thread)

    def record(self) -> IssueRecord:
        return with_details(self.brief_record(), self.analysis.finding)

    def brief_record(self) -> IssueRecord:
        return record_of(self.analysis, self.plan, self.facts.precedents)

    def line(self, issue_id: object) -> bytes:
        return result_line(issue_id, self.thread.number, self.analysis, self.plan, self.facts.precedents)


class MemoryTracker:
    """It writes nothing, so it may guess the bot's login and people's roles from each thread."""

    def __init__(self, config: Config) -> None:
        self._config = config
        self._index = CrashIndex()
        self._areas = AreaModel(config.settings.areas)

    def triage(self, thread: Thread, snapshot: Snapshot | None, trigger: Trigger) -> Triaged:
        """Plans the thread against the issues that were remembered so far."""
        identity = identity_in(thread)
        analysis = analyze(thread, self._config, identity, snapshot=snapshot)
        report = analysis.report
        precedents = self._index.lookup(report) if report and thread.number else Precedents()
        facts = tracker_facts(analysis, precedents, self._areas.labels_for(analysis))
        planned = plan(thread, analysis, self._config, identity, facts, roles_in(thread), trigger)
        return Triaged(thread, analysis, planned, facts)

    def remember(self, entry: IndexEntry) -> None:
        """Replaces what was known of the issue."""
        if entry.number:
            self._index.add(entry)
            self._areas.learn_from(next(iter(entry.reports), None))


def report_without_error(thread: Thread) -> Report:
    """Its title still teaches which words go with which labels."""
    return Report(number=thread.number, crash=Crash(), title=thread.title, labels=thread.labels)


def identity_in(thread: Thread) -> Identity:
    for post in thread.comments:
        login = post.author.login
        if login != thread.opening.author.login and marker_of(post.body):
            return Identity(login, login.removesuffix("[bot]") if post.author.is_bot else None)
    return _STRANGER


def roles_in(thread: Thread) -> dict[str, Role]:
    """Roles decide whose `wrong` and `teach` count."""
    return {post.author.login: "write" for post in thread.comments if is_maintainer(post.author)}
