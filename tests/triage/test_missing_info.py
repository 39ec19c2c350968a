import pytest

from bot.triage.config import default_config
from bot.triage.paste import triage_paste
from bot.triage.requests.environment_info import is_given
from tests.triage.issue import KNOWN, LIBRARY, REPORTER, SCRIPT, STRANGER, UNKNOWN, Issue, trace, triaged

DRY = trace("OilError: the gears run dry")
ASYNCHRONOUS = trace(
    "RuntimeError: CUDA error: an illegal memory access was encountered\n"
    "For debugging consider passing CUDA_LAUNCH_BLOCKING=1."
)
PANIC = (
    "```\nthread 'main' panicked at src/main.rs:4:5:\nthe spring is slack\n"
    "note: run with `RUST_BACKTRACE=1` environment variable to display a backtrace\n```"
)
JULIA = "```\nERROR: the spring is slack\nStacktrace:\n [1] wind(x::Int64)\n   @ Main ./clock.jl:3\n```"
PAGED = (
    "(gdb) bt\n#0  0x00007f0000000001 in wind () from /usr/lib/libclock.so\n"
    "#1  0x00007f0000000002 in tick () from /usr/lib/libclock.so\n"
    "---Type <return> to continue, or q <return> to quit---q"
)


@pytest.mark.parametrize(
    ("body", "asks", "words"),
    [
        (KNOWN, ("reproducer",), "shapes of the inputs"),
        (trace("AxleError: no drawing found"), ("reproducer",), "directory's listing"),
        (UNKNOWN.replace("2.3.0", ""), ("reproducer", "version"), "The version"),
        (DRY, ("environment",), "`python -m pip list`"),
        (trace("ImportError: the spring is slack"), ("environment",), "pip list"),
        (trace("SpringError: slack", (f"{LIBRARY}/widget/a.py", 3, "wind")), ("reproducer",), "steps"),
        ("2.3.0:\n```\nSegmentation fault (core dumped)\n```", ("reproducer", "full-trace"), "`bt`"),
        (ASYNCHRONOUS, ("reproducer", "full-trace"), "CUDA_LAUNCH_BLOCKING=1"),
        (PANIC, ("reproducer", "full-trace", "version"), "RUST_BACKTRACE=1"),
        (JULIA, ("reproducer", "version"), "versioninfo()"),
        (f"Version 2.3\n{PAGED}", ("reproducer", "full-trace"), "set pagination off"),
    ],
)
def test_the_request_fits_the_error(body, asks, words):
    planned = Issue(body).plan()
    assert planned.asks == asks
    assert words in planned.comment
    assert ("needs reproducer" in planned.labels) == ("reproducer" in asks)


def test_whoever_ran_an_example_has_given_a_reproducer():
    planned = Issue(trace("SpringError: slack", ("examples/wind.py", 3, "main"))).plan()
    assert (planned.asks, planned.comment) == ((), None)


def test_an_unanswered_request_stays_when_the_report_grows():
    issue = triaged(UNKNOWN)
    issue.triage(issue.edit(0, f"{UNKNOWN}\nIt seems odd."))
    assert "A way to reproduce it" in issue.said[0]


def test_a_reply_in_prose_answers_the_request():
    issue = triaged(UNKNOWN)
    issue.tell(REPORTER, "It happens when I click Save.")
    assert (issue.said, "needs reproducer" in issue.labels) == ([], False)


def test_what_is_there_is_not_asked_for():
    assert Issue("I ran it with CUDA_LAUNCH_BLOCKING=1.\n" + ASYNCHRONOUS).plan().asks == ("reproducer",)


def test_a_broken_installation_is_not_asked_for_a_script():
    planned = Issue(DRY + "Package    Version\nnumpy    2.0.0").plan()
    assert (planned.asks, "gear-oil" in planned.comment) == ((), True)


@pytest.mark.parametrize("words", ["It happens when I click Save.", "It crashes on startup."])
def test_steps_in_prose_are_not_asked_for_again(words):
    planned = Issue(f"{words}\n{UNKNOWN}").plan()
    assert (planned.asks, planned.labels) == ((), ("Error Message",))


