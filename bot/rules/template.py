"""Advice with `{name}` in it. A value is only ever put inside a code span that it cannot leave."""

import re
from collections.abc import Callable
from functools import lru_cache

from bot.traces.patterns import Lazy

UNSHOWN = "…"

_PLACEHOLDER = Lazy(r"\{\{([A-Za-z_][^{}\s]*)\}\}|\{([A-Za-z_]\w*)\}")
_EXPRESSION = Lazy(r"(?<!\{)\{[A-Za-z_]\w*[.\[(!][^{}\s]*\}")
_BRACED = Lazy(r"\{[A-Za-z_][^{}\s]*\}")
# A mention or an issue's number, after the code spans and addresses in which GitHub would not see one
_REFERENCE = Lazy(
    r"(?P<ticks>`++).+?(?<!`)(?P=ticks)(?!`)|https?://\S+|&#\d+;"
    r"|\\?(?P<reference>(?<!\w)@[A-Za-z\d][\w/-]*|(?:\b[\w.-]{1,40}/[\w.-]{1,100})?#\d+|\b(?i:gh)-\d+)"
)
_SIGN_OF_REFERENCE = Lazy(r"[@#]|-\d")
_UNCLEAR_SPAN = Lazy(r"``|\\`|\\\{[A-Za-z_]")


def names_in(template: str) -> list[str]:
    return [found[2] for found in _PLACEHOLDER.finditer(template) if found[2]]


def fault_in(template: str) -> str | None:
    if expression := _EXPRESSION.search(template):
        return f"only a plain name may stand in braces; write {{{expression[0][:60]}}} for the text itself"
    if names_in(template) and (template.count("`") % 2 or _UNCLEAR_SPAN.search(template)):
        return "advice with a {name} in it needs its backticks in single, unescaped pairs"
    return None


def literal(text: str) -> str:
    """The template that renders as this text."""
    return _BRACED.sub(r"{\g<0>}", text)


def render(template: str, value_of: Callable[[str], str]) -> str:
    """One paragraph of Markdown that notifies no one and links no issue."""
    line = _paragraph(template)
    if "{" not in line:
        return line
    return _PLACEHOLDER.sub(
        lambda found: (
            f"{{{found[1]}}}"
            if found[1]
            else _spanned(value_of(found[2]), inside=line.count("`", 0, found.start()) % 2 == 1)
        ),
        line,
    )


@lru_cache(maxsize=2048)
def _paragraph(template: str) -> str:
    """One line, since a blank line would end a code span."""
    line = " ".join(template.split())
    return _REFERENCE.sub(_as_code, line) if _SIGN_OF_REFERENCE.search(line) else line


def _as_code(found: re.Match[str]) -> str:
    if not found["reference"]:
        return found[0]
    # A space keeps its backticks apart from those of a neighbour.
    before = " " * found.string.endswith(("`", "}"), 0, found.start())
    after = " " * found.string.startswith(("`", "{", "#", "@"), found.end())
    return f"{before}`{found['reference']}`{after}"


def _spanned(value: str, inside: bool) -> str:
    if not value.isprintable():
        value = "".join(character if character.isprintable() else " " for character in value)
    value = value.replace("`", "'").strip() or UNSHOWN
    return value if inside else f"`{value}`"
