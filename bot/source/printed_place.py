"""The place in the code that an error without frames names: an assertion's, a compiler's or a test's."""

from bot.traces.model import Error, Frame
from bot.traces.patterns import Lazy

_LINE_LENGTH = 400
_PLACE = Lazy(
    r"""(?x) (?<![\w./\\:-]) (?P<file>(?:[A-Z]:)?[\w./\\@+-]{0,300}\w\.[a-zA-Z]\w{0,3})
             (?: [:(] | ,[ ]line[ ] ) (?P<line>\d{1,7}) (?=[:,).]|$)"""
)
# As glibc and as the BSDs print an assertion's function
_FUNCTION = Lazy(r"\d: ([^:]{1,200}(?:::[^:]{1,200}){0,5}): Assertion |, function (\w+), file ")


def printed_place(error: Error, text: str) -> Frame | None:
    """`text` is the cleaned text that the error was read from."""
    earliest = max(error.start - _LINE_LENGTH, 0)
    start = text.rfind("\n", earliest, error.start) + 1 or earliest
    line = text[start : error.start + _LINE_LENGTH].partition("\n")[0]
    if not (place := _PLACE.search(line)):
        return None
    function = _FUNCTION.search(line)
    return Frame(function[1] or function[2] if function else None, place["file"], int(place["line"]))
