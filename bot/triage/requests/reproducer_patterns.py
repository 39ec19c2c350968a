"""What code, commands, steps and links to a reproducer look like, as RE2 patterns.

They are in several sets, with no counted repeats, because one automaton for them all outgrows its memory
and runs forty times slower.
"""

from bot.traces.patterns import PatternSet

_START = r"\n[ \t>]*`?"
_END = r"[ \t`]*"


def _one_of(*patterns: str) -> str:
    return f"(?:{'|'.join(patterns)})"


def _words(words: str) -> str:
    return _one_of(*words.split())


_NAME = r"[$@A-Za-z_][\w.:>!$-]*"
_MODIFIER = _words("pub async export public private static local")
_STATEMENT = _one_of(
    r"import [\w{*(\"'].*|from [\w.]+ import .+|using [A-Z][\w., :;]*|package [\w.]+;?",
    r"(?:require|library|include)(?:\(| ?['\"]).+|#include.+|#!?\[\w.*\]|<\?php|use \w+[:\\].+",
    rf"(?:{_MODIFIER} )*(?:def|fn|func|function|void|class) .*[({{:)}}]",
    r"(?:pub )?(?:struct|impl|trait|enum|type|interface|module|mod|extern|template)\b.*[{;}]",
    r"(?:let|var|const|local|val|auto|my) [^\n=]+=.*|class [A-Z][\w:]*(?: < [\w:]+)?|def \w+|end",
    r"(?:for|with|if|while)\b.*(?:\):|\{| do)|return .*[);]|.*\w\(.*\);|.* do \|[\w, ]+\|",
    r"for [\w, ]+ in \S+:|with \S.* as \w+:",
    rf"(?:{_NAME}(?:, ?| ))*{_NAME} ?(?::?=|<-) ?(?:new |await )?(?:{_NAME} ?\(|{_NAME}\[|\[).*",
    rf"(?:await )?{_NAME}\((?:.*\);?|.*[{{\[]|)|\w+\.[\w.]+ ?\{{",
    r"</?(?:[b-hj-z]|[ai][a-ln-z]|ima)[\w-]* [:@\w-]+=\".*/?>",  # but for links and pictures
)
_COMMENT = r"(?:#|//|--).*"
_FILLER = rf"(?:{_START}(?:{_COMMENT}|[$\w.]+ ?= ?.*|[\])}};, ]*))*"
_LANGUAGE = _words(
    "py python3? julia jl jsx? javascript tsx? typescript go rust ruby rb lua php java kotlin c cpp csharp "
    "dart r"
)
_CODE = (
    # One statement is a program only inside a fence that names its language.
    rf"{_START}{_STATEMENT}{_END}{_FILLER}{_START}{_STATEMENT}{_END}\n",
    rf"``` ?{_LANGUAGE}\s*\n(?:[ \t]*(?:{_COMMENT})?\n)*[ \t]*{_STATEMENT}[ \t]*\n",
    r"``` ?[a-z+#]*\s*\n[ \t]*(?:import|from \S+ import|using|fn|func|package|def|class|#include|require)\b",
    r"\n`(?:import [\w., ]+|from [\w.]+ import [\w., *]+)`",
    rf"{_START}(?:pub )?(?:fn|func|int|void) main ?\(.*\{{",
    r"\n(?:import [\w., ]+|from [\w.]+ import [\w., *]+)\s*\nTraceback ",
    r"\bimport [\w.]+ (?:as \w+ )?(?:import \w|from [\w.]+ import |[\w.]+ = )",  # line breaks lost
)

