import msgspec
import pytest

from bot.duplicates.sameness import is_one_bug, is_same_crash
from tests.duplicates.reports import LOADING, STALE, crash, traceback
from tests.traces.damage import DAMAGE

NONE = "AttributeError: 'NoneType' object has no attribute 'name'"
JSON = "/usr/lib/python3.12/json/decoder.py:raw_decode", "/usr/lib/python3.12/json/__init__.py:loads"
GUARD = "widget/checks.py:refuse", "widget/checks.py:require_eager", "widget/checks.py:as_bool"
CLOSING = "pop_frame", "close_tab", "close_all", "quit", "run_command"
NODES = "Detected at node 'a/b'\nDetected at node 'a/c'"
OOM = "torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB"


def gdb(*functions, signal="SIGSEGV, Segmentation fault"):
    frames = [
        f"#{n}  0x000055d1c0de{n:04} in {name} () at src/{name}.c:{40 + n}"
        for n, name in enumerate(functions)
    ]
    return "\n".join([f"Program received signal {signal}.", *frames])


def assertion(condition):
    failed = f"editor: src/pop_frame.c:40: pop_frame: Assertion `{condition}' failed."
    return f"{failed}\n{gdb(*CLOSING, signal='SIGABRT, Aborted')}"


def enforce(message, operator):
    """Python frames that every operator shares, and a native stack inside the message."""
    stack = f"0   0x7f3a10c0de10p paddle::operators::{operator}::InferShape(Context*) const + 90"
    last_line = f"paddle.fluid.core.EnforceNotMet: {message}\nPaddlePaddle Call Stacks:\n{stack}\n"
    last_line += (
        "1   0x7f3a10c0df20p paddle::framework::OpDesc::InferShape(paddle::framework::Block const&) + 80"
    )
    return traceback(last_line, "paddle/backward.py:append_vars", "paddle/backward.py:append_backward")


RUBY = "lib/shelf.rb:4:in {}: the shelf is older than its till (RuntimeError)\n\tfrom lib/order.rb:9:in {}"

SAME = {
    "Ruby 3.3 and 3.4": (
        RUBY.format("`take'", "`block in fill'"),
        RUBY.format("'Widget::Shelf#take'", "'block in Widget::Order.fill'"),
    ),
    "random ids": tuple(
        traceback(f"OSError: request {name} lost its shelf", *LOADING)
        for name in ("req_YhNcvLeRdu", "req_kXbQzTmwPa")
    ),
    "other machine and other caller": (
        traceback(NONE, *LOADING),
        traceback(NONE, *LOADING, home="/home/reporter/env", caller="serve"),
    ),
    "other values": (
        traceback("ValueError: shard 3 at 0x7f00aa10 has 12 rows, in /data/a.bin", *LOADING),
        traceback("ValueError: shard 41 at 0x55e0bb20 has 9000 rows, in /mnt/b.bin", *LOADING),
    ),
    "a library's own message, from two scripts": tuple(
        traceback("ValueError: the grid must be square", "gridlib/grid.py:check", caller=caller)
        for caller in ("train", "serve")
    ),
    "a flattened paste that runs into an exit status": (
        traceback(NONE, *LOADING),
        " ".join(f"{traceback(NONE, *LOADING)} Process finished with exit code 1".split()),
    ),
    "an inlined innermost frame": (gdb("first_tab", *CLOSING), gdb(*CLOSING)),
    "an abort with and without its assertion": (
        gdb(*CLOSING, signal="SIGABRT, Aborted"),
        assertion("tab_count > 0"),
    ),
    "an assertion that a later version rewords": (
        assertion("window->tabs.count[width] > 0"),
        assertion("window->tabs.count[oldwidth] > 0"),
    ),
    "an assertion as glibc and as macOS print it": (
        "editor: src/pop_frame.c:40: pop_frame: Assertion `tab_count > 0' failed.",
        "Assertion failed: (tab_count > 0), function pop_frame, file pop_frame.c, line 44.",
    ),
    "a short Go program, edited": tuple(
        "panic: runtime error: index out of range [3] with length 3\n\ngoroutine 1 [running]:\n"
        f"main.pick(...)\n\t/src/app/main.go:{line}\nmain.main()\n\t/src/app/main.go:{line + 9} +0x1d\n"
        for line in (7, 12)
    ),
    "an inlined frame": (
        gdb("pop_frame", "close_tab", "close_all", "quit", "main"),
        gdb("pop_frame", "free_window", "close_tab", "close_all", "quit", "main"),
    ),
    "another name for a bad address": (
        gdb("pop_frame", "close_tab", "close_all"),
        gdb("pop_frame", "close_tab", "close_all", signal="SIGBUS, Bus error"),
    ),
    "a bare message that names the thing": (
        "ImportError: libquartz.so.4: cannot open shared object file: No such file or directory",
        traceback(
            "ImportError: libquartz.so.4: cannot open shared object file: No such file or directory", *LOADING
        ),
    ),
    "one root cause under two wrappers": tuple(
        f"{STALE}\n\nThe above exception was the direct cause of the following exception:\n\n"
        + traceback(wrapper, "widget/server.py:start")
        for wrapper in ("RuntimeError: Engine process failed to start", "OSError: no project was opened")
    ),
    "memory running out on the very same path": (traceback(OOM, *LOADING), traceback(OOM, *LOADING)),
}

