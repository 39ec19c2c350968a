"""The ways in which JavaScript engines, browser consoles and React print a frame."""

import re

from bot.traces.model import Frame
from bot.traces.patterns import Lazy
from bot.traces.runtimes.common.symbols import function_name
from bot.traces.scan.grammar import FrameForm, FrameRun, word_before

_SCRIPT = r"\.(?:[cm]?[jt]sx?|vue|svelte|astro|coffee|html?|(?:js)?bundle|es6)"
_POSITION = r":(?P<line>\d{1,7}+)(?P<column>:\d{1,9}+)?+"
_AT = r"at(?<![A-Za-z]at)\s++"
_NAME = r"[^\s()\d][^\s()]{0,300}+"
_FUNCTION = (
    rf"(?:async |new )?(?P<function>(?:(?:\w++\.)?[gs]et )?{_NAME}(?: function| code| <\w++>)?)"
    r"(?:\(anonymous function\)[^\s()]{0,99}+)?(?: \[as [^\]\n]{1,99}+\])?"
)
_ANY_NAME = r"(?:async |new )?(?P<function>(?:(?! at )[^\n]){1,300}?)"
_WASM_HINT = r"(?:wasm|\]):0x|wasm-function\["
_IN_WASM = r"(?=[^\s()]{0,300}?wasm)(?P<file>[^\s()]{0,300}?):?(?:wasm-function\[\d++\]:\w++|:0x\w++)"
_BRACKETED_PATH = r"(?:[^()]|\((?:[^()]|\([^()]{0,300}+\)){0,300}+\)){0,400}?"
_FOLDERS_WITH_SPACES = r"(?:[A-Z]:\\|/|file:)(?:[^\s:]{1,200}+ (?!at )){1,4}?(?=[^\s:/\\]{0,99}+[/\\])"

_IS_SCRIPT = Lazy(rf"{_SCRIPT}(?:[?#&/]|$)|^(?:node:|ext:|(?:VM\d+|<anonymous>|repl|REPL\d+)$)")
_MAY_BE_SCRIPT = Lazy(
    r"^(?:https?://[^/]+/|file:|blob:|webpack|native |debugger|evalmachine|[<\[]|$)|[/\\][\w-]+$|^\(\w+\)$"
)
_FUNCTION_BACKWARDS = Lazy(
    r"edoc (?:labolg|eludom|lave)|(?:[\w$./<>*\[\]#-]|\)[\w$.()]{1,99}\()*(?: te[gs](?!\S))?", re.ASCII
)
_CONSOLE_FUNCTION_BACKWARDS = Lazy(r"\s*+(?:\)(?:noitcnuf )?suomynona\(|[\w$./<>-]*)", re.ASCII)
# eval at run (app.js:10:5), <anonymous>   or   app.coffee:10:5, <js>
_MAPPED = Lazy(rf"(?:^|\()(?P<file>[^()]+?){_POSITION}\)*+, ")


def _located(match: re.Match[str], function: str | None) -> Frame | None:
    """Debuggers and compiled languages also print "at file:line", so the file must be a script."""
    if ", " in match["file"]:  # evaluated or compiled code, after the place that it came from
        match = _MAPPED.search(match["file"]) or match
    file = match["file"].removeprefix("address at ").rpartition("), ")[2].replace("\n", "")
    if not (_IS_SCRIPT.search(file) or (match["column"] and _MAY_BE_SCRIPT.search(file))):
        return None
    if function and function.endswith("."):  # Markdown ate it
        function += "<anonymous>"
    path = file.partition("?")[0]
    return Frame(function or None, None if path in ("", "<anonymous>") else path, int(match["line"]))


def _whole(match: re.Match[str]) -> Frame | None:
    return _located(match, match.groupdict().get("function"))


def _on_own_line(match: re.Match[str]) -> Frame | None:
    """A name of several words is prose, unless it starts a line or follows a frame."""
    before = match.string[max(match.start() - 40, 0) : match.start()].rstrip(" \t")
    return _whole(match) if match["column"] and before[-1:] in "\n)" else None


def _wasm(match: re.Match[str]) -> Frame:
    return Frame(function_name(match["function"]), match["file"] or None)


def _at_sign(match: re.Match[str]) -> Frame | None:
    function = word_before(match.string, match.start(), _FUNCTION_BACKWARDS)
    if not match["file"]:
        return Frame(function or None)
    # In `node_modules/@scope/a.js:1` and `pkg@1.2/a.js:1`, the sign belongs to a path.
    is_in_path = function.endswith("/") or match["file"][0].isdigit() or "node_modules" in function
    return None if is_in_path else _located(match, function)


def _console(match: re.Match[str]) -> Frame | None:
    return _located(match, word_before(match.string, match.start(), _CONSOLE_FUNCTION_BACKWARDS).strip())


