"""One form of private text, and what replaces it."""

import re
from collections.abc import Callable

from bot.traces.patterns import Lazy

HIDDEN = "[hidden]"


class Redaction:
    """Replaces the group named `private` in each match of a pattern that `when` accepts.

    `hint` is a simple pattern that any text with a match holds. One `HintSet` searches for them all,
    so clean text meets no other pattern.

    `pattern` is for `re`, which backtracks: bound each repetition that
    can fail, or let it start only where a word does.
    """

    def __init__(
        self, hint: str, pattern: str, when: Callable[[re.Match[str]], bool] = bool, by: str = HIDDEN
    ) -> None:
        self.hint = hint
        self._pattern = Lazy(pattern)
        self._when = when
        self._by = by

    def apply(self, text: str) -> str:
        return self._pattern.sub(self._replaced, text)

    def _replaced(self, found: re.Match[str]) -> str:
        if self._when(found):
            return _with_private(found, self._by)
        # What was taken for a harmless value may itself hold a match, as in `sort_key=a?password=b`.
        return _with_private(found, self._pattern.sub(self._replaced_if_accepted, found["private"]))

    def _replaced_if_accepted(self, found: re.Match[str]) -> str:
        return _with_private(found, self._by) if self._when(found) else found[0]


def _with_private(found: re.Match[str], text: str) -> str:
    start, end = found.span("private")
    return found.string[found.start() : start] + text + found.string[end : found.end()]
