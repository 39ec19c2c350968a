from bot.traces.clean.excerpt import excerpt
from bot.traces.hints import HUGE
from bot.traces.reader import read

TRACE = 'Traceback (most recent call last):\n  File "job.py", line 3, in run\n    step()\nKeyError: 7\n'


def noise(first, last):
    return "".join(
        f"fatal: bad object {number} in the pack of some repository\n" for number in range(first, last)
    )


def test_an_ordinary_log_is_kept_whole():
    text = noise(0, 10_000)
    assert excerpt(text) == text


def test_a_huge_log_keeps_its_first_and_last_errors():
    text = noise(0, 60_000)
    kept = excerpt(text)
    assert len(kept) < len(text) / 3
    assert kept.startswith(noise(0, 100))
    assert kept.endswith(noise(59_900, 60_000))


def test_one_trace_amid_repeated_errors_is_found():
    error = read(noise(0, 30_000) + TRACE + noise(30_000, 60_000)).errors[0]
    assert (error.type, [frame.function for frame in error.frames]) == ("KeyError", ["run"])


def test_rare_kinds_spread_over_a_huge_log_are_all_read():
    chatter = "step 1: all is well\n" * 10_000
    lines = [
        "java.lang.IllegalStateException: closed\n\tat shop.Till.open(Till.java:3)\n",
        "TypeError: no cart\n    at total (/srv/cart.js:1:1)\n",
        "cart.rb:3:in `total': no cart (KeyError)\n",
        "panic: no cart\n\ngoroutine 1 [running]:\nmain.main()\n\t/src/main.go:3 +0x1d\n",
        "init.lua:3: no cart\nstack traceback:\n\tinit.lua:3: in function 'total'\n",
        'Traceback (most recent call last):\n  File "a.py", line 1, in total\nKeyError: 1\n',
    ]
    reading = read(chatter + chatter.join(lines) + chatter)
    assert len(reading.text) > HUGE
    assert [len(error.frames) for error in reading.errors] == [1] * len(lines)


def test_a_long_stack_that_is_searched_piece_by_piece_keeps_every_frame(monkeypatch):
    monkeypatch.setattr("bot.traces.scan.matches.HUGE", 0)
    chatter = "step 1: all is well\n" * 3000
    frames = "".join(f'  File "job.py", line {line}, in run\n    step()\n' for line in range(1, 1001))
    reading = read(f"{chatter}Traceback (most recent call last):\n{frames}KeyError: 7\n{chatter}")
    assert [frame.line for frame in reading.errors[0].frames] == list(range(1000, 0, -1))
