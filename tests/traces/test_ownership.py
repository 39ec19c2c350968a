import pytest

from bot.traces.frames.ownership import Places, Project, owner_of
from bot.traces.model import Error, Failure, Frame


@pytest.mark.parametrize(
    ("file", "repo", "owner"),
    [
        ("train.py", "acme/widget", "reporter"),
        ("<stdin>", "acme/widget", "reporter"),
        ("/opt/venv/lib/python3.11/site-packages/widget/core.py", "acme/widget", "project"),
        ("/opt/venv/lib/python3.11/site-packages/numpy/core.py", "acme/widget", "library"),
        ("/opt/widget/venv/lib/python3.11/site-packages/numpy/core.py", "acme/widget", "library"),
        (r"C:\Python311\Lib\site-packages\torch\nn\linear.py", "pytorch/pytorch", "project"),
        (r"C:\Python311\Lib\json\decoder.py", "acme/widget", "runtime"),
        ("/usr/lib/python3.11/json/decoder.py", "python/cpython", "project"),
        (r"C:\shop\venv\lib\imp.py", "acme/widget", "runtime"),
        ("/tmp/tmpa1b2c3d4.py", "acme/widget", "runtime"),
        ("/src/widget/widget/core.py", "acme/widget", "project"),
        ("/src/kit/build_debug/python/kit/core.py", "", "library"),
    ],
)
def test_whose_code_a_file_is(file, repo, owner):
    assert owner_of(Frame("run", file, 3), "python", Project.of(repo)) == owner


@pytest.mark.parametrize("path", ["src/gears/", "./src/gears", r"src\gears"])
def test_the_settings_name_the_projects_paths(path):
    project = Project.of("acme/widget", [path])
    assert owner_of(Frame("run", "/x/src/gears/a.py", 3), "python", project) == "project"
    assert owner_of(Frame("run", "/x/widget/demo.py", 3), "python", project) == "reporter"


def test_the_stack_that_defined_an_operation_outranks_the_one_that_ran_it():
    inside = Frame("run", "/lib/python3.11/site-packages/widget/core.py", 1)
    defined, ran = Frame("build", "model.py", 7), Frame("fit", "train.py", 2)
    places = Places(Failure([Error("python", frames=[inside, ran])], [defined]), Project.of("acme/widget"))
    assert (places.reporter, places.project) == (defined, inside)


@pytest.mark.parametrize(
    ("runtime", "file", "repo", "owner"),
    [
        ("native", "src/gears/spin.c", "acme/widget", "project"),
        ("native", "spin.c", "acme/widget", "library"),
        ("native", "/home/user/widget-1.2.0/src/spin.c", "acme/widget", "project"),
        ("native", "/build/source/spin.c", "acme/widget", "library"),
        ("native", "main.cpp", "acme/widget", "reporter"),
        ("native", "src/gears/spin.c", "", "reporter"),
        ("ruby", "/usr/lib/ruby/gems/3.1.0/gems/activerecord-7.1.0/lib/base.rb", "rails/rails", "project"),
        ("dart", "package:charts/src/bar.dart", "", "library"),
    ],
)
def test_whose_code_a_file_is_in_other_runtimes(runtime, file, repo, owner):
    assert owner_of(Frame("run", file, 3), runtime, Project.of(repo)) == owner


def test_a_compiled_frame_is_the_reporters_line_only_if_it_called_the_project():
    inside, own = Frame("spin", module="/usr/lib/libwidget.so.1"), Frame("run", "/home/user/app/run.c", 3)
    project = Project.of("acme/widget")
    assert Places(Failure([Error("native", frames=[inside, own])]), project).reporter == own
    assert Places(Failure([Error("native", frames=[own])]), project).reporter is None


@pytest.mark.parametrize("file", ["https://shop.example/app.min.js", "main.4f2a9c01.js", "index.bundle"])
def test_generated_code_is_no_place_to_look(file):
    failure = Failure([Error("javascript", frames=[Frame("t", file, 1)])])
    assert Places(failure, Project.of()).reporter is None


@pytest.mark.parametrize(
    ("runtime", "frame", "owner"),
    [
        ("python", Frame("run", "/lib/site-packages/gears/core.py", 3), "project"),
        ("python", Frame("run", "/x/plugins/a.py", 3), "project"),
        ("python", Frame("run", "/home/user/widget/demo.py", 3), "reporter"),
        ("python", Frame("run", "/lib/site-packages/widget/other.py", 3), "library"),
        ("native", Frame("run", "src/vendor.c", 3), "library"),
    ],
)
def test_a_clone_and_the_settings_say_which_files_are_the_projects(runtime, frame, owner):
    project = Project.of("acme/widget", ["plugins"], files=["/lib/site-packages/gears/core.py"])
    assert owner_of(frame, runtime, project) == owner


def test_a_frame_without_a_file_is_still_told_by_the_projects_name():
    frame = Frame("spin", module="/usr/lib/libwidget.so.1")
    assert owner_of(frame, "native", Project.of("acme/widget", files=[])) == "project"


def test_a_folder_that_everyone_has_is_not_the_projects_for_its_name():
    frame = Frame("main", "/home/ana/shop/build/tables.py", 3)
    assert owner_of(frame, "python", Project.of("acme/build")) == "reporter"
