"""Lines in which a program says that something is wrong, told from code and from the reporter's words."""

from collections.abc import Iterator

from bot.traces.hints import HintSet
from bot.traces.messages.named_class import take_named_class
from bot.traces.model import Error
from bot.traces.patterns import Lazy
from bot.traces.scan.mentions import is_in_checkbox, is_only_mentioned

_LONGEST_LINE = 1000
_OPENING = 100  # characters

_COMPLAINING_WORDS = (
    r"fail(?:ed|ure|:)|can(?: ?not|'t)|could(?: not|n't)|unable to|in(?:valid|compatible|sufficient)|illegal"
    r"|denied|refused|rejected|forbidden|timed out|abort(?:ed|ing)|corrupt(?:ed)?|overflow|exceed(?:s|ed)"
    r"|not (?:an? |\w+ly )?(?:found|supported|defined|allowed|implemented|permitted|enough|valid|installed"
    r"|initiali[sz]ed|authori[sz]ed|recognized|available)|does(?: not|n't) (?:exist|match|support|implement)"
    r"|un(?:known|expected|supported|recogni[sz]ed|defined|resolved|authorized|declared)|mismatch|malformed"
    r"|out of (?:memory|range|bounds|stack)|no such|has no|too (?:many|large|long)|error|exception|fatal"
    r"|violation|already (?:exists|in use|defined)|is missing|50[23] (?:bad gateway|service unavailable)"
    r"|did(?: not|n't) (?:exit|find|match|complete)|abnormally|panic(?:ked|'ed)|corruption|not a directory"
    r"|(?:has|is|with) (?:the )?wrong|incorrect|must (?:be|not|have)|duplicate (?:symbol|definition|key)"
)
COMPLAINT = rf"(?i)(?:^|[^\w./-])(?:{_COMPLAINING_WORDS})(?:$|[^\w/=(.-]|\.(?:\W|$))"
_COMPLAINT = HintSet([(COMPLAINT, True)])
# Markdown, a command, source code, the reporter's words, or progress
_OPENS_OTHERWISE = Lazy(
    r"""(?x)
      (?:[$%>#*+|{}]|<(?!\w++>\[)|//|/\*|--?[ ]|\d++[.)][ ]|!?\[[^\]]*+\]\(|https?:|\S++@\S++[:$ ]|"\w++":
         |[\w.]++[ ]?=|\S+[$>][ ]|\(.*\)$)
    | (?:\./\S++(?<!:)|python3?|cd|go|npm|pip3?|git|sudo|bazel|c?make)[ ](?!.*:[ ])
    | (?:if|for|def|fn|func|let|var|local|return|raise|throw|assert\w*|import|from|except|catch|rescue
        |class|struct|impl|print\w*)\b(?!:)
    | (?:This|It|Still|However|But|So|Then|When|After|And|If|For|Just|Please)\b
    | \w+ing[ ].*\.{3}$ | Error[ ]detected[ ]while
    """
)
_OTHER_SIGNS = HintSet(
    [
        (r"""(?:[{;,(\\?]|\*/)$|; *//| (?::?=|==|=>|//|#) |%[sdv]|\w\(f?["']|Error: If """, "code"),
        (r"\b(?:I|[Mm]y|[Ww]e|[Ss]hould|would)\b|\bi |\]\(http", "prose"),
        (r"\b(?:which|that|like)\b.*:$", "prose"),
        (r"\b(?:[Aa]n?|[Tt]he|this|same|without) (?:\S+ )?(?:error|exception)\b", "prose"),
        (
            r"(?i:(?:^|[^\w/\\])(?:warn(?:ing)?s?|info|debug|note|deprecated|log level|could not collect"
            r"|(?:no|0) (?:failed|errors?|unexpected)|error: (?:null|nil|none))\b|:\s+(?:unknown|undefined)$)"
            r"|Warning:|(?:^|\s)(?:WRN|TRACE|[WI]\d*)[ \t/\[]|\d%\|"
            r"|^[A-Z][\w ]+: +(?:\d+\.\d+\.\d\S*$|Not affected|Mitigation|Vulnerable)",  # versions, lscpu
            "harmless",
        ),
    ]
)
_PLAIN_OPENING = Lazy(r"(?:[\w.:,'-]++ ){6,}+")
_OCCURRED = Lazy(r"error (?:has )?occurred")  # programs say so too
_WORDS = Lazy(r"(?<![A-Za-z'])(?:[A-Za-z']{2,}+[^A-Za-z\n ]*+ [^A-Za-z\n]*+){2}[A-Za-z]")


def _complains(text: str) -> bool:
    return bool(_COMPLAINT.find(text))


def complaints(text: str, start: int, end: int) -> Iterator[Error]:
    if _complains(text[start:end]):
        yield from (
            line for line in output_lines(text, start, end) if line.type or _complains(line.message or "")
        )


def complaint_above(text: str, start: int) -> list[Error]:
    """The line above the one that `start` is in, if it complains."""
    end = text.rfind("\n", 0, start)
    return list(complaints(text, text.rfind("\n", 0, end) + 1, end)) if end > 0 else []


def output_lines(text: str, start: int, end: int) -> Iterator[Error]:
    """The lines that may be a program's words."""
    for line in text[start:end].split("\n"):
        words = line.strip().removeprefix("**").rstrip("*")
        if _is_output(words) and not (is_in_checkbox(text, start) or is_only_mentioned(text, start)):
            error = Error("other", None, words, start=start + line.index(words), end=start + len(line))
            take_named_class(error, text)
            yield error
        start += len(line) + 1


def _is_output(line: str) -> bool:
    if len(line) >= _LONGEST_LINE or _OPENS_OTHERWISE.match(line) or not _WORDS.search(line):
        return False
    signs = _OTHER_SIGNS.find(line := _OCCURRED.sub("", line))
    return not signs or (signs == ["code"] and _quotes_code(line))


def _quotes_code(line: str) -> bool:
    """Whether a long line complains in plain words before it comes to the code."""
    opening = _PLAIN_OPENING.match(line, 0, _OPENING)
    return len(line) > _OPENING and bool(opening and _WORDS.search(opening[0]) and _complains(opening[0]))
