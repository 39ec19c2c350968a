"""Tell whose code a frame is in: the reporter's, the project's, a library's or the runtime's."""

from collections.abc import Iterable, Iterator
from fnmatch import fnmatchcase
from functools import lru_cache
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace
from propcache import cached_property

from bot.traces.model import Error, Failure, Frame
from bot.traces.patterns import Lazy
from bot.traces.runtimes import GRAMMAR_OF
from bot.traces.scan.grammar import Grammar

Owner = Literal["reporter", "project", "library", "runtime"]

_HANDLER_DEPTH = 30
_DUMP_THREADS = ("go", "native")  # a crash prints the stacks of bystanders too
_LANGUAGE_AFFIX = Lazy(
    r"^(?:python|py|node|go|ruby|rust|php|lua)[-_]?|[-_.](?:jl|js|py|rs|rb|go|nvim|python)$"
)
# Projects whose packages are not named like their repository
_PACKAGES = {
    "rails": "railties activerecord activemodel activesupport activejob activestorage actionpack actionview"
    " actionmailer actionmailbox actioncable actiontext",
    "react": "reactdom reactreconciler",
    "scikit-learn": "sklearn",
    "scikit-image": "skimage",
    "pillow": "pil",
    "opencv": "cv2",
}
# A repository may have such a name, but a folder that has it may be anyone's.
_EVERYONES_FOLDERS = {
    "app",
    "bin",
    "build",
    "docs",
    "examples",
    "lib",
    "scripts",
    "src",
    "test",
    "tests",
    "tools",
}
_RELEASE_SUFFIX = Lazy(r"[-_](?:v?\d[\w.+~-]*|master|main|git|src)(?=/)")
# What a reporter calls a program written to show a fault
_TRIAL_PROGRAM = Lazy(r"(?i)(?:\./)?(?:main|test|repro|example|demo|bug|a)[\w-]*\.\w+")
_ON_OWN_MACHINE = Lazy(r"/(?:home|Users|root|tmp)/(?!runner/)|[A-Za-z]:[/\\]|~/")
# A line in these tells nobody where to look.
_NO_PLACE = Lazy(r"^(?:none|Unknown|SourceFile|ProGuard)$|\.(?:min|chunk|[0-9a-f]{8,})\.js$|bundle(?:\.js)?$")


class Project(Struct, frozen=True):
    """The project whose tracker this is."""

    repo: str = ""  # its name without the owner, in lower case
    names: frozenset[str] = frozenset()  # what its package or folder may be called
    paths: tuple[str, ...] = ()  # from the settings
    files: frozenset[str] | None = None  # the frames' files, as printed, that a clone has; None without one

    @staticmethod
    def of(repo: str = "", paths: Iterable[str] = (), files: Iterable[str] | None = None) -> "Project":
        project = _project(repo, tuple(paths))
        return project if files is None else replace(project, files=frozenset(files))


@lru_cache(maxsize=1024)
def _project(repo: str, paths: tuple[str, ...]) -> Project:
    name = repo.rpartition("/")[2].lower()
    variants = name, _LANGUAGE_AFFIX.sub("", name), *_PACKAGES.get(name, "").split()
    names = {plain_name(variant) for variant in variants if len(variant) > 2}
    folders = (path.replace("\\", "/").removeprefix("./").strip("/*") for path in paths)
    return Project(name, frozenset(names), tuple(f"*/{folder}" for folder in folders))


@lru_cache(maxsize=4096)
def plain_name(name: str) -> str:
    """The form in which names are compared: active_record and Active-Record are one."""
    return name.lower().replace("-", "").replace("_", "").replace(".", "")


class _Marks(Struct, frozen=True, gc=False):
    """What a grammar's patterns say of where one frame's code comes from."""

    library: str | None
    is_runtime: bool


def _subject(function: str | None, file: str | None, module: str | None) -> str:
    path = (file or "").replace("\\\\", "/").replace("\\", "/")
    return f"{(function or '')[:200]} {path} {module or ''}"


@lru_cache(maxsize=8192)
def _is_raising_code(raising_code: Lazy, function: str | None, file: str | None, module: str | None) -> bool:
    return bool(raising_code.search(_subject(function, file, module)))


@lru_cache(maxsize=8192)
def _marks(grammar: Grammar, function: str | None, file: str | None, module: str | None) -> _Marks:
    subject = _subject(function, file, module)
    if grammar.library_code and (match := grammar.library_code.search(subject)):
        return _Marks(match[match.lastindex] if match.lastindex else "", False)
    return _Marks(None, bool(grammar.runtime_code and grammar.runtime_code.search(subject)))


def _marks_of(frame: Frame, grammar: Grammar) -> _Marks:
    return _marks(grammar, None if grammar.owner_from_path else frame.function, frame.file, frame.module)


def significant_frames(error: Error) -> Iterator[Frame]:
    """The named frames, innermost first, without those that only raise, abort or print the trace."""
    grammar, frames = GRAMMAR_OF[error.runtime], error.frames
    raising_code, by_name = grammar.raising_code, grammar.owner_from_path
    if fault_handlers := grammar.fault_handlers:
        handlers = [
            depth for depth, frame in enumerate(frames[:_HANDLER_DEPTH]) if frame.function in fault_handlers
        ]
        frames = frames[handlers[-1] + 1 :] if handlers else frames
    for frame in frames:
        if (frame.function or frame.file) and not (
            raising_code
            and _is_raising_code(raising_code, frame.function, None if by_name else frame.file, frame.module)
        ):
            yield frame


