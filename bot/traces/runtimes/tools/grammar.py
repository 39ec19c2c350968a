"""Errors without frames from build tools, installers, shells and other programs.

The levels follow how near a line is to the cause: a compiler's own error outranks the build tool that
reports it, which outranks a line that only says that something failed.
"""

from bot.traces.messages.named_class import take_named_class
from bot.traces.model import Error
from bot.traces.patterns import Lazy
from bot.traces.runtimes.common.printed import line_before, start_of_statement
from bot.traces.runtimes.tools import log_lines
from bot.traces.scan.grammar import Grammar, Heading, HeadingMatch, opening
from bot.traces.scan.levels import Level
from bot.traces.scan.message_end import read_message

# In "10.0.0.1:80 read error: …" a word belongs to the message. In "I get the error: …" none does.
_KIND_OF_ERROR = Lazy(
    r"(?:^|(?<=[:\]\d] )|(?<=  )|(?<=[`'\"]))(?!(?i:the|an?|this|same|get|got|with|fatal|full|following) )"
    r"[A-Za-z]{3,}+ $"
)
_CARGO_CAUSE = Lazy(r"\s*+Caused by:\n")
_DETAILS = Lazy(r"\n(?:[ \t]++\S|[*-] |\nYour )")  # of a line that ends in a colon
_POD_FAULT = r"CrashLoopBackOff|ImagePullBackOff|ErrImagePull|OOMKilled|CreateContainer\w*Error"
_NEXT_SECTION = Lazy(r"\* Try:|Call Stack \(most|-- Configuring")


def _after(mark: str, level: Level) -> Heading:
    return Heading(mark, mark, level=level)


def _is_lone_excerpt(head: HeadingMatch, text: str) -> bool:
    """Neither CMake's note on an optional package, nor the body of an error that has its heading."""
    before = text[max(head.start - 300, 0) : head.start]
    return not (before.endswith("-- ") or "CMake Error" in before or "CMake Warning" in before)


