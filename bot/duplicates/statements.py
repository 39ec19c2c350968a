"""What a comment states, without its quotes, questions and pleasantries."""

from enum import IntEnum
from functools import lru_cache
from itertools import groupby

from msgspec import Struct

from bot.traces.patterns import Lazy, PatternSet
from bot.traces.redact import redact

_LOOKED_AT = 4000
_EXCERPT = 360
_SHORTEST, _SHORTEST_REMARK = 20, 40  # bytes, so that dense scripts need fewer characters
_SHORT_CODE = 140


class HelpLevel(IntEnum):
    """How plainly a comment's words offer help. Only English shows more than a remark."""

    REMARK = 0
    EXPLANATION = 1
    ADVICE = 2
    WORKAROUND = 3


class Statement(Struct, frozen=True):
    excerpt: str  # redacted Markdown on one line
    help: HelpLevel
    asks: bool  # the comment also has a question or a request for information
    carries_on: bool  # from an earlier comment, without which it makes little sense
    muses: bool  # it tells of its writer's own doings and plans
    guesses: bool


_MAIL_TAIL = Lazy(r"(?ms)^(?:On [^\n]{5,200}(?:\n[^\n]{0,100})?\bwrote:|From: |-- ?$).*")
_HIDDEN = Lazy(
    r"(?is)<!--.*?(?:-->|\Z)|<details.*?(?:</details>|\Z)"
    r"|!\[[^\]\n]{0,200}\]\([^)\n]*+\)|<img[^>]*+>"
)
QUOTE = Lazy(r"(?m)(?:^ {0,3}>.*+\n?)++")
_HEADING = Lazy(r"(?m)^ {0,3}#+ .*")
_CODE_BLOCK = Lazy(
    r"(?ms)^ *(?:```|~~~)[^\n]*+\n(.*?)(?:^ *(?:```|~~~)|\Z)"
    r"|((?:^(?: {4}|\t)[^\n]*+\n?)++)"
)
_SENTENCE = Lazy(r"(?:`[^`]*+`|\b(?:e\.g|i\.e|etc|vs)\.|[^.!?。！？]|[.!?](?![\s)]|$))++[.!?。！？)]*+")
_ADDRESSEES = Lazy(r"^(?:(?:[Hh]i |[Hh]ello )?@[\w/-]++[,:!.]?\s*+)++")
_CARRIES_ON = Lazy(
    r"(?i)\(|(?:and|but|or|also|instead|otherwise|for example|that's not|in that case|because|only if"
    r"|no(?=[,.])|yes(?=\.|, you)|(?-i:that|which|was|has))\b"
)
_ABOUT_ITSELF = Lazy(r"\b(?:I|[Ww]e (?:should|could|need|may))\b")
_GUESS = Lazy(
    r"(?i)\b(?:maybe|perhaps|somehow|possibly|might be|my guess|i assume|i'd think|i don't think|unlikely"
    r"|for some reason|(?:n't|not) (?:appear|seem)|as far as i know)\b"
)
_PLATFORM = Lazy(
    r"(?i)\b(?:windows|wsl|msys|cygwin|macos|xcode|homebrew|android|termux|nix|nixos|ubuntu|debian|fedora"
    r"|centos|alpine|pacman|flatpak|conda|docker|colab|jupyter|pyinstaller|rocm)\b"
)
_REFERRAL = Lazy(
    r"(?i)\b(?:up with|report (?:\w+ ){1,2}(?:to|at)|complain to|(?:problem|issue|bug) (?:with|in))"
    r" (?:the |your )?`?([\w-]+)"
)
_CODE_OR_ADDRESS = Lazy(r"`[^`]*+`|https?://\S++")
_OMITTED = "[…]"

