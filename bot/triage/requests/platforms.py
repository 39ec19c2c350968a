"""The operating system that a report comes from."""

from typing import Literal, cast

from bot.traces.patterns import Lazy
from bot.triage.requests.template_text import abridged

Platform = Literal["linux", "macos", "windows", "android", "ios"]

# How a shell words a crash is surer than the text, which may also say where it works.
_PRINTED = Lazy(
    r"(?P<linux>\(core dumped\))|(?P<macos>(?:Segmentation fault|Abort trap|Bus error): \d)"
    r"|(?P<android>Fatal signal \d+ \()"
)
_COMPUTER = Lazy(
    r"(?i)\b(?:(?P<linux>linux|ubuntu|debian|fedora|wsl2?|centos|rhel|archlinux|nixos)"
    r"|(?P<macos>mac ?os|os ?x|darwin|macbook|imac|apple (?:silicon|m\d))|(?P<windows>windows|(?<=\.)exe))\b"
)
_PHONE = Lazy(r"(?i)\b(?:(?P<android>android)|(?P<ios>ios|iphone|ipad))\b")


def platform_in(text: str) -> Platform | None:
    """The one that the output shows, or else the first that is named. A phone may only be the target."""
    text = abridged(text)
    found = _PRINTED.search(text) or _COMPUTER.search(text) or _PHONE.search(text)
    return cast(Platform, found.lastgroup) if found else None