@pytest.mark.parametrize(
    ("title", "words"),
    [
        ("It fails", "My model is the one at https://models.example/clock."),
        ("It fails", "```\nWIND 7\n```"),
        ("It fails", "Öffne die Einstellungen, wähle das zweite Profil und drücke sofort auf Exportieren."),
        ("导出时报错", "先打开设置页面，选择第二个配置，然后在列表加载完成之前点击导出。"),
        ("Winding twice before the hour strikes gives SpringError", ""),
        ("It fails", "    python wind.py --version 3 --hour 12"),
    ],
)
def test_whoever_may_have_said_what_they_did_is_not_asked(title, words):
    issue = triaged(f"{words}\n\n{UNKNOWN}", title=title)
    assert (issue.labels, issue.said) == ({"Error Message"}, [])


@pytest.mark.parametrize(
    ("words", "how"),
    [
        ("On macOS 15.1:", "DiagnosticReports"),
        ("On Windows 11:", "WinDbg"),
        ("On Ubuntu 24.04:", "gdb --args"),
        ("On Ubuntu, python3 wind.py gives", "faulthandler"),
    ],
)
def test_a_signal_without_frames_is_asked_for_a_backtrace(words, how):
    assert how in Issue(f"{SCRIPT}{words}\n```\nSegmentation fault\n```").plan().comment


def test_a_failed_assertion_names_its_place_and_needs_no_backtrace():
    body = "```\nclock: src/wind.c:12: wind: Assertion `turns > 0' failed.\nAborted (core dumped)\n```"
    assert "full-trace" not in Issue(body).plan().asks


def test_a_tool_that_crashed_in_a_build_needs_no_backtrace():
    body = "```\nSegmentation fault (core dumped)\nFAILED: po/de.mo\n```"
    assert "full-trace" not in Issue(body).plan().asks


def test_a_line_that_is_a_command_is_a_way_to_reproduce():
    assert Issue(f"`winder turn twice`\n{UNKNOWN}").plan().asks == ()


def test_the_projects_guide_says_how_to_get_a_backtrace():
    settings = "reproducer: {backtrace_guide: https://widget.example/bt}"
    comment = Issue("```\nSegmentation fault\n```", settings=settings).plan().comment
    assert "https://widget.example/bt" in comment
    assert "gdb" not in comment


def test_a_version_that_the_trace_shows_is_not_asked_for():
    body = trace("SpringError: slack", ("/opt/widget-2.3.1/wind.py", 3, "wind")).replace("2.3.0", "")
    assert Issue(body).plan().asks == ("reproducer",)


def test_a_request_outlasts_a_reply_that_does_not_meet_it():
    issue = triaged(UNKNOWN)
    issue.tell(REPORTER, "Any news on this?")
    assert "reproduce" in issue.said[0]


def test_a_number_in_a_path_is_no_version():
    assert LIBRARY in UNKNOWN
    assert "version" in Issue(UNKNOWN.replace("2.3.0", "")).plan().asks


def test_a_missing_version_alone_starts_no_comment():
    planned = Issue(SCRIPT + UNKNOWN.replace("2.3.0", "")).plan()
    assert (planned.asks, planned.comment) == ((), None)


def test_a_tools_one_line_complaint_alone_is_no_reason_to_ask():
    planned = Issue("```\nsrc/clock.c:3:5: error: the spring is slack\n```").plan()
    assert (planned.labels, planned.comment) == (("Error Message",), None)


def test_the_projects_own_failing_test_is_a_reproducer():
    assert (
        Issue(trace("SpringError: slack", (f"{LIBRARY}/widget/tests/test_a.py", 3, "test_a"))).plan().asks
        == ()
    )


def test_anyone_can_supply_the_reproducer():
    issue = triaged(KNOWN)
    issue.tell(STRANGER, f"I can reproduce it with:\n{SCRIPT}")
    assert "needs reproducer" not in issue.labels


