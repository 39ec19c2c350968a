"""The parts of a huge log that are worth scanning."""

from bot.traces.hints import HUGE
from bot.traces.scan.matches import HINTS

_PIECE = 64 << 10
_PIECES_AT_EACH_END = 4
_OMISSION = "\n" + ". " * 2500 + "\n"  # longer than any gap within one trace


def excerpt(text: str) -> str:
    """Where a huge log repeats one kind of frame or heading throughout, only its first and last are kept.

    A kind that is rare is kept wherever it stands, so one trace amid pages of noise is still found.
    """
    if len(text) <= HUGE:
        return text
    starts = range(0, len(text), _PIECE)
    wanted = {starts[0], starts[-1]}
    for found in HINTS.find_pieces(text, _PIECE).values():
        wanted.update(found[:_PIECES_AT_EACH_END], found[-_PIECES_AT_EACH_END:])
    return "".join(
        _OMISSION
        if wanted.isdisjoint((start - _PIECE, start, start + _PIECE))
        else text[start : start + _PIECE]
        for start in starts
    )
