import pytest

from bot.traces.frames.ownership import Places, Project
from bot.traces.frames.shown_frames import is_a_place, shown_project_frame
from bot.traces.model import Error, Failure, Frame

PROJECT = Project.of("acme/widget")
OWN = Frame("main", "train.py", 2)


def inside(function, file):
    return Frame(function, f"/lib/python3.11/site-packages/widget/{file}", 7)


def signpost(*frames, kind="ValueError", message="no teeth"):
    return shown_project_frame(Failure([Error("python", kind, message, list(frames))]), PROJECT)


MESH = inside("mesh", "gears.py")


@pytest.mark.parametrize(
    "helper",
    [
        inside("_wrapper", "runner.py"),
        inside("__exit__", "status.py"),
        inside("raise_on_bad_status", "status.py"),
        inside("check", "errors.py"),
        inside("assert_status", "tests/utils.py"),
    ],
)
def test_a_helper_gives_way_to_its_caller(helper):
    assert signpost(helper, MESH, OWN) == MESH


@pytest.mark.parametrize(
    "carrier",
    [
        inside("_do_call", "client/session.py"),
        inside("swig_import_helper", "native.py"),
        inside("_load", "lazy_loader.py"),
        inside("add", "gen_math_ops.py"),
    ],
)
def test_what_only_hands_on_work_is_no_place(carrier):
    assert signpost(carrier, MESH, OWN) is None


def test_a_failure_to_load_needs_no_place():
    assert signpost(MESH, kind="ImportError", message="DLL load failed") is None
    assert signpost(MESH, kind="ImportError", message="cannot import name 'Cog'") == MESH


def test_the_project_is_not_named_for_calling_the_code_that_failed():
    assert signpost(OWN, MESH) is None


def test_a_line_that_only_imports_is_no_place():
    top = inside("<module>", "gears.py")
    assert signpost(Frame("<module>", "/lib/python3.11/site-packages/numpy/core.py", 1), top) is None
    assert signpost(top) == top


def test_another_goroutine_gives_no_location():
    crashed = Error("go", None, "bad pointer", [Frame("runtime.scan", "/go/src/runtime/gc.go", 3)])
    idle = Error("go", frames=[Frame("main.main", "/src/main.go", 9)])
    assert Places(Failure([crashed, idle]), Project.of()).reporter is None
    assert Places(Failure([idle]), Project.of()).reporter == idle.frames[0]


@pytest.mark.parametrize(
    ("file", "is_place"), [("<input>", False), ("ext/extconf.rb", False), ("input.py", True)]
)
def test_a_prompt_or_a_tools_file_is_no_place(file, is_place):
    assert is_a_place(Frame("run", file, 1)) == is_place