DIFFERENT = {
    "two of Windows' exceptions": tuple(
        f"Exception {status} 0x0 0x0 0x0\nPC=0x0\n\ngoroutine 1 [syscall]:\n"
        "main.draw()\n\tC:/app/main.go:7 +0x1d\nmain.main()\n\tC:/app/main.go:16 +0x1d\n"
        for status in ("0xc0000005", "0xc0000028")
    ),
    "two assertions of one function": (assertion("tab_count > 0"), assertion("frame != NULL")),
    "a generic message on other frames": (traceback(NONE, *LOADING), traceback(NONE, "widget/knob.py:turn")),
    "another message on the same frames": (STALE, traceback("RuntimeError: the disk is sealed", *LOADING)),
    "another type": (STALE, STALE.replace("RuntimeError", "TypeError")),
    "another key": (traceback("KeyError: 'width'", *LOADING), traceback("KeyError: 'colour'", *LOADING)),
    "another error code": tuple(
        traceback(f"ImportError: DLL load failed with error code {code}", *LOADING) for code in (126, 193)
    ),
    "the standard library, called from two places": tuple(
        traceback("JSONDecodeError: Expecting value: line 1 column 1 (char 0)", *JSON, caller)
        for caller in ("widget/loader.py:load", "widget/client.py:poll")
    ),
    "a check that many callers share": tuple(
        traceback("TypeError: a `Tensor` is not allowed in graph_mode", *GUARD, *callers)
        for callers in (
            ("widget/loss.py:entropy", "widget/fit.py:fit"),
            ("widget/flow.py:cond", "widget/io.py:save"),
        )
    ),
    "a wrapper alone": (traceback("RuntimeError: Engine process failed to start", *LOADING),) * 2,
    "a command's exit status": (
        traceback("CalledProcessError: Command 'ninja' returned non-zero exit status 1.", *LOADING),
    )
    * 2,
    "an asynchronous CUDA error": (
        traceback("RuntimeError: CUDA error: an illegal memory access was encountered", *LOADING),
    )
    * 2,
    "memory running out for two callers": (
        traceback(OOM, *LOADING),
        traceback(OOM, *LOADING, caller="serve"),
    ),
    "a bare generic message": (NONE, NONE),
    "the first line of two prompts": (
        '  File "<stdin>", line 1\n    import a-b\n            ^\nSyntaxError: invalid syntax',
    )
    * 2,
    "a bare message, and the same with frames": (
        "TypeError: cannot pickle '_thread.lock' object",
        traceback("TypeError: cannot pickle '_thread.lock' object", *LOADING),
    ),
    "two tests behind the same assertion helpers": tuple(
        traceback("AssertionError", *(f"widget/testing.py:assert_{name}" for name in "abcdef"), test)
        for test in ("widget/test_dial.py:test_turn", "widget/test_cache.py:test_fetch")
    ),
    "a stack of main alone": (
        "Program received signal SIGSEGV, Segmentation fault.\n#0  0x0000000000401136 in main ()",
    )
    * 2,
    "two callees of one caller": (gdb("first_tab", *CLOSING), gdb("last_line", *CLOSING)),
    "two threads that were only waiting": (gdb("queue_wait", *CLOSING).partition("\n")[2],) * 2,
    "a stack cut after one function": (gdb("lock_table"),) * 2,
    "a signal under an interpreter's frames": (
        "Fatal Python error: Aborted\n\nCurrent thread 0x00007f10 (most recent call first):\n"
        + "".join(f'  File "/opt/site-packages/widget/{name}.py", line 3 in {name}\n' for name in CLOSING),
    )
    * 2,
    "two errors behind one preamble": tuple(
        traceback(
            f"InvalidArgumentError: Graph execution error:\n\n{NODES}\n{error}",
            *LOADING,
        )
        for error in ("slice index 3 is past the end", "logits and labels must be broadcastable")
    ),
    "an attempt that failed for no given reason": (
        traceback("InternalError: Failed to create session.", *LOADING),
    )
    * 2,
    "a bare message that names only a place": ("fatal: repository 'https://example.org/a/b/' not found",) * 2,
    "a bare failure to connect": ("ConnectError: the client failed to connect to daemon_host",) * 2,
    "two callers of an allocator": tuple(
        gdb("try_malloc", "xmalloc", "xcalloc", caller, "run", "main") for caller in ("new_tab", "read_line")
    ),
    "a fault in the garbage collector": (gdb("gc_mark_children", "gc_mark_loop", "collect", "run"),) * 2,
    "two major versions of a library": tuple(
        f"ImportError: libquartz.so.{major}: cannot open shared object file" for major in (4, 5)
    ),
    "only the last frame, in a library": (
        "\n".join(traceback("TypeError: the graph is sealed for good", *LOADING).split("\n")[-3:]),
    )
    * 2,
    "a preamble alone": (traceback("UnknownError: 2 root error(s) found.", *LOADING),) * 2,
    "a bare signal": ("Segmentation fault (core dumped)",) * 2,
    "an abort site": tuple(
        gdb("raise", "abort", "die", *callers, signal="SIGABRT, Aborted")
        for callers in (("load_model", "init", "run"), ("sample", "decode", "run"))
    ),
    "the same Python frames over two native sites": tuple(
        enforce("Input(X) should not be null at [op.cc:10]", operator) for operator in ("ExpandOp", "SliceOp")
    ),
    "two symbols, each with a hash": tuple(
        f"main.o: undefined reference to `{name}::new::h8f30536929b2bf42'" for name in ("Dial", "Knob")
    ),
    "an announcement without what it announces": (
        traceback("OSError: the kernel_pack has failed to run:", *LOADING),
    )
    * 2,
    "a message that is only the start of another": (
        traceback("LookupError: unknown", *LOADING),
        traceback("LookupError: unknown codec in the manifest of shard", *LOADING),
    ),
}


