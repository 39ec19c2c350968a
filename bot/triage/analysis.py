"""What a thread says by itself, before its history and the tracker's other issues are weighed."""

from collections.abc import Sequence
from operator import itemgetter

from msgspec import Struct
from propcache import cached_property

from bot.duplicates.model import Report
from bot.source.clone import Snapshot
from bot.source.facts import ProjectFacts
from bot.traces import reader
from bot.traces.model import Error, Reading
from bot.traces.patterns import Lazy
from bot.triage.config import Config
from bot.triage.finding import Finding, examine
from bot.triage.requests.writing import without_quotes
from bot.triage.thread.attachment_links import attachment_links
from bot.triage.thread.authors import human_posts, is_reporter
from bot.triage.thread.commands import addresses_bot
from bot.triage.thread.model import Attachment, Identity, Post, Thread
from bot.triage.thread.templates import IssueTemplate, templates_in, without_template_lines
from bot.triage.tracker.index_entry import report_of

_WHOLE = (True, True)
_HTML_COMMENT = Lazy(r"(?s)<!--.*?(?:-->|\Z)")


class _Memo(Struct):
    """The slow work on each text, which later analyses of the same thread share."""

    readings: dict[str, Reading] = {}
    facts: dict[tuple[str, Snapshot], ProjectFacts] = {}


class Analysis:
    """With a snapshot of the project's clone, this calls git."""

    def __init__(
        self,
        thread: Thread,
        config: Config,
        identity: Identity,
        attachments: Sequence[Attachment] = (),
        snapshot: Snapshot | None = None,
        memo: _Memo | None = None,
    ) -> None:
        self.thread, self._config, self._identity = thread, config, identity
        self._memo = memo or _Memo()
        self.attachments, self.snapshot = attachments, snapshot
        self.posts = human_posts(thread, identity)
        self.reporters_posts: list[Post] = []
        self.others_posts: list[Post] = []
        for post in self.posts:
            (self.reporters_posts if is_reporter(post, thread) else self.others_posts).append(post)
        # The error that the issue is about
        self.finding = (
            self._best_in(self.reporters_posts) or self._best_in(self.others_posts) or self._in_title()
        )
        self._findings: dict[int, Finding | None] = (
            {self.finding.post.id: self.finding} if self.finding else {}
        )

    def add(
        self,
        *,
        attachments: Sequence[Attachment] | None = None,
        snapshot: Snapshot | None = None,
        thread: Thread | None = None,
    ) -> "Analysis":
        """The analysis once more is known of the issue. No text is read, or looked up in the clone, twice."""
        return Analysis(
            thread or self.thread,
            self._config,
            self._identity,
            self.attachments if attachments is None else attachments,
            snapshot or self.snapshot,
            self._memo,
        )

    def finding_in(self, post: Post) -> Finding | None:
        """The error in one post's text or, failing that, in what it links."""
        if post.id not in self._findings:
            self._findings[post.id] = self._best_in([post])
        return self._findings[post.id]

    def read(self, text: str) -> Reading:
        if text not in self._memo.readings:
            self._memo.readings[text] = reader.read(text, self.thread.title)
        return self._memo.readings[text]

    @property
    def project_facts(self) -> ProjectFacts | None:
        return self.finding.facts if self.finding else None

    @cached_property
    def templates(self) -> list[IssueTemplate]:
        return templates_in(self.snapshot)

    @cached_property
    def own_text(self) -> str:
        """The title and the reporter's posts, without a template's lines and what their replies quote."""
        opening, posts = self.thread.opening, self.reporters_posts
        bodies = (post.body if post is opening else without_quotes(post.body) for post in posts)
        text = "\n".join([self.thread.title, *bodies])
        return without_template_lines(_HTML_COMMENT.sub("", text), self.templates)

    @cached_property
    def report(self) -> Report | None:
        """The issue as the index keeps it."""
        return report_of(self.thread, self.posts, self.finding)

    @cached_property
    def wanted_attachments(self) -> tuple[Post, ...]:
        """The posts whose links are worth fetching, since the text has no error."""
        found = self.finding
        is_in_text = found and not found.attachment and found.reading is self.read(found.post.body)
        if found and is_in_text and is_reporter(found.post, self.thread):
            return ()
        return tuple(
            post
            for post in self.posts
            if attachment_links(post.body)
            and (is_reporter(post, self.thread) or addresses_bot(post.body, self._identity))
        )

    def _best_in(self, posts: list[Post]) -> Finding | None:
        """The first whole trace; failing that the first cut-off one, or the first bare message."""
        found = []
        for post in posts:
            if (reading := self.read(post.body)).failures:
                found.append((completeness := _completeness(reading), post, reading, ""))
                if completeness == _WHOLE:
                    break
        for attachment in () if found else self.attachments:
            for post in posts:
                if attachment.url in post.body and (reading := self.read(attachment.text or "")).failures:
                    found.append((_completeness(reading), post, reading, attachment.name or "attachment"))
        if not found:
            return None
        _, post, reading, source = max(found, key=itemgetter(0))
        return self._examine(post, reading, source)

    def _in_title(self) -> Finding | None:
        reading = reader.read_title(self.thread.title) if self.thread.opening in self.posts[:1] else None
        return self._examine(self.thread.opening, reading, "") if reading else None

    def _examine(self, post: Post, reading: Reading, source: str) -> Finding:
        words = self.reporters_posts if is_reporter(post, self.thread) else [post]
        elsewhere = [each.body for each in words if each is not post or self.read(post.body) is not reading]
        facts = self._facts(post, reading, elsewhere)
        so_far = [self.read(each.body) for each in words[: words.index(post) + 1]]
        return examine(
            post, reading, source, words, elsewhere, so_far, self.thread, self._config, facts, self.templates
        )

    def _facts(self, post: Post, reading: Reading, elsewhere: list[str]) -> ProjectFacts | None:
        if not self.snapshot:
            return None
        if (key := (reading.text, self.snapshot)) not in self._memo.facts:
            from bot.source.lookup import project_facts  # a paste without a clone starts sooner without it

            text = "\n\n".join([reading.text, *elsewhere])
            thread, (failure, *others) = self.thread, reading.failures
            self._memo.facts[key] = project_facts(
                self.snapshot,
                failure,
                thread.title,
                text,
                thread.repo,
                others,
                post.edited_at or post.created_at,
            )
        return self._memo.facts[key]


def analyze(
    thread: Thread,
    config: Config,
    identity: Identity,
    attachments: Sequence[Attachment] = (),
    snapshot: Snapshot | None = None,
) -> Analysis:
    return Analysis(thread, config, identity, attachments, snapshot)


def _has_stack(error: Error) -> bool:
    """These runtimes name one place in a bare message too."""
    return len(error.frames) > (error.runtime in ("native", "lua", "rust"))


def _completeness(reading: Reading) -> tuple[bool, bool]:
    failure = reading.failures[0]
    return any(map(_has_stack, failure.errors)), not failure.main.cut_off
