"""Whose frame: which file of the repository, if any, and which line."""

import pytest

from bot.source.git import time_limit
from tests.source.reports import facts_of, python_trace

PLAN = "def make_plan(steps):\n    return steps[0]\n"


@pytest.mark.parametrize(
    ("printed", "path"),
    [
        ("/usr/lib/python3/dist-packages/widget/core/plan.py", "src/widget/core/plan.py"),
        ("C:\\env\\Lib\\site-packages\\widget\\core\\plan.pyc", "src/widget/core/plan.py"),
        ("/env/site-packages/widget-1.0-py3.8.egg/widget/utils.py", "src/widget/utils.py"),
        ("/home/me/checkout/src/widget/utils.py", "src/widget/utils.py"),
        ("/env/site-packages/gadgets/plan.py", "src/gadgets/plan.py"),
        ("/home/me/widget/main.py", "main.py"),
        ("/home/me/widget/experiments/utils.py", None),
        ("/env/site-packages/widget/removed/main.py", None),
        ("/home/me/app/utils.py", None),
        ("/env/site-packages/other/utils.py", None),
        ("/env/site-packages/other/core/plan.py", None),
        ("/env/site-packages/widget_extras/core/plan.py", None),
        ("/env/site-packages/requests/api.py", None),
        ("/usr/lib/python3.11/json/decoder.py", None),
    ],
)
def test_python_files(repository, snapshot_of, printed, path):
    names = "core/plan", "utils", "_vendor/requests/api", "json/decoder"
    repository.commit(
        {"main.py": PLAN, "src/gadgets/plan.py": PLAN} | {f"src/widget/{each}.py": PLAN for each in names}
    )
    facts = facts_of(snapshot_of(repository), python_trace((printed, 2, "make_plan", "return steps[0]")))
    assert [frame.path for frame in facts.frames] == ([path] if path else [])
    assert facts.printed_files == ({printed} if path else set())


@pytest.mark.parametrize("printed", ["main.py", "/home/me/app/main.py", "/home/me/widget/main.py"])
def test_the_reporters_own_script_is_not_the_projects(repository, snapshot_of, printed):
    repository.commit({"main.py": "import widget\nwidget.serve()\n"})
    assert not facts_of(
        snapshot_of(repository), python_trace((printed, 2, "<module>", "print(items[3])"))
    ).frames


GO = "panic: boom\n\ngoroutine 1 [running]:\n{}(0x1)\n\t{}:2 +0x1d\n"
RUBY = "{}:2:in `make_plan': boom (RuntimeError)\n\tfrom app.rb:1:in `<main>'"
LUA = "E5108: Error executing lua boom\nstack traceback:\n\t{}:2: in function 'make_plan'"
JAVA = "java.lang.IllegalStateException: boom\n\tat {}.make_plan({}:2)"
NODE = "TypeError: boom\n    at make_plan ({}:2:3)"
GDB = "Program received signal SIGSEGV, Segmentation fault.\n#0  0x00005555 in {}\n#1  0x00005556 in main ()"
RUST = "thread 'main' panicked at {}:2:5:\nboom"
CRATE = RUST.format("/home/me/.cargo/registry/src/index.crates.io-6f17d22b/{}-0.3.0/src/plan.rs")
BARE_RUST = "thread 'main' panicked at 'boom'\nstack backtrace:\n   0: {}\n   1: app::main"
DOTNET = "System.NullReferenceException: boom\n   at {}.Planner.Run(String name)"
FILES = {
    "go.mod": "module x.io/widget/v2\n",
    "http/server.go": "func MakePlan() {\n\tpanic(1)\n}\n",
    "widgetstore/widgetstore.gemspec": "",
    "widgetstore/lib/widget_store/plan.rb": "def make_plan\n  go\nend\n",
    "widgetstore/test/dummy/config/application.rb": "def make_plan\n  go\nend\n",
    "lua/widget/plan.lua": "function make_plan()\n  go()\nend\n",
    "core/src/main/java/com/acme/Plan.java": "package com.acme;\nclass Plan {}\n",
    "core/src/main/kotlin/Steps.kt": "package com.acme.steps\nclass Steps\n",
    "packages/core/package.json": '{\n  "name": "@acme/widget-core"\n}',
    "packages/core/index.js": "function make_plan() {\n  go()\n}\n",
    "packages/core/src/plan.ts": "function make_plan() {\n  go()\n}\n",
    "native/plan.c": "int make_plan(void) {\n  return *steps;\n}\n",
    "native/main.c": "int make_plan(void);\nint main() {\n  make_plan();\n}\n",
    "native/steps.cpp": "void Steps::add(int step) {\n}\n",
    "crates/engine/Cargo.toml": '[package]\nname = "widget-engine"\n',
    "crates/engine/src/plan.rs": "fn make_plan() {\n    steps[0]\n}\n",
    "dotnet/Planner.cs": "namespace Acme.Core;\nclass Planner {}\n",
}


