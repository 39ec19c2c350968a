"""The place in the code that an error names outside its frames, as a compiler's or a test's does."""

from bot.duplicates.normalise import base_name
from bot.traces.model import Error, Frame
from bot.traces.patterns import Lazy

_LINE_LENGTH = 400
_PLACE = Lazy(r"(?<![\w./\\:-])((?:[A-Z]:)?[\w./\\@+-]{0,300}\w\.[a-zA-Z]\w{0,3})[:(](\d{1,7})(?=[:,).]|$)")


def printed_place(error: Error, text: str) -> Frame | None:
    """`text` is the cleaned text that the error was read from."""
    # A native stack may be another process's than the assertion above it.
    if error.frames and error.runtime != "native":
        return None
    earliest = max(error.start - _LINE_LENGTH, 0)
    start = text.rfind("\n", earliest, error.start) + 1 or earliest
    place = _PLACE.search(text[start : error.start + _LINE_LENGTH].partition("\n")[0])
    if not place or any(base_name(frame.file) == base_name(place[1]) for frame in error.frames):
        return None
    return Frame(file=place[1], line=int(place[2]))