_ASKS = (
    r"[?？]|^(?:is|are|does|did|what|why|how|which) (?:this|it|that|you|the|is|do|does)\b",
    r"\btry this\b|\breport (?:back|if)\b|\bplease (?:test|check|add)\b|\b(?:gdb|backtrace|output of)\b",
    r"\b(?:can|could|would|will) you\b|\bif you could\b",
    r"(?:^|\b(?:please|pls|to|and) )(?:provide|post|share|attach|paste|show|send|tell|give|fill|confirm)\b",
    r"\btry\b.{0,24}\b(?:tip|latest|nightly|master|development)\b",
    r"issue template|(?:more|further|enough|additional) (?:info|detail)|\brepro\w* steps|steps to repro",
    r"minimal (?:repro|example|config)|(?:need|with|without) an? .{0,30}(?:repro|test case)",
)
# Pleasantries, the tracker's upkeep, plans, doubts and scolding
_NO_ANSWER = (
    r"^\W*(?:cc|ping|thanks?|thx|sorry|\+1|same here|me too|lgtm|assigning|bumping)\b",
    r"^(?:agreed|i (?:agree|concur))\b",
    r"^\W*(?:also )?see(?: also)?:? \S+$|mentions this issue|\brelated(?::| to \S*\d)",
    r"\bdup(?:e|licate)?s?\b|\bsame (?:\w+ )?as (?:issue )?\S*\d|\bsearch\b.{0,30}issues",
    r"\b(?:fixed|resolved|closed|addressed|landed|merged|reverted)\b",
    r"\b(?:closing|close (?:this|it|the)|re-?open\w*|(?:new|separate|more) issues?|stale|milestone)\b",
    r"reproduc|\brepro\b|recreate|works (?:fine )?for me|\bconfirmed\b|\bbisect",
    r"\b(?:i|we)(?:'ll|’ll| will|'m going to| am going to) |let (?:me|us) know",
    r"(?:prs?|patches) (?:are )?welcome",
    r"no (?:idea|clue)|not sure|(?:don't|do not) know|\bi (?:\w+ )?(?:suspect|wonder|guess)\b",
    r"repeat myself|as i (?:already )?said|\brtfm\b|\bread .{0,30}carefully",
    r"please read|(?:encouraged|bother\w*) to read|\bsurely\b|nonsense|(?:don't|do not) bother|waste of",
    r"(?:update|comment on) th(?:e|is) issue|\b(?:ask|take)\b.{0,30}question|issue tracker",
    r"\bglad\b|^no problem",
)
_HELP = {
    HelpLevel.WORKAROUND: (
        r"work-?around(?: for \w+)?(?::| is\b)|(?:as|need) an? (?:\w+ )?work-?around",
        r"(?:^|you (?:can|could) |^to )work ?around(?: \w+){0,3}(?::| by| with)",
    ),
    HelpLevel.ADVICE: (
        r"\byou(?:'ll| will| just| also| probably)* (?:need|have to|must|should|can)\b",
        r"(?:^|[,;:] |\b(?:please|just|then|so) )(?:use|run|try|set|add|remove|delete|(?:re)?install|update"
        r"|upgrade|(?:re)?build|pass|call|make sure|disable|unset|put|report|stick to|switch|don't|do not) ",
        r"\bthe (?:fix|solution) is\b",
    ),
    HelpLevel.EXPLANATION: (
        r"\b(?:because|caused by|due to|this means|require[sd]?|is needed|too old|outdated)\b",
        r"\b(?:happens (?:when|if)|the (?:problem|issue) is)\b",
        r"(?:not|n't|never|no longer) (?:\w+ )?(?:support|allow)|unsupported|\bis invalid\b|limitation",
        r"\bnot (?:an? |our )(?:\S+ )?(?:bug|issue|problem)|\b(?:bug|issue|problem) (?:in|with|of)\b",
        r"\bis an? (?:\S+ ){1,2}(?:bug|issue|problem)\b",
        r"\b(?:expected|intended|intentional|by design|user error|upstream)\b",
    ),
}
_NO_HELP = PatternSet(
    [*((f"(?i){each}", "asks") for each in _ASKS), *((f"(?i){each}", "tidies") for each in _NO_ANSWER)]
)
_OFFERS = PatternSet((f"(?i){pattern}", help) for help, patterns in _HELP.items() for pattern in patterns)


