"""Errors of C, C++ and CUDA compilers and of linkers."""

from bot.traces.model import Error
from bot.traces.patterns import Lazy
from bot.traces.scan.grammar import Grammar, Heading, HeadingMatch, opening
from bot.traces.scan.levels import Level

_SOURCE = r"\.(?:[ch](?:c|h|pp|xx|\+\+)?|cuh?|cl|in[lc]|[ti](?:cc|pp)|mm?|[sS]|def|f90|metal|hip)"
_ERROR = r"(?:fatal error|catastrophic error|[Ee]rror|Fehler|erreur|errore|ошибка|错误|エラー) ?[:：]"
_IN_SOURCE = rf"{_SOURCE}(?::\d+(?::\d+)?|\(\d+(?:,\d+)?\) ?|\", line \d+):"
_NUMBERED = r"(?:C|LNK|D|RC)\d{4} ?:"
_DRIVER = Lazy(r"(?:\bcc|gcc|[gc]\+\+|cc1|cc1plus|clang)(?:-[\d.]+)?(?:\.exe)?\Z")
_CUDA = r"(?:nvcc|ptxas|nvlink) (?:fatal|error) +:"
_UNLINKED = (
    r"undefined reference to [`'\"]|multiple definition of [`']|relocation R_[A-Z]"
    r"|Undefined symbols for architecture "
)
_SUMMARY = r"ld returned \d|linker command failed"
# A terminal broke the long line.
_WRAPPED = Heading(
    r"undefined ?\n ?reference|undefined reference ?\n",
    r"(?P<message>undefined(?: ?\n ?reference | reference ?\n ?)to [`'][^\n]{1,400})",
    level=Level.EXCEPTION,
)


def _follows_driver(head: HeadingMatch, text: str) -> bool:
    return bool(_DRIVER.search(text, max(head.start - 30, 0), head.start))


class Compilers(Grammar):
    runtime = "native"
    headings = (
        Heading(  # cart.c:12:5: error: expected ';'   or   cart.cu(12): error: identifier "x" is undefined
            rf"[\d)] ?: (?:{_ERROR}|internal compiler)",
            rf"{_IN_SOURCE} (?:{_ERROR}|(?=internal compiler error))",
            level=Level.EXCEPTION,
        ),
        Heading(r"error (?:C|LNK|D|RC)\d", rf"error (?={_NUMBERED})", level=Level.EXCEPTION),  # MSVC
        Heading(r"error A\d", r"error (?=A\d{4}:)", level=Level.EXCEPTION),  # MASM
        Heading(
            r"Error\t(?:C|LNK)\d", r"Error\t(?=(?:C|LNK)\d{4}\t)", level=Level.EXCEPTION
        ),  # Visual Studio's error list
        Heading(
            r"Undefined symbol: ", r"(?P<message_start>Undefined symbol: )", level=Level.SPECIFIC
        ),  # Xcode
        Heading(_CUDA, _CUDA, level=Level.EXCEPTION),
        opening(_UNLINKED, level=Level.EXCEPTION),
        _WRAPPED,
        Heading(  # ld: cannot find -lz
            r"(?:^|[^a-z])(?:l?ld|ld\.(?:bfd|gold|lld|exe)|lld-link): ",
            r"l(?<!\wl)(?:d|d\.\w++|ld|ld-link)(?:\.exe)?: (?:(?:fatal )?error: )?+"
            r"(?![Ww]arning|\S++ (?:[Ii]n function|warning))(?=\S++ )",
            level=Level.SPECIFIC,
        ),
        Heading(
            r"[c+\dgse]: (?:fatal |internal compiler )?error: ",
            rf": (?:(?:fatal )?error: |(?=internal compiler error))(?!{_SUMMARY})",
            level=Level.SPECIFIC,
            accept=_follows_driver,
        ),
        Heading(rf"error: (?:{_SUMMARY})", rf"error: (?={_SUMMARY})", level=Level.STEP),
    )
    # Apple's linker lists the symbols below its first line.
    message_end = Lazy(r"\n(?!\s*+\"\S[^\n]*referenced from)")

    def read_heading(self, text: str, head: HeadingMatch, limit: int) -> Error:
        error = super().read_heading(text, head, limit)
        if head.form is _WRAPPED:
            error.message = " ".join(head.match["message"].split())
        return error