@pytest.mark.parametrize(
    ("trace", "path", "line"),
    [
        (GO.format("x.io/widget/http.MakePlan", "/go/pkg/mod/x.io/widget/v2@v2.0.1/http/server.go"),
         "http/server.go", 2),
        (GO.format("net/http.(*conn).serve", "/usr/local/go/src/net/http/server.go"), None, None),
        (GO.format("example.com/other/http.Listen", "/home/me/other/http/server.go"), None, None),
        (RUBY.format("/gems/widgetstore-7.0.3/lib/widget_store/plan.rb"),
         "widgetstore/lib/widget_store/plan.rb", 2),
        (RUBY.format("/srv/shop/config/application.rb"), None, None),
        (LUA.format("...are/lazy/widget.nvim/lua/widget/plan.lua"), "lua/widget/plan.lua", 2),
        (JAVA.format("com.acme.Plan$Inner", "Plan.java"), "core/src/main/java/com/acme/Plan.java", 2),
        (JAVA.format("com.acme.steps.Steps", "Steps.kt"), "core/src/main/kotlin/Steps.kt", 2),
        (JAVA.format("org.other.Plan", "Plan.java"), None, None),
        (NODE.format("/app/node_modules/@acme/widget-core/index.js"), "packages/core/index.js", 2),
        (NODE.format("/app/node_modules/@acme/widget-core/dist/plan.js"), "packages/core/src/plan.ts", None),
        (NODE.format("/app/node_modules/other/index.js"), None, None),
        (GDB.format("make_plan () at plan.c:2"), "native/plan.c", 2),
        (GDB.format("parse_plan () at plan.c:2"), None, None),
        (GDB.format("make_plan ()"), "native/plan.c", None),
        (GDB.format("acme::Steps::add(int) ()"), "native/steps.cpp", None),
        (GDB.format("make_plan () from /usr/lib/libother.so.1"), None, None),
        (CRATE.format("widget-engine"), "crates/engine/src/plan.rs", 2),
        (CRATE.format("other"), None, None),
        (RUST.format("crates/engine/src/plan.rs"), "crates/engine/src/plan.rs", 2),
        (BARE_RUST.format("widget_engine::plan::make_plan"), "crates/engine/src/plan.rs", None),
        (DOTNET.format("Acme.Core"), "dotnet/Planner.cs", None),
        (DOTNET.format("Other"), None, None),
    ],
)  # fmt: skip
def test_other_languages(repository, snapshot_of, trace, path, line):
    repository.commit(FILES)
    frames = facts_of(snapshot_of(repository), trace).frames
    assert [(frame.path, frame.line) for frame in frames] == ([(path, line)] if path else [])


def test_a_quoted_line_is_followed_to_where_it_is_now(repository, snapshot_of):
    repository.commit({"widget/plan.py": "\n\n\n" + PLAN})
    snapshot = snapshot_of(repository)
    [moved] = facts_of(snapshot, python_trace(("widget/plan.py", 2, "make_plan", "return steps[0]"))).frames
    [gone] = facts_of(snapshot, python_trace(("widget/plan.py", 4, "make_plan", "return other()"))).frames
    assert [(frame.line, frame.confirmed) for frame in (moved, gone)] == [(5, True), (None, False)]


