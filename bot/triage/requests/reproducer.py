"""Whether a text gives a way to reproduce its error.

In doubt the answer is yes, because asking for what is there costs more than not asking.
"""

from bot.traces.patterns import Lazy, PatternSet
from bot.triage.requests.reproducer_patterns import holds_evidence
from bot.triage.requests.template_text import without_boilerplate

_ENOUGH_WORDS = 2
_SECTION_LINES = 12
_LONGEST_LINE = 300

# Without their first letters, which may be in either case
_SECTION_WORDS = PatternSet(
    (word, word)
    for word in ("epro", "eplicate", "EPRODUC", "teps", "MWE", "复现", "重现", "步骤", "运行指令", "运行命令")
)
_SECTION_HEADING = Lazy(
    r"(?i)(?=.*(?:\brepro(?:duc|\b)|\bto replicate\b|\bsteps\b|\bmwe\b|复现|重现|步骤|运行))"
    r"(?!.*(?:\b(?:not|cannot|unable|have you|often|always|hard)\b|n't|无法|不能|概率))"
    r"(?:#|\*\*|__|[-*] +\*\*|.*[:：?][*_ ]*$|[\w ]{0,30}(?:\(.*\))?$"
    r"|[-* ]*(?:steps|how|to|repro|复现|运行)[\w /]{0,30}[:：])"
)
_NEXT_HEADING = Lazy(
    r"(?i)#{1,6} |(?:[-*] +)?(?:\*\*|__)[^*_]+(?:\*\*|__)|what (?:is|did|do|happ)|expected|actual|version"
    r"|environment|[-* ]*(?:期望|预期|实际|版本|环境|系统|问题描述|(?:完整)?报错|日志|其他)"
)
_ERROR_OUTPUT = Lazy(
    r"Traceback \(|[\w.]*(?:Error|Exception|ERROR)\b ?[:(]|at \S+(?: ?\(|:\d)|panic:|#\d+ |\[.*Bug"
)
_NOT_A_STEP = Lazy(
    r"(?i)[\W_]*(?:n/?a|none|not?(?: \w+)?|tbd|todo|unknown|(?:see|as) (?:the )?\w+|无)[\W_]*$"
    r"|(?:it|th(?:is|e)(?: \w+)?) (?:occurs|happens|appears) (?:every|each|all|always|on)[^`]*$"
    r"|!\[|<img|</?\w+>$|```|[\w ]*reproduce[\w ]*:$"
    r"|.*(?:\b(?:not sure|unsure|no idea|random(?:ly)?|sometimes|occasionally|unable to|have not|unclear)\b"
    r"|(?:can|don|couldn)'?t |(?:could|can) ?not |不知道|不清楚|随机|偶现|无法复现)"
)
_CONCRETE = Lazy(r"`|://|\w\(")
_OFFER = PatternSet(
    [
        (
            r"(?i)repro(?:duce[rd]?|duction)?\b[^\n?]*(?::|\bwith\b|\n)|(?:\bmwe\b|minimal example).*:"
            r"|复现.*[:：]",
            True,
        )
    ]
)


def gives_reproducer(text: str) -> bool:
    words = without_boilerplate(text)
    return holds_evidence(words) or any(_fills_a_section(words, word) for word in _SECTION_WORDS.find(words))


def offers_reproducer(text: str) -> bool:
    """For other people's comments, where code or a command is more often a suggestion."""
    return bool(_OFFER.find(text)) and holds_evidence(without_boilerplate(text))


def _fills_a_section(text: str, word: str) -> bool:
    """Whether a heading such as "Steps to reproduce" has something of substance below it."""
    end = 0
    while (found := text.find(word, end)) >= 0:
        end = text.index("\n", found)
        heading = text[text.rfind("\n", 0, found) : end].strip()
        if len(heading) > _LONGEST_LINE or not _SECTION_HEADING.match(heading):
            continue
        beside = heading.replace("：", ":").partition(":")[2].strip("*_ ")
        below = filter(None, map(str.strip, text[end : end + 1500].split("\n")))
        if not _NOT_A_STEP.match(beside) and _has_substance([beside, *below][:_SECTION_LINES]):
            return True
    return False


def _has_substance(lines: list[str]) -> bool:
    words = 0
    for line in (line[:_LONGEST_LINE] for line in lines):
        if _NEXT_HEADING.match(line) or _ERROR_OUTPUT.match(line):
            break
        if _NOT_A_STEP.match(line):
            continue
        if _CONCRETE.search(line):
            return True
        words += sum(map(_count, line.split()))
    return words >= _ENOUGH_WORDS


def _count(word: str) -> int:
    """Chinese has no spaces: two characters make about a word."""
    return any(map(str.isalpha, word)) if word.isascii() else len(word) // 2