@lru_cache(maxsize=2048)  # a thread is indexed again at each new comment
def statement_in(comment: str) -> Statement | None:
    """None for a comment that only asks, agrees or tidies the tracker."""
    stated: list[tuple[str, HelpLevel]] = []
    asks = False
    for sentence in _sentences(redact(comment[:_LOOKED_AT])):
        prose = _CODE_OR_ADDRESS.sub("X", sentence)
        faults, help = _NO_HELP.find(prose), max(_OFFERS.find(prose), default=HelpLevel.REMARK)
        asks = asks or "asks" in faults
        is_kept = not faults or (help is HelpLevel.WORKAROUND and "asks" not in faults)
        stated.append((sentence, help) if is_kept else (_OMITTED, HelpLevel.REMARK))
    helps = [help for _, help in stated] or [HelpLevel.REMARK]
    help = max(helps)
    core = helps.index(help)
    start = core if help is HelpLevel.WORKAROUND else 0  # a workaround often ends a long analysis
    excerpt = _excerpt([text for text, _ in stated[start:]], core - start)
    size = len(_CODE_OR_ADDRESS.sub("X" * 12, excerpt).encode(errors="replace"))
    only_announces = excerpt.endswith(":") and help < HelpLevel.ADVICE
    if only_announces or size < (_SHORTEST if help else _SHORTEST_REMARK):
        return None
    return Statement(
        excerpt,
        help,
        asks,
        carries_on=bool(_CARRIES_ON.match(excerpt)),
        muses=bool(_ABOUT_ITSELF.search(excerpt)),
        guesses=bool(_GUESS.search(excerpt)),
    )


def parties_named(excerpt: str) -> list[str]:
    """Whom an answer sends the reporter to, such as a distribution or a plugin, and the platforms in it."""
    return [*_REFERRAL.findall(excerpt)[:1], *_PLATFORM.findall(excerpt)]


def _sentences(comment: str) -> list[str]:
    text = _HIDDEN.sub("", _MAIL_TAIL.sub("", comment.replace("\r\n", "\n")))
    text = _CODE_BLOCK.sub(lambda block: f"{_inline(block[1] or block[2] or '')}\n\n", text)
    # The gap is marked, or the words on either side of a quote would read as one passage.
    text = QUOTE.sub(lambda quote: f"\n\n{_OMITTED}\n\n" if quote.start() else "", text)
    paragraphs = (" ".join(each.split()) for each in _HEADING.sub("", text).split("\n\n"))
    return [
        _ADDRESSEES.sub("", each.strip()) for paragraph in paragraphs for each in _SENTENCE.findall(paragraph)
    ]


def _inline(code: str) -> str:
    lines = [line.strip() for line in code.splitlines() if line.strip()]
    return _OMITTED if len(code) > _SHORT_CODE or "`" in code else " ".join(f"`{line}`" for line in lines)


def _excerpt(sentences: list[str], core: int) -> str:
    """Whole sentences, from as near the start as leaves room for the one at `core`."""
    start, end = core, core + 1
    while start and len(" ".join(sentences[start - 1 : end])) <= _EXCERPT:
        start -= 1
    while end < len(sentences) and len(" ".join(sentences[start : end + 1])) <= _EXCERPT:
        end += 1
    text = " ".join(sentence for sentence, _ in groupby(filter(None, sentences[start:end])))
    text = text.removeprefix(_OMITTED).removesuffix(_OMITTED).strip()
    return text if len(text) <= _EXCERPT else f"{text[:_EXCERPT].rpartition(' ')[0] or text[:_EXCERPT]}…"
