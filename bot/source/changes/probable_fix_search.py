"""Reads the commits that the reporter lacks, for one that looks like the cure."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from bot.source.changes.clues import Clues
from bot.source.changes.commits import CommitSummary
from bot.source.changes.contact import contact_of
from bot.source.changes.history import RECENT_COMMITS, History
from bot.source.changes.probable_fix import FixWeigher, TraceFit, likely_fix
from bot.source.changes.shipping import shipped_fix
from bot.source.clone import Snapshot
from bot.source.facts import ProjectFacts

_COMMITS_OF_A_FILE = 60
_YEAR = 365 * 86_400


def with_probable_fix(
    facts: ProjectFacts, snapshot: Snapshot, clues: Clues, weigher: FixWeigher, fit_at: Callable[[str], int]
) -> ProjectFacts:
    """A commit counts only if the stated build lacks it, or the trace shows code from before it."""
    build, sites, tip = facts.build, clues.telling_sites, snapshot.commit or ""
    is_stated = build.stated and bool(build.commit or build.built_at)
    if not (is_stated or sites):
        return facts
    linked = facts.frames[0].commit if facts.frames else tip

    candidates, signs = {}, {}
    for each, message_signs in weigher.worth_reading(_commits_since(facts, snapshot, clues, linked)):
        commit = each.commit
        fit = TraceFit(*map(fit_at, (commit.parents[0], commit.sha, linked, tip)))
        if is_stated or fit.shows_older_code:
            candidates[commit.sha], signs[commit.sha] = commit, message_signs | fit.signs
    if not candidates:
        return facts

    contacts = {}
    for sha, hunks in History(snapshot).diffs(list(candidates)).items():
        read = partial(snapshot.read, commit=candidates[sha].parents[0])
        contacts[sha] = contact_of(hunks, sites, read, after=False)
        signs[sha] |= weigher.diff_signs(candidates[sha], hunks, contacts[sha])
    if not (found := likely_fix(signs)):
        return facts
    likeliest, is_doubtful = found
    fix = shipped_fix(snapshot, build, candidates[likeliest])
    if fix.lacked is False or clues.names(fix.change, build):
        return facts
    fix = replace(fix, function=contacts[likeliest].function_name, is_doubtful=is_doubtful)
    return replace(facts, probable_fix=fix)


def _commits_since(facts: ProjectFacts, snapshot: Snapshot, clues: Clues, linked: str) -> list[CommitSummary]:
    """Of what the reporter may lack: the latest commits, and the first in the likeliest files."""
    build, history, tip = facts.build, History(snapshot), snapshot.commit or ""
    newest = snapshot.release(build.releases[-1]) if build.releases else None
    own = newest.commit if newest else build.commit or linked
    if build.built_at or (own == tip and not build.commit):
        revisions = tip, f"--max-age={build.built_at or max(snapshot.time - _YEAR, 0)}"
    else:
        revisions = tip, f"^{own}"
    shas = history.shas(f"--max-count={RECENT_COMMITS}", *revisions)
    if len(shas) == RECENT_COMMITS and (sites := clues.telling_sites):
        for path in dict.fromkeys([sites[0].path, *facts.suspects[:2]]):
            shas += history.shas(*revisions, "--", path)[-_COMMITS_OF_A_FILE:]
    return history.summaries(list(dict.fromkeys(shas)))
