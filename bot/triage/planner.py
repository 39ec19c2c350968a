"""From a thread to the state that it should be in, and the writes that lead there."""

from collections.abc import Mapping
from types import MappingProxyType

from msgspec.structs import asdict, replace

from bot.source.facts import Fix
from bot.triage.analysis import Analysis
from bot.triage.config import Config
from bot.triage.context import Context, Trigger
from bot.triage.plan import (
    AddLabels,
    Decision,
    DeleteComment,
    EditComment,
    Plan,
    PostComment,
    React,
    Write,
)
from bot.triage.skip_reasons import SkipReason, skip_reason
from bot.triage.thread.markers import marker_of
from bot.triage.thread.model import Identity, Role, Thread
from bot.triage.tracker.corrections import disputes_in, lessons_in
from bot.triage.tracker.tracker_facts import TrackerFacts
from bot.triage.verdict import Verdict, verdict_for
from bot.triage.writes.cleanup import cleanup_writes
from bot.triage.writes.reconcile import comment_text, label_writes, may_rewrite_comment, triage_comment_writes
from bot.triage.writes.replies import with_replies

__all__ = ["Trigger", "decide", "plan"]

_NO_FACTS = TrackerFacts()
_NO_ROLES: Mapping[str, Role] = MappingProxyType({})


def plan(
    thread: Thread,
    analysis: Analysis,
    config: Config,
    identity: Identity,
    tracker: TrackerFacts = _NO_FACTS,
    roles: Mapping[str, Role] = _NO_ROLES,
    trigger: Trigger = Trigger.EVENT,
    changed_post: int | None = None,
) -> Plan:
    """On an event, pass `changed_post`: the id of the comment that it was about, or 0 for the issue itself.

    Without it every post counts as new, and a "+1" on an old issue would wake the bot.
    """
    context = Context(thread, analysis, config, identity, roles, trigger, changed_post)
    decision, verdict, reason, text = _weigh(context, tracker)
    has_written = context.bot_state.comments or context.own_labels
    writes = cleanup = cleanup_writes(context, verdict, tracker) if has_written else []
    if trigger is not Trigger.CLEANUP and not (reason and reason.stops_labels(context)):
        writes = _full_writes(context, verdict, tracker, decision.labels, text, cleanup)
    if context.waiting and not thread.read_only:
        call_is_answered = any(isinstance(write, PostComment) for write in writes)
        mentions = [each for each in context.waiting if not (call_is_answered and each is context.call)]
        reactions = [React(mention.post.id, "eyes") for mention in context.waiting]
        writes = [*reactions, *with_replies(context, tracker, mentions, writes)]

    dry_run, match = config.settings.dry_run, verdict.finding and verdict.finding.match
    is_disputed = verdict.finding and context.bot_state.was_told("wrong")
    return Plan(
        **asdict(decision),
        writes=() if dry_run else tuple(writes),
        withheld=tuple(writes) if dry_run else (),
        cleanup=() if dry_run else tuple(cleanup),
        lessons=lessons_in(analysis, context.bot_state),
        disputes=disputes_in(analysis, context.bot_state),
        cites=_cites(context, verdict, writes),
        disputed=context.bot_state.rule_in_question(match.rule.id if match else None)
        if is_disputed
        else None,
    )


def decide(thread: Thread, analysis: Analysis, config: Config, identity: Identity) -> Decision:
    """What a sweep would plan for a thread by itself, where there is no issue to write to."""
    context = Context(thread, analysis, config, identity, _NO_ROLES, Trigger.SWEEP_COMMENTS, None)
    return _weigh(context, _NO_FACTS)[0]


def _weigh(
    context: Context, tracker: TrackerFacts
) -> tuple[Decision, Verdict, SkipReason | None, str | None]:
    """The last is the text for the triage comment, which an existing one gets despite a reason to skip."""
    verdict = verdict_for(context, tracker, context.asked)
    reason = skip_reason(context, verdict)
    text = comment_text(context, verdict) if context.existing or not reason else None
    if text is None and verdict.requests:  # a reproducer is then asked for by its label alone
        verdict = replace(
            verdict, requests=tuple(each for each in verdict.requests if each.ask == "reproducer")
        )
    labels = context.labels.still_welcome(verdict.labels(context.settings.labels))
    decision = Decision(
        labels=labels,
        comment=None if reason else text,
        silence=reason.text if reason else None,
        diagnosis=verdict.diagnosis,
        asks=tuple([request.ask for request in verdict.requests]),
        areas=tuple(filter(labels.__contains__, verdict.areas)),
        fix=None if context.bot_state.was_told("wrong") else _fix_for(context.analysis, tracker),
    )
    return decision, verdict, reason, text


def _full_writes(
    context: Context,
    verdict: Verdict,
    tracker: TrackerFacts,
    labels: tuple[str, ...],
    text: str | None,
    cleanup: list[Write],
) -> list[Write]:
    """The labels and the triage comment, in place of what `cleanup` would do to those."""
    writes = label_writes(context, verdict, labels)
    corrections = [write for write in cleanup if isinstance(write, EditComment | DeleteComment)]
    if context.trigger is Trigger.SWEEP_LABELS or not may_rewrite_comment(
        context, verdict, tracker.precedents
    ):
        return [*writes, *corrections]
    adding = tuple(name for write in writes if isinstance(write, AddLabels) for name in write.names)
    return [
        *writes,
        *(write for write in corrections if not (context.existing and write.id == context.existing.post.id)),
        *triage_comment_writes(context, verdict, tracker.precedents, text, adding),
    ]


def _fix_for(analysis: Analysis, tracker: TrackerFacts) -> Fix | None:
    """An earlier issue's fix counts only if it is of the same crash, and the reporter's build lacks it."""
    best, facts = tracker.precedents.best, analysis.project_facts
    if tracker.fix and tracker.fix.lacked and best and best.relation == "same":
        return tracker.fix
    return facts.probable_fix if facts else None


def _cites(context: Context, verdict: Verdict, writes: list[Write]) -> tuple[int, ...]:
    """Before and after the writes, since they may fail."""
    written = (marker_of(write.body) for write in writes if isinstance(write, EditComment | PostComment))
    markers = (*(own.marker for own in context.bot_state.comments), *filter(None, written))
    cited = {number for marker in markers for number in marker.cites}
    if verdict.is_duplicate and verdict.earlier:  # the label rests on it, even without a comment
        cited.add(verdict.earlier.report.number)
    return tuple(sorted(cited))
