"""Which files are most likely to need the change.

Each candidate gets a weighted sum of signs. The weights come from a logistic regression on closed issues of
several projects, and are rounded.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from math import log, sqrt
from posixpath import basename, dirname, splitext

from ahocorasick_rs import AhoCorasick, Implementation

from bot.source.changes.clues import Clues, TracedLine
from bot.source.changes.commits import CommitSummary
from bot.source.changes.words import (
    WordRarity,
    identifiers_in,
    is_compound,
    names_defined_in,
    rarity,
    words_in,
)
from bot.source.file_kinds import is_code, is_test
from bot.traces.patterns import Lazy

MOST_SUSPECTS = 5

WEIGHTS = {
    "in_trace": 0.5,
    "telling_order": 1.2,  # among the trace's files, once helpers are left out
    "depth": 1.0,  # how near its first frame is to the error
    "functions": 0.8,  # how many of the trace's functions it holds
    "only_passes_on": -0.4,  # its frames raise for a caller, or forward their arguments
    "test": -3.0,
    "mentioned": 1.3,  # anywhere in the report, though it has no frame
    "named_in_prose": 0.6,
    "name_in_title": 0.6,
    "name_in_text": 1.0,
    "folder_in_title": 1.0,
    "title_in_code": 2.0,
    "prose_in_code": 1.2,
    "title_identifiers": 1.0,  # are in its code
    "prose_identifiers": 1.0,
    "defines_headline": 1.0,  # a name in the title or the error's message
    "spells_message": 0.5,
    "similar_commits": 0.7,  # it was changed by commits whose messages are like the title
    "often_changed": 0.15,
}
_LEAST_SCORE = 2.5  # of a file outside the trace

_FROM_EACH_SOURCE = 8  # candidates
_SIMILAR_COMMITS = 25
_SWEEPING_COMMIT = 15  # files
_COMMON_PATH_WORD = 1_000  # paths
_PROSE_WORDS = 15
_COMPOUNDS = 10
_USUAL_FILE = 30_000  # characters
_SEARCHED_CODE = 400_000

_FILE_NAME = Lazy(r"(?<![\w-])[\w-]{1,80}\.\w{1,5}\b")
_PASSES_ON = Lazy(r"^(?:raise|throw|yield|super)\b|\*\*\w+\)|\(\.\.\.\)|&\w+\)")

Signs = dict[str, float]


def suspects(
    clues: Clues,
    files: Sequence[str],
    recent: Sequence[CommitSummary],
    rare: WordRarity,
    read: Callable[[str], str | None],
) -> tuple[str, ...]:
    """Best first. `files` are all of the project's, and `read` gives the text of one."""
    scores = {
        path: sum(WEIGHTS[name] * value for name, value in signs.items())
        for path, signs in signs_by_file(clues, files, recent, rare, read).items()
    }
    ranked = sorted(scores, key=lambda path: -scores[path])
    traced = {site.path for site in clues.sites if not is_test(site.path)}
    return tuple(path for path in ranked if path in traced or scores[path] >= _LEAST_SCORE)[:MOST_SUSPECTS]


