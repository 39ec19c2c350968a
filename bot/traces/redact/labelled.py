"""Credentials that are known by the name, header or option that stands before them."""

import re

from bot.traces.patterns import Lazy
from bot.traces.redact.redaction import HIDDEN, Redaction

_PASSWORD = (
    r"pass(?:w(?:or)?d|phrase|code)|pwd|pswd|psk|secret|mnemonic|(?:pass|kenn)wort|wachtwoord|mot de passe"
    r"|contrase(?:ñ|Ñ)a|senha|has(?:ł|Ł)o|пароль|Пароль|ПАРОЛЬ|密码|密钥|パスワード|비밀번호"
)
_KEY_KIND = (
    r"api|app|access|private|account|auth|licen[sc]e|subscription|encryption|signing|master|client|consumer"
    r"|shared|session|service|admin|serial|product|activation|recovery"
)
# These always name a credential.
_SURE = (
    rf"{_PASSWORD}|(?:{_KEY_KIND})[ _.-]?key|(?:access|auth|api|refresh|bearer|private|bot|session)"
    r"[_.-]?token|(?:[_.-]|store|key|db)(?:pass|pw)|sess(?:ion)?_?id"
)
# These are also words of parsers, compilers and containers.
_UNSURE = (
    r"token|credentials?|salt|pepper|signature|auth|pass|[_-]key|session|_pat|_sk|jwt|\b(?:otp|sid|pw|pin)"
)
# What may follow in the name, as in PASSWORD_PROD, unless the setting is only about a credential
_ABOUT = r"file|path|dir|url|name|type|len|size|count|min|max|policy|prompt|required|enabled|field|not|error"
_ENDING = rf"(?:key|base|id|hash|value|string|\d{{1,2}})?(?:[_-](?!{_ABOUT})[a-z\d]{{1,15}}+){{0,3}}"
_NAME = rf"(?i:(?:(?P<sure>{_SURE})|{_UNSURE}){_ENDING})"
_NAME_HINT = rf"(?i)(?:{_SURE}|{_UNSURE})[\w-]*"

_QUOTE = r"""(?:\\{0,8}["'`]|&quot;|%22)"""
_QUOTED = rf"(?:[bu]|string\(\d+\) |Some\(|SecretStr\()?(?P<quote>{_QUOTE})"
# Up to the closing quote, or a group in braces, or a word without the punctuation that follows it
_VALUE = (
    rf"(?:{_QUOTED})?(?P<private>(?(quote)(?:(?!(?P=quote))[^\n]){{1,2000}}+"
    r"""|(?:\{[^\s{}]{1,200}\}|(?:[^\s"'`&,;)}\]]|[&,;)}\]](?![\w.-]{1,40}[=:])(?=\w))++)))"""
)
_SIGN = r"=>|->(?= )|:=|=(?!=)|:(?!:)|：|%3[AD]"

_NOT_A_VALUE = Lazy(
    r"(?i)none|null|nil|undefined|true|false|yes|no|str|string|[-\d]{1,3}|\W*|[<\[$].*[>\]}]|<\w*"
    rf"|(?:self|this|args|config|tokenizer|os|process)\.[\w.]+[(\[]?|{re.escape(HIDDEN[:-1])}.*"
)
_LIKE_A_KEY = Lazy(r"(?=\S*\d)(?=\S*[A-Za-z])(?![/.~\[]|0x|https?:)\S{8,}|\d{8,}|[A-Za-z]{24,}")
# `sort_key=name` and `pad_token=x` are no credentials, but `MAPS_KEY=name` is one.
_ORDINARY_NAME = Lazy(r"[_-]key|_pat|_sk|sid|session|signature|(?<=_)token|(?i:token|pass|auth)[_-]")
_PROSE = Lazy(r"[A-Za-z][a-z']{0,13}+:? [a-zA-Z]")
_ABOUT_LOGIN = (
    rf"(?i){_PASSWORD}|(?:{_KEY_KIND})[ _-]?key|(?:access|auth|api|refresh|session)[ _-]?token|credential"
    r"|\b(?:auth|pass|t?otp|log ?in|401)\b|authenticat|authori[sz]|securestring|sudo -S|/user:"
)
_LOGIN_WORD = Lazy(_ABOUT_LOGIN)
_NEAR = 80  # characters
# Names in code have few digits, between or after their words, as in Base64Decoder.
_CODE_NAME = Lazy(
    r"(?:[A-Za-z]++\d{1,3}+(?=[A-Z][a-z]))*+[A-Za-z]++|[A-Za-z]++(?:\d|32|64|128|256|512)|0x\w{1,16}"
)