HINT = (
    rf"{_SCRIPT}:\d|\.(?:js|bundle)\?|[a-z)]:\d+:\d+\)|[>/ ]:\d+:\d|\]:0x|at node:|@\[native code"
    r"|code:\d+:\d"
)
NAMED = FrameForm(  # at async Server.handle [as run] (/srv/app.js:10:5)
    HINT, rf"{_AT}{_FUNCTION}\s*+\((?P<file>{_BRACKETED_PATH}){_POSITION}\)", _whole
)
BUILT_IN = FrameForm(  # at JSON.parse (<anonymous>)
    rf"{HINT}|\((?:<anonymous>|native)\)",
    rf"{_AT}{_FUNCTION} \((?:<anonymous>|native|index \d++|unknown source|[^\s()]{{0,400}}:0x\w++|)\)"
    r"(?! ?[\[<]0x| from )",
)
FREELY_NAMED = FrameForm(  # at Memo(Cart) (/srv/app.js:10:5)   or   at add item (/srv/app.js:10:5)
    HINT, rf"{_AT}{_ANY_NAME} \((?P<file>{_BRACKETED_PATH}){_POSITION}\)", _on_own_line
)
WASM = FrameForm(  # at Cart::total(int) (https://example.com/shop.wasm:wasm-function[12]:0x2c28a)
    _WASM_HINT, rf"{_AT}(?:{_ANY_NAME} \()?{_IN_WASM}\)?", _wasm
)
WASM_AT_SIGN = FrameForm(  # Firefox
    _WASM_HINT,
    rf"(?<!\S)(?P<function>(?:[^\s@]|(?<=,) | (?=as |const)|(?<= as) ){{0,300}}+)@{_IN_WASM}",
    _wasm,
)
REPORTED = FrameForm(  # by error trackers: at handle in src/app.ts:10:5
    HINT, rf"{_AT}{_FUNCTION} in (?P<file>\S{{1,400}}?){_POSITION}(?!\S)", _whole
)
UNNAMED = FrameForm(  # at /srv/app.js:10:5
    HINT,
    rf"{_AT}(?:async )?(?P<file>(?:{_FOLDERS_WITH_SPACES})??[^\s\"'`]{{0,400}}?){_POSITION}(?![\w/])",
    _whole,
)
AT_SIGN = FrameForm(  # Firefox and Safari: handle@https://example.com/app.js:10:5
    rf"{HINT}|@https?:",
    rf"@(?:\[native code\]|(?P<file>debugger eval code|(?:{_FOLDERS_WITH_SPACES})??"
    r"[^\s@]{1,400}?(?:/@[^\s@]{1,200}?)?)"
    rf"(?: line \d++ > \w++)?{_POSITION}(?![\w/]))",
    _at_sign,
)
CHROME_CONSOLE = FrameForm(  # handle @ app.js:10
    rf"{HINT}|@ VM\d",
    rf"@(?<=\s@)\s(?P<file>[^\s@]{{1,300}}?){_POSITION}(?![\w/])",
    _console,
)
FIREFOX_CONSOLE = FrameForm(  # handle https://example.com/app.js:10
    r"Uncaught ",
    r"\s(?!at |in |function |defined |undefined |null )(?P<function>[\w$<][\w$.<>/]{0,99}+) "
    rf"(?P<file>[\w.:/@~-]{{1,300}}?{_SCRIPT}){_POSITION}"
    r"(?!\S| Uncaught)",
    _whole,
)
VITEST = FrameForm(  # ❯ handle src/app.ts:10:5
    r"❯ ", rf"❯ (?:(?P<function>[\w$.<>]++) )?(?P<file>\S{{1,300}}?){_POSITION}(?!\S)", _whole
)
OVERLAY = FrameForm(  # Next.js, on two lines: handle src/app.ts (10:5)
    rf"{_SCRIPT} \(\d+:\d",
    r"\s(?P<function>[\w$.<>]{1,99}+)\s++(?P<file>\S{1,300}+) \((?P<line>\d{1,7})(?P<column>:\d++)\)",
    _whole,
)
COMPONENT = FrameForm(  # React before 17: in Button (at App.js:10)
    r" \((?:at |created by )",
    r"in(?<!\Sin) (?P<function>[\w.$()]{1,200}+) "
    r"\((?:at (?P<file>[^\s:]{1,200}+):(?P<line>\d{1,7})|created by \S{1,200})\)",
)
FORMS = (
    NAMED,
    WASM,
    BUILT_IN,
    FREELY_NAMED,
    WASM_AT_SIGN,
    REPORTED,
    UNNAMED,
    AT_SIGN,
    CHROME_CONSOLE,
    FIREFOX_CONSOLE,
    VITEST,
    OVERLAY,
    COMPONENT,
)

_BACKWARDS = {AT_SIGN: _FUNCTION_BACKWARDS, CHROME_CONSOLE: _CONSOLE_FUNCTION_BACKWARDS}


def start_of(text: str, run: FrameRun) -> int:
    shape = _BACKWARDS.get(run.form)
    return run.start - len(word_before(text, run.start, shape)) if shape else run.start


def is_stack(run: FrameRun) -> bool:
    """One match of the loosest forms is as likely a word and a place in a sentence."""
    if run.form is FIREFOX_CONSOLE:
        return sum(bool(frame.function) for frame in run.frames) > 1 or "//" in (run.frames[0].file or "")
    return run.form not in (BUILT_IN, OVERLAY) or len(run.frames) > 1
