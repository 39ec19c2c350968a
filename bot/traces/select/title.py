"""How far an issue's title names an error."""

from propcache import cached_property

from bot.traces.model import Error
from bot.traces.patterns import Lazy
from bot.traces.scan.message_above import FAILURE_WORD

_WORD = Lazy(r"[a-z_][a-z0-9_]{2,}")
_COMMON_WORDS = frozenset(
    {"the", "and", "for", "with", "when", "not", "error", "bug", "from", "has", "while", "using", "failed"}
)
_QUOTES_AN_ERROR = Lazy(
    r"E(?<=[a-z]E)(?:rror|xception)\b|rror:|ailed|Illegal instr|egmentation fault|egfault"
)
_FAILURE_STEMS = (
    *("error", "fail", "exception", "crash", "panic", "segfault", " fault", "broke", "abort", "denied"),
    *("invalid", "missing", "illegal", "too many", "unable", "n't", " can", " could", " no ", " not ", " un"),
    *("problem", "killed", "fatal", "报错", "错误", "失败", "崩溃"),
)
_SHOUTED = Lazy(r"FAILED|[Ee]rror|[Ee]xception|[Aa]borting")
_MOST = 0.5


class Title:
    def __init__(self, text: str) -> None:
        self._text = text
        self._shared: dict[str, int] = {}  # by headline, since each step of ranking asks again

    @cached_property
    def _words(self) -> set[str]:
        return set(_WORD.findall(self._text.lower().replace("segfault", "sigsegv"))) - _COMMON_WORDS

    @property
    def quotes_an_error(self) -> bool:
        return bool(_QUOTES_AN_ERROR.search(self._text))

    @cached_property
    def complaint(self) -> str | None:
        """A word of failure in it, by which to find the line that it quotes."""
        if not self.tells_of_failure:
            return None
        found = FAILURE_WORD.search(self._text) or _SHOUTED.search(self._text)
        return found and found[0]

    def share(self, error: Error) -> float:
        """The part of its words that the error has. A word or two in common is chance, and counts as none."""
        if (shared := self._shared.get(line := error.headline[:200])) is None:
            shared = self._shared[line] = len(self._words.intersection(_WORD.findall(line.lower())))
        share = shared / len(self._words) if shared >= min(3, len(self._words) or 1) else 0
        return max(share, _MOST) if error.type == "SIGSEGV" and "sigsegv" in self._words else share

    def names(self, error: Error) -> bool:
        return self.share(error) >= _MOST

    @cached_property
    def tells_of_failure(self) -> bool:
        return any(map(f" {self._text.lower()} ".__contains__, _FAILURE_STEMS))

    def names_type_of(self, error: Error) -> bool:
        return bool(error.type and error.type != "Exception" and error.type.lower() in self._words)
