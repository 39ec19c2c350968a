"""Undo what terminals, loggers, Markdown and HTML did to a paste. It happens once, for all runtimes."""

import html
import re
import unicodedata
from collections.abc import Callable
from io import IncrementalNewlineDecoder

from bot.traces.clean.escapes import ESCAPES_HINT, unescape_traces
from bot.traces.clean.json_logs import JSON_LOG_HINT, decode_json_logs
from bot.traces.clean.prefixes import (
    COMMON_PREFIX_HINT,
    NUMBERING_HINT,
    PREFIX_HINT,
    WORKER_HINT,
    strip_common_prefixes,
    strip_numbering,
    strip_prefixes,
)
from bot.traces.clean.stray_prefixes import STRAY_PREFIX_HINT, strip_stray_prefixes
from bot.traces.clean.workers import untangle_workers
from bot.traces.clean.wrapping import WRAPPING_HINT, unwrap
from bot.traces.hints import HintSet
from bot.traces.patterns import Lazy

Repair = Callable[[str], str]

_LOOKALIKES = {
    "“": '"',
    "”": '"',
    "‘": "'",
    "’": "'",
    "\xa0": " ",
    "\u2028": "\n",
    "\u200b": "",
    "\ufeff": "",
}
_OWN_FRAME = Lazy(r"[/\\](?:home|Users)[/\\][^\s\"]{1,300}?\.[a-z]{1,5}(?:\", line |:)\d")
_SPACED_LINES = Lazy(r"\n\n(?:[^\n]++\n\n){3}")
_NOTEBOOK_LINK = r"(?:https?://localhost|file:///|vscode-notebook-cell:)"
_TAGS = r"b|i|em|strong|code|tt|kbd|samp|span|font|a"
_BLOCK_TAGS = r"br|p|pre|div|blockquote|li|ul|ol|h[1-6]|table|tr"


def _replacing(pattern: str, replacement: str | Callable[[re.Match[str]], str]) -> Repair:
    lazy = Lazy(pattern)
    return lambda text: lazy.sub(replacement, text)


def unify_line_ends(text: str) -> str:
    return IncrementalNewlineDecoder(None, translate=True).decode(text, final=True) if "\r" in text else text


def _drop_comments(text: str) -> str:
    """Remove HTML comments, in which templates often show an example error."""
    kept, *opened = text.split("<!--")
    return kept + "".join(map(_without_hint, opened))


def _without_hint(opened: str) -> str:
    """The text after a comment, and the comment too if a real frame was pasted into it."""
    hidden, closed, rest = opened.partition("-->")
    return f"{hidden}\n{rest}" if not closed or _OWN_FRAME.search(hidden) else rest


def _replace_lookalikes(text: str) -> str:
    for lookalike, plain in _LOOKALIKES.items():
        text = text.replace(lookalike, plain)
    return text


def _compose_accents(text: str) -> str:
    """Make `é` one character, where macOS wrote two."""
    return unicodedata.normalize("NFC", text)


def _single_space(text: str) -> str:
    doubled = text.count("\n\n")
    is_double_spaced = doubled > 3 and doubled * 2.1 > text.count("\n") and _SPACED_LINES.search(text)
    return text.replace("\n\n", "\n") if is_double_spaced else text


