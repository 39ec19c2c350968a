"""The members of an exception chain, and which of them leads."""

from bot.traces.messages.vague import Vagueness, vagueness
from bot.traces.model import Error
from bot.traces.patterns import Lazy
from bot.traces.runtimes import GRAMMAR_OF
from bot.traces.select.title import Title

MAX_CHAIN = 8

# What code catches in order to try something else; the error raised next is the one that matters.
_PROBE = Lazy(
    r"(?:KeyError|Stop(?:Async)?Iteration|Empty|AttributeError|CancelledError|\w*Fallback\w*)(?::|$)"
    r"|\w+: (?:No attr named|Operation \S+ has no attr named|no signature found)"
)
_ABSENCE = Lazy(r"FileNotFoundError|\w+: No module named")
_NAMELESS_LIBRARY = "OSError: [WinError 126]"
_FAILED_TO_PRINT = "'_render_traceback_'"  # IPython's own error while it shows another


def add_quoted_cause(errors: list[Error]) -> None:
    """Add the cause that the leading error's message quotes, unless the chain has it."""
    cause = GRAMMAR_OF[errors[0].runtime].quoted_cause(errors[0])
    if cause and len(errors) < MAX_CHAIN and all(each.type != cause.type for each in errors):
        errors.append(cause)


def put_in_order(errors: list[Error], title: Title) -> None:
    """Sort a chain. The root cause comes first, unless it was handled or the title names another."""
    errors.sort(key=lambda error: not error.frames or not (error.type or error.message))
    if lead := _named(errors, title) or _first_unhandled(errors):
        errors.insert(0, errors.pop(lead))
    del errors[MAX_CHAIN:]


def _says_nothing(error: Error) -> bool:
    is_pointer = vagueness(error.type, error.message) is Vagueness.POINTER
    return not error.message or is_pointer or _FAILED_TO_PRINT in error.headline


def _first_unhandled(errors: list[Error]) -> int:
    place = 0
    while place + 1 < len(errors) and _was_handled(errors[place], errors[place + 1]):
        place += 1
    return place


def _was_handled(root: Error, later: Error) -> bool:
    if not later.type or (later.message and _says_nothing(later)):
        return False
    if not root.message and later.message and later.type == root.type:
        return True
    if _PROBE.match(root.headline):
        return later.type != root.type or later.type == "ValueError"
    if root.headline.startswith(_NAMELESS_LIBRARY):
        return later.type == "ImportError"
    # A handler that calls on, and does not just raise, is trying another way.
    calls_on = bool(root.frames and later.frames) and later.frames[0].function != root.frames[-1].function
    is_absent = _ABSENCE.match(root.headline) and not _ABSENCE.match(later.headline)
    return bool(root.runtime == "python" and calls_on and is_absent and later.message)


def _named(errors: list[Error], title: Title) -> int:
    """The place of the member that the title names, where that is not just the root cause in other words."""
    root = errors[0]
    if not title.quotes_an_error or title.share(root) or title.names_type_of(root):
        return 0
    for place, error in enumerate(errors):
        is_its_own = error.frames and (root.message or "\0")[:30] not in (error.message or "")
        if is_its_own and title.names(error) and not _says_nothing(error):
            return place
    return 0
