from pathlib import Path

import pytest

from bot.triage.config import default_config
from bot.triage.paste import triage_paste
from bot.triage.plan import AddLabels, DeleteComment, EditComment, PostComment
from bot.triage.planner import Trigger
from bot.triage.skip_reasons import SKIP_REASONS
from bot.triage.thread.model import Attachment, Person
from tests.triage.issue import (
    ACTION,
    APP,
    KNOWN,
    LOG,
    MAINTAINER,
    REPORTER,
    SCRIPT,
    STRANGER,
    TOKEN,
    UNKNOWN,
    Issue,
    trace,
    triaged,
)

ALL_LABELS = {"Error Message", "cause: shape-mismatch", "needs reproducer"}
PICTURE = "https://github.com/user-attachments/assets/0a1b2c3d-0000-4000-8000-000000000000"
every_identity = pytest.mark.parametrize("identity", [APP, ACTION, TOKEN], ids=["app", "action", "token"])


@every_identity
def test_a_new_error_gets_labels_and_one_comment(identity):
    issue = triaged(KNOWN, identity=identity)
    assert issue.labels == ALL_LABELS
    assert len(issue.said) == 1


@pytest.mark.parametrize("body", ["", "Please add a dark theme. Today it raises no error at all."])
def test_an_issue_without_an_error_gets_nothing(body):
    assert Issue(body).plan().writes == ()


def test_no_comment_without_something_specific():
    issue = triaged(SCRIPT + UNKNOWN)
    assert (issue.labels, issue.said) == ({"Error Message"}, [])


@every_identity
def test_a_reproducer_withdraws_the_request_in_place(identity):
    issue = triaged(KNOWN, identity=identity)
    (before,) = issue.own_posts
    issue.tell(REPORTER, SCRIPT)
    assert issue.labels == ALL_LABELS - {"needs reproducer"}
    assert [post.id for post in issue.own_posts] == [before.id]
    assert "reproduce" in before.body
    assert "reproduce" not in issue.said[0]


def test_a_comment_that_only_asked_goes_when_it_is_answered():
    issue = triaged(UNKNOWN)
    issue.triage(issue.edit(0, SCRIPT + UNKNOWN))
    assert (issue.labels, issue.said) == ({"Error Message"}, [])


def test_an_error_edited_away_takes_the_writes_with_it():
    issue = triaged(KNOWN)
    issue.triage(issue.edit(0, "Never mind."))
    assert (issue.labels, issue.said) == (set(), [])


def test_the_reporters_later_trace_counts():
    issue = triaged("It fails.")
    issue.tell(REPORTER, KNOWN)
    assert issue.labels == ALL_LABELS
    assert len(issue.said) == 1


def test_a_whole_trace_replaces_a_bare_message():
    issue = triaged("```\nSpringError: the spring is slack\n```")
    issue.tell(REPORTER, UNKNOWN)
    assert "train.py:12" in issue.said[0]


@pytest.mark.parametrize("author", [STRANGER, REPORTER])
def test_a_plus_one_wakes_nothing(author):
    assert Issue(KNOWN).tell(author, "+1, any news?").writes == ()


def test_a_quick_plus_one_does_not_silence_the_opening_event():
    issue = Issue(KNOWN)
    issue.say(STRANGER, "+1")
    issue.triage(0)
    assert len(issue.said) == 1


def test_other_peoples_traces_wake_nothing_and_outrank_nothing():
    assert triaged("It fails.").tell(STRANGER, KNOWN).writes == ()
    assert triaged(UNKNOWN).tell(STRANGER, KNOWN).writes == ()


def test_an_answered_thread_gets_labels_only():
    issue = triaged("It fails.")
    issue.tell(MAINTAINER, "What is the error?")
    assert issue.tell(REPORTER, KNOWN).silence.startswith("a maintainer opened or answered")
    assert (issue.labels, issue.said) == (ALL_LABELS, [])
    issue.tell(REPORTER, SCRIPT)
    assert "needs reproducer" not in issue.labels


