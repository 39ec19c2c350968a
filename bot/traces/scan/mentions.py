"""Tell an error that a program printed from one that a form, source code or a sentence only mentions."""

from bot.traces.patterns import Lazy

_LINE_REACH = 300
_LEAD_REACH = 400
_CLAUSE = 130

# A box and its question, which may wrap onto an indented line
_CHECKBOX = Lazy(
    r"\n[ \t]*+(?:(?:[-*+]|\d\d?[.)]) ++\[ ?[xX]? ?\]|\[[ xX]\]|[☐☑☒]) [^\n]*+"
    r"(?:(?<=[a-z,])\n {2,6}+[^\n]*+)?\Z"
)
# The line is a statement or a setting, and an open string in it holds the error.
_IN_STRING = Lazy(
    r"""(?x)[-+]?[ \t]*+(?:\d++[ \t|:]++)?(?:[^"'\n]{0,80}?(?:&&|\|\|)[ {]++)?(?:
      (?: return | raise | throw | new | assert\w*+ | expect | (?:el)?if(?=[ ]\S*[("]) | await
        | echo | puts | print | die | grep )[ ][^"'\n]{0,80}?
    | (?:\#\[)?[\w.:$>-]++!?\([^"'\n]{0,80}? | [\w.$\[\]]++[ ]:?=[ ][^"'\n]{0,40}? | [\w:]++[ ]<<[ ]
    | (?:-[ ])?"?(?:pattern|regex|match|contains|expect(?:ed)?|example|description|placeholder)"?:[ ]
    )(?:"[^"\n]*+|'[^'\n]*+|(?<=\()[`/][^`\n]*+)"""
)
_DECLARATION = Lazy(
    r"[ \t]*+(?:(?:pub|export|public|private|static|async) )*+"
    r"(?:def|fn|func|function|class|case|let|const|var|echo(?= )) [^#/\n]*+"
)
_IN_DOCSTRING = Lazy(r':\n[ \t]++r?"""(?:[^"`]++|"(?!""))*+\Z')

_NICE = r"would[ ]be[ ](?:nice|good|great|helpful|useful|better)"
_TO_PRINT = r"(?:should|could|might)[ ](?:\w++[ ])?(?:print|say|show|read|answer|report|emit|display|output"
_SAME_THOUGHT = r"\b(?:(?!\b(?:but|instead|however|get|got|currently|now|today)\b)[^.!?\n]){0,90}+"
# The sentence denies the error, supposes it, or is about its place in a manual.
_SUPPOSED = Lazy(
    rf"""(?ix)\b(?=[acdfgimnprstuw])(?:  # quicker than trying each word
      (?:if|when(?:ever)?|should)[ ](?:you|users?|people|someone|anyone)[ ](?:sees?|gets?|hits?|encounters?)
    | {_TO_PRINT}|raise|throw|explain|mention|document) | {_NICE} | please[ ](?:add|document)
    | (?:docs?|documentation|readme|faq|guide|manual|tutorial|wiki|changelog)(?:[ ]\w++)?[ ]
      (?:says?|mentions?|lists?|explains?|describes?|quotes?|covers?|on|about)
    | (?:this|it)[ ]is(?:[ ]not|n't)(?:[ ](?:the[ ]same[ ]as|about|the|an?))?(?=[ ][`"])
    | d(?:o|oes|id)(?:[ ]not|n't)[ ](?:show|display|print|raise|throw|report)(?=(?:[ ]\w++){{0,3}}+[ ][`"'])
    | there(?:[ ]is|'s)(?:[ ]\w++)?[ ]no(?=[ ][`"'])
    | I[ ](?:suggest|propose) | along[ ]the[ ]lines[ ]of
    | search(?:ed)?[ ]for | unlike | no[ ]longer[ ](?:get|see)
    ){_SAME_THOUGHT}$"""
)
# These two end the words above a block of output.
_WISHED = Lazy(
    rf"""(?ix)\b(?=[cdimpsw])(?:
      {_TO_PRINT}|look) | {_NICE} | I(?:'d|[ ]would)[ ]like[ ](?:it[ ])?to[ ](?:see|print|show)
    | (?:sample|proposed|desired|suggested|ideal|mock)[ ](?:output|message|error|wording)
    ){_SAME_THOUGHT}\Z"""
)
_EXPECTED_SECTION = Lazy(
    r"(?i)\n[#*\d. ]*+(?:expected (?:behaviou?r|results?|output)[:* ]*+"
    r"|what (?:did you expect|is the expected|should have happened)[^?\n]*+\?[^?\n]*+)\n"
)
_ACTUAL_SECTION = Lazy(
    r"(?i)\n[#*\d. ]*+(?:(?:actual|current|observed) (?:behaviou?r|results?|output)"
    r"|what (?:happened|d\w++ you see))"
)
# Another section begins, or the reporter turns to what happened.
_END_OF_WISH = Lazy(
    r"(?i)\n(?:#++ |\*\*|(?:\d\. )?wh(?:at|ich) |please |\w++(?: \w++){0,2}+: *+\n)"
    r"|\b(?:but|instead(?!:)|however|actual\w*+|current\w*+|got|getting|I get|fails|logs?"
    r"|without|crash\w*+|here is)\b"
)
_INTRODUCES = Lazy(r"\s*+[^`\s][^\n]*?[a-z] [a-z][^`\"]*+[`\"]")
_WISH_REACH = 600
_SECTION_REACH = 3000

