import pytest

from bot.traces.reader import read


@pytest.mark.parametrize(
    ("text", "headline", "function"),
    [
        (
            "/shop/net.py:8 train  *\n    step()\n/shop/ops.py:3 step\n    check()\n\nValueError: no axis",
            "ValueError: no axis",
            "step",
        ),
        (
            "panic: no cart\n\ngoroutine 1 [running]:\nruntime_throw\n\t/libgo/runtime/panic.c:7\n",
            "no cart",
            "runtime_throw",
        ),
        (
            "Error: Error reading the prices\n    at load (/shop/prices.js:3:9)",
            "Error: Error reading the prices",
            "load",
        ),
        (
            "Shop::Template::Error (\n):\n\napp/till.rb:2:in `open'\napp/shop.rb:9:in `start'",
            "Error",
            "open",
        ),
        (
            "till: worker ran out of stack\n./till(total+0x4f)[0x7f12a5]\n./till(main+0x15)[0x7f12b7]",
            "till: worker ran out of stack",
            "total",
        ),
    ],
)
def test_a_stack_with_an_unusual_heading_or_none(text, headline, function):
    error = read(text).errors[0]
    assert (error.headline, error.frames[0].function) == (headline, function)


@pytest.mark.parametrize(
    ("text", "headline"),
    [
        ("Shop::EmptyCart (nothing to pay for):", "EmptyCart: nothing to pay for"),
        ("ld: till.o: undefined\n reference to `total'", "undefined reference to `total'"),
        ("cp: Debug/till: No such file or directory", "cp: Debug/till: No such file or directory"),
        ("12 error Failed at the till build script", "Failed at the till build script"),
        ("[12.5] Out of memory: Killed process 41 (till)", "Out of memory: Killed process 41 (till)"),
        ("till(41) malloc: Heap corruption detected", "malloc: Heap corruption detected"),
        ("Call to undefined method Till::open()", "Call to undefined method Till::open()"),
    ],
)
def test_a_line_cut_from_its_log(text, headline):
    assert read(text).errors[0].headline == headline


def test_places_in_the_comments_of_generated_code_are_no_frames():
    assert read("a = b + 1  # shop/till.py:4 in total\nc = a * 2  # shop/till.py:9 in tax").errors == []


def test_the_last_argument_of_a_shortened_go_frame_is_no_function():
    text = (
        "panic: no till\n\ngoroutine 1 [running]:\nmain.pay(0x1)\n\t/shop/pay.go:4 +0x1d\n"
        ".../shop.Open(0xc820, 0x71)\n\t/shop/open.go:9 +0x8f\n"
    )
    assert "0x71)" not in [frame.function for frame in read(text).failures[0].main.frames]
