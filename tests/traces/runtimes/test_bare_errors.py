"""Errors without frames, and the prose, code and warnings that look like them."""

import pytest

from bot.traces.reader import may_hold_error, read

# What was pasted, then the runtime, the type and how the message opens.
ERRORS = [
    ("ERROR: SingularException(2)", "julia", "SingularException", "(2)"),
    ("ERROR: TaskFailedException\n  nested task error: KeyError: key 1", "julia", "KeyError", "key 1"),
    ("ERROR: OutOfMemoryError()", "julia", "OutOfMemoryError", "()"),
    ("ERROR: DivideError: integer division error", "julia", "DivideError", "integer division"),
    ("ERROR: GitError(Code:ERROR, Class:Net, no route)", "julia", "GitError", "(Code:ERROR"),
    ("ERROR: ValueError: the cart is empty", "python", "ValueError", "the cart"),
    (
        "ERROR: ParseError:\n# Error @ REPL[1]:1:5\nf(1,,2)\n#   └┘ ── Expected `)`",
        "julia",
        "ParseError",
        "Expected `)`\n# Error @ REPL[1]:1:5",
    ),
    (
        "ERROR: The following package names could not be resolved:\n * Shopp (not found)",
        "julia",
        None,
        "The following package names could not be resolved:\n * Shopp",
    ),
    ('Error in "1" + 1 : non-numeric argument to binary operator', "r", None, "non-numeric"),
    ("(PreconditionNotMet) The cart is empty. (at cart.cc:8)", "native", None, "(PreconditionNotMet) The"),
    ("shop.capi.shop_pybind11_state.Fail: no model", "python", "Fail", "no model"),
    ("/venv/bin/python3.11: No module named pip", "other", None, "/venv/bin/python3.11: No module"),
    ("error in shop setup command: use_2to3 is invalid.", "other", None, "error in shop setup"),
    ("verifying example.com/a@v1.2.0: checksum mismatch", "other", None, "verifying example.com/a"),
    ("go: download go1.22 for linux/amd64: toolchain not available", "go", None, "go: download"),
    ("\texample.com/a: ambiguous import: found package a in multiple modules:", "go", None, "ambiguous"),
    ("DimensionMismatch: the carts differ in length", "julia", "DimensionMismatch", "the carts"),
    ("# shop\n./main.go:9:7: assignment copies lock value to b", "go", None, "assignment copies"),
    ("main.take: relocation target main.put not defined", "go", None, "relocation target"),
    ("can't load package: package shop: no Go files", "go", None, "can't load package"),
    ("--- FAIL: TestTake\n a_test.go:4: taking\n a_test.go:9: got 1, want 2", "go", None, "got 1"),
    ('{"id":1,"error":{"code":-32601,"message":"No such method"}}', "other", None, "No such method"),
    ('[ERROR][10:11] rpc.lua:7\t"rpc"\t"till"\t"stderr"\t"Error: no till\\n"', "other", None, "Error: no"),
    ("0/3 nodes are available: 3 Insufficient cpu.", "other", None, "0/3 nodes"),
    ("Write-Error: the cart is empty", "other", None, "the cart"),
    ("shop: Prelude.head: empty list", "other", None, "Prelude.head"),
    ("Type 'Cart' is not assignable to type 'Till'.ts(2322)", "other", None, "Type 'Cart'"),
    ("- Exception Type: OSError\n- Exception Message: no till", "python", "OSError", "no till"),
    ("OSError : the till is shut", "python", "OSError", "the till"),
    ("error reading prices: line too long", "other", None, "error reading"),
    ("zsh: segmentation fault sudo ./shop", "native", "SIGSEGV", "segmentation"),
    ('10.0.0.1:80 read error: "end of file"', "other", None, "read error"),
    ('I get the error: "end of file"', "other", None, '"end of file'),
    ("F c:\\shop\\cart.cc:12] the cart is empty", "native", "SIGABRT", "the cart"),
    ("ERROR shop.till src/till.cpp:12 Wrong key status", "native", None, "Wrong key"),
    ("error: no name `totl`. Did you mean `total`?", "other", None, "no name"),
    ("error     Received no answer.", "other", None, "Received"),
    ("Error occurred: the cart is empty", "other", None, "the cart"),
    ("socket.timeout: timed out", "python", "timeout", "timed out"),
    ("httpx.ReadTimeout: timed out", "python", "ReadTimeout", "timed out"),
    ("cannot load such file -- till", "ruby", "LoadError", "cannot load such file"),
    ("Unhandled Exception: MissingPluginException(No till)", "dart", "MissingPluginException", "(No till"),
    ("Warning message:\npackage ‘till’ is not available for this version of R", "r", None, "package 'till'"),
    ("E: Package 'till' has no installation candidate", "other", None, "Package 'till'"),
    ("./b.sh: line 3: [: =: unary operator expected", "other", None, "./b.sh: line 3"),
    ("python3: can't open file 'till.py': [Errno 2] No such file", "other", None, "python3: can't"),
    ("ERROR: Couldn't connect to the till - is it running?", "other", None, "Couldn't connect"),
    ("CUDA out of memory. Tried to allocate 2.00 MiB", "other", None, "CUDA out of memory"),
    ("[libprotobuf ERROR lite.cc:9] Can't parse the cart", "other", None, "Can't parse"),
    ("Error (Xcode): Signing for the till requires a team.", "other", None, "Signing for"),
    ("[!] Unable to find a specification for `Till`", "other", None, "Unable to find"),
    ("● Test suite failed to run\n\n    Cannot find module 'till'", "javascript", None, "Cannot find"),
    ("# There is insufficient memory for the Java Runtime Environment.", "jvm", None, "There is"),
    ("./setup_env.sh: line 4: cmake: command not found", "other", None, "./setup_env.sh"),
    ("PHP Fatal error:  Uncaught Error: Call to undefined function pay()", "php", "Error", "Call to"),
    ("It says Could not open input file: till when started", "other", None, "Could not open input file"),
    ('cgo: C compiler "gcc" not found', "go", None, "cgo: C compiler"),
    ("Package vips was not found in the pkg-config search path.", "other", None, "Package vips"),
    ("gzip: stdin: not in gzip format", "other", None, "gzip: stdin"),
    ("the input device is not a TTY", "other", None, "the input device"),
    ("b.sh: 1: Bad substitution", "other", None, "b.sh: 1: Bad"),
    ("set: Illegal option -o pipefail", "other", None, "set: Illegal"),
    ("Makefile:2: *** missing separator", "other", None, "missing separator"),
    ("rules.mk:9: *** SHOP is not set.  Stop.", "other", None, "SHOP is not set."),
    ("(shop:12): Gtk-WARNING **: cannot open display: :0", "other", None, "cannot open display"),
    ("APPLICATION FAILED TO START\n*****\n\nDescription:\n\nThe port is in use.", "jvm", None, "The port"),
    ("You must install or update .NET to run this application.", "dotnet", None, "You must install"),
    ('In Loader.php line 208:\n   \n  Class "Till" not found  \n', "php", None, 'Class "Till" not found'),
    ("In Loader.php line 8:\n\n  [Shop\\Closed]\n  Try later\n", "php", "Closed", "Try later"),
    (
        "Composer detected issues in your platform:\n\nYour Composer dependencies require PHP 8.",
        "other",
        None,
        "Composer detected issues in your platform:\nYour Composer",
    ),
    ("Because shop depends on till 9, version solving failed.", "other", None, "Because shop"),
    (
        '[!] CocoaPods could not find compatible versions for pod "Till":\n  In Podfile:',
        "other",
        None,
        'CocoaPods could not find compatible versions for pod "Till":\nIn Podfile',
    ),
    ("Error\tLNK2001\tunresolved external symbol total", "native", None, "LNK2001"),
    ("MASM : error A2070: invalid instruction operands", "native", None, "A2070"),
    ("Undefined symbol: shop::total()", "native", None, "Undefined symbol"),
    ("Could NOT find ZLIB (missing: ZLIB_LIBRARY)", "other", None, "Could NOT find ZLIB"),
    ("Can't locate Shop/Till.pm in @INC (you may need it)", "other", None, "Can't locate"),
    ('C++ exception with description "no key" thrown in the test body.', "other", None, "C++ exception"),
    ("opencl error CL_INVALID_VALUE when calling clCreateBuffer", "other", None, "error CL_INVALID"),
    ("Error opening till: wrong key", "other", None, "Error opening till"),
    ("Failed to parse arguments: unknown option", "other", None, "Failed to parse"),
    ('thread #0 failed with error "out of memory"', "other", None, '"out of memory"'),
    ("[12:0912/2108.4:ERROR:till.cc(20)] The drawer is stuck", "other", None, "The drawer"),
    ("E THROW EXCEPTION: error::no_change", "other", None, "error::no_change"),
    ("add(error): stock.csv (file) [it is locked]", "other", None, "add(error): stock.csv"),
    ("open till.db: The system cannot find the file specified.", "other", None, "open till.db"),
    ("java.lang.OutOfMemoryError: Java heap space", "jvm", "OutOfMemoryError", "Java heap space"),
    ('Exception in thread "main" shop.Closed: try later', "jvm", "Closed", "try later"),
    ("Error: Could not find or load main class Till", "jvm", None, "Could not find or load"),
    (
        "Execution error (ArithmeticException) at user/f (REPL:1).\nDivide",
        "jvm",
        "ArithmeticException",
        "Div",
    ),
    ("Uncaught TypeError: no cart", "javascript", "TypeError", "no cart"),
    ("TypeError: cart.add is not a function", "javascript", "TypeError", "cart.add is not"),
    ("ReferenceError: cart is not defined", "javascript", "ReferenceError", "cart is not"),
    ("Error: ENOENT: no such file or directory, open 'a'", "javascript", "Error", "ENOENT"),
    ("Error [ERR_REQUIRE_ESM]: require() of ES Module", "javascript", "Error", "require() of"),
    ("TypeError: 'int' object is not callable", "python", "TypeError", "'int' object"),
    ("NoMethodError: undefined method `sum' for nil", "ruby", "NoMethodError", "undefined method"),
    ("NameError (uninitialized constant Cart):", "ruby", "NameError", "uninitialized constant Cart"),
    ("Shop::StockError: nothing is left", "ruby", "StockError", "nothing is left"),
    ("Parse error: syntax error, unexpected '[' in /srv/a.php on line 3", "php", None, "syntax error"),
    ("Shop\\Stock\\EmptyException: nothing is left", "php", "EmptyException", "nothing is left"),
    ("init.lua:3: attempt to call a nil value", "lua", None, "attempt to call"),
    ("E5108: Error executing lua Cannot convert this type", "lua", None, "Cannot convert"),
    ("E492: Not an editor command: Shop", "other", None, "E492: Not an editor"),
    ("System.IO.IOException: The disk is full.", "dotnet", "IOException", "The disk is full."),
    ("type 'Null' is not a subtype of type 'int'", "dart", None, "type 'Null'"),
    ("** (Mix) Could not compile dependency :shop", "elixir", "Mix", "Could not compile"),
    ("Error in library(shop) : there is no package called 'shop'", "r", None, "there is no package"),
    ("Fehler in cart$total : $ operator is invalid", "r", None, "$ operator"),
    ("cart.h:1:10: fatal error: zlib.h: No such file or directory", "native", None, "zlib.h: No such"),
    ("cart.cpp(12): error C2065: 'x': undeclared identifier", "native", None, "C2065"),
    ('cart.cu(12): error: identifier "x" is undefined', "native", None, "identifier"),
    ("nvcc fatal   : Unsupported gpu architecture 'compute_20'", "native", None, "Unsupported gpu"),
    ("/usr/bin/ld: cannot find -lshop", "native", None, "cannot find -lshop"),
    ("cart.obj : error LNK2019: unresolved external symbol total", "native", None, "LNK2019"),
    ("src/cart.ts(3,5): error TS2304: Cannot find name 'x'.", "other", None, "Cannot find name"),
    ("e: file:///src/Till.kt:3:4 Unresolved reference: cart", "other", None, "Unresolved reference"),
    ("ERROR: /src/shop/BUILD:3:1: no such package 'till'", "other", None, "no such package"),
    ("* What went wrong:\nExecution failed for task ':shop'.", "other", None, "Execution failed"),
    ("[ERROR] Failed to execute goal on project shop", "other", None, "Failed to execute goal"),
    ("ERROR: Could not find a version that satisfies the requirement a", "other", None, "Could not find"),
    ("npm ERR! code E404\nnpm ERR! 404 Not Found - GET shop", "other", None, "404 Not Found"),
    ("g++-12: error: unrecognized option -mfast", "native", None, "unrecognized option"),
    ("Fatal error: the drawer is stuck", "other", None, "the drawer"),
    ("zsh: command not found: shop", "other", None, "command not found: shop"),
    ("It says: cp: cannot stat 'a': No such file or directory", "other", None, "cp: cannot stat"),
    ("shop: error: unrecognized arguments: --all", "other", None, "unrecognized arguments"),
    ("load_stock: failed to open the list", "other", None, "load_stock: failed to"),
    ("[ERROR] the list is empty (ValueError)", "other", "ValueError", "the list is empty"),
    ("I get this error:\n```\nThe till cannot be opened\n```", "other", None, "The till cannot"),
    ("MethodError: no method matching total(::Int64)", "julia", "MethodError", "no method"),
    ("LoadError: LoadError: UndefVarError: cart not defined", "julia", "UndefVarError", "cart not"),
    ("Fatal Exception: java.lang.IllegalStateException Till closed", "jvm", "IllegalStateException", "Till"),
    ("no main manifest attribute, in shop.jar", "jvm", None, "no main manifest"),
    ("ImportError:libshop.so: cannot open shared object file", "python", "ImportError", "libshop.so"),
    ("pkg_resources.VersionConflict: shop 1.0", "python", "VersionConflict", "shop 1.0"),
    ("bin/shop:3: undefined method `sum' for nil (NoMethodError)", "ruby", "NoMethodError", "undefined"),
    ("Error: cannot allocate vector of size 7.5 Gb", "r", None, "cannot allocate"),
    ("Error in (function (cart)  : \n  unable to find a method", "r", None, "unable to find"),
    ('go get: malformed module path "https:/shop"', "go", None, "malformed module path"),
    ("The following assertion was thrown during layout:\nA RenderFlex overflowed", "dart", None, "A Render"),
    ("Thread 1: EXC_BAD_ACCESS (code=1, address=0x0)", "native", "EXC_BAD_ACCESS", "EXC_BAD_ACCESS (code"),
    ('error shop@2.0.0: The engine "node" is incompatible with this module.', "other", None, "The engine"),
    ('[vite]: Rollup failed to resolve import "shop" from "a.js".', "other", None, "Rollup failed"),
    ("e: /a.jar!/shop.kotlin_module: Module was compiled with a newer Kotlin", "other", None, "Module was"),
    ("OMP: Error #15: Initializing libomp.dylib", "other", None, "Initializing"),
    ("ERROR:  While executing gem ... (Gem::Exception)\n    No OpenSSL", "other", "Exception", "No OpenSSL"),
    (
        "error: failed to parse manifest at `a`\n\nCaused by:\n  no targets",
        "other",
        None,
        "failed to parse manifest at `a`\nno targets",
    ),
    ("ValueError:(InvalidArgument) The shape is odd", "python", "ValueError", "(InvalidArgument)"),
    ("AssertionError: When a cart is empty, it has no total.", "python", "AssertionError", "When a cart"),
    ("_KeyError: no cart_", "python", "KeyError", "no cart"),
    ("http.client.IncompleteRead: IncompleteRead(1 bytes read)", "python", "IncompleteRead", "Incomplete"),
    (
        "TypeError: Exception encountered when calling A.call().\n\nNo",
        "python",
        "TypeError",
        "Exception encountered when calling A.call(). No",
    ),
    ("ERROR: ArgumentError: the cart is empty", "julia", "ArgumentError", "the cart"),
    ("DomainError with -1.0: log needs more", "julia", "DomainError", "with -1.0"),
    ("SQLSTATE[42S02]: Base table not found", "other", None, "SQLSTATE[42S02]"),
    ('level=fatal msg="the till is closed"', "other", None, "the till is closed"),
    ('{"level":"error","ts":1,"msg":"the till is closed"}', "other", None, "the till is closed"),
    ("Debugger entered--Lisp error: (void-function total)", "other", None, "(void-function"),
    ("Get-Item : No path.\nAt line:1 char:1\n+ CategoryInfo : ObjectNotFound", "other", None, "No path."),
    (
        "Parse error: syntax error, unexpected '[' in /a.php on line 3",
        "php",
        None,
        "syntax error, unexpected '['",
    ),
]
NOT_ERRORS = [
    "The option is (NotFound) in the table.",
    "- load_error: No module named 'till'",
    "Which setup command: the short one?",
    "    Fix TypeError: 'type' object is not subscriptable (#39)",
    "-- Could NOT find Doxygen (missing: DOXYGEN_EXECUTABLE)",
    "Error handling: I think it could be better.",
    "WARNING:shop:From /srv/a.py:3 in fit.: it is old\nWARNING:shop:From /srv/a.py:9 in run.: it is old",
    'level=info msg="the till is open"',
    "It could say what SQLSTATE a query ended with.",
    "except KeyError:pass # as before",
    "It throws a java.lang.NullPointerException whenever the cart is empty.",
    "import java.io.IOException\nclass Till",
    "void open() throws java.io.IOException\n{",
    "Look at src/cart.js:12:4 for the loop.",
    "The bug is in src/Cart.php:12 and again in src/Till.php:30.",
    "It hangs in Server.Close() and in Client.Wait() on System.Linux.",
    "Warning: using a daemon at http://localhost:80:80, which is not trusted",
    "Install shop@1.2.3 or @shop/till, then see cart.js:3.",
    "rescue ActiveRecord::RecordNotFound => e",
    "Shop::Cart: add a method for totals",
    "PHP Notice: Undefined index: tea in /srv/cart.php on line 3",
    "cart.lua:3:7: unused variable 'total'",
    "- Python version: **3.6** (Conda) on Linux",
    "Steps:\n1. open(cart)\n2. total(cart)",
    "cart.c:3:7: warning: unused variable 'total'",
    "ld: warning: directory not found for option '-L/opt'",
    "w: file:///src/Till.kt:3:4 Variable 'cart' is never used",
    "CMake Warning at CMakeLists.txt:3 (message):",
    "cart.py:3:80: E501: line too long",
    'log.Printf("error: cannot open %s", path)',
    "fetch({\n  error: function (reason) {\n  }\n})",
    "let total = cart; // error: mismatched types",
    "WARNING: cache: Permission denied",
    "Clang version: Could not collect",
    "./main.go:9:7: can inline total",
    "This is my error: I cannot find the button.",
    "Paste the error:\n```\n(your log here)\n```",
]


