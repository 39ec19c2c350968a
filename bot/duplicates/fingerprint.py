"""One value for one crash, whatever the paste's form, the machine's paths or the line numbers."""

from functools import lru_cache
from hashlib import blake2b
from itertools import islice, repeat

from bot.duplicates.normalise import (
    base_name,
    fixed_part,
    letters,
    portable_function,
    without_generated,
    without_tags,
)
from bot.traces.frames.ownership import significant_frames
from bot.traces.model import Error
from bot.traces.patterns import Lazy

_FRAMES = 3
_WORDS_WITH_FRAMES = 6
_WORDS_WITHOUT_FRAMES = 20

_SYMBOL_HASH = Lazy(r"::h[0-9a-f]{16}|\[[0-9a-f]{8,16}\]")
_FIRST_LINE = Lazy(r"(?:[^\n]++|(?<=:)\s++)++")  # one that ends in a colon goes on
# In a paste without line breaks, nothing else shows where a message ends and the reporter goes on.
_NEW_TEXT = Lazy(r"[A-Z][a-z]*+(?:'[a-z]+)?[,:]?$|[#$>*=|\[(!.-]|[A-Z]{2,}:?$|\w+[>@]")


def fingerprint(error: Error) -> str:
    line = _FIRST_LINE.match(error.message or "", 0, 400)
    words = line[0].split() if line else []
    parts = [error.runtime, _letters(error.type)]
    if error.frames:
        parts.append(" ".join(_opening(words)))
        keys = (_frame_key(each.function, each.file, error.runtime) for each in significant_frames(error))
        parts += islice(filter(None, keys), _FRAMES)
    else:
        fixed = filter(None, map(fixed_part, words, repeat(True)))
        parts.append(" ".join(islice(fixed, _WORDS_WITHOUT_FRAMES)))
    return blake2b("\n".join(parts).encode(errors="replace"), digest_size=8).hexdigest()


@lru_cache(maxsize=8192)
def _frame_key(function: str | None, path: str | None, runtime: str) -> str:
    """Empty for a prompt or a notebook's cell, whose name a paste may lose."""
    file = base_name(path)
    return _letters(portable_function(function, runtime)) + (
        "" if file.startswith(("<", "Cell In")) else _letters(without_generated(file))
    )


def _opening(words: list[str]) -> list[str]:
    """Beside frames a message's first clause is enough, and it survives the loss of line breaks."""
    kept: list[str] = []
    previous = ":"
    for word in words:
        fixed = fixed_part(word, True)
        if len(kept) > 2 and (not fixed or previous[-1] in ".!?'\")`"):
            break
        if (len(kept) > 3 or previous[-1] not in ":.])") and _NEW_TEXT.match(word):
            break
        if fixed:
            kept.append(fixed)
            if len(kept) == _WORDS_WITH_FRAMES:
                break
        previous = word
    return kept


@lru_cache(maxsize=8192)
def _letters(name: str | None) -> str:
    return letters(_SYMBOL_HASH.sub("", without_tags((name or "")[:200])))
