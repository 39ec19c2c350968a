"""A stack reduced to function names that stay the same across versions, machines and builds."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import dropwhile, islice

from msgspec import Struct

from bot.duplicates.normalise import base_name, letters, portable_function, without_generated
from bot.traces.frames.ownership import Owner, Project, owner_of, significant_frames
from bot.traces.model import Error, Frame
from bot.traces.patterns import Lazy
from bot.traces.redact import redact

_DEPTH = 30
KEPT = 8
_RUNTIME_FAULT = 4  # so many frames, all of them the runtime's, show a fault in the runtime itself
# These print a function's full name, and its file only in some builds.
_COMPILED = ("native", "rust", "go", "jvm", "dotnet")
_NOISE = Lazy(
    r"::h[0-9a-f]{16}\w*|\[[0-9a-f]{8,16}\]|\.(?:constprop|isra|part|cold|llvm|lto_priv)\b.*"
    r"|(?:::|\.)\{*(?:closure|func[·\d])[^:]*|\$\$?[Ll]ambda.*|^__interceptor_"
)
_GENERICS = Lazy(r"(?<=\w)<[^<>]*>")
_SEPARATORS = Lazy(r"::|[.·/\\]")
_ENTRY_POINTS = frozenset(("module", "main", "mainmain", "cellline", "mainchunk", "toplevelscope"))
_THREAD_STARTS = frozenset(
    ("runtime.main", "runtime.goexit", "runtime.mstart", "goexit", "startthread", "clone")
)
# Assertions, allocators and the race detector's hooks serve all callers, and every program has a `main`.
_SHARED_FUNCTIONS = Lazy(
    r"assert|^main$|^[a-z]{0,4}(?:malloc|calloc|realloc|strdup|memdup)z?$|\.race(?:read|write)"
)
_LINE_NUMBER = Lazy(r"\.[a-z]{1,5}:(\d{1,6})\b")
_NAME_BACKWARDS = Lazy(r"[\w-]{1,40}+(?![\w-])")
_PROMPTS = ("<", "Cell In", "REPL[", "[eval]")  # every session has these files


class Stack(Struct, frozen=True):
    names: list[str]  # innermost first, each once
    own: tuple[str, ...]  # without the runtime's frames, nor whatever called the project
    installed: int  # how many of those lead up to the reporter's code, which differs in each report
    anchor: str  # the innermost frame in the project's own code
    script: str  # the innermost line at a script's top level
    compiled: bool
    is_tail: bool  # the paste has only the last frame, in an installed package


def stack_of(error: Error, project: Project) -> Stack:
    owners: dict[str, Owner] = {}
    script = ""
    for frame in islice(significant_frames(error), _DEPTH):
        name = name_of(frame, error.runtime)
        if not name or name in owners:
            continue
        at_prompt = (frame.file or "").startswith(_PROMPTS)
        if (at_prompt and not frame.function) or name in _THREAD_STARTS:
            continue
        owner = owner_of(frame, error.runtime, project)
        if owner != "reporter" or not frame.function or letters(frame.function) not in _ENTRY_POINTS:
            owners[name] = owner
        elif not script and frame.file and not at_prompt:
            script = f"{_file_name(frame.file)}:{frame.line}"
    inside = [name for name, owner in owners.items() if owner == "project"]
    own = [name for name, owner in owners.items() if owner != "runtime"]
    if not (own or script) and len(owners) >= _RUNTIME_FAULT:
        own = list(owners)
    if inside:
        del own[own.index(inside[-1]) + 1 :]
    own = list(islice(dropwhile(_SHARED_FUNCTIONS.search, own), KEPT))
    installed = max((depth for depth, name in enumerate(own, 1) if owners[name] != "reporter"), default=0)
    is_tail = len(error.frames) == 1 and "-packages" in (error.frames[0].file or "")
    anchor = "".join(inside[:1])
    return Stack(list(owners), tuple(own), installed, anchor, script, error.runtime in _COMPILED, is_tail)


def raiser_depth(names: tuple[str, ...]) -> int:
    """How many frames it takes to leave the file that raised, which may only hold a check for others."""
    files = [name.partition("@")[2] for name in names]
    return next((depth for depth, file in enumerate(files, 1) if file != files[0]), 0)


def name_of(frame: Frame, runtime: str) -> str:
    function = _function_name(portable_function(frame.function, runtime))
    if not function:
        return f"{_file_name(frame.file)}:{frame.line}" if frame.file else ""
    return function if runtime in _COMPILED else f"{function}@{_file_name(frame.file)}"


def inner_names(error: Error, limit: int) -> Iterator[str]:
    names = (name_of(frame, error.runtime) for frame in significant_frames(error))
    return islice(filter(None, names), limit)


def places_of(frames: Iterable[Frame]) -> Iterator[str]:
    """Each frame as "file" and as "file:line". The first still matches in another release."""
    for frame in frames:
        if file := _file_name(frame.file):
            yield file
            if frame.line:
                yield f"{file}:{frame.line}"


def places_in(text: str) -> Iterator[str]:
    """Each "file.c:12" in the text. An assertion's place is printed outside its frames."""
    for found in _LINE_NUMBER.finditer(text):
        name = _NAME_BACKWARDS.match(text[max(0, found.start() - 41) : found.start()][::-1])
        if name and (file := _file_name(name[0][::-1])):
            yield f"{file}:{found[1]}"


@lru_cache(maxsize=8192)
def _function_name(function: str) -> str:
    """The function with its class or module; the path to those changes too often."""
    name = _NOISE.sub("", redact(function))
    for _ in range(3):
        name = _GENERICS.sub("", name)
    return ".".join([part for part in map(letters, _SEPARATORS.split(name)) if part][-2:])


@lru_cache(maxsize=8192)
def _file_name(path: str | None) -> str:
    return letters(without_generated(base_name(redact(path or "")).partition(".")[0][:60]))
