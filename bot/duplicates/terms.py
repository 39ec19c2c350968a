"""The words of a report, as numbers. The index needs to know only whether two words are equal."""

from collections.abc import Iterable
from zlib import crc32

from bot.traces.patterns import Lazy

_WORD = Lazy(r"[^\W\d_]{3,40}(?:_[^\W\d_]{1,40}){0,6}")
# Splitting at marks is twice as quick as a pattern. Each mark becomes one that stands for its kind.
_BETWEEN_WORDS, _BEFORE_VALUES, _IN_PATHS_AND_TOKENS = b"!\"#$%&'()*,.:;<>?[]^`{|}~", b"=+", b"\\@0123456789"
_MARKS = bytes.maketrans(
    _BETWEEN_WORDS + _BEFORE_VALUES + _IN_PATHS_AND_TOKENS,
    b" " * len(_BETWEEN_WORDS) + b"-" * len(_BEFORE_VALUES) + b"/" * len(_IN_PATHS_AND_TOKENS),
)
_FOREIGN_MARK = Lazy(r"[^\0-\x7f\w]")
_ADDRESS = Lazy(r"://\S+")
_FILLER_WORDS = """
about after all also and any are because been before behavior behaviour bug but can code could crash crashes
describe did does doesn don error expected fail failed fails following for from get had has have here how
information instead into issue its just like log not only other output please problem provide reproduce run
running same see should some steps than that the then there this tried try use used user using version was
were what when where which while will with work works would you your
bin call dist file home last lib line local module most opt packages python recent site src traceback usr venv
"""
_FILLER = frozenset(_FILLER_WORDS.split())


def hashed(space: str, names: Iterable[str], limit: int) -> tuple[int, ...]:
    """The first distinct names, each as a positive 32-bit integer. Equal names in two spaces differ."""
    seed = crc32(space.encode())
    terms: dict[int, None] = {}
    for name in names:
        terms[crc32(name.encode("utf-8", "replace"), seed) >> 1] = None
        if len(terms) == limit:
            break
    return tuple(terms)


def word_terms(text: str, limit: int) -> tuple[int, ...]:
    """The hashes of a text's first words. A word has one hash in a message, a title and a body."""
    return _terms_of(_WORD.findall(_ADDRESS.sub("", text).lower()), limit)


def free_word_terms(text: str, limit: int) -> tuple[int, ...]:
    """Like `word_terms` for a text that is not redacted: it skips paths, addresses, tokens and values."""
    text = text.lower() if text.isascii() else _FOREIGN_MARK.sub(" ", text.lower())
    pieces = text.encode().translate(_MARKS).decode().replace("-", " -").split()
    return _terms_of((x for x in filter(str.isidentifier, pieces) if 3 <= len(x) <= 32), limit)


def _terms_of(words: Iterable[str], limit: int) -> tuple[int, ...]:
    return hashed("word", (word.removesuffix("s") for word in words if word not in _FILLER), limit)
