"""Find an error that has no known shape, by what the reporter says around it."""

import re
from collections.abc import Iterable, Iterator
from enum import Enum, auto
from itertools import chain

from bot.traces.hints import HintSet
from bot.traces.model import Error
from bot.traces.patterns import Lazy, PatternSet
from bot.traces.scan.complaints import COMPLAINT, complaints, output_lines
from bot.traces.scan.mentions import block_language

_LOOKED_AT = 20_000
_SHORT_BLOCK = 12  # lines; in a longer log, a complaint is as likely a bystander
_EXCERPT = 3  # lines; so few were picked out for a reason
_LEAD = 100


class _Cue(Enum):
    """What the words before a passage call it."""

    NOTHING = auto()
    OUTPUT = auto()  # "It says:"
    ERROR = auto()  # "I get this error:"


_CALLS_IT_AN_ERROR = (
    r"(?i)(?:\b(?:get|got|getting|receiv\w+|see|saw|gives?|throws?|shows?|this|these|following|with|the|an)"
    r" (?:[\w-]+ ){0,2}?(?:error|exception)s?(?: (?:message|output|dialog|is|was|like|below|this|as follows"
    r"|displayed|reported|occurs|occurred|returned|appears|thrown))*"
    r"|\b(?:fails?|failed|crash(?:es|ed)|aborts|exits) with|(?:^|[\n.#] ?)\**error(?: message)?|complains"
    r"|报错)(?:[*\s]*(?::|：)[*\s]*| )\z"
    r"|(?:^|\n)[#* ]*error (?:messages?|output)[*\s]*\z"
)
_CALLS_IT_OUTPUT = (
    r"(?:\b(?:[Ee]rrors?|[Ee]xception|[Ff]ail(?:s|ed|ure)?|[Cc]rash(?:es)?|complains|says|message)\b"
    r"[^\n.?!`\"]{0,50}|see instead\?\**|# (?:Relevant |Error )?[Ll]ogs?(?: [Oo]utput)?"
    r"|[Aa]ctual (?:[Bb]ehaviou?r|[Rr]esults?|[Oo]utput)\W{0,4}|(?:报错|错误).{0,12})\.?\s*\z"
)
# Hyperscan would take half a second to compile these.
_CUES = PatternSet([(_CALLS_IT_AN_ERROR, _Cue.ERROR), (_CALLS_IT_OUTPUT, _Cue.OUTPUT)])

