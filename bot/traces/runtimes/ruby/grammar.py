"""Ruby: the interpreter, irb, Rails' log and error page, Rake, RSpec and Minitest."""

from bot.traces.model import Error
from bot.traces.patterns import Lazy
from bot.traces.runtimes.common.heading_first import HeadingFirst
from bot.traces.runtimes.common.printed import is_output
from bot.traces.runtimes.common.signals import signal_named
from bot.traces.runtimes.ruby import frames as ruby_frames
from bot.traces.scan.grammar import FrameRun, Heading, HeadingMatch, Link, StackBreak, opening, unqualified
from bot.traces.scan.levels import Level
from bot.traces.scan.message_end import read_message

_FAULT = r"(?:Error|Exception|Invalid|NotFound|Missing|Violation|Timeout|Failed|Denied)"
_NAMESPACE = r"(?:Errno|PG|Gem|Bundler|Psych|Net|Sprockets|(?:Active|Action|Abstract)[A-Z][a-z]+)"
_OWN_CLASS = r"(?:NoMethod|SystemStack|Frozen|LocalJump)Error"
_STOCK_MESSAGE = (
    r"undefined (?:local|method)|uninitialized constant|wrong number of arguments \(|no implicit conv"
    r"|cannot load such file|nil can't be|missing keyword|unknown keyword"
)
# After the class: the message, in brackets in a log, or below the action or path on an error page.
_CLASS_END = (
    r"(?:::[A-Z]\w*+|E(?:rror|xception))(?P<type_end>)"
    r"(?::(?=\s)| \((?=\S|\n\):)| - "
    r"| in [\w:]++#\w++(?:\s++Showing \S++ where line #\d++ raised:)?| at /\S*+)"
)
_RECOGNISED = Lazy(
    rf"(?:{_OWN_CLASS}|{_NAMESPACE}(?:::[A-Z]\w*+)++|(?:[A-Z]\w*+::)++\w+?{_FAULT}\w*+)"
    r"(?::\s++(?=\S++ )| \((?=[^()\n]*+\(|\S++ \S++ )| in [\w:]++#)"
    rf"|\w++(?:: | \()(?:{_STOCK_MESSAGE})"
)
_NOT_LOADED = r"(?:cannot load such file|no such file to load) -- \w"
_NEXT_FRAME = Lazy(r"\sfrom \S++(?<=:in)")
_CLOSING_BRACKET = Lazy(r"\):(?:\s|\Z)|\)[ \t]*+(?:\n|\Z)")


def _is_class(head: HeadingMatch, text: str) -> bool:
    is_a_word = head.type == "Error" and not text.startswith("::", head.match.start())
    return not is_a_word and text[head.start].isupper() and is_output(head, text)


def _is_recognised(head: HeadingMatch, text: str) -> bool:
    return bool(_RECOGNISED.match(text, head.start, head.start + 400)) and is_output(head, text)


_CRASH = Heading(r": \[BUG\] ", r"\[BUG\](?<=\d: \[BUG\]) ", level=Level.CRASH, reach=20_000)
_RUNNERS = (
    Heading(r"(?:rake|rails) aborted!", r"aborted!(?<=[es] aborted!)\s", level=Level.STEP),
    Heading(r"Failure/Error:", r"Failure/Error:", level=Level.TOOL),
    Heading(r"\.rb:\d+\]:", r"\.rb:\d++\]:\s", level=Level.TOOL),  # Minitest
)


