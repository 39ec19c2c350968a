"""Lua and LuaJIT, alone or inside a host such as Neovim."""

import re

from bot.traces.model import Error, Frame
from bot.traces.patterns import Lazy
from bot.traces.runtimes.common.heading_first import HeadingFirst
from bot.traces.runtimes.common.printed import line_before, tells_of_failure
from bot.traces.scan.grammar import (
    FrameForm,
    FrameRun,
    Heading,
    HeadingMatch,
    StackBreak,
    parts_before,
    word_before,
)
from bot.traces.scan.levels import Level

_KIND = r"(?:function|local|upvalue|method|field|global|metamethod|for iterator)"
_FRAME_HINT = rf": in (?:{_KIND} ['`<]|main chunk)|\d _in_ "
# init.lua:12 or [string ":lua"]:1
_PLACE_BACKWARDS = Lazy(
    r"(?:(?P<line>\d{1,7}):)?(?P<file>\]\"[^\n]{0,80}?\" gnirts\[|\)enil dnammoc\(|[^\s\"'`(]*+)(?: -(?!\S))?"
)
_LOCATED = rf"(?:\.lua|\"\]|stdin|\(command line\)):\d++:\s(?!\s*+in (?:{_KIND}|main|\?))"
_STOCK_MESSAGE = Lazy(
    r"\s*+(?:attempt to |bad argument|stack overflow|loop or previous|\S++ expected|[Ee]xpected |Vim[:(]"
    r"|table index is|E\d++: |\w++ error)"
)
_NARROWEST_SCREEN = 79
_CUT_WORD = Lazy(r"[A-Za-z ]\n ?[a-z]")
_LAST_WORD_IS_WHOLE = Lazy(r"\b(?:to|no|of|the|for|error)$")
_HOST = Lazy(r"(?:ERROR|Error|error|E\d{3,4}|[Ll]ua(?:jit|[\d.]*+)|callback):?\s")
_NEOVIM = (
    r"E51\d\d: (?:Error (?:executing|loading|while \w++) lua(?: chunk)?|Lua(?: chunk)?)?"
    r"|Error executing (?:(?:vim\.schedule )?(?:[Ll]ua|luv)(?: callback)?+(?=[: ][^\"])|callback)"
    r"|vim\.schedule callback(?=:)"
)


def _frame(match: re.Match[str]) -> Frame | None:
    place = parts_before(match.string, match.start(), _PLACE_BACKWARDS)
    file, line = (place["file"] or "").removeprefix("^I"), place["line"]
    if not (line or file.endswith(("]", ".lua"))):
        return None
    is_built_in = file.startswith(("[C]", "[builtin"))
    function = match["function"] or match.groupdict().get("main")
    return Frame(function, None if is_built_in else file, int(line) if line else None)


def _is_raised(head: HeadingMatch, text: str) -> bool:
    """Linters and loggers also print `file:line: text`."""
    return bool(
        _STOCK_MESSAGE.match(text, head.match.end())
        or _HOST.search(line_before(head, text))
        or text.endswith("callback:\n", 0, head.start - len(line_before(head, text)))
        or tells_of_failure(head, text)
    )


def _unwrapped(message: str, column: int) -> str:
    """Join what a copy from the screen broke in mid-word. The message starts at `column`."""
    line, _, rest = message.partition("\n")
    is_cut = column + len(line) >= _NARROWEST_SCREEN and _CUT_WORD.match(message, len(line) - 1)
    space = " " if _LAST_WORD_IS_WHOLE.search(line) and rest[:2].isalpha() else ""  # the copy dropped it
    return line + space + rest if is_cut else message


_RAISED = Heading(
    r"(?:\.lua|\"\]|stdin|line\)):\d+:\s", _LOCATED, level=Level.EXCEPTION, reach=3000, accept=_is_raised
)
_HOSTS = (
    Heading(
        r"E51\d\d: |Error executing |callback: ",
        rf"(?:{_NEOVIM}):?+(?!\s*+\S*+(?<=\d:)\s)",
        level=Level.SPECIFIC,
    ),
    Heading(r"\.lua @ \d+: ", r"\.lua @ \d++: ", reach=3000),  # busted
    Heading(_FRAME_HINT, r"lua(?<![\w.]lua)(?:jit|[\d.]*+): "),
)


class Lua(HeadingFirst):
    runtime = "lua"
    frames = (
        FrameForm(  # init.lua:12: in function 'setup'
            _FRAME_HINT,
            rf":\s++in\s++(?:{_KIND}\s++(?:['`](?P<function>[^'\n]{{0,200}}+)'|<[^<>]{{0,300}}+>)|function\b"
            r"|(?P<main>main chunk)|\?)",
            _frame,
        ),
        FrameForm(r"_in_ ", r" _in_ \**+(?P<function>[\w.]++)\**+", _frame),  # lazy.nvim
    )
    headings = (
        _RAISED,
        Heading(_FRAME_HINT, _LOCATED, reach=3000),
        *_HOSTS,
    )
    fallback_headings = _HOSTS
    max_gap = 900  # a copy from the screen pads every line to its width
    breaks = (StackBreak(r"stack traceback:"),)
    message_end = Lazy(r"(?:\^@)?stack traceback:|#? stacktrace:|Press ENTER")
    raising_code = Lazy(r"^(?:error|assert|x?pcall|traceback|debug\.traceback|\?)  $")
    runtime_code = Lazy(r"^\S*  $|runtime/(?:lua/|\w+\.lua|ftplugin/)| vim/|/lua/vim/|\[string \"vim/")
    library_code = Lazy(
        r"/(?:lazy|plugged|bundle|start|opt)/(?!nvim(?:-linux|-macos|/))([\w-]+)[\w.]*/(?:lua|plugin|lsp)/"
        r"|/(?:share|lib)/lua/[\d.]+/([\w-]+)|/lualib/([\w-]+)|/([\w-]+)\.nvim/lua/"
        r"| \.\.\.(?:\S*/)?(?!nvim/|runtime/)([\w-]+)(?:\.nvim)?/lua/(?!vim/)"
    )
    runtime_repos = ("lua", "luajit", "neovim")

    def read_heading(self, text: str, head: HeadingMatch, limit: int) -> Error:
        error = super().read_heading(text, head, limit)
        if error.message and "\n" in error.message:
            error.message = _unwrapped(error.message, len(line_before(head, text) + head.match[0]))
        if head.form is _RAISED:
            # Each caller that passes the error on puts its own place in front.
            line = text[head.start : error.end].partition("\n")[0]
            *_, innermost = head.match, *_RAISED.pattern.finditer(text, head.start, head.start + len(line))
            place = parts_before(text, innermost.end() - len(": "), _PLACE_BACKWARDS)
            error.frames = [Frame(None, place["file"], int(place["line"] or 0) or None)]
        return error

    def start_of(self, text: str, run: FrameRun) -> int:
        return run.start - len(word_before(text, run.start, _PLACE_BACKWARDS))

    def is_stack_without_heading(self, run: FrameRun) -> bool:
        return len(run.frames) > 1
