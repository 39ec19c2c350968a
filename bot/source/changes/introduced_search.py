"""Reads the latest commits of the reporter's build, for one that looks like the crash's origin."""

from collections.abc import Sequence
from functools import partial
from math import log

from msgspec.structs import replace

from bot.source.changes.clues import Clues
from bot.source.changes.commits import CommitSummary
from bot.source.changes.contact import contact_of
from bot.source.changes.diffs import Hunk
from bot.source.changes.history import RECENT_COMMITS, History
from bot.source.changes.introduced import NO_ORIGIN, WEIGHTS, is_check, moves, new_name_in, rewords_a_check
from bot.source.changes.signs import CommitMatcher, Signs, chances, most_promising, standing
from bot.source.clone import Snapshot
from bot.source.facts import Change, ProjectFacts, Touch
from bot.source.tags import Release

_MOST_LISTED = 3
_WORTH_LISTING = 0.1  # a chance
# For each tie: the least chance, and the most days
_WORTH_NAMING = {"name": (0.33, 60), "line": (0.33, 45), "function": (0.6, 14)}
_DAYS_OF_A_CHECK = 14  # whoever wrote a failing check before that mostly only wrote what noticed the fault
_WORTH_READING = -0.5
_FILES_FOLLOWED = 3
_COMMITS_OF_THE_FILES = 12
_DAY = 86_400
_LATELY = 100 * _DAY


class OriginSearch:
    """The range starts at the release that worked, or else is the latest part of the reporter's build."""

    def __init__(self, facts: ProjectFacts, snapshot: Snapshot, clues: Clues, matcher: CommitMatcher) -> None:
        self._facts, self._snapshot, self._clues, self._matcher = facts, snapshot, clues, matcher
        self._history, self._build = History(snapshot), facts.build
        self._working = snapshot.release(facts.build.last_working)
        self._since = self._working or self._release_before()
        # A failing test may be all that the trace shows.
        self._sites = clues.telling_sites or [site for site in clues.sites[:1] if not site.is_helper]
        self._paths = list(dict.fromkeys(site.path for site in self._sites))[:_FILES_FOLLOWED]

    def with_introduced(self) -> ProjectFacts:
        candidates = {each.commit.sha: each for each in self._worth_reading()}
        signs, touches = {}, {}
        for sha, hunks in self._history.diffs(list(candidates)).items():
            signs[sha], touches[sha] = self._examined(candidates[sha], hunks)
        found = chances(signs, WEIGHTS, NO_ORIGIN)
        best = [sha for sha, chance in found.items() if chance >= _WORTH_LISTING][:_MOST_LISTED]
        if not best:
            return self._facts
        changes = tuple(self._history.change(candidates[sha].commit) for sha in best)
        touch = touches[best[0]]
        is_likely = touch and self._is_likely(touch, found[best[0]])
        return replace(
            self._facts,
            introduced=changes,
            introduced_since=self._since.tag if self._since else None,
            introduced_touch=touch if is_likely and self._is_news(changes) else None,
        )

    def _worth_reading(self) -> list[CommitSummary]:
        """The latest commits to the trace's files, and those whose messages promise most."""
        history, revisions = self._history, self._revisions()
        limit = f"--max-count={_COMMITS_OF_THE_FILES}"
        of_files = history.shas(limit, *revisions, "--", *self._paths) if self._paths else []
        latest = history.shas(f"--max-count={RECENT_COMMITS}", *revisions)
        commits = standing(history.summaries(list(dict.fromkeys(of_files + latest))))
        weighed = [(each, self._message_signs(each)) for each in commits if self._matcher.may_match(each)]
        promising = [each for each, _ in most_promising(weighed, WEIGHTS, _WORTH_READING)]
        return [each for each in commits if each.commit.sha in of_files] + promising

    def _revisions(self) -> list[str]:
        build, frames, snapshot = self._build, self._facts.frames, self._snapshot
        revisions = [build.commit or (frames[0].commit if frames else snapshot.commit or "")]
        if self._since:
            revisions.append(f"^{self._since.commit}")
        if not self._working:
            revisions.append(f"--max-age={max(snapshot.time - _LATELY, 0)}")
        if build.built_at:
            revisions.append(f"--min-age={build.built_at + _DAY}")
        return revisions

    def _message_signs(self, each: CommitSummary) -> Signs:
        return self._matcher.message_signs(each) | {
            "age": 0 if self._working else log(1 + max(self._snapshot.time - each.commit.time, 0) / _DAY),
            "cosmetic": each.commit.is_cosmetic,
        }

    def _examined(self, each: CommitSummary, hunks: Sequence[Hunk]) -> tuple[Signs, Touch | None]:
        """A commit's signs, and its closest tie to the crash that a reader can check in its diff."""
        commit = each.commit
        if any(rewords_a_check(hunk, self._sites) for hunk in hunks):
            hunks = []
        contact = contact_of(hunks, self._sites, partial(self._snapshot.read, commit=commit.sha), after=True)
        name = new_name_in(hunks, self._clues, partial(self._is_in_code, commit.parents[0]))
        signs = (
            self._message_signs(each) | self._matcher.diff_signs(hunks, contact) | {"new_name": bool(name)}
        )
        if name:
            return signs, Touch("name", name, commit.time)
        if contact.line == 1:
            return signs, Touch("line", self._paths[0], commit.time)
        return signs, Touch("function", contact.function_name, commit.time) if contact.function_name else None

    def _is_likely(self, touch: Touch, chance: float) -> bool:
        least, days = _WORTH_NAMING[touch.kind]
        if touch.kind == "line" and is_check(self._sites[0].code):
            days = _DAYS_OF_A_CHECK
        return chance >= least and bool(self._working or (self._snapshot.time - touch.time) // _DAY <= days)

    def _is_news(self, changes: Sequence[Change]) -> bool:
        """Whether the reporter has named none of the changes, and nothing shows the fault to be older."""
        sha = changes[0].commit
        if any(self._clues.names(change, self._build) for change in changes):
            return False
        return not (self._may_fail_without(sha) or moves(self._history.diff(sha), self._sites))

    def _may_fail_without(self, sha: str) -> bool:
        """Whether the reporter writes of a release that lacks the commit, and does not say that it worked."""
        words = set() if self._working else self._clues.mentioned_versions()
        mentioned = {release for release in self._snapshot.releases if release.tag in words}
        return bool(mentioned and mentioned.difference(self._snapshot.releases_containing(sha)))

    def _is_in_code(self, commit: str, text: str) -> bool:
        return any(self._snapshot.code_holding(text, commit))

    def _release_before(self) -> Release | None:
        releases = self._build.releases
        own = self._snapshot.release(releases[0]) if releases else None
        older = [each for each in self._snapshot.releases if own and each.version < own.version]
        return next((each for each in reversed(older) if not each.version.is_prerelease), None)
