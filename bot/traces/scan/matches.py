"""Where in a text each grammar's headings and runs of frames stand."""

import re
import sys
from collections.abc import Iterator
from itertools import chain
from operator import itemgetter

from bot.traces.hints import HUGE, HintSet
from bot.traces.runtimes import GRAMMARS
from bot.traces.scan.grammar import FrameForm, FrameRun, Grammar, Heading, HeadingMatch, HintedPattern
from bot.traces.scan.headings import head_at, true_heads

_PIECE = 8 << 10

HINTS = HintSet(
    (form.hint, (grammar, form))
    for grammar in GRAMMARS
    for form in (*grammar.frames, *grammar.headings, *grammar.breaks)
)


class Matches:
    """Finds the patterns of the grammars whose hints occur in a text."""

    def __init__(self, text: str) -> None:
        self._text = text
        # The forms whose hints occur
        self._frames: dict[Grammar, list[FrameForm]] = {}
        self._headings: dict[Grammar, list[Heading]] = {}
        self._breaks: dict[Grammar, list[HintedPattern]] = {}
        self.with_bare_errors: dict[Grammar, None] = {}  # those with a heading that is an error by itself
        self._heads: dict[Grammar, list[HeadingMatch]] = {}
        # In a huge text a form is sought only around its hint.
        self._pieces = HINTS.find_pieces(text, _PIECE) if len(text) > HUGE else None
        for grammar, form in HINTS.find(text):
            if isinstance(form, Heading):
                self._headings.setdefault(grammar, []).append(form)
                if form.level:
                    self.with_bare_errors[grammar] = None
            elif isinstance(form, FrameForm):
                self._frames.setdefault(grammar, []).append(form)
            else:
                self._breaks.setdefault(grammar, []).append(form)
        self.has_hints = bool(self._frames or self.with_bare_errors)

    def runs(self) -> list[tuple[Grammar, FrameRun]]:
        """Every grammar's runs in the order printed. Where two overlap, the longer is the true one."""
        if not self._frames:
            return []
        found = [(grammar, run) for grammar in self._frames for run in self._runs_of(grammar)]
        found.sort(key=lambda pair: pair[1].start)
        kept: list[tuple[Grammar, FrameRun]] = []
        for grammar, run in found:
            if kept and run.start < kept[-1][1].end:
                if len(run.frames) <= len(kept[-1][1].frames):
                    continue
                kept.pop()
            run.ceiling = len(self._text)
            if kept:
                kept[-1][1].ceiling = run.start
            kept.append((grammar, run))
        return kept

    def _runs_of(self, grammar: Grammar) -> Iterator[FrameRun]:
        matches = [
            (match.start(), match, form)
            for form in self._frames[grammar]
            for match in self._find(grammar, form)
        ]
        if not matches:
            return
        matches.sort(key=itemgetter(0))
        cuts = self._cuts(grammar, matches[0][0], matches[-1][0]) if len(matches) > 1 else []
        max_gap = grammar.max_gap
        run: FrameRun | None = None
        end, index = 0, -1
        for start, match, form in matches:
            if start < end or (frame := form.build(match)) is None:
                continue
            apart = start - end > max_gap
            while cuts and cuts[-1] < start:
                apart |= cuts.pop() >= end
            if form.numbered and (number := match["index"]):
                previous, index = index, int(number)
                # The next number continues a stack over any amount of printed source or locals.
                apart = index < previous or index == previous == 0 or (apart and index != previous + 1)
            end = match.end()
            if run and not apart:
                run.frames.append(frame)
                run.end = end
                continue
            if run:
                yield run
            run = FrameRun(form, [frame], start, end)
        if run:
            yield run

    def _find(
        self, grammar: Grammar, form: HintedPattern, start: int = 0, end: int = sys.maxsize
    ) -> Iterator[re.Match[str]]:
        if self._pieces is None:
            return form.pattern.finditer(self._text, start, end)
        spans = _around(self._pieces.get((grammar, form), []))
        return chain.from_iterable(
            form.pattern.finditer(self._text, max(first, start), min(last, end)) for first, last in spans
        )

    def _cuts(self, grammar: Grammar, start: int, end: int) -> list[int]:
        """Where a new stack must start, last first."""
        cuts = [head.start for head in self.heads_of(grammar)] if grammar.headings_break else []
        for form in self._breaks.get(grammar, ()):
            cuts += map(re.Match.start, self._find(grammar, form, start, end + 40))
        return sorted(cuts, reverse=True)

    def heads_of(self, grammar: Grammar) -> list[HeadingMatch]:
        if grammar not in self._heads:
            forms = self._headings.get(grammar, ())
            found = [head_at(form, match) for form in forms for match in self._find(grammar, form)]
            self._heads[grammar] = true_heads(self._text, found)
        return self._heads[grammar]


def _around(pieces: list[int]) -> list[tuple[int, int]]:
    """The spans that cover these pieces and their neighbours."""
    spans: list[tuple[int, int]] = []
    for piece in pieces:
        start = spans.pop()[0] if spans and piece - _PIECE <= spans[-1][1] else max(piece - _PIECE, 0)
        spans.append((start, piece + 2 * _PIECE))
    return spans
