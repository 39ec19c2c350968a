from urllib.parse import parse_qs, urlsplit

import pytest

from bot.duplicates.model import Dispute, Lesson, Precedents
from bot.rules.loading import parse_rules
from bot.triage.planner import Trigger
from bot.triage.thread.bot_state import REPLIES_PER_ISSUE, REPLIES_PER_PERSON
from bot.triage.thread.model import Person
from tests.triage.issue import (
    ACTION,
    KNOWN,
    MAINTAINER,
    REPORTER,
    SCRIPT,
    STRANGER,
    TRIAGER,
    UNKNOWN,
    Issue,
    earlier,
    trace,
    triaged,
)

ADVICE = "Upgrade to 2.4; the old wheel lacks this kernel."
LESSON = Lesson(ADVICE, "https://github.example/acme/widget/issues/7#issuecomment-9", "2026-02-03T10:00:00Z")


def test_a_mention_is_acknowledged_and_answered_once():
    issue = Issue(KNOWN)
    mention = issue.say(STRANGER, "@Triager can you look?")
    issue.triage(mention)
    issue.triage(0)
    assert issue.reactions == [mention]
    assert len(issue.said) == 1
    assert "cause: shape-mismatch" in issue.labels


def test_the_answer_to_a_mention_is_kept_current():
    issue = Issue(UNKNOWN)
    issue.tell(MAINTAINER, "@triager")
    issue.tell(REPORTER, SCRIPT)
    (answer,) = issue.said
    assert "I know no cause" in answer
    assert "reproduce" not in answer


def test_a_mention_in_the_body_makes_one_comment():
    issue = triaged(KNOWN + "\n/tracetriage", identity=ACTION)
    assert (issue.reactions, len(issue.said)) == ([0], 1)


def test_a_mention_after_the_triage_is_answered_below():
    issue = triaged(KNOWN)
    issue.tell(STRANGER, "@triager")
    assert "Likely cause" not in issue.said[1]
    assert issue.own_posts[0].url in issue.said[1]


def test_nothing_is_said_twice():
    issue = triaged(KNOWN)
    for words in (
        "what is going on?",
        "",
        "make it work",
        "do something",
        "explain",
        "explain",
        "help",
        "help",
    ):
        issue.tell(STRANGER, f"@triager {words}")
    assert len(issue.said) == len(set(issue.said))
    assert len(issue.reactions) == 8
    assert "did not understand" in issue.said[2]
    assert "`@triager help`" in issue.said[2]


def test_each_question_gets_its_own_answer():
    issue = triaged(KNOWN)
    for words in ("is this a duplicate?", "who owns this?", "is this fixed in 2.4?", "that's wrong", "stop"):
        issue.tell(REPORTER, f"@triager {words}")
    expected = ("no earlier issue", "no copy of this project's code", "no fix", "withdrawn", "Understood")
    assert all(words in said for words, said in zip(expected, issue.said[1:], strict=True))


def test_explain_says_why_there_is_no_comment():
    issue = Issue(KNOWN, author=MAINTAINER)
    issue.tell(STRANGER, "@triager explain")
    assert "no comment unasked, as a maintainer opened" in issue.said[0]


def test_a_closed_issue_gets_the_answer_alone():
    issue = Issue(KNOWN, closed=True)
    issue.tell(STRANGER, "@triager")
    assert "Likely cause" in issue.said[0]
    assert issue.labels == set()


def test_a_locked_issue_gets_no_answer():
    assert Issue(KNOWN, read_only=True).tell(MAINTAINER, "@triager").writes == ()


def test_a_trace_in_the_mentioning_comment_is_the_one_meant():
    issue = triaged(SCRIPT + UNKNOWN)
    issue.tell(STRANGER, f"@triager and mine?\n{KNOWN}")
    assert "idler" in issue.said[0]
    assert issue.labels == {"Error Message"}


@pytest.mark.parametrize("command", ["", "explain", "similar", "teach Upgrade."])
def test_without_an_error_it_says_what_to_paste(command):
    issue = Issue("It fails.")
    assert issue.tell(MAINTAINER, f"@triager {command}").lessons == ()
    assert "paste" in issue.said[0]


