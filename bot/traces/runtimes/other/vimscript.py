"""Vim's and Neovim's own errors, and the scripts and functions that they arose in."""

import re

from bot.traces.model import Error, Frame
from bot.traces.patterns import Lazy
from bot.traces.runtimes.other.base import OtherLanguage
from bot.traces.scan.grammar import FrameForm, FrameRun, Heading, HeadingMatch
from bot.traces.scan.levels import Level

_CALLER = Lazy(r"(?:function |script )?(?P<name>.+?)(?:\[(?P<line>\d{1,7})\])?(?:\.\.(?![./\\])|\Z)")
_CHAIN_HINT = r"Error (?:detected while processing |in (?:function |\S+:\s+line ))"
_NUMBER = r"(?P<message_start>E)(?<![\w-]E)(?!510\d)[1-9]\d{1,3}: "
_LUA_STACK = "stack traceback:"


def _whole_chain(match: re.Match[str]) -> Frame:
    return Frame(match["chain"], line=int(match["line"]) if match["line"] else None)


def _callers(chain: Frame) -> list[Frame]:
    frames = []
    for caller in _CALLER.finditer(chain.function or ""):
        name, line = caller["name"], int(caller["line"]) if caller["line"] else chain.line
        is_script = "/" in name or "\\" in name or name.endswith((".vim", "vimrc"))
        frames.append(Frame(None, name, line) if is_script else Frame(name, None, line))
    return frames[::-1]


class Vimscript(OtherLanguage):
    frames = (
        FrameForm(  # Error detected while processing function Save[3]..Write:  line 2:
            _CHAIN_HINT,
            r"Error (?:detected while processing|in) (?P<chain>[^\n]{1,600}?):"
            r"\s++line\s++(?P<line>\d{1,7}):",
            _whole_chain,
        ),
    )
    headings = (
        Heading(r"E[1-9]\d+: ", rf"{_NUMBER}(?=[A-Z\"':])", level=Level.TOOL),
        Heading(_CHAIN_HINT, _NUMBER),  # alone, one in lower case is likelier a linter's
    )
    max_gap = -1  # each line is a whole stack
    message_end = Lazy(
        r"\n|Press ENTER|Error detected while|line\s++\d++: E\d| line\s++\d++:| E\d{2,4}: (?<!: E\d\d\d: )"
    )

    def read_error(self, text: str, run: FrameRun, heads: list[HeadingMatch]) -> Error | None:
        head = next((head for head in heads if 0 <= head.start - run.end < 40), None)
        if not head or text.find(_LUA_STACK, run.end, run.ceiling + 1) >= 0:
            return None
        error = self.read_heading(text, head, run.ceiling)
        error.frames, error.start = _callers(run.frames[0]), run.start
        return error
