"""The planner's answer: the state that an issue should be in, and the writes that lead there."""

from typing import Literal

from msgspec import Struct

from bot.duplicates.model import Dispute, Lesson
from bot.rules.schema import Blame, Category
from bot.source.facts import Fix

Ask = Literal["reproducer", "full-trace", "version", "environment", "text", "question"]


class Request(Struct, frozen=True):
    ask: Ask
    text: str
    starts_comment: bool = True  # else it is made only in a comment that is due anyway


class Diagnosis(Struct, frozen=True, kw_only=True):
    signature: str
    category: Category
    blame: Blame
    cause: str
    fix: str | None = None

    @property
    def advice(self) -> str:
        return f"{self.cause} {self.fix}" if self.fix else self.cause


class AddLabels(Struct, frozen=True, tag=True):
    names: tuple[str, ...]


class RemoveLabel(Struct, frozen=True, tag=True):
    name: str


class PostComment(Struct, frozen=True, tag=True):
    body: str
    purpose: str  # equal for two attempts at one comment, and unique within the issue


class EditComment(Struct, frozen=True, tag=True):
    id: int
    body: str


class DeleteComment(Struct, frozen=True, tag=True):
    id: int


class React(Struct, frozen=True, tag=True):
    post_id: int  # 0 for the body
    content: str


Write = AddLabels | RemoveLabel | PostComment | EditComment | DeleteComment | React


class Decision(Struct, frozen=True, kw_only=True):
    """The state that an issue should be in."""

    labels: tuple[str, ...] = ()  # the bot's labels that the issue should carry
    comment: str | None = None  # the triage comment that it should have
    silence: str | None = None  # why there is no comment
    diagnosis: Diagnosis | None = None  # after `teach` and `wrong`
    asks: tuple[Ask, ...] = ()
    areas: tuple[str, ...] = ()  # those of `labels` that are the project's own
    fix: Fix | None = None  # what has, or probably has, mended the crash since the reporter's build


class Plan(Decision, frozen=True, kw_only=True):
    """With the writes that lead there, and what the index keeps of the thread."""

    writes: tuple[Write, ...] = ()  # in order; empty once the issue is in that state
    cleanup: tuple[Write, ...] = ()  # the writes that `Trigger.CLEANUP` alone would make
    withheld: tuple[Write, ...] = ()  # what `dry_run` keeps out of `writes`
    lessons: tuple[Lesson, ...] = ()  # what was taught in this thread, the newest for each crash
    disputes: tuple[Dispute, ...] = ()  # the causes that maintainers called wrong here
    cites: tuple[int, ...] = ()  # the issues that the bot's comments name
    disputed: str | None = None  # the rule that someone called `wrong` here