def _is_value(found: re.Match[str]) -> bool:
    return not _NOT_A_VALUE.fullmatch(found["private"])


def _is_like_a_key(found: re.Match[str]) -> bool:
    return bool(_LIKE_A_KEY.fullmatch(found["private"])) and _is_value(found)


def _is_assigned_secret(found: re.Match[str]) -> bool:
    """After a colon stands prose as often as a value, as in "invalid token: expected a name"."""
    assigned = "=" in found["sign"] or found["closing"]
    if found["sure"]:
        is_spaced = found.end("sign") < found.start("private") and not (assigned or found["quote"])
        is_prose = is_spaced and _PROSE.match(found.string, found.start("private"))
        return _is_value(found) and not is_prose
    if assigned and not _ORDINARY_NAME.match(found.string, found.start()):
        return _is_value(found)
    return _is_like_a_key(found)


def _is_named_secret(found: re.Match[str]) -> bool:
    return _is_value(found) if found["sure"] else _is_like_a_key(found)


def _is_mentioned_secret(found: re.Match[str]) -> bool:
    return _is_like_a_key(found) or bool(found["password"] and found["quote"] and _is_value(found))


def _is_near_talk_of_login(found: re.Match[str]) -> bool:
    around = found.string[max(0, found.start() - _NEAR) : found.end() + _NEAR]
    return not _CODE_NAME.fullmatch(found["private"]) and bool(_LOGIN_WORD.search(around))


_ARGUMENT_GAP = rf"(?:{_QUOTE}, ?| +|=)"  # in a command line, or in a list of its words
_LOGIN_PROGRAM = r"mysql\w*|mariadb|mongo\w*|sshpass|login|redis-cli|ldap\w+|sqlcmd|smbclient|unzip|7z"

