"""The ways in which debuggers, sanitizers, crash reporters and libraries print a native frame."""

import re

from bot.traces.model import Frame
from bot.traces.patterns import Lazy
from bot.traces.runtimes.common.symbols import PATH, SIGNATURE, SOURCE, function_name
from bot.traces.scan.grammar import FrameForm, word_before

_HEX = r"0x[0-9a-fA-F]++"
_INDEX = r"(?P<index>\d(?<!\S\d)\d{0,3})"
_FUNCTION = rf"(?P<function>{SIGNATURE})"
_OFFSET = rf"(?: ?\+ ?(?:{_HEX}|\d++))?"
_BINARY = Lazy(r"\.(?:so(?:\.[\d.]+)?|dylib|dll|exe|pyd)$")
_BACKTRACE = Lazy(r"#[01]\s")
_MODULE_BACKWARDS = Lazy(r"[^\s\"'`\[\]]*")


def _frame(match: re.Match[str]) -> Frame:
    """A pattern that prints a field in two places has a second group for it."""
    group = match.groupdict().get
    file, line = group("file") or group("file2"), int(group("line") or group("line2") or 0)
    module = group("module")
    if file and ((group("from") and not line) or _BINARY.search(file)):
        file, line, module = None, 0, file
    elif file in ("??", "<null>"):
        file, line = None, 0
    return Frame(function_name(group("function")), file, line or None, module, group("arguments") or None)


def _numbered(match: re.Match[str]) -> Frame | None:
    """`#12 word` is more often a reference to an issue, and PHP and Dart number their frames too."""
    signs = match.group("address", "arguments", "from", "module", "line")
    return _frame(match) if signs.count(None) < len(signs) else None


def _stop(match: re.Match[str]) -> Frame | None:
    """Where gdb stopped is the whole trace, unless a backtrace follows."""
    is_repeated = _BACKTRACE.search(match.string, match.end(), match.end() + 6000)
    return None if is_repeated or match["arguments"] is None else _frame(match)


def _unless_above_heading(match: re.Match[str]) -> Frame | None:
    """glog prints the faulting frame above its heading, and again in the stack below."""
    return None if "* SIG" in match.string[match.end() : match.end() + 12] else _frame(match)


def _after_module(match: re.Match[str]) -> Frame | None:
    module = word_before(match.string, match.start(), _MODULE_BACKWARDS)
    return Frame(function_name(match["function"]), module=module) if module else None


# Strings among the arguments may hold any bracket, so what follows one tells where they end.
_ARGUMENTS_END = r"\s++(?:at|from)\s|\s*+(?:#\d|\Z|```|\(gdb\))|\n\n"
_ARGUMENTS = (
    rf"(?=\))|(?=[\w@$#.~]++=|\.\.\.)(?:[^#)]{{1,2000}}+|#(?!\d++\s)|\)(?!{_ARGUMENTS_END})){{1,200}}+"
)
# (sig=6) at raise.c:51       () from /lib/libc.so.6
_GDB_TAIL = (
    rf"(?:\s++\((?P<arguments>{_ARGUMENTS})\))?"
    rf"(?:\s++(?:at|(?P<from>from))\s++(?=\S{{0,80}}?[./?\\])(?P<file>{PATH})(?::(?P<line>\d{{1,7}}))?)?"
)
# /src/table.c:133:21 (app+0x4f2)
_SANITIZER_TAIL = (
    rf"(?: (?=\S{{0,80}}?[./<\\])(?P<file2>{PATH})"
    r"(?::(?P<line2>\d{1,7})(?::\d++)?|(?<=<null>)|(?<=\.c)|(?<=\.cc)|(?<=\.cpp)))?"
    rf"(?:\s++\((?P<module>[^\s()]+?)(?::\w++)? ?\+ ?{_HEX}\))?"
)

