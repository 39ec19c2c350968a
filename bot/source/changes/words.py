"""The words by which a report is compared with paths, code and commit messages."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import chain
from math import fsum, log

from bot.traces.patterns import Lazy

_IDENTIFIER = Lazy(r"[A-Za-z_][A-Za-z0-9_]{2,60}")
_PART = Lazy(r"[A-Z]+(?![a-z])[0-9]*|[A-Z]?[a-z]+[0-9]*")
_ENDING = Lazy(r"(?<=[a-z]{3})(?:ing|ed|ers?|es|e|(?<!s)s)$")
_DEFINITION = Lazy(
    r"""(?x)\n(?: [ \t]*+ (?:(?:pub|public|private|export|default|local|static|final|abstract|async)[ ]){0,3}+
                  (?:def|class|func|function|fun|fn|module|struct|type|interface|trait|enum)[ ]
                  (?:\([^)\n]{0,80}\)[ ])? (?:\w{1,60}[.:]){0,4} (\w+)
                | (?:\w{1,60}+[ *&:]{1,4}+){1,6} (\w++)\(.*+(?<!;) )"""
)
_FILLER_WORDS = """
about after all also and any are because been before being bug but can cannot could crash did does doesn don
error exception expected fail failure fix for from get got had has have how instead into issue its just like
may more non not now only other our out panic problem raise same see set should some than that the their then
there these they this throw too try use via was were what when where which while why will with without work
would you your
"""


def _stem(word: str) -> str:
    return _ENDING.sub("", word)


_FILLER = frozenset(map(_stem, _FILLER_WORDS.split()))


def identifiers_in(text: str) -> list[str]:
    """Each once, in order."""
    return list(dict.fromkeys(_IDENTIFIER.findall(text)))


def is_compound(identifier: str) -> bool:
    """Whether it is written as only code is: read_plan or readPlan."""
    return len(_PART.findall(identifier)) > 1


def words_in(text: str) -> frozenset[str]:
    """Stems in lower case. A compound gives its parts, and itself without underscores."""
    return frozenset().union(*map(_words_of, set(_IDENTIFIER.findall(text))))


@lru_cache(maxsize=50_000)
def _words_of(identifier: str) -> tuple[str, ...]:
    parts = [part.lower() for part in _PART.findall(identifier)]
    stems = {_stem(word) for word in (*parts, "".join(parts)) if len(word) > 2}
    return tuple(stems - _FILLER)


@lru_cache(maxsize=200)
def names_defined_in(code: str) -> frozenset[str]:
    """The functions, types and modules of a file, by the keywords that most languages share."""
    return frozenset(by_keyword or by_type for by_keyword, by_type in _DEFINITION.findall("\n" + code))


def rarity(count: int, total: int) -> float:
    """From 1 for a word that is in none of `total` texts, to 0 for one that is in all."""
    return log((total + 2) / (count + 1)) / log(total + 2)


class WordRarity(dict[str, float]):
    """The rarity of any word among some texts, each given as its words."""

    def __init__(self, texts: Sequence[frozenset[str]]) -> None:
        self._counts, self._total = Counter(chain.from_iterable(texts)), len(texts)

    def __missing__(self, word: str) -> float:
        if word not in self._counts:
            return 1.0  # not kept, since reports bring new words without end
        return self.setdefault(word, rarity(self._counts[word], self._total))

    def weight(self, words: Iterable[str]) -> float:
        """One rare word outweighs several common ones. The order of adding does not change the sum."""
        return fsum(self[word] ** 2 for word in words)
