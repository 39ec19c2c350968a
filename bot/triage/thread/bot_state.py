"""What people have told the bot in a thread, and what it has already said there."""

from collections.abc import Mapping
from datetime import datetime, timedelta

from bot.triage.thread.authors import OwnComment, deletions_of_own, is_surely_the_bot, own_comments
from bot.triage.thread.commands import Mention, changes_state, is_allowed, mentions_in
from bot.triage.thread.markers import Marker
from bot.triage.thread.model import Identity, Role, Thread

REPLIES_PER_PERSON = 8
REPLIES_PER_ISSUE = 20
_MAX_OWN_DELETIONS = 3
# A mention whose own event was lost is still answered by the next event within this time.
_STILL_WAITING = timedelta(hours=1)


class BotState:
    def __init__(self, thread: Thread, identity: Identity, roles: Mapping[str, Role]) -> None:
        self._thread, self._identity, self._roles = thread, identity, roles
        self.mentions = mentions_in(thread, identity)
        self.comments: list[OwnComment] = []
        self.triage: OwnComment | None = None  # not one that someone has hidden
        self.replies: dict[tuple[int | None, str | None], OwnComment] = {}
        # Those that the triage comment's marker says the bot added; None without such a comment
        self.listed_labels: tuple[str, ...] | None = None
        self.doubles: list[OwnComment] = []  # left by two writers that share no lock
        self._hidden = 0
        for own in own_comments(thread, identity):
            key = own.marker.answers, own.marker.command
            if (key in self.replies or (own.marker.triage and self.triage)) and not own.is_reworded:
                self.doubles.append(own)
                continue
            self.comments.append(own)
            self._hidden += own.post.hidden
            if own.marker.triage:
                self.listed_labels = own.marker.labels
            if own.marker.triage and not own.post.hidden:
                self.triage = self.triage or own
            if own.marker.answers is not None:
                self.replies.setdefault(key, own)
        self._told = {own.marker.command for own in self.replies.values() if not own.marker.refused}
        self._told.update([mention.command for mention in self.mentions if self._counts(mention)])

    @property
    def removed_comments(self) -> int:
        """How many of the bot's comments were deleted or hidden, by anyone."""
        return self._hidden + len(deletions_of_own(self._thread, self._identity))

    def was_told(self, command: str) -> bool:
        """The reply keeps a command in force after its mention is deleted, and the other way round."""
        return command in self._told

    def in_force(self, command: str) -> list[Mention]:
        """The mentions that give this command with the right to, oldest first."""
        return [mention for mention in self.mentions if mention.command == command and self._counts(mention)]

    def _counts(self, mention: Mention) -> bool:
        reply = self.reply_to(mention)
        if reply and (reply.marker.refused or reply.marker.command != mention.command):
            return False
        # A lesson lasts only as long as its teacher's role.
        return self.allows(mention) or (reply is not None and mention.command != "teach")

    def rule_in_question(self, matching: str | None) -> str | None:
        """The rule that `wrong` is about: the one that the triage comment gave, else the `matching` one.

        A rule that only gave a label is not meant where a comment named an issue or a change.
        """
        if stated := self._markers_with_cause():
            return stated[0].rule
        markers = [own.marker for own in self.comments if not own.marker.refused]
        was_given = any(marker.rule == matching for marker in markers)
        meant_another = any(each.cites or each.from_clone or each.command == "wrong" for each in markers)
        return matching if was_given or not meant_another else None

    def quote_in_question(self) -> int:
        """The checksum of the maintainer's words that were given with that rule; 0 for none."""
        return next((marker.quote for marker in self._markers_with_cause()), 0)

    def allows(self, mention: Mention) -> bool:
        return is_allowed(mention, self._thread, self._roles)

    def comment_was_removed(self) -> bool:
        """By a person, or so often by the bot that someone must be editing an error in and out."""
        deletions = deletions_of_own(self._thread, self._identity)
        by_people = [each for each in deletions if not is_surely_the_bot(each.actor, self._identity)]
        return len(deletions) >= _MAX_OWN_DELETIONS or bool(by_people or self._hidden)

    def waiting(self, changed_post: int | None) -> list[Mention]:
        """The mentions to answer now, oldest first."""
        askers = [own.marker.asker for own in self.replies.values()]
        askers += [each.post.author.login for each in self.mentions if self._shares_an_answer(each)]
        refusals = [own.marker for own in self.replies.values() if own.marker.refused]
        refused = {marker.asker for marker in refusals}
        refused |= {
            each.post.author.login for each in self.mentions for x in refusals if each.post.id in x.also
        }
        waiting = []
        for mention in self.mentions:
            if self.reply_to(mention) or not self._is_current(mention, changed_post):
                continue
            asker, allowed = mention.post.author.login, self.allows(mention)
            # A crowd cannot use up the answers to those who may correct the bot.
            issue_has_room = len(askers) < REPLIES_PER_ISSUE or (allowed and changes_state(mention.command))
            if (
                issue_has_room
                and askers.count(asker) < REPLIES_PER_PERSON
                and (allowed or asker not in refused)
            ):
                waiting.append(mention)
                askers.append(asker)
                if not allowed:
                    refused.add(asker)
        return waiting

    def reply_to(self, mention: Mention) -> OwnComment | None:
        post = mention.post.id
        if reply := self.replies.get((post, mention.command)):
            return reply
        # A mention that was answered as a plain one is not read anew when the bot learns more wordings.
        plain = self.replies.get((post, "triage"))
        if plain and not mention.post.edited_at:
            return plain
        for own in (own for own in self.comments if post in own.marker.also):
            commands = {own.marker.command, mention.command}
            if len(commands) == 1 or not any(map(changes_state, commands)):
                return own
        return None

    def mention_answered_by(self, own: OwnComment) -> Mention | None:
        """None once it is deleted, or edited to another command."""
        mentions = (each for each in self.mentions if each.post.id == own.marker.answers)
        return next((each for each in mentions if self.reply_to(each) is own), None)

    def _markers_with_cause(self) -> list[Marker]:
        wrongs = [own for own in self.replies.values() if own.marker.command == "wrong"]
        return [own.marker for own in (*wrongs, self.triage) if own and own.marker.rule]

    def _shares_an_answer(self, mention: Mention) -> bool:
        return any(mention.post.id in own.marker.also for own in self.comments)

    def _is_current(self, mention: Mention, changed_post: int | None) -> bool:
        made = mention.post.created_at
        # The timeline does not say which comment was deleted: it may have been the reply to this.
        deleted = max((each.at for each in deletions_of_own(self._thread, self._identity)), default=None)
        if changed_post in (None, mention.post.id):
            return deleted is None or deleted <= made
        if (deleted is not None and deleted >= made) or not (made and self._thread.updated_at):
            return False
        return datetime.fromisoformat(self._thread.updated_at) - datetime.fromisoformat(made) < _STILL_WAITING