class Ruby(HeadingFirst):
    runtime = "ruby"
    frames = ruby_frames.FORMS
    headings = (
        Heading(
            rf"{_OWN_CLASS}|{_NAMESPACE}::[A-Z]|::[A-Z]\w*{_FAULT}|{_STOCK_MESSAGE}",
            _CLASS_END,
            level=Level.EXCEPTION,
            accept=_is_recognised,
        ),
        Heading(rf"{ruby_frames.HINT}|\(irb\):\d", _CLASS_END, accept=_is_class),
        Heading(
            r"\.rb:\d+: syntax error",
            r"\.rb:\d++: (?=syntax error)",
            type="SyntaxError",
            level=Level.EXCEPTION,
        ),
        Heading(  # outside any method: bin/shop:3: undefined method `sum' for nil (NoMethodError)
            r" \((?:NoMethod|Name|Load|Argument|Runtime)Error\)",
            r": (?<=\d: )(?P<message>[^\n]{1,300}?) \((?P<type>[A-Z]\w*Error)\)",
            level=Level.SPECIFIC,
        ),
        Heading(  # the same, pasted apart from its place
            r"Error\)\s+from ", r"(?m)^(?P<message>[^\n]{1,300}?) \((?P<type>[A-Z][\w:]*Error)\)(?=\s++from )"
        ),
        Heading(  # Rails' log, at the start of a line: Shop::EmptyCart (nothing to pay for):
            r"(?m)^ *(?:[A-Z]\w*(?:::[A-Z]\w*|Error)) \(.*\):",
            r"(?m)^ *+(?P<type>[A-Z]\w*+(?:(?:::[A-Z]\w*+)++|(?<=Error))) "
            r"\((?P<message>[^\n]{3,1000})\):[ \t]*+$(?!\n[-*] )",
            level=Level.STEP,
            reach=0,
        ),
        opening(_NOT_LOADED, type="LoadError", level=Level.TOOL, reach=0),
        _CRASH,
        *_RUNNERS,
    )
    fallback_headings = _RUNNERS
    max_gap = 600  # a message's later lines and the quoted source follow the first frame
    breaks = (
        StackBreak(r"\d:in\s", r"\d:in [`'][^'\n]{0,200}+':\s"),
        StackBreak(r"Caused by:|Traceback \(most"),
    )
    message_end = Lazy(
        r"Rails\.root:|Extracted source|Application Trace|Tasks: TOP|Did you mean\?|Traceback \(most"
        r"|\sruby \d\.\d\.\d"
    )
    raising_code = Lazy(
        r"^(?:\S+[#.])?(?:raise|fail|method_missing|const_missing) |/kernel_require\.rb|/zeitwerk/kernel\.rb "
        r"|/bundled_gems\.rb |/rspec/(?:support|expectations)"
    )
    runtime_code = Lazy(r"/lib(?:64)?/ruby/|<internal:|/rubygems/|org/jruby/| \(eval\) ")
    library_code = Lazy(
        r"(?:[/ ]gems/| )(?!ruby-\d)([\w-]+?)-(?:\d+\.[\w.-]+|[0-9a-f]{12})/(?!.*/gems/)| ([\w-]+)$"
        r"|/\.?(?:rbenv|rvm|gem|asdf)/\S*bin/"
    )
    runtime_repos = ("ruby", "jruby", "truffleruby", "rubygems")

    def read_error(self, text: str, run: FrameRun, heads: list[HeadingMatch]) -> Error | None:
        innermost = run.start
        if run.form is ruby_frames.COUNTDOWN:
            run.frames.reverse()
            innermost = text.rfind(":in ", run.start, run.end)
            if below := next((head for head in heads if 0 <= head.start - run.end < 4), None):  # irb
                error = self.read_heading(text, below, run.ceiling)
                error.frames, error.start = run.frames, run.start
                return error
        elif text.find("Ruby level backtrace", max(run.start - 400, run.floor), run.start) >= 0:
            run.frames.reverse()
        if innermost < 0 or not (raised := ruby_frames.RAISED.match(text, innermost)):
            return super().read_error(text, run, heads)
        error = Error(self.runtime, frames=run.frames, start=self.start_of(text, run), end=run.end)
        if raised["type"]:
            error.type, error.message = unqualified(raised["type"]), raised["message"]
        else:
            error.message = read_message(text, raised.end(), run.ceiling, _NEXT_FRAME)[0]
        return None if (error.message or "").startswith("warning:") else error

    def read_heading(self, text: str, head: HeadingMatch, limit: int) -> Error:
        error = super().read_heading(text, head, limit)
        if head.form is _CRASH:
            error.type = signal_named(error.message or "")
        elif error.message and head.match[0].endswith("("):
            error.message = _CLOSING_BRACKET.split(error.message, 1)[0] or None
        elif error.message and text.endswith("#<", 0, head.start):  # as `inspect` shows it
            error.message = error.message.partition(">\n")[0].removesuffix(">")
        return error

    def link(self, text: str, earlier: Error, start: int, run: FrameRun) -> Link | None:
        """The interpreter prints a cause right below its effect, with no word between."""
        between = text[start : self.start_of(text, run)]
        follows_at_once = not between.strip() and ruby_frames.RAISED.match(text, run.start)
        return "cause" if follows_at_once or "Caused by:" in between else None

    def start_of(self, text: str, run: FrameRun) -> int:
        return ruby_frames.start_of(text, run)

    def is_stack_without_heading(self, run: FrameRun) -> bool:
        return sum(bool(frame.function) for frame in run.frames) > 1
