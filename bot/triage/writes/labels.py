"""Which labels an issue should carry, and which of those that it carries are the bot's to remove."""

from collections.abc import Iterable
from datetime import datetime
from typing import get_args

from bot.rules.schema import Category
from bot.triage.finding import Finding
from bot.triage.settings import MAX_LABEL_LENGTH, LabelName, LabelSettings
from bot.triage.thread.authors import is_surely_the_bot
from bot.triage.thread.model import Identity, LabelEvent, Thread

_ONE_REQUEST_SECONDS = 2
_MAX_OWN_REMOVALS = 3


def _name(setting: LabelName, default: str) -> str:
    return default if setting is True else (setting or "").strip()


def error_label(names: LabelSettings) -> str:
    """Empty where the label is switched off, as with the three below."""
    return _name(names.error, "Error Message")


def cause_label(names: LabelSettings, category: Category) -> str:
    general = _name(names.cause, "cause: {category}")
    name = _name(names.categories.get(category, True), general)
    return name.replace("{category}", category)[:MAX_LABEL_LENGTH]


def reproducer_label(names: LabelSettings) -> str:
    return _name(names.reproducer, "needs reproducer")


def duplicate_label(names: LabelSettings) -> str:
    return _name(names.duplicate, "possible duplicate")


def distinct(labels: Iterable[str]) -> tuple[str, ...]:
    """GitHub compares labels without regard to case."""
    return tuple({label.casefold(): label for label in labels if label}.values())


class LabelHistory:
    """`listed` is what the triage comment's marker says that the bot added; None without that comment."""

    def __init__(self, thread: Thread, identity: Identity, listed: Iterable[str] | None) -> None:
        self._thread, self._identity = thread, identity
        self._has_marker = listed is not None
        self._listed = set(map(str.casefold, listed or ()))
        self._present = set(map(str.casefold, thread.labels))
        self._last = {event.label.casefold(): event for event in thread.label_events}

    def has(self, label: str) -> bool:
        return label.casefold() in self._present

    def is_listed(self, label: str) -> bool:
        return label.casefold() in self._listed

    def still_welcome(self, labels: tuple[str, ...]) -> tuple[str, ...]:
        if not (self._last or self._listed):
            return labels
        return tuple(label for label in labels if self.has(label) or not self._was_taken_off(label))

    def _was_taken_off(self, label: str) -> bool:
        """Whether a person has ever removed it, or the bot has so often that edits must be toying with it."""
        key = label.casefold()
        removers = [e.actor for e in self._thread.label_events if not e.added and e.label.casefold() == key]
        if not removers:
            return key in self._listed and key not in self._present
        return len(removers) >= _MAX_OWN_REMOVALS or not all(
            is_surely_the_bot(actor, self._identity) for actor in removers
        )

    def own(self, names: LabelSettings, finding: Finding | None) -> list[str]:
        """The error label comes last: it vouches for the others until they are removed."""
        own = [label for label in self._thread.labels if self._is_own(label, names, finding)]
        return sorted(own, key=lambda label: label.casefold() == error_label(names).casefold())

    def _is_own(self, label: str, names: LabelSettings, finding: Finding | None) -> bool:
        event = self._last.get(label.casefold())
        if event and event.actor.login != self._identity.login:
            return False
        if self.is_listed(label):
            return True
        if not event:
            return False
        if self._identity.slug:
            return True
        # The login is shared with other workflows or with the token's owner. With no marker to go by,
        # a label is the bot's only if it looks the part and came in one request with the error label.
        if self._has_marker or not (finding or event.actor.is_bot):
            return False
        routing = finding.match.rule.labels if finding and finding.match else ()
        anchor = self._last.get((error_label(names) or label).casefold())
        return (
            label.casefold() in {name.casefold() for name in (*standard_labels(names), *routing)}
            and anchor is not None
            and _came_together(anchor, event)
        )


def standard_labels(names: LabelSettings) -> list[str]:
    causes = [cause_label(names, category) for category in get_args(Category)]
    return [error_label(names), reproducer_label(names), duplicate_label(names), *causes]


def _came_together(first: LabelEvent, second: LabelEvent) -> bool:
    if first.actor.login != second.actor.login or not first.added:
        return False
    if not (first.at and second.at):
        return False
    apart = datetime.fromisoformat(second.at) - datetime.fromisoformat(first.at)
    return abs(apart.total_seconds()) <= _ONE_REQUEST_SECONDS
