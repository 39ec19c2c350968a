"""Text that names a person: e-mail addresses, and the user's name in a path."""

import re

from bot.traces.redact.redaction import Redaction

_SLASH = r"(?:\\u002[Ff]|\\{0,4}/|\\{1,8}|%2[Ff]|%5[Cc])"  # plain, escaped or URL-encoded
_SLASH_HINT = r"(?:[/\\]+|u002[Ff]|%2[Ff]|%5[Cc])"
_USER = r"""[^\\/\s"'`:%,;()\[\]]++"""
# Some sites sort their users by initial or by domain.
_GROUP = rf"(?:(?P<initial>[a-z])/(?=(?P=initial))|[A-Z][A-Z.]{{1,30}}{_SLASH}(?=[a-z]))?"
_HOME = rf"{_SLASH}(?:home[s\d]?\d?\$?|HOME|Users){_SLASH}/?{_GROUP}{_USER}"
_HOME_HINT = rf"{_SLASH_HINT}(?:home[s\d]?\d?\$?|HOME|Users){_SLASH_HINT}"
_ROLE = r"(?:git|security|support|help|info|contact|no-?reply)"  # addresses of no one person
_DRIVE = r"(?:[a-z](?::|%3A)|(?:/mnt|/cygdrive|(?<![\w/.]))/[a-z])"
_WINDOWS_USERS = r"(?:users|documents and settings|docume~1|benutzer|usuarios|utilisateurs)"


def _is_folder(found: re.Match[str]) -> bool:
    return "." not in found[0] or found.string.startswith(("/", "\\"), found.end())


REDACTIONS = (
    Redaction(
        r"[\w+-](?:@|%40)[A-Za-z\d-]+\.[A-Za-z]",
        rf"(?<![\w.+/-])(?!{_ROLE}@)"
        r"(?P<private>[\w.+-]{1,64}+)(?:@|%40)(?!\dx|v\d|\d+\.\d)(?:[A-Za-z\d-]{1,63}+\.){1,5}"
        r"(?!(?:js|ts|so|py|rb|service)\b)[A-Za-z]{2,12}+(?![\w(/-])",
    ),
    Redaction(
        rf"(?i){_SLASH_HINT}{_WINDOWS_USERS}{_SLASH_HINT}",
        rf"""(?i)(?P<private>{_DRIVE}{_SLASH}{_WINDOWS_USERS}{_SLASH}"""
        rf"""(?:(?:[^\\/\n"':%]|%20){{1,60}}+(?={_SLASH})|{_USER}))""",
        by="~",
    ),
    Redaction(_HOME_HINT, rf"(?=[\\/%])(?:(?<![\w\\])|(?<=\\[nt])|(?<=-[IL]))(?P<private>{_HOME})", by="~"),
    # Below some other folder. A file, as in views/home/index.html, is no user.
    Redaction(rf"\w{_HOME_HINT}", rf"(?P<private>{_HOME})", _is_folder, by="/~"),
    Redaction(
        r"/(?:media|users|scratch)/",
        rf"(?<![\w/.~])(?:(?:/run)?/media|(?:/\w{{1,20}})?/users|/scratch)/(?P<private>{_USER})(?=/)",
        by="user",
    ),
    Redaction(r"/_bazel_|/pytest-of-", r"/(?:_bazel_|pytest-of-)(?P<private>[\w.-]++)", by="user"),
    Redaction(r"~[a-z][\w.-]*/", r"""(?<![^\s"'=:])(?P<private>~[a-z][\w.-]{0,40}+)/""", by="~"),
    # Vim names a swap file after its path.
    Redaction(r"%(?:home|Users)%", rf"(?P<private>%(?:home|Users)%{_USER})(?=%)", by="~"),
)