@pytest.mark.parametrize(
    "options",
    [
        {"author": MAINTAINER},
        {"title": "[Feature] Let wheels of any size mesh"},
        {"title": "proposal: mesh: accept any wheel"},
        {"title": "【功能请求】任意齿轮"},
        {"issue_type": "Feature"},
        {"labels": ("type: enhancement",)},
    ],
)
def test_those_who_are_not_asking_for_help_get_labels_only(options):
    issue = Issue(KNOWN, **options)
    assert issue.plan().writes == (AddLabels(("Error Message", "cause: shape-mismatch")),)
    assert issue.plan().asks == ()


@pytest.mark.parametrize(
    "title", ["Add fails on empty wheels", "Feature extraction crashes", "snowflake connector fails"]
)
def test_a_bug_report_is_not_taken_for_a_request(title):
    assert triaged(KNOWN, title=title).said


@pytest.mark.parametrize("options", [{"closed": True}, {"read_only": True}, {"author": Person("ci[bot]")}])
@pytest.mark.parametrize("trigger", Trigger)
def test_closed_locked_and_bots_issues_are_left_alone(options, trigger):
    assert Issue(KNOWN, **options).plan(trigger=trigger).writes == ()


@every_identity
def test_a_removed_label_is_never_put_back(identity):
    issue = triaged(KNOWN, identity=identity)
    issue.label(MAINTAINER, "cause: shape-mismatch", added=False)
    issue.triage(issue.edit(0, UNKNOWN))
    issue.triage(issue.edit(0, KNOWN))
    assert "cause: shape-mismatch" not in issue.labels


def test_the_marker_alone_shows_that_a_label_was_removed():
    issue = triaged(KNOWN)
    issue.change(labels=("Error Message",), label_events=())
    assert issue.triage().writes == ()


@every_identity
@pytest.mark.parametrize("trigger", [Trigger.EVENT, Trigger.SWEEP_LABELS])
def test_only_the_bots_own_labels_are_removed(identity, trigger):
    issue = Issue(KNOWN, identity=identity)
    issue.label(MAINTAINER, "needs reproducer", "bug")
    issue.triage(trigger=trigger)
    issue.triage(issue.say(REPORTER, SCRIPT), trigger)
    assert issue.labels == ALL_LABELS | {"bug"}
    issue.undo()
    assert (issue.labels, issue.said) == ({"needs reproducer", "bug"}, [])


def test_another_workflows_labels_and_comments_are_not_the_bots():
    issue, workflow = Issue(KNOWN, identity=ACTION), Person(ACTION.login)
    issue.label(workflow, "needs triage")
    issue.say(workflow, "Thanks for opening an issue!")
    issue.triage()
    issue.undo()
    assert issue.labels == {"needs triage"}
    assert [post.body for post in issue.thread.comments] == ["Thanks for opening an issue!"]


def test_a_token_owners_label_on_an_issue_without_an_error_stays():
    issue = Issue("See the picture.", identity=TOKEN)
    issue.label(MAINTAINER, "Error Message")
    assert issue.plan(trigger=Trigger.SWEEP_LABELS).writes == ()


def test_a_pasted_marker_makes_no_comment_the_bots():
    issue = Issue(KNOWN)
    forged = issue.say(STRANGER, triaged(KNOWN).own_posts[0].body)
    issue.triage()
    issue.undo()
    assert [post.id for post in issue.thread.comments] == [forged]


@every_identity
def test_a_deleted_comment_is_not_posted_again_unasked(identity):
    issue = triaged(KNOWN, identity=identity)
    issue.triage(issue.delete(MAINTAINER, issue.own_posts[0].id))
    issue.triage(issue.edit(0, KNOWN + "Any news?"))
    issue.triage(trigger=Trigger.SWEEP_COMMENTS)
    assert issue.said == []
    issue.tell(STRANGER, "/tracetriage")
    assert "Likely cause" in issue.said[0]


def test_a_comment_that_a_person_has_reworded_is_left_as_it_is():
    issue = triaged(KNOWN)
    (post,) = issue.own_posts
    issue.edit(post.id, post.body.replace("an idler", "a belt"))
    assert not any(isinstance(write, EditComment) for write in issue.tell(REPORTER, SCRIPT).writes)
    assert "needs reproducer" not in issue.labels


