"""Messages and names without the parts that differ between two reports of one crash."""

import re
from functools import lru_cache

from bot.traces.patterns import Lazy

TELLING_FILE = Lazy(r"\.(?:so|dll|dylib|a|h|hpp|c|cc|cpp|cu|rs|go)\b")
_TAG = Lazy(r"</?[A-Za-z][\w-]*>")  # Markdown eats these
_NOT_LETTERS = Lazy(r"[\W\d_]+")
_NUMBER = Lazy(r"\W*(?:\d|[0-9a-f]{7,}\W*$)")
_LIBRARY_VERSION = Lazy(r"\.so\.(\d{1,4})")  # another major version is another library
_GENERATED = Lazy(
    r"(?i)0x[0-9a-f]+|[0-9a-f]{8}(?:(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}|[a-z0-9]*)|(?<=tmp)(?<=\btmp)[.-]?\w{6,10}\b"
)
# Letters and digits, but not a plain word
_MIXED_RUN = Lazy(r"(?<![A-Za-z0-9])(?=[A-Z]?+[a-z]*+[A-Z0-9])[A-Za-z0-9]{5,}")
_SYLLABLE = Lazy(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+")
_VOWEL = Lazy(r"(?i)[aeiouy]")
_UNPRONOUNCEABLE = Lazy(r"(?=[a-z]*\d+[a-z]|\d)[^aeiouyA-Z]+")
_RUBY_OWNER = Lazy(r"(?:[A-Z]\w*+(?:::)?)++[#.]")  # Ruby prints it from 3.4 on


@lru_cache(maxsize=1 << 14)
def fixed_part(token: str, has_frames: bool) -> str:
    """A message's word without its values. Where frames tell what was done, a data file's name is one."""
    token = without_tags(token[:300])
    name = base_name(token)
    if _NUMBER.match(name) or (name != token and has_frames and not TELLING_FILE.search(name)):
        return ""
    version = _LIBRARY_VERSION.search(name)
    return letters(without_generated(name))[:60] + (version[1] if version else "")


def without_generated(name: str) -> str:
    """Without addresses, hashes, random ids and the random part of a temporary name."""
    return _MIXED_RUN.sub(_unless_random, _GENERATED.sub("", name))


def _unless_random(run: re.Match[str]) -> str:
    """Empty for a random id: one that switches often between capitals, small letters and digits."""
    parts = _SYLLABLE.findall(run[0])
    is_choppy = len(parts) >= 4 and len(run[0]) < 3 * len(parts) and not all(map(_VOWEL.search, parts))
    return "" if is_choppy or _UNPRONOUNCEABLE.fullmatch(run[0]) else run[0]


def portable_function(function: str | None, runtime: str) -> str:
    """The function as every release of the runtime prints it."""
    name = (function or "")[:300]
    return _RUBY_OWNER.sub("", name) if runtime == "ruby" else name


def without_tags(text: str) -> str:
    return _TAG.sub("", text) if "<" in text else text


def base_name(path: str | None) -> str:
    return (path or "").rpartition("/")[2].rpartition("\\")[2]


def letters(name: str) -> str:
    """Only the letters, in lower case: Markdown drops punctuation, and compilers add numbers."""
    return (name if name.isalpha() else _NOT_LETTERS.sub("", name)).lower()
