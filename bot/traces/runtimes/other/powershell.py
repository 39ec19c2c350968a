"""PowerShell: its concise and classic views of an error, and a script's stack."""

from bot.traces.model import Error, Frame
from bot.traces.patterns import Lazy
from bot.traces.runtimes.common.printed import line_before, tells_of_failure
from bot.traces.runtimes.other.base import LINE, OtherLanguage
from bot.traces.scan.grammar import FrameForm, Heading, HeadingMatch
from bot.traces.scan.levels import Level
from bot.traces.scan.message_above import paragraph_above

_VERBS = r"(?:Get|Set|New|Remove|Add|Import|Install|Invoke|Start|Stop|Copy|Move|Connect|Update|Write)"
_SCRIPT = r"(?P<file>(?:[A-Za-z]:)?[^\n:]{0,300}?\.psm?1)"
_TITLE = Lazy(rf"(?P<name>[\w.-]{{2,}}+):\s*+(?:{_SCRIPT}:{LINE}(?::\d++)?\s++)?\Z")
_POSITION = Lazy(rf"\S++ {_SCRIPT}\Z")
_BELOW_MARKER = Lazy(r"\n[ \t]*+\+ ++~++ *+\n(?![ \t]*+\+ |```)([^\n]++)(?=(?s:.{0,2000}?)ParserError)")
_COMMAND = Lazy(r"\A\S++ : ")
_EXCEPTION = Lazy(r"CategoryInfo[^\n]{0,300}?\],\s++(\w++(?<=Exception))")


def _has_no_place(head: HeadingMatch, text: str) -> bool:
    return not _CLASSIC.pattern.search(text, max(head.start - 1000, 0), head.start)


# InvalidOperation: /srv/cart.ps1:12
# Line |
#   12 |  $cart.Add("tea")
#      |  ~~~~~~~~~~~~~~~~
#      | You cannot call a method on a null-valued expression.
_CONCISE = Heading(r"Line \|\s", r"Line \|\s++\d++ \|(?s:.{1,400}?)\s~++(?:\s++\|)?", level=Level.EXCEPTION)
# You cannot call a method on a null-valued expression.
# At C:\cart.ps1:12 char:1       in any language
# + $cart.Add("tea")
_CLASSIC = Heading(
    r"\+ +~~|\+ CategoryInfo| char:\d",
    rf":{LINE} [^\s:]{{1,12}}+: ?\d++\s++\+ ",
    level=Level.EXCEPTION,
)


# The same without a place, as when a script may not run
_CATEGORY = Heading(r"\+ CategoryInfo", r"\+ CategoryInfo ++: ", level=Level.EXCEPTION, accept=_has_no_place)


class PowerShell(OtherLanguage):
    frames = (
        FrameForm(  # at Get-Total, /srv/cart.ps1: line 12
            r"\.psm?1: line \d", rf"at (?P<function>[^\s,]++), {_SCRIPT}: line {LINE}"
        ),
    )
    headings = (
        _CONCISE,
        _CLASSIC,
        _CATEGORY,
        Heading(r"Write-Error: ", r"Write-Error: (?!\S*+\s++Line \|)", level=Level.TOOL, reach=0),
        Heading(  # at the prompt: Get-Item: Cannot find path
            rf"{_VERBS}-[A-Z][A-Za-z]+ ?: ",
            rf"{_VERBS}-[A-Z]\w++ ?: ",
            level=Level.TOOL,
            reach=0,
            accept=tells_of_failure,
        ),
    )
    message_end = Lazy(r"\n[\w.-]++: |\sAt (?:line|\S++):\d")

    def read_heading(self, text: str, head: HeadingMatch, limit: int) -> Error:
        error = super().read_heading(text, head, len(text))  # its message may quote another heading
        if head.form is _CONCISE and (title := _TITLE.search(text, max(head.start - 400, 0), head.start)):
            error.start = title.start()
            error.type = title["name"] if title["name"].isalpha() else None  # else it is a command
            error.frames = [Frame(None, title["file"], int(title["line"]))] if title["file"] else []
        elif head.form in (_CLASSIC, _CATEGORY):
            error.end = head.match.end()
            if below := _BELOW_MARKER.search(text, error.end, error.end + 400):  # the parser's message
                error.message = below[1]
            else:
                message = paragraph_above(text, head.start) or ""
                error.start = max(text.rfind(message[:20], 0, head.start), 0)
                error.message = _COMMAND.sub("", message) or None
            if exception := _EXCEPTION.search(text, head.start, error.end + 800):
                error.type, error.end = exception[1], exception.end()
            if position := _POSITION.search(line_before(head, text)):
                error.frames = [Frame(None, position["file"], int(head.match["line"]))]
        return error
