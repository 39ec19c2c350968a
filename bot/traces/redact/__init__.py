"""Take credentials, e-mail addresses and home folders out of text that is printed or stored."""

from functools import lru_cache

from bot.traces.hints import HintSet
from bot.traces.redact import labelled, personal, tokens
from bot.traces.redact.redaction import HIDDEN

__all__ = ["HIDDEN", "redact"]

# A random word may be only a part of a labelled value, so it comes after those.
_IN_ORDER = (*tokens.REDACTIONS, *labelled.REDACTIONS, *tokens.RANDOM_WORDS, *personal.REDACTIONS)
_REDACTIONS = HintSet((redaction.hint, redaction) for redaction in _IN_ORDER)
_SHORT = 500  # paths, names and messages recur


def redact(text: str) -> str:
    return _remembered(text) if len(text) < _SHORT else _redact(text)


def _redact(text: str) -> str:
    for redaction in _REDACTIONS.find(text):
        text = redaction.apply(text)
    return text


_remembered = lru_cache(maxsize=1 << 14)(_redact)
