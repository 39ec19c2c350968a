"""Finding the mentions of the bot in a thread, and who may give which command."""

import re
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import get_args

from msgspec import Struct

from bot.traces.patterns import Lazy
from bot.triage.thread.authors import human_posts, is_reporter, own_comments
from bot.triage.thread.command_words import Command, command_at
from bot.triage.thread.model import Identity, Post, Role, Thread

_ROLES: tuple[Role, ...] = get_args(Role)
_ROLE_FOR: dict[Command, Role] = {"wrong": "triage", "quiet": "triage", "teach": "write"}
_REPORTER_MAY = ("wrong", "quiet")
_HIDING_HTML = Lazy(
    r"(?is)<(?:!--.*?(?:-->|\Z)|(code|pre|blockquote|tt|kbd|samp)\b.*?(?:</\1>|\Z)|[a-z][^<>]*+>)"
)
_LINE_END = Lazy(r"[ .!?。！？]{0,9}+(?:[\r\n]|\Z)")
# Some mail programs quote without marks, below the headers of the message that they answer.
_MAIL_HEADERS = Lazy(
    r"(?m)^[*_ ]{0,4}(?:From|Von|De|Da|Van|Od|Från|От|发件人|寄件者|差出人|보낸 사람)[*_ \xa0]{0,4}[:：]"
    r".*+\n(?:.*+\n){0,3}?"
    r"[*_ ]{0,4}(?:Sent|Date|Gesendet|Datum|Envoyé|Enviad[oa](?: el| em)?|Inviato|Verzonden|Wysłano|Skickat"
    r"|Отправлено|发送时间|日期|寄件日期|送信日時|보낸 날짜)[*_ \xa0]{0,4}[:：]"
)


class Mention(Struct, frozen=True):
    post: Post
    command: Command
    argument: str = ""  # what follows the command, such as the advice after `teach`
    understood: bool = True  # else the words named no command, and it is taken for `triage`


def addresses_bot(text: str, identity: Identity) -> bool:
    return parse_command(text, identity.slug) is not None


def mentions_in(thread: Thread, identity: Identity) -> list[Mention]:
    return [
        Mention(post, said[0] or "triage", said[1], said[0] is not None)
        for post in human_posts(thread, identity)
        if (said := parse_command(post.body, identity.slug))
    ]


def roles_needed(thread: Thread, identity: Identity) -> set[str]:
    """The logins whose role in the repository the planner has to know."""
    markers = (own.marker for own in own_comments(thread, identity))
    # A lesson lasts only as long as its teacher's role, so that role is asked for again.
    final = (each for each in markers if each.refused or each.command != "teach")
    settled = {(post, each.command) for each in final for post in (each.answers, *each.also)}
    return {
        mention.post.author.login
        for mention in mentions_in(thread, identity)
        if mention.post.author.login
        and _needs_role(mention, thread)
        and (mention.post.id, mention.command) not in settled
    }


def is_allowed(mention: Mention, thread: Thread, roles: Mapping[str, Role]) -> bool:
    if not _needs_role(mention, thread):
        return True
    role = roles.get(mention.post.author.login, "none")
    return _ROLES.index(role) >= _ROLES.index(_ROLE_FOR[mention.command])


def changes_state(command: str | None) -> bool:
    return command in _ROLE_FOR


def _needs_role(mention: Mention, thread: Thread) -> bool:
    if mention.command in _REPORTER_MAY and is_reporter(mention.post, thread):
        return False
    return mention.command in _ROLE_FOR


def parse_command(text: str, slug: str | None) -> tuple[Command | None, str] | None:
    """The first command given to the bot and what follows it. None if the bot is not addressed."""
    if not any(name.search(text) for name in _names(slug)):
        return None
    spoken = _spoken(text)
    if quoted_mail := _MAIL_HEADERS.search(spoken):
        text, spoken = text[: quoted_mail.start()], spoken[: quoted_mail.start()]
    found = None
    for name in _addresses(spoken, slug):
        found = _command_before(spoken, name) or command_at(text, name.end())
        if found[0] not in (None, "triage"):
            break
    return found


def _command_before(spoken: str, name: re.Match[str]) -> tuple[Command, str] | None:
    """As in "is this a duplicate, @bot?", where the name ends its line."""
    if not _LINE_END.match(spoken, name.end()):
        return None
    command, argument = command_at(spoken[spoken.rfind("\n", 0, name.start()) + 1 : name.start()], 0)
    return (command, argument) if command and command != "teach" else None


@lru_cache(maxsize=16)
def _names(slug: str | None) -> tuple[re.Pattern[str], ...]:
    """One pattern each, since a search is quick only from a literal first character."""
    names = ["/(?i:tracetriage)", *([f"@(?i:{re.escape(slug)})(?:\\[bot\\])?"] if slug else [])]
    return tuple(re.compile(name + r"(?![A-Za-z0-9_/-]|\.[A-Za-z0-9])") for name in names)


def _addresses(spoken: str, slug: str | None) -> Iterator[re.Match[str]]:
    """Each name that a reader would take for a mention."""
    for found in sorted((f for name in _names(slug) for f in name.finditer(spoken)), key=re.Match.start):
        before = spoken[max(0, found.start() - 4) : found.start()]
        if found[0].startswith("/"):
            if ("\n" + before if len(before) < 4 else before).rstrip(" ").endswith(("\n", "\r")):
                yield found
        elif not re.search(r"[A-Za-z0-9_/`]\Z", before):
            yield found


def _spoken(text: str) -> str:
    """The text with its quotes, code, links and HTML blanked out, each character staying in place."""
    import pyromark

    source = text.encode(errors="replace")
    pieces, position = [], 0
    for event, span in pyromark.events_with_range(source.decode()):
        if span["start"] >= position and _hides(event):
            pieces.append(source[position : span["start"]].decode())
            pieces.append(_blank(source[span["start"] : span["end"]].decode()))
            position = span["end"]
    return _HIDING_HTML.sub(lambda found: _blank(found[0]), "".join([*pieces, source[position:].decode()]))


def _hides(event: object) -> bool:
    match event:
        case {"Code": _} | {"Start": {"BlockQuote": _} | {"CodeBlock": _} | {"Link": _} | {"Image": _}}:
            return True
    return False


def _blank(text: str) -> str:
    return "\n".join("\0" * len(line) for line in text.split("\n"))
