"""The files of any commit. Git's objects never change, so they are cached by id."""

import re
from collections.abc import Callable, Hashable
from functools import lru_cache
from threading import Lock
from typing import TypeVar

from cachetools import LRUCache, cached

from bot.source.git import ObjectReader

_Key = TypeVar("_Key", bound=Hashable)
_Value = TypeVar("_Value")
_OBJECT_ID = re.compile(r"[0-9a-f]{40}|[0-9a-f]{64}")
_COMMIT = re.compile(rb"tree (\w+)\n(?:.+\n)*?committer .*> (\d+)")
_MAX_DEPTH = 40  # of folders
_MAX_LISTING = 20_000_000  # characters; a tree can repeat its subtrees without end


def remember(
    function: Callable[[_Key], _Value], capacity: int, size: Callable[[_Value], int] = lambda _: 1
) -> Callable[[_Key], _Value]:
    """Cache a function's latest results, up to a total size, for several threads."""
    return cached(LRUCache(capacity, size), key=lambda key: key, lock=Lock())(function)


class Trees:
    def __init__(self, objects: ObjectReader) -> None:
        self._objects = objects
        self._commit = remember(self._read_commit, 5_000)
        self._tree_id = lru_cache(20_000)(self._find_tree)
        self._entries = remember(self._read_entries, 150_000, lambda entries: len(entries) + 2)
        self._listing = remember(self._read_listing, 20_000_000, lambda listing: len(listing) + 300)
        self.text = remember(self._read_text, 50_000_000, lambda text: len(text or "") + 300)

    def blob_id(self, commit: str, path: str) -> str | None:
        folder, _, name = path.rpartition("/")
        return self.folder(commit, folder).get(name)

    def folder(self, commit: str, path: str) -> dict[str, str]:
        """Ids by name; a folder's name ends in a slash. Links and submodules are left out."""
        tree = self._tree_id(commit, path) if path.count("/") < _MAX_DEPTH else None
        return self._entries(tree) if tree else {}

    def listing(self, commit: str) -> str:
        """Every file of a commit, as a line that starts with a slash."""
        root, _ = self._commit(commit)
        return self._listing((root, "/")) if root else ""

    def commit_time(self, commit: str) -> int:
        return self._commit(commit)[1]

    def _find_tree(self, commit: str, path: str) -> str | None:
        parent, _, name = path.rpartition("/")
        return self.folder(commit, parent).get(name + "/") if path else self._commit(commit)[0]

    def _read_commit(self, commit: str) -> tuple[str | None, int]:
        """Its tree and its time."""
        content = self._objects.read(commit) if _OBJECT_ID.fullmatch(commit) else None
        found = _COMMIT.match(content or b"")
        return (found[1].decode(), int(found[2])) if found else (None, 0)

    def _read_entries(self, tree: str) -> dict[str, str]:
        entry = rb"(?s)(\d+) ([^\0]+)\0(.{%d})" % (len(tree) // 2)
        return {
            name.decode(errors="replace") + ("/" if mode.endswith(b"40000") else ""): object_id.hex()
            for mode, name, object_id in re.findall(entry, self._objects.read(tree) or b"")
            if mode not in (b"120000", b"160000") and b"\n" not in name
        }

    def _read_listing(self, place: tuple[str, str]) -> str:
        tree, folder = place
        parts, size = [], 0
        for name, object_id in self._entries(tree).items():
            if not name.endswith("/"):
                parts.append(f"{folder}{name}\n")
            elif folder.count("/") < _MAX_DEPTH and size < _MAX_LISTING:
                parts.append(self._listing((object_id, folder + name)))
                size += len(parts[-1])
        return "".join(parts)

    def _read_text(self, blob: str) -> str | None:
        content = self._objects.read(blob)
        if content is None or b"\0" in content[:8000]:
            return None
        return content.decode("utf-8-sig", errors="replace").replace("\r\n", "\n")
