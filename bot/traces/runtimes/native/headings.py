"""How native programs, and what watches them, announce a failure."""

from bot.traces.patterns import Lazy
from bot.traces.runtimes.common.signals import DESCRIPTIONS
from bot.traces.scan.grammar import Heading, HeadingMatch
from bot.traces.scan.levels import Level

_EXTENSION = r"\.(?:cc|cpp|cxx|cu|cuh|c|h|hpp|mm?|inl)"
_GLOG_HINT = rf"{_EXTENSION}[:(]\d+\)?\] |\.go:\d+\] "
_DRIVE = r"(?:[A-Za-z]:(?=[/\\]))?"
_FAR = 8000  # a debugger's banner and list of threads come between
_FATAL = r"SIG(?:SEGV|ABRT|ILL|BUS|FPE|TRAP|SYS)"
_PLAINLY_FATAL = "Segmentation fault|Illegal instruction|Bus error"
_CORE_DUMPED = r"[(（](?:core dumped|Speicherabzug|核心已转储|`?core'? gen|imagem do|стек)[^()\n]{0,30}?[)）]"
_REST_OF_LINE = r"(?=(?P<message>[^\n]{1,400}))"
_AFTER_A_PROCESS = Lazy(r"(?:\d{3}|sh:) +$")
_HEAP_FAULTS = (
    r"(?:free|malloc|realloc|munmap_chunk|malloc_consolidate)\(\): (?:"
    r"invalid (?:pointer|next size|old size|chunk size|size)|corrupted (?:top size|unsorted chunks)"
    r"|double free detected|unaligned (?:tcache|fastbin) chunk detected|memory corruption|mismatching next)"
    r"|double free or corruption \((?:!prev|out|top|fasttop)\)"
    r"|invalid fastbin entry"
    r"|corrupted (?:size vs\. prev_size|double-linked list)|pointer being freed was not allocated"
)
_PADDLE_CODE = (
    r"\((?:InvalidArgument|NotFound|OutOfRange|AlreadyExists|ResourceExhausted|PreconditionNotMet"
    r"|PermissionDenied|Unimplemented|Unavailable|Fatal|External)\) "
)
_VALGRIND_FAULTS = (
    r"Invalid (?:read|write|free)|Conditional jump|Use of uninit|Syscall param|Mismatched free"
    r"|Source and destination|Jump to the invalid"
)


def _is_from_shell(head: HeadingMatch, text: str) -> bool:
    """Whether "Segmentation fault" is what a shell printed, and not part of a sentence or a title."""
    if head.match["mark"]:
        return True
    before, end = text[max(head.start - 12, 0) : head.start], head.match.end()
    if _AFTER_A_PROCESS.search(before):
        return "sh:" in before or text.startswith(("  ", "\n", " ./"), end) or end == len(text)
    is_alone = before.rstrip(" \t")[-1:] in "\n`" and text[end : end + 3].lstrip(" ")[:1] in "\n`"
    return is_alone and not head.match[0].startswith(("Ab", "ab", "seg", "acc"))


def _from_shell(description: str) -> Heading:
    """Segmentation fault (core dumped)"""
    return Heading(
        description,
        rf"(?P<message>(?P<description>{description})(?:ed| trap)?(?P<mark>: \d\d?\b| ++{_CORE_DUMPED})?)",
        level=Level.LOGGED,
        reach=_FAR,
        accept=_is_from_shell,
    )


def _aborting(hint: str, pattern: str = "", level: Level = Level.CRASH) -> Heading:
    """With no pattern of its own, the message is just what the hint matches."""
    return Heading(hint, pattern or f"(?P<message>{hint})", type="SIGABRT", level=level, reach=_FAR)


def _opening(words: str, level: Level, reach: int = _FAR) -> Heading:
    """A message that starts with these words."""
    return Heading(words, f"(?P<message_start>{words})", level=level, reach=reach)


