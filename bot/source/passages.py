"""The passage of the project's docs, FAQ or release notes that quotes an error."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice

from bot.duplicates.wording import wording_of
from bot.source.clone import Snapshot, whole_words
from bot.source.facts import DocPassage, ProjectFrame
from bot.source.fit import lines_of
from bot.traces.model import Error

_DOC_FILE = re.compile(r"\.(?:mdx?|markdown|rst|adoc|rdoc|txt|html)\n")
# Plain text and HTML are often data, so they count only at the top or in a folder of docs.
_MAY_BE_DATA = re.compile(r"(?i)(?!.*(?:doc|guide|manual|wiki)\w*/).*/.*\.(?:txt|html)$")
_NO_DOCS = re.compile(
    r"(?i)(?:^|/)(?:tests?|testdata|spec|fixtures?|vendor|third_?party|node_modules|ISSUE_TEMPLATE)/"
    r"|CMakeLists|LICEN[SC]E"
)
_HELP = re.compile(r"(?i)faq|trouble|known|error|debug")
_NOTES = re.compile(r"(?i)change|news|history|release")
# What differs from one run to the next: quoted values, paths, numbers
_VALUE = re.compile(r"""(?<!\w)(?:'[^']*'|"[^"]*"|`[^`']*[`'])|\S*[/\\\d]\S*|[(\[{<].*?[)\]}>]|[.:;] """)
_WORD = re.compile(r"(?<!\S)[^\W\d_]{2,}(?![^\s.,:])")
_MIN_WORDS = 4
_EXPLAINING_WORDS = 4
_TELLING_WORDS = 8  # so many words are no chance, even in another library's message
_MAX_PLACES = 6  # a phrase that the docs use more often is no quotation
_MAX_LENGTH = 400
_MAX_FILES = 2000
_MAX_SEARCHED = 10_000_000  # characters; so much stays in the clone's cache


def passage_about(snapshot: Snapshot, error: Error, frames: Sequence[ProjectFrame]) -> DocPassage | None:
    phrases = _phrases(snapshot, error, frames)
    if not phrases:
        return None
    hits = list(islice(_lines_holding(snapshot, phrases), _MAX_PLACES + 1))
    if not 0 < len(hits) <= _MAX_PLACES:
        return None

    def merit(hit: tuple[str, int, str]) -> tuple[int, ...]:
        path, _, line = hit
        return (
            sum(len(each) for each in phrases if each in line),
            bool(_HELP.search(path)),
            not _NOTES.search(path),
        )

    path, number, line = max(hits, key=merit)
    passage = _passage(snapshot.read(path) or "", number)
    own_words = set(_WORD.findall(passage)).difference(_WORD.findall(error.message or ""))
    if not (_HELP.search(path) or line.startswith("#") or len(own_words) >= _EXPLAINING_WORDS):
        return None  # it is only an example's output
    return DocPassage(path, number, snapshot.commit or "", passage)


def _lines_holding(snapshot: Snapshot, phrases: list[str]) -> Iterator[tuple[str, int, str]]:
    """The path, number and text of each line of the docs that holds one of the phrases as whole words."""
    pattern = whole_words(*phrases)
    searched = 0
    for path in _doc_files(snapshot):
        text = snapshot.read(path) or ""
        if (searched := searched + len(text)) > _MAX_SEARCHED:
            return
        if any(phrase in text for phrase in phrases):
            lines = enumerate(lines_of(text), 1)
            yield from ((path, number, line) for number, line in lines if pattern.search(line))


def _doc_files(snapshot: Snapshot) -> list[str]:
    """Those most likely to explain an error come first."""
    listing = snapshot.clone.trees.listing(snapshot.commit or "")
    ends = (found.end() - 1 for found in _DOC_FILE.finditer(listing))
    paths = (listing[listing.rfind("\n", 0, end) + 2 : end] for end in ends)
    docs = [path for path in paths if not (_NO_DOCS.search(path) or _MAY_BE_DATA.match(path))]
    return sorted(docs, key=lambda path: (not _HELP.search(path), path.count("/")))[:_MAX_FILES]


def _phrases(snapshot: Snapshot, error: Error, frames: Sequence[ProjectFrame]) -> list[str]:
    """The message's main fixed part, if the project's code prints it, and whatever else is particular."""
    message = (error.message or "").strip().partition("\n")[0][:300].rstrip(". \r")
    code = "".join(snapshot.read(frame.path, frame.commit) or "" for frame in frames[:2])
    parts = [part.strip(" ,.:;") for part in _VALUE.split(message)]
    phrases = [part for part in parts if part in code and _is_most_of(part, parts)]
    if wording_of(error.type or "", message, True).specificity not in ("wrapper", "out_of_memory", "generic"):
        # Docs often quote only the first sentence, and wrap a long one.
        phrases += [message, message.partition(". ")[0]]
        opening = next(filter(None, parts), "").split()
        phrases += [" ".join(opening[:_TELLING_WORDS])] if len(opening) >= _TELLING_WORDS else []
    return [phrase for phrase in dict.fromkeys(phrases) if len(phrase.split()) >= _MIN_WORDS]


def _is_most_of(part: str, parts: list[str]) -> bool:
    return len(part.split()) > _MIN_WORDS and len(part) > sum(map(len, parts)) / 3


def _passage(text: str, number: int) -> str:
    """From the quoting line to the end of its paragraph or list item."""
    first, *following = lines_of(text)[number - 1 : number + 5] or [""]
    words = first.split()
    for line in following:
        if not line.strip() or re.match(r"\s*(?:[-*+] |#|```|===|---)", line):
            break
        words += line.split()
    passage = " ".join(words)
    return passage if len(passage) <= _MAX_LENGTH else passage[: _MAX_LENGTH - 1] + "…"
