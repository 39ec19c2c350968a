import pytest

from bot.errors import UserError
from bot.traces.reader import MAX_TEXT, may_hold_error, read
from tests.traces.damage import escaped


def trace(last_line, function="load", file="/srv/app/store.py"):
    return (
        "Traceback (most recent call last):\n"
        '  File "/srv/app/main.py", line 9, in <module>\n'
        "    start()\n"
        f'  File "{file}", line 4, in {function}\n'
        "    return rows[name]\n"
        f"{last_line}\n"
    )


def main_of(text, title=""):
    error = read(text, title).errors[0]
    return error.headline, [frame.function for frame in error.frames]


TRACE = trace("KeyError: 'size'", "__init__")
READ = ("KeyError: 'size'", ["__init__", "<module>"])


def each_line(form):
    return "".join(form.format(line, n=n) + "\n" for n, line in enumerate(TRACE.splitlines(), 98))


@pytest.mark.parametrize(
    "paste",
    [
        each_line("ERROR 03-04 10:11:12 [core.py:88] {}"),
        each_line("(Worker pid=31) ERROR 03-04 10:11:12 runner.py:7] {}"),
        each_line("Mar  4 10:11:12 box service[812]: {}"),
        each_line("03-04 10:11:12.345  812  840 E python  : {}"),
        each_line("#7 12.34 {}"),
        each_line("{n}{}"),
        each_line("│ {} │"),
        each_line("> > {}"),
        each_line("{}<br>"),
        each_line("unheard-of logger :: {}"),
        each_line("\\x1b[31m{}\\x1b[0m").replace("\\x1b", "␛"),
        TRACE.replace('"/', "“/").replace('",', "”,"),
        TRACE.replace("KeyError", "**KeyError**"),
        each_line("> {}\n>"),
        TRACE.replace("__init__", r"\_\_init\_\_"),
        TRACE.partition("\n")[2],
        f"`{TRACE.strip()}`",
        f"```python\n{TRACE}",
    ],
)
def test_a_damaged_paste_reads_like_a_clean_one(paste):
    assert main_of(paste) == READ


GO_PANIC = (
    "panic: the till is closed\n\ngoroutine 1 [running]:\n"
    "main.total(0x1)\n\t/src/main.go:12 +0x1d\nmain.main()\n\t/src/main.go:3 +0x1d\n"
)


@pytest.mark.parametrize(
    ("form", "line_break"),
    [
        ("2020/01/02 10:00:{n:02} [DEBUG] plugin.shop: {}", "\n"),
        ("[10:00:{n:02}] [Server thread/WARN]: {}", "\n"),
        ("// {}", "\n"),
        ("`{}`", "\n"),
        ("2025-11-30T08:15:{n:02}.0012345Z {}", " "),
    ],
)
def test_prefixes_go_even_if_unknown_or_in_mid_line(form, line_break):
    paste = line_break.join(form.format(line, n=n) for n, line in enumerate(GO_PANIC.splitlines()))
    assert main_of(paste) == ("the till is closed", ["main.total", "main.main"])


@pytest.mark.parametrize(
    "address", ["http://localhost:8080/#", "file:///srv/till.py", "vscode-notebook-cell:/a"]
)
def test_a_notebooks_link_around_a_path(address):
    paste = f"Traceback (most recent call last)\nFile [/srv/till.py:4]({address}), in load()\n\nKeyError: 1"
    assert read(paste).errors[0].frames[0].file == "/srv/till.py"


def test_a_compilers_level_in_bold():
    assert read("till.c:3:9: **error:** 'rows' undeclared").errors[0].message == "'rows' undeclared"


def test_spaces_written_as_entities():
    assert main_of(TRACE.replace(" ", "&nbsp;")) == READ


def test_escaped_characters_in_an_escaped_trace():
    assert main_of(escaped(trace("KeyError: 'größe'")))[0].startswith("KeyError: 'größe'")


def test_a_trace_inside_a_json_string():
    assert main_of(escaped(TRACE.strip())) == READ


def test_frames_without_a_marker_inside_a_json_string():
    paste = "TypeError: cart is undefined\ntotal@http://shop/cart.js:14:3\npay@http://shop/a.js:2:1"
    assert main_of(escaped(paste)) == ("TypeError: cart is undefined", ["total", "pay"])


def test_lines_wrapped_in_mid_word():
    file = "/opt/venv/lib/python3.11/site-packages/a_package_with_a_long_name/and_a_folder/store.py"
    lines = trace("KeyError: 'size'", file=file).splitlines()
    wrapped = "\n".join(line[at : at + 80] for line in lines for at in range(0, len(line), 80))
    assert read(wrapped).errors[0].frames[0].file == file


def test_interleaved_ranks_are_untangled_and_a_repeated_trace_counts_once():
    paste = "".join(f"[rank{rank}]: {line}\n" for line in TRACE.splitlines() for rank in range(3))
    assert len(read(paste).errors) == 1
    assert main_of(paste) == READ


def test_a_missing_last_line_is_noticed():
    (error,) = read(trace("")).errors
    assert (error.type, error.cut_off, len(error.frames)) == (None, True, 2)


