"""OCaml: uncaught exceptions with their backtraces."""

from bot.traces.patterns import Lazy
from bot.traces.runtimes.other.base import LINE, OtherLanguage
from bot.traces.scan.grammar import FrameForm, Heading
from bot.traces.scan.levels import Level

_FRAME_START = r"(?:(?:Re-r|R)aised at|Called from|Raised by primitive operation at) "


class OCaml(OtherLanguage):
    frames = (
        FrameForm(  # Called from Cart.total in file "cart.ml", lines 12-14, characters 2-20
            r", characters \d",
            rf'{_FRAME_START}(?:(?P<function>\S++) in )?file "(?P<file>[^"\n]{{1,300}}+)"'
            rf"(?: \(inlined\))?, lines? {LINE}",
        ),
    )
    headings = (
        Heading(
            r"Fatal error: exception ",
            r'Fatal error: exception (?P<type>[A-Z][\w.]*+)(?:\("(?P<message>[^\n]{1,600}?)"\)(?!\S))',
            level=Level.SPECIFIC,
        ),
        Heading(  # Base and Core print it as an S-expression.
            r"Uncaught exception:\s+\(",
            r'Uncaught exception:\s++\((?P<type>[A-Z][\w.]*+) "(?P<message>[^"]{1,600}+)"',
            level=Level.SPECIFIC,
        ),
        Heading(
            r"Fatal error: exception ", r"Fatal error: exception (?P<type>[A-Z][\w.]*+)", level=Level.SPECIFIC
        ),
    )
    message_end = Lazy(_FRAME_START)