def test_line_ends_changed_by_github_are_no_rewording():
    issue = triaged(KNOWN)
    (post,) = issue.own_posts
    assert issue.triage(issue.edit(post.id, post.body.replace("\n", "\r\n"))).writes == ()
    issue.tell(REPORTER, SCRIPT)
    assert "reproduce" not in issue.said[0]


def test_of_two_triage_comments_the_newer_is_deleted():
    issue = Issue(KNOWN)
    writes = issue.plan().writes
    issue.write([*writes, writes[-1]])
    newer = issue.own_posts[1]
    assert issue.triage().writes == (DeleteComment(newer.id),)


@every_identity
def test_a_labels_sweep_writes_no_comment_and_can_be_undone(identity):
    issue = Issue(KNOWN, identity=identity)
    assert issue.triage(trigger=Trigger.SWEEP_LABELS).comment
    assert (issue.labels, issue.said) == (ALL_LABELS, [])
    issue.undo()
    assert issue.labels == set()


def test_a_sweep_answers_no_old_mention():
    issue = Issue("It fails.")
    issue.say(STRANGER, "@triager help")
    assert issue.plan(trigger=Trigger.SWEEP_COMMENTS).writes == ()


def test_undo_is_not_a_persons_refusal():
    issue = triaged(KNOWN)
    issue.undo()
    issue.triage(trigger=Trigger.SWEEP_COMMENTS)
    assert issue.labels == ALL_LABELS
    assert len(issue.said) == 1


def test_an_attached_log_is_read_and_named():
    issue = Issue(f"It fails: [run.log]({LOG})")
    issue.attachments = [Attachment(LOG, "run.log", False, KNOWN)]
    issue.triage()
    assert "(from `run.log`)" in issue.said[0]


def test_a_logs_lines_are_not_the_reporters_words(monkeypatch):
    monkeypatch.setattr("bot.triage.withheld_cause.is_built_in", lambda rule: True)
    issue = Issue(f"[run.log]({LOG})")
    issue.attachments = [Attachment(LOG, "run.log", False, "the wheel turns once more\n" * 50 + KNOWN)]
    assert "idler" in issue.plan().comment


@pytest.mark.parametrize("attachments", [[], [Attachment(LOG, "run.log", False, None)]])
def test_an_unread_attachment_takes_nothing_back(attachments):
    issue = Issue(f"It fails: [run.log]({LOG})")
    issue.attachments = [Attachment(LOG, "run.log", False, KNOWN)]
    issue.triage()
    issue.attachments = attachments
    assert issue.plan(trigger=Trigger.SWEEP_COMMENTS).writes == ()


@pytest.mark.parametrize(
    ("words", "text", "asks"),
    [
        ("I get this error:", None, ("text",)),
        ("运行时报错如下：", None, ("text",)),
        ("The button is out of line:", None, ()),
        ("I get this error:", "File  Edit  View", ()),
    ],
)
def test_text_is_asked_for_only_where_an_unread_picture_shows_the_error(words, text, asks):
    issue = Issue(f"{words}\n\n![image]({PICTURE})")
    issue.attachments = [Attachment(PICTURE, "image", True, text)]
    assert issue.triage().asks == asks
    assert (issue.labels, len(issue.said)) == (set(), len(asks))


def test_the_request_for_text_gives_way_to_the_triage():
    issue = Issue(f"I get this error:\n![image]({PICTURE})")
    issue.attachments = [Attachment(PICTURE, "image", True, None)]
    issue.triage()
    issue.tell(REPORTER, KNOWN)
    (comment,) = issue.said
    assert "Likely cause" in comment
    assert "picture" not in comment


def test_a_rule_adds_its_own_label():
    assert "component: oil" in triaged(trace("OilError: the gears run dry")).labels


def test_there_are_few_reasons_and_the_manual_lists_each():
    manual = (Path(__file__).parents[2] / "docs/behaviour.md").read_text()
    assert len(SKIP_REASONS) <= 15
    assert all(reason.text[1:] in manual for reason in SKIP_REASONS)


