"""Credentials that are known by their own form, or by their place in an address."""

import re

from bot.traces.patterns import Lazy
from bot.traces.redact.redaction import Redaction

_ISSUER = (
    r"\b(?:gh[pousr]_|github_pat_|gl[a-z]{2,4}-|hf_|sk-|[sr]k_(?:live|test)_|xox[a-z]-|xapp-|npm_|pypi-"
    r"|AKIA|ASIA|AIza|ya29\.|eyJ|GOCSPX-|gsk_|xai-|pplx-|r8_|nvapi-|SG\.|dckr_pat_|do[opr]_v1_|shp[a-z]{2}_"
    r"|whsec_|hv[sb]\.|tskey-|dapi|sbp_|key-|PMAK-|AGE-SECRET-KEY-)"
)
_LONG_WORD = r"[A-Za-z\d]{16}"
_PIECE = Lazy(r"[A-Z]?[a-z]+|[A-Z]+|\d+")
# Symbols of C++ and Rust
_MANGLED = Lazy(r"^(?:Z+[NLSTn\d]|R[NI])|h[\da-f]{16}")
_LONGEST_RANDOM_PIECE = 2.6  # on average; base 62 has about 1.8, and names in code over 3


def _is_random(found: re.Match[str]) -> bool:
    """Whether letters of both cases and digits alternate too often to be words."""
    text = found["private"]
    capitals = sum(map(str.isupper, text))
    if capitals < len(text) / 8 or text.isupper() or _MANGLED.search(text):
        return False
    return len(text) < _LONGEST_RANDOM_PIECE * len(_PIECE.findall(text))


def _is_not_words(found: re.Match[str]) -> bool:
    text = found["rest"]
    return text != text.lower() or any(
        len(part) > 7 and not part.isalpha() for part in re.split("[_.-]", text)
    )


REDACTIONS = (
    Redaction(
        r"PRIVATE KEY(?: BLOCK)?-",
        r"(?P<private>-----BEGIN [A-Z ]{0,20}PRIVATE KEY(?: BLOCK)?-----(?:[^-]|-(?!--))*+"
        r"(?:-----END [A-Z ]{1,40}-----)?)",
    ),
    # The login in a URL. Its password may hold any sign, but a port and a slash start a path.
    Redaction(
        "@",
        r"//(?P<private>[\w.%+-]{0,100}+:(?!(?:\d{3,5}|80)?/)(?:(?!://)\S){1,300}|(?<=://)[^\s/]{1,500})@",
    ),
    Redaction("%40", r"(?i)%2F%2F(?P<private>(?:(?!%2F)[^\s/]){1,300})%40"),
    Redaction(r"@(?:tcp|unix)\(", r"(?<![\w.-])[\w.-]{1,64}+:(?P<private>\S{1,100})@(?:tcp|unix)\("),
    Redaction(
        r"jdbc:oracle:|sqlplus |(?:imp|exp)dp ",
        r"(?:jdbc:oracle:\w{1,8}:|sqlplus (?:-\w )?|(?:imp|exp)dp )\w{1,64}/(?P<private>\S{1,100})@",
    ),
    Redaction(
        r"hooks\.(?:slack|zapier)\.com|/api/webhooks/|/webhookb2/",
        r"(?:hooks\.(?:slack|zapier)\.com/\w{1,20}|/api/webhooks|/webhookb2)/(?P<private>[\w/@-]+)",
    ),
    Redaction(r"\d(?::|%3A)AA", r"(?<!\d)(?P<private>\d{6,12}(?::|%3A)AA[\w-]{30,})"),  # Telegram
    Redaction(  # Discord
        r"\.[\w-]{6}\.[\w-]{27}",
        r"\b(?P<private>[MNO][\w-]{23,27}\.[\w-]{6}\.(?P<rest>[\w-]{27,}))",
        _is_not_words,
    ),
    Redaction(r"/v\d/", r"/v\d/(?P<private>(?P<rest>[\w-]{32,}+))(?!\.\w)", _is_not_words),
    Redaction(_ISSUER, rf"(?P<private>{_ISSUER}(?P<rest>[\w-]{{16}}[\w.-]*+))", _is_not_words),
)

# Tokens of any other issuer, in both forms of base 64 and in base 62
RANDOM_WORDS = (
    Redaction(rf"{_LONG_WORD}[\w-]*=", r"(?<![\w+/-])(?P<private>[\w-]{40,}+=+)", _is_random),
    Redaction(
        rf"[A-Za-z\d+/]{{12}}{_LONG_WORD}|{_LONG_WORD}[A-Za-z\d+/]{{12}}",
        r"(?<![\w+/])(?=[A-Za-z+/]*+\d)(?P<private>[A-Za-z\d+/]{40,}+=*)",
        _is_random,
    ),
    Redaction(r"[A-Za-z\d]{20}", r"(?<![A-Za-z\d])(?=[A-Za-z]*+\d)(?P<private>[A-Za-z\d]{20,}+)", _is_random),
)