_BLOCK = Lazy(r"``` ?(?P<language>[\w+-]*+)[ \t]*+\n(?P<output>(?:[^`]++|`(?!``))*+)(?:```)?")
_OUTPUT_LANGUAGES = frozenset(
    ("", "text", "txt", "log", "logs", "console", "shell", "sh", "bash", "cmd", "none", "output")
)
# Without a block: such words, and then lines of their own or a quotation
_ANNOUNCED = {
    word: Lazy(
        rf"{word}(?:(?:[^\n.:`\"]{{0,30}}+:|(?<=instead)\?)\**+[ \t]*+\n\s*+`{{0,2}}"
        r"(?P<lines>[^\n`]++(?:\n[^\n`]++){0,3})`*+ *+(?![^\n])"
        r"|(?: \w++){0,3}+:? ?[`\"](?P<quoted>[^\n`\"]++)[`\"](?!\w))"
    )
    for word in (r"rrors?", "xception", "essages?", r"ail(?:s|ed) with", "says", "instead")
}
_LINE_OF_CODE = Lazy(r"\n`++(?P<quoted>[^\n`]++)`++[ \t]*+(?![^\n])")
# "error" and the rest of the reporter's thought, and then a paragraph of one line
_PARAGRAPH_BELOW = Lazy(
    r"error\b(?<=[^#] error)[^\n]{0,80}+\n(?:[ \t]*+\n)++[ \t]*+(?P<line>[^\n`]++)(?=\n[ \t]*+\n|\n?\Z)"
)
_EMPHASIS = Lazy(r"rror(?: message)?:? (?P<mark>\*\*_?|_)(?P<quoted>\w[^\n*]{8,400}?)(?:_\*\*|\*\*|_)(?!\w)")
# A reporter's note of what the compiler said about a line
_REMARK = Lazy(r"//(?<![/:]//)[~^ ]*+(?:[A-Za-z]++ ){0,2}?(?:[Ee]rror|ERROR): ++(?P<message>[\w`][^\n]*+)")
# With a complaint on the line, each of these shows that a program wrote it.
_MARKS_OF_OUTPUT = {
    words: Lazy(words)
    for words in (
        *(r"ailed: \w", r"ailed to [^:\n]{3,60}: \w", r"[^'][Ee]rror(?: code)?: \w", r"\(os error \d"),
        *(
            r"\.[a-z]{1,5}:\d+: [A-Za-z]",
            r"with signal \d",
            r"rror [a-z]+ing [^:\n]{1,60}: \w",
            r"\(signal: \d",
        ),
    )
}
_LEVEL = Lazy(r"\n[ \t]*+(?:- |\*\*|`)?(?:ERROR|FATAL|E) (?=[A-Za-z])(?P<line>[^\n]++)")
_LIKE_PROSE = Lazy(r"\n|\.\s*+\Z")
_PLACE_OR_PROGRAM = Lazy(r"[^\sA-Z]\S++(?<=:) ")
_REFUSALS = {
    words: Lazy(words)
    for words in (
        *(r"ailed(?:[:!\n]| to| with)", "FAIL", "ERROR", "nable to", r"an(?:not|'t) "),
        *("ould not", "nvalid ", "not found"),
    )
}
# A pattern that starts with a literal is quick, and only those whose words occur are run.
_HINTS = HintSet([(words, words) for words in (COMPLAINT, *_ANNOUNCED, *_REFUSALS)])
_MARK_HINTS = HintSet(_MARKS_OF_OUTPUT.items())
_LIKE_A_LOG = Lazy(
    r"(?!.*\b(?:when|but|that|which|because|so|fails|seems)\b)(?:[^`\"]*?[^\s`](?:: |\])|[^a-z]++$)"
)
_SENTENCE = Lazy(r"[A-Z][a-z]*+(?: ++[^\s:]++){11}")  # programs come to the point sooner
_QUOTATION = Lazy(r"(`++|\")(.+?)\1")


def plain_errors(text: str, *, is_expected: bool) -> Iterator[Error]:
    """Lines of output that the reporter calls an error, or that complain where one is expected."""
    text = text[:_LOOKED_AT]
    if COMPLAINT not in (occurring := _HINTS.find(text)):
        return
    is_found = False
    for line in _presented(text, occurring, is_expected):
        is_found = True
        yield line
    if not is_found:
        lines = chain(_by_shape(text), _by_place(text, is_expected))
        yield from (line for line in lines if not line.headline.endswith(":"))


def _presented(text: str, occurring: list[str], is_expected: bool) -> Iterator[Error]:
    for block in _BLOCK.finditer(text):
        yield from _in_block(block, text, is_expected)
    announcements = [_ANNOUNCED[word] for word in occurring if word in _ANNOUNCED]
    for announcement in announcements + [_LINE_OF_CODE] * is_expected:
        for found in announcement.finditer(text):
            yield from _announced(found, text)
    if is_expected:
        refusals = (_REFUSALS[words].finditer(text) for words in occurring if words in _REFUSALS)
        places = sorted(map(re.Match.start, chain(*refusals)))
        yield from (line for line in _shown_as_output(places, text) if not _log_goes_on(text, line.end))


def _by_shape(text: str) -> Iterator[Error]:
    """Complaints that only a program would word so, whatever is said around them."""
    places = sorted(found.end() - 1 for mark in _MARK_HINTS.find(text) for found in mark.finditer(text))
    logged = (line for found in _LEVEL.finditer(text) for line in complaints(text, *found.span("line")))
    lines = chain(_shown_as_output(places, text), logged)
    return (line for line in lines if not _log_goes_on(text, line.end))


def _by_place(text: str, is_expected: bool) -> Iterator[Error]:
    """Lines that stand where a reporter would put the error, with only a loose word on them."""
    for found in _EMPHASIS.finditer(text):
        if _cue_before(text, found.start("mark")) is _Cue.ERROR:
            yield from output_lines(text, *found.span("quoted"))
    for found in _PARAGRAPH_BELOW.finditer(text):
        if not _LIKE_PROSE.search(found["line"]) and not _SENTENCE.match(found["line"]):
            yield from complaints(text, *found.span("line"))
    for block in _BLOCK.finditer(text):
        if is_expected or _cue_before(text, block.start()) is not _Cue.NOTHING:
            yield from _ending_of(block, text)
    for found in _REMARK.finditer(text) if is_expected else ():
        if " " in (message := found["message"].rstrip()):
            yield Error("other", None, message, start=found.start("message"), end=found.end())


