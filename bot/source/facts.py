"""The facts that a clone yields. They are plain data, so the planner never calls git."""

from typing import Literal

from msgspec import Struct


class Change(Struct, frozen=True):
    commit: str
    pull_request: int | None = None
    subject: str = ""  # other people's text


class Build(Struct, frozen=True, kw_only=True):
    """The version of the project that the reporter runs."""

    releases: tuple[str, ...] = ()  # tags, oldest first; none for a development build
    commit: str | None = None  # a development build's own, or that of the likeliest release
    built_at: int | None = None  # Unix time of a development build that gives a date but no known commit
    stated: bool = False  # by the reporter, rather than inferred from the trace
    releases_behind: int = 0  # stable releases that are newer than all of `releases`
    last_working: str | None = None  # the tag on which the reporter says that it worked


class ProjectFrame(Struct, frozen=True):
    path: str  # in the repository
    line: int | None
    function: str | None
    commit: str  # at which it is linked
    confirmed: bool = False  # the line at that commit fits the trace
    is_bystander: bool = False  # in another thread or error, or code that only raises: not where it failed


class Fix(Struct, frozen=True):
    change: Change
    release: str | None = None  # the first that has it and that the reporter could move to
    issue: int | None = None  # the earlier issue that it closed; None for an inference from the code
    lacked: bool | None = None  # by the reporter's build; None where that is not known
    function: str | None = None  # the failing function, if the change touched it
    is_doubtful: bool = False  # an inference that is only a little likelier than not


class RemovedName(Struct, frozen=True):
    """A name that the error calls missing, and that the project once had."""

    name: str
    change: Change
    release: str | None = None  # the first without it
    replacement: str | None = None


class AddedName(Struct, frozen=True):
    """A name that the error calls missing, and that the project has had only since a recent change."""

    name: str
    change: Change
    release: str | None = None  # the first with it
    lacked: bool | None = None  # by the reporter's build; False suggests a mix of two installations


class Touch(Struct, frozen=True):
    """What ties a change to a crash."""

    # It added a name that the error has, wrote the failing line, or changed a function of the trace.
    kind: Literal["name", "line", "function"]
    name: str  # that name, the line's file, or the function
    time: int  # of the commit, in Unix seconds


class DocPassage(Struct, frozen=True):
    path: str
    line: int
    commit: str
    text: str  # other people's text


class ProjectFacts(Struct, frozen=True, kw_only=True):
    build: Build = Build()
    frames: tuple[ProjectFrame, ...] = ()  # innermost first
    # The project's files, as the trace spells them; None if the clone is empty or could not be read
    printed_files: frozenset[str] | None = None
    raised_on_purpose: bool | None = None  # by the innermost project frame's line; None if unread
    suspects: tuple[str, ...] = ()  # files, best first
    owners: tuple[str, ...] = ()
    introduced: tuple[Change, ...] = ()  # best first
    introduced_touch: Touch | None = None  # of introduced[0], where it is likely enough to name unasked
    introduced_since: str | None = None  # the release after which those changes came
    removed_name: RemovedName | None = None
    added_name: AddedName | None = None
    probable_fix: Fix | None = None
    passage: DocPassage | None = None
