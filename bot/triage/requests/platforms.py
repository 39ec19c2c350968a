"""The operating system that a report comes from."""

from typing import Literal, cast

from bot.traces.patterns import Lazy
from bot.triage.requests.template_text import abridged

Platform = Literal["linux", "macos", "windows", "android", "ios"]

# How a shell words a crash is surer than the text, which may also say where it works.
_PRINTED = Lazy(r"(?P<linux>\(core dumped\))|(?P<macos>(?:Segmentation fault|Abort trap|Bus error): \d)")
_NAMED = Lazy(
    r"(?i)\b(?:(?P<linux>linux|ubuntu|debian|fedora|wsl2?|centos|rhel|archlinux|nixos)"
    r"|(?P<macos>mac ?os|os ?x|darwin|macbook|imac|apple (?:silicon|m\d))|(?P<windows>windows|(?<=\.)exe)"
    r"|(?P<android>android)|(?P<ios>ios|iphone|ipad))\b"
)


def platform_in(text: str) -> Platform | None:
    """The first that is named, unless the output shows another."""
    text = abridged(text)
    found = _PRINTED.search(text) or _NAMED.search(text)
    return cast(Platform, found.lastgroup) if found else None
