import pytest

from bot.source.facts import Change, Touch
from tests.source.changes.crashing import CRASHING, SAFE, plan, report

SOON, MUCH_LATER = "2024-06-04T00:00:00Z", "2024-12-01T00:00:00Z"
JUNE_2 = 1_717_286_400


@pytest.fixture(autouse=True)
def first_release(repository):
    repository.commit(plan(SAFE), tag="v1.0.0")
    repository.commit(time="2024-06-01T00:00:00Z")


def test_the_change_that_wrote_the_failing_line_days_ago(repository, facts_of):
    sha = repository.commit(plan(), "Normalize steps (#7)")
    repository.commit(plan(title="self.heading"), "Show headings")
    facts = facts_of(report(), time=SOON)
    assert facts.introduced == (Change(sha, 7, "Normalize steps (#7)"),)
    assert (facts.introduced_touch, facts.introduced_since) == (
        Touch("line", "planner/plan.py", JUNE_2),
        None,
    )


def test_an_old_change_counts_only_if_the_reporter_says_what_worked(repository, facts_of):
    sha = repository.commit(plan(), "Normalize steps", tag="v1.1.0")
    repository.commit(time=MUCH_LATER)
    assert facts_of(report("planner version: 1.1.0"), time=MUCH_LATER).introduced == ()
    facts = facts_of(report("planner version: 1.1.0\n\nIt worked in 1.0.0."), time=MUCH_LATER)
    assert [change.commit for change in facts.introduced] == [sha]
    assert (bool(facts.introduced_touch), facts.introduced_since) == (True, "v1.0.0")


def test_a_change_after_the_reporters_release_did_not_bring_it(repository, facts_of):
    sha = repository.commit(plan(), tag="v1.1.0")
    repository.commit(plan("return steps[0].normalize(strict=True)"))
    facts = facts_of(report("planner version: 1.1.0"), time=SOON)
    assert [change.commit for change in facts.introduced] == [sha]


@pytest.mark.parametrize(
    ("message", "words"), [("Satisfy the linter", ""), ("Normalize steps (#7)", "This began with #7.")]
)
def test_a_cosmetic_change_or_one_that_the_reporter_names_is_not_strong(repository, facts_of, message, words):
    repository.commit(plan(), message)
    facts = facts_of(report(words), time=SOON)
    assert facts.introduced
    assert not facts.introduced_touch


def test_moving_the_failing_line_from_another_file_is_not_strong(repository, facts_of):
    repository.commit({"planner/old.py": f"def first(steps):\n    {CRASHING}\n"})
    repository.commit(plan() | {"planner/old.py": None}, "Gather the code of plans")
    facts = facts_of(report(), time=SOON)
    assert facts.introduced
    assert not facts.introduced_touch


def test_the_first_commit_of_a_shallow_clone_is_not_blamed(repository, facts_of):
    sha = repository.commit(plan())
    (repository.path / ".git/shallow").write_text(sha + "\n")
    assert facts_of(report(), time=SOON).introduced == ()


def test_not_strong_if_the_reporter_also_tried_a_release_without_it(repository, facts_of):
    repository.commit(plan(), "Normalize steps", tag="v1.1.0")
    assert facts_of(report("planner version: 1.1.0"), time=SOON).introduced_touch
    facts = facts_of(report("planner version: 1.1.0\n\nI see it with v1.0.0 too."), time=SOON)
    assert facts.introduced
    assert not facts.introduced_touch


def test_a_line_that_only_raises_again_is_not_blamed(repository, facts_of):
    repository.commit({"planner/__init__.py": "", "planner/run.py": "def run():\n    pass\n"})
    repository.commit({"planner/run.py": "def run():\n    raise\n"})
    trace = 'Traceback (most recent call last):\n  File "/site-packages/planner/run.py", line 2, in run\n'
    facts = facts_of(trace + "    raise\nKeyError: 1", time=SOON)
    assert facts.frames[0].confirmed
    assert facts.introduced == ()


LINKER = "planner/link.py"
REFUSED = "It stopped building.\n\n```\ngcc: error: unrecognized command line option '-fno-plt-stubs'\n```"


def test_the_change_that_added_a_name_which_the_error_has(repository, facts_of):
    repository.commit({LINKER: "def link():\n    return ['-shared']\n"}, time="2024-01-01T00:00:00Z")
    repository.commit(time="2024-06-01T00:00:00Z")
    sha = repository.commit(
        {LINKER: "def link():\n    return ['-fno-plt-stubs']\n"}, "Link without PLT stubs"
    )
    facts = facts_of(REFUSED, title="Cannot link: option refused", time=SOON)
    assert (facts.introduced[0].commit, facts.introduced_touch) == (
        sha,
        Touch("name", "-fno-plt-stubs", JUNE_2),
    )


def test_a_name_that_other_code_had_before_is_not_new(repository, facts_of):
    repository.commit({"planner/old.py": "FLAGS = ['-fno-plt-stubs']\n"}, tag="v1.1.0")
    repository.commit({LINKER: "def link():\n    return ['-fno-plt-stubs']\n"}, "Link without PLT stubs")
    touch = facts_of(REFUSED, title="Cannot link: option refused", time=SOON).introduced_touch
    assert not touch or touch.kind != "name"


@pytest.mark.parametrize(
    ("title", "is_listed"), [("Calendar export drops recurring holidays", True), ("It crashes", False)]
)
def test_a_change_that_is_about_what_the_report_is_about(repository, facts_of, title, is_listed):
    repository.commit(plan(), time="2024-01-01T00:00:00Z")
    repository.commit(time="2024-06-01T00:00:00Z")
    export = "def export_calendar(holidays):\n    return [each for each in holidays if each.recurring]\n"
    repository.commit({"planner/calendar.py": export}, "Export recurring holidays to a calendar")
    assert bool(facts_of(report(), title=title, time=SOON).introduced) == is_listed


@pytest.mark.parametrize(
    ("before", "is_named"), [("assert count", False), ("raise Empty(count)", False), ("print(count)", True)]
)
def test_rewording_the_failing_assertion_does_not_bring_its_failure(repository, facts_of, before, is_named):
    repository.commit(plan(before), time="2024-01-01T00:00:00Z")
    repository.commit(plan("assert step_count"), time="2024-06-02T00:00:00Z")
    text = report().replace(CRASHING, "assert step_count").replace("IndexError: list", "AssertionError: list")
    assert bool(facts_of(text, time=SOON).introduced_touch) == is_named


@pytest.mark.parametrize(
    ("line", "day", "is_named"),
    [(CRASHING, "06-25", True), (CRASHING, "07-25", False), ("assert first_step", "06-25", False)],
)
def test_an_older_line_is_listed_but_not_blamed_and_a_check_ages_sooner(
    repository, facts_of, line, day, is_named
):
    repository.commit(plan(line), "Normalize the first step")
    text = report().replace(CRASHING, line)
    facts = facts_of(text, title="Cannot normalize the first step", time=f"2024-{day}T00:00:00Z")
    assert (len(facts.introduced), bool(facts.introduced_touch)) == (1, is_named)


def test_a_longer_name_is_not_the_errors(repository, facts_of):
    repository.commit({LINKER: "FLAGS = ['-fno-plt-stubs2']\n"}, "Link without PLT stubs")
    assert not facts_of(REFUSED, title="Cannot link: option refused", time=SOON).introduced_touch
