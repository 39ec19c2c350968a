"""Apple's crash reports as they are stored, in `.ips` files. They are JSON, which a paste may cut off."""

from collections.abc import Iterator
from itertools import islice

import msgspec

from bot.traces.model import Error, Frame
from bot.traces.patterns import Lazy
from bot.traces.runtimes.common.symbols import function_name
from bot.traces.scan.grammar import Grammar, Heading, HeadingMatch
from bot.traces.scan.levels import Level

_MAX_FRAMES = 500

_FAULTING_THREAD = Lazy(r'"faultingThread" ?: ?(\d{1,4})')
_FRAMES = Lazy(r'"frames" ?: ?\[')
_IMAGES = Lazy(r'"usedImages" ?: ?\[')
_OBJECT = Lazy(r'[\s,]*+(\{(?:[^{}"]++|"(?:[^"\\]++|\\.)*+")*+\})')


class _Fields(msgspec.Struct, rename="camel"):
    """Those of an exception, a frame or an image."""

    type: str = ""
    signal: str | None = None
    subtype: str = ""
    symbol: str | None = None
    source_file: str | None = None
    source_line: int | None = None
    image_index: int = -1
    name: str | None = None


class AppleJson(Grammar):
    """It reads a report from its heading, so that the translation that Console puts above one comes first."""

    runtime = "native"
    headings = (
        Heading(r'"type" ?: ?"EXC_', r'"exception" ?: ?(?=\{[^{}]{0,400}?"EXC_)', level=Level.DIAGNOSED),
    )

    def read_heading(self, text: str, head: HeadingMatch, limit: int) -> Error:
        error = Error(self.runtime, start=head.start, end=head.match.end())
        if fault := next(_objects(text, error.end), None):
            error.type = fault.signal or fault.type
            signal = f" ({fault.signal})" if fault.signal else ""
            error.message = f"{fault.type}{signal}\n{fault.subtype}".rstrip()
            error.frames = _crashed_stack(text, error.end)
        return error


def _crashed_stack(text: str, start: int) -> list[Frame]:
    if not (thread := _FAULTING_THREAD.search(text, start)):
        return []
    if not (stack := next(islice(_FRAMES.finditer(text, start), int(thread[1]), None), None)):
        return []
    images = _IMAGES.search(text, start)
    modules = dict(enumerate(each.name for each in _objects(text, images.end()))) if images else {}
    return [
        Frame(
            each.symbol and function_name(each.symbol),
            each.source_file if each.source_line else None,  # as in the translation
            each.source_line,
            modules.get(each.image_index),
        )
        for each in islice(_objects(text, stack.end()), _MAX_FRAMES)
    ]


def _objects(text: str, start: int) -> Iterator[_Fields]:
    """Those of a list, as far as it is whole."""
    while found := _OBJECT.match(text, start):
        try:
            yield msgspec.json.decode(found[1], type=_Fields)
        except (msgspec.DecodeError, UnicodeError, RecursionError):
            return
        start = found.end()