@pytest.mark.parametrize("texts", SAME.values(), ids=SAME)
def test_same(texts):
    one, other = map(crash, texts)
    assert is_same_crash(one, other) and is_same_crash(other, one)


@pytest.mark.parametrize("texts", DIFFERENT.values(), ids=DIFFERENT)
def test_different(texts):
    one, other = map(crash, texts)
    assert not is_same_crash(one, other) and not is_same_crash(other, one)


@pytest.mark.parametrize("damage", DAMAGE.values(), ids=DAMAGE)
@pytest.mark.parametrize("text", [STALE, traceback("KeyError: 'width'", *LOADING)], ids=["sentence", "word"])
def test_a_damaged_paste_is_the_same_crash(text, damage):
    assert is_same_crash(crash(text), crash(damage(f"{text}\n\nPlease help, this worked last week.")))


@pytest.mark.parametrize(
    "text",
    [
        "gear.c:2:10: fatal error: cog/teeth.h: No such file or directory",
        traceback("MemoryError: Unable to allocate 3 GiB for an array", *LOADING),
    ],
    ids=["header", "memory"],
)
def test_what_fails_alike_for_many_reasons_is_one_bug_only_in_very_alike_reports(text):
    one = crash(text)
    assert is_one_bug(one, one, 0.8) and not is_one_bug(one, one, 0.6)


def test_a_headline_names_its_type_once():
    stop = "* thread #1, stop reason = EXC_BAD_ACCESS (code=1, address=0x38)\n"
    stop += "  * frame #0: 0x0000000100003f80 editor`pop_frame at tabs.c:40:3"
    assert crash(stop).headline.count("EXC_BAD_ACCESS") == 1


def test_a_crash_holds_no_credential_or_home_directory():
    token = "ghp_" + "abcdefghijklmnopqrstuvwxyzABCDEFGHIJ"

    def made_with(secret, account):
        text = traceback(
            f"OSError: {secret} cannot read /home/{account}", *LOADING, home=f"/home/{account}/env"
        )
        return crash(
            f"I ran it in /home/{account}/work with password={secret}\n{text}", f"{secret} is refused"
        )

    one, other = made_with(token, "quentin"), made_with(token[:-4] + "WXYZ", "rosalind")
    assert not any(part in msgspec.json.encode(one).decode().lower() for part in ("abcdefgh", "quentin"))
    assert one.terms == other.terms
