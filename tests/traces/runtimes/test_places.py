"""An error without a stack keeps the place that its message names."""

import pytest

from bot.traces.messages.headline import short_headline
from bot.traces.model import Frame
from bot.traces.reader import read

NESTED = (
    "Error executing lua callback: /a/init.lua:24: Error executing lua: /a/cart.lua:25: "
    'BufRead Autocommands for "*"..function Load[3]..script /a/b.vim, line 4: Vim(let):E474: Invalid argument'
)


@pytest.mark.parametrize(
    ("text", "place"),
    [
        ("shop: src/cart.c:4: take: Assertion `count' failed.", Frame("take", "src/cart.c", 4)),
        ("shop: a.cc:4: int Cart::take(int): Assertion `n' failed.", Frame("Cart::take", "a.cc", 4)),
        ("Assertion failed: (count), function take, file cart.c, line 4.", Frame("take", "cart.c", 4)),
        ("Assertion failed: count (cart.c: take: 4)", Frame("take", "cart.c", 4)),
        ('assertion "count" failed: file "cart.c", line 4, function "take"', Frame(None, "cart.c", 4)),
        ("shop: a.h:4: T take(T) [with T = int]: Assertion `n' failed.", Frame("take", "a.h", 4)),
        ("lua: /a/cart.lua:3: attempt to call a nil value", Frame(None, "/a/cart.lua", 3)),
        ("Error executing luv callback:\n/a/cart.lua:3: EPERM: locked", Frame(None, "/a/cart.lua", 3)),
        (NESTED, Frame(None, "/a/cart.lua", 25)),
    ],
)
def test_the_place_is_its_one_frame(text, place):
    assert read(text).errors[0].frames == [place]


def test_the_way_that_vim_came_is_no_part_of_the_headline():
    assert short_headline(read(NESTED).errors[0]) == "E474: Invalid argument"


def test_a_debugger_shows_the_failed_assertion_among_the_arguments():
    text = """#0  0x00007f01 in __GI_abort () at abort.c:79
#1  0x00007f02 in __assert_fail (assertion=0x5501 "count > 0", file=0x5502 "cart.c", line=4) at assert.c:101
#2  take at cart.c:4"""
    error = read(text).errors[0]
    assert (error.headline, error.frames[2].function) == ("SIGABRT: Assertion `count > 0' failed", "take")


def test_the_go_compiler_crashes_on_purpose_after_its_message():
    text = """a.go:8: internal compiler error: bad node
panic: runtime error: invalid memory address or nil pointer dereference

goroutine 1 [running]:
cmd/compile/internal/gc.hcrash()
\t/go/src/cmd/compile/internal/gc/subr.go:105 +0x50"""
    assert read(text).errors[0].headline == "internal compiler error: bad node"


def test_a_lua_error_that_was_copied_from_the_screen_is_mended():
    text = f"""Error executing lua: /{"folder/" * 6}cart.lua:3: attempt to ind
ex a nil value
stack traceback:
^I[C]: in function 'error'
^I/a/cart.lua:3: in function 'total'"""
    error = read(text).errors[0]
    assert error.message == "attempt to index a nil value"
    assert [frame.file for frame in error.frames] == [None, "/a/cart.lua"]
