"""How any program says that something failed. These shapes also occur in prose and code."""

from bot.traces.patterns import Lazy
from bot.traces.runtimes.common.printed import is_in_comment, line_after, line_before, tells_of_failure
from bot.traces.scan.grammar import Heading, HeadingMatch
from bot.traces.scan.levels import Level

_SYSTEM_ERROR = (
    r"[Nn]o such file or directory|[Pp]ermission denied|[Cc]annot allocate memory|[Cc]onnection refused"
    r"|[Nn]o space left on device|[Oo]peration not permitted|[Tt]oo many open files|Read-only file system"
    r"|[Aa]ddress already in use|cannot execute binary file|[Ee]xec format error"
    r"|The system cannot find the (?:file|path) specified|Access is denied|Connection timed out"
    r"|[Nn]o route to host|[Nn]etwork is unreachable|Input/output error"
)
# What programs say after their own name, and after that of what they were given
_COMPLAINT = (
    r"Bad substitution|unbound variable|bad interpreter|not in gzip format|checksum mismatch"
    r"|(?:[Ii]llegal|invalid|unrecognized) option [-']|invalid (?:command code|reference (?:format|to))"
    r"|This does not look like a tar|can't open file '|version [`'][\w.-]+' (?:is not installed|not found)"
)
# Go's libraries word these, at the end of any program's line.
_NETWORK_FAULT = (
    r"rpc error: code = |x509: (?:cert|cannot|failed)|tls: (?:failed|bad|handshake|first record)"
    r"|: (?:context deadline exceeded|i/o timeout|no such host"
    r"|(?:read|write): (?:connection reset|broken pipe))"
)
_PREDICATE = (
    r"is not a supported wheel|was not found in the pkg-config|version solving failed|setup command: "
)
_REFUSAL = r"(?:[Ff]ailed to|[Uu]nable to|cannot|could not|can't|couldn't|invalid|error (?:while|[a-z]+ing)) "

_OPENING_REFUSAL = r"[Ff]ailed to|[Uu]nable to|[Cc]annot|[Cc]an't|[Cc]ould not|Couldn't|Invalid|Unsupported"
_AFTER_LEVEL = r"(?::(?=\s|[\w.-]++:)| *+\]:?(?! ?=)|\t|  | - | \| )(?![ \t]*+\n)"

_WORDS = Lazy(r"[A-Za-z_][A-Za-z]\W++[A-Za-z]{2}|[^\x00-\x7f]{3}|Error\)|^[UI]n[a-z]{5,}+\W?$")
_CODE_OR_QUESTION = Lazy(r"%[sdvw]\b|\$\{\w*\}|\{\w*\}[\"']|\\n\"[,)]|=> ?[{(]|\"stderr\"|\{$|,$|;$|\($|\?$")
_ASKED_BY_TOOLS = Lazy(r"(?:running|[Dd]id you (?:mean|forget) .*)\?$")
_OPENS_AS_CODE_OR_PROSE = Lazy(
    r"[\"'`] ?[+,)]|!?\[[^\]]*\]\(|https?:|<img|#|(?:null|nil|None|undefined) ?[,}]"
    r"|(?:I|[Ww]e|[Mm]y|[Ii]t|[Ii]f|[Ww]hen)\b|.{0,50}I(?<!\wI)(?:'m|'ve)? [a-z]"
)
_HARMLESS = Lazy(
    r"(?=[WDINESwdines])"  # quicker than trying each word
    r"(?<!\w)(?:(?<![/\\])(?i:warn(?:ing)?|debug|info|note|expected|should)\b(?![/\\])"  # not in a path
    r"|(?<!\S)(?:W|[WI]\d++|I \S++(?<=\])) )"
)
# What may precede a level: a program's name, a place, a time, a thread, or the mark that opens a quotation.
_LEAD = Lazy(
    r"(?:[\s`*_\"']*+(?:(?:\S++(?: [\w-]++:)?(?<=[:\]])|\d[\d:.,TZ/-]*+|[EF])\s++){0,4}+[`*_\"']*+|.*[`\"])"
    r"(?:[Ff]atal )?"
)
_PROGRAM = Lazy(r"[\s`]*+(?:[A-Z\d_./\\-]*+[a-z][\w./\\-]*+(?:\[\d++\]|\(\))?: ?){1,3}")
_FUNCTION_NAME = Lazy(r"[a-z]++[_-][\w-]++: ")
_SUBJECT = Lazy(r"(?:\.whl|Package \S++|error in \S++|[Bb]ecause .*,) $")
_BEFORE_OUTPUT = Lazy(r"[\s`]*+|.*: `")
_FORM_LABEL = Lazy(r"(?i)version|result|behaviou?r|problem|issue|actual|todo|title|summary|description|bug")


