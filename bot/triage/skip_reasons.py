"""Why the bot holds back: one table, in which the first reason that holds is the one given."""

from collections.abc import Callable
from enum import IntEnum, auto

from msgspec import Struct

from bot.triage.context import Context, Trigger
from bot.triage.thread.authors import is_maintainer, is_reporter, is_triage_by_a_bot, maintainer_has_answered
from bot.triage.tracker.tracker_facts import TrackerFacts
from bot.triage.verdict import Verdict, verdict_for

READ_ONLY = "the issue is locked, or its repository archived"


class Stops(IntEnum):
    EVERYTHING = auto()  # labels and the triage comment; a mention is still answered where it can be
    UNASKED_WRITES = auto()  # the same, unless a mention asks for triage
    STARTING = auto()  # a new comment, and the bot's first labels
    NEW_COMMENT = auto()
    NEEDLESS_COMMENT = auto()  # a new comment, unless the settings say `comments: always`
    EMPTY_COMMENT = auto()  # the same, and one that has nothing left to say is deleted


class SkipReason(Struct, frozen=True):
    name: str
    text: str
    stops: Stops
    holds: Callable[[Context, Verdict], bool]

    def stops_labels(self, context: Context) -> bool:
        if self.stops is Stops.STARTING:
            return not context.own_labels
        return self.stops in (Stops.EVERYTHING, Stops.UNASKED_WRITES)


def has_something_to_say(context: Context, verdict: Verdict) -> bool:
    if context.asked or verdict.has_news or (context.wants_all_facts and verdict.finding):
        return True
    return bool(context.existing and verdict.requests)  # too little to start with, but still unanswered


def _is_skipped(context: Context, _: Verdict) -> bool:
    skip, author = context.settings.skip, context.thread.opening.author
    skipped_authors = [login.removeprefix("@").casefold() for login in skip.authors]
    is_by_bot = author.is_bot and not (context.existing or context.own_labels)
    return (
        is_by_bot or author.login.casefold() in skipped_authors or any(map(context.labels.has, skip.labels))
    )


def _is_not_new(context: Context, _: Verdict) -> bool:
    analysis, finding = context.analysis, context.analysis.finding
    if finding and not is_reporter(finding.post, context.thread):
        return True
    if context.trigger is not Trigger.EVENT or context.changed_post is None:
        return False
    sources = (finding.post,) if finding else (context.thread.opening, *analysis.wanted_attachments)
    return all(post.id != context.changed_post for post in sources)


def _is_in_other_hands(context: Context, _: Verdict) -> bool:
    thread = context.thread
    return (
        is_maintainer(thread.opening.author)
        or maintainer_has_answered(thread, context.identity)
        or (context.trigger is not Trigger.EVENT and any(map(is_triage_by_a_bot, thread.comments)))
    )


SKIP_REASONS = (
    SkipReason("read-only", READ_ONLY, Stops.EVERYTHING, lambda context, _: context.thread.read_only),
    SkipReason(
        "settings-mistake",
        "the settings file has a mistake",
        Stops.EVERYTHING,
        lambda context, _: context.config.settings_broken,
    ),
    SkipReason("closed", "the issue is closed", Stops.EVERYTHING, lambda context, _: context.thread.closed),
    SkipReason(
        "unread-attachment",
        "an attachment was not read",
        Stops.EVERYTHING,
        lambda context, _: bool(context.own_labels) and context.error_may_be_out_of_sight,
    ),
    SkipReason(
        "quiet",
        "the bot was told to be quiet",
        Stops.UNASKED_WRITES,
        lambda context, _: context.bot_state.was_told("quiet"),
    ),
    SkipReason(
        "skipped", "the settings skip this issue, or a bot opened it", Stops.UNASKED_WRITES, _is_skipped
    ),
    SkipReason("no-error", "no error was found", Stops.EMPTY_COMMENT, lambda _, verdict: not verdict.finding),
    SkipReason("not-new", "the reporter has brought no new error", Stops.STARTING, _is_not_new),
    SkipReason(
        "comments-off",
        "comments are switched off",
        Stops.NEW_COMMENT,
        lambda context, _: not context.settings.comments,
    ),
    SkipReason(
        "comment-removed",
        "the bot's comment was deleted or hidden",
        Stops.NEW_COMMENT,
        lambda context, _: context.bot_state.comment_was_removed(),
    ),
    SkipReason(
        "in-other-hands",
        "a maintainer opened or answered the issue, or another copy of the bot did",
        Stops.NEEDLESS_COMMENT,
        _is_in_other_hands,
    ),
    SkipReason(
        "feature-request",
        "the issue is a feature request",
        Stops.NEEDLESS_COMMENT,
        lambda context, _: context.is_feature_request,
    ),
    SkipReason(
        "reporter-knows",
        "the reporter has named the fix, or wrote a long report",
        Stops.EMPTY_COMMENT,
        lambda _, verdict: verdict.cause_withheld == "reporter-knows",
    ),
    SkipReason(
        "project-fault",
        "the fault may be in the project's code, which its maintainers judge better than a rule",
        Stops.EMPTY_COMMENT,
        lambda _, verdict: verdict.cause_withheld == "project-fault",
    ),
    SkipReason(
        "nothing-to-add",
        "no rule, earlier issue or change in the code gave a fact that is worth a comment",
        Stops.EMPTY_COMMENT,
        lambda *_: True,
    ),
)


def _is_started(context: Context, _: Verdict) -> bool:
    return context.asked or context.existing is not None


_IS_LIFTED: dict[Stops, Callable[[Context, Verdict], bool]] = {
    Stops.EVERYTHING: lambda *_: False,
    Stops.UNASKED_WRITES: lambda context, _: context.call is not None,
    Stops.STARTING: _is_started,
    Stops.NEW_COMMENT: _is_started,
    Stops.NEEDLESS_COMMENT: lambda context, verdict: _is_started(context, verdict) or context.wants_all_facts,
    Stops.EMPTY_COMMENT: has_something_to_say,
}


def skip_reason(context: Context, verdict: Verdict) -> SkipReason | None:
    for reason in SKIP_REASONS:
        if reason.holds(context, verdict) and not _IS_LIFTED[reason.stops](context, verdict):
            return reason
    return None


def why_silent_unasked(context: Context, tracker: TrackerFacts) -> str | None:
    """The reason that a sweep would give, which no mention and no single event sways."""
    if context.existing:
        return None
    unasked = context.as_in_a_sweep()
    reason = skip_reason(unasked, verdict_for(unasked, tracker, asked=False))
    return reason.text if reason else None
