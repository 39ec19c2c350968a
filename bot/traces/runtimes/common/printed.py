"""Signs that a program printed a heading, and that it is not prose or source code."""

from bot.traces.patterns import Lazy
from bot.traces.scan.grammar import HeadingMatch
from bot.traces.scan.message_above import FAILURE_WORD

_REPORTER_SAYS = Lazy(
    r".*(?:\b(?:I|error|this|says?|with|get|message)\b[^:`\"]*+:(?!\d) ?[`\"]?"
    r"|[`\"](?=\w++(?::(?!//)|\Z))|[a-z)][.!?] (?=[A-Z]))|[\s`*]*+"
)
_LEADS_IN = Lazy(
    r".*\b(?:[Gg]et(?:ting)?(?! .?http)|[Gg]ot|gives|says|shows)(?<!-get)(?<!go get) "
    r"(?:me |the |an? |this )*+`?"
)
_BEFORE_SHELL = Lazy(r".*[^:\s] (?=(?:/[\w/]*/)?(?:ba|z)?sh: )")  # a shell names itself first
_IN_CODE = Lazy(
    r"(?:\b(?:throws?|new|catch|rescue|raise|import|using|class|extends|instanceof|case|expected ?=)[ (]+"
    r"|@(?:throws|exception|raise) \W?|assert\w*+[ (]['\"])\Z"
)
_IN_COMMENT = Lazy(r"(?:^|\s)(?://[~^/!]*+|--|/\*)\s")


def line_before(head: HeadingMatch, text: str) -> str:
    return text[max(head.start - 200, 0) : head.start].rpartition("\n")[2]


def line_after(head: HeadingMatch, text: str) -> str:
    end = head.match.end()
    return text[end : end + 300].lstrip().partition("\n")[0]


def is_output(head: HeadingMatch, text: str) -> bool:
    return not _IN_CODE.search(text, max(head.start - 20, 0), head.start)


def is_in_comment(head: HeadingMatch, text: str) -> bool:
    return bool(_IN_COMMENT.search(line_before(head, text)))


def tells_of_failure(head: HeadingMatch, text: str) -> bool:
    return bool(FAILURE_WORD.search(line_after(head, text)))


def start_of_statement(head: HeadingMatch, text: str) -> int:
    """The line's start, or the end of the reporter's words before the program's."""
    before = line_before(head, text)
    start = said.end() if (said := _REPORTER_SAYS.match(before)) else 0
    for lead in (_LEADS_IN, _BEFORE_SHELL):
        if found := lead.match(before, start):
            start = found.end()
    return head.start - len(before) + start
