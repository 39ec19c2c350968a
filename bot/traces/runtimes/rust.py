"""Rust: panics and their backtraces, and rustc's own errors."""

import re

from bot.traces.model import Error, Frame
from bot.traces.patterns import Lazy
from bot.traces.runtimes.common.symbols import BRACKETS, PATH, SOURCE, function_name
from bot.traces.scan.grammar import FrameForm, FrameRun, Grammar, Heading, HeadingMatch
from bot.traces.scan.levels import Level

_PLACE = rf"(?:{PATH}|<\w++ macros>)?:\d++(?::\d++)?"
_PANIC_PLACE = rf"(?:(?P<file>{PATH})|<\w++ macros>)?:(?P<line>\d{{1,7}}+)(?::\d++)?"
_HEADER = Lazy(r"(?i)backtrace:|BACKTRACE ━")


def _frame(match: re.Match[str]) -> Frame | None:
    symbol, file, line = match["function"] or "", match["file"], match["line"]
    if not (match["address"] or file or "::" in symbol or "_" in symbol or symbol in ("<unknown>", "main")):
        return None
    return Frame(function_name(symbol), file, int(line) if line else None)


# 4:     0x55d1c3a0 - shop::table::find::h0123456789abcdef
#                  at ./src/table.rs:12:5
_FRAME = FrameForm(
    r"\d:\s+(?:0x[0-9a-f]+ - |<?(?:std|core|alloc|tokio|backtrace)::|rustc?_)"
    r"|[Ss]tack backtrace:|BACKTRACE ━",
    r"(?<!\S)(?P<index>\d{1,4}):\s++(?:(?P<address>0x[0-9a-f]{5,}+)(?: - ?)?)?"
    rf"(?P<function>(?=[A-Za-z_<&(\[*:])(?:[^\s<>()`]++|{BRACKETS}){{1,40}}+)?(?:\s++at {SOURCE})?",
    _frame,
)
_UNEXPECTED = r"unexpected (?:panic|failure)"


class Rust(Grammar):
    runtime = "rust"
    frames = (_FRAME,)
    headings = (
        Heading(
            r"error: internal compiler error",
            rf"error: internal compiler error(?:\[E\d++\])?: (?!{_UNEXPECTED})(?:{_PLACE}: )?",
            level=Level.DIAGNOSED,
            reach=8000,
        ),
        # thread 'main' panicked at 'no such key', src/table.rs:12:5
        Heading(
            r"(?:panicked|failed) at '",
            r"ed at '(?:(?<=panicked at ')|(?<=['k>] failed at '))"
            rf"(?P<message>(?:[^']{{1,1000}}+|'(?![,:]\s++{_PLACE})){{0,40}}+)'[,:]\s++{_PANIC_PLACE}",
            level=Level.CRASH,
            reach=5000,
        ),
        # thread 'main' panicked at src/table.rs:12:5:       or the older form, cut short
        Heading(
            r"panicked at |' failed at '",
            rf"ed at (?:(?<=panicked at )|(?<=' failed at ))(?:'|{_PANIC_PLACE}:?)",
            level=Level.CRASH,
            reach=5000,
        ),
        Heading(
            r"application panicked \(crashed\)",
            r"application panicked \(crashed\)\.\s++Message:"
            rf"(?:(?=(?s:.{{1,1000}}?)Location: {_PANIC_PLACE}))?",
            level=Level.CRASH,
        ),
        Heading(
            r"has overflowed its stack|fatal runtime error: |memory allocation of \d+ bytes failed",
            r"(?P<message>(?:thread|task) '[^'\n]{0,80}' (?:\(\d++\) )?has overflowed its stack"
            r"|fatal runtime error: [^\n]{1,200}|memory allocation of \d++ bytes failed)",
            level=Level.EXCEPTION,
        ),
        Heading(
            r"internal compiler error:? unexpected",
            rf"(?P<message>internal compiler error:? {_UNEXPECTED})",
            level=Level.SPECIFIC,
        ),
        Heading(r"error\[E\d+\]: ", r"error\[(?P<type>E\d{4})\]: ", level=Level.SPECIFIC, reach=0),
        # table.rs:5:5: 5:8 error: mismatched types
        Heading(
            r":\d+: \d+:\d+ error: ",
            r"error: (?<=\d error: )(?!internal comp)",
            level=Level.SPECIFIC,
            reach=0,
        ),
        Heading(
            r"\.rs:\d+:\d+\s+\|",
            r"error: (?!internal comp)(?=[^\n]{1,300}?\s--> |[^\n]{1,300}+\s++--> )",
            level=Level.SPECIFIC,
            reach=0,
        ),
        Heading(r"Error: *\n +0: ", r"Error: *+\n ++0: ", level=Level.TOOL),  # color-eyre
        # What `main` returned, as anyhow prints it.
        Heading(r"Stack backtrace:", r"Error: (?<!\wError: )"),
    )
    max_gap = 600
    headings_break = False
    message_end = Lazy(
        r"(?:= )?note: |[Ss]tack backtrace:|--> |(?<!\S)[^\s:]++(?:(?<=\.rs)|(?<=>)):\d++[ :]"
        r"|(?:thread|task) '|rust: |Backtrace:|(?<![\w:] )error(?:\[E\d++\])?: |warning: |Location: "
        r"|This message reflects a bug"
    )
    raising_code = Lazy(
        r"""(?x)
          ^<*(?:(?:std|core)::)?
            (?: sys\w*::\S*(?:backtrace|Stderr) | backtrace(?:_rs)?:: | panicking:: | panic::(?!unwind_safe)
              | failure:: | (?:rt::)?unwind:: | rt::(?:backtrace|begin_unwind) | fmt::(?:write[ ]|rt::)
              | io::\S*write_fmt | (?:option|result)::(?:\w+_failed|\w+>?::(?:unwrap|expect))
              | (?:slice|str)::\S*_fail | cell::panic_ )
        | ^(?:__rustc::)?_*rust_(?:begin_unwind|panic|fail|end_short) | ^<alloc::boxed::Box[ ]as[ ]core::ops
        | ^<?(?:anyhow|eyre|color_eyre|rustc_errors):: | EmissionGuarantee | track_diagnostic
        | ^(?:\w+::)*(?:diagnostic|errors|session|bug|ext::base)::\S*(?:bug|emit|flush_delayed|unimpl)
        | ^rustc\w*::(?:install_ice_hook|report_ice|DEFAULT_HOOK|util::common::panic_hook|ty::context::tls)
        """
    )
    runtime_code = Lazy(
        r"/rustc/|/rustlib/|^<*(?:std|core|alloc|test|proc_macro|rustc\w*)::|src/lib(?:std|core|alloc)/"
        r"|sysdeps/|nptl/|csu/"
    )
    library_code = Lazy(
        r"/(?:registry/src/[^/]+|rust/deps)/([\w-]+?)-\d+\.\d|/git/checkouts/([\w-]+)-[0-9a-f]{16}/"
    )
    fault_handlers = frozenset(
        {"rust_begin_unwind", "__rustc::rust_begin_unwind", "std::panicking::begin_panic"}
    )
    runtime_repos = ("rust",)

    def read_error(self, text: str, run: FrameRun, heads: list[HeadingMatch]) -> Error | None:
        names = [frame.function or "" for frame in run.frames]
        if _HEADER.search(text, max(run.start - 100, 0), run.start):
            return super().read_error(text, run, heads)
        is_rust = sum("::" in name for name in names) > 1 and not names[0].startswith(("node::", "v8::"))
        return super().read_error(text, run, heads) if is_rust else None
