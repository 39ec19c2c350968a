"""The `tracetriage` command."""

import argparse
import atexit
import gc
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from bot import __version__
from bot.errors import UserError

COMMANDS = {
    "analyze": "triage a pasted text, offline",
    "serve": "run the GitHub App",
    "event": "handle the event of a GitHub Actions run",
    "sweep": "triage a tracker's old issues",
    "signatures": "list, test and draft rules",
    "doctor": "check the App's credentials, permissions and settings",
}
_OBJECTS_BETWEEN_COLLECTIONS = 500_000


def _parse(words: Sequence[str]) -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="tracetriage", description="Triage the errors in GitHub issues.")
    parser.add_argument("--version", action="version", version=f"tracetriage {__version__}")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for name, summary in COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=summary)
        # Only the chosen command is imported: the server's libraries take seconds to load.
        if name in words[:1]:
            module = import_module(f"bot.cli.commands.{name}")
            module.add_arguments(command)
            command.set_defaults(run=module.run, usage_error=command.error)
    return parser.parse_args(words)


def main(words: Sequence[str] | None = None) -> int:
    if words is None:  # the process is this command's own
        words = sys.argv[1:]
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(errors="replace")  # the locale may lack a character
        if "serve" not in words[:1]:
            _collect_seldom()
    options = _parse(words)
    try:
        status: int = options.run(options)
        sys.stdout.flush()
    except BrokenPipeError:
        # Python flushes again on exit, and would complain of the closed pipe.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except KeyboardInterrupt:
        return 130
    except UserError as error:
        return _fail(str(error))
    except MemoryError:
        return _fail("there is not enough memory for this input; give a smaller one")
    except OSError as error:
        return _fail(f"{error.filename}: {error.strerror}" if error.filename else str(error))
    return status


def _collect_seldom() -> None:
    """Run the garbage collector less often, and not at exit. Triage makes almost no reference cycles."""
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    atexit.register(gc.freeze)


def _fail(message: str) -> int:
    print(f"tracetriage: {message}", file=sys.stderr)
    return 1