def test_a_bots_mention_is_ignored():
    assert Issue(KNOWN).tell(Person("other[bot]"), "@triager help").writes == ()


def test_a_mention_whose_event_was_lost_waits_an_hour():
    for minutes, answers in ((10, 1), (90, 0)):
        issue = Issue("It fails.")
        issue.say(STRANGER, "@triager help")
        issue.wait(minutes=minutes)
        issue.tell(REPORTER, "Thanks.")
        assert len(issue.said) == answers


def test_a_deleted_reply_is_not_posted_again():
    issue = Issue("It fails.")
    mention = issue.say(STRANGER, "@triager help")
    issue.triage(mention)
    issue.triage(issue.delete(MAINTAINER, issue.own_posts[0].id))
    issue.triage(mention)
    assert issue.said == []


def test_explain_shows_the_trace_the_rule_and_the_conditions():
    issue = Issue(KNOWN)
    issue.tell(STRANGER, "@triager explain")
    (answer,) = issue.said
    assert all(part in answer for part in ("train.py:12 in main", "gears/teeth", "type"))


def test_similar_lists_earlier_issues():
    issue = Issue(UNKNOWN)
    issue.tell(STRANGER, "@triager similar")
    issue.precedents = earlier(relation="similar", outcome="declined")
    issue.tell(STRANGER, "@triager similar")
    assert "no earlier issue" in issue.said[0]
    assert "- #7 has the same error, and was closed as not planned" in issue.said[1]


def test_help_names_every_command():
    issue = Issue("")
    issue.tell(STRANGER, "/tracetriage help")
    assert all(
        f"`{name}" in issue.said[0] for name in ("explain", "similar", "wrong", "quiet", "teach", "help")
    )


@pytest.mark.parametrize("author", [REPORTER, TRIAGER, MAINTAINER])
def test_wrong_withdraws_the_cause_for_good(author):
    issue = triaged(KNOWN)
    issue.tell(STRANGER, "@triager")
    mention = issue.say(author, "@triager wrong")
    assert issue.triage(mention).disputed == "gears/teeth"
    issue.triage(issue.delete(author, mention))
    issue.tell(STRANGER, "@triager")
    assert issue.labels == {"Error Message", "needs reproducer"}
    assert not any("Likely cause" in comment for comment in issue.said)
    assert issue.plan(trigger=Trigger.SWEEP_LABELS).disputed == "gears/teeth"


def test_wrong_works_on_a_closed_issue():
    issue = triaged(KNOWN)
    issue.change(closed=True)
    issue.tell(REPORTER, "@triager wrong")
    assert "cause: shape-mismatch" not in issue.labels
    assert not any("Likely cause" in comment for comment in issue.said)


@pytest.mark.parametrize("author", [REPORTER, TRIAGER])
def test_quiet_stops_everything_but_answers(author):
    issue = triaged(KNOWN)
    issue.tell(author, "@triager quiet")
    assert issue.tell(REPORTER, SCRIPT).writes == ()
    issue.tell(STRANGER, "@triager help")
    assert len(issue.said) == 3


@pytest.mark.parametrize(
    ("author", "command"),
    [
        (STRANGER, "wrong"),
        (STRANGER, "quiet"),
        (STRANGER, "teach No."),
        (REPORTER, "teach No."),
        (TRIAGER, "teach No."),
    ],
)
def test_without_the_role_one_polite_answer_and_no_change(author, command):
    issue = triaged(KNOWN)
    comment, labels = issue.said[0], issue.labels
    issue.tell(author, f"@triager {command}")
    again = issue.tell(author, f"@triager {command}")
    assert (again.writes, again.lessons, again.disputed) == ((), (), None)
    assert (issue.said[0], issue.labels) == (comment, labels)
    assert issue.said[1].startswith("Sorry")
    assert issue.tell(REPORTER, SCRIPT).writes


