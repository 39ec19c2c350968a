"""Errors that stand in a paste without being what it is about."""

from bot.traces.hints import HintSet
from bot.traces.model import Error
from bot.traces.patterns import Lazy
from bot.traces.scan.scanner import Candidate
from bot.traces.select.title import Title

_LEAD = 160
_DUMP_REACH = 3000
_SCRIPTS = ("python", "other")  # the runtimes in which a survey of the machine fails

# Printed while a program shuts down, logs or recovers, and rarely what anyone reports.
_INCIDENTAL = Lazy(
    r"Exception ignored|Error in atexit|--- Logging error|Original exception was|Warning: .{0,80}\Z"
)
# A log says with these, on the line above or below an error, that the program goes on.
_EXCUSE = (
    r"(?i:harmless|non-?fatal|not fatal|safe(?:ly| to) ignore|(?:can|may|will) be ignored|ignoring\b"
    r"|fall(?:ing)? ?back to|continuing (?:with|any)|will retry|retrying\b)"
)
_WARNS_OF_FAILURE = r"\b(?:WARN(?:ING)?|DEBUG)\b.*(?:[Ff]ailed|[Cc]ould not|[Uu]nable|[Ee]rror|[Ee]xception)"
_EXCUSES = HintSet([(_EXCUSE, "excuse"), (_WARNS_OF_FAILURE, "warning")])
_LAST_LINE = Lazy(r"[\w.]++(?:(?<=Error)|(?<=Exception)): .*\n.*\n")
_FIRST_PERSON = Lazy(r"\bI\b")
_SECONDARY_TYPE = Lazy(
    r"\w*Warning|BrokenPipeError|WindowLeaked|EOFError|CancelledError|(?:\w+::)*error::\w+$"
    r"|ptrace: "  # a crash handler could not attach its debugger
)
# Issue templates ask for the output of a command that describes the machine, and it can fail too.
_VERSION_COMMAND = Lazy(r"collect_env\.py|print\([\w.]*(?:VERSION|__version__)")
_DUMP_SECTION = Lazy(r"== [\w /-]{3,40} ={12}")
_SURVEY_SCRIPT = "Collecting system information"
_DUMP_ENDS = ("```", "\n#", "\n**", "Wrote environment")
# What a healthy machine prints too
_ROUTINE = Lazy(
    r"(?:\S++@.{0,300}?)?(?:sudo: )?unable to resolve host |Could not load dynamic library"
    r"|\S*(?:env_collect|collect_env|tf_env)\w*\.sh: |(?:\S+: ){0,3}(?:setlocale|dircolors|tput): "
    r"|\d++\s++\S++: No such file"  # a debugger lacks the source
    r"|(?i:\w++ provider error:)"  # an editor's check of its optional parts
    # A form's example answer, or a version, was typed into a shell.
    r"|(?:\S++(?<=sh:) )?(?:command not found: )?(?:xterm[\w-]*+|\d++\.\d[\w.-]*+)(?:: command not found|$)"
    r"|.*\(#\d++\)(?:\n|$)"  # a commit's subject
)


def _lines_above(error: Error, text: str, count: int) -> str:
    """With the start of the error's own line."""
    return "\n".join(text[max(error.start - _LEAD, 0) : error.start].split("\n")[-count - 1 :])


def is_incidental(error: Error, text: str) -> bool:
    """Whether it was printed with a warning, or while the program shut down."""
    return bool(_INCIDENTAL.search(_lines_above(error, text, 3)))


def is_excused(error: Error, text: str) -> bool:
    """Whether the log reports it as harmless: as a warning, or with words on how the program goes on."""
    # Right below another error, the words above are about that one.
    is_said = error.frames and _EXCUSES.find(above := _lines_above(error, text, 1))
    if is_said and not (_FIRST_PERSON.search(above) or _LAST_LINE.match(_lines_above(error, text, 2))):
        return True
    below = (error.message or "").partition("\n")[2] or text[error.end : error.end + _LEAD].strip()
    return "excuse" in _EXCUSES.find(below.partition("\n")[0]) and not _FIRST_PERSON.search(below)


def is_secondary(error: Error, text: str) -> bool:
    """Whether it follows from another fault, or came of asking for a version."""
    if _SECONDARY_TYPE.match(error.headline):
        return True
    section = max(error.start - _LEAD, 0, text.rfind("\n#", max(error.start - _LEAD, 0), error.start))
    return bool(error.frames and _VERSION_COMMAND.search(text, section, error.start + _LEAD))


def is_noise(error: Error, text: str) -> bool:
    """Whether it is no error at all, unless the reporter says so."""
    return (error.runtime in _SCRIPTS and _is_in_dump(error, text)) or bool(
        not error.frames and _ROUTINE.match(error.message or "")
    )


def without_noise(candidates: list[Candidate], text: str, title: Title) -> list[Candidate]:
    return [each for each in candidates if not is_noise(main := each.failure.main, text) or title.share(main)]


def _is_in_dump(error: Error, text: str) -> bool:
    floor = max(error.start - _DUMP_REACH, 0)
    opening = max(text.rfind("\n== ", floor, error.start) + 1, floor)
    if not (
        _DUMP_SECTION.match(text, opening)
        and _DUMP_SECTION.search(text, error.start, error.end + _DUMP_REACH)
    ):
        opening = text.rfind(_SURVEY_SCRIPT, floor, error.start)
    return opening >= 0 and all(text.find(end, opening, error.start) < 0 for end in _DUMP_ENDS)
