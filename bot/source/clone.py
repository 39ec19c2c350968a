"""A clone of the project, and the view of it at one moment.

The clone is only read. Git runs in a private git directory that borrows its objects, so the clone's
settings and hooks have no effect, and indexes are written to our own cache.
"""

import os
import re
import tempfile
from bisect import bisect_left
from collections.abc import Iterable, Iterator
from contextlib import suppress
from datetime import UTC, datetime
from functools import cached_property
from itertools import accumulate
from pathlib import Path
from typing import Self

from bot.errors import UserError
from bot.source.file_kinds import is_code
from bot.source.git import COMMAND_SECONDS, GitError, ObjectReader, run_git
from bot.source.tags import Release, releases_among
from bot.source.trees import Trees, remember

_INDEX_SECONDS = 300.0
_TAG_FIELDS = (
    "%(refname:strip=2) %(objectname) %(creatordate:unix) %(objecttype) %(*objecttype) %(*objectname)"
)


class Clone:
    """The branch and tags are read once: after a fetch, open it again. Threads may share it.

    `cache_dir` is a folder for this clone alone. Without it, a temporary one lasts until `close`.
    """

    def __init__(self, git_dir: Path | str, cache_dir: Path | str | None = None) -> None:
        self.git_dir = Path(git_dir).expanduser().absolute()
        source = self.git_dir / ".git" if os.path.exists(self.git_dir / ".git") else self.git_dir  # noqa: PTH110
        try:
            about = run_git(source, "rev-parse", "--show-object-format", "--git-common-dir")
            self.head = run_git(source, "rev-parse", "--verify", "--quiet", "HEAD^{commit}").strip() or None
            self.releases = _read_releases(source)
        except GitError as error:
            raise UserError(f"{git_dir} is not the top folder of a git clone ({error}).") from None
        self._temporary = None if cache_dir else tempfile.TemporaryDirectory(prefix="tracetriage-")
        self.cache_dir = Path(self._temporary.name if self._temporary else cache_dir or "").absolute()
        object_format, common_dir = about.splitlines()
        _make_private_dir(self.cache_dir, Path(common_dir), object_format, self.releases)
        self._objects = ObjectReader(self.cache_dir)
        self.trees = Trees(self._objects)
        self.tags_containing = remember(self._tags_containing, 2_000)

    def at(self, time: str | None = None) -> "Snapshot":
        """The default branch and the tags at an ISO 8601 time, or as they are now."""
        seconds = int((datetime.now(UTC) if time is None else datetime.fromisoformat(time)).timestamp())
        if time is None or self.head is None:
            return Snapshot(self, self.head, self.releases, seconds)
        commits, ages = self._first_parents
        index = bisect_left(ages, -seconds)
        commit = commits[index] if index < len(commits) else None
        return Snapshot(self, commit, tuple(each for each in self.releases if each.time <= seconds), seconds)

    def git(self, *arguments: str, stdin: str = "", seconds: float = COMMAND_SECONDS) -> str:
        """Run git. Name commits by id. Paths go after `--`, where they are literal. Raises GitError."""
        return run_git(self.cache_dir, *arguments, stdin=stdin, seconds=seconds)

    def index_history(self) -> None:
        """Make searches of the history about ten times quicker. The first call may take some seconds."""
        tips = filter(None, (self.head, *(release.commit for release in self.releases)))
        with suppress(GitError):
            command = "commit-graph", "write", "--stdin-commits", "--changed-paths", "--split"
            self.git(*command, stdin="".join(tip + "\n" for tip in tips), seconds=_INDEX_SECONDS)

    def close(self) -> None:
        self._objects.close()
        if self._temporary:
            self._temporary.cleanup()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def __reduce__(self) -> tuple[type["Clone"], tuple[Path, Path]]:
        """Another process opens the same clone with the same cache."""
        return Clone, (self.git_dir, self.cache_dir)

    @cached_property
    def _first_parents(self) -> tuple[list[str], list[int]]:
        """The branch's commits, newest first, and their negated times, made to rise for bisecting."""
        try:
            words = self.git("rev-list", "--first-parent", "--timestamp", self.head or "").split()
        except GitError as error:
            raise UserError(f"The history in {self.git_dir} cannot be read ({error}).") from None
        return words[1::2], list(accumulate((-int(time) for time in words[::2]), max))

    def _tags_containing(self, commit: str) -> frozenset[str]:
        return frozenset(self.git("tag", f"--contains={commit}").split())