def test_an_association_is_no_role():
    issue = triaged(KNOWN)
    issue.roles = {}
    assert issue.tell(MAINTAINER, f"@triager teach {ADVICE}").lessons == ()


def test_answers_are_capped_per_person():
    issue = Issue("")
    for _ in range(REPLIES_PER_PERSON + 2):
        mention = issue.say(STRANGER, "@triager help")
        issue.triage(mention)
    assert len(issue.reactions) == REPLIES_PER_PERSON


def test_answers_are_capped_per_issue_but_a_maintainer_is_still_heard():
    issue = Issue(SCRIPT + UNKNOWN)
    for number in range(REPLIES_PER_ISSUE + 5):
        issue.say(Person(f"passer-by-{number}"), "@triager help")
    issue.triage(None)
    assert len(issue.reactions) == REPLIES_PER_ISSUE
    issue.tell(MAINTAINER, "@triager quiet")
    assert issue.said[-1].startswith("Understood")


def test_teach_replays_and_offers_a_rule():
    issue = triaged(SCRIPT + UNKNOWN)
    issue.precedents = Precedents(same_count=14, same_open_count=9)
    (lesson,) = issue.tell(MAINTAINER, f"@triager teach {ADVICE}").lessons
    assert (lesson.advice, lesson.url) == (ADVICE, issue.thread.comments[0].url)
    (answer,) = issue.said
    assert "matches 14 earlier issues, 9 of them open" in answer

    link = urlsplit(answer.partition("[create the file](")[2].partition(")")[0])
    form = parse_qs(link.query)
    assert link.path.startswith("/acme/widget/new/")
    assert form["filename"][0].startswith(".github/tracetriage/signatures/")
    assert form["value"][0].strip() in answer
    (rule,) = parse_rules("draft.yml", form["value"][0].encode())
    assert ADVICE in f"{rule.cause} {rule.fix}"


def test_teach_works_on_an_error_without_frames():
    issue = Issue("```\nSpringError: the spring is slack\n```")
    assert issue.tell(MAINTAINER, f"@triager teach {ADVICE}").lessons
    assert "slack" not in issue.said[0]


@pytest.mark.parametrize("other", [KNOWN, "Never mind."])
def test_a_lesson_stays_with_the_crash_that_its_teacher_saw(other):
    issue = triaged(SCRIPT + UNKNOWN)
    taught = issue.tell(MAINTAINER, f"@triager teach {ADVICE}").lessons
    assert issue.triage(issue.edit(0, other)).lessons == taught
    assert issue.plan(trigger=Trigger.SWEEP_LABELS).lessons == taught


def test_a_lesson_does_not_move_to_a_fuller_trace():
    issue = triaged("```\nSpringError: the spring is slack\n```")
    taught = issue.tell(MAINTAINER, f"@triager teach {ADVICE}").lessons
    assert issue.tell(REPORTER, KNOWN).lessons == taught


def test_nothing_is_learned_if_the_error_changed_before_the_bot_looked():
    issue = triaged(SCRIPT + UNKNOWN)
    mention = issue.say(MAINTAINER, f"@triager teach {ADVICE}")
    issue.edit(0, trace("PendulumError: it has stopped"))
    assert issue.triage(mention).lessons == ()
    assert "teach again" in issue.said[-1]


@pytest.mark.parametrize("cause_was_asked_for", [False, True])
def test_wrong_about_a_link_disputes_no_rule_that_only_gave_a_label(cause_was_asked_for):
    issue = Issue(SCRIPT + trace("NoiseError: it rattles"))
    issue.precedents = earlier(relation="similar")
    issue.triage()
    if cause_was_asked_for:
        issue.tell(STRANGER, "@triager")
    assert bool(issue.tell(MAINTAINER, "@triager wrong").disputes) == cause_was_asked_for
    assert bool(issue.plan().disputes) == cause_was_asked_for


def test_only_a_maintainers_wrong_reaches_other_issues():
    issue = triaged(KNOWN)
    assert issue.tell(REPORTER, "@triager wrong").disputes == ()
    (dispute,) = issue.tell(TRIAGER, "@triager wrong").disputes
    assert dispute == Dispute("gears/teeth", dispute.crash)


