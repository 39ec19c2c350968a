import pytest

from tests.triage.issue import KNOWN, REPORTER, SCRIPT, STRANGER, UNKNOWN, Issue, configured, triaged


def asking(when):
    return f"questions:\n  - ask: Does it happen with `--clean`?\n    when: {when}"


def test_no_question_is_on_by_default():
    assert triaged("It crashes when I save.").said == []


def test_a_described_crash_is_asked_until_a_trace_comes():
    settings = asking("{crash_without_trace: true}")
    assert triaged("The menu is too small.", settings=settings).said == []
    assert triaged("It doesn't crash, it is only slow.", settings=settings).said == []
    issue = triaged("It crashes when I save.", settings=settings)
    issue.tell(REPORTER, "Any news?")
    issue.tell(STRANGER, "@triager help")
    assert "`--clean`" in issue.said[0]
    issue.tell(REPORTER, SCRIPT + UNKNOWN)
    assert not any("--clean" in text for text in issue.said)


def test_a_question_stays_until_its_pattern_is_there():
    issue = triaged(SCRIPT + UNKNOWN, settings=asking("{lacks: '--clean'}"))
    assert issue.tell(REPORTER, "Any news?").asks == ("question",)
    assert issue.tell(REPORTER, "> Does it happen with `--clean`?\n\nWill check.").asks == ("question",)
    issue.tell(REPORTER, "Also with --clean.")
    assert issue.said == []


@pytest.mark.parametrize(("path", "is_asked"), [("gears", True), ("gears/*.py", True), ("springs", False)])
def test_a_question_for_one_part_of_the_code_goes_with_any_reply(path, is_asked):
    issue = triaged(SCRIPT + KNOWN, settings=asking(f"{{frame_in: ['{path}']}}"))
    assert ("--clean" in issue.said[0]) == is_asked
    issue.tell(REPORTER, "Yes.")
    assert "--clean" not in issue.said[0]


def test_an_unknown_release_is_not_an_old_one():
    assert Issue(SCRIPT + UNKNOWN, settings=asking("{releases_behind: 1}")).plan().asks == ()


def test_a_broken_pattern_is_a_mistake_in_the_settings():
    config = configured(asking("{lacks: '(clean'}"))
    assert (config.settings_broken, config.problems[0].line) == (True, 3)
