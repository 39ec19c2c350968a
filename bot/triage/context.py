"""Everything that one run of the planner goes by."""

from collections.abc import Mapping
from enum import Enum

from propcache import cached_property

from bot.triage.analysis import Analysis
from bot.triage.config import Config
from bot.triage.thread.authors import is_reporter
from bot.triage.thread.bot_state import BotState
from bot.triage.thread.commands import Mention
from bot.triage.thread.issue_kind import is_feature_request
from bot.triage.thread.model import Identity, Role, Thread
from bot.triage.writes.labels import LabelHistory


class Trigger(Enum):
    EVENT = "event"  # a webhook, or the event of an Actions run
    SWEEP_LABELS = "labels"  # no comment is written, and no mention answered
    SWEEP_COMMENTS = "comments"  # no mention is answered
    CLEANUP = "cleanup"  # what the bot wrote before is corrected or removed, and nothing is added


class Context:
    def __init__(
        self,
        thread: Thread,
        analysis: Analysis,
        config: Config,
        identity: Identity,
        roles: Mapping[str, Role],
        trigger: Trigger,
        changed_post: int | None,
    ) -> None:
        self.thread, self.analysis, self.config, self.identity = thread, analysis, config, identity
        self.trigger, self.changed_post, self._roles = trigger, changed_post, roles
        self.settings = config.settings
        self.bot_state = bot_state = BotState(thread, identity, roles)
        self.existing = existing = bot_state.triage
        self.waiting = (
            bot_state.waiting(changed_post) if bot_state.mentions and trigger is Trigger.EVENT else []
        )
        self.call = self._call_for_triage()
        # The answer to a call becomes the triage comment if there is none, and stays asked for.
        self.asked = existing.marker.answers is not None if existing else self.call is not None
        self.wants_all_facts = self.asked or self.settings.comments == "always"
        self.labels = LabelHistory(thread, identity, bot_state.listed_labels)
        self.own_labels = self.labels.own(self.settings.labels, analysis.finding) if thread.labels else []

    def as_in_a_sweep(self) -> "Context":
        known = self.thread, self.analysis, self.config, self.identity, self._roles
        return Context(*known, Trigger.SWEEP_COMMENTS, None)

    @cached_property
    def is_feature_request(self) -> bool:
        return is_feature_request(self.thread, self.analysis.templates)

    @cached_property
    def error_may_be_out_of_sight(self) -> bool:
        """A sweep fetches no attachments, and a fetch can fail: neither shows that the error is gone."""
        analysis = self.analysis
        if analysis.finding and is_reporter(analysis.finding.post, self.thread):
            return False
        if self.existing and self.existing.marker.error and not self.existing.rests_on_attachment:
            return False  # the error was in the text
        all_read = bool(analysis.attachments) and all(each.text is not None for each in analysis.attachments)
        return bool(analysis.wanted_attachments) and not all_read

    def _call_for_triage(self) -> Mention | None:
        """A plain mention that means the issue's own error."""
        finding = self.analysis.finding
        for mention in self.waiting if finding else ():
            if mention.command == "triage" and self.analysis.finding_in(mention.post) in (None, finding):
                return mention
        return None