def library_of(frame: Frame, runtime: str) -> str | None:
    """The installed package that a frame is in; empty if it is in one that has no name."""
    return _marks_of(frame, GRAMMAR_OF[runtime]).library


def owner_of(frame: Frame, runtime: str, project: Project) -> Owner:
    """Whose code the frame is in. The settings and a clone are believed; without them the name decides."""
    grammar = GRAMMAR_OF[runtime]
    if project.paths:
        path = _path_of(frame, grammar)
        if any(fnmatchcase(path, own) or fnmatchcase(path, own + "/*") for own in project.paths):
            return "project"
    if project.files is None or not frame.file:
        return _guessed_owner(frame, grammar, project)
    if frame.file in project.files:
        return "project"
    guess = _guessed_owner(frame, grammar, Project(project.repo))
    if guess != "project":
        return guess
    return "runtime" if _marks_of(frame, grammar).is_runtime else "library"


def _guessed_owner(frame: Frame, grammar: Grammar, project: Project) -> Owner:
    if not project.paths and grammar.namespaced and _is_in_folder_of(project, _path_of(frame, grammar)):
        return "project"
    marks = _marks_of(frame, grammar)
    if marks.library is not None:
        return "project" if plain_name(marks.library) in project.names else "library"
    if marks.is_runtime:
        return "project" if project.repo in grammar.runtime_repos else "runtime"
    if not project.paths and _is_in_folder_of(project, _path_of(frame, grammar)):
        return "project"
    if not (frame.file and frame.line):
        return "library"
    if grammar.built_from_source and project.repo and not _looks_home_made(frame.file):
        # A bare name or a build machine's path may as well be a dependency's.
        return "project" if not project.paths and frame.file.find("/") > 0 else "library"
    return "reporter"


def _looks_home_made(file: str) -> bool:
    return bool(_ON_OWN_MACHINE.match(file) or _TRIAL_PROGRAM.fullmatch(file))


def _path_of(frame: Frame, grammar: Grammar) -> str:
    if grammar.namespaced:
        return "/" + (frame.function or "").replace(".", "/")
    return "/" + (frame.file or "").replace("\\", "/")


def _is_in_folder_of(project: Project, path: str) -> bool:
    if not any(map(plain_name(path).__contains__, project.names)):
        return False
    folders = plain_name(_RELEASE_SUFFIX.sub("", path)).replace(":", "/").split("/")[:-1]
    return not (project.names - _EVERYONES_FOLDERS).isdisjoint(folders)


class Places:
    """The innermost frame of the reporter's code, and that of the project's. Each is sought on demand."""

    def __init__(self, failure: Failure, project: Project) -> None:
        self._project, self._origin, main = project, failure.origin, failure.main
        self._stacks = [each for each in failure.errors if each.frames and not is_other_thread(each, main)]
        if failure.origin and (main.frames or len(failure.errors) > 1):
            self._stacks.insert(0, Error(main.runtime, frames=failure.origin))

    @cached_property
    def reporter(self) -> Frame | None:
        if not any(map(self._may_have_reporters_frame, self._stacks)):
            return None
        for depth, (frame, error) in enumerate(self._frames()):
            if _may_be_reporters(frame) and self._is_reporters(frame, error, depth):
                return frame
        return None

    @property
    def project(self) -> Frame | None:
        return self._inside[1] if self._inside else None

    @cached_property
    def _inside(self) -> tuple[int, Frame] | None:
        for depth, (frame, error) in enumerate(self._frames()):
            if (
                error.frames is not self._origin
                and owner_of(frame, error.runtime, self._project) == "project"
            ):
                return depth, frame
        return None

    def _is_reporters(self, frame: Frame, error: Error, depth: int) -> bool:
        if owner_of(frame, error.runtime, self._project) != "reporter" or _NO_PLACE.search(frame.file or ""):
            return False
        # A compiled program that has not called the project may well be the project.
        return not self._is_compiled(error) or bool(self._inside and self._inside[0] < depth)

    def _may_have_reporters_frame(self, error: Error) -> bool:
        files = {frame.file or "" for frame in filter(_may_be_reporters, error.frames)}
        return any(map(_looks_home_made, files) if self._is_compiled(error) else files)

    def _is_compiled(self, error: Error) -> bool:
        return bool(self._project.repo) and GRAMMAR_OF[error.runtime].built_from_source

    def _frames(self) -> Iterator[tuple[Frame, Error]]:
        return ((frame, error) for error in self._stacks for frame in significant_frames(error))


def _may_be_reporters(frame: Frame) -> bool:
    """A quick test that rules out most frames."""
    return bool(frame.line and frame.file and "site-packages" not in frame.file)


def is_other_thread(error: Error, main: Error) -> bool:
    return error is not main and error.runtime == main.runtime in _DUMP_THREADS and not error.headline