_EXAMPLE = Lazy(
    r"(?i)\bexample (?:output|message|log)|\b(?:for (?:example|instance)|e\.g\.).* (?:prints?|shows?)\b"
    r"|^\W*+something like|\bwould (?:print|show|say|output|look)"
)
_LANGUAGE = Lazy(r"`*+ ?([\w+-]*+)[ \t]*+\n")
_SOURCE_LANGUAGE = Lazy(
    r"py(?:thon)?|[jt]sx?|(?:java|type)script|go|rust|java|kotlin|c|cpp|ruby|php|lua|ya?ml|diff"
)
_INDENT_OR_COMMENT = Lazy(r"[ \t]++|[ \t]*+(?:#|//[/!]?|--|\*) |.*; *+// .*")
_LOGGED_AS_WARNING = Lazy(r"\s*+(?:[\da-f]++\s++)?(?:W|WARN|WARNING)\s")  # perhaps after a thread's id
_QUOTING_SENTENCE = Lazy(r"[A-Za-z],? [a-z]++ [`\"']\Z")
_WITNESS = Lazy(
    r"(?i)\b(?:g[eo]t|giv|gave|(?<!you )see(?:ing)?\b|saw|receiv|hit|encounter|thr[oe]w|rais|fail|crash"
    r"|show|sa(?:y|id)|print|return|result|caus|produc|report|complain|lead|trigger|happen|occur|appear"
    r"|error\b|exception\b|with\b|into\b|log)"
)


def _line_before(text: str, start: int) -> str | None:
    """None in a line that is too long to be one: the paste has lost its line breaks."""
    opening = text.rfind("\n", max(start - _LINE_REACH, 0), start) + 1
    return text[opening:start] if opening or start < _LINE_REACH else None


def is_in_checkbox(text: str, start: int) -> bool:
    """Whether it is part of a form's question, ticked or not."""
    lead = text[max(start - _LINE_REACH, 0) : start]
    if ("] " not in lead and lead.isascii()) or not _CHECKBOX.search(
        lead if start > _LINE_REACH else f"\n{lead}"
    ):
        return False
    return len(text) - start < _LINE_REACH or text.find("\n", start, start + _LINE_REACH) >= 0


def is_only_mentioned(text: str, start: int) -> bool:
    """Whether an error without frames stands in source code, in a supposition or in wished-for output."""
    before = _line_before(text, start)
    if before is None:
        return False
    if before.strip() and (
        _IN_STRING.fullmatch(before)
        or _DECLARATION.fullmatch(before)
        or (" " in before.strip() and _SUPPOSED.search(before, len(before) - _CLAUSE))
    ):
        return True
    if _IN_DOCSTRING.search(text, max(start - _LEAD_REACH, 0), start) or _is_expected(text, start):
        return True
    words = _words_above_block(text, start)
    return bool(words and _WISHED.search(words, len(words) - _CLAUSE))


def _is_expected(text: str, start: int) -> bool:
    """Whether it is a form's answer to what should have happened."""
    lead = "\n" + text[max(start - _WISH_REACH, 0) : start]
    if "xpect" not in lead and "should have" not in lead:
        return False
    *before, answer = _EXPECTED_SECTION.split(lead)
    if not before or _END_OF_WISH.search(f"\n{answer}"):
        return False
    # Where a form has no other place, people paste what happened here, without a word.
    around = max(start - _SECTION_REACH, 0), start + _SECTION_REACH
    return bool(_INTRODUCES.match(answer) or _ACTUAL_SECTION.search(text, *around))


def is_in_doubt(text: str, start: int) -> bool:
    """Whether it may be an example, a warning, a part of source code, or quoted without having happened."""
    before = _line_before(text, start) or ""
    if _LOGGED_AS_WARNING.match(before):
        return True
    if (language := block_language(text, start)) is not None:
        is_source = _SOURCE_LANGUAGE.fullmatch(language) and _INDENT_OR_COMMENT.fullmatch(before)
        return bool(is_source or _EXAMPLE.search(_words_above_block(text, start)))
    if not _QUOTING_SENTENCE.search(before):
        return False
    after = text[start : start + _LINE_REACH].partition("\n")[0].partition(before[-1])[2]
    return not _WITNESS.search(f"{before} {after}")


def block_language(text: str, start: int) -> str | None:
    """That of the block of code that `start` is in, perhaps empty. None outside one."""
    if text.count("```", 0, start) % 2 == 0:
        return None
    named = _LANGUAGE.match(text, text.rfind("```", 0, start))
    return named[1].lower() if named else ""


def _words_above_block(text: str, start: int) -> str:
    """The line that introduces the short block of code that `start` is in. Empty outside one."""
    above, fence, _ = text[max(start - _LEAD_REACH, 0) : start].rpartition("```")
    return above.rstrip().rpartition("\n")[2] if fence and block_language(text, start) is not None else ""
