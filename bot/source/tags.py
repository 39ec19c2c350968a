"""Which tags are releases, and in what order."""

import re
from collections.abc import Iterable

from msgspec import Struct

from bot.traces.frames.ownership import plain_name

_STAGES = {
    "dev": 0,
    "a": 1,
    "alpha": 1,
    "m": 1,
    "b": 2,
    "beta": 2,
    "pre": 3,
    "preview": 3,
    "rc": 4,
    "post": 6,
}
_FINAL = 5
_VERSION = re.compile(
    r"(?P<numbers>\d{1,9}(?:[._]\d{1,9}){0,4})"
    rf"(?:[-._]?(?P<stage>{'|'.join(_STAGES)})[-._]?(?P<step>\d{{1,14}}(?:\.\d{{1,9}})?)?|[-.](?:final|release|ga))?",
    re.IGNORECASE,
)
# v1.2, go1.2, name-1.2, name@1.2, folder/v1.2
_TAG = re.compile(
    rf"(?:(?P<package>.+?)[-_/@]|(?P<word>[a-z]+?))??(?:v\.?)?(?P<version>{_VERSION.pattern})", re.IGNORECASE
)
_DATE_OR_TICKET = re.compile(r"\d[.-]\d+-\d|^\D*[-_/]\d+$")  # weekly.2011-02-15, debian/1.2-1, fix-123


class Version(Struct, frozen=True, order=True):
    numbers: tuple[int, ...]  # at least three, so that 1.2 is 1.2.0
    stage: int = _FINAL
    step: tuple[int, ...] = ()  # the 2 of rc2

    @property
    def is_prerelease(self) -> bool:
        return self.stage < _FINAL


class Release(Struct, frozen=True):
    tag: str
    commit: str
    time: int  # when it was tagged, in Unix seconds
    version: Version
    package: str = ""  # the plain name before the version: "pkg" in @acme/pkg@1.2.3


def parse_version(text: str) -> Version | None:
    found = _VERSION.fullmatch(text)
    if not found:
        return None
    numbers = [int(number) for number in re.split("[._]", found["numbers"])]
    stage = _STAGES[found["stage"].lower()] if found["stage"] else _FINAL
    step = tuple(map(int, found["step"].split("."))) if found["step"] else ()
    return Version((*numbers, *[0] * (3 - len(numbers))), stage, step)


def version_of_tag(tag: str) -> Version | None:
    return next((release.version for release in releases_among([(tag, "", 0)])), None)


def releases_among(tags: Iterable[tuple[str, str, int]]) -> list[Release]:
    """From each tag's name, commit and time: those that name a version, lowest first."""
    releases = []
    for tag, commit, time in tags:
        found = _TAG.fullmatch(tag)
        if found and not _DATE_OR_TICKET.search(tag):
            package = plain_name((found["package"] or found["word"] or "").rpartition("/")[2])
            if version := parse_version(found["version"]):
                releases.append(Release(tag, commit, time, version, package))
    return sorted(releases, key=lambda release: (release.version, release.time, release.tag))
