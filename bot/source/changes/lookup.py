"""All that the history says about one report."""

from collections.abc import Callable
from contextlib import suppress

from msgspec.structs import replace

from bot.source.changes.clues import Clues, clues_from, with_current_paths
from bot.source.changes.history import History
from bot.source.changes.introduced_search import OriginSearch
from bot.source.changes.missing_names import missing_name_in
from bot.source.changes.moved_files import moved_files
from bot.source.changes.name_search import NameSearch
from bot.source.changes.probable_fix import FixWeigher
from bot.source.changes.probable_fix_search import with_probable_fix
from bot.source.changes.signs import CommitMatcher
from bot.source.changes.suspects import suspects
from bot.source.clone import Snapshot
from bot.source.facts import AddedName, ProjectFacts
from bot.source.git import GitError
from bot.traces.model import Failure


def with_changes(
    facts: ProjectFacts,
    snapshot: Snapshot,
    failure: Failure,
    title: str,
    text: str,
    fit_at: Callable[[str], int],
) -> ProjectFacts:
    """Add the suspects and the changes to facts that have the build and the frames.

    `fit_at` says how well the trace's lines fit a commit. A fact is left out if git fails on it.
    """
    with suppress(GitError):
        clues = clues_from(failure, facts.frames, title, text, snapshot.read)
        recent, rarity = History(snapshot).recent()
        moved = moved_files(snapshot, facts.frames)
        today = with_current_paths(clues, moved)
        facts = replace(facts, suspects=suspects(today, snapshot.files(), recent, rarity, snapshot.read))
        matcher = CommitMatcher(clues, facts.suspects, rarity, moved)
        with suppress(GitError):
            facts = OriginSearch(facts, snapshot, clues, matcher).with_introduced()
        with suppress(GitError):
            weigher = FixWeigher(clues, facts, recent, matcher)
            facts = with_probable_fix(facts, snapshot, clues, weigher, fit_at)
        facts = _with_missing_name(facts, snapshot, clues)
    return facts


def _with_missing_name(facts: ProjectFacts, snapshot: Snapshot, clues: Clues) -> ProjectFacts:
    code = "\n".join([*(site.code for site in clues.sites[:1]), clues.text])
    missing = missing_name_in(f"{clues.error_type}: {clues.message}", code)
    found = NameSearch(snapshot, facts.build, missing).find() if missing else None
    if isinstance(found, AddedName):
        # Where the release itself uses a name that it lacks, the reporter's version is not to blame.
        is_own_use = any(found.name in site.code for site in clues.sites[:1])
        is_own_use = is_own_use and facts.frames[0].commit == facts.build.commit
        return facts if is_own_use else replace(facts, added_name=found)
    return replace(facts, removed_name=found)
