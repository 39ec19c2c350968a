import pytest
from msgspec.structs import replace

from bot.duplicates.model import IndexEntry, Precedent, Precedents
from bot.triage.analysis import analyze
from bot.triage.config import default_config
from bot.triage.thread.model import ClosedBy, Identity, LabelEvent, Person, Post, Thread
from bot.triage.tracker.index_entry import entry_of
from bot.triage.tracker.settling_answer import reread
from tests.duplicates.reports import REPO, STALE, UNRELATED, crash

BOT, REPORTER, STRANGER = Person("triager[bot]", "MEMBER"), Person("reporter"), Person("stranger")
MAINTAINER = Person("maintainer", "MEMBER")
OPENED, CLOSED = "2025-01-01T00:00:00Z", "2025-01-09T00:00:00Z"
ADVICE = "You need to rebuild the manifest with `widget sync`."


def said(author, body, **fields):
    return Post(body=body, author=author, **{"created_at": "2025-01-02T00:00:00Z", **fields})


def issue(*comments, body=STALE, closed=True, **fields):
    return Thread(
        opening=Post(body=body, author=REPORTER, created_at=OPENED),
        repo=REPO,
        number=5,
        comments=tuple(replace(each, id=place) for place, each in enumerate(comments, 1)),
        closed=closed,
        closed_at=CLOSED if closed else None,
        **fields,
    )


def indexed(thread, **options):
    return entry_of(analyze(thread, default_config(), Identity(BOT.login, "triager")), **options)


def test_the_reporters_version_is_kept_unless_it_is_not_wanted():
    thread = issue(body=f"widget version: 1.4.0\n\n{STALE}")
    assert (indexed(thread).own.version, indexed(thread, with_version=False).own.version) == ("1.4.0", None)


@pytest.mark.parametrize(
    ("thread", "outcome", "original"),
    [
        (issue(close_reason="completed"), "closed", None),
        (issue(close_reason="completed", closed_by=ClosedBy(pull_request=6)), "fixed", None),
        (issue(close_reason="not_planned"), "declined", None),
        (issue(close_reason="completed", duplicate_of=2), "duplicate", 2),
        (issue(said(MAINTAINER, "Duplicate of #2"), close_reason="not_planned"), "duplicate", 2),
        (issue(said(MAINTAINER, f"Thanks. Dup of https://git.example/{REPO}/issues/2.")), "duplicate", 2),
        (issue(said(MAINTAINER, "Duplicate of acme/gadget#2")), "closed", None),
        (issue(said(MAINTAINER, "Duplicate of #2?")), "closed", None),
        (issue(said(MAINTAINER, "> Yes. Duplicate of #2\n\nIt is not.")), "closed", None),
        (issue(said(STRANGER, "Duplicate of #2")), "closed", None),
        (issue(said(MAINTAINER, "Duplicate of #2"), closed=False, closed_by=ClosedBy("abc")), "open", None),
    ],
)
def test_how_an_issue_ended(thread, outcome, original):
    report = indexed(thread).own
    assert (report.outcome, report.duplicate_of) == (outcome, original)
    assert bool(report.fix_commit or report.fix_pull_request) == (outcome == "fixed")


