"""The commands, and the ways in which people word each."""

from typing import Literal

from bot.traces.patterns import Lazy

Command = Literal[
    "triage", "explain", "similar", "fixed", "changes", "where", "owner", "wrong", "quiet", "teach", "help"
]

_COURTESY = Lazy(
    r"(?i)[ \t\xa0*_`/,:，：]*+(?:(?:please|pls|hey|hi|so|no|nope|ok|okay|sorry|thanks,? but|i think"
    r"|(?:can|could) you|tell me|do you know),? +){0,3}"
)
# "help me with this" and "wrong version, sorry" are prose; "wrong: it is the driver" is a command.
_END = (
    r"[*_`]{0,3}+[ \t]*+(?:(?:please|pls|now)[ \t]*+)?"
    r"(?:[.:(](?![\w)])|(?<= )\(|[\r\n,;!?。，：！？–—\u2600-\u27bf\U0001f300-\U0001faff]|- |\Z)"
)
_BUG = r"(?:one|bug|crash|issue|error|problem)"
_IT = rf"(?:(?:this|it|that)(?: {_BUG})?|the {_BUG})"
_IS = r"(?:['’]?s| is| was)"
_CAUSE = r"(?:cause|diagnosis|answer|guess)"
_RIGHT = rf"(?:right|correct|true|it|the (?:{_CAUSE}|problem|issue|reason))"
_TALK = r"(?:comment|post|reply|talk|spamm?)"
_HERE = rf"(?: me| us| here| (?:on|to|in) (?:this thread|{_IT}))?"
_ASKING = r"(?:is|was|has|(?:check )?(?:if|whether)|(?:when|where) (?:is|was|will))"

_WORDINGS: dict[Command, str] = {
    "teach": r"teach\b(?! me\b)",
    "quiet": rf"(?:(?:be |keep |stay )?quiet|stop(?: it| that|,? bot| {_TALK}ing{_HERE})?|shut up|go away"
    rf"|do(?:n['’]?| no)t {_TALK}{_HERE}|leave (?:me|us) alone|mute|silence|unsubscribe|安静|闭嘴){_END}",
    "wrong": rf"(?:(?:(?:{_IT}|(?:your|the|that) {_CAUSE}){_IS} |you(?:['’]re| are| got it) )?"
    rf"(?:(?:totally |completely |just )?(?:wrong|incorrect)(?: {_CAUSE})?|not {_RIGHT})"
    rf"|{_IT} isn['’]t {_RIGHT}|不对)(?![?？]){_END}",
    "help": rf"(?:help|commands|what can you do){_END}|wh(?:ich|at) commands\b",
    "similar": rf"(?:similar|duplicates?|dupes?|related)(?: issues| reports| crashes| of #\d+)?{_END}"
    rf"|{_ASKING} {_IT} (?:is )?(?:an? |already )?(?:dup|known|reported|related to #|the same as #)"
    r"|(?:any|(?:is|are) there(?: an?| any)?|find|list|show|(?:check|look|search) for)"
    r" (?:similar|related|dup|existing)"
    rf"|(?:ha(?:ve|s) (?:{_IT}|\w+) )?(?:been )?(?:seen|reported) (?:{_IT} )?(?:before|already)"
    r"|has any(?:one|body) (?:else )?(?:seen|reported|had)\b",
    "fixed": rf"fixed(?:{_END}| (?:in|on|yet)\b)|(?:is there (?:already )?a|any|(?:where )?is the) fix\b"
    rf"|{_ASKING} {_IT} (?:is |already |been |be )*(?:fixed|(?:re)?solved|still broken)|will upgrading\b"
    r"|wh(?:ich|at) (?:release|version) (?:fixe[sd]|has the fix|should i)"
    r"|(?:does|did|will)(?= \S{1,30} fix\b)",
    "changes": rf"(?:changes|blame|regression|since when){_END}|is {_IT} a regression"
    r"|wh(?:at|ich)(?: release| version)? (?:changed|broke|introduced)|who (?:broke|wrote)"
    rf"|wh(?:ich|at) (?:commit|change|pr|pull request)\b|when did {_IT} (?:break|start)"
    rf"|{_ASKING} {_IT} introduced",
    "owner": rf"(?:(?:code ?)?owners?|who){_END}|who (?:owns|maintains|should|can|to|do i|is responsible)\b"
    rf"|who(?:{_IS}| are) the (?:code ?)?(?:owner|maintainer)|whose\b|which team\b",
    "where": rf"(?:lines?|release|version){_END}|where\b|wh(?:ich|at) (?:line|file|release|version)s?\b",
    "explain": rf"explain\b|why\b|what does {_IT} mean",
    "triage": rf"\W*?(?:[\r\n]|\Z)|(?:triage|analy[sz]e|check|look|(?:take|have) a look)\b"
    r"|help (?:me|us)\b|how (?:do|can) i fix\b|is there a workaround|thoughts\b|what (?:happened|cause[sd])"
    rf"|what{_IS} (?:going on|wrong|happening|up|the (?:problem|cause|matter))|any ideas?|看看",
}
_PATTERNS = {command: Lazy(f"(?i){pattern}") for command, pattern in _WORDINGS.items()}


def command_at(text: str, start: int) -> tuple[Command | None, str]:
    """The command whose words stand at `start`, if any, and the text after them."""
    courtesy = _COURTESY.match(text, start)
    for command, pattern in _PATTERNS.items():
        if found := pattern.match(text, courtesy.end() if courtesy else start):
            return command, text[found.end() :].lstrip(" \t:：").strip()
    return None, ""
