"""A wrapper or a bystander must not lead."""

import pytest

from bot.duplicates.fingerprint import fingerprint
from bot.traces.reader import read
from bot.traces.select.chain import MAX_CHAIN


def traceback(function, last_line):
    return (
        f'Traceback (most recent call last):\n  File "a.py", line 3, in {function}\n    go()\n{last_line}\n'
    )


CAUSE = traceback("total", "KeyError: the cause")
EXIT_STATUS = traceback("run", "CalledProcessError: Command 'pay' returned non-zero exit status 1.")
NO_MODULE = traceback("load", "ModuleNotFoundError: No module named 'fast'")
ABORT = "Program received signal SIGABRT, Aborted.\n#0  0x00007f01 in raise () from /lib/libc.so.6\n"


@pytest.mark.parametrize(
    "text",
    [
        f"{EXIT_STATUS}\n{CAUSE}",
        f"fatal: the cause\n{EXIT_STATUS}",
        "Error: Command failed: node pay.js\nTypeError: the cause\n    at total (/srv/pay.js:4:9)",
        "ERROR: /srv/BUILD:3:1: Executing genrule //:prices failed (Exit 1)\nerror: the cause is here",
        "CMake Error at a.cmake:12 (message):\n  Command failed: 2\n\nfatal: the cause",
        "make: *** [Makefile:3: all] Error 1\n\nIt fails with this error:\n```\ncannot find the cause\n```",
        "error: the cause is here\nFatal signal 11 (SIGSEGV), code 1 (SEGV_MAPERR)",
        f"fatal runtime error: the cause\n{ABORT}",
        f"WARNING: could not load the fast parser\n{NO_MODULE}{CAUSE}",
        f"{NO_MODULE}This is harmless.\n\n{CAUSE}",
        "".join(f"WARNING 03-04 10:11:12 [a.py:1] {line}\n" for line in NO_MODULE.splitlines()) + CAUSE,
        f"{NO_MODULE}Falling back to the slow parser.\n{CAUSE}",
        traceback("run", "CalledProcessError: Command 'pay' died with <Signals.SIGABRT: 6>.") + f"\n{CAUSE}",
        "load_prices: reading 12 rows failed: the cause is here\nopen_shop: failed to load the prices",
        traceback("wait", "KeyError") + f"\nThe above exception was the direct cause of it:\n\n{CAUSE}",
        "```\nload: unknown row is the cause\nshop: failed to load the prices\n```",
        "CommandError: 'git pull' failed with exitcode 1 under /srv\nerror: the cause is here",
        "error: the cause is here\nfatal: Could not read from remote repository.",
        "ptrace: Operation not permitted.\nerror: the cause is here",
        "Setup Warning: TMP is not set\nerror: the cause is here\nERROR: Build did NOT complete successfully",
        f"The output of `python collect_env.py`\n\n### The bug\n\n{CAUSE}{EXIT_STATUS}",
        traceback("run", "SetupError: The script said:") + CAUSE,
        f"{ABORT}\nThen:\nAssertion `the cause' failed.\n{ABORT.replace('raise', 'abort')}",
        "\nDuring handling of the above exception, another exception occurred:\n\n".join(
            traceback("find", line) for line in ("KeyError: 1", "AttributeError: tea", "OSError: the cause")
        ),
        f"Ignoring a failure of the fast parser\n{NO_MODULE}\nValueError: the cause",
    ],
)
def test_the_cause_leads(text):
    assert "the cause" in read(text).errors[0].headline


@pytest.mark.parametrize(
    "text",
    [
        f"fatal: the till has no key\n{EXIT_STATUS}",
        "It stops.\n/bin/sh: till: command not found\nError: Command failed: till\n    at pay (/a.js:4:9)",
        f"fatal runtime error: the till has no key\n{ABORT}",
        "fatal: no key\nError: the till is shut\nINFO: build failed\n    at pay (/a.js:4:9)",
    ],
)
def test_the_same_error_leads_without_line_breaks(text):
    whole, flat = (read(each).errors[0] for each in (text, " ".join(text.split())))
    assert fingerprint(flat) == fingerprint(whole)


def test_a_trace_that_the_title_names_leads_though_the_log_excuses_it():
    text = f"WARNING: could not load the fast parser\n{NO_MODULE}{CAUSE}"
    assert read(text, "No module named fast").errors[0].type == "ModuleNotFoundError"


def test_a_trace_that_the_title_names_leads_though_it_was_printed_at_shutdown():
    text = f"ERROR: the fast parser is off\nException ignored in: <function close>\n{NO_MODULE}"
    assert read(text, "No module named fast").errors[0].type == "ModuleNotFoundError"


def test_the_cause_finds_room_in_the_longest_chain():
    chain = "\nThe above exception was the direct cause of the following exception:\n\n".join(
        [EXIT_STATUS] * 9
    )
    errors = read(f"fatal: the cause\n{chain}").errors
    assert (len(errors), errors[-1].message) == (MAX_CHAIN, "the cause")


def test_an_error_of_another_run_does_not_explain_a_trace():
    text = f"```\nfatal: the cause\n```\nLater:\n```\n{EXIT_STATUS}```"
    assert read(text).errors[0].message.startswith("Command")


def test_a_trace_that_ray_spread_over_workers_keeps_its_frames():
    text = """(Worker pid=11) Traceback (most recent call last):
(Worker pid=11)   File "a.py", line 3, in run
(Worker pid=12)   File "b.py", line 5, in total [repeated 7x across cluster]
(Worker pid=11) KeyError: 'tea' [repeated 7x across cluster]
(Worker pid=12)   File "a.py", line 3, in run [repeated 7x across cluster]"""
    (error,) = read(text).errors
    assert (error.message, [frame.function for frame in error.frames]) == ("'tea'", ["total", "run"])