_PROGRAM = _words(
    r"python[\d.]* pip3? pipx uv poetry conda pytest torchrun accelerate deepspeed mpirun node npm npx yarn "
    r"pnpm bun deno cargo rustc rustup julia ruby bundle rake php composer java mvn gradle dotnet flutter "
    r"dart Rscript docker podman kubectl helm bazel cmake gcc g\+\+ clang curl wget bash sh git brew apt "
    r"apt-get make n?vim luajit"
)
_SUBCOMMAND = _words("install add run build test serve start exec clone launch new update")
_COMMAND = r"(?:[A-Z_]+=\S+ +)*(?:sudo )?" + _one_of(
    rf"{_PROGRAM} +(?:--?\w|\.\.|['\"]?http|[\w.:/\\~-]*[./][A-Za-z]\w|{_SUBCOMMAND}\b)",
    r"go (?:run|build|test|get|install|vet|tool|mod) |make(?: [\w=-]+)?`",
    r"\.[/\\][\w./\\-]+(?: +[\w./-]|`| *\n)|cd \S+ ?(?:&&|;) \w",
    r"[a-z][\w./-]*(?: [\w./:=-]+)? (?:[\w./:=-]+ )?--?[a-z][\w-]*[ =`\n]",  # any program with an option
)
_SHELL_PROMPT = _one_of(
    r"\[?[\w.-]+@[\w.-]+[^\n$#%]*[$#%]",
    r"~[\w/.-]* ?[$#%]|[\w.:~/-]+ ?[\w.-]*[$%] |[A-Za-z][\w/-]*# ",
    r"(?:PS )?[A-Za-z]:\\[^\n>]*>",
)
_PROMPT = _one_of(
    rf"(?:\([\w. -]+\) ?)?{_SHELL_PROMPT}|\$>? |% |[╰└─]*[❯➜➤λ›»]+ ",
    r"(?:\([^\n)]*\)? ?)?(?:julia|pkg|shell|scala|rusti|ghci|sqlite|psql|irb[^\n>]*|iex[^\n>]*|mysql)> ",
    r"In \[\d+\]: ",
)
_OPTION_LINE = rf"{_START}(?:- )?--\w\S*(?: \S+)?[ \\]*"
_SESSIONS = (
    rf"{_START}{_PROMPT} *[\w./\]:@]|\n[ \t`]*>>> ?\w|\nrunfile\(",
    rf"(?:{_START}(?:[-*] |\d[.)] |\*\*)?|`){_COMMAND}",
    rf"{_OPTION_LINE}{_OPTION_LINE}\n",
    r"```\w*\n[a-z][a-z-]+ [a-z]+(?: [\w./-]+)+ *\n```",  # a fence around one line of plain words
    r"\n[a-z][\w-]+ (?:serve|run|train|install|build) \S*[/.]\w",  # a program's subcommand on a path
    r"\nFAIL\t[\w./-]+\t|\n--- FAIL: Test",  # Go names the tests that fail
    r"[\s/`]test_\w+\.py\b",
    r"\n> > > \w|\n# (?:\./|sudo |pip3? install |[\w.-]+/[\w./-]+ --?\w)|\n\(gdb\) r(?:un)? \S",
)

_RUNNING = (
    r"(?i:\s(?:run|ran|running|execut\w+|launch|command|call|calling|typ(?:e|ed|ing))\b|运行|执行|命令|指令)"
)
_SNIPPET = r"`(?:[^`\n]+[ (]|:)[^`\n]+`"
_INPUT = _words("code script program snippet input example config(?:uration)? grammar query")
_FAILS = _words(r"fails results\sin gives crashes throws raises causes produces errors panics segfaults")
_VERB = _words(
    "run open click install create go start launch type press select add set clone build compile execute "
    "download navigate enable load call use try enter visit save edit write import tap send place put make "
    "cd git"
)
_ACTION = rf"(?:\*\*)?(?i:(?:then |now |i )?{_VERB}(?:ed|d)?\b|`)"
_PROSE = (
    rf"{_RUNNING}[ :：\"'`]*(?:{_COMMAND}|{_SNIPPET})",
    r" (?:run|ran|running|execute) \"[a-z]+ [a-z][\w ./-]*\"",
    rf"{_RUNNING}(?: {_words('with the script example file command')})* ['\"`]?"
    r"(?:[\w./-]*(?:example|tutorial|demo)\S*\.\w|\./\w)",
    rf"(?i:(?:following|this|minimal|my|source) (?:\w+ )?{_INPUT})(?: [\w()-]+)*[:.]?"
    r"\s*\n[ \t]*```+\w*\s*\n[^TE>\s]",
    rf"(?i:\b(?:on|with|by) the following {_INPUT}|here is (?:my|the) (?:code|script)).*:\s*\n[^TE]",
    rf"{_RUNNING}(?: the)? [`'\"]?[\w/-]+\.(?:sh|bash|bat)\b|{_RUNNING} ['\"`](?:make|cmake \.+)['\"`]",
    r"(?i)\b(?:when|if) (?:i )?(?:am )?(?:try(?:ing)? to )?(?:run )?`?import(?:ing)? `?[a-z]+\b",
    r"(?i)\b(?:when(?:ever)?|if|after) (?:i|you) (?:try to )?(?:open|click|press|type|exit|close|quit|save)"
    r"|\b(?:on|at|during) (?:start-?up|launch|exit|shutdown)",
    rf"{_SNIPPET} (?:then |now |always |just )?{_FAILS}",
    r"[ ：\"](?:python[\d.]* (?:-m \w|\S+\.py\b)|(?:cargo|bazel|docker) (?:run|build|test) [/-])",
    r" cmake \S* ?-D\w| go (?:test|run|build) (?:-|\S+\.go)",
    r" [a-z]+ (?:serve|run|train) (?:\S+ +)?--\w",
)