_COMPILERS = (
    _after(r"error (?:TS|CS|FS|NU|NETSDK)\d+: ", Level.SPECIFIC),
    _after(r"\.(?:java|swift|scala|zig|proto|d):\d+(?::\d+)?: error: ", Level.SPECIFIC),
    opening(r"internal compiler error: ", Level.STEP),
    _after(r"\.dart:\d+:\d+: Error: ", Level.SPECIFIC),
    _after(r"Error \(Xcode\): |Error:\(\d+, \d+\) ", Level.SPECIFIC),  # Flutter, Android Studio
    _after(r"\.java:\[\d+,\d+\] ", Level.SPECIFIC),  # Maven
    Heading(
        r"\.kts?:|\.kotlin_module: ",
        r"e: \S{1,400}\.(?:kts?(?::\d++:\d++|: \(\d++, \d++\):)|kotlin_module:) ",
        level=Level.SPECIFIC,
    ),
    opening(
        r"(?:Rollup f|F)ailed to resolve (?:import|entry for package) \"|Could not resolve \"[@\w.]",
        Level.SPECIFIC,
    ),
    opening(
        r"Module (?:not found: (?:Error: )?Can|(?:build|parse) failed)|Unable to resolve module ",
        Level.SPECIFIC,
    ),
)
_PARAGRAPHS = (
    Heading(r"CMake Error", r"CMake Error(?::| (?:at|in) [^\n]{1,300}?:(?=\s))", level=Level.TOOL),
    _after(r"\* What went wrong:", Level.TOOL),  # Gradle
    opening(r"ERESOLVE (?:unable|could not)|No solution found when resolving", Level.TOOL),
    opening(r"Bundler could not find compatible|Your requirements could not be resolved", Level.TOOL),
    opening(
        r"failed to (?:run custom build command for|parse manifest at|load source for dependency) `",
        Level.TOOL,
    ),
    opening(r"The following packages (?:have unmet dep|are not available from|are incompatible)", Level.TOOL),
)
_BUILD_TOOLS = (
    _after(r"configure: error: ", Level.TOOL),
    opening(r"Failed to execute goal ", Level.TOOL),  # Maven
    Heading(  # Bazel
        r"(?:BUILD|WORKSPACE|\.bzl|\.bazel|\.oss):\d+:\d",
        r"ERROR: \S{0,400}(?:BUILD|WORKSPACE|\.bzl|\.bazel)[\w.]*+:\d++:\d++:? ",
        level=Level.TOOL,
    ),
    _after(r"error MSB\d+: ", Level.STEP),
    opening(r"No rule to make target [`']|No targets specified and no", Level.TOOL),
    Heading(
        r": \*\*\* ", r": \*\*\* (?<=\d: \*\*\* )(?=[^\n]{1,400}Stop\.|missing sep)", level=Level.EXCEPTION
    ),  # a makefile
    Heading(
        r"Could NOT find ", r"(?P<message_start>Could NOT find )", level=Level.STEP, accept=_is_lone_excerpt
    ),
    _after(r"ninja: (?:error|fatal): ", Level.TOOL),
    _after(r"make(?:\.exe)?(?:\[\d+\])?: \*+ ", Level.MENTION),
)
_INSTALLERS = (
    Heading(r"× Failed to ", r"× (?=Failed to )", level=Level.STEP),  # uv
    opening(r"Could not find a version that satisfies", Level.SPECIFIC),
    opening(
        r"No matching distribution found for|Failed (?:building wheel for|to build installable)", Level.STEP
    ),
    opening(r"Could not install packages due to|Could not find gem '|Unable to locate package ", Level.TOOL),
    opening(
        r"Package '[\w.+-]+' has no installation candidate|The repository '[^'\n]+' (?:is not|does not)",
        Level.TOOL,
    ),
    opening(r"nothing provides \S+ needed by |SHA256 mismatch|no such option: --", Level.TOOL),
    opening(r"Directory '[^'\n]+' is not installable", Level.TOOL),
    opening(r"An error occurred while installing [a-z]|ERR_PNPM_[A-Z]", Level.TOOL),
    opening(
        r"The engine \"[a-z]+\" is incompatible|Your lockfile needs to be updated, but", Level.TOOL
    ),  # Yarn
    opening(r"Composer detected issues in your platform:|CocoaPods could not find compatible", Level.TOOL),
    Heading(  # CocoaPods
        r"\[!\] [UCT]",
        r"\[!\] (?=Unable to find a spec|Could not automatically|The following Swift)",
        level=Level.TOOL,
    ),
    opening(r"Couldn't find any versions for \"|An unexpected error occurred: \"", Level.TOOL),  # Yarn
    opening(r"The lower bound of \"sdk: |ESLint couldn't find ", Level.TOOL),
    opening(r"Your Ruby version is \d|Failure \[INSTALL_", Level.TOOL),
    Heading(
        r"While executing gem ", r"While executing gem \.\.\. \((?P<type>[\w:]++)\)", level=Level.SPECIFIC
    ),
    Heading(  # the first lines only describe the machine
        r"npm (?:ERR!|error) ",
        r"npm (?:ERR!|error) (?!(?:code|errno|syscall|path|argv|node|npm|System|Linux|Darwin|Windows_NT) )",
        level=Level.LOGGED,
    ),
)
_SHELLS = (
    Heading(
        r"' is not recognized as ",
        r"(?P<message_start>(?:The term )?')[\w.$\\-]++' is not recognized as ",
        level=Level.TOOL,
    ),
    opening(r"command not found: \S", Level.TOOL),
    opening(r"zsh: killed |dependency failed to start: ", Level.STEP),
    _after(r"curl: \(\d+\) ", Level.STEP),
    opening(
        r"Error response from daemon: |Cannot connect to the Docker daemon|the input device is not a TTY",
        Level.TOOL,
    ),
    opening(r"cannot open display|cannot connect to X server|could not connect to display", Level.STEP),
)
_KUBERNETES = (
    opening(r'The [A-Z][A-Za-z]+ "[\w.-]+" is invalid: ', Level.SPECIFIC),
    opening(r"Error from server(?: \(\w+\))?: |Unable to connect to the server: ", Level.SPECIFIC),
    opening(r"The connection to the server \S+ was refused|Back-off restarting failed", Level.TOOL),
    opening(r"0/\d+ nodes are available: ", Level.STEP),
    Heading(  # an event: Warning  FailedMount  20s (x2 over 39s)  kubelet  MountVolume.SetUp failed
        r"Warning\s+(?:Failed|BackOff|Unhealthy|Evicted|Provisioning)",
        r"Warning\s++(?:\w*Failed\w*+|BackOff|Unhealthy|Evicted)\s++"
        r"(?:(?:\d\w++|<\w++>)(?: \(x[^()\n]++\))?\s++[\w./-]++(?:, \S++)?|[a-z]++/\S++)\s++",
        level=Level.TOOL,
    ),
    Heading(  # a pod's status, as `get` and `describe` print it
        _POD_FAULT, rf"(?:\d/\d++|Reason:)\s++(?:Init:)?(?P<message>{_POD_FAULT})", level=Level.STEP
    ),
)
_PROGRAMS = (
    opening(
        r"An error occurred \(\w+\) when calling |Permission denied \(publickey|net::ERR_[A-Z]", Level.STEP
    ),
    opening(r"Main process exited, code=(?:killed|dumped)|The application was unable to start", Level.STEP),
    Heading(r"Lisp error: \(", r"Lisp error: (?=\()(?P<message>[^\n]{1,400})", level=Level.SPECIFIC),  # Emacs
    opening(r"dyld(?:\[\d+\])?: (?:terminating because|missing LC_)", Level.TOOL),
    _after(r"OMP: Error #\d+: ", Level.SPECIFIC),
    opening(r"SQLSTATE\[[0-9A-Z]+\](?::| \[)|ERROR \d+ \([0-9A-Z]+\)(?::| at line)|ORA-\d+: ", Level.TOOL),
    opening(r"Error Domain=[A-Za-z]|Failed to load resource: |has been blocked by CORS policy: ", Level.STEP),
    opening(r"XMLHttpRequest cannot load \S|Out of memory: Kill(?:ed)? process \d", Level.MENTION),
    opening(r"malloc: (?:Heap corruption|Incorrect checksum)|Debug Assertion Failed!", Level.MENTION),
    opening(r"Guru Meditation Error: |Call to undefined (?:method|function) [\w\\:]+\(", Level.MENTION),
    opening(r"Executable doesn't exist at |Could not open input file: ", Level.STEP),
    opening(r"[Cc]ould not open input file:? \S+\s*(?:\n|$)", Level.STEP),
    opening(r"CUDA out of memory[.,] ?Tried|THCudaCheck FAIL |\[ONNXRuntimeError\] : \d", Level.TOOL),
    opening(r"Fatal glibc error: |Error \d\d\d\d(?: \(\w+\))?: [A-Z][a-z]+ ", Level.TOOL),
    _after(r"\[libprotobuf (?:ERROR|FATAL) \S+\] |GLib(?:-[A-Za-z]+)?-ERROR \*\*: (?:[\d:.]+ )?", Level.STEP),
    opening(r"The (?:code execution cannot proceed|program can't start) because ", Level.TOOL),
    opening(r"! (?:LaTeX Error: |Undefined control sequence\.)", Level.TOOL),
    Heading(r"\.pm in @INC", r"(?P<message_start>Can't locate )[\w/]++\.pm in @INC", level=Level.TOOL),
    opening(r"C\+\+ exception with description \"", Level.TOOL),
    opening(r"(?:error )?CL_[A-Z_]+ when calling |Could not load dynamic library '", Level.MENTION),
    _after(r"FAILED! => ", Level.STEP),  # Ansible
)


