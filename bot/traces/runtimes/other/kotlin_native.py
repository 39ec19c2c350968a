"""Kotlin compiled to native code, as on iOS."""

import re

from bot.traces.model import Frame
from bot.traces.patterns import Lazy
from bot.traces.runtimes.other.base import LINE, OtherLanguage
from bot.traces.scan.grammar import FrameForm, Heading, frame_from_groups
from bot.traces.scan.levels import Level

_CLASS = r"(?P<type>(?:[a-z]\w*+\.)*+[A-Z][\w.]*+)"


def _frame(match: re.Match[str]) -> Frame:
    frame = frame_from_groups(match)
    frame.function = match["function"].removesuffix("#internal").replace("#", ".").lstrip(".")
    return frame


class KotlinNative(OtherLanguage):
    frames = (
        FrameForm(  # at 2  Shared  0x104a046c2 kfun:shop.Cart#total(kotlin.Int){} + 82 (/srv/Cart.kt:12:5)
            r" kfun:",
            r"at (?P<index>\d{1,4})\s++(?P<module>\S++)\s++0x[0-9a-f]++\s++(?:kfun:)?(?P<function>[^\s({]++)"
            rf"(?:(?! at \d)[^\n]){{0,600}}? \+ \d++(?: \((?P<file>[^\n():]{{1,300}}+):{LINE}[:\d]*+\))?",
            _frame,
        ),
        FrameForm(  # without addresses: at kfun:shop.Cart#total() (/srv/Cart.kt:12:5)
            r"at kfun:",
            rf"at kfun:(?P<function>[^\s({{]++)\S*+(?: \((?P<file>[^\n():]{{1,300}}+):{LINE}[:\d]*+\))?",
            _frame,
        ),
    )
    headings = (
        Heading(r"Uncaught Kotlin exc", rf"Uncaught Kotlin exception: {_CLASS}", level=Level.CRASH),
        Heading(r" kfun:", r"E(?:xception|rror)(?P<type_end>)(?:: |(?=\s++at \d))"),
    )
    links = {"cause": Lazy(r"Caused by: ")}
    message_end = Lazy(r"Caused by: |\sat \d++ ")
