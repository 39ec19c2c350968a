"""How the facts from a clone are worded, and when they start a comment."""

import re

import pytest
from msgspec.structs import replace

from bot.duplicates.model import seconds_of
from bot.source.facts import (
    AddedName,
    Build,
    Change,
    DocPassage,
    Fix,
    ProjectFacts,
    ProjectFrame,
    RemovedName,
    Touch,
)
from bot.triage.render.links import Links
from bot.triage.thread.model import Post, Thread
from tests.triage.issue import KNOWN, REPORTER, SCRIPT, STRANGER, UNKNOWN, Issue, configured, earlier, trace

CHANGE = Change("c" * 40, 812, "Wind the spring for @someone, fixes #3")
ADDED_THE_NAME = Touch("name", "wind_up", seconds_of("2026-02-01T00:00:00Z"))
LINES = ProjectFacts(
    build=Build(releases=("v2.3.0",), commit="a" * 40, stated=True, releases_behind=2),
    frames=(ProjectFrame("src/wind up.py", 41, "wind", "a" * 40),),
    suspects=("src/wind up.py",),
    owners=("@acme/winders",),
)


@pytest.fixture
def cloned(monkeypatch):
    """An issue whose clone yields these facts, and this fix for an earlier issue."""

    def make(body=SCRIPT + UNKNOWN, fix=None, **facts):
        monkeypatch.setattr("bot.source.lookup.project_facts", lambda *_: replace(LINES, **facts))
        monkeypatch.setattr("bot.triage.analysis.templates_in", lambda _: [])
        monkeypatch.setattr("bot.triage.tracker.tracker_facts.fix_of", lambda *_: fix)
        issue = Issue(body)
        issue.snapshot = object()
        if fix:
            issue.precedents = earlier(outcome="fixed", fix_pull_request=812)
        return issue

    return make


def test_the_failing_line_alone_starts_no_comment_but_is_given_when_asked(cloned):
    issue = cloned()
    assert issue.triage().comment is None
    issue.tell(STRANGER, "@triager where is it?")
    issue.tell(STRANGER, "@triager who owns this?")
    assert f"(https://github.example/acme/widget/blob/{'a' * 40}/src/wind%20up.py#L41)" in issue.said[0]
    assert "`v2.3.0`, 2 releases behind" in issue.said[0]
    assert "`@acme/winders`" in issue.said[1]


@pytest.mark.parametrize(
    ("facts", "opening"),
    [
        (
            {"removed_name": RemovedName("wind", CHANGE, "v2.0.0", "wind_up")},
            "**`wind` was removed in `v2.0.0`**",
        ),
        ({"added_name": AddedName("wind", CHANGE, "v2.4.0", True)}, "**`wind` was added only in `v2.4.0`"),
        ({"probable_fix": Fix(CHANGE, "v2.4.0", function="wind")}, "**This may be fixed already.**"),
        ({"introduced": (CHANGE,), "introduced_touch": ADDED_THE_NAME}, "**This may have come with"),
        (
            {"introduced": (CHANGE,), "introduced_touch": Touch("function", "@acme/#7", 9)},
            "**A recent change may be involved:**",
        ),
        ({"passage": DocPassage("FAQ.md", 3, "a" * 40, "Ask @someone to wind it.")}, "**The project's docs"),
    ],
)
def test_a_fact_of_the_code_leads_and_notifies_nobody(cloned, facts, opening):
    comment = cloned(**facts).plan().comment
    assert comment.startswith(opening)
    assert not re.search(r"@\w|#\d|/pull/", re.sub(r"`[^`]*`", "", comment))


@pytest.mark.parametrize(("seen_on", "is_blamed"), [("2.1.0", False), ("2.2.0", False), ("2.3.0", True)])
def test_a_change_is_not_blamed_for_a_crash_that_is_older(cloned, seen_on, is_blamed):
    issue = cloned(introduced=(CHANGE,), introduced_touch=ADDED_THE_NAME, introduced_since="v2.2.0")
    issue.precedents = earlier(version=seen_on)
    assert ("may have come with" in issue.plan().comment) == is_blamed


@pytest.mark.parametrize(("month", "is_blamed"), [(1, False), (3, True)])
def test_a_change_is_not_blamed_for_a_crash_that_was_reported_before_it(cloned, month, is_blamed):
    issue = cloned(introduced=(CHANGE,), introduced_touch=ADDED_THE_NAME)
    issue.precedents = earlier(arrived_at=f"2026-0{month}-01T00:00:00Z")
    assert ("812" in issue.plan().comment) == is_blamed


@pytest.mark.parametrize(("kind", "is_named"), [("name", True), ("line", False)])
def test_beside_a_cause_a_change_is_named_only_if_it_added_a_name(cloned, kind, is_named):
    comment = cloned(KNOWN, introduced=(CHANGE,), introduced_touch=Touch(kind, "mesh", 3)).plan().comment
    assert "Likely cause" in comment
    assert ("812" in comment) == is_named


@pytest.mark.parametrize(("opened", "words"), [("2026-01-01", "which closed #5"), ("2026-02-09", "#7 has")])
def test_a_commits_fix_leads_unless_the_crash_was_reported_since(cloned, opened, words):
    issue = cloned(fix=Fix(CHANGE, "v2.4.0", 5, True))
    still_open, closed = earlier(created_at=opened), earlier(outcome="closed", closed_at="2026-02-01").best
    closed = replace(closed, report=replace(closed.report, number=5))
    issue.precedents = replace(still_open, links=(closed, *still_open.links))
    assert words in issue.plan().comment