REDACTIONS = (
    Redaction(
        r"(?i)authorization",
        rf"(?i)authorization{_QUOTE}?(?:\]? ?(?:{_SIGN})|,) ?\[?(?:b?{_QUOTE})?"
        r"""(?:bearer|basic|token|bot|api-?key|ntlm|negotiate)(?: |%20)(?P<private>[^\s"'\\,\]]++)""",
    ),
    Redaction(
        r"(?i)bearer |basic |bot |authorization",
        rf"\b(?i:bearer |basic |bot |authorization{_QUOTE}?: ?{_QUOTE}?)(?P<private>[\w.~+/=-]{{8,}}+)",
        _is_like_a_key,
    ),
    Redaction(
        r"(?i)cookie",
        rf"(?i)cookies?{_QUOTE}?(?:\]? ?(?:{_SIGN})|,) ?\[?(?:b?{_QUOTE})?"
        r"""(?P<private>[\w.-]{1,100}+=[^\s"';]*+(?:; ?[\w.-]{1,100}+(?:=[^\s"';]*+)?)*+"""
        r"|\{[^{}\n]{1,2000}+\})",
    ),
    Redaction(
        r"(?i)[?&;](?:key|sig|appid|code|sid|jwt|otp|ticket)=",
        r"""(?i)[?&](?:amp;)?(?:key|sig|appid|code|sid|jwt|otp|ticket)=(?P<private>[^\s"'&,;)]{4,}+)""",
    ),
    Redaction(
        rf"""{_NAME_HINT}(?:[\\"'`\]\s]|&quot;|%22)*(?:[=:%]|：|->)""",
        rf"{_NAME}(?P<closing>{_QUOTE}\]?|\])? {{0,20}}(?P<sign>{_SIGN})[ \t]{{0,8}}{_VALUE}",
        _is_assigned_secret,
    ),
    # <password>x</password>, key="password" value="x", setPassword("x") and ('password', 'x')
    Redaction(
        rf"""{_NAME_HINT}(?:>| \w+=["']|["'] value=|["'], |\(["'])""",
        rf"""{_NAME}(?:(?: \w{{1,30}}="[^"<>\n]{{0,200}}+"){{0,5}}+>(?=[^<\n]{{1,500}}+</)"""
        r"""|(?:["'] value=|\()["']|["'], b?["'](?=[^"'\n]{1,500}+["']\)))(?P<private>[^<"'\n]++)""",
        _is_named_secret,
    ),
    # The name and the value in fields of their own, as in a container's environment
    Redaction(
        rf"""{_NAME_HINT}[\\"',\s]+value""",
        rf"{_NAME}{_QUOTE}?,?\s{{0,20}}{_QUOTE}?[Vv]alue{_QUOTE}? ?(?:{_SIGN}) ?{_VALUE}",
        _is_named_secret,
    ),
    Redaction(
        rf"""{_NAME_HINT}[\\"'` ]""",
        rf"(?<![\w-])-[\w-]{{0,40}}?{_NAME}{_ARGUMENT_GAP}(?!{_QUOTE}?-){_VALUE}",
        _is_named_secret,
    ),
    Redaction(
        r"\W-(?:u|U|-user|-proxy-user|-auth)",
        rf"(?<![\w-])-(?:u|U|-user|-proxy-user|-auth){_ARGUMENT_GAP}?{_QUOTE}?[\w.@\\-]{{0,100}}+:"
        r"""(?!:)(?P<private>[^\s"']++)""",
        _is_value,
    ),
    Redaction(
        rf"\b(?:{_LOGIN_PROGRAM})\b",
        rf"""\b(?:{_LOGIN_PROGRAM})["', ][^\n]{{0,200}}?(?<![^\s"'])-[pPaw]{_ARGUMENT_GAP}?(?!-){_VALUE}""",
        _is_value,
    ),
    # A user and a password as a pair of arguments
    Redaction(
        r"(?i)(?:auth|login|credentials?)=?\(|PDO",
        r"""(?:(?i:auth|login|credentials?)=?\(|PDO(?:->__construct)?\('[^'\n]{1,200}+', )"""
        rf"""["'][^"'\n]{{1,100}}+["'], ?(?=["']){_VALUE}""",
    ),
    # In a sentence: "the token 'x' has expired", "API key provided: x", "IDENTIFIED BY 'x'"
    Redaction(
        r"(?i)(?:password|identified by|token|secret|key|credentials?) ",
        rf"(?i)(?:(?P<password>password|identified by)|token|secret|(?:{_KEY_KIND})[ _]?key|credentials?)"
        rf"(?: (?:is|was|provided|given|used|value|for (?:user )?\S{{1,40}}(?=:)))?:? (?=\S{{4}}){_VALUE}",
        _is_mentioned_secret,
    ),
    Redaction(
        r"(?i)\bkey\W",
        r"(?i)\bkey\W{1,6}(?P<private>[\da-f][\da-f-]{15,}+)",
    ),
    Redaction(  # a licence key
        r"(?i)key|licen[sc]e|serial",
        r"(?<![\w-])(?P<private>[A-Z\d]{4,6}(?:-[A-Z\d]{4,6}){3,7})(?![\w-])",
        _is_like_a_key,
    ),
    # Whatever the grammar: a word of letters and digits, close to talk of logging in
    Redaction(
        _ABOUT_LOGIN,
        r"(?<![\w./\\@#$%!+-])(?<!sha256:)(?=[\w@#$%!]{0,200}?\d)(?=[\d@#$%!]{0,200}+[A-Za-z])"
        r"(?P<private>[A-Za-z\d][A-Za-z\d@#$%!]{7,}+)(?![\w/\\(+-]|[.:]\w)",
        _is_near_talk_of_login,
    ),
)
