import pytest
from msgspec.structs import replace

from bot.rules.library import Library
from bot.rules.schema import Conditions, Rule
from bot.traces.frames.ownership import Project
from bot.triage.blame import is_about
from bot.triage.config import default_config
from bot.triage.paste import triage_paste
from tests.triage.issue import KNOWN, LIBRARY, Issue, trace

TEETH = "ToothError: 12 teeth do not mesh"
MINE = ("train.py", 12, "main")
PROJECT = (f"{LIBRARY}/widget/drive.py", 30, "drive")
GEARS = (f"{LIBRARY}/gears/mesh.py", 80, "mesh")


@pytest.fixture(autouse=True)
def rules_are_built_in(monkeypatch):
    monkeypatch.setattr("bot.triage.blame.is_built_in", lambda rule: True)


def test_the_projects_own_rule_on_its_own_error_is_believed(monkeypatch):
    monkeypatch.setattr("bot.triage.blame.is_built_in", lambda rule: False)
    assert Issue(trace(TEETH, MINE, PROJECT)).plan().diagnosis.blame == "caller"
    assert Issue(trace(TEETH, MINE, PROJECT, GEARS)).plan().diagnosis.blame == "project"


@pytest.mark.parametrize(
    "body",
    [
        trace(TEETH, MINE, GEARS),
        trace(TEETH, PROJECT, MINE, GEARS),
        trace(f'    raise ToothError("no")\n{TEETH}', MINE, PROJECT),
        "It never worked in 2.2 either.\n" + KNOWN,
        "It works with Python 3.10.\n" + KNOWN,
        "Command used to run it: see below.\n" + KNOWN,
        "I am fitting a regression model.\n" + KNOWN,
    ],
)
def test_the_callers_fault(body):
    planned = Issue(body).plan()
    assert planned.diagnosis.blame == "caller"
    assert "idler" in planned.comment


@pytest.mark.parametrize(
    "body",
    [
        trace(TEETH, MINE, PROJECT, GEARS),
        trace(TEETH, MINE, PROJECT),
        "This worked fine in 2.2.\n" + KNOWN,
    ],
)
def test_the_projects_fault_gets_no_advice_about_the_reporters_code(body):
    planned = Issue(body).plan()
    assert (planned.diagnosis.blame, planned.diagnosis.fix) == ("project", None)
    assert "idler" not in planned.comment


@pytest.mark.parametrize(
    ("blame", "comment", "fix"),
    [("unknown", "always", "Add a lock."), ("unknown", True, None), ("caller", "always", None)],
)
def test_sure_advice_that_blames_nobody_holds_in_the_projects_code(blame, comment, fix):
    rule = Rule(
        id="gears/shared",
        category="concurrency",
        blame=blame,
        when=Conditions(type="JamError"),
        comment=comment,
        cause="Two hands turn one wheel.",
        fix="Add a lock.",
    )
    issue = Issue(trace("JamError: stuck", MINE, PROJECT))
    issue.config = replace(issue.config, library=Library([rule]))
    assert issue.plan().diagnosis.fix == fix


def test_a_rule_about_the_project_itself_is_about_its_callers():
    issue = Issue(trace(TEETH, MINE, GEARS))
    issue.change(repo="acme/gears")
    assert issue.plan().diagnosis.blame == "caller"


def test_a_bad_input_stays_the_callers_in_the_projects_code():
    assert Issue(trace("AxleError: no drawing found", MINE, PROJECT)).plan().diagnosis.blame == "caller"


def test_the_settings_say_which_paths_are_the_projects():
    body = trace(TEETH, ("/srv/engine/drive.py", 3, "drive"), GEARS)
    assert Issue(body).plan().diagnosis.blame == "caller"
    assert Issue(body, settings="project_paths: [engine]").plan().diagnosis.blame == "project"


@pytest.mark.parametrize(
    "body",
    [
        "I tried an idler.\n" + KNOWN,
        "I ran pip install gear-oil twice.\n" + trace("OilError: the gears run dry"),
        trace("OilError: the gears run dry. Try: pip install gear-oil"),
    ],
)
def test_a_fix_that_was_tried_or_printed_is_left_out(body):
    planned = Issue(body).plan()
    assert planned.diagnosis.fix is None
    assert "What to try" not in planned.comment


def test_the_title_can_say_that_a_fix_was_tried():
    assert Issue(KNOWN, title="Fails, and I tried an idler").plan().diagnosis.fix is None


def on_own_tracker(body, **options):
    issue = Issue(body, **options)
    issue.change(repo="acme/gears")
    return issue.plan()


def test_a_crash_of_upstream_gets_no_diagnosis_on_its_own_tracker():
    body = trace("LatheError: snapped")
    assert Issue(body).plan().diagnosis.blame == "upstream"
    planned = on_own_tracker(body)
    assert (planned.diagnosis, planned.labels) == (None, ("Error Message", "needs reproducer"))


def test_a_gap_in_upstream_is_the_projects_on_its_own_tracker_and_keeps_its_fix():
    planned = on_own_tracker(trace("BevelError: no bevels"))
    assert planned.diagnosis.blame == "project"
    assert "spur wheel" in planned.comment


@pytest.mark.parametrize(
    "title", ["It fails", "My script throws an error", "Wheel does not work with covers"]
)
def test_the_wording_of_a_title_moves_no_blame(title):
    assert on_own_tracker(KNOWN, title=title).diagnosis.blame == "caller"


def test_a_repository_that_only_shares_a_packs_name_is_not_its_upstream():
    assert on_own_tracker(trace("LatheError: snapped", MINE)).diagnosis.blame == "upstream"


def test_a_common_word_in_the_cause_does_not_make_a_rule_the_projects():
    issue = Issue(trace(TEETH, MINE, (f"{LIBRARY}/wheel/drive.py", 30, "drive"), GEARS))
    issue.change(repo="acme/wheel")
    assert issue.plan().diagnosis.blame == "project"


def test_a_failure_in_the_projects_own_test_is_the_projects():
    body = trace("AxleError: no drawing found", (f"{LIBRARY}/widget/tests/test_a.py", 3, "test_a"))
    assert Issue(body).plan().diagnosis.blame == "project"


def test_a_project_with_a_short_name_is_what_its_rules_are_about():
    rule = Rule(id="go/slip", category="other", blame="caller", when=Conditions(), cause="A slip.")
    assert is_about(rule, Project.of("golang/go"))
    assert not is_about(rule, Project.of("acme/widget"))


@pytest.mark.parametrize(("frames", "speaks"), [((MINE,), True), ((MINE, PROJECT), False)])
def test_a_bad_path_may_be_the_projects_own_choice(frames, speaks):
    body = trace(
        "OSError: AF_UNIX path length cannot exceed 107 bytes: /deep/ray/sockets/plasma_store", *frames
    )
    assert (
        "Likely cause" in (triage_paste(body, default_config(), repo="acme/widget")[1].comment or "")
    ) == speaks


@pytest.mark.parametrize(
    ("title", "speaks"), [("selected index k out of range", True), ("topk rejects a valid k", False)]
)
def test_a_librarys_own_tracker_gets_the_usual_cause_only_under_the_errors_title(title, speaks):
    body = "```python\nimport torch\ntorch.ones(3).topk(5)\n```\nRuntimeError: selected index k out of range"
    decision = triage_paste(body, default_config(), title, "pytorch/pytorch")[1]
    assert (decision.diagnosis.blame, bool(decision.comment)) == ("caller", speaks)