def _states_something(head: HeadingMatch, text: str) -> bool:
    message = line_after(head, text).rstrip()
    return (
        bool(_WORDS.search(message))
        and not _CODE_OR_QUESTION.search(_ASKED_BY_TOOLS.sub("", message))
        and not _OPENS_AS_CODE_OR_PROSE.match(message)
        and not _HARMLESS.search(line_before(head, text))
        and not is_in_comment(head, text)
    )


def _is_printed(head: HeadingMatch, text: str) -> bool:
    """In mid-sentence, "error:" counts only before a quotation or words that programs use."""
    is_quoted = text[head.match.end() : head.match.end() + 1] in ('"', "`")
    stands_out = _LEAD.fullmatch(line_before(head, text)) or is_quoted or tells_of_failure(head, text)
    return bool(stands_out) and _states_something(head, text)


def _is_failure(head: HeadingMatch, text: str) -> bool:
    return tells_of_failure(head, text) and _states_something(head, text)


def _opens_output(head: HeadingMatch, text: str) -> bool:
    return bool(_BEFORE_OUTPUT.fullmatch(line_before(head, text))) and _states_something(head, text)


def _is_not_harmless(head: HeadingMatch, text: str) -> bool:
    return not (_HARMLESS.search(line_before(head, text)) or is_in_comment(head, text))


def _follows_its_subject(head: HeadingMatch, text: str) -> bool:
    return bool(_SUBJECT.search(line_before(head, text)))


def _follows_program(head: HeadingMatch, text: str) -> bool:
    before = line_before(head, text) + ":"
    return (
        bool(_PROGRAM.fullmatch(before)) and not _FORM_LABEL.search(before) and _states_something(head, text)
    )


def _is_in_programs_line(head: HeadingMatch, text: str) -> bool:
    return bool(_FUNCTION_NAME.match(line_before(head, text))) and _states_something(head, text)