# terminate called after throwing an instance of 'std::out_of_range'
UNCAUGHT = Heading(
    r"terminate called after throwing|terminating (?:with|due to) uncaught exc|Terminating app due to",
    r"[Tt]erminat(?:e called after throwing an instance of '|ing app due to uncaught exception '"
    r"|ing (?:with|due to) uncaught exception of type (?!NSException))(?:boost::[\w:]++<)*+"
    r"(?P<type>\w++(?:::\w++)*+)(?:[^'\s]{0,300}+[ >]*+')?(?P<what>\s*+what\(\):|:|, reason: '?)?",
    level=Level.CRASH,
    reach=_FAR,
)
# app: table.c:12: find: Assertion `key' failed.
ASSERTION = _aborting(r"Assertion ?[`'\"]", r"(?P<message>Assertion ?[`'\"][^\n]{1,400}?['\"`]\s+failed)")
# E0717 09:30:03.134464  3526 table.cc:121] no such key
LOGGED_ERROR = Heading(
    _GLOG_HINT,
    rf"E(?<![\w.]E)(?:\d{{3,8}} [\d:.]++\s++(?:\d++ )?| ){_DRIVE}[\w./\\-]+?(?:{_EXTENSION}|\.go):\d++\] "
    r"(?!Unable to register cu)",  # TensorFlow says so on every start
    level=Level.MENTION,
)
# FatalError: `Segmentation fault` is detected by the operating system.
PADDLE_SIGNAL = Heading(
    r"is detected by the operating system",
    r"FatalError: (?P<message_start>)(?:`|A serious error \()?(?P<description>[A-Z][\w ]{3,40}?)[`)]? is det",
    level=Level.CRASH,
)

# What went wrong, where the program knew. The most telling come first.
CAUSES = (
    Heading(
        r"Sanitizer: ",
        r"(?:ERROR|WARNING): (?P<message_start>)\w{4,20}Sanitizer: (?:(?P<signal>SEGV|ABRT|FPE|ILL|BUS)\b)?",
        level=Level.DIAGNOSED,
    ),
    Heading(
        rf"{_EXTENSION}:\d+:\d+: runtime error: ",
        r": runtime error: (?<=\d: runtime error: )",
        level=Level.EXCEPTION,
    ),
    UNCAUGHT,
    ASSERTION,
    _aborting(
        r'" failed: file "', r'(?P<message>assertion "[^\n]{1,400}?" failed): file "'
    ),  # NetBSD, OpenBSD
    # Assertion failed: (key), function find, file table.c, line 12.
    _aborting(
        r"Assertion failed[:!]|ASSERT(?:ION FAILED| failure)?: ",
        r"(?P<message_start>A)(?<!\wA)(?:ssertion failed[:!]|SSERT(?:ION FAILED| failure)?: )"
        rf"(?=(?s:.{{1,400}}?){_EXTENSION}\b)",
        level=Level.EXCEPTION,
    ),
    Heading(  # Shop/Shelf.swift:12: Fatal error: Index out of range
        r"\.swift:\d+: [FPA]",
        r"(?<![^\s`])(?P<file>\S{0,300}\.swift):(?P<line>\d{1,7}): "
        r"(?:(?:Fatal error|Precondition failed|Assertion failed): |(?=Fatal error|\w++ failed))",
        level=Level.CRASH,
        reach=_FAR,
    ),
    Heading(  # before Swift 5.4, and in Xcode
        r"\.swift, line \d|Thread \d+: Fatal error|Swift runtime failure: ",
        r"(?:[Ff]atal error|Swift runtime failure): (?P<message>[^\n]{1,400}?)(?=: file | \*\*\*|\n|\Z)",
        level=Level.CRASH,
    ),
    _opening(r"[Uu]nexpectedly found nil while", level=Level.EXCEPTION),
    Heading(r"Fatal Exception: NS", r"Fatal Exception: (?P<type>NS\w++)", level=Level.EXCEPTION),
    _aborting(r"GGML_ASSERT\(", r"(?P<message>GGML_ASSERT\([^\n]{1,400}?\) failed)"),
    _aborting(r"_ASSERT: ", rf"(?P<message_start>GGML|LLAMA|WHISPER)_ASSERT: \S{{1,300}}?{_EXTENSION}:\d"),
    _aborting(
        r"current device: ",
        r"(?P<message_start>CUDA|ROCm|CANN|MUSA) error(?::| \d++ at) (?=(?s:.{1,800}?)current device: )",
    ),
    # F0717 09:30:03.134464  3526 table.cc:121] Check failed: key
    _aborting(
        _GLOG_HINT,
        rf"F(?<![\w.]F)(?:\d{{3,8}} [\d:.]++\s++(?:\w++ )?| |ATAL:){_DRIVE}[\w./\\-]++[:(]\d++\)?\] ",
    ),
    _aborting(r"Check failed: ", r"(?P<message_start>Check failed: )", level=Level.EXCEPTION),
    _aborting(r"Abort message: '", r"Abort message: '(?P<message>[^\n]{1,600}?)(?:'(?!\S)|(?=\n))"),
    _aborting(r"JNI (?:DETECTED )?ERROR", r"(?P<message_start>JNI) (?:DETECTED ERROR IN|ERROR \(app bug)"),
    _opening(
        r"BUG: (?:kernel NULL|unable to handle|soft lockup)|Kernel panic - not|kernel BUG at ",
        level=Level.EXCEPTION,
    ),
    _opening(r"LLVM ERROR: |UNREACHABLE executed", level=Level.CRASH),
    Heading(
        r"FATAL ERROR: ",
        r"(?P<message>FATAL ERROR: [\w: -]{1,100}? (?:out of memory|Empty MaybeLocal))",
        level=Level.CRASH,
        reach=_FAR,
    ),
    _aborting(_HEAP_FAULTS),
    _aborting(r"Memory access fault by GPU", r"(?P<message_start>Memory access fault by GPU)"),
    _aborting(
        r"(?:stack smashing|buffer overflow) detected \*",
        r"(?P<message>(?:stack smashing|buffer overflow) detected) \*",
    ),
    _aborting(r"terminate called (?:without an active exception|recursively)|pure virtual method called"),
    Heading(
        rf"== (?:{_VALGRIND_FAULTS})",
        rf"== (?P<message_start>)(?:{_VALGRIND_FAULTS})",
        level=Level.STEP,
        reach=400,
    ),
    Heading(
        r" lost in loss record",
        r"== (?P<message>[\d,]++ (?:\([^()]{1,80}\) )?bytes in [\d,]++ blocks are \w++ lost)",
        level=Level.STEP,
        reach=400,
    ),
    _opening(
        r"error while loading shared libraries: |symbol lookup error: |version [`'][A-Z_]+[\d.]+' not found"
        r"|(?:Library not loaded|Symbol not found): \S|Error (?:relocating /|loading shared library )",
        level=Level.EXCEPTION,
    ),
    # A library that logs the stack of each exception thrown.
    Heading(
        r"Unw(?:ound|inded) call stack",
        r"Exception: (?:boost::[\w:]++<)*+(?P<message>(?P<type>\w++(?:::\w++)++))",
        reach=400,
    ),
    # ggml-cuda.cu:73: fatal error
    _aborting(
        r"/ggml",
        rf"ggml[\w-]{{0,30}}{_EXTENSION}:\d++: "
        r"(?!warning|error|note|undefined|GGML_ASSERT|fatal error:)(?=[A-Za-z])",
        level=Level.TOOL,
    ),
)