@pytest.mark.parametrize(("text", "runtime", "kind", "opening"), ERRORS)
def test_reads_an_error_without_frames(text, runtime, kind, opening):
    error = read(text).errors[0]
    assert (error.runtime, error.type) == (runtime, kind)
    assert not any(frame.function for frame in error.frames)
    assert error.message.startswith(opening)
    assert may_hold_error(text)


@pytest.mark.parametrize("text", NOT_ERRORS)
def test_finds_nothing_in_a_lookalike(text):
    assert read(text).errors == []


def test_a_class_alone_on_its_line():
    assert read("Reason:\n\nSystem.NullReferenceException\n").errors[0].headline == "NullReferenceException"


def test_a_log_of_errors_reports_only_the_likeliest():
    log = "".join(f"ERROR: drawer {name} is stuck\n" for name in "abcdefghijkl")
    errors = read(log + "cart.c:3:1: error: expected ';'\n").errors
    assert [error.message for error in errors] == ["expected ';'", "drawer a is stuck", "drawer b is stuck"]


def test_the_compiler_outranks_the_tools_that_report_it():
    log = (
        "ERROR: /src/BUILD:3:1: C++ compilation of rule '//:shop' failed: "
        "com.google.devtools.build.lib.shell.BadExitStatusException: Process exited with status 1\n"
        "cart.cc:3:1: error: expected ';' before '}' token\n"
        "make: *** [Makefile:2: all] Error 1\n"
    )
    assert read(log).errors[0].message == "expected ';' before '}' token"


@pytest.mark.parametrize(
    "log",
    [
        "error: subprocess-exited-with-error\n    error: no key fits\nERROR: Failed building wheel for shop",
        "load: error loading model: no key fits\nmain: error: unable to load model",
    ],
)
def test_a_reason_outranks_the_lines_that_only_sum_up(log):
    assert read(log).errors[0].message.endswith("no key fits")


def test_a_cause_without_frames_joins_the_error_above_it():
    log = "Error: Could not find or load main class Till\nCaused by: java.lang.ClassNotFoundException: Till"
    (failure,) = read(log).failures
    assert [error.type for error in failure.errors] == [None, "ClassNotFoundException"]


def test_julia_names_a_call_of_a_function_by_its_type():
    log = "ERROR: no cart\nStacktrace:\n [1] (::typeof(∂(loss)))(Δ::Float64)\n   @ Main ./a.jl:3"
    assert read(log).errors[0].frames[0].function == "Pullback(loss)"
