"""Turn the records of a JSON log into the plain lines that they carry."""

import re
from typing import Any

import msgspec

from bot.traces.patterns import Lazy

Fields = dict[str, Any]

# A record's keys, in lower case and without punctuation. Of each kind, the first that is present counts.
_OUTPUT = ("log", "output", "textpayload")  # a piece of what a program wrote: Docker, `go test -json`
_MESSAGE = ("message", "msg", "event", "m", "mt", "fieldsmessage")
_REASON = ("errormessage", "errmessage", "exceptionmessage", "thrownmessage", "error", "err", "panic")
_TYPE = (
    *("errortype", "errtype", "errname", "errorname", "errorkind"),
    *("exceptiontype", "exceptionclass", "thrownname"),
)
_LEVEL = ("level", "severity", "levelname", "loglevel", "lvl", "l")
_TIME = ("time", "timestamp", "ts", "t", "asctime", "realtimetimestamp")
_STACK = Lazy(r"(?:stack|trace|traceback|exception|excinfo|errorverbose|^x)$")
_NUMBERED_LEVELS = {"10": "DEBUG", "20": "DEBUG", "30": "INFO", "40": "WARNING", "50": "ERROR", "60": "FATAL"}

JSON_LOG_HINT = (
    r'"(?:log|Output|textPayload|errorType|@?(?:[Mm]essage|MESSAGE|msg|event|mt?)|\w*[Ss]tack\w*)" ?: ?["\[]'
)

# A backslash outside a string, or deeper nesting, ends the search. That keeps it linear.
_PLAIN = r'[^{}"\\]++|"(?:[^"\\\n]++|\\.)*+"'
_OBJECT = Lazy(rf'\{{(?=\s*+")(?:{_PLAIN}|\{{(?:{_PLAIN}|\{{(?:{_PLAIN})*+\}})*+\}})*+\}}')
_PUNCTUATION = Lazy(r"[\W_]")
_IN_A_MESSAGE = Lazy(r"(?i)error|exception|fail|[=(]\s*$")


def decode_json_logs(text: str) -> str:
    return _OBJECT.sub(_as_printed, text)


def _as_printed(match: re.Match[str]) -> str:
    try:
        fields = _flattened(msgspec.json.decode(match[0]))
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        return match[0]
    output = _first(fields, _OUTPUT)
    if output and (output.endswith("\n") or _first(fields, _TIME)):
        return decode_json_logs(output.rstrip("\r\n"))
    if stack := _stack(fields):
        return f"\n{_with_heading(stack, fields)}\n\n"
    if "errortype" in fields and "errormessage" in fields:
        return f"\n{_log_line(fields)}\n\n"
    before = match.string[max(match.start() - 200, 0) : match.start()].rpartition("\n")[2]
    is_record = _first(fields, _MESSAGE) and _first(fields, _LEVEL + _TIME)
    return _log_line(fields) if is_record and not _IN_A_MESSAGE.search(before) else match[0]


def _flattened(record: Fields, prefix: str = "") -> Fields:
    """Give one key to `error.stack`, `errorStack` and `{"error": {"stack": …}}`."""
    fields: Fields = {}
    for key, value in record.items():
        name = _PUNCTUATION.sub("", key).lower()
        if isinstance(value, dict):
            fields = _flattened(value, name) | fields
        else:
            fields[prefix + name] = value
    return fields


def _first(fields: Fields, keys: tuple[str, ...]) -> str:
    return next((str(fields[key]) for key in keys if type(fields.get(key)) in (str, int, float)), "")


def _stack(fields: Fields) -> str:
    for key, value in fields.items():
        if _STACK.search(key):
            stack = "\n".join(map(_frame_line, value)) if isinstance(value, list) else str(value)
            if "\n" in stack.strip() or (isinstance(value, list) and stack.strip()):
                return stack.strip("\r\n")
    return ""


def _frame_line(frame: Any) -> str:
    match frame:
        case str():
            return frame.rstrip()
        case [str(file), int(line), str(function), *_]:  # Python 2
            return f'  File "{file}", line {line}, in {function}'
        case {"class": owner, "method": name, "file": file, "line": line}:  # Log4j
            return f"\tat {owner}.{name}({file}:{line})"
        case {"exc_type": kind, "exc_value": message, "frames": list(frames)}:  # structlog
            return "\n".join(
                ("Traceback (most recent call last):", *map(_frame_line, frames), f"{kind}: {message}")
            )
        case {"filename": file, "lineno": line, "name": name}:
            return f'  File "{file}", line {line}, in {name}'
        case {"path": file, "line": line, "label": name} | {"source": file, "line": line, "func": name}:  # Go
            return f"{name}()\n\t{file}:{line}"
    return ""


def _with_heading(stack: str, fields: Fields) -> str:
    """The stack, with the record's error where the stack does not state it."""
    reason = _first(fields, _REASON)
    if reason and reason in stack:
        return stack
    if stack.startswith('  File "'):
        return f"Traceback (most recent call last):\n{stack}\n{_statement(fields)}"
    return f"{_log_line(fields, 'ERROR')}\n{stack}" if _statement(fields) else stack


def _statement(fields: Fields) -> str:
    kind = _first(fields, _TYPE).removeprefix("Function<").removesuffix(">")  # as Lambda wraps Ruby's
    is_class = not kind.islower()  # and not a code, such as `server_error`
    return ": ".join(
        filter(None, (kind if kind and is_class else _first(fields, _MESSAGE), _first(fields, _REASON)))
    )


def _log_line(fields: Fields, default_level: str = "") -> str:
    statement = _statement(fields).rstrip()
    level = _first(fields, _LEVEL).upper() or ("ERROR" if _first(fields, _TYPE) else default_level)
    if not level or statement.startswith((" ", "\t")):  # an indented line goes on with a trace
        return statement
    return f"[{_NUMBERED_LEVELS.get(level, level)}] {statement}"