class Tools(Grammar):
    runtime = "other"
    headings = (
        *_COMPILERS,
        *_PARAGRAPHS,
        *_BUILD_TOOLS,
        *_INSTALLERS,
        *_SHELLS,
        *_KUBERNETES,
        *_PROGRAMS,
        *log_lines.HEADINGS,
    )
    message_end = Lazy(r"\n")

    def read_heading(self, text: str, head: HeadingMatch, limit: int) -> Error:
        error = super().read_heading(text, head, limit)
        if head.form in _PARAGRAPHS:
            start = head.start if "message_start" in head.match.re.groupindex else head.match.end()
            error.message, error.end = read_message(text, start, limit, _NEXT_SECTION)
        elif head.form in log_lines.ERROR_WORDS and (kind := _KIND_OF_ERROR.search(line_before(head, text))):
            error.start -= len(kind[0])
            error.message = text[error.start : error.end].strip()
        elif head.form in log_lines.IN_MID_LINE:
            error.start = start_of_statement(head, text)
            error.message, error.end = read_message(text, error.start, len(text), self.message_end)
        if cause := _CARGO_CAUSE.match(text, error.end):
            take_named_class(error, text)
            detail, error.end = read_message(text, cause.end(), len(text))
            error.message = f"{error.message or ''}\n{detail or ''}".strip()
        if error.message and error.message.endswith(":") and _DETAILS.match(text, error.end):
            details, error.end = read_message(text, error.end, limit)
            error.message += f"\n{details}" if details else ""
        take_named_class(error, text)
        return error
