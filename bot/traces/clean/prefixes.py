"""What loggers, CI services and quoting put before each line."""

import re

from bot.traces.patterns import Lazy

_TIME = r"\d\d?:\d\d:\d\d(?:[.,:]\d{1,9})?(?:Z|[ ]?[+-]\d\d:?\d\d|[ ][AP]M|[ ]UTC)?"
_DATE = r"(?:(?:\d{4}[-/])?\d\d[-/]\d\d[T _]|[A-Z][a-z]{2}[ ][ \d]?\d[ ])"
_LEVEL = r"(?:ERROR|WARNING|INFO|DEBUG|CRITICAL)"
WORKER = (
    r"\[(?:rank|default)\d{1,5}\]:|\([\w:. =-]{0,60}pid=\d{1,8}[^)\n]{0,40}\)|\[\d[\d,]{0,6}\]<std\w{3}>:"
)

# Each is valid for Hyperscan, RE2 and `re`.
_COMMON_KINDS = (
    r">(?:[ ]?>)?(?:[ \t]|$)",  # a block quote, but not Python's prompt
    r"[│┃║|](?:[ \t]|$)",
    rf"{_DATE}?{_TIME}:?(?:[ \t]|$)",
)
_RARE_KINDS = (
    rf"[A-Z][a-z]{{2}}[ ][ \d]?\d[ ]{_TIME}[ ][\w.-]{{1,60}}[ ][\w./-]{{1,60}}\[\d{{1,8}}\]:",  # syslog
    rf"{_DATE}{_TIME}[ ]+\d{{1,6}}[ ]+\d{{1,6}}[ ][VDIWEFA][ ][^:\n]{{1,40}}:",  # logcat
    rf"(?:{_DATE}{_TIME}:?[ ](?:\d{{1,6}}-\d{{1,6}}/[\w.:?]{{1,80}}[ ])?)?[VDIWEFA]/[\w. ()-]{{1,40}}[:﹕]",
    rf"{_LEVEL}[ ]{_DATE}{_TIME}[ ]\[?[\w./]{{1,80}}:\d{{1,6}}\]",  # vLLM and its kin
    rf"\[{_DATE}?{_TIME}\]",
    WORKER,
    r"[\w.-]{1,60}[-_.]\d{1,3}[ ]{1,40}\|",  # Compose, foreman
    r"(?:app|heroku)\[\w{1,20}\.\d{1,5}\]:",
    r"#\d{1,3}[ ]\d{1,5}\.\d{1,3}[ ]",  # BuildKit
    r"(?:npm|gyp)[ ](?:ERR!|error)[ ](?:stack|[ ]{3})|\d{1,5}[ ]verbose[ ]stack|remote:|flutter:",
    r"#>(?:[ ]|$)|\|\|[ ]",  # R's reprex, Vim's quickfix list
)
_COMMON, _RARE = "|".join(_COMMON_KINDS), "|".join(_RARE_KINDS)
UNMISTAKABLE = f"{_RARE}|{_DATE}{_TIME}"  # even in mid-line
_PLAIN_LINE = rf'\n|(?!npm|gyp|{_LEVEL})[A-Za-z_.]++(?:\(|[ ][A-Za-z"=])'  # no kind need be tried on it
_COMMON_START = r"[>│┃║|\d]|[A-Z][a-z]{2}[ ]"
_PREFIXES, _COMMON_PREFIXES = (
    Lazy(rf"(?m)\n(?:[ \t]*+{kinds}){{1,8}}+[ ]?", re.ASCII)
    for kinds in (f"(?!{_PLAIN_LINE})(?:{_RARE}|{_COMMON})", f"(?={_COMMON_START})(?:{_COMMON})")
)

_COMMON_IN_MID_LINE = _COMMON.replace("|$", "")
# Counting multiplies the states of an automaton, and a hint may match more than its pattern.
PREFIX_HINT, COMMON_PREFIX_HINT, WORKER_HINT = (
    re.sub(r"\{[01],\d+\}", "*", each)
    for each in (rf"(?m)^(?:[ \t]|{_COMMON_IN_MID_LINE})*(?:{_RARE})", rf"(?m)^[ \t]*(?:{_COMMON})", WORKER)
)

# A trace that was logged as a warning must still show it without its prefix.
_WARNED_TRACE = Lazy(rf"(WARNING {_DATE}{_TIME} \S++ )(?=Traceback \()")

NUMBERING_HINT = r'(?m)^ *\d+(?:[ \t]*(?:File "|at [\w$.<]+ ?\()|[ \t]+\[1\] )'
_numbered_frame = Lazy(NUMBERING_HINT)
_NUMBERED_LINES = Lazy(r"(?m)(?:^ *+\d{1,6}+[^\n]*+\n?){3,}+")
_LINE_NUMBER = Lazy(r"(?m)^ *+\d{1,6}")


def strip_numbering(text: str) -> str:
    """Remove the line numbers of a CI log. Other numbered lines are source code or frames, and stay."""
    return _NUMBERED_LINES.sub(
        lambda block: _LINE_NUMBER.sub("", block[0]) if _numbered_frame.search(block[0]) else block[0], text
    )


def strip_prefixes(text: str) -> str:
    text = _WARNED_TRACE.sub(r"\1Warning: ", text) if "WARNING" in text else text
    return _PREFIXES.sub("\n", "\n" + text)[1:]


def strip_common_prefixes(text: str) -> str:
    """Remove only quote marks and times. It is quicker, and most texts have no other prefix."""
    return _COMMON_PREFIXES.sub("\n", "\n" + text)[1:]
