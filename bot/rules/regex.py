"""Compiles rules' patterns with RE2, which runs in linear time, and finds the fixed words in them."""

import re
from collections.abc import Iterator
from functools import lru_cache
from operator import itemgetter
from typing import Any

import re2

from bot.traces.patterns import Lazy

_TOKEN = Lazy(
    r"(?P<open>\((?:\?P?<\w+>|\?[\w-]*:?)?)"
    r"|(?P<close>\))|(?P<bar>\|)"
    r"|(?P<optional>[*?]\??|\{0(?:,\d*)?\}\??)"
    r"|\+\??|\{\d+(?:,\d*)?\}\??|[.^$]|\[\^?\]?(?:\[:\w+:\]|\\.|[^\]])*\]|\\[pPx]\{\^?\w+\}"
    r"|\\x\w\w|\\[pP]\w|\\[0-7]{1,3}|\\[A-Za-z]"
    # A repeated character stands alone.
    r"|(?P<literal>(?:[^\\()|*?+{.^$\[]+(?![*?+{])|\\\W(?![*?+{]))++|\\.|.)",
    re.DOTALL,
)
_ESCAPE = Lazy(r"\\(.)", re.DOTALL)

Choice = tuple[str, ...]  # case-folded strings, of which one must occur
_ANYTHING: Choice = ("",)


def _options() -> Any:
    options = re2.Options()
    options.log_errors = False
    options.never_nl = True
    options.never_capture = True  # named groups still capture
    options.max_mem = 256 << 10
    return options


_OPTIONS = _options()


def compiled(source: str) -> Any:
    """A pattern for UTF-8 bytes that matches within one line. Raises `re2.error`."""
    return re2.compile(f"(?m){source}".encode(), _OPTIONS)


def compiled_for_groups(source: str) -> Any:
    """Like `compiled`, for a pattern that is known to be valid, but each match starts where the text does.

    To find any other start, RE2 compiles the pattern a second time, backwards.
    """
    may_end_in_quote = r"\Q" in source  # which would swallow the bracket
    return compiled(source if may_end_in_quote else rf"\A\C*?(?:{source})")


@lru_cache(maxsize=8192)
def program_size(source: str) -> int:
    return int(compiled(source).programsize)


def fixed_characters(source: str) -> int:
    """How many characters a pattern spells out, along its least demanding branch."""
    groups = [[0]]  # for each open group, a count for each of its branches
    last = 0
    for token in _TOKEN.finditer(source):
        kind = token.lastgroup
        if kind == "open":
            groups.append([0])
        elif kind == "bar":
            groups[-1].append(0)
        elif kind == "optional":
            groups[-1][-1] -= last
        if kind == "close" and len(groups) > 1:
            last = min(groups.pop())
        else:
            last = len(_unescaped(token[0])) if kind == "literal" else 0
        groups[-1][-1] += last
    return min(groups[0])


def named_groups(source: str) -> Iterator[tuple[str, bool]]:
    """Each named group, and whether the pattern spells out all that it can capture."""
    opened: list[tuple[str, int]] = []  # for each open group, its name and the wildcards before it
    wildcards = 0
    for token in _TOKEN.finditer(source):
        if token.lastgroup == "open":
            opened.append((token[0].partition("<")[2][:-1], wildcards))
        elif token.lastgroup == "close" and opened:
            name, before = opened.pop()
            if name:
                yield name, wildcards == before
        elif token.lastgroup is None and token[0] not in (r"\b", "^", "$"):
            wildcards += 1


def needs(source: str) -> list[list[Choice]]:
    """For each outermost branch, what is in every text that it matches, the rarest first.

    That is cheaper to find than the pattern is to compile.
    """
    if r"\Q" in source:  # quoted text would pass for syntax
        return [[_ANYTHING]]
    groups: list[list[list[Choice]]] = [[[]]]  # for each open group, the parts of each of its branches
    for token in _TOKEN.finditer(source):
        kind = token.lastgroup
        if kind == "open":
            groups.append([[]])
        elif kind == "bar":
            groups[-1].append([])
        elif kind == "optional":
            del groups[-1][-1][-1:]
        elif kind == "close" and len(groups) > 1:
            choice = _one_from_each(groups.pop())
            groups[-1][-1].append(choice)
        else:
            groups[-1][-1].append((_unescaped(token[0]).casefold(),) if kind == "literal" else _ANYTHING)
    return [sorted(filter(_rarity, parts), key=_rarity, reverse=True) or [_ANYTHING] for parts in groups[0]]


def _one_from_each(branches: list[list[Choice]]) -> Choice:
    return tuple([word for parts in branches for word in max(parts, key=_rarity, default=_ANYTHING)])


def _rarity(choice: Choice) -> int:
    return len(choice[0]) if len(choice) == 1 else min(map(len, choice))


def _unescaped(literal: str) -> str:
    return _ESCAPE.sub(itemgetter(1), literal) if "\\" in literal else literal