@pytest.mark.parametrize(
    ("paste", "headline"),
    [
        (trace("").replace("return rows[name]", "raise TillError('it is stuck')"), "TillError: it is stuck"),
        (trace("").replace("return rows[name]", "assert rows"), "AssertionError"),
        (trace("\nNotFoundError (see above for traceback): no key"), "NotFoundError: no key"),
        ("KeyError: 'size'\n" + trace(""), "KeyError: 'size'"),
        (trace("").partition("\n")[2], ""),
    ],
)
def test_a_trace_that_lacks_nothing_of_use_is_not_cut_off(paste, headline):
    error = read(paste).errors[0]
    assert (error.headline, error.cut_off) == (headline, False)


def test_a_docstring_in_a_notebooks_listing_is_not_the_last_line():
    paste = (
        "OSError    Traceback (most recent call last)\n/srv/app/store.py in load(name)\n"
        "     4     RuntimeError: when it cannot load.\n----> 5   open(name)\n     6\n\nOSError: no disk\n"
    )
    assert main_of(paste) == ("OSError: no disk", ["load"])


def test_the_message_in_one_section_and_the_frames_in_another():
    assert main_of(f"### Error\n\nKeyError: 'size'\n\n### Stack\n\n{trace('', '__init__')}") == READ


def test_the_first_of_two_failures_is_the_subject_unless_the_title_names_the_other():
    paste = (
        trace("OSError: the disk is gone") + "\nAnd later:\n" + trace("ValueError: batch size must be even")
    )
    assert main_of(paste, "It fails")[0] == "OSError: the disk is gone"
    assert main_of(paste, "Why must the batch size be even?")[0] == "ValueError: batch size must be even"


def test_the_failure_of_a_command_that_describes_the_machine_moves_down():
    survey = "$ python collect_env.py\n" + trace("OSError: no compiler")
    assert main_of(f"{survey}\n{'Log line. ' * 20}\n{TRACE}") == READ


@pytest.mark.parametrize(
    "aside", ["Exception ignored in: <function close>\n" + trace("TypeError: no"), trace("KeyboardInterrupt")]
)
def test_an_incidental_trace_comes_after_the_real_one(aside):
    assert main_of(f"{aside}\n{'Log line. ' * 20}\n{TRACE}") == READ


@pytest.mark.parametrize(
    "text",
    [
        "",
        "It would be nice to get a ValueError here, and not a KeyError.",
        "```python\ntry:\n    run()\nexcept KeyError: pass\nraise ValueError('no')\n```",
        'Raises:\n    ValueError: If the size is odd.\n"""',
        "/srv/app/main.py:3: DeprecationWarning: imp is deprecated\n  import imp",
        f"<!-- Paste the whole trace, like this:\n{TRACE}-->\nPlease add a dark theme.",
    ],
)
def test_prose_code_warnings_and_hints_are_not_errors(text):
    assert read(text).errors == []


@pytest.mark.parametrize(
    "text",
    [
        "With `fast` set I get `KeyError: no such size` and nothing more.",
        'It says "main.py: KeyError: no such size" and stops.',
    ],
)
def test_a_quoted_message_ends_with_its_quotation(text):
    assert main_of(text)[0] == "KeyError: no such size"


def test_a_wish_is_dismissed_without_scanning():
    assert not may_hold_error("Please add a dark theme. Today it raises no error at all.")


def test_text_past_the_limit_is_refused():
    with pytest.raises(UserError, match="25 MB"):
        read("x" * (MAX_TEXT + 1))


def test_a_trace_pasted_over_a_templates_hint():
    paste = trace("KeyError: 'size'", "__init__", "/home/reporter/store.py")
    assert main_of(f"### Log\n<!--\n{paste}-->\nThank you.") == READ


@pytest.mark.parametrize(
    "ending",
    [
        "    till.CashBox\nAttributeError: the till is gone",
        "<type 'exceptions.AttributeError'>: the till is gone",
    ],
)
def test_a_python_trace_ends_at_its_exception(ending):
    (error,) = read(f'Traceback (most recent call last):\n  File "shop.py", line 2, in pay\n{ending}').errors
    assert (error.type, error.message) == ("AttributeError", "the till is gone")


def test_a_cause_that_is_only_quoted_joins_the_chain():
    wrapper = "java.lang.RuntimeException: No till: java.lang.ClassNotFoundException: shop.Till"
    stack = "\n\tat shop.Main.open(Main.java:3)"
    outer, cause = read(wrapper + stack).errors
    assert (outer.type, cause.type, cause.message) == (
        "RuntimeException",
        "ClassNotFoundException",
        "shop.Till",
    )
    whole = f"{wrapper}{stack}\nCaused by: java.lang.ClassNotFoundException: shop.Till{stack}"
    assert len(read(whole).errors) == 2


@pytest.mark.parametrize(
    "text",
    [
        "TillError: Parse Error\n    at read (/srv/till.js:3:9)",
        "TillError[404]: Parse Error\n    at read (/srv/till.js:3:9)",
        "org.shop.TillError; Parse Error\n\tat org.shop.Till.read(Till.java:3)",
    ],
)
def test_an_unusual_heading_keeps_its_type_and_message(text):
    (error,) = read(text).errors
    assert (error.type, error.message) == ("TillError", "Parse Error")


def test_a_lua_error_on_the_command_line_keeps_its_place():
    frames = read("lua: (command line):1: attempt to index a nil value").failures[0].main.frames
    assert [(frame.file, frame.line) for frame in frames] == [("(command line)", 1)]


def test_a_class_stays_the_type_above_a_cause():
    main = read("error: could not open db (KeyError)\nCaused by:\n  disk is full").failures[0].main
    assert (main.type, main.message) == ("KeyError", "could not open db\ndisk is full")