def test_a_renamed_file_is_linked_at_the_release_that_had_it(repository, snapshot_of):
    old = repository.commit({"widget/plan.py": PLAN}, tag="v1.0.0")
    repository.commit({"widget/plan.py": None, "widget/planning.py": PLAN}, tag="v2.0.0")
    facts = facts_of(
        snapshot_of(repository), python_trace(("/x/widget/plan.py", 2, "make_plan", "return steps[0]"))
    )
    assert (facts.frames[0].path, facts.frames[0].commit, facts.build.releases) == (
        "widget/plan.py",
        old,
        ("v1.0.0",),
    )


def test_frames_of_tests_give_way_to_the_product(repository, snapshot_of):
    repository.commit({"widget/plan.py": PLAN, "widget/tests/fakes.py": PLAN})
    frames = [(f"/x/widget/{name}.py", 2, "make_plan", "return steps[0]") for name in ("plan", "tests/fakes")]
    snapshot = snapshot_of(repository)
    assert [frame.path for frame in facts_of(snapshot, python_trace(*frames)).frames] == ["widget/plan.py"]
    assert facts_of(snapshot, python_trace(frames[1])).frames[0].path == "widget/tests/fakes.py"


@pytest.mark.parametrize(
    ("code", "line", "on_purpose"),
    [
        ('    raise ValueError("no steps")', 2, True),
        ('    raise errors.NoSteps(\n        "no steps at all")', 3, True),
        ("    if not steps: raise NoSteps", 2, True),
        ("    raise error", 2, False),
        ("    assert steps", 2, False),
        ("    if not steps: raise NoSteps()\n    return steps[1]", 3, False),
        ('    log.error("no steps: " + steps)', 2, False),
    ],
)
def test_raised_on_purpose(repository, snapshot_of, code, line, on_purpose):
    repository.commit({"widget/plan.py": f"def make_plan(steps):\n{code}\n"})
    trace = python_trace(("widget/plan.py", line, "make_plan", code.splitlines()[-1].strip()))
    assert facts_of(snapshot_of(repository), trace).raised_on_purpose is on_purpose


def test_an_empty_or_slow_clone_claims_nothing_about_frames(repository, snapshot_of):
    trace = python_trace(("widget/plan.py", 2, "make_plan", "return steps[0]"))
    assert facts_of(snapshot_of(repository), trace).printed_files is None
    repository.commit({"widget/plan.py": PLAN})
    snapshot = snapshot_of(repository)
    with time_limit(0):
        assert facts_of(snapshot, trace).printed_files is None


def test_a_frame_of_another_thread_is_marked(repository, snapshot_of):
    repository.commit(FILES)
    own = "x.io/widget/http.MakePlan", "/go/pkg/mod/x.io/widget/v2@v2.0.1/http/server.go"
    idle = GO.format("main.main", "/app/main.go") + "\ngoroutine 7 [select]:\n{}()\n\t{}:2 +0x1d\n".format(
        *own
    )
    frames = [facts_of(snapshot_of(repository), trace).frames[0] for trace in (GO.format(*own), idle)]
    assert [frame.is_bystander for frame in frames] == [False, True]


@pytest.mark.parametrize(
    ("message", "lines"),
    [
        ("/home/me/widget/src/core/dial.c:2:9: error: call to undeclared function 'spring_tension'", [2]),
        ("dial.c:2:9: error: call to undeclared function 'spring_tension'", [2]),
        ("dial.c:2:9: error: call to undeclared function 'something_else'", []),
    ],
)
def test_the_place_that_a_compiler_names(repository, snapshot_of, message, lines):
    repository.commit({"src/core/dial.c": "int turn(void) {\n    return spring_tension();\n}\n"})
    assert [frame.line for frame in facts_of(snapshot_of(repository), message).frames] == lines


def test_an_assertion_leads_a_stack_that_does_not_pass_through_it(repository, snapshot_of):
    files = {"src/dial.c": "void turn(void) {\n    assert(spring_tension);\n}\n"}
    repository.commit(files | {"src/client.c": "void wait_for_server(void) {\n    leave();\n}\n"})
    text = (
        "widget: src/dial.c:2: turn: Assertion `spring_tension' failed.\n"
        "#0  0x0000555555555171 in wait_for_server () at src/client.c:2\n"
    )
    assert [frame.path for frame in facts_of(snapshot_of(repository), text).frames][:1] == ["src/dial.c"]
