"""One grammar for each runtime."""

from bot.traces.runtimes.dart import Dart
from bot.traces.runtimes.dotnet import DotNet
from bot.traces.runtimes.elixir import Elixir
from bot.traces.runtimes.go import Go
from bot.traces.runtimes.javascript.grammar import JavaScript
from bot.traces.runtimes.julia import Julia
from bot.traces.runtimes.jvm import Jvm
from bot.traces.runtimes.lua import Lua
from bot.traces.runtimes.native.apple_json import AppleJson
from bot.traces.runtimes.native.compilers import Compilers
from bot.traces.runtimes.native.grammar import Native
from bot.traces.runtimes.other.godot import Godot
from bot.traces.runtimes.other.haskell import Haskell
from bot.traces.runtimes.other.kotlin_native import KotlinNative
from bot.traces.runtimes.other.matlab import Matlab
from bot.traces.runtimes.other.ocaml import OCaml
from bot.traces.runtimes.other.perl import Perl
from bot.traces.runtimes.other.powershell import PowerShell
from bot.traces.runtimes.other.vimscript import Vimscript
from bot.traces.runtimes.other.zig import Zig
from bot.traces.runtimes.php import Php
from bot.traces.runtimes.python.grammar import Python
from bot.traces.runtimes.r import R
from bot.traces.runtimes.ruby.grammar import Ruby
from bot.traces.runtimes.rust import Rust
from bot.traces.runtimes.tools.grammar import Tools
from bot.traces.scan.grammar import Grammar

# Where two grammars claim the same text with equal right, the first has it.
GRAMMARS: tuple[Grammar, ...] = (
    Julia(),
    Rust(),
    Go(),
    Jvm(),
    DotNet(),
    Dart(),
    Elixir(),
    Php(),
    Ruby(),
    Lua(),
    R(),
    JavaScript(),
    Native(),
    AppleJson(),
    Compilers(),
    Python(),
    Perl(),
    Haskell(),
    OCaml(),
    Zig(),
    KotlinNative(),
    Godot(),
    PowerShell(),
    Matlab(),
    Tools(),
    Vimscript(),
)
# The grammar that tells whose code a runtime's frames are in
GRAMMAR_OF = {grammar.runtime: grammar for grammar in GRAMMARS if grammar.frames}
