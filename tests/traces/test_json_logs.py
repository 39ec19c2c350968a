import json

import pytest

from bot.traces.clean.json_logs import decode_json_logs
from bot.traces.reader import read

PYTHON = [
    '  File "/var/task/a.py", line 4, in handler\n    pay()\n',
    '  File "/var/task/a.py", line 8, in pay\n',
]
NODE = ["TypeError: no cart", "    at pay (/var/task/a.js:8:2)", "    at handler (/var/task/a.js:4:2)"]


@pytest.mark.parametrize("indent", [None, 2])
@pytest.mark.parametrize(
    ("kind", "stack", "runtime", "lines"),
    [
        ("KeyError", {"stackTrace": PYTHON}, "python", [8, 4]),
        ("KeyError", {"stackTrace": [["/var/task/a.py", 8, "pay", "cart[0]"]]}, "python", [8]),
        ("TypeError", {"trace": NODE}, "javascript", [8, 4]),
        ("java.lang.Error", {"stackTrace": ["a.A.pay(A.java:8)", "a.A.run(A.java:4)"]}, "jvm", [8, 4]),
        ("Runtime.ImportModuleError", {"stackTrace": []}, "other", []),
    ],
)
def test_reads_an_error_of_aws_lambda(kind, stack, runtime, lines, indent):
    (error,) = read(json.dumps({"errorMessage": "no cart", "errorType": kind, **stack}, indent=indent)).errors
    assert (error.runtime, error.type, error.message) == (runtime, kind.rpartition(".")[2], "no cart")
    assert [frame.line for frame in error.frames] == lines


@pytest.mark.parametrize(
    "text", ['{"errorType": "A"}', '{"errorType": 1, "errorMessage": ...}', '{"errorType": "\ud800"}']
)
def test_leaves_other_objects_alone(text):
    assert decode_json_logs(text) == text


TRACEBACK = 'Traceback (most recent call last):\n  File "/srv/a.py", line 8, in pay\nKeyError: no cart\n'
GO_STACK = "main.pay\n\t/srv/a.go:8"
JS_STACK = "TypeError: no cart\n    at pay (/srv/a.js:8:2)"


def lines_as(key, **fields):
    return [{key: line, **fields} for line in TRACEBACK.splitlines(keepends=True)]


@pytest.mark.parametrize(
    ("records", "runtime"),
    [
        (lines_as("log", stream="stderr"), "python"),
        (lines_as("Output", Action="output"), "python"),
        (lines_as("message", level="error"), "python"),
        ([{"levelname": "ERROR", "message": "failed", "exc_info": TRACEBACK}], "python"),
        ([{"level": "error", "msg": "no cart", "stacktrace": GO_STACK}], "go"),
        ([{"log": json.dumps({"level": "error", "error": "no cart", "stacktrace": GO_STACK}) + "\n"}], "go"),
        (
            [{"errorMessage": "no cart", "stackTrace": [{"path": "a.go", "line": 8, "label": "pay"}] * 2}],
            "go",
        ),
        ([{"level": 50, "msg": "failed", "err": {"message": "no cart", "stack": JS_STACK}}], "javascript"),
    ],
)
def test_reads_a_trace_from_the_records_of_a_log(records, runtime):
    error = read("\n".join(map(json.dumps, records))).errors[0]
    assert (error.runtime, error.message, error.frames[0].line) == (runtime, "no cart", 8)


def test_a_record_at_a_harmless_level_is_no_error():
    assert not read('{"level": "info", "ts": 1, "msg": "will try again: connection refused"}').errors


def test_an_object_inside_a_message_stays():
    text = 'ValueError: the till said {"time": 1, "message": "closed"}'
    assert decode_json_logs(text) == text


LOG4J_FRAME = {"class": "shop.Cart", "method": "pay", "file": "Cart.java", "line": 8}
STRUCTLOG_FRAME = {"filename": "/srv/a.py", "lineno": 8, "name": "pay"}


@pytest.mark.parametrize(
    "fields",
    [
        {"thrown": {"name": "java.lang.Error", "message": "no cart", "extendedStackTrace": [LOG4J_FRAME]}},
        {"exception": [{"exc_type": "KeyError", "exc_value": "no cart", "frames": [STRUCTLOG_FRAME]}]},
        {"panic": "no cart", "stack": f"goroutine 1 [running]:\n{GO_STACK}"},
    ],
)
def test_reads_an_error_that_is_spread_over_fields(fields):
    error = read(json.dumps({"level": "ERROR", "message": "Request failed", **fields})).errors[0]
    assert error.message.endswith("no cart")
    assert [frame.line for frame in error.frames] == [8]
