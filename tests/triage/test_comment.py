"""Run with UPDATE_SNAPSHOTS=1 to write the snapshots anew, then read their diff."""

import os
from pathlib import Path

import pytest

from bot.duplicates.model import Answer, Lesson, Precedents
from bot.triage.thread.model import Attachment
from tests.triage.issue import KNOWN, LIBRARY, LOG, MAINTAINER, SCRIPT, UNKNOWN, Issue, earlier, trace

SNAPSHOTS = Path(__file__).parent / "snapshots"
IN_PROJECT = [
    ("train.py", 12, "main"),
    (f"{LIBRARY}/widget/drive.py", 30, "drive"),
    (f"{LIBRARY}/gears/mesh.py", 80, "mesh"),
]
HOSTILE = trace(
    "SpringError: `` @someone #12 <img src=x> /home/someone/a token=abcd1234efgh5678",
    ("C:\\Users\\someone\\`@x`.py", 3, "<module>"),
)


FIXED_BEFORE = earlier(outcome="fixed", closed_at="2026-01-01T00:00:00Z", fix_pull_request=8)
ANSWER = Answer(
    issue=7,
    comment=9,
    url="https://github.example/acme/widget/issues/7#issuecomment-9",
    given_at="2026-02-03T10:00:00Z",
    excerpt="Run `widget wind` first, @someone. See #3.",
)
CASES = {
    "cause": (KNOWN, Precedents(), ""),
    "request-only": (UNKNOWN.replace("2.3.0", ""), Precedents(), ""),
    "projects-fault": (SCRIPT + trace("ToothError: 12 teeth do not mesh", *IN_PROJECT), Precedents(), ""),
    "installation": (trace("OilError: the gears run dry"), Precedents(), ""),
    "hostile": (HOSTILE, Precedents(), ""),
    "same-open": (SCRIPT + UNKNOWN, earlier(3), ""),
    "same-declined": (SCRIPT + UNKNOWN, earlier(outcome="declined"), ""),
    "similar-open": (SCRIPT + UNKNOWN, earlier(relation="similar"), ""),
    "fixed-before": (SCRIPT + UNKNOWN, FIXED_BEFORE, ""),
    "being-fixed": (UNKNOWN, earlier(open_pull_request=8), ""),
    "answered": (UNKNOWN, earlier(relation="similar", outcome="closed", answer=ANSWER), ""),
    "taught": (
        UNKNOWN,
        Precedents(lesson=Lesson("Upgrade to 2.4.", "https://github.example/c", "2026-02-03T10:00:00Z")),
        "",
    ),
    "explain": (trace("ToothError: 12 teeth do not mesh", *IN_PROJECT), Precedents(), "explain"),
    "help": ("", Precedents(), "help"),
}


@pytest.mark.parametrize("name", CASES)
def test_snapshot(name):
    body, precedents, command = CASES[name]
    issue = Issue(body)
    issue.precedents = precedents
    issue.triage(issue.say(MAINTAINER, f"@triager {command}") if command else 0)
    path, comment = SNAPSHOTS / f"{name}.md", issue.own_posts[0].body + "\n"
    if os.environ.get("UPDATE_SNAPSHOTS"):
        path.write_text(comment, encoding="utf-8")
    assert comment == path.read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("precedents", "is_duplicate"),
    [
        (earlier(), True),
        (earlier(outcome="declined"), True),
        (earlier(relation="similar"), False),
        (earlier(outcome="fixed", closed_at="2026-06-01T00:00:00Z"), True),
        (FIXED_BEFORE, False),
    ],
)
def test_a_crash_that_came_back_is_no_duplicate(precedents, is_duplicate):
    issue = Issue(UNKNOWN)
    issue.precedents = precedents
    planned = issue.plan()
    assert ("possible duplicate" in planned.labels) == is_duplicate
    assert "duplicate of" not in planned.comment.lower()


def test_an_issue_that_was_only_closed_is_not_called_fixed():
    issue = Issue(UNKNOWN)
    issue.precedents = earlier(outcome="closed")
    assert "#7" in issue.plan().comment
    assert "fix" not in issue.plan().comment


def test_a_link_that_the_index_does_not_vouch_for_is_not_mentioned_unasked():
    issue = Issue(SCRIPT + UNKNOWN)
    issue.precedents = Precedents(links=earlier(relation="similar").links)
    assert (issue.plan().labels, issue.plan().comment) == (("Error Message",), None)


@pytest.mark.parametrize("command", ["", "explain", "similar", "teach Wind it.", "where", "fixed"])
def test_no_comment_repeats_the_errors_own_words(command):
    issue = Issue(trace("ToothError: 12 teeth for the customer Opensesame, who wound the clock"))
    issue.precedents = earlier()
    issue.triage()
    issue.tell(MAINTAINER, f"@triager {command}")
    assert len(issue.said) == 2
    assert not any("pensesame" in post.body for post in issue.own_posts)


@pytest.mark.parametrize(("relation", "is_quoted"), [("same", True), ("similar", False)])
def test_an_issue_that_is_only_alike_does_not_bury_a_rules_cause(relation, is_quoted):
    issue = Issue(SCRIPT + KNOWN)
    issue.precedents = earlier(relation=relation, answer=ANSWER)
    assert "idler" in issue.plan().comment
    assert ("widget wind" in issue.plan().comment) == is_quoted


def test_a_notebooks_made_up_file_name_is_not_shown():
    comment = (
        Issue(trace("ToothError: the wheel is square", ("/tmp/kernel/4294963926.py", 3, "fit")))
        .plan()
        .comment
    )
    assert "**At** line 3 of a notebook's cell, in `fit`" in comment


def test_a_long_sentence_from_an_attachment_keeps_its_end():
    message = "12 teeth in " + "one more drawer, " * 20 + "but found no key. Try again."
    issue = Issue(f"See [run.log]({LOG})")
    issue.attachments = [Attachment(LOG, "run.log", False, trace(f"ToothError: {message}"))]
    assert "but found no key.`" in issue.plan().comment


def test_a_huge_error_makes_a_short_comment():
    body = trace("SpringError: " + "slack " * 5000, ("a" * 200 + ".py", 1, "b" * 200))
    assert len(Issue(body).plan().comment) < 700


def test_a_php_frame_is_shown_as_the_place_of_a_call():
    body = (
        "PHP Fatal error:  Uncaught SpringError: slack in /srv/vendor/acme/clock/Spring.php:90\n"
        "Stack trace:\n#0 /srv/wind.php(4): Spring->wind()\n#1 {main}\n"
        "  thrown in /srv/vendor/acme/clock/Spring.php on line 90"
    )
    assert "**At** `wind.php:4`, calling `Spring->wind`" in Issue(body).plan().comment
