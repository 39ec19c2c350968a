"""Rules from files."""

import os
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path

import msgspec
from msgspec.structs import replace

from bot import yamlfile
from bot.rules import checks, regex
from bot.rules.index import RuleIndex
from bot.rules.library import Library
from bot.rules.schema import Rule, RuleFile
from bot.shipped import shipped
from bot.traces.build_cache import cached_build

# For all of one repository's rules together
MAX_RULES = 500
MAX_PATTERNS = 1000
MAX_PROGRAMS = 100_000  # RE2 instructions

_MAX_LOCAL_BYTES = 16 << 20


@cache
def builtin_library() -> Library:
    """Its patterns are compiled as errors call for them; `signatures test` is what checks them all."""
    files = {path: path.read_bytes() for path in _files(shipped("signatures"))}
    indexing_code = [path.read_bytes() for path in sorted(Path(__file__).parent.glob("*.py"))]

    def build() -> bytes:
        rules = [rule for file in files.items() for rule in _parse_local(*file)]
        return msgspec.msgpack.encode((_with_shared_advice(rules, rules), RuleIndex.of(rules)))

    rules, index = cached_build(
        "rules.msgpack",
        [*files.values(), *indexing_code],
        build,
        msgspec.msgpack.Decoder(tuple[list[Rule], RuleIndex]).decode,
        msgspec.DecodeError,
    )
    return Library(rules, index)


def is_built_in(rule: Rule) -> bool:
    """A project's rule is its own even where it takes the id of a built-in one."""
    return builtin_by_id().get(rule.id) is rule


@cache
def builtin_by_id() -> dict[str, Rule]:
    return {rule.id: rule for rule in builtin_library().rules}


def load_folder(path: Path | str) -> list[Rule]:
    """The rules of a folder, or of one file. They are the operator's own, so there may be any number."""
    parsed = []
    for file in _files(Path(path)):
        with file.open("rb") as stream:
            data = stream.read(_MAX_LOCAL_BYTES + 1)
        parsed.append((file, data, _parse_local(file, data)))
    everything = [rule for _, _, own in parsed for rule in own]
    rules: list[Rule] = []
    for file, data, own in parsed:
        rules += _checked(str(file), data, _with_shared_advice(own, everything), rules)
    return rules


def _parse_local(path: Path, data: bytes) -> list[Rule]:
    return yamlfile.load(str(path), data, RuleFile, _MAX_LOCAL_BYTES).rules


def parse_rules(name: str, data: bytes, earlier: Sequence[Rule] = ()) -> list[Rule]:
    """A repository's file. `earlier` holds the rules of its other files, which share its ids and limits."""
    rules = yamlfile.load(name, data, RuleFile).rules
    rules = _with_shared_advice(rules, [*earlier, *rules])
    sizes = [size for rule in earlier for size in _program_sizes(rule)]
    for position, rule in enumerate(_checked(name, data, rules, earlier)):
        sizes += _program_sizes(rule)
        for count, limit, things in (
            (len(earlier) + position + 1, MAX_RULES, "rules"),
            (len(sizes), MAX_PATTERNS, "patterns"),
            (sum(sizes), MAX_PROGRAMS, "RE2 instructions in its patterns"),
        ):
            if count > limit:
                reason = f"a repository may have at most {limit:,} {things}"
                raise yamlfile.problem_at(name, data, ("rules", position), reason)
    return rules


def _with_shared_advice(rules: list[Rule], others: Sequence[Rule]) -> list[Rule]:
    """A rule's own cause or fix outranks the one that it shares."""
    if not any(rule.advice_from for rule in rules):
        return rules
    sources = {rule.id: rule for rule in others if not rule.advice_from}
    return [
        replace(rule, cause=rule.cause or source.cause, fix=rule.fix or source.fix)
        if (source := sources.get(rule.advice_from or ""))
        else rule
        for rule in rules
    ]


def _checked(name: str, data: bytes, rules: list[Rule], earlier: Sequence[Rule]) -> Iterator[Rule]:
    ids = {rule.id for rule in earlier}
    for position, rule in enumerate(rules):
        mistake = next(checks.mistakes_in(rule), None)
        if rule.id in ids:
            mistake = ("id",), f"another rule has the id {rule.id!r}"
        if mistake:
            raise yamlfile.problem_at(name, data, ("rules", position, *mistake[0]), mistake[1])
        ids.add(rule.id)
        yield rule


def _program_sizes(rule: Rule) -> list[int]:
    return [regex.program_size(source) for _, source in checks.patterns_of(rule)]


def _files(path: Path) -> list[Path]:
    if path.is_file():
        return [path]
    if is_shipped(path):
        return [
            Path(folder, name)
            for folder, _, names in sorted(os.walk(path))
            for name in sorted(names)
            if name.endswith(".yml") and not folder.endswith("tables")
        ]
    return sorted(
        file
        for file in path.iterdir()
        if file.suffix.lower() in (".yml", ".yaml") and not file.name.startswith(".")
    )


def is_shipped(path: Path) -> bool:
    """Whether the path is among the built-in rules, which alone are sorted into subfolders."""
    return path.resolve().is_relative_to(shipped("signatures").resolve())