# #1  0x00007f3a in parse (text=0x0) at parse.c:12       gdb, sanitizers, coredumpctl, LLVM, PyTorch
NUMBERED = FrameForm(
    r"#\d+\s+0x[0-9a-fA-F]|#[01]\s+[A-Za-z_?(<]|CapturedTraceback",
    rf"#(?P<index>\d{{1,6}})\s++(?!pc )(?P<address>{_HEX}:?(?:\s++in(?=\s))?\s*+|(?=<signal handler))?"
    rf"(?:(?!\((?!anonymous))(?!#){_FUNCTION})?{_GDB_TAIL}{_SANITIZER_TAIL}",
    _numbered,
)
# frame #1: 0x0000000100003f5c app`parse(text=0x0) + 12 at parse.c:12:3
LLDB = FrameForm(
    r"frame #\d+: ",
    rf"frame #(?P<index>\d{{1,6}}):(?: {_HEX}|(?= ++[^\s`]++`))"
    rf"(?: ++(?P<module>[^\s`]++(?: [A-Z]\w++){{0,2}})`{_FUNCTION}{_OFFSET})?"
    rf"(?: \[inlined\](?: (?!at ){SIGNATURE}{_OFFSET})?)?(?: at {SOURCE})?",
    _frame,
)
# Program received signal SIGSEGV, Segmentation fault.
# 0x00007f3a in parse (text=0x0) at parse.c:12
STOP = FrameForm(
    r"received signal SIG",
    r"\.(?:(?<=fault\.)|(?<=Aborted\.)|(?<=instruction\.)|(?<=exception\.)|(?<=error\.))\s++"
    rf"(?:\[Switching to [^\]\n]{{1,80}}\]\s++)?(?:{_HEX} in )?{_FUNCTION}{_GDB_TAIL}",
    _stop,
)
# 2   paddle::framework::OperatorBase::Run(paddle::framework::Scope const&)
PADDLE = FrameForm(
    r"C\+\+ (?:Call Stacks \(More|Traceback \(most)",
    rf"{_INDEX} {{1,4}}+(?=[A-Za-z_]\w*+(?:::|\(|\s++(?:\d++ |--)|[*&]? [\w:]++[<(])){_FUNCTION}",
    _frame,
)
# tensorflow::CurrentStackTrace()
UNNUMBERED = FrameForm(r"Begin stack trace", rf"(?<!\S)(?=\w++::|_?Py[A-Z_]){_FUNCTION}", _frame)

# #1    Source "/src/parse.cpp", line 12, in parse [0x4006]       backward-cpp, outermost first
BACKWARD = FrameForm(
    r'\d\s+(?:Object|Source) "',
    r'#\d++\s++(?:Object "(?P<module>[^"\n]*+)", at \w++|Source "(?P<file>[^"\n]++)", line (?P<line>\d{1,7}))'
    rf", in(?: (?!#){_FUNCTION})?",
    _frame,
)