_drop_colours = _replacing(
    r"(?:\x1b|␛|←|�|\^\[|\\(?:x1b|033|e|u001[bB]))\[(?:[0-9;?]{0,20}[A-Za-z]|;)"
    r"|\[(?:[0-9]{1,2};){0,5}(?:[349][0-9]|0?[0-2]|22)m(?!s\b|\])",
    "",
)
_drop_folds = _replacing(r"</?(?:details|summary)(?: [^<>\n]{0,400})?/?>", "\n")
_drop_block_tags = _replacing(rf"</?(?:{_BLOCK_TAGS})(?: [^<>\n]{{0,400}})?/?>", "\n")
_drop_inline_tags = _replacing(rf"</?(?:{_TAGS})(?: \w+=[^<>\n]{{0,400}})?>", "")
_drop_cells = _replacing(r"</?t[dh](?: [^<>\n]{0,400})?>", " ")
_decode_entities = _replacing(
    r"&(?:lt|gt|quot|amp|nbsp|apos|#\d{2,4}|#x[0-9a-fA-F]{2,4});",
    lambda match: _replace_lookalikes(html.unescape(match[0])),
)
_drop_notebook_links = _replacing(rf"\[([^\[\]\n]{{1,300}})\]\({_NOTEBOOK_LINK}[^)\s]{{0,400}}\)", r"\1")
_drop_bold = _replacing(r"\*\*(?<!\*\*\*)(?![*\s])([^*\n]{1,400})\*\*", r"\1")
_drop_markdown_escapes = _replacing(r"\\(?:(?=_\\_|<|>)|(?<=\\_\\)(?=_))", "")
_join_code_spans = _replacing(r"`(?<!``) *+\n`(?!`)", "\n")
_decode_syslog = _replacing(r"#01([12])(?!\d* +(?:pc|0x))", lambda match: "\t" if match[1] == "1" else "\n")
_drop_box_sides = _replacing(r"(?m)[│┃║]$", "")

# Each repair runs only if its hint occurs.
_CHARACTER_REPAIRS: dict[Repair, str] = {
    _drop_comments: r"<!--",
    decode_json_logs: JSON_LOG_HINT,
    unescape_traces: ESCAPES_HINT,
    _decode_syslog: r"[:)]#012|#011(?:/|at )",
    _drop_colours: r"\x1b|\[[0-9;]{1,12}m",
    _drop_folds: r"</?(?:details|summary)[ />]",
    _drop_block_tags: rf"</?(?:{_BLOCK_TAGS})[ />]",
    _drop_inline_tags: rf"</(?:{_TAGS})>",
    _drop_cells: r"</t[dh]>",
    _decode_entities: r"&#?\w+;",
    _replace_lookalikes: "|".join(_LOOKALIKES),
    _compose_accents: r"[\x{300}-\x{36f}\x{1161}-\x{11c2}\x{3099}\x{309a}]",
    _join_code_spans: r"[\d)>]` *\n`(?:[ \t]+[\w/]|at |#\d|File )",
    _drop_notebook_links: rf"\]\({_NOTEBOOK_LINK}",
    _drop_bold: r"(?:[Ee]rror|ERROR|Exception):?\*\*|\*\*(?:[\w.]*(?:Error|Exception)|File)|in \*\*\w+\*\*",
    _drop_markdown_escapes: r"\\_\\_|\\<",
}
_LINE_REPAIRS: dict[Repair, str] = {
    untangle_workers: WORKER_HINT,
    strip_numbering: NUMBERING_HINT,
    strip_prefixes: PREFIX_HINT,
    strip_common_prefixes: COMMON_PREFIX_HINT,
    strip_stray_prefixes: STRAY_PREFIX_HINT,
    _drop_box_sides: r"(?m)[│┃║]$",
    unwrap: WRAPPING_HINT,
    _single_space: r"\n\n(?:[^\n]+\n\n){3}|\n>[> ]*\n[^\n]+\n>[> ]*\n",
}
# Mending characters can uncover hints about lines, though not in these ways.
_UNCOVERING = _CHARACTER_REPAIRS.keys() - {_drop_comments, _drop_folds, _drop_bold, _drop_markdown_escapes}
_REPAIRS = HintSet((hint, repair) for repair, hint in (_CHARACTER_REPAIRS | _LINE_REPAIRS).items())


def clean(text: str) -> str:
    text = unify_line_ends(text)
    repairs = _REPAIRS.find(text)
    if not _UNCOVERING.isdisjoint(repairs):
        for repair in repairs:
            if repair in _CHARACTER_REPAIRS:
                text = repair(text)
        repairs = [repair for repair in _REPAIRS.find(text) if repair in _LINE_REPAIRS]
    for repair in repairs:
        text = repair(text)
    return text
