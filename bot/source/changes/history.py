"""Questions about commits that git answers. What never changes is cached with the clone."""

from collections.abc import Callable, Collection, Iterable, Sequence
from functools import partial
from pathlib import Path
from threading import Lock
from typing import Generic, TypeVar
from weakref import WeakKeyDictionary

from cachetools import FIFOCache

from bot.source.changes.commits import Commit, CommitSummary, summary_of
from bot.source.changes.diffs import Hunk, parse_patch
from bot.source.changes.words import WordRarity
from bot.source.clone import Clone, Snapshot
from bot.source.facts import Change

_Value = TypeVar("_Value")
RecentCommits = tuple[list[CommitSummary], WordRarity]  # and the rarity of a word in their messages

RECENT_COMMITS = 1_000

_FORMAT = "--format=%H %ct %P%n%ce%n%B"
_MAX_MESSAGE = 10_000  # characters
_MAX_PATCH = 200_000
_ATTRIBUTES = Path(__file__).with_name("functions.gitattributes")
_MERGES_TRIED = 20


class _CommitCache(Generic[_Value]):
    """A value for each commit. Those that are missing are read in one call."""

    def __init__(self, capacity: int, size: Callable[[_Value], int] = lambda _: 1) -> None:
        self._new_cache = partial(FIFOCache[str, _Value], capacity, size)  # for each clone
        self._clones: WeakKeyDictionary[Clone, FIFOCache[str, _Value]] = WeakKeyDictionary()
        self._lock = Lock()

    def get(
        self, clone: Clone, shas: Sequence[str], read: Callable[[list[str]], dict[str, _Value]]
    ) -> list[_Value]:
        with self._lock:
            cache = self._clones.setdefault(clone, self._new_cache())
            values = {sha: cache[sha] for sha in shas if sha in cache}
        if missing := [sha for sha in shas if sha not in values]:
            values |= (new := read(missing))
            with self._lock:
                cache.update(new)
        return [values[sha] for sha in shas]


_commits = _CommitCache[Commit](6_000)
_summaries = _CommitCache[CommitSummary](4_000)
_recent = _CommitCache[RecentCommits](16)
_diffs = _CommitCache[list[Hunk]](150_000, lambda hunks: 1 + sum(len(hunk.lines) for hunk in hunks))


class History:
    def __init__(self, snapshot: Snapshot) -> None:
        self._snapshot = snapshot
        self._git = snapshot.git

    def log(self, *arguments: str, stdin: str = "") -> list[Commit]:
        commits = []
        for record in self._git("log", "-z", _FORMAT, *arguments, stdin=stdin).split("\0")[:-1]:
            ids, committer, message = record.split("\n", 2)
            sha, time, *parents = ids.split()
            message = message[:_MAX_MESSAGE].replace("\r", "")
            commits.append(Commit(sha, tuple(parents), int(time or 0), committer, message))
        return commits

    def commits(self, shas: Sequence[str]) -> list[Commit]:
        def read(missing: list[str]) -> dict[str, Commit]:
            return {commit.sha: commit for commit in self.log("--no-walk", "--stdin", stdin=_lines(missing))}

        return _commits.get(self._snapshot.clone, shas, read)

    def commit(self, sha: str) -> Commit:
        return self.commits([sha])[0]

    def files(self, shas: Sequence[str]) -> dict[str, tuple[str, ...]]:
        """What each commit changed. For a merge, that is all that it brought in."""
        if not shas:
            return {}
        options = "--name-only", "--no-renames", "--diff-merges=first-parent", "--format=%x00%H"
        records = self._git("log", "--no-walk", "--stdin", *options, stdin=_lines(shas)).split("\0")[1:]
        rows = (record.split("\n") for record in records)
        return {sha: tuple(filter(None, paths)) for sha, *paths in rows}

    def shas(self, *arguments: str) -> list[str]:
        """The commits of a range, newest first, without merges."""
        return self._git("rev-list", "--no-merges", *arguments).split()

    def summaries(self, shas: Sequence[str]) -> list[CommitSummary]:
        def read(missing: list[str]) -> dict[str, CommitSummary]:
            files = self.files(missing)
            return {commit.sha: summary_of(commit, files[commit.sha]) for commit in self.commits(missing)}

        return _summaries.get(self._snapshot.clone, shas, read)

    def recent(self) -> RecentCommits:
        tip = self._snapshot.commit or ""

        def read(_: list[str]) -> dict[str, RecentCommits]:
            summaries = self.summaries(self.shas(f"--max-count={RECENT_COMMITS}", tip))
            return {tip: (summaries, WordRarity([each.words for each in summaries]))}

        return _recent.get(self._snapshot.clone, [tip], read)[0]

    def diff(self, sha: str) -> list[Hunk]:
        """Of one commit that is no merge. A file that moved is removed and added whole."""
        return self._hunks("--no-renames", sha)[sha]

    def diffs(self, shas: Sequence[str]) -> dict[str, list[Hunk]]:
        """Of commits that are no merges."""
        diffs = _diffs.get(self._snapshot.clone, shas, lambda missing: self._hunks(*missing))
        return dict(zip(shas, diffs, strict=True))

    def _hunks(self, *arguments: str) -> dict[str, list[Hunk]]:
        """The diff of each commit among the arguments, but for large files."""
        settings = "-c", f"core.attributesFile={_ATTRIBUTES}", "-c", "core.bigFileThreshold=1m"
        options = "--no-walk", "--patch", "--unified=0", "--format=%x00%x00%H"
        output = "\n" + self._git(*settings, "log", *options, *arguments)
        patches = (record.partition("\n") for record in output.split("\n\0\0")[1:])
        return {sha: parse_patch(patch[:_MAX_PATCH]) for sha, _, patch in patches}

    def renamed_to(self, sha: str, paths: Collection[str]) -> str | None:
        """Where a commit moved one of the paths."""
        words = self._git("diff-tree", "-r", "-z", "-M", "--diff-filter=R", "--no-commit-id", sha).split("\0")
        return next((new for old, new in zip(words[1::3], words[2::3], strict=True) if old in paths), None)

    def change(self, commit: Commit, pull_request: int | None = None) -> Change:
        number = pull_request or commit.pull_request or self._merged_pull_request(commit)
        return Change(commit.sha, number, commit.title)

    def _merged_pull_request(self, commit: Commit) -> int | None:
        """The number of the first pull request after the commit, if its merge brought the commit in."""
        since = f"{commit.sha}..{self._snapshot.commit}"
        merges = self._git("rev-list", "--merges", "--ancestry-path", "--topo-order", "--reverse", since)
        for merge in self.commits(merges.split()[:_MERGES_TRIED]):
            if merge.pull_request:
                was_there = self._snapshot.is_ancestor(commit.sha, merge.parents[0])
                return None if was_there else merge.pull_request
        return None


def _lines(shas: Iterable[str]) -> str:
    return "".join(sha + "\n" for sha in shas)
