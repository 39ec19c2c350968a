"""Whether two reports have one error, one crash or one bug. The last earns a label, so in doubt it is no."""

from difflib import SequenceMatcher

from bot.duplicates.model import Crash

_SHORT_WORDING = 8  # a message cut shorter than this, or a stack, could be the start of another
_SHORT_STACK = 3
_INLINED_RUN = 5
_CALLERS = 5
_REWORDED = 0.85  # of an assertion's letters stay
_UNNAMED_LIBRARY = ("dll", "load", "failed")  # Windows does not say which one, or why
_ALIKE = 0.45
# A library fails to load, and memory runs out, in the same frames whatever the reason.
_MANY_REASONS = frozenset(("names_missing", "out_of_memory"))
_VERY_ALIKE = 0.7


def is_one_bug(one: Crash, other: Crash, likeness: float) -> bool:
    """One message has many causes. It takes a shared stack, or reports that are alike in the rest too."""
    if not is_same_crash(one, other) or one.wording[: len(_UNNAMED_LIBRARY)] == _UNNAMED_LIBRARY:
        return False
    if _MANY_REASONS & {one.specificity, other.specificity}:
        return likeness >= _VERY_ALIKE
    return _have_one_caller(one, other) or likeness >= _ALIKE


def _have_one_caller(one: Crash, other: Crash) -> bool:
    """Many bugs trip one check, and their stacks part right above it."""
    depth = min(len(one.frames), len(other.frames), _CALLERS)
    shared = set(one.frames[:_CALLERS]).intersection(other.frames[:_CALLERS])
    return depth >= 2 and len(shared) > depth / 2


def is_same_error(one: Crash, other: Crash) -> bool:
    """Whether both print one message, wherever it was raised."""
    has_words = bool(one.wording) and "wrapper" not in (one.specificity, other.specificity)
    return is_same_crash(one, other) or (
        has_words and not _differ(one.kind, other.kind) and _say_the_same(one, other)
    )


def is_same_crash(one: Crash, other: Crash) -> bool:
    """Whether both have one message and one place, so that a lesson for one serves the other."""
    return bool(one.key and other.key) and (one.key == other.key or agree(one, other))


def agree(one: Crash, other: Crash) -> bool:
    specificities = {one.specificity, other.specificity}
    if (
        "wrapper" in specificities
        or _differ(one.kind, other.kind)
        or _differ(one.native_site, other.native_site)
    ):
        return False
    if not (_say_the_same(one, other) or _are_one_assertion(one, other)):
        return False
    if _shows_inlined_top(one, other) or _shows_inlined_top(other, one):
        return True
    if _differ(one.anchor, other.anchor):
        return False
    if not (one.frames and other.frames):
        # A message that comes with frames elsewhere may come with other frames here.
        # The one frame that a panic prints without a backtrace is only its place.
        both_bare = len(one.frames + other.frames) <= (1 if one.native and other.native else 0)
        return specificities == {"names_missing"} or (specificities == {"has_identifier"} and both_bare)
    return _same_path(one, other)


def _differ(one: str, other: str) -> bool:
    return bool(one and other) and one != other


def _are_one_assertion(one: Crash, other: Crash) -> bool:
    """A debugger's stack often comes without the assertion's text, and a later version may reword it."""
    if {one.kind, other.kind} - {"", "sigabrt"} or not (one.native and other.native):
        return False
    if min(len(one.frames), len(other.frames)) < _SHORT_STACK or not _same_path(one, other):
        return False
    if not (one.wording and other.wording):
        return True
    are_assertions = one.wording[0] == other.wording[0] == "assertion"
    ours, theirs = ("".join(crash.wording[1:-1]) for crash in (one, other))
    return are_assertions and SequenceMatcher(None, ours, theirs).ratio() >= _REWORDED


def _shows_inlined_top(one: Crash, other: Crash) -> bool:
    """Only a build with debug symbols names the small function that the fault was in."""
    run = other.frames[:_INLINED_RUN]
    return one.native and not one.wording and len(run) == _INLINED_RUN and one.frames[1 : len(run) + 1] == run


def _say_the_same(one: Crash, other: Crash) -> bool:
    """A paste may cut a message short, or run it into the reporter's next sentence."""
    # A stored wording may be an earlier release's, and the headline is as it was pasted.
    if one.wording == other.wording or one.headline == other.headline:
        return True
    length = min(len(one.wording), len(other.wording))
    if length >= _SHORT_WORDING and one.wording[:length] == other.wording[:length]:
        return True
    return (one.runs_on or other.runs_on) and one.fingerprint == other.fingerprint


def _same_path(one: Crash, other: Crash) -> bool:
    """The innermost frames are equal, but for one that inlining or a new version has added."""
    depth = min(max(one.depth, other.depth), max(_SHORT_STACK, min(len(one.frames), len(other.frames))))
    if one.frames[:depth] == other.frames[:depth]:
        return True
    shared = {*one.frames[: depth + 1]} & {*other.frames[: depth + 1]}
    return one.frames[0] == other.frames[0] and len(shared) >= depth