@pytest.mark.parametrize(
    ("thread", "comment"),
    [
        (
            issue(said(MAINTAINER, "Which version?"), said(MAINTAINER, ADVICE), said(MAINTAINER, "Closing.")),
            2,
        ),
        (issue(said(MAINTAINER, ADVICE), said(MAINTAINER, "Workaround: delete the shards.")), 2),
        (issue(said(MAINTAINER, ADVICE), closed=False), 1),
        (issue(said(MAINTAINER, "Der Zwischenspeicher ist veraltet, bitte leeren.", created_at=CLOSED)), 1),
        (issue(said(MAINTAINER, "Der Zwischenspeicher ist veraltet, bitte leeren.")), None),
        (issue(said(MAINTAINER, "The problem is in the loader."), closed_by=ClosedBy("abc")), None),
        (issue(said(MAINTAINER, f"{ADVICE} Does that help?")), None),
        (issue(said(MAINTAINER, "Perhaps this happens because the shards are old.")), None),
        (issue(said(MAINTAINER, "No, that is because of the other flag.", created_at=CLOSED)), None),
        (issue(said(MAINTAINER, "I looked all day, and the problem is in the loader.")), None),
        (
            issue(said(MAINTAINER, "You can work around most things, of course."), closed_by=ClosedBy("a")),
            None,
        ),
        (issue(said(MAINTAINER, "The problem is in the loader.")), 1),
        (issue(said(MAINTAINER, "The problem is in the loader."), *[said(MAINTAINER, "And now?")] * 3), None),
        (issue(said(MAINTAINER, ADVICE, hidden=True)), None),
        (issue(said(MAINTAINER, f"/tracetriage teach {ADVICE}")), None),
        (issue(said(MAINTAINER, f"@triager teach {ADVICE}")), None),
        (issue(said(STRANGER, ADVICE), said(BOT, ADVICE)), None),
    ],
)
def test_which_comment_settled_it(thread, comment):
    answer = indexed(thread).own.answer
    assert (answer and answer.comment) == comment


def test_an_error_arrives_with_its_edit_or_its_comment():
    thread = issue()
    assert (
        indexed(replace(thread, opening=replace(thread.opening, edited_at=CLOSED))).own.arrived_at == CLOSED
    )
    assert indexed(issue(said(REPORTER, STALE, created_at=CLOSED), body="It fails")).own.arrived_at == CLOSED


def test_only_the_reporters_own_visible_error_is_indexed():
    for comment in (said(STRANGER, STALE), said(REPORTER, STALE, hidden=True)):
        assert indexed(issue(comment, body="A wish")) == IndexEntry(5)


def test_a_paste_is_kept_with_the_answer_that_it_got():
    entry = indexed(issue(said(STRANGER, UNRELATED), said(MAINTAINER, ADVICE)))
    assert [each.pasted for each in entry.reports] == [False, True]
    assert (entry.reports[1].crash.key, entry.reports[1].answer.excerpt) == (crash(UNRELATED).key, ADVICE)
    assert entry.own.answer is None


def test_an_issues_fix_is_not_claimed_for_an_error_pasted_below_it():
    comments = said(STRANGER, UNRELATED), said(MAINTAINER, "Workaround: turn the dial back.")
    pasted = indexed(issue(*comments, closed_by=ClosedBy("abc"))).reports[1]
    assert (pasted.outcome, pasted.fix_commit) == ("open", None)


def test_labels_that_a_bot_gave_are_not_kept():
    events = LabelEvent("cache", True, BOT), LabelEvent("loader", True, MAINTAINER)
    assert indexed(issue(labels=("cache", "loader"), label_events=events)).own.labels == ("loader",)


def test_an_answer_is_quoted_as_it_reads_now():
    report = indexed(issue(said(MAINTAINER, ADVICE))).own
    link = Precedent(report, "similar")
    known = Precedents(links=(link,), best=link, answer=report.answer)
    assert reread(known, issue(said(MAINTAINER, ADVICE))) == known
    edited = reread(known, issue(said(MAINTAINER, "You need to delete the shards.")))
    assert edited.answer.excerpt == "You need to delete the shards."
    for thread in (issue(), issue(said(MAINTAINER, ADVICE, hidden=True)), issue(said(MAINTAINER, "Why?"))):
        assert reread(known, thread) == Precedents(links=(link,))
    for thread in (None, issue(said(MAINTAINER, ADVICE), locked=True)):
        assert reread(known, thread) == Precedents()


def test_a_debuggers_frame_is_no_mention_of_an_issue():
    body = f"Much like #3 (#4).\n\n{STALE}\n\n#1  0x55d1 in pop () #2 0x55d2 in quit ()\n  frame #6: 0x10"
    assert indexed(issue(body=body)).own.mentions == (3, 4)
