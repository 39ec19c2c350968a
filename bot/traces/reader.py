"""Read the failures in a pasted text."""

from bot.errors import UserError
from bot.traces.clean.excerpt import excerpt
from bot.traces.clean.paste import clean
from bot.traces.messages.trailing_prose import drop_trailing_prose
from bot.traces.model import Reading
from bot.traces.patterns import Lazy
from bot.traces.scan.levels import Level
from bot.traces.scan.plain_errors import complaints_with, plain_errors
from bot.traces.scan.scanner import Scan
from bot.traces.select.chain import add_quoted_cause
from bot.traces.select.explain import explain
from bot.traces.select.rank import candidates_in, rank
from bot.traces.select.title import Title

MAX_TEXT = 25 << 20

_MAY_STATE_AN_ERROR = Lazy(r"rror:|xception:|ssertion|E\d++: ")
_A_WISH = Lazy(r"(?i)^\W*+(?:improve|add|support|better|make|clarify|raise)\b|(?:error|exception): should\b")


def read(text: str, title: str = "") -> Reading:
    """Clean a text and find its failures. The issue's title helps to choose among several."""
    if len(text) > MAX_TEXT:
        raise UserError(f"the text is longer than the limit of {MAX_TEXT >> 20} MB")
    text = excerpt(clean(text))
    scan = Scan(text)
    words = Title(title)
    failures = rank(candidates_in(scan, scan.with_frames(), text, words), text, words)
    if failures:
        drop_trailing_prose(failures[0].main, text)
        explain(failures[0], scan, text)
        add_quoted_cause(failures[0].errors)
    return Reading(text, failures)


def read_title(title: str) -> Reading | None:
    """The error that a title states as a runtime prints it. Other words in a title are the reporter's."""
    if not _MAY_STATE_AN_ERROR.search(title) or _A_WISH.search(title) or (scan := Scan(title)).with_frames():
        return None
    for each in scan.without_frames():
        if each.level >= Level.TOOL and each.failure.main.type != "Exception":
            drop_trailing_prose(each.failure.main, title)
            return Reading(title, [each.failure])
    return None


def may_hold_error(text: str) -> bool:
    """False only where `read` would find nothing."""
    text = clean(text)
    return (
        Scan(text).has_hints or any(plain_errors(text, is_expected=True)) or any(complaints_with("\n", text))
    )