def signs_by_file(
    clues: Clues,
    files: Sequence[str],
    recent: Sequence[CommitSummary],
    rare: WordRarity,
    read: Callable[[str], str | None],
) -> dict[str, Signs]:
    title, prose = words_in(clues.title), words_in(clues.prose)
    functions = words_in(" ".join(site.function for site in clues.telling_sites[:3]))
    similar, changed = _from_commits(recent, title, clues.headline_words | functions, rare)
    paths = _PathWords(files, title)
    mentioned = _mentioned_files(clues, files)

    by_title = sorted(paths.matching, key=lambda path: (-paths.fit(path) - changed[path] / 100, path))
    candidates = [
        *(site.path for site in clues.sites),
        *mentioned[:_FROM_EACH_SOURCE],
        *(path for path, _ in similar.most_common(_FROM_EACH_SOURCE)),
        *by_title[:_FROM_EACH_SOURCE],
    ]
    code = {path: text[:_SEARCHED_CODE] for path in dict.fromkeys(candidates) if (text := read(path))}

    rare_prose = sorted(prose - title, key=lambda word: (-rare[word], word))[:_PROSE_WORDS]
    in_title, in_prose = _compounds(clues.title), _compounds(clues.prose)
    counts = _WordCounts({*title, *rare_prose, *in_title, *in_prose}, code, rare)
    in_message = [name for name in identifiers_in(clues.message) if is_compound(name) or name[0].isupper()]
    text_words = words_in(clues.own_words) | clues.headline_words
    columns: dict[str, Mapping[str, float]] = {
        "test": {path: is_test(path) for path in code},
        "mentioned": dict.fromkeys(mentioned, 1),
        "named_in_prose": {path: basename(path) in f"{clues.title} {clues.prose}" for path in code},
        "name_in_title": {path: paths.name_fit(path, title) for path in code},
        "name_in_text": {path: paths.name_fit(path, text_words) for path in code},
        "folder_in_title": {path: paths.folder_fit(path) for path in code},
        "title_in_code": counts.match(sorted(title)),
        "prose_in_code": counts.match(rare_prose, doubt=1),
        "title_identifiers": counts.match(in_title),
        "prose_identifiers": counts.match(in_prose),
        "defines_headline": _defining([*identifiers_in(clues.title), *in_message], code),
        "spells_message": _shared([p for p in code if any(each in code[p] for each in clues.phrases[:2])]),
        "similar_commits": _scaled(similar),
        "often_changed": {path: log(1 + changed[path]) for path in code},
    }
    from_trace = _trace_signs(clues)
    return {
        path: from_trace.get(path, {}) | {name: column.get(path, 0) for name, column in columns.items()}
        for path in code
    }


def _trace_signs(clues: Clues) -> dict[str, Signs]:
    order = list(dict.fromkeys(site.path for site in clues.telling_sites))
    by_file: dict[str, list[TracedLine]] = defaultdict(list)
    for site in clues.sites:
        by_file[site.path].append(site)
    return {
        path: {
            "in_trace": 1,
            "telling_order": 1 / (1 + order.index(path)) if path in order else 0,
            "depth": 1 / sqrt(1 + clues.sites.index(sites[0])),
            "functions": log(1 + len({site.function for site in sites})),
            "only_passes_on": all(_PASSES_ON.search(site.code) for site in sites),
        }
        for path, sites in by_file.items()
    }


