"""How alike two crashes are: the share of one's rare terms that the other has too."""

from collections.abc import Mapping
from math import log, log1p

from bot.duplicates.model import Crash

# Each part's share of the likeness. Halving or doubling one changes few links.
_FRAMES, _LINES, _MESSAGE, _TITLE, _TEXT, _OTHER_TITLE = 0.18, 0.18, 0.12, 0.14, 0.24, 0.14
_FRAME_FADE = 0.8  # a frame counts this much of the one that it calls
_LINE_FADE = 0.95
_USUAL_RARITY = 0.7
_UNSEEN_REPORTS = 20  # so that in a young tracker no term looks common yet


class WeightedCrash:
    """A crash whose terms are weighted by their rarity in one tracker, for comparing with others."""

    def __init__(self, crash: Crash, frequencies: Mapping[int, int], tracker_size: int) -> None:
        ceiling = log(tracker_size + _UNSEEN_REPORTS)
        self._rarity = {term: 1 - log1p(count) / ceiling for term, count in frequencies.items()}
        self.weights = weights = dict.fromkeys(frequencies, 0.0)
        for terms, share, fade in (
            (crash.frame_terms, _FRAMES, _FRAME_FADE),
            (crash.line_terms, _LINES, _LINE_FADE),
            (crash.message_terms, _MESSAGE, None),
            (crash.title_terms, _TITLE, None),
            (crash.text_terms, _TEXT, None),
        ):
            rarities = [*map(self._rarity.__getitem__, terms)]
            if fade:
                rarities = [rarity * fade**place for place, rarity in enumerate(rarities)]
            # The 1 keeps a part that has only a common term or two from earning its whole share.
            scale = share / (sum(rarities) + 1)
            for term, rarity in zip(terms, rarities, strict=True):
                weights[term] += rarity * scale
        self._terms = set(weights)
        self._own = self._score(crash) or 1.0

    def likeness(self, other: Crash) -> float:
        """From 0 to 1, which is the crash's likeness to itself."""
        return min(1.0, self._score(other) / self._own)

    def _score(self, other: Crash) -> float:
        shared = sum(map(self.weights.__getitem__, self._terms.intersection(other.terms)))
        # Maintainers often retitle an issue to name its cause, so the earlier title tells much.
        in_title = sum(filter(None, map(self._rarity.get, other.title_terms)))
        return shared + _OTHER_TITLE * in_title / (_USUAL_RARITY * len(other.title_terms) + 1)