@pytest.mark.parametrize(
    ("words", "silence"),
    [
        ("Has anyone solved this? I am stuck because I am a beginner.", None),
        ("The wheel was turning as it always does, and then it stopped. " * 12, "the reporter has named"),
        ("I tried an idler.", "the reporter has named"),
    ],
)
def test_a_built_in_cause_is_for_short_reports(words, silence, monkeypatch):
    monkeypatch.setattr("bot.triage.withheld_cause.is_built_in", lambda rule: True)
    planned = Issue(f"{words}\n{SCRIPT}{KNOWN}").plan()
    assert (planned.silence and planned.silence[:22]) == silence
    assert "cause: shape-mismatch" in planned.labels


@pytest.mark.parametrize(
    ("title", "speaks"),
    [
        ("ToothError: 12 teeth do not mesh", True),
        ("Gearbox should round its ratios before meshing them", False),
    ],
)
def test_a_title_in_the_reporters_own_words_weighs_more_than_the_error(title, speaks, monkeypatch):
    monkeypatch.setattr("bot.triage.withheld_cause.is_built_in", lambda rule: True)
    story = "The wheel was turning as it always does, and then it stopped. " * 4
    assert Issue(f"Please help.\n{SCRIPT}{KNOWN}", title=title).plan().comment
    assert bool(Issue(f"{story}\n{SCRIPT}{KNOWN}", title=title).plan().comment) == speaks


def test_a_broken_installation_is_explained_on_a_longer_report(monkeypatch):
    monkeypatch.setattr("bot.triage.withheld_cause.is_built_in", lambda rule: True)
    story, error = "The wheel was turning as it always does, and then it stopped. ", trace("OilError: dry")
    assert Issue(story * 12 + error).plan().comment
    assert not Issue(story * 30 + error).plan().comment


def test_a_rule_for_labels_gives_its_cause_only_when_asked():
    issue = triaged(trace("NoiseError: it rattles"))
    assert "Something rattles" not in issue.said[0]
    issue.tell(STRANGER, "@triager")
    assert "Something rattles" in issue.said[1]


@pytest.mark.parametrize("options", [{}, {"author": MAINTAINER}, {"issue_type": "Feature"}])
def test_always_gives_the_facts_on_every_error(options):
    assert "train.py:12" in triaged(SCRIPT + UNKNOWN, settings="comments: always", **options).said[0]
    assert not triaged("It is slow.", settings="comments: always", **options).said


def test_a_hidden_comment_counts_as_deleted():
    issue = triaged(KNOWN)
    issue.hide(issue.own_posts[0].id)
    assert not any(isinstance(write, EditComment) for write in issue.tell(REPORTER, SCRIPT).writes)
    assert len(issue.said) == 1
    issue.tell(STRANGER, "@triager")
    assert "Likely cause" in issue.said[1]


def test_editing_an_error_in_and_out_soon_moves_nothing():
    issue, writes = Issue(""), []
    for body in [KNOWN, "Never mind."] * 12:
        writes += issue.triage(issue.edit(0, body)).writes
    assert sum(isinstance(write, PostComment) for write in writes) == 3
    assert sum(isinstance(write, AddLabels) for write in writes) == 3


def test_an_area_is_added_once_and_stays():
    issue = Issue(KNOWN, settings="areas: {learn: [drive]}")
    issue.areas = ("drive",)
    assert issue.triage().areas == ("drive",)
    issue.areas = ()
    issue.tell(REPORTER, SCRIPT)
    assert "drive" in issue.labels


@pytest.mark.parametrize("command", ["", "explain", "teach Duplicate of #7, so upgrade."])
def test_the_words_that_mark_a_duplicate_are_never_written(command):
    issue = triaged(trace("SpringError: a duplicate of #7 was wound"))
    issue.tell(MAINTAINER, f"@triager {command}")
    assert len(issue.said) == 2
    assert not any("duplicate of #" in said.lower() for said in issue.said)


@pytest.mark.parametrize(
    ("words", "speaks"),
    [("", True), ("It worked in 2.2.0.", False), ("Since https://github.com/acme/widget/pull/12.", False)],
)
def test_a_usual_cause_is_not_given_for_a_regression(words, speaks):
    error = trace("ModuleNotFoundError: No module named 'cv2'")
    assert (
        "Likely cause" in (triage_paste(f"{words}\n{error}", default_config())[1].comment or "")
    ) == speaks
