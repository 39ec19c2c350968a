"""Native code, Go, Rust and Julia, beyond what the snapshots of their pastes show."""

from pathlib import Path

import pytest

from bot.duplicates.fingerprint import fingerprint
from bot.traces.frames.ownership import Project, owner_of, significant_frames
from bot.traces.model import Frame
from bot.traces.reader import may_hold_error, read

PASTES = Path(__file__).parents[1] / "pastes"

# What was pasted, then the runtime, the type and how the message opens.
ERRORS = [
    ("Segmentation fault (core dumped)", "native", "SIGSEGV", "Segmentation fault (core dumped)"),
    ("$ ./shop\nIllegal instruction\n", "native", "SIGILL", "Illegal instruction"),
    ("[1]    4120 bus error  ./shop", "native", "SIGBUS", "bus error"),
    ("Speicherzugriffsfehler (Speicherabzug geschrieben)", "native", "SIGSEGV", "Speicher"),
    ("exit code 139 (interrupted by signal 11: SIGSEGV)", "native", "SIGSEGV", "signal 11"),
    ("Process finished with exit code -1073741819 (0xC0000005)", "native", None, "exit code -1073741819"),
    ("shop: a.c:4: take: Assertion `count' failed.\nAborted (core dumped)", "native", "SIGABRT", "Assertion"),
    ("Assertion failed: (count), function take, file a.c, line 4.", "native", "SIGABRT", "Assertion failed"),
    ("2024-03-04 10:15:02.12: F shop/a.cc:7] Check failed: n > 0", "native", "SIGABRT", "Check failed: n"),
    ("E0304 10:15:02.120000  4120 shelf.cc:7] no such key", "native", None, "no such key"),
    ("GGML_ASSERT: ggml.c:12: n > 0", "native", "SIGABRT", "GGML_ASSERT: ggml.c"),
    ("CUDA error: out of memory\n  current device: 0, in function f", "native", "SIGABRT", "CUDA error: out"),
    (
        "libc++abi: terminating due to uncaught exception of type std::bad_cast: no",
        "native",
        "bad_cast",
        "no",
    ),
    ("./shop: error while loading shared libraries: libz.so.1: no", "native", None, "error while loading"),
    ("malloc(): corrupted top size", "native", "SIGABRT", "malloc(): corrupted"),
    ("Shop/Shelf.swift:12: Fatal error: Index out of range", "native", None, "Index out of range"),
    ("panic: no such shelf", "go", None, "no such shelf"),
    ("fatal error: concurrent map writes", "go", None, "concurrent map writes"),
    ("go: example.com/stock@v1.2.0: unknown revision v1.2.0", "go", None, "go: example.com/stock"),
    ("--- FAIL: TestTake (0.00s)\n    shelf_test.go:9: got 1, want 2", "go", None, "got 1, want 2"),
    ("thread 'main' has overflowed its stack", "rust", None, "thread 'main' has"),
    ("thread 'main' panicked at 'the end is missing", "rust", None, "the end is missing"),
    ("a.rs:5:5: 5:8 error: mismatched types", "rust", None, "mismatched types"),
    ("ERROR: LoadError: UndefVarError: `price` not defined", "julia", "UndefVarError", "`price` not"),
    ("(@v1.10) pkg> add Stock\nERROR: no such package", "julia", None, "no such package"),
]
NOT_ERRORS = [
    "It dies with a segmentation fault, or SIGSEGV, now and then.",
    "### Segmentation fault when the shelf is empty",
    "Aborted the upload, as in #1 and #2 (see the notes).",
    "1: open the shop\n2: take an item\n3: pay",
    "See cmd/shop/main.go:12 and pkg/shelf/shelf.go:40 for both callers.",
    "take(3) // panic: index out of range",
    "./main.go:12:6: can inline take",
    "2024/03/04 10:15:02 main.go:12: listening on :8080",
    "W0304 10:15:02.120000  4120 shelf.cc:7] the shelf is nearly full",
    "E external/cuda/cuda_fft.cc:485] Unable to register cuFFT factory",
    "warning: unused variable: `count`\n --> src/main.rs:2:9\n  |",
    "It is defined in take at shelf.jl:12, I think.",
]
# The runtime, the owner on the tracker of acme/till, then the function, the file and the module.
FRAMES = [
    ("native", "runtime", "raise", None, "/lib/x86_64-linux-gnu/libc.so.6"),
    ("native", "runtime", "std::vector::at", "/usr/include/c++/12/bits/stl_vector.h", None),
    ("native", "library", "inflate", None, "/usr/lib/libz.so.1"),
    ("native", "library", "curl_easy_perform", None, "/usr/lib/libcurl.so.4"),
    ("native", "library", "parse", "/src/till/third_party/json/parse.c", None),
    ("native", "project", "open", None, "/usr/lib/libtill.so.2"),
    ("native", "reporter", "main", "main.c", None),
    ("go", "runtime", "net/http.HandlerFunc.ServeHTTP", "/usr/local/go/src/net/http/server.go", None),
    ("go", "library", "go.uber.org/zap.New", "/go/pkg/mod/go.uber.org/zap@v1.2.0/logger.go", None),
    ("go", "project", "example.com/till/v2.Open", "/go/pkg/mod/example.com/till/v2@v2.1.0/open.go", None),
    ("go", "reporter", "go.example.com/shop.Order", "/shop/order.go", None),
    ("rust", "runtime", "core::iter::Iterator::sum", "/rustc/0123/library/core/src/iter.rs", None),
    ("rust", "library", "serde_json::from_str", "/.cargo/registry/src/a/serde_json-1.0.1/src/de.rs", None),
    ("rust", "project", "till::open", "/.cargo/registry/src/a/till-0.3.1/src/lib.rs", None),
    ("rust", "reporter", "shop::main", "./src/main.rs", None),
    ("julia", "runtime", "getindex", "./array.jl", "Base"),
    ("julia", "library", "gradient", "~/.julia/packages/Zygote/aB3dE/src/interface.jl", "Zygote"),
    ("julia", "project", "open", "~/.julia/packages/Till/aB3dE/src/Till.jl", "Till"),
    ("julia", "reporter", "total", "./REPL[2]", "Main"),
]


