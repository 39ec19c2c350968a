"""Finds the commit that removed or added a name which an error calls missing."""

from collections.abc import Iterator, Sequence
from datetime import UTC, datetime
from itertools import islice
from posixpath import dirname, splitext

from msgspec import Struct

from bot.source.changes.commits import Commit
from bot.source.changes.history import History
from bot.source.changes.missing_names import MissingName, replacement_of
from bot.source.changes.shipping import shipped_fix
from bot.source.changes.words import names_defined_in
from bot.source.clone import Snapshot
from bot.source.facts import AddedName, Build, RemovedName
from bot.source.file_kinds import is_code

# A name is looked for in the code of so many months before the reporter's build.
_MONTHS_IF_GONE = (1, 4, 12, 24, 48)
_MONTHS_IF_NEW = (2,)
_MONTHS_ANYWHERE = (3, 18)  # fewer, since these searches read the whole project
_MONTH = 30 * 86_400
_MAX_FILES = 300
_MAX_COMMITS = 12
_INDEX_FILES = ("__init__", "index", "init", "mod", "lib")


class _Place(Struct, frozen=True):
    """Where in the repository a name may be, or have been."""

    paths: list[str]
    is_file: bool = False  # the name is that of a file, rather than in one
    is_module: bool = False  # the error names this very place, as a module


