"""Whether a commit that the reporter has looks like the one that brought the crash."""

from collections.abc import Callable, Sequence

from bot.source.changes.clues import Clues, TracedLine
from bot.source.changes.diffs import Hunk
from bot.source.clone import whole_words
from bot.source.file_kinds import is_code
from bot.traces.patterns import Lazy

# From a fit to the commits that later fixes corrected, with more for a new name and the failing line
WEIGHTS = {
    "age": -0.45,  # of the logarithm of its days: an older fault would have been met before
    "suspect": 0.8,  # it changes one of the suspects
    "title_in_message": 1.5,
    "subject_in_report": 2.9,
    "cosmetic": -1.5,
    "line": 1.7,
    "near": 0.8,
    "function": 1.0,
    "size": 0.3,
    "title_in_diff": 2.6,
    "new_name": 2.5,
}
NO_ORIGIN = 4.3  # the score of the answer that none of the commits brought it
_MOST_NAMES = 4
_CHECK = Lazy(r"(?i)(?:return )?[\w.]*(?:assert|check|panic|throw|raise|fatal|error|abort)\w*!?[ (]")


def new_name_in(hunks: Sequence[Hunk], clues: Clues, was_there: Callable[[str], bool]) -> str | None:
    """A name of the error that a diff brings into the project's code."""
    code = [hunk for hunk in hunks if is_code(hunk.path)]
    added = "\n".join(line for hunk in code for line in hunk.added)
    names = (name for name in clues.error_names[:_MOST_NAMES] if name in added)
    return next((name for name in names if whole_words(name).search(added) and not was_there(name)), None)


def is_check(line: str) -> bool:
    """Whether a line of code asserts or raises. Such a line only notices a fault."""
    return bool(_CHECK.match(line))


def rewords_a_check(hunk: Hunk, sites: Sequence[TracedLine]) -> bool:
    """Whether it puts the failing check or raise in the place of another."""
    failing = sites[0].code if sites else ""
    return is_check(failing) and failing in hunk.added and any(map(is_check, hunk.removed))


def moves(hunks: Sequence[Hunk], sites: Sequence[TracedLine]) -> bool:
    """Whether a diff takes the failing line from another file. Its fault would be older, then."""
    failing = next(
        (site for site in sites if any(site.code in hunk.added for hunk in hunks if site.code)), None
    )
    return any(failing and hunk.path != failing.path and failing.code in hunk.removed for hunk in hunks)