def _ending_of(block: re.Match[str], text: str) -> Iterable[Error]:
    """The complaints in its last lines. A block that is marked as code must be one sentence."""
    output = block["output"].rstrip()
    if block["language"].lower() not in _OUTPUT_LANGUAGES and ("\n" in output or not output[:1].isupper()):
        return ()
    end = block.start("output") + len(output)
    return complaints(text, end - len("\n".join(output.split("\n")[-_EXCERPT:])), end)


def complaints_with(word: str, text: str) -> Iterator[Error]:
    """The complaints on the lines that hold a word."""
    text = text[:_LOOKED_AT] + "\n"
    return _shown_as_output(_places_of(word, text), text)


def _in_block(block: re.Match[str], text: str, is_expected: bool) -> Iterable[Error]:
    lines, cue = block["output"].count("\n"), _cue_before(text, block.start())
    if cue is _Cue.ERROR and lines <= _EXCERPT:
        return _called_an_error(text, *block.span("output"))
    is_chosen = (
        cue is _Cue.ERROR
        or (cue is _Cue.OUTPUT and lines <= _SHORT_BLOCK)
        or (is_expected and lines <= _EXCERPT)
    )
    is_output = block["language"].lower() in _OUTPUT_LANGUAGES
    return complaints(text, *block.span("output")) if is_chosen and is_output else ()


def _announced(found: re.Match[str], text: str) -> Iterable[Error]:
    start, end = found.span(found.lastgroup or 0)
    if " //" in text[text.rfind("\n", 0, found.start()) + 1 : found.start()]:  # a comment in code
        return ()
    is_quoted = text[start - 1] in '`"'
    if _cue_before(text, start - is_quoted) is not _Cue.ERROR:
        if found[0].startswith("instead") and _SENTENCE.match(text, start):  # an answer in one's own words
            return ()
        lines = complaints(text, start, end)
        return (
            line
            for line in lines
            if text.find("\n", start, line.start) < 0 or _LIKE_A_LOG.match(line.message or "")
        )
    is_set_off = is_quoted or _PLACE_OR_PROGRAM.match(text, start) or not _LIKE_PROSE.search(text, start, end)
    return _called_an_error(text, start, end) if is_set_off else complaints(text, start, end)


def _called_an_error(text: str, start: int, end: int) -> list[Error]:
    """Its complaints. Without any, the reporter's word for it is enough."""
    return list(complaints(text, start, end)) or list(output_lines(text, start, end))[:1]


def _shown_as_output(places: Iterable[int], text: str) -> Iterator[Error]:
    """The complaints on the lines of these places: in a block, in a quotation, or shaped like a log's."""
    end = -1
    for at in places:
        if at <= end:
            continue
        start = text.rfind("\n", 0, at) + 1
        end = found if (found := text.find("\n", at)) >= 0 else len(text)
        language = block_language(text, start)
        is_logged = language is None and _LIKE_A_LOG.match(text, start, end)
        is_output = language in _OUTPUT_LANGUAGES or (is_logged and not _SENTENCE.match(text, start))
        if is_output and (lines := list(complaints(text, start, end))):
            yield from lines
        elif language is None:
            for quotation in _QUOTATION.finditer(text, start, end):
                yield from complaints(text, *quotation.span(2))


def _log_goes_on(text: str, start: int) -> bool:
    """Whether so many lines follow in its block that the program did not stop there."""
    if block_language(text, start) is None:
        return False
    end = text.find("```", start)
    return text.count("\n", start, end if end >= 0 else len(text)) > _SHORT_BLOCK


def _cue_before(text: str, start: int) -> _Cue:
    return next(iter(_CUES.find(text[max(start - _LEAD, 0) : start])), _Cue.NOTHING)


def _places_of(word: str, text: str) -> Iterator[int]:
    at = -1
    while (at := text.find(word, at + 1)) >= 0:
        yield at