FORMS = (
    LLDB,
    BACKWARD,
    # frame #0: c10::Error::Error(std::string) + 0x57 (0x7f12 in /torch/lib/libc10.so)
    FrameForm(
        r"frame #\d+: [^0]",
        rf"frame #(?P<index>\d{{1,6}}): (?!0x){_FUNCTION}?{_OFFSET}"
        rf"(?:\s*+\({_HEX} in (?P<module>[^\s()]++)\))?",
        _frame,
    ),
    # #00 pc 0001a2b4  /system/lib/libc.so (abort+63)       Android
    FrameForm(
        r"#\d+\s+pc (?:0x)?[0-9a-f]",
        r"#(?P<index>\d{1,4})\s++pc (?:0x)?[0-9a-f]++\s++(?P<module>[^\s#]\S*+)?(?: \(offset \w++\))?"
        rf"(?: \((?!BuildId|deleted){_FUNCTION}{_OFFSET}\))?",
        _frame,
    ),
    NUMBERED,
    STOP,
    # ==12==    by 0x4005BF: parse (parse.c:12)       valgrind
    FrameForm(
        r"(?:at|by) 0x[0-9A-F]+: ",
        rf" 0x(?<=(?:at|by) 0x)(?<!ion at 0x)[0-9A-F]++: {_FUNCTION}"
        rf"(?:\s++\((?:(?:with)?in (?P<module>[^\s()]++)|{SOURCE})\))?",
        _frame,
    ),
    # [2] ./app:parse(char const*)+0x98 [0x5619cb782728]       Easylogging++
    FrameForm(
        r"\+0x[0-9a-f]+\)? \[0x",
        rf"\[(?P<index>\d{{1,3}})\] ++(?:{_HEX}\) \[{_HEX}\]|(?P<module>[^\s:(+]++))"
        rf"(?::{_FUNCTION})?\+{_HEX}\)? \[{_HEX}\]",
        _frame,
    ),
    # /lib/libc.so.6(abort+0x12b)[0x7f28a44fdaac]       backtrace_symbols
    FrameForm(
        r"\) ?\[0x[0-9a-f]+\]",
        rf"\((?:{_FUNCTION})?(?: ?[-+] ?(?:{_HEX}|0))?\) ?\[{_HEX}\]",
        _after_module,
    ),
    # @     0x7f3a1b2c     64  google::LogMessage::Fail()       glog, Abseil, folly
    FrameForm(
        r"@\s+(?:0x[0-9a-f]+|0000[0-9a-f]+)\s+[^\s0]",
        rf"@\s++(?:{_HEX}|0000[0-9a-f]{{12}})\s++"
        rf"(?:(?:\d++|\(unknown\)) {{1,2}}(?=[A-Za-z_(]))?(?!0x|@){_FUNCTION}",
        _unless_above_heading,
    ),
    # 1   0x7fb76db1c065p paddle::platform::EnforceNotMet::Init(char const*) + 165       Paddle 1, libunwind
    FrameForm(
        r"0x[0-9a-f]+p\s| \+ 0x[0-9a-f]",
        rf"(?<!\S)(?:(?P<index>\d{{1,3}})(?=\s++{_HEX}p)|[\da-f]{{1,2}})\s++{_HEX}"
        rf"(?:p? (?!\d){_FUNCTION} \+ (?:{_HEX}|\d++)|p)",
        _frame,
    ),
    # 0   libsystem_kernel.dylib   0x00007fff2033 __pthread_kill + 10 (kill.c:12)       Apple
    FrameForm(
        r" \+ \d+(?:\s+\d+\s+[A-Za-z?]| \([A-Za-z_])|Crashed:|Fatal Exception: NS",
        rf"{_INDEX}\s++(?P<module>[\w.+?-]++(?: [A-Z(][\w)]++){{0,3}})\s++0x[0-9a-f]{{4,16}}+ "
        r"(?P<function>(?:[^\s+]++|\+(?! \d)| (?!\+ \d|0x|\d++ |Thread |\([^\s():]++:\d)){1,100}+)"
        r"(?: \+ \d++|(?= \(|\s++(?:\d++|Thread)\s))(?: \((?P<file>[^\s():]++):(?P<line>\d{1,7})\))?",
        _frame,
    ),
    # 2 [ra] 0x000055d0a1b2c3d4 Cart.total(_:) + 83 in shop at /srv/Cart.swift:12:5       Swift
    FrameForm(
        r"crashed:|\[ra\] ",
        rf"{_INDEX} ++(?:\[[a-z]++\] ++)*+(?:{_HEX} )?(?!0x)"
        rf"(?P<function>[A-Za-z_$@<](?:(?! 0x| \d++ )[^\n]){{0,400}}?)"
        rf"(?: \+ \d++ in (?P<module>\S++)|(?: in \S++)?(?= at /))(?: at {SOURCE})?",
    ),
    PADDLE,
    # app.exe!Table::find(int key) Line 12       ntdll!RtlFreeHeap+0x51 [heap.c @ 12]
    FrameForm(
        r"(?i:\.dll|\.exe|\.pyd|ntdll|kernel32|kernelbase|ucrtbase)![A-Za-z0-9_`]|Call Site"
        r"|\(\) \[[A-Za-z]:\\",
        r"(?<![^\s`>(])(?P<module>[\w.-]++)!(?=[\w?`])(?:`anonymous namespace'::)?"
        rf"{_FUNCTION}(?:(?<=\))|(?= ?\+ ?\d|\s++Line | \[)){_OFFSET}"
        r"(?:\s++Line (?P<line2>\d{1,7})| \[(?P<file>[^\[\]@\n]{1,300}?)(?: @ |:)(?P<line>\d{1,7})\])?",
        _frame,
    ),
    # c:\src\parse.cpp (12): Parser::parse       StackWalker
    FrameForm(
        r"\.c(?:pp)? \(\d+\): [A-Za-z_]",
        rf"(?<!\S)(?P<file>[A-Za-z]:\\[^:\n()]{{1,300}}?) \((?P<line>\d{{1,7}})\): "
        rf"(?!error|warn){_FUNCTION}",
        _frame,
    ),
    # [2] Parser::parse() (/src/parse.cpp:12)       Godot
    FrameForm(
        r"Dumping the backtrace",
        rf"\[(?P<index>\d{{1,3}})\] {_FUNCTION} \({SOURCE}\)",
        _frame,
    ),
    # RIP: 0010:parse+0x12/0x40 [shop]       Linux, where a question mark means a stale entry
    FrameForm(
        r"\+0x[0-9a-f]+/0x",
        rf"(?<![^\s:])(?<!\? )(?P<function>[A-Za-z_][\w.]*+)\+{_HEX}/{_HEX}(?: \[(?P<module>[a-z]\w*+)\])?",
        _frame,
    ),
    # 2: 0xa1c193 node::Abort() [node]
    FrameForm(
        r"\d: (?:(?:0x)?[0-9a-fA-F]+ )?(?:node|v8)::",
        rf"{_INDEX}: (?:(?:0x)?[0-9a-fA-F]{{6,16}}+ ++|(?=\w++::))(?:(?!\[|\d++: |- ){_FUNCTION})?"
        rf"{_OFFSET}(?: ?\[(?P<module>[^\s\]]++)\])?",
        _frame,
    ),
    # 1# parse(char const*) at parse.cpp:12       Boost, C++23
    FrameForm(
        r"\s[01]# \S",
        rf"{_INDEX}# ++{_FUNCTION} (?:in (?P<module>\S++)|at {SOURCE})",
        _frame,
    ),
    # C  [libzip.so+0x12a4]  inflate+0x54       the JVM's fatal error log
    FrameForm(
        r"\+0x[0-9a-f]+\]",
        rf"(?<!\S)[CV]\s++\[(?P<module>[^\s\]]+?)\+{_HEX}\](?: ++{_FUNCTION}\+{_HEX})?",
        _frame,
    ),
    UNNUMBERED,
)
