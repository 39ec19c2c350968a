"""The exception class that a logger, a server or the reporter puts beside a message."""

from bot.traces.model import Error
from bot.traces.patterns import Lazy

_CLASS = r"(?:\w++(?:\.|::))*+(?P<type>[A-Z]\w*(?:Error|Exception))"
_REACH = 120

_AT_END = Lazy(rf"(?<!\S)\({_CLASS}\)(?: \(\S+\))?$")  # no cart (KeyError) (main.py:12)
_AT_START = Lazy(
    r"(?:[a-z_]\w*+\.){2,}+(?:[A-Z]\w*+\.)?(?P<type>[A-Z]++[a-z]\w++): "
)  # shop.db.NoSuchRow: no cart
_BEFORE = Lazy(rf"(?<![\w.:]){_CLASS}`? ++[\"`]\Z")  # a KeyError "no cart"
_IN_FIELD = Lazy(rf"[^\n]{{0,40}}?\btype[\"']?[:=] ?[\"']{_CLASS}[\"']")  # "no cart", "type": "KeyError"
# A bundler, or a place in a script, introduces JavaScript's plainest class.
_IN_BUNDLER = Lazy(r"Module (?:not found|build failed): Error: ")
_AFTER_SCRIPT = Lazy(r"\.(?:qml|[cm]?js):\d++: \Z")


def _is_plain_error(error: Error, text: str) -> bool:
    if text.startswith("Error: ", error.start):
        return bool(_AFTER_SCRIPT.search(text, max(error.start - _REACH, 0), error.start))
    return bool(_IN_BUNDLER.match(text, error.start))


def take_named_class(error: Error, text: str) -> None:
    """Give an error without a type the class that stands beside its message."""
    if error.type or not (message := error.message):
        return
    if _is_plain_error(error, text):
        error.type = "Error"
        return
    if named := _AT_END.search(message, len(message) - _REACH):
        error.message = message[: named.start()].rstrip() or None
    elif named := _AT_START.match(message):
        error.message = message[named.end() :]
    elif not (named := _IN_FIELD.match(text, error.end)) and text.endswith(('"', "`"), 0, error.start):
        named = _BEFORE.search(text, max(error.start - _REACH, 0), error.start)
    error.type = named and named["type"]
