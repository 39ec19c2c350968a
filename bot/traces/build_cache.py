"""Keep what is slow to build from the package between runs, as Python keeps bytecode."""

import os
import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import TypeVar

from bot import __version__

T = TypeVar("T")

_BESIDE_THE_CODE = Path(__file__).parent / "__pycache__"


def cached_build(
    name: str,
    sources: Iterable[bytes],
    build: Callable[[], bytes],
    load: Callable[[bytes], T],
    refusal: type[Exception],
) -> T:
    """What `load` makes of the built bytes. It raises `refusal` for those of a damaged copy.

    A copy counts only while the sources are as they were. Where none can be written, each start builds.
    """
    digest = _digest([__version__.encode(), *sources])
    for folder in _folders():
        with suppress(OSError, refusal), (folder / name).open("rb", buffering=0) as copy:
            if copy.read(len(digest)) == digest:
                return load(copy.read())
    built = build()
    for folder in _folders():
        with suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True)
            draft = folder / f"{name}.{os.getpid()}-{threading.get_ident()}"
            draft.write_bytes(digest + built)
            draft.replace(folder / name)
            break
    return load(built)


def _digest(sources: list[bytes]) -> bytes:
    return sha256(b"".join(sha256(source).digest() for source in sources)).digest()


def _folders() -> Iterator[Path]:
    """The second is for a package that its user may not write to."""
    yield _BESIDE_THE_CODE
    with suppress(RuntimeError):  # the user has no home folder
        yield Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", "tracetriage-builds")
