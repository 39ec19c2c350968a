"""An issue as the crash index keeps it."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from itertools import islice, takewhile
from typing import TYPE_CHECKING

from msgspec.structs import replace

from bot.duplicates.crash import crash_of
from bot.duplicates.model import Crash, IndexEntry, IssueOutcome, Report
from bot.duplicates.sameness import is_same_error
from bot.traces.patterns import Lazy
from bot.traces.redact import redact
from bot.triage.finding import Finding
from bot.triage.plan import Plan
from bot.triage.thread.authors import is_maintainer, is_reporter
from bot.triage.thread.markers import checksum, marker_of
from bot.triage.thread.model import ClosedBy, Post, Thread
from bot.triage.tracker.settling_answer import settling_answer

if TYPE_CHECKING:
    from bot.triage.analysis import Analysis

_CLOSE_REASONS: dict[str | None, IssueOutcome] = {"not_planned": "declined", "duplicate": "duplicate"}
# "Duplicate of #12", and its common short forms, where it opens a sentence and is not a question
_DUPLICATE_OF = Lazy(
    r"(?im)(?:^|[.,!] +)(?:(?:this|it)(?: is|'s) (?:an? )?|clos(?:ing|ed)(?: this)? as (?:an? )?)?"
    r"dup(?:e|licate)?(?: of|:) +"
    r"(?:#|(?:https?://[^/\s]+/)?([\w.-]+/[\w.-]+)(?:#|/issues/))(\d{1,9})\b(?! ?\?)"
)
# In a sentence, and so not a debugger's frame. One pattern each, since a literal start is found quickly.
_MENTION_FORMS = [
    Lazy(rf"{start}(\d{{1,9}})\b(?!:| +(?:0x|/|pc ))")
    for start in ("/issues/", r"#(?=\d)(?:(?<=[A-Za-z,:] #)|(?<=\(#))")
]
_TITLE = 256
_MENTIONS, _MENTIONS_WITHIN = 10, 20_000
_FILES = 8
_PASTED_ERRORS = 3


def entry_of(analysis: Analysis, plan: Plan | None = None, with_version: bool = True) -> IndexEntry:
    """Without a plan, the entry lacks what the bot was told in the thread and what it cited.

    The reporter's version is slow to find, and is of use only to a later triage that has a clone.
    """
    thread, report = analysis.thread, analysis.report
    own = report if report and not report.pasted else None
    if own and with_version and analysis.finding:
        own = replace(own, version=analysis.finding.version)
    unread = not own and _has_unread_files(analysis)
    # A duplicate's mark may lead to an issue without an error, and its labels teach areas.
    has_history = thread.closed_by or any(is_maintainer(post.author) for post in thread.comments)
    if not own and (unread or has_history or _peoples_labels(thread)):
        own = _issue_report(thread, analysis.posts)
    pasted = tuple(islice(_answered_pastes(analysis), _PASTED_ERRORS))
    if own and own.answer in [each.answer for each in pasted if not is_same_error(each.crash, own.crash)]:
        own = replace(own, answer=None)  # it was about another error
    reports = (own, *pasted) if own else pasted
    plan = plan or Plan()
    return IndexEntry(thread.number, reports, plan.lessons, plan.disputes, plan.cites, unread)


def _has_unread_files(analysis: Analysis) -> bool:
    """A download failed, or none was tried, as in a sweep."""
    files = analysis.attachments
    return any(each.text is None for each in files) if files else bool(analysis.wanted_attachments)


def report_of(thread: Thread, posts: Sequence[Post], finding: Finding | None) -> Report | None:
    """`posts` are those that people wrote."""
    return _with_error(_issue_report(thread, posts), thread, finding) if finding else None


def _issue_report(thread: Thread, posts: Sequence[Post]) -> Report:
    closed_by = (thread.closed and thread.closed_by) or ClosedBy()
    is_fixed = closed_by != ClosedBy()
    original = _original_of(thread, posts) if thread.closed and not is_fixed else None
    return Report(
        number=thread.number,
        crash=Crash(),
        title=_title(thread),
        reporter=checksum(login) if (login := thread.opening.author.login) else 0,
        outcome=_outcome(thread, is_fixed, original),
        created_at=thread.opening.created_at,
        arrived_at=thread.opening.created_at,
        closed_at=thread.closed_at if thread.closed else None,
        fix_commit=closed_by.commit,
        fix_pull_request=closed_by.pull_request,
        open_pull_request=None if thread.closed else min(thread.open_pull_requests, default=None),
        duplicate_of=original,
        answer=settling_answer(thread, thread.comments),
        locked=thread.locked,
        labels=_peoples_labels(thread),
    )


def _outcome(thread: Thread, is_fixed: bool, original: int | None) -> IssueOutcome:
    if not thread.closed:
        return "open"
    if is_fixed:
        return "fixed"
    return "duplicate" if original else _CLOSE_REASONS.get(thread.close_reason, "closed")


def _with_error(issue: Report, thread: Thread, finding: Finding) -> Report:
    post, facts, rule = finding.post, finding.facts, finding.match.rule.id if finding.match else ""
    project = replace(finding.project, files=None)  # a crash is the same with a clone and without
    return replace(
        issue,
        crash=crash_of(finding.failure, thread.title, finding.reading.text, project, rule),
        arrived_at=post.edited_at or post.created_at or issue.created_at,
        pasted=post.hidden or not is_reporter(post, thread),
        mentions=_issues_mentioned(finding.told),
        attached=bool(finding.attachment),
        files=tuple(dict.fromkeys(frame.path for frame in facts.frames))[:_FILES] if facts else (),
        suspects=facts.suspects if facts else (),
    )


def _issues_mentioned(text: str) -> tuple[int, ...]:
    found = [each for form in _MENTION_FORMS for each in form.finditer(text, 0, _MENTIONS_WITHIN)]
    return tuple([int(each[1]) for each in sorted(found, key=re.Match.start)[:_MENTIONS]])


def _answered_pastes(analysis: Analysis) -> Iterator[Report]:
    """The errors that passers-by pasted, where a maintainer's answer came next."""
    thread, posts = analysis.thread, analysis.others_posts
    for place, post in enumerate(posts):
        if post.hidden or is_maintainer(post.author):
            continue
        replies = list(takewhile(lambda each: is_maintainer(each.author), posts[place + 1 : place + 3]))
        answer = settling_answer(thread, replies)
        if answer and (finding := analysis.finding_in(post)):
            # How the issue ended says nothing of this error.
            issue = Report(
                number=thread.number,
                crash=Crash(),
                title=_title(thread),
                created_at=thread.opening.created_at,
                answer=answer,
                locked=thread.locked,
            )
            yield _with_error(issue, thread, finding)


