"""An error's message without its values, and how much it says by itself."""

import re

from msgspec import Struct

from bot.duplicates.model import Specificity
from bot.duplicates.normalise import TELLING_FILE, fixed_part
from bot.traces.messages.vague import vagueness, without_preamble
from bot.traces.patterns import Lazy, PatternSet

MAX_WORDS = 24
_ENOUGH_WORDS = 4  # a first line with fewer is continued by the next
_LOOKED_AT = 800

_CODE_WORDS = frozenset(("code", "errno", "winerror", "status"))
_NAME = Lazy(
    r"""['"`‘“][^\W\d][\w.:/+-]{2,80}['"`’”]|\w_\w|[a-z][A-Z]|[a-z]{2}(?:\.|::)[a-z]|\s[A-Z]{3}|\s-l\w"""
    r"|^Assertion "
)
_BSD_ASSERTION = Lazy(r"Assertion failed: \((.*)\), function .*")
_WINDOWS_STATUS = Lazy(r"0x[\da-fA-F]{8}")
_LOCATION = Lazy(r"""(?<!\S)['"`]?(?:https?://|\.{0,2}/|~/)\S+""")  # it differs with the machine

# Runtimes and platforms describe a bad address in many ways, which tell nothing apart.
_BAD_ADDRESS = (
    r"^(?:runtime error: )?(?:segmentation (?:fault|violation)|fault$|bus error|exc_bad_access|"
    r"invalid memory address|unexpected (?:signal|fault)|address boundary|access violation|"
    r"abort(?:ed)?\b.{0,16}$|exc_crash|signal:? \d+ \()"
)
# A device reports these at some later call, which is not the place of the fault.
_NOTICED_LATE = (
    r"illegal (?:memory access|address)|device-side assert|launch (?:failure|failed)|misaligned address",
    r"cuda.{0,20}(?:illegal instruction|unknown error)|cuda error$",
    r"cu(?:blas|dnn)_status_(?:execution_failed|internal)",
    r"nccl.{0,30}(?:unhandled|timeout|system error)|unexpected event status",
)
# Any code can fail with these.
_GENERIC = (
    r"nonetype|null ?(?:pointer|reference)|\bnil\b|of (?:undefined|null)",
    r"is (?:undefined|null|not a function)",
    r"not set to an instance|`(?:none|err)` value|on null|non-object|null check operator|is not an object",
    r"out of (?:range|bounds)|outofbounds|<=? self\.len\(\)|bounds ?error|divi\w+ by zero|with overflow",
    r"object (?:is not|has no len)|unhashable|unsupported operand|values to unpack",
    r"invalid (?:syntax|literal)|wrong number of arguments|required positional argument",
    r"stack overflow|recursion (?:depth|limit)|call stack size|stack level too deep|deadlock|data race",
    r"connection (?:refused|reset|aborted|closed)|broken pipe|timed? ?out|econn|unexpected eof|max retries",
    r"(?:failed to|unable to|could not|couldn't|cannot) connect|\[errno 2\]|\benoent\b",
    r"codec can't|expecting value|unexpected (?:token|end of)|permission denied|access is denied",
    r"left == right|explicit (?:panic|failure)|unreachable|not (?:yet )?implemented",
    r"are not (?:almost )?equal",
    r"addresssanitizer|leaksanitizer|invalid (?:read|write) of size|double free|invalid pointer|corrupt",
    r"overflowed its stack|end of file|^the following |^relocation r_",
    r"llvm error|gettype\(\)|\b(?:isa|cast|dyn_cast)<",  # LLVM's checks, which any bad input trips
    r"closed channel|concurrent map|mismatched types|undefined symbols for|equal to tolerance|to be the same",
)
# Where these are noticed makes no difference.
_MISSING = (
    r"no module named|cannot open shared object|dll load failed|library not (?:loaded|found)|"
    r"symbol not found|undefined (?:symbol|reference|function)|"
    r"cannot (?:find (?:module|package)|import name|load such file)|"
    r"noclassdeffound|classnotfound|version .{1,30} not found|"
    r"\.h(?:pp)?(?:: no such file|' file not found)|cannot open include file"
)
_OUT_OF_MEMORY = (
    r"out of memory|\boom\b|memoryerror|bad_alloc|(?:cannot|failed to|unable to) allocate|heap space|"
    r"cannot map pages"
)
_KINDS_OF_MESSAGE: PatternSet[str] = PatternSet(
    (f"(?i){pattern}", kind)
    for kind, patterns in (
        ("address", [_BAD_ADDRESS]),
        ("wrapper", _NOTICED_LATE),
        ("out_of_memory", [_OUT_OF_MEMORY]),
        ("missing", [_MISSING]),
        ("generic", _GENERIC),
    )
    for pattern in patterns
)


class Wording(Struct, frozen=True):
    opening: str  # the lines that say what went wrong
    words: tuple[str, ...]  # without the values
    specificity: Specificity


def wording_of(kind: str, message: str, has_frames: bool) -> Wording:
    """`message` is already redacted."""
    words: list[str] = []
    opening = ""
    for line in without_preamble(message[:_LOOKED_AT]).splitlines():
        opening += f" {line}"
        words += _fixed_words(_BSD_ASSERTION.sub(_in_glibcs_words, line), has_frames)
        if len(words) >= _ENOUGH_WORDS and not line.rstrip().endswith((":", "(")):
            break
    # Where a paste holds nothing but such lines, they are all that can be shown.
    opening = " ".join((opening.strip() or message[:_LOOKED_AT].strip().partition("\n")[0]).split())[:300]
    found = {*_KINDS_OF_MESSAGE.find(opening), *_KINDS_OF_MESSAGE.find(kind)}
    if vagueness(kind, opening):
        found.add("wrapper")
    if "address" in found and "wrapper" not in found:
        return Wording(opening, (), "generic")
    return Wording(opening, tuple(words[:MAX_WORDS]), _specificity(found, opening, len(words)))


def _in_glibcs_words(assertion: re.Match[str]) -> str:
    return f"Assertion `{assertion[1]}' failed"


def _specificity(found: set[str], opening: str, length: int) -> Specificity:
    if "wrapper" in found or opening.endswith(":"):  # what it announces is not in the paste
        return "wrapper"
    if "out_of_memory" in found:
        return "out_of_memory"
    if "generic" in found or length < 3:
        return "generic"
    if "missing" in found:
        return "names_missing"
    return "has_identifier" if _NAME.search(_LOCATION.sub(_kept_if_telling, opening)) else "specific"


def _kept_if_telling(location: re.Match[str]) -> str:
    return location[0] if TELLING_FILE.search(location[0]) else ""


def _fixed_words(line: str, has_frames: bool) -> list[str]:
    words = [""]
    for token in line.split()[: 3 * MAX_WORDS]:
        if word := fixed_part(token, has_frames):
            words.append(word)
        elif words[-1] == "exception" and _WINDOWS_STATUS.fullmatch(token):
            words.append(token.lower())
        elif words[-1] in _CODE_WORDS and (digits := token.strip("[]():,.-")).isdecimal():
            words.append(digits[:12])
    return words[1:]