# How it ended.
SIGNALS = (
    PADDLE_SIGNAL,
    # Program received signal SIGSEGV, Segmentation fault.
    Heading(
        r"(?:received|with) signal (?:SIG|EXC_|\d+, )",
        r"(?:received|with) signal (?:(?P<signal>SIG[A-Z]++|EXC_\w++)|(?P<number>\d\d?)), "
        r"(?P<message>(?P<description>[A-Z][a-z/]++(?: [a-z]++){0,3}))",
        level=Level.EXCEPTION,
        reach=200_000,
    ),
    # Exception Type:  EXC_BAD_ACCESS (SIGSEGV)       with the lines below it, which may state a cause
    Heading(
        r"Exception Type:\s+EXC_",
        r"Exception Type:\s++"
        r"(?=(?P<message>(?s:.{1,1200}?)(?=Thread \d|VM Region|Triggered|```)|[^\n]{1,99}))"
        r"EXC_\w++(?: \((?P<signal>SIG[A-Z]++))?",
        level=Level.EXCEPTION,
        reach=200_000,
    ),
    Heading(
        r"stop reason = (?:signal|EXC_|Exception)",
        r"stop reason = (?P<message_start>)(?:(?:signal )?(?P<signal>SIG(?!STOP)[A-Z]++|EXC_\w++)|Exception)",
        level=Level.SPECIFIC,
    ),
    Heading(
        r"EXC_BAD_\w+ ?\(code=", r"(?P<message_start>)(?P<signal>EXC_BAD_\w++) ?\(code=", level=Level.TOOL
    ),  # Xcode
    Heading(  # Unreal
        r"Unhandled Exception: EXCEPTION_",
        r"Unhandled Exception: (?P<message>(?P<type>EXCEPTION_\w++)(?: (?:reading|writing) address)?)",
        level=Level.EXCEPTION,
    ),
    # signal 11 (SIGSEGV), code 1       Signal: 11 (SEGV)       (signal: 11, SIGSEGV: invalid memory)
    Heading(
        r"ignal:? \d+(?: \(|[,:] ?)(?:SIG|SEGV|ABRT|ILL|BUS|FPE|TRAP)",
        r"(?P<message>(?:Fatal s|[Ss])ignal:? \d\d?(?: \(|[,:] ?)"
        r"(?P<signal>SIG[A-Z]++|SEGV|ABRT|ILL|BUS|FPE|TRAP)"
        r"(?:\)(?:, code -?\d++ \(\w++\))?|:(?: [a-z]++)++)?)",
        level=Level.SPECIFIC,
        reach=_FAR,
    ),
    # *** SIGSEGV (@0x0) received by PID 12       SIGSEGV (0xb) at pc=0x7f12
    Heading(
        rf"{_FATAL} (?:\(@?0x|received (?:at|by))|\) at pc=0x",
        rf"(?P<message>(?P<signal>{_FATAL}|EXCEPTION_\w++) (?:\(@?0x\w++\) )?(?:received|at pc))",
        level=Level.SPECIFIC,
        reach=3000,
    ),
    Heading(
        r"(?:aught|eived|ed by|fatal|eadly|crashed with) signal:? '?(?:SIG|\d)",
        r"(?P<message>signal(?<=(?:aught|eived|ed by|fatal|eadly| with) signal):? '?"
        rf"(?:(?P<signal>{_FATAL})|(?P<number>[468]|11)\b)'?(?: \([A-Z][\w :]{{3,80}}\))?)",
        level=Level.TOOL,
    ),
    # Unhandled exception at 0x7FF6 in app.exe: 0xC0000005: Access violation reading location 0x0.
    Heading(
        r"(?:exception|Exception thrown) at 0x",
        r"xception(?: thrown)? at 0x[^\n]{1,200}?: (?=0x[0-9A-F]{8}: (?P<description>\w++ \w++)|Microsoft C)",
        level=Level.EXCEPTION,
    ),
    Heading(
        r"exit code -?\d+ \(0xC0", r"(?P<message>exit code -?\d++ \(0xC0(?!00013A)\w{6}\))", level=Level.STEP
    ),
    Heading(
        r"segfault at [0-9a-f]+ ip ",
        r"(?P<message_start>segfault) at \w++ ip ",
        type="SIGSEGV",
        level=Level.TOOL,
    ),
    Heading(  # Swift
        r"\* Program crashed: ",
        r"Program crashed: (?P<message>(?P<description>[A-Z][a-z]++(?: (?!at )[a-z]++)*+))",
        level=Level.SPECIFIC,
    ),
    *map(_from_shell, DESCRIPTIONS),
    # The reporter's own words, or a shell's among them.
    Heading(_PLAINLY_FATAL, rf"(?P<message>(?P<description>{_PLAINLY_FATAL}))", reach=_FAR),
    Heading(_FATAL, rf"(?P<signal>{_FATAL})\b(?P<message>)", reach=600),
)

# Lines of a log.
LOGGED = (
    LOGGED_ERROR,
    # (NotFound) No such variable. (at scope.cc:12)       Paddle, without a Python class
    Heading(
        _PADDLE_CODE,
        rf"(?P<message_start>{_PADDLE_CODE})(?=(?s:.{{1,1000}}?)(?:\[Hint: |\(at \S{{1,300}}:\d))",
        level=Level.TOOL,
    ),
    # ERROR   daemon   src/daemon/main.cpp:290   Failed to start
    Heading(
        rf"{_EXTENSION}:\d+\]?(?:\t|  )|(?:ERROR|FATAL)\s+[a-z.]+\s+src/",
        rf"(?:ERROR|FATAL)\s++(?:[\w.]++\s++)?[\w./\\-]+?{_EXTENSION}:\d++\]?[ \t]++{_REST_OF_LINE}",
        level=Level.LOGGED,
    ),
)