_PLAYGROUND = _words(
    r"colab\.(?:research|sandbox)\.google play\.golang\.org/p go\.dev/play/p play\.rust-lang godbolt\.org/z "
    r"codesandbox\.io/[sp] stackblitz\.com/\w jsfiddle\.net/\w codepen\.io/\w jsbin\.com/\w repl\.?it\S*/@ "
    r"dotnetfiddle\.net/\w kaggle\.com/\S*(?:code|notebook) aistudio\.baidu\.com/\S*project "
    r"snack\.expo gist\.github\.com/ 3v4l\.org/\w"
)
_SAMPLE = r"(?i:repro|demo\b|example|sample|minimal|test ?case|tutorial|notebook|复现|重现|示例|教程)"
_REPOSITORY = r"https?://(?:github|gitlab|gitee|bitbucket)\.\w+/[\w.-]+/"
_STEPS_AND_LINKS = (
    rf"{_START}[12][.)] *{_ACTION}.+(?:\n.*)*{_START}[23][.)] *\S",
    rf"{_START}1[.)、．] *.*(?:运行|执行|打开|点击|安装|启动|创建).*\s*\n[ \t]*2[.)、．]",
    _PLAYGROUND,
    r"https?://\S+\.ipynb|(?:/files|attachment)/\d+/\S+\.(?:zip|tar\.gz|tgz|py|js|jl|go|rs|c|cpp|lua)\b",
    rf"{_SAMPLE}.*\s*{_REPOSITORY}[\w.-]+(?:/tree/|/blob/|/?[\s).])",
    r"(?i:tutorial|\bcode|script|repro\w*)\b.*\s*https?://(?:\S*(?:tutorial|example)|paste|drive\.google)",
    rf"(?i:building|compiling|running) {_REPOSITORY}",
    r"(?i:\b(?:source|code|program|test ?case)\b(?: \w+)* (?:here|at|in|from))[ :(\]]*\s*https?://",
    r"(?i:\bfollow(?:ed|ing) (?:the|this|these) (?:steps|instructions|guide|tutorial)|this tutorial).*\s*https?://",
    r"\]\(https?://\S*/(?:tutorials|examples)/",
    rf"{_REPOSITORY}[\w./-]*(?i:repro|demo|example|mwe|-bug|bug-)",
    r"(?i)\battached (?:\w+ )?(?:program|script|code|project|repro\w*|test|example|notebook|sample)",
)

_SETS = [
    PatternSet([(_one_of(*patterns), True)]) for patterns in (_SESSIONS, _CODE, _PROSE, _STEPS_AND_LINKS)
]


def holds_evidence(lines: str) -> bool:
    """`lines` has a line feed before and after every line."""
    return any(patterns.find(lines) for patterns in _SETS)