def test_a_weak_suspicion_starts_no_comment(cloned):
    assert cloned(introduced=(CHANGE,)).plan().comment is None


@pytest.mark.parametrize(
    ("lacked", "words", "is_duplicate"),
    [
        (True, "You run `v2.3.0`, so upgrading should cure it", True),
        (None, "first released in `v2.4.0`", False),
        (False, "Your version has its fix", False),
    ],
)
def test_an_upgrade_is_advised_only_where_the_build_lacks_the_fix(cloned, lacked, words, is_duplicate):
    planned = cloned(fix=Fix(CHANGE, "v2.4.0", 7, lacked)).plan()
    assert words in planned.comment
    assert ("upgrading" in planned.comment, bool(planned.fix)) == (is_duplicate, is_duplicate)
    assert ("possible duplicate" in planned.labels) == is_duplicate


@pytest.mark.parametrize(("version", "words"), [("2.3.9", "is older"), ("v2.4", "is not older")])
def test_fixed_compares_the_release_that_is_asked_about(cloned, version, words):
    issue = cloned(fix=Fix(CHANGE, "v2.4.0", 7, True))
    issue.tell(STRANGER, f"@triager is this fixed in {version}?")
    assert words in issue.said[-1]


@pytest.mark.parametrize(
    "finding",
    [
        "==1==ERROR: AddressSanitizer: heap-use-after-free on address 0x1",
        "runtime error: index 4 out of bounds for type 'char [4]'",
        "runtime error: store to address 0x1 with insufficient space for an object of type 'int'",
    ],
)
def test_memory_corruption_gets_no_lead_to_the_flaw_unasked(cloned, finding):
    body = trace("SpringError: slack") + finding
    issue = cloned(body, introduced=(CHANGE,), introduced_touch=ADDED_THE_NAME, probable_fix=Fix(CHANGE))
    issue.precedents = earlier(open_pull_request=812)
    issue.triage()
    assert not any(lead in issue.said[0] for lead in ("812", "wind", "train.py"))
    issue.tell(STRANGER, "@triager where")
    assert "wind up.py:41" in issue.said[1]


def test_a_clone_out_of_reach_costs_the_comment_nothing(cloned):
    issue = cloned(probable_fix=Fix(CHANGE, "v2.4.0"))
    issue.triage()
    issue.snapshot = None
    assert issue.tell(REPORTER, "Thanks.").writes == ()
    issue.triage(issue.edit(0, "Never mind."))
    assert issue.said == []


def test_on_github_com_a_pull_request_is_linked_without_a_backlink():
    thread = Thread(opening=Post(body="", url="https://github.com/acme/widget/issues/5"), repo="acme/widget")
    assert Links(thread).change(CHANGE) == "[#812](https://redirect.github.com/acme/widget/pull/812)"


@pytest.mark.parametrize(
    "facts",
    [{"introduced": (CHANGE,), "introduced_touch": ADDED_THE_NAME}, {"probable_fix": Fix(CHANGE)}, {}],
)
def test_wrong_withdraws_a_change_or_an_earlier_issue(cloned, facts):
    issue = cloned(**facts)
    if not facts:
        issue.precedents = earlier()
    assert "wrong`" in issue.triage().comment
    issue.tell(REPORTER, "@triager that's wrong")
    assert ["guess of mine is withdrawn" in text for text in issue.said] == [True]
    assert "possible duplicate" not in issue.thread.labels


@pytest.mark.parametrize(
    ("innermost", "is_shown"), [("/src/widget/wind.go", True), ("/src/gl/draw.go", False)]
)
def test_a_crash_in_other_compiled_code_gets_no_lines_of_the_project(cloned, innermost, is_shown):
    frames = f"main.turn()\n\t{innermost}:7 +0x1d\nmain.wind()\n\t/src/widget/wind.go:41 +0x2e\n"
    body = f"{SCRIPT}```\npanic: the spring is slack\n\ngoroutine 1 [running]:\n{frames}```"
    issue = cloned(body, printed_files=frozenset(["/src/widget/wind.go"]))
    issue.precedents = earlier()
    assert ("wind up.py" in issue.plan().comment) == is_shown


def test_a_guessed_fix_does_not_stand_above_a_cause(cloned):
    assert cloned(KNOWN, probable_fix=Fix(CHANGE, "v2.4.0")).plan().comment.startswith("**Likely cause")


def test_a_doubtful_fix_is_given_only_when_asked(cloned):
    issue = cloned(probable_fix=Fix(CHANGE, "v2.4.0", is_doubtful=True))
    assert issue.triage().comment is None
    issue.tell(STRANGER, "@triager is this fixed?")
    assert "812" in issue.said[0]


def test_comments_always_gives_a_doubtful_fix_too(cloned):
    issue = cloned(probable_fix=Fix(CHANGE, "v2.4.0", is_doubtful=True))
    issue.config = configured("comments: always")
    assert "812" in issue.plan().comment


def test_weak_guesses_at_a_change_yield_to_an_earlier_issue(cloned):
    issue = cloned(introduced=(CHANGE,), passage=DocPassage("FAQ.md", 3, "a" * 40, "Wind it."))
    assert "may be related" in issue.plan().comment
    issue.precedents = earlier(relation="similar")
    assert "may be related" not in issue.plan().comment