IN_MID_LINE = (
    Heading(_NETWORK_FAULT, _NETWORK_FAULT, level=Level.MENTION, accept=_is_not_harmless),
    Heading(  # sh: 1: cmake: not found
        r": (?:command not found|not found|[Ss]yntax error)",
        r": (?:command not found(?!:)|(?<=\d: )Syntax error|not found(?=[ \t]*+(?:\n|\Z)))",
        level=Level.TOOL,
        accept=_is_not_harmless,
    ),
    Heading(  # run.sh: line 3: [: =: unary operator expected
        r"(?:sh|configure): line \d",
        r": line (?:(?<=sh: line )|(?<=configure: line ))\d++: (?=.{0,200}?(?:expected|invalid option))",
        level=Level.STEP,
        accept=_is_not_harmless,
    ),
    Heading(
        r"\(error\): ", r"\(error\): (?<=[a-z]\(error\): )", level=Level.MENTION, accept=_is_not_harmless
    ),
    Heading(_PREDICATE, _PREDICATE, level=Level.SPECIFIC, accept=_follows_its_subject),
    Heading(r"(?:python|\d|exe): No module named", r"python[\w.]{0,12}+: No module named ", level=Level.TOOL),
    Heading(rf": (?:{_COMPLAINT})", rf": (?:{_COMPLAINT})", level=Level.STEP, accept=_is_not_harmless),
    Heading(
        rf": (?:{_SYSTEM_ERROR})", rf": (?:{_SYSTEM_ERROR})", level=Level.LOGGED, accept=_is_not_harmless
    ),
    Heading(
        r"[a-z)\]]: (?:[Ff]ailed|[Uu]nable|can|could|invalid|error )",
        rf": (?={_REFUSAL})",
        level=Level.MENTION,
        accept=_follows_program,
    ),
    Heading(  # load: reading 12 prices failed: out of memory
        r"[a-z)] failed: [A-Za-z]", r" failed: (?=[A-Za-z])", level=Level.MENTION, accept=_is_in_programs_line
    ),
    Heading(r"\.ts\(\d{4}\)", r"\.ts\(\d{4}\)", level=Level.STEP),  # TypeScript, in an editor
)
ERROR_WORDS = tuple(
    Heading(
        rf"(?:^|\W){word} ?: ", rf"{word}(?<![\w.]{word}) ?: ++(?!\n)", level=Level.LOGGED, accept=_is_printed
    )
    for word in ("error", "Error")
)
HEADINGS = (
    *IN_MID_LINE,
    Heading(r"fatal: ", r"fatal: ", level=Level.STEP, accept=_states_something),
    # One heading for each word, since a pattern that starts with a literal is much faster.
    *(
        Heading(
            rf"{level}(?:[:\]\t]| [ \]|-])",
            rf"{level}{_AFTER_LEVEL}",
            level=Level.LOGGED,
            accept=_states_something,
        )
        for level in ("ERROR", "FATAL", "CRITICAL")
    ),
    *ERROR_WORDS,
    Heading(  # with no space after it
        r"(?m)^[Ee]rror:[^\s:]",
        r"(?m)^[Ee]rror:(?=[^\s:*(])",
        level=Level.MENTION,
        accept=_states_something,
    ),
    Heading(
        r"\[(?:error|emerg|crit)\] ",
        r"\[(?:error|emerg|crit)\] ",
        level=Level.LOGGED,
        accept=_states_something,
    ),
    *(  # structured logs
        Heading(
            level,
            rf'{level}[^\n]{{0,200}}?\b(?:msg|message)"?[=:] ?"(?P<message>[^\n]{{3,400}})',
            level=Level.LOGGED,
        )
        for level in (r"level=(?:error|fatal|ERROR|FATAL)", r'"level": ?"(?:error|fatal)"')
    ),
    Heading(  # a server's answer: {"error": {"code": -1, "message": "wrong key"}}
        r"""error\\?["']?(?: ?[:=] ?\{|, ?["']message)""",
        r"""error["']?(?: ?[:=] ?\{|,)[^{}]{0,200}?"""
        r"""\bmessage["']?[:=] ?u?(["'])(?P<message>(?:\\.|(?!\1).){3,400}+)""",
        level=Level.LOGGED,
    ),
    Heading(  # the same, with nothing but a message
        r'"error": ?"[A-Z]', r'"error": ?"(?P<message>[A-Z]\w*+ (?:\\.|[^"\n]){3,400}+)', level=Level.MENTION
    ),
    Heading(  # what a language server wrote, in Neovim's log
        r'"stderr"\s+["\']',
        rf"""stderr"\s++["'](?=[^\n]{{0,200}}?(?:{_SYSTEM_ERROR}|[Ee]rror:|not found))"""
        r"(?P<message>(?:[^\n\\]|\\[^n]){3,400}+)",
        level=Level.STEP,
    ),
    Heading(
        r":(?:ERROR|FATAL):", r":(?:ERROR|FATAL):\w++\.cc[(:]\d++\)?\] ", level=Level.MENTION
    ),  # Chromium
    Heading(r"##\[error\]", r"##\[error\]", level=Level.LOGGED),  # GitHub Actions, Azure Pipelines
    Heading(  # logrus, zerolog, java.util.logging and .NET's loggers
        r"(?:FATA|ERRO)\[\d|SEVERE: |(?m:^)(?:ERR|FTL|fail:|crit:) ",
        r"(?m)^[ \t]*+(?:(?:FATA|ERRO)\[[^\]\n]++\]|SEVERE:|ERR|FTL|(?:fail|crit): [A-Z][\w.]++\[\d++\])\s++",
        level=Level.LOGGED,
        accept=_states_something,
    ),
    Heading(  # Rust's loggers: ERROR shop::till: wrong key
        r"ERROR [a-z_]+(?::|\] )",
        r"ERROR [a-z_]\w*+(?:::\w++)*+[:\]] ",
        level=Level.LOGGED,
        accept=_states_something,
    ),
    Heading(  # Yarn and its kin
        r"(?m)^error +[A-Z]",
        r"error(?<![^\n]error) ++(?=[A-Z][a-z])",
        level=Level.LOGGED,
        accept=_states_something,
    ),
    Heading(  # npm's debug log
        r"(?m)^\d+ error [A-Z]",
        r"(?m)^\d++ error (?=[A-Z][a-z])",
        level=Level.MENTION,
        accept=_is_failure,
    ),
    Heading(r"Error occurred: ", r"Error occurred: ", level=Level.MENTION, accept=_states_something),
    Heading(r"THROW EXCEPTION: ", r"THROW EXCEPTION: ", level=Level.MENTION),
    Heading(
        r"failed with (?:error|message)",
        r"failed with (?:error(?:: | (?=[<\"]))|message: )",
        level=Level.MENTION,
        accept=_states_something,
    ),
    Heading(  # Error opening the till: wrong key
        r"(?m)(?:^|`)[ \t]*(?:[Ee]rror [a-z]*in|Failed to |Can't )",
        r"(?P<message_start>[Ee]rror [a-z]++(?<=ing)|Error in|Failed to|Can't) [^:\n]{1,80}+: (?=\S)",
        level=Level.MENTION,
        accept=_opens_output,
    ),
    Heading(r"\s[EF]:? [A-Z]", r"\n[ \t]*+[EF]:? (?=[A-Z])", level=Level.MENTION, accept=_is_failure),
    Heading(
        r"E(?:xception|XCEPTION): ",
        r"E(?:xception|XCEPTION)(?<!\w.{9}): ",
        level=Level.MENTION,
        accept=_is_failure,
    ),
    Heading(  # a block of output that opens with a refusal
        rf"```\s+(?:{_OPENING_REFUSAL})",
        rf"```[ \t]*+\n\s*+(?=(?:{_OPENING_REFUSAL}) \S++ )",
        level=Level.MENTION,
        accept=_states_something,
    ),
)