def _from_commits(
    recent: Sequence[CommitSummary], title: frozenset[str], words: frozenset[str], rare: Mapping[str, float]
) -> tuple[Counter[str], Counter[str]]:
    """For each file, how like the report the commits that changed it are, and how many there were."""
    focused = [each for each in recent if 0 < len(each.code_files) <= _SWEEPING_COMMIT]
    weights = {word: round(rare[word] ** 2 * (1000 if word in title else 500)) for word in words}
    likeness = [
        (sum(map(weights.__getitem__, shared)), each) for each in focused if (shared := each.words & words)
    ]
    similar: Counter[str] = Counter()
    for score, each in sorted(likeness, key=lambda pair: -pair[0])[:_SIMILAR_COMMITS]:
        similar.update(dict.fromkeys(each.code_files, score // len(each.code_files)))
    return similar, Counter(path for each in focused for path in each.code_files)


def _mentioned_files(clues: Clues, files: Sequence[str]) -> list[str]:
    """The files outside the trace whose path is in the report, or whose name is there and is theirs alone."""
    text = f"{clues.title} {clues.text}".replace("\\", "/")
    names = set(_FILE_NAME.findall(text)) - {basename(site.path) for site in clues.sites}
    named = (
        [path for path in files if path[path.rfind("/") + 1 :] in names and is_code(path)] if names else []
    )
    namesakes = Counter(map(basename, named))
    return [
        path for path in named if namesakes[basename(path)] == 1 or "/".join(path.split("/")[-2:]) in text
    ]


class _PathWords:
    """How well paths fit a title. A word counts for less the more paths have it."""

    def __init__(self, files: Sequence[str], title: frozenset[str]) -> None:
        self._title, self._files, self._total = title, files, len(files)
        self._listing = "\n".join(files).lower()
        self._rarities: dict[str, float] = {}
        telling = [word for word in title if 0 < self._listing.count(word) <= _COMMON_PATH_WORD]
        self.matching = set(filter(is_code, (path for word in telling for path in self._holding(word))))

    def fit(self, path: str) -> float:
        return self.name_fit(path, self._title) + self.folder_fit(path)

    def name_fit(self, path: str, words: frozenset[str]) -> float:
        name, _ = _path_words(path)
        return self._weigh(name & words) / sqrt(len(name) or 1)

    def folder_fit(self, path: str) -> float:
        return self._weigh(_path_words(path)[1] & self._title)

    def _holding(self, word: str) -> Iterator[str]:
        line = 0
        for before in self._listing.split(word)[:-1]:
            line += before.count("\n")
            yield self._files[line]

    def _weigh(self, words: frozenset[str]) -> float:
        if not words:
            return 0
        for word in words.difference(self._rarities):
            self._rarities[word] = rarity(min(self._listing.count(word), self._total), self._total)
        return sum(self._rarities[word] for word in sorted(words))


@lru_cache(maxsize=10_000)
def _path_words(path: str) -> tuple[frozenset[str], frozenset[str]]:
    """Of its name, and of its folders."""
    return words_in(splitext(basename(path))[0]), words_in(dirname(path))


def _compounds(text: str) -> list[str]:
    return [name.lower().strip("_") for name in identifiers_in(text) if is_compound(name)][:_COMPOUNDS]


class _WordCounts:
    """How often each of some words is in each candidate, found in one pass over its code."""

    def __init__(self, words: set[str], code: Mapping[str, str], rare: Mapping[str, float]) -> None:
        self._code, self._rare = code, rare
        find = AhoCorasick(words, implementation=Implementation.DFA).find_matches_as_strings
        self._counts = {path: Counter(find(text.lower(), overlapping=True)) for path, text in code.items()}

    def match(self, words: list[str], doubt: float = 0.5) -> Mapping[str, float]:
        """BM25 among the candidates."""
        scores = dict.fromkeys(self._code, 0.0)
        for word in words:
            counts = {path: each[word] for path, each in self._counts.items() if word in each}
            weight = self._rare[word] * log((len(scores) + 1) / (len(counts) + 0.5))
            for path, count in counts.items():
                scores[path] += weight * count / (count + 0.3 + 0.9 * len(self._code[path]) / _USUAL_FILE)
        return _scaled(scores, doubt)


def _defining(names: Iterable[str], code: Mapping[str, str]) -> Mapping[str, float]:
    wanted = {prefix + name for name in names for prefix in ("", "_")}
    scores = dict.fromkeys(code, 0.0)
    defined = {path: names_defined_in(text) & wanted for path, text in code.items()} if wanted else {}
    for name in sorted(set().union(*defined.values())):
        for path, share in _shared([path for path in defined if name in defined[path]]).items():
            scores[path] = min(1, scores[path] + share)
    return scores


def _shared(paths: list[str]) -> dict[str, float]:
    return {path: 1 / len(paths) for path in paths}


def _scaled(scores: Mapping[str, float], doubt: float = 0) -> dict[str, float]:
    """Up to 1 for the best. `doubt` keeps the best of a weak lot low."""
    best = max(scores.values(), default=0) + doubt or 1
    return {path: score / best for path, score in scores.items()}
