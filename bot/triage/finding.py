"""An error found in a post, with its place and its cause."""

from collections.abc import Sequence

from msgspec import Struct
from propcache import cached_property

from bot.rules.library import Match
from bot.source.facts import ProjectFacts
from bot.source.versions.stated import reported_version
from bot.traces.frames.ownership import Places, Project
from bot.traces.model import Failure, Reading
from bot.traces.patterns import PatternSet
from bot.triage.blame import diagnosis_of
from bot.triage.config import Config
from bot.triage.plan import Diagnosis
from bot.triage.requests.writing import Writing
from bot.triage.thread.markers import checksum
from bot.triage.thread.model import Post, Thread
from bot.triage.thread.templates import IssueTemplate

_MEMORY_CORRUPTION = PatternSet(
    [
        (
            r"(?i)(?:Address|Memory|HWAddress)Sanitizer|use-after-(?:free|return|scope|poison)|KASAN"
            r"|buffer[- ]overflow|double[- ]free|stack smashing|Invalid (?:read|write) of size"
            r"|heap[ _]corruption|out of bounds for type|insufficient space for an object"
            r"|(?:free|malloc|realloc|munmap_chunk)\(\): |corrupted (?:double-linked|size vs|top size)"
            r"|pointer being (?:freed|realloc'd) was not allocated",
            True,
        )
    ]
)


class Finding(Struct, frozen=True, kw_only=True, eq=False, dict=True):
    post: Post
    attachment: str  # the name of the file that held the error; empty if the post's text did
    title: str
    told: str  # the title, and everything that the error's author has written in the thread
    posts: Sequence[Reading]  # theirs, up to the one that holds or links the error
    templates: Sequence[IssueTemplate]
    reading: Reading
    project: Project
    match: Match | None
    diagnosis: Diagnosis | None
    facts: ProjectFacts | None  # None without a clone

    @property
    def failure(self) -> Failure:
        return self.reading.failures[0]

    @property
    def has_named_the_fix(self) -> bool:
        """Whether the report holds what the rule would advise."""
        found, advises = self.diagnosis, bool(self.match and self.match.rule.fix)
        return advises and found is not None and not found.fix and found.blame != "project"

    @cached_property
    def places(self) -> Places:
        return Places(self.failure, self.project)

    @cached_property
    def writing(self) -> Writing:
        return Writing(self.title, self.failure.main, self.posts, self.templates)

    @cached_property
    def version(self) -> str | None:
        """Of the project, as the error's author gives it."""
        return reported_version(self.told, self.project)

    @cached_property
    def checksum(self) -> int:
        """Of all that a comment could repeat of the error."""
        errors = self.failure.errors
        places = [(frame.function, frame.file, frame.line) for error in errors for frame in error.frames]
        return checksum(repr((self.attachment, [(error.type, error.message) for error in errors], places)))

    @cached_property
    def may_be_vulnerability(self) -> bool:
        return bool(_MEMORY_CORRUPTION.find(self.reading.text))


def examine(
    post: Post,
    reading: Reading,
    attachment: str,
    words: Sequence[Post],
    elsewhere: Sequence[str],
    posts: Sequence[Reading],
    thread: Thread,
    config: Config,
    facts: ProjectFacts | None,
    templates: Sequence[IssueTemplate],
) -> Finding:
    """`words` is every post of the error's author, and `elsewhere` their texts but for `reading`."""
    failure = reading.failures[0]
    project = Project.of(thread.repo, config.settings.project_paths, facts.printed_files if facts else None)
    told = "\n\n".join([thread.title, *(each.body for each in words)])
    # A rule's `tried` patterns are to see the title and the author's other posts too.
    match = config.library.diagnose(failure, "\n\n".join([reading.text, thread.title, *elsewhere]), project)
    diagnosis = diagnosis_of(match, reading, told, project, facts) if match else None
    return Finding(
        post=post,
        attachment=attachment,
        title=thread.title,
        told=told,
        posts=posts,
        templates=templates,
        reading=reading,
        project=project,
        match=match if diagnosis else None,
        diagnosis=diagnosis,
        facts=facts,
    )