def main_error(paste):
    return read((PASTES / f"{paste}.txt").read_text(encoding="utf-8")).errors[0]


@pytest.mark.parametrize(("text", "runtime", "type", "opening"), ERRORS)
def test_reads_an_error_without_frames(text, runtime, type, opening):
    error = read(text).errors[0]
    assert (error.runtime, error.type) == (runtime, type)
    assert len(error.frames) <= 1
    assert error.message.startswith(opening)
    assert may_hold_error(text)


@pytest.mark.parametrize("text", NOT_ERRORS)
def test_finds_nothing_in_a_lookalike(text):
    assert read(text).errors == []


@pytest.mark.parametrize(("runtime", "owner", "function", "file", "module"), FRAMES)
def test_tells_the_owner(runtime, owner, function, file, module):
    assert owner_of(Frame(function, file, 12, module), runtime, Project.of("acme/till")) == owner


@pytest.mark.parametrize(
    ("paste", "function"),
    [
        ("native/assertion", "withdraw"),
        ("native/double_free", "release"),
        ("native/written-ggml", "ggml_add"),
        ("native/written-glog", "shop::Shelf::Take"),
        ("native/written-paddle-1.8", "paddle::operators::MulOp::InferShape"),
        ("go/overflow", "main.depth"),
        ("go/recovered", "main.share"),
        ("rust/compiler_crash", "<rustc_hir_typeck::fn_ctxt::FnCtxt>::check_expr_call"),
        ("julia/nested_task", "getindex"),
    ],
)
def test_looks_past_what_only_reports_the_fault(paste, function):
    assert next(significant_frames(main_error(paste))).function == function


def test_short_and_full_rust_backtraces_are_one_crash():
    assert fingerprint(main_error("rust/unwrap-short")) == fingerprint(main_error("rust/unwrap-full"))


def test_keeps_the_arguments_that_gdb_prints():
    arguments = main_error("native/null_pointer-gdb").frames[0].arguments
    assert arguments == 'account=0x0, label=0x555555556004 "total (net)"'


def test_where_gdb_stopped_is_a_trace_by_itself():
    error = read("Program received signal SIGBUS, Bus error.\n0x401136 in take (n=1) at a.c:4").errors[0]
    assert (error.type, [frame.function for frame in error.frames]) == ("SIGBUS", ["take"])
