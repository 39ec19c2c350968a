"""Cut off the reporter's own words, where they run on from an error's message."""

from bot.traces.model import Error
from bot.traces.patterns import Lazy

_I = r"(?:I(?:'m|'ve|'d)?|i(?= (?:am|have|get|tried|do)))(?= [a-z]{2})"
_SPEAKS = (
    rf"(?:{_I}|(?:But|So|And|However|Also|Then),? {_I}|(?:Does|Can|Could) (?:any|some)(?:one|body)"
    r"|[Aa]ny (?:idea|help|sugg|hint)|Thanks\b|Thank you|(?:How|What) (?:can|do|should|am) [Ii] |Please help)"
)
_ON_A_NEW_LINE = Lazy(rf"\n(?:{_SPEAKS}|[A-Z][^\n]{{0,200}}?trace(?:back)?(?: is)?:\Z)")
_IN_A_NEW_SENTENCE = Lazy(rf" (?<=[.!?'\"`)] ) ?{_SPEAKS}")
# These tell only where the error is itself part of a sentence.
_IN_THE_SAME_SENTENCE = Lazy(
    rf"""(?x:
      [ ](?<=['"`)][ ])(?:but[ ](?:it|they|the|this)|or[ ]`|though) | (?<=`),?[ ](?:but|and|when|which)[ ]
    | [ ]error[ ](?:even|when|while|after|on)[ ] | \*\*+["']?[ ] )"""
    r"| ++(?:is|was) (?:displayed|thrown|shown|printed|raised)\b"
    rf"|,? (?:but|and|when|so|if|after|because|while|although) {_I}"
    rf"|(?<=[.!?]) ++(?=[A-Z][^.!?\n]{{0,120}}?\b(?:{_I}|my |me\b))"
)
_WHOLLY_QUOTED = Lazy(r"`((?:[^`\s]++ ){4}[^`\n]++)`(?:[.,]|$)")
_CHINESE = Lazy(r"[\u4e00-\u9fff，。]")
_INTO_CHINESE = Lazy(r"(?<=[ -~]{12})\(?[\u4e00-\u9fff，。]")
_SENTENCE = Lazy(r"(?:[A-Za-z']++,? ){2}")
_LEAD = 120
_SHORTEST = 8


def drop_trailing_prose(error: Error, text: str) -> None:
    if not (message := error.message):
        return
    has_stack = len(error.frames) > 1
    if not has_stack and (quoted := _WHOLLY_QUOTED.match(message)):
        error.message = quoted[1]
        return
    line_end = len(message.partition("\n")[0])
    stops = [
        _ON_A_NEW_LINE.search(message, line_end),
        _IN_A_NEW_SENTENCE.search(message, _SHORTEST, line_end),
    ]
    if not has_stack and (before := text[max(error.start - _LEAD, 0) : error.start].rpartition("\n")[2]):
        if _SENTENCE.search(before):
            stops.append(_IN_THE_SAME_SENTENCE.search(message, _SHORTEST, line_end))
        if _CHINESE.search(before):
            stops.append(_INTO_CHINESE.search(message, _SHORTEST, line_end))
    if ends := [stop.start() for stop in stops if stop]:
        error.message = _without_closing_mark(message[: min(ends)].rstrip())


def _without_closing_mark(message: str) -> str:
    """Remove the mark that closes the reporter's quotation around the message."""
    closed = message.removesuffix(".")
    mark = closed[-1:]
    return closed[:-1] if mark in ("'", '"', "`") and closed.count(mark) % 2 and closed[:-1] else message
