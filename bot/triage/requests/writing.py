"""How much a reporter wrote around an error. It counts words, in any language, and reads none."""

from collections.abc import Sequence
from itertools import filterfalse

from propcache import cached_property

from bot.duplicates.statements import QUOTE
from bot.traces.model import Error, Reading
from bot.traces.patterns import Lazy
from bot.triage.requests.template_text import abridged, without_boilerplate
from bot.triage.thread.templates import IssueTemplate, without_template_lines

_LOG_LINE = (
    r"[ \t]{4}|[<=/]|\[(?![^\]\n]{0,99}\]\()|--[ -]|[IWEF](?: \S+[/:]|\d)|\d{2,4}[-/:]\d|File \"|at "
    r"|[A-Za-z]:\\|\S{0,40}(?i:warning|error|info|note)\S{0,40}:"
)
# A heading, a table's row, a field with a short value, and what GitHub writes into an empty field
_FORM_LINE = r"[#|]|\*\*[^*]++\*\*\W{0,3}$|[^:：]{1,100}+[:：].{0,3}\S.{0,30}+$|_No response_"
_NOT_PROSE = Lazy(f"{_LOG_LINE}|{_FORM_LINE}")
# Chinese, Japanese and Thai have no spaces: two characters make about a word.
_WORD = Lazy(
    r"[\u0e00-\u0e7f\u3040-\u30ff\u4e00-\u9fff]{2}|(?<![\w/\\.-])[^\W\d_\u3040-\u9fff]++(?![/\\\d_])"
)
# A link but to the log itself, a line that is all code, a list's second step, or a way through menus
_WHAT_WAS_DONE = Lazy(
    r"(?m)https?://(?!\S*/(?:user-attachments|files)/)|^`[^`\n]{3,200}`$|^2[.)、．] ?[^\W\d]|\w (?:-?>|→) \w"
)
_QUESTION = Lazy(r"(?<![^.!?。！？\n])[^.!?。！？\n]*+[?？]")
_ERROR = "\0"
_SKIMMED = 6000
_SENTENCE, _ANSWER = 8, 6  # words
_OWN_TITLE, _TELLING_TITLE = 3, 5  # words that are not the error's
# Someone with no idea of the cause puts the error in the title. Each other word there counts as so many.
_TITLE_WEIGHT = 15


class Writing:
    """What the author of an error wrote besides it."""

    def __init__(
        self, title: str, error: Error, posts: Sequence[Reading], templates: Sequence[IssueTemplate]
    ) -> None:
        printed = error.headline[:1000].lower()
        self._in_title = len([word for word in _WORD.findall(title.lower()) if word not in printed])
        self._posts, self._templates = posts, templates

    def has_fewer_words_than(self, limit: int) -> bool:
        """A title alone never reaches the limit: a long one may only be a plea for help."""
        return not _has_words(self._prose, max(limit - _TITLE_WEIGHT * self._in_title, limit // 4))

    @property
    def has_own_title(self) -> bool:
        """Whether the title is more than the error."""
        return self._in_title >= _OWN_TITLE

    @property
    def is_bare(self) -> bool:
        """Whether neither the title nor the posts can say what was done."""
        if self._in_title >= _TELLING_TITLE:
            return False
        # A link, or a block that holds no error, may be the input in a language that is not known.
        blocks = (block for pieces in self._texts for block in pieces[1:-1:2] if _ERROR not in block)
        if any(without_template_lines(block.partition("\n")[2], self._templates).strip() for block in blocks):
            return False
        return not (_has_words(self._prose, _SENTENCE) or _WHAT_WAS_DONE.search(self._prose))

    @cached_property
    def _texts(self) -> list[list[str]]:
        return [_with_errors_marked(reading).split("```") for reading in self._posts]

    @cached_property
    def _prose(self) -> str:
        outside = "\n".join(piece for pieces in self._texts for piece in (*pieces[:-1:2], pieces[-1]))
        text = without_boilerplate(abridged(outside.replace(_ERROR, "\n"), _SKIMMED))
        return without_template_lines(text, self._templates)


def _has_words(text: str, least: int) -> bool:
    """Whether it has that many outside its log lines and form fields."""
    for line in filterfalse(_NOT_PROSE.match, filter(None, text.split("\n"))):
        least -= len(_WORD.findall(line))
        if least <= 0:
            return True
    return False


def is_an_answer(comment: str) -> bool:
    """Whether it states something, and does not only ask for news or quote the request."""
    return _has_words(_QUESTION.sub("", without_quotes(abridged(comment, _SKIMMED))), _ANSWER)


def without_quotes(comment: str) -> str:
    return QUOTE.sub("", comment)


def _with_errors_marked(reading: Reading) -> str:
    text, position = reading.text, 0
    pieces: list[str] = []
    for start, end in sorted((error.start, error.end) for error in reading.errors):
        # A fence that ends within an error's extent must still end.
        fences = text.count("```", max(start, position), end)
        pieces += text[position:start], _ERROR, f"```{_ERROR}" * fences
        position = max(position, end)
    return "".join([*pieces, text[position:]])
