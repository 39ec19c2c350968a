"""Find a message that has no shape of its own, by its place above a stack."""

from bot.traces.patterns import Lazy

_REACH = 1000
_MAX_LINES = 4
_MAX_LINES_BETWEEN = 3

FAILURE_WORD = Lazy(
    r"\b(?=[CFIMNTUcdfimnortu])"  # quicker than trying each word
    r"(?:[Ff]ail(?:ed|s|ure)|[Cc]an(?:not|'t)|[Cc]ould(?: not|n't)|[Uu]nable|[Ii]nvalid|[Ii]llegal"
    r"|[Nn]ot (?:found|supported|defined|allowed|implemented)|does(?: not|n't) (?:exist|match)|denied|refused"
    r"|[Uu]n(?:known|expected|supported|recognized|defined|resolved)|[Mm]issing|[Mm]ismatch(?:ed)?|out of"
    r"|[Nn]o such|timed out|[Tt]oo (?:many|large|long))\b"
)
_STACK_TITLE = Lazy(
    r"(?i)\W*+(?:[\w()]++ ){0,3}?(?:(?:stack|back) ?trace|trace(?:back)?|(?:call ?)?stack)\b.{0,25}"
)
_PROSE = Lazy(r"\b(?:I|[Mm]y|[Ww]e|[Hh]ere|[Pp]lease|[Tt]hanks)\b|[:?]$|^(?:#|\*\*|!\[)|https?://\S++$")
_COMMAND = Lazy(r"[$%>] |PS [A-Z/]|\S++@\S++[:$ ]|[A-Z]:\\[^>]*+>")
_PART_OF_STACK = Lazy(r"^(?:at|from|in) |\.\.\.|…|:\d++\)?$|:in |[{};]$")
_SETTING = Lazy(r"[\w. ]{1,30}: \S++")
_WORDS = Lazy(r"[^\W\d]{2}['\"`:]? ['\"`:]?[^\W\d]|[^\x00-\x7f]{4}")


def _lines_above(text: str, start: int, floor: int) -> list[str]:
    """The whole lines before the one that `start` is in, the nearest first."""
    opening = max(start - _REACH, floor)
    lines = text[opening:start].split("\n")[1 if opening else 0 : -1]
    return [line.strip() for line in reversed(lines)]


def _is_message(line: str) -> bool:
    is_other = _PROSE.search(line) or _COMMAND.match(line) or _PART_OF_STACK.search(line)
    return bool(_WORDS.search(line)) and not is_other


def paragraph_above(text: str, start: int, floor: int = 0) -> str | None:
    """For a runtime that always prints its message there, perhaps in several lines."""
    lines: list[str] = []
    for line in _lines_above(text, start, floor):
        if not line and not lines:
            continue
        if not line or line.startswith("```") or _COMMAND.match(line) or (lines and _PROSE.search(line)):
            break
        lines.append(line)
    return "\n".join(reversed(lines[:_MAX_LINES])) or None


def line_above(text: str, start: int) -> str | None:
    """The line above a stack, past its title. Past the reporter's words, it must be output or complain."""
    passed = fences = 0
    for line in filter(None, _lines_above(text, start, 0)):
        if line.startswith("```"):
            fences += 1
        elif _STACK_TITLE.fullmatch(line) or (_SETTING.fullmatch(line) and not FAILURE_WORD.search(line)):
            continue
        elif _is_message(line) and (not (passed or fences) or fences == 2 or FAILURE_WORD.search(line)):
            return line.strip("`")
        elif (passed := passed + 1) > _MAX_LINES_BETWEEN or fences > 1 or _PART_OF_STACK.search(line):
            break
    return None
