"""Fitting a rule's blame and fix to the evidence in one report."""

from functools import lru_cache

from bot.rules.library import Match
from bot.rules.loading import is_built_in
from bot.rules.schema import Category, Rule
from bot.source.facts import ProjectFacts
from bot.source.versions.working import last_working_version
from bot.traces.frames.ownership import Project, owner_of, significant_frames
from bot.traces.model import Error, Frame, Reading
from bot.traces.patterns import Lazy
from bot.triage.plan import Diagnosis
from bot.triage.render.markdown import code_spans

# Faults in a line of code. A missing file or a bad password is the caller's whoever's line meets it.
_FAULTS_IN_CODE: tuple[Category, ...] = (
    "shape-mismatch",
    "type-mismatch",
    "null-reference",
    "lookup",
    "invalid-argument",
    "autodiff",
    "numeric",
    "recursion",
    "concurrency",
    "version-mismatch",
)
_INSTALLATION: tuple[Category, ...] = ("missing-dependency", "version-mismatch", "gpu-setup")
_TEST_FILE = Lazy(r"(?:[_.](?:test|spec)|[a-z]Tests?)\.\w{1,5}$")
_WORD = Lazy(r"[a-z0-9]+")
_PROPER_NAME = Lazy(r"\w*[A-Z]\w*|(?<=`)\w+")
_COMPILER_PROJECTS = {"build": ("gcc", "llvm-project")}  # the packs that are not named after their upstream


def diagnosis_of(
    match: Match, reading: Reading, told: str, project: Project, facts: ProjectFacts | None
) -> Diagnosis | None:
    rule = match.rule
    blame, fix = rule.blame, match.fix
    error = match.error if match.error.frames else reading.failures[0].main
    if blame == "upstream" and _is_upstream_of(rule, error, project):
        if rule.category == "internal-error":
            return None  # its maintainers need not be told that their crash is a bug
        blame = "project"
    if blame in ("caller", "unknown") and (
        _is_in_own_test(error, project)
        or (blame == "caller" and last_working_version(told, project))
        or _is_bug_in_project(rule, error, reading, project, facts)
    ):
        blame, fix = "project", None
    elif fix and _is_tried_or_printed(fix, told + (match.error.message or "")):
        fix = None
    return Diagnosis(signature=rule.id, category=rule.category, blame=blame, cause=match.cause, fix=fix)


def blames_the_installation(rule: Rule) -> bool:
    return rule.blame == "environment" and rule.category in _INSTALLATION


def _is_upstream_of(rule: Rule, error: Error, project: Project) -> bool:
    """Whether the project is the software that the rule blames, and does not only share its name."""
    if project.repo not in _COMPILER_PROJECTS.get(rule.pack, (rule.pack,)):
        return False
    owners = {owner_of(frame, error.runtime, project) for frame in error.frames if frame.file}
    return not owners or not owners.isdisjoint(("project", "runtime"))


def is_test_frame(frame: Frame) -> bool:
    return (frame.function or "").startswith("test_") or bool(_TEST_FILE.search(frame.file or ""))


def _is_in_own_test(error: Error, project: Project) -> bool:
    return any(
        owner_of(frame, error.runtime, project) == "project" for frame in filter(is_test_frame, error.frames)
    )


def _is_bug_in_project(
    rule: Rule, error: Error, reading: Reading, project: Project, facts: ProjectFacts | None
) -> bool:
    """Whether the project's own line made the mistake that the rule describes."""
    if rule.category not in _FAULTS_IN_CODE or not (project.repo or project.paths or project.files):
        return False
    if rule.comment == "always" and rule.blame == "unknown":
        return False  # its advice accuses nobody, and holds in anyone's code
    owners = [owner_of(frame, error.runtime, project) for frame in significant_frames(error)]
    if next((owner for owner in owners if owner in ("reporter", "project")), None) != "project":
        return False
    # The project's own checks raise inside it too, and those are about what it was given.
    if is_about(rule, project):
        return False
    return not (
        owners[0] == "project" and (_raised_on_purpose(error, reading, facts) or not is_built_in(rule))
    )


def _raised_on_purpose(error: Error, reading: Reading, facts: ProjectFacts | None) -> bool:
    if facts and facts.raised_on_purpose is not None:
        return facts.raised_on_purpose
    last_frame = reading.text.rfind('File "', error.start, error.end)
    return last_frame >= 0 and f"raise {error.type}" in reading.text[last_frame : error.end]


def is_about(rule: Rule, project: Project) -> bool:
    return not _names_in(rule.pack, rule.cause).isdisjoint((project.repo, *project.names))


@lru_cache(maxsize=1024)
def _names_in(pack: str, cause: str) -> frozenset[str]:
    """The words that name what a rule is about: its pack, and the proper names in its cause."""
    return frozenset(_WORD.findall(" ".join([pack, *_PROPER_NAME.findall(cause)]).lower()))


def _is_tried_or_printed(fix: str, text: str) -> bool:
    """Whether every command or setting that the fix names is in the report already."""
    remedies = [span for span in code_spans(fix) if " " in span or "=" in span or span.startswith("-")]
    return bool(remedies) and all(remedy in text for remedy in remedies)