def test_an_error_quoted_amid_other_text_is_no_reason_to_ask():
    error = "```\nValueError: the spring is slack\n```\n"
    prose = "The clock shows the wrong hour on the first of each month. " * 5
    assert Issue(error).plan().asks == ("reproducer", "full-trace", "version")
    assert Issue(f"{prose}\n{error}").plan().asks == ()


def test_no_traceback_is_asked_for_where_the_cause_is_known():
    assert "full-trace" not in Issue("```\nToothError: 12 teeth do not mesh\n```").plan().asks


@pytest.mark.parametrize(
    ("wanted", "told"),
    [
        ("sw_vers", "On macOS Sierra 10.12"),
        ("the batch size and the GPU model", "One RTX 3090"),
        ("python -m pip show gears oil", "I have oil==2.6.1"),
    ],
)
def test_an_answer_in_other_words_counts(wanted, told):
    assert is_given(wanted, told)
    assert not is_given(wanted, "It fails on my laptop.")


@pytest.mark.parametrize(
    ("title", "words"),
    [
        ("It fails", "1. Zahnrad öffnen\n2. Feder spannen"),
        ("It fails", "Gears > Wind > OK"),
        ("It fails", "Откройте часы, выберите вторую пружину и нажмите «Завести»."),
        ("It fails", "### Steps to reproduce\n\nWind twice\n\n### Log"),
        ("Winding an empty clock crashes", ""),
        ("TestWind is flaky", ""),
        ("ClockTest.winds fails", ""),
    ],
)
def test_short_steps_and_a_named_test_are_a_reproducer(title, words):
    assert Issue(f"{words}\n{UNKNOWN}", title=title).plan().asks == ()


@pytest.mark.parametrize(
    ("reply", "stays"),
    [
        ("Is there any news on this one? I really need it.", True),
        (">A way to reproduce it: the smallest script that shows the error\n\nWill do.", True),
        ("@triager I opened the clock and wound the second spring twice.", False),
    ],
)
def test_only_a_reply_that_states_something_withdraws_the_request(reply, stays):
    issue = triaged(UNKNOWN)
    issue.tell(REPORTER, reply)
    assert ("needs reproducer" in issue.labels) == stays


@pytest.mark.parametrize(
    ("words", "printed", "advice"),
    [
        ("On a MacBook", "Segmentation fault", "DiagnosticReports"),
        ("Windows 11. It works on Ubuntu.", "Segmentation fault", "WinDbg"),
        ("**Linux, macOS or Windows?**", "Segmentation fault: 11", "DiagnosticReports"),
        ("Android 14", "Fatal signal 11 (SIGSEGV), code 1 (SEGV_MAPERR)", "adb logcat"),
        ("I build my Android app on Ubuntu", "Segmentation fault", "gdb"),
        ("iOS 17", "Thread 1: EXC_BAD_ACCESS (code=1, address=0x0)", "Xcode"),
    ],
)
def test_the_way_to_a_backtrace_fits_the_platform(words, printed, advice):
    assert advice in Issue(f"{words}\n```\n{printed}\n```").plan().comment


@pytest.mark.parametrize(("system", "asks"), [("Ubuntu", ("environment",)), ("macOS", ())])
def test_a_linux_command_is_not_asked_of_other_systems(system, asks):
    body = f"{system}\n```\nc++: fatal error: Killed signal terminated program cc1plus\n```"
    assert triage_paste(body, default_config())[1].asks == asks


def test_whoever_names_the_missing_package_is_not_asked_for_a_list():
    body = trace("ModuleNotFoundError: No module named 'yaml'")
    assert triage_paste(body, default_config(), "Add PyYAML to setup.py")[1].comment is None


def test_a_signal_beside_another_error_starts_no_request_for_a_backtrace():
    crash = f"{SCRIPT}```\nSegmentation fault\n```\n"
    assert "backtrace" in Issue(crash).plan().comment
    assert Issue(f"{crash}\nA second run:\n```\nError: the spring is slack\n```\n").plan().comment is None
