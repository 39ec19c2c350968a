"""Messages that say nothing of the cause. The one list of them, for reading, rules and same-crash links."""

from enum import Enum, auto
from functools import lru_cache

from bot.traces.hints import HintSet
from bot.traces.model import Error
from bot.traces.patterns import Lazy


class Vagueness(Enum):
    POINTER = auto()  # it sends the reader to the log: "See console for info"
    AFTERMATH = auto()  # it follows from another failure, or from an interruption: "Engine process died"
    SUMMARY = auto()  # it says which step failed, and not why: "Command returned non-zero exit status 1"
    APOLOGY = auto()  # it opens with a courtesy, and the particulars come later: "We are sorry"


# Searched for without regard to case, in two lines: the type, and the start of the message.
_PATTERNS = {
    Vagueness.POINTER: (
        r"\b(?:see|check) (?:the )?(?:console|above|logs?|root cause|stack trace|output|previous|below)",
    ),
    Vagueness.AFTERMATH: (
        r"^(?:sigquit|sigint|sigterm|sigkill|keyboardinterrupt|systemexit|childfailed\w*|enginedead\w*)\b",
        r"(?:engine|core|worker|server|process|proc|kernel|executor|session)\b.{0,40}"
        r"(?:failed to start|initiali[sz]ation failed|died|is dead|terminated|exited|crashed|was killed)",
        r"engine ?core encountered|engine process failed|background loop|task finished unexpectedly",
        r"^killed(?:\W*$|: \d)|test timed out|^too many errors$|aborting due to|waiting for unfinished jobs",
        r"^stopping build|^lto-wrapper failed|^(?:some|\d+) tests? failed",
    ),
    Vagueness.SUMMARY: (
        r"non-?zero exit|exit(?:ed)?(?: with)? (?:status|code)|returned \d+ exit",
        r"exitcode \d+(?: \w+ \S+)?$",
        r"^\[.*\] [^\d\s:]+ \d+$|\] error \d+|^error \d+$",
        r"^badexitstatus|command\b.{0,200}(?:failed|did not complete|errored out|died with)",
        r"(?:build|compilation|compile) (?:failed|aborted|terminated)|could not (?:compile|build wheels)",
        r"failed (?:building wheel|to build installable)|^[a-z]+(?:-[a-z]+){2,}$",
        r"(?:compilation|linking) of rule|executing genrule",
        r"\(exit \d+\)|(?:analysis|loading) of target .* failed",
        r"build did not complete|configuring incomplete|build stopped|subcommand failed|^fail: test",
        r"unexpected(?:ly)? (?:failure|panic\w*)$|the following operation failed in the torchscript",
        r"^(?:an? )?(?:unknown|unexpected|internal) (?:server )?error(?: occurred)?\W*$|something went wrong",
        r"^(?:\w+ ?: ){0,2}(?:failed|unable) to (?:load|create|open|start|init\w*|build|compile)\b[^:(\n]*$",
        r"^(?:failed|unable) to (?:execute|run)(?: \[|\b[^:\n]*:?$)|recipe for target",
        r"^target \S+ failed to build|^execution failed for task",
        r"^could not read from remote repository|^failed to push some refs|^unable to checkout working tree",
        r"^there was an? (?:problem|error)[^:\n]*$",
    ),
    Vagueness.APOLOGY: (r"^(?:we are|we're|sorry)\b",),
}
_VAGUE = HintSet((f"(?im){pattern}", kind) for kind, patterns in _PATTERNS.items() for pattern in patterns)
_LOOKED_AT = 300
_SIGNAL_WORDS = Lazy(
    r"(?i)(?:fatal )?signal\b|SIG[A-Z]++\b|EXC_|abort|segmentation|illegal|bus error"
    r"|trace|floating|program rec|[^ -~]|$"
)

# Openings that every failure of their kind has. What follows them is the message proper.
_PREAMBLE = Lazy(
    r"""(?x)(?:\s*+(?:
      \d++[ ]root[ ]error\(s\)[ ]found\.(?:\s++\(0\)[ ][A-Z][\w ]{2,24}:)?
    | Graph[ ]execution[ ]error: | Detected[ ]at[ ]node[ ][^\n]*+ | Node:[ ]'[^\n]*+ | [Ii]n[ ]\w++[ ]code:
    | Error[ ]in[ ][\w ]{1,30}[ ]\(input[ ]dumped[ ]to[ ][^\s)]++\):
    | [A-Z]\w++[ ]command[ ]failed(?=\n) | \{\{function_node[ ][^\s}]++\}\}
    | Invoke[ ]operator[ ]\w++[ ]error\. | Exception[ ]encountered[ ]when[ ]calling[ ][^\n]{1,200}?\)\.
    # Vim tells through which commands, scripts and functions it came.
    | (?:(?:nvim_\w++\(\)|\w++[ ]Autocommands|function[ ]|script[ ]|\S*?\.(?:vim|lua)[,.:])[^\n]{0,900}?)?
      Vim(?:\(\w++\))?:(?=\S)
    | (?:E51\d\d:[ ])?(?:Error[ ](?:executing|while[ ]calling)[ ]lua|Lua)(?:[ ]callback|[ ]chunk)?:?(?=[ ])
      (?:[ ](?:\S++(?<=\d:)|\[string[ ][^\]\n]++\]:\d++:))?
    | <unknown>:0:[ ]error:[ ](?:loc\([^\n]*?\):[ ])?
    ))++\s*+"""
)


def without_preamble(message: str) -> str:
    """The message after openings such as "Graph execution error:". Empty if it has nothing else."""
    return message[preamble.end() :] if (preamble := _PREAMBLE.match(message)) else message


@lru_cache(maxsize=64)  # each step of ranking asks again
def vagueness(type: str | None, message: str | None) -> Vagueness | None:
    """How an error fails to state its cause, going by its first line. None where it may state one."""
    proper = without_preamble(message or "")
    if message and not proper:
        return Vagueness.POINTER
    line = proper[:_LOOKED_AT].partition("\n")[0].strip()
    return next(iter(_VAGUE.find(f"{type or ''}\n{line}")), None)


def is_only_a_signal(error: Error) -> bool:
    """Whether it tells how the process ended and no more. Its frames may still show the fault."""
    return (error.type or "").startswith(("SIG", "EXC_")) and bool(_SIGNAL_WORDS.match(error.message or ""))


def states_no_cause(error: Error) -> bool:
    """Whether its cause, if the paste has it, is in another error."""
    return vagueness(error.type, error.message) not in (None, Vagueness.APOLOGY)


def is_only_an_ending(error: Error) -> bool:
    """Whether it tells that something ended or failed, and not why."""
    return is_only_a_signal(error) or states_no_cause(error)