def _title(thread: Thread) -> str:
    return redact(thread.title[: 4 * _TITLE])[:_TITLE]


def _original_of(thread: Thread, posts: Sequence[Post]) -> int | None:
    marks = (
        _marked_number(found, thread)
        for post in reversed(posts)
        if is_maintainer(post.author) and not post.hidden
        for found in _DUPLICATE_OF.finditer(post.body)
        if not post.body[post.body.rfind("\n", 0, found.end()) + 1 :].startswith(">")
    )
    return thread.duplicate_of or next(filter(None, marks), None)


def _marked_number(mark: re.Match[str], thread: Thread) -> int | None:
    is_here = (mark[1] or thread.repo).casefold() == thread.repo.casefold()
    return int(mark[2]) if is_here and int(mark[2]) != thread.number else None


def _peoples_labels(thread: Thread) -> tuple[str, ...]:
    """The labels that no bot gave. Under a personal token, only the marker shows which are ours."""
    last_actors = {event.label.casefold(): event.actor for event in thread.label_events}
    markers = filter(None, (marker_of(post.body) for post in thread.comments))
    by_bots = {label for label, actor in last_actors.items() if actor.is_bot}
    by_bots.update(label.casefold() for marker in markers for label in marker.labels)
    return tuple(label for label in thread.labels if label.casefold() not in by_bots)