class NameSearch:
    def __init__(self, snapshot: Snapshot, build: Build, missing: MissingName) -> None:
        self._snapshot, self._build, self._missing = snapshot, build, missing
        self._history = History(snapshot)
        self._tip = snapshot.commit or ""
        self._own = build.commit or self._tip

    def find(self) -> RemovedName | AddedName | None:
        for place in self._places():
            if self._offering(place, self._tip):
                return self._added(place)
            if removed := self._removed(place):
                return removed
        return None

    def _places(self) -> Iterator[_Place]:
        """The most exact first."""
        missing = self._missing
        in_folder, own_files = self._owner_as_module()
        if in_folder and missing.kind in ("module", "member"):
            yield _Place(_module_files(missing.name, in_folder), is_file=True, is_module=True)
        if missing.kind == "module":
            return
        owner = next((part for part in reversed(missing.owner) if part != "__init__"), "")
        if own_files and missing.kind == "member":
            yield _Place(own_files[:_MAX_FILES], is_module=True)
        elif owner.lstrip("_")[:1].isupper() or missing.kind == "keyword":
            users = self._grep(owner, self._own)
            own_files = [path for path in users if owner in names_defined_in(self._read(path, self._own))]
            yield _Place(own_files)
        # It may be inherited, or have an owner that the error does not name.
        if missing.is_distinctive and (own_files or not missing.owner) and missing.kind != "keyword":
            for commit in (self._tip, *self._earlier(_MONTHS_ANYWHERE)):
                if files := self._offering(_Place(self._grep(missing.name, commit)), commit):
                    yield _Place(files)
                    return

    def _owner_as_module(self) -> tuple[list[str], list[str]]:
        """The files in the folders that the owner may be, and the files that say what it offers."""
        if not self._missing.owner:
            return [], []
        tail = "/" + "/".join(self._missing.owner)
        near = [path for path in self._snapshot.files(self._own) if tail in "/" + path and is_code(path)]
        named = [path for path in near if f"/{splitext(path)[0]}".endswith(tail)]
        inside = [path for path in near if f"/{dirname(path)}".endswith(tail)]
        index = [path for path in inside if splitext(path)[0].rpartition("/")[2] in _INDEX_FILES]
        return inside, named + index or inside

    def _removed(self, place: _Place) -> RemovedName | None:
        commit = None if self._offering(place, self._own) else self._last_change(place, _MONTHS_IF_GONE)
        if not commit or (shipped := shipped_fix(self._snapshot, self._build, commit)).lacked:
            return None
        replacement = self._replacement(commit, place)
        return RemovedName(self._missing.as_printed, shipped.change, shipped.release, replacement)

    def _added(self, place: _Place) -> AddedName | None:
        if not (commit := self._last_change(place, _MONTHS_IF_NEW)):
            return None
        shipped = shipped_fix(self._snapshot, self._build, commit)
        # An object may lack an attribute for many reasons, and a module for few.
        if not (shipped.lacked or place.is_module):
            return None
        moved = (
            hunk for hunk in self._history.diff(commit.sha) if is_code(hunk.path) and not place.is_module
        )
        if any(self._missing.is_offered_by("\n".join(hunk.removed)) for hunk in moved):
            return None
        return AddedName(self._missing.as_printed, shipped.change, shipped.release, shipped.lacked)

    def _last_change(self, place: _Place, months: Sequence[int]) -> Commit | None:
        """The commit since which the place offers the name, or since which it does not."""
        today = self._offering(place, self._tip)
        for earlier in (self._own, *self._earlier(months)):
            if bool(then := self._offering(place, earlier)) != bool(today):
                break
        else:
            return None
        place = _Place(today or then, place.is_file)
        kept = "--diff-filter=AD" if place.is_file else f"-S{self._missing.name}"
        options = "--no-merges", "--no-renames", f"--max-count={_MAX_COMMITS}", kept
        for commit in self._history.log(*options, f"{earlier}..{self._tip}", "--", *place.paths):
            before = any(self._offering(place, parent) for parent in commit.parents)
            if before != bool(self._offering(place, commit.sha)) == bool(today):
                return commit
        return None

    def _offering(self, place: _Place, commit: str) -> list[str]:
        if place.is_file:
            return [path for path in place.paths if self._snapshot.blob_id(path, commit)]
        return [path for path in place.paths if self._missing.is_offered_by(self._read(path, commit))]

    def _replacement(self, commit: Commit, place: _Place) -> str | None:
        """The name's new spelling, or its new home."""
        name = self._missing.name
        if place.is_file:
            path = self._history.renamed_to(commit.sha, place.paths)
            return path and self._module_name(path)
        hunks = [hunk for hunk in self._history.diff(commit.sha) if is_code(hunk.path)]
        for hunk in hunks if place.is_module else ():
            if hunk.path not in place.paths and name in names_defined_in("\n".join(hunk.added)):
                return f"{self._module_name(hunk.path)}.{name}"
        return replacement_of(name, hunks, commit.message)

    def _module_name(self, path: str) -> str:
        parts = [part for part in splitext(path)[0].split("/") if part not in _INDEX_FILES]
        starts = [index for index, part in enumerate(parts) if part in self._missing.owner[:1]]
        return ".".join(parts[max(starts, default=-1) :])

    def _earlier(self, months: Sequence[int]) -> list[str]:
        """The branch's commits of that long before the build, or its first."""
        built = min(self._snapshot.commit_time(self._own), self._snapshot.time)
        times = (datetime.fromtimestamp(max(built - each * _MONTH, 0), UTC) for each in months)
        commits = [self._snapshot.clone.at(time.isoformat()).commit for time in times]
        if not all(commits):
            commits += self._history.shas("--first-parent", "--max-parents=0", self._tip)
        return list(filter(None, commits))

    def _grep(self, word: str, commit: str) -> list[str]:
        return list(islice(self._snapshot.code_holding(word, commit), _MAX_FILES))

    def _read(self, path: str, commit: str) -> str:
        return self._snapshot.read(path, commit) or ""


def _module_files(name: str, siblings: list[str]) -> list[str]:
    """The paths that a module of this name would have beside these files."""
    folders = list(dict.fromkeys(map(dirname, siblings)))[:4]
    endings = list(dict.fromkeys(splitext(path)[1] for path in siblings))[:4]
    stems = (name, *(f"{name}/{index}" for index in _INDEX_FILES))
    return [f"{folder}/{stem}{ending}" for folder in folders for stem in stems for ending in endings]