def test_a_cause_that_was_wrong_for_this_crash_is_not_given_again():
    issue = Issue(SCRIPT + KNOWN)
    issue.precedents = Precedents(disputed_rules=frozenset({"gears/teeth"}))
    assert (issue.plan().labels, issue.plan().comment) == (("Error Message",), None)


def test_a_rule_that_is_often_wrong_keeps_to_its_label():
    issue = Issue(SCRIPT + KNOWN)
    issue.precedents = Precedents(muted_rules=frozenset({"gears/teeth"}))
    assert (issue.plan().labels, issue.plan().comment) == (("Error Message", "cause: shape-mismatch"), None)


def test_teaching_again_replaces_and_deleting_forgets():
    issue = triaged(UNKNOWN)
    first = issue.say(MAINTAINER, "@triager teach Reinstall.")
    second = issue.say(MAINTAINER, f"@triager teach {ADVICE}")
    assert issue.triage(second).lessons[0].advice == ADVICE
    issue.delete(MAINTAINER, first)
    assert issue.triage(issue.delete(MAINTAINER, second)).lessons == ()


def test_a_sweep_relearns_only_from_someone_who_still_has_the_role():
    issue = triaged(UNKNOWN)
    issue.tell(MAINTAINER, f"@triager teach {ADVICE}")
    issue.change(closed=True)
    assert issue.plan(trigger=Trigger.SWEEP_LABELS).lessons[0].advice == ADVICE
    issue.roles["maintainer"] = "read"
    assert issue.plan(trigger=Trigger.SWEEP_LABELS).lessons == ()


@pytest.mark.parametrize("advice", ["", "very " * 500])
def test_teach_needs_advice_of_a_sensible_length(advice):
    issue = triaged(SCRIPT + UNKNOWN)
    assert issue.tell(MAINTAINER, f"@triager teach {advice}").lessons == ()
    assert "put the advice after the command" in issue.said[0]


def test_a_lesson_comes_before_the_rules_until_it_is_called_wrong():
    issue = Issue(KNOWN)
    issue.precedents = Precedents(lesson=LESSON)
    issue.triage()
    assert all(part in issue.said[0] for part in (ADVICE, LESSON.url, "2026-02-03"))
    assert "idler" not in issue.said[0]
    assert issue.tell(REPORTER, "@triager wrong").disputed == "taught"
    assert not any(ADVICE in comment or "idler" in comment for comment in issue.said)


@pytest.mark.parametrize("command", ["wrong", "stop", "teach Wind it."])
def test_a_repeated_command_gets_no_answer_twice(command):
    issue = triaged("```\nToothError: 12 teeth do not mesh\n```")
    for author in (STRANGER, Person("passer-by"), MAINTAINER, MAINTAINER, MAINTAINER):
        issue.tell(author, f"@triager {command}")
    assert len(issue.said) == len(set(issue.said))
    assert len(issue.reactions) == 5


def test_a_shared_refusal_gives_no_right():
    issue = triaged(KNOWN)
    issue.tell(Person("passer-by"), "@triager wrong")
    assert issue.tell(STRANGER, "@triager wrong").disputed is None
    assert issue.tell(STRANGER, "@triager wrong").writes == ()


def test_advice_that_a_maintainer_called_wrong_is_dropped_until_other_words_are_taught():
    issue = Issue(KNOWN)
    issue.precedents = Precedents(lesson=LESSON)
    issue.triage()
    (dispute,) = issue.tell(MAINTAINER, "@triager wrong").disputes
    assert issue.plan().disputes == (dispute,)
    later, disputed = Issue(KNOWN), frozenset({dispute.rule})
    later.precedents = Precedents(lesson=LESSON, disputed_rules=disputed)
    assert ADVICE not in later.plan().comment
    later.precedents = Precedents(lesson=Lesson("Oil it.", "", ""), disputed_rules=disputed)
    assert "Oil it." in later.plan().comment
