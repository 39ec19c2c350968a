"""The repository's issue templates, which tell a form's words from the reporter's."""

from collections.abc import Sequence
from functools import lru_cache

import yaml
from msgspec import Struct, ValidationError, convert, field

from bot.source.clone import Snapshot
from bot.source.git import GitError
from bot.traces.patterns import Lazy

_PATH = Lazy(r"(?i)(?:\.github/|docs/)?issue_template(?:/[^/]+)?(?:\.md|\.ya?ml|\.txt)?")
_FOLDER = Lazy(r"(?i)(?:\.github/|docs/)?(?:issue_template/)?")
_FRONT_MATTER = Lazy(r"(?s)---\r?\n(.*?)\n---")
_NOT_LETTERS = Lazy(r"[\W_]+")
_MAX_TEMPLATES, _MAX_LENGTH = 20, 30_000


class IssueTemplate(Struct, frozen=True):
    names: tuple[str, ...]  # its own, its issue type's and its labels'
    lines: frozenset[str]  # what it puts into an issue, each as `_letters_of` gives it


class _Attributes(Struct):
    label: str = ""
    value: str = ""


class _FormField(Struct):
    attributes: _Attributes = field(default_factory=_Attributes)


class _Header(Struct):
    """An issue form, or the front matter of a Markdown template."""

    name: str = ""
    type: str = ""
    labels: list[str] | str = ""
    body: list[_FormField] = []


def templates_in(snapshot: Snapshot | None) -> list[IssueTemplate]:
    if not snapshot:
        return []
    try:
        texts = [(path, snapshot.read(path) or "") for path in _template_paths(snapshot)]
    except GitError:
        return []
    return [_parse(text[:_MAX_LENGTH], is_form=path.endswith(("yml", "yaml"))) for path, text in texts]


def without_template_lines(text: str, templates: Sequence[IssueTemplate], keep_headings: bool = False) -> str:
    if not templates:
        return text
    lines = frozenset[str]().union(*(template.lines for template in templates))
    kept = ("#", "**") if keep_headings else ()
    return "\n".join(
        line for line in text.split("\n") if line.startswith(kept) or _letters_of(line) not in lines
    )


def template_used(body: str, templates: Sequence[IssueTemplate]) -> IssueTemplate | None:
    """The one that has most of its lines in the body, if that is at least half of them."""
    if not templates:
        return None
    lines = set(map(_letters_of, body[:_MAX_LENGTH].splitlines()))
    fitting = [each for each in templates if 2 * len(each.lines & lines) >= len(each.lines) > 1]
    return max(fitting, key=lambda each: len(each.lines & lines), default=None)


def _letters_of(line: str) -> str:
    return _NOT_LETTERS.sub("", line).lower()


def _template_paths(snapshot: Snapshot, folder: str = "") -> list[str]:
    paths = []
    for path in (folder + name for name in snapshot.names_in(folder)):
        if _FOLDER.fullmatch(path):
            paths += _template_paths(snapshot, path)
        elif _PATH.fullmatch(path):
            paths.append(path)
    return sorted(paths)[:_MAX_TEMPLATES]


@lru_cache(maxsize=256)
def _parse(text: str, is_form: bool) -> IssueTemplate:
    front = None if is_form else _FRONT_MATTER.match(text)
    header = _header(text if is_form else front[1] if front else "")
    if is_form:
        text = "\n".join(f"{each.attributes.label}\n{each.attributes.value}" for each in header.body)
    elif front:
        text = text[front.end() :]
    labels = header.labels.split(",") if isinstance(header.labels, str) else header.labels
    lines = frozenset(filter(None, map(_letters_of, text.splitlines())))
    return IssueTemplate((header.name, header.type, *labels), lines)


def _header(text: str) -> _Header:
    try:
        return convert(yaml.load(text, yaml.BaseLoader) or {}, _Header)
    except (yaml.YAMLError, ValidationError, RecursionError):  # GitHub does not offer a broken template
        return _Header()
