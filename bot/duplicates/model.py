"""What the index keeps of an issue, and what it answers. It is stored: give every new field a default."""

from datetime import datetime
from typing import Literal

from msgspec import Struct

# "fixed" is only for an issue that a commit or a merged pull request closed.
IssueOutcome = Literal["open", "fixed", "closed", "declined", "duplicate"]
Relation = Literal["same", "similar"]
# How much an error's message says about its cause
Specificity = Literal[
    "wrapper",  # it passes on a failure from elsewhere
    "out_of_memory",
    "generic",  # any code could print it
    "specific",  # it describes one fault
    "has_identifier",  # it also names things
    "names_missing",  # it names what is missing, so the frames add nothing
]

_NUMBER_BITS = 31


class Crash(Struct, frozen=True, omit_defaults=True):
    """A failure reduced to what is compared. It holds no directory, address or credential."""

    fingerprint: str = ""
    headline: str = ""
    key: str = ""  # equal only for the same crash; empty where many faults would print the very same
    rule_key: str = ""  # equal where one rule recognises one message, whatever the frames
    kind: str = ""  # the error's class, or its signal
    wording: tuple[str, ...] = ()  # the message's opening words, without its values
    specificity: Specificity = "generic"
    runs_on: bool = False  # the paste has lost its line breaks, so the message's end is a guess
    frames: tuple[str, ...] = ()  # innermost first, without plumbing
    native: bool = False  # such stacks differ with the build, and are often pasted without the message
    depth: int = 0  # how many of them another report must share
    anchor: str = ""  # the innermost frame in the project's own code
    native_site: str = ""  # the innermost frame of a native stack inside the message
    # Hashes of what `similar` weighs. Frames come innermost first.
    frame_terms: tuple[int, ...] = ()
    line_terms: tuple[int, ...] = ()
    message_terms: tuple[int, ...] = ()
    title_terms: tuple[int, ...] = ()
    text_terms: tuple[int, ...] = ()

    @property
    def terms(self) -> tuple[int, ...]:
        """A term may come more than once."""
        return self.frame_terms + self.line_terms + self.message_terms + self.title_terms + self.text_terms

    @property
    def identity(self) -> str:
        """Sixteen hexadecimal digits, under which a lesson or a dispute about this crash is kept."""
        return self.key or self.rule_key or self.fingerprint

    @property
    def identities(self) -> set[str]:
        """What is kept under any of these applies to this crash."""
        return {self.key, self.rule_key, self.fingerprint} - {""}


class Lesson(Struct, frozen=True):
    """Advice that a maintainer gave with `teach`."""

    advice: str
    url: str
    given_at: str  # ISO 8601
    crash: str = ""  # the identity of the crash that the teacher saw
    issue: int = 0  # where it was taught; the index fills this in


class Dispute(Struct, frozen=True):
    """A maintainer said `wrong` about a rule's cause."""

    rule: str
    crash: str  # its identity


class Answer(Struct, frozen=True, kw_only=True):
    """The maintainer's comment that settled an issue."""

    issue: int
    comment: int  # its id
    url: str  # empty where an export has none
    given_at: str
    excerpt: str  # redacted Markdown on one line; other people's text


class Report(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """A crash in an issue, and how that issue ended. A crash pasted below it has only its answer."""

    number: int
    crash: Crash  # empty for an issue without an error, which only a duplicate's mark leads to
    title: str = ""  # redacted
    reporter: int = 0  # a checksum of the login; 0 where it is not known
    outcome: IssueOutcome = "open"
    created_at: str = ""
    arrived_at: str = ""  # when the error was posted, or edited in
    closed_at: str | None = None
    version: str | None = None  # of the project, as the reporter gives it
    fix_commit: str | None = None  # a fixed issue has this, the next, or both
    fix_pull_request: int | None = None
    open_pull_request: int | None = None  # it will close the issue
    duplicate_of: int | None = None
    answer: Answer | None = None
    pasted: bool = False  # by someone other than the reporter, or in a hidden comment
    attached: bool = False  # the error is in a linked file
    locked: bool = False
    mentions: tuple[int, ...] = ()  # the issues that its reporter has found already
    labels: tuple[str, ...] = ()  # those that people gave
    files: tuple[str, ...] = ()  # the project's files in the trace, innermost first
    suspects: tuple[str, ...] = ()  # the files that may need the change

    @property
    def position(self) -> int:
        """Orders reports by when their error arrived, and then by number."""
        return seconds_of(self.arrived_at) << _NUMBER_BITS | self.number

    def precedes(self, other: "Report") -> bool:
        """An error that was added to an old issue is only as old as the edit or comment that added it."""
        was_added = self.arrived_at > self.created_at
        return self.number < other.number and (not was_added or self.position < other.position)


def seconds_of(time: str) -> int:
    """Since 1970, within 32 bits; 0 where an export has no date."""
    try:
        return min(max(int(datetime.fromisoformat(time).timestamp()), 0), 2**32 - 1)
    except (ValueError, OverflowError):
        return 0


def number_at(position: int) -> int:
    return position % (1 << _NUMBER_BITS)


class IndexEntry(Struct, frozen=True, omit_defaults=True):
    """All that the index keeps of one issue."""

    number: int
    reports: tuple[Report, ...] = ()  # the issue's own, then those pasted in comments that got an answer
    lessons: tuple[Lesson, ...] = ()
    disputes: tuple[Dispute, ...] = ()
    cites: tuple[int, ...] = ()  # the issues that the bot's comments here name
    has_unread_files: bool = False  # the error may be in one, so an attached crash that is stored stays

    @property
    def terms(self) -> set[int]:
        return {term for report in self.reports for term in report.crash.terms}

    @property
    def own(self) -> Report | None:
        return next((each for each in self.reports if not each.pasted), None)

    @property
    def original(self) -> Report | None:
        """The report that later ones of the same crash may be sent to."""
        own = self.own
        return own if own and own.crash.key and not own.locked else None


class Precedent(Struct, frozen=True):
    """An earlier issue that resembles this one."""

    report: Report
    relation: Relation
    same_error: bool = False  # the message is the same, though its cause may not be
    likeness: float = 0.0  # from 0 to 1


class Precedents(Struct, frozen=True, kw_only=True):
    """What a tracker already knows of a crash."""

    links: tuple[Precedent, ...] = ()  # earlier issues only, the closest first; an original leads its copies
    best: Precedent | None = None  # the one issue that is close and useful enough to name unasked
    answer: Answer | None = None  # that issue's, if it is close enough to quote unasked
    lesson: Lesson | None = None  # the newest advice for this crash from another issue
    same_count: int = 0  # all earlier reports of the same crash
    same_open_count: int = 0
    disputed_rules: frozenset[str] = frozenset()  # called wrong for this crash in another issue
    muted_rules: frozenset[str] = frozenset()  # called wrong on several crashes of this repository