class Snapshot:
    """The project at one moment. Where a method takes a commit, the default is the branch's tip."""

    def __init__(self, clone: Clone, commit: str | None, releases: tuple[Release, ...], time: int) -> None:
        self.clone = clone
        self.time = time  # in Unix seconds
        self.commit = commit  # None if the repository was empty
        self.releases = releases  # lowest version first
        self.git = clone.git

    def back_at(self, time: str | None) -> "Snapshot":
        """The same releases and branch at an earlier time. This snapshot, if the branch is younger."""
        seconds = int(datetime.fromisoformat(time).timestamp()) if time else self.time
        if seconds >= self.time:
            return self
        commit = self.commit if self.commit_time() <= seconds else self.clone.at(time).commit
        releases = tuple(release for release in self.releases if release.time <= seconds)
        return Snapshot(self.clone, commit, releases, seconds) if commit else self

    def with_releases(self, releases: tuple[Release, ...]) -> "Snapshot":
        return Snapshot(self.clone, self.commit, releases, self.time)

    def read(self, path: str, commit: str | None = None) -> str | None:
        """A file's text, or None if it is absent, binary or over 4 MB."""
        blob = self.blob_id(path, commit)
        return self.clone.trees.text(blob) if blob else None

    def blob_id(self, path: str, commit: str | None = None) -> str | None:
        return self.clone.trees.blob_id(commit or self.commit or "", path)

    def files(self, commit: str | None = None) -> list[str]:
        listing = self.clone.trees.listing(commit or self.commit or "")
        return listing[1:-1].split("\n/") if listing else []

    def names_in(self, folder: str) -> Iterable[str]:
        """A folder's name ends in a slash, here as in the result. The top folder's is empty."""
        return self.clone.trees.folder(self.commit or "", folder.removesuffix("/"))

    def files_ending(self, tail: str, commit: str | None = None) -> list[str]:
        """The files whose last parts are `tail`, such as "plan.py" or "core/plan.py"."""
        listing, needle = self.clone.trees.listing(commit or self.commit or ""), f"/{tail}\n"
        paths, end = [], 0
        while "\n" not in tail and (start := listing.find(needle, end)) >= 0:
            end = start + len(needle)
            paths.append(listing[listing.rfind("\n", 0, start) + 2 : end - 1])
        return paths

    def commit_time(self, commit: str | None = None) -> int:
        """In Unix seconds; 0 for a commit that the clone lacks."""
        return self.clone.trees.commit_time(commit or self.commit or "")

    def grep(
        self, strings: Iterable[str], extensions: Iterable[str], commit: str | None = None
    ) -> list[tuple[str, int, str]]:
        """The path, number and text of each line that holds one of the strings as whole words."""
        commit = commit or self.commit or ""
        command = "--no-literal-pathspecs", "grep", "--threads=1", "-InzwF", "-f", "-", commit, "--"
        output = self.git(*command, *(f"*.{each}" for each in extensions), stdin="\n".join(strings) + "\n")
        rows = (row.split("\0") for row in output.split("\n"))
        return [(row[0].removeprefix(commit + ":"), int(row[1]), row[2]) for row in rows if len(row) == 3]

    def code_holding(self, text: str, commit: str) -> Iterator[str]:
        """The code files that hold it as whole words. Unlike `git grep`, this unpacks a file only once."""
        pattern = whole_words(text)
        for path in filter(is_code, self.files(commit)):
            if text in (code := self.read(path, commit) or "") and pattern.search(code):
                yield path

    def release(self, tag: str | None) -> Release | None:
        return next((release for release in self.releases if release.tag == tag), None)

    def releases_containing(self, commit: str) -> list[Release]:
        tags = self.clone.tags_containing(commit)
        return [release for release in self.releases if release.tag in tags]

    def resolve(self, abbreviated: str) -> str | None:
        """The full id of a commit, if the branch or a release has it."""
        if not (self.commit and abbreviated.isalnum()):
            return None
        with suppress(GitError):
            commit = self.git("rev-parse", "--verify", "--quiet", abbreviated + "^{commit}").strip()
            if commit.startswith(abbreviated.lower()) and (
                self.is_ancestor(commit, self.commit) or self.releases_containing(commit)
            ):
                return commit
        return None

    def is_ancestor(self, commit: str, descendant: str) -> bool:
        """Whether `descendant` is or contains `commit`. Both are full ids."""
        return self.git("merge-base", commit, descendant).strip() == commit


def whole_words(*texts: str) -> re.Pattern[str]:
    """Finds any of the texts, but not as a part of a longer word."""
    return re.compile(rf"(?<!\w)(?:{'|'.join(map(re.escape, texts))})(?!\w)")


def _read_releases(git_dir: Path) -> tuple[Release, ...]:
    tags = []
    for row in run_git(git_dir, "for-each-ref", f"--format={_TAG_FIELDS}", "refs/tags").splitlines():
        name, target, time, kind, peeled_kind, peeled = row.split(" ")
        if "commit" in (kind, peeled_kind):
            tags.append((name, peeled or target, int(time or 0)))
    return tuple(releases_among(tags))


def _make_private_dir(folder: Path, source: Path, object_format: str, releases: tuple[Release, ...]) -> None:
    shallow = source / "shallow"
    files = {
        "HEAD": "ref: refs/heads/none\n",
        "config": "[core]\nrepositoryformatversion = 1\nbare = true\nquotePath = false\n"
        f"[extensions]\nobjectFormat = {object_format}\n",
        "objects/info/alternates": f"{source / 'objects'}\n",
        "packed-refs": "".join(f"{release.commit} refs/tags/{release.tag}\n" for release in releases),
    }
    for name in ("refs", "objects/info"):
        (folder / name).mkdir(parents=True, exist_ok=True)
    if shallow.exists():
        files["shallow"] = shallow.read_text()
    else:
        (folder / "shallow").unlink(missing_ok=True)
    for name, text in files.items():
        # Another process may be reading the folder, so each file is replaced whole.
        with tempfile.NamedTemporaryFile(dir=folder, delete=False) as file:
            file.write(text.encode())
        Path(file.name).replace(folder / name)
