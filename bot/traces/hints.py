"""Search a text for many simple patterns at once, to learn which slower ones are worth trying."""

import threading
from collections.abc import Callable, Iterable
from functools import cached_property, partial
from typing import Generic, TypeVar
from zlib import crc32

import hyperscan

from bot.traces.build_cache import cached_build

T = TypeVar("T")

HUGE = 1 << 20  # a longer text is searched piece by piece
_OVERLAP = 500  # for a match that straddles two pieces


class _Searcher(threading.local):
    """Each thread needs working memory of its own."""

    def __init__(self, database: hyperscan.Database) -> None:
        self.scan: Callable[..., None] = database.scan
        self.scratch = hyperscan.Scratch(database)


def _note(position: int, _start: int, _end: int, _flags: int, found: list[int]) -> None:
    found.append(position)


class HintSet(Generic[T]):
    """Like a `PatternSet`, but searched by Hyperscan. It is for the sets that most issues meet.

    RE2 builds its automaton as it reads, and for a large set that costs more than the search.
    Hyperscan builds it beforehand, which is slow, so a copy is kept between runs.
    A hint has no lookaround and no possessive repeat, and `$` only at its end.
    One that ignores case does so only for ASCII, and its `.` and `[…]` stand for one byte.
    """

    def __init__(self, entries: Iterable[tuple[str, T]]) -> None:
        entries = list(entries)
        self._hints = [hint.encode() for hint, _ in entries]
        self._values = [value for _, value in entries]

    @cached_property
    def _searcher(self) -> _Searcher:
        # Hyperscan also refuses a copy that is from another release of it, or for another processor.
        load = partial(hyperscan.loadb, mode=hyperscan.HS_MODE_BLOCK)
        name = f"hints-{crc32(b'|'.join(self._hints)):08x}"
        return _Searcher(cached_build(name, self._hints, self._compile, load, hyperscan.error))

    def _compile(self) -> bytes:
        # Unicode has more cases of k and s, which would leave Hyperscan no fixed words to look for.
        modes = [0 if b"(?i" in hint else hyperscan.HS_FLAG_UTF8 for hint in self._hints]
        database = hyperscan.Database()
        database.compile(
            self._hints,
            ids=range(len(self._hints)),
            flags=[mode | hyperscan.HS_FLAG_SINGLEMATCH for mode in modes],
        )
        return hyperscan.dumpb(database)

    def find(self, text: str) -> list[T]:
        """The values of the hints that occur in the text, in the order given."""
        searcher = self._searcher
        found: list[int] = []
        searcher.scan(text.encode("utf-8", "replace"), _note, 0, found, searcher.scratch)
        return [self._values[position] for position in sorted(found)] if found else []

    def find_pieces(self, text: str, size: int) -> dict[T, list[int]]:
        """For each value that `find` would give, where the pieces of the text that hold it start."""
        places: dict[T, list[int]] = {}
        for start in range(0, len(text), size):
            for value in self.find(text[start : start + size + _OVERLAP]):
                places.setdefault(value, []).append(start)
        return places
