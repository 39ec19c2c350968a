"""Tests one rule on one error, and words its advice."""

from contextlib import suppress
from functools import cache, lru_cache, partial
from typing import Any

import re2
from msgspec import Struct
from propcache import cached_property

from bot.rules import captures, regex, template
from bot.rules.schema import TEXT_FIELDS, Conditions, Rule, listed
from bot.rules.subject import Budget, Subject
from bot.rules.tables import builtin_table
from bot.traces.model import Error
from bot.traces.patterns import Lazy
from bot.traces.redact import redact

CONDITION_POINTS = 10
_PACKAGE_END = Lazy(r"[./:]")


class Match(Struct, frozen=True):
    rule: Rule
    error: Error  # the member of the chain that matched
    cause: str  # Markdown
    fix: str | None  # None also where the text shows that it was tried
    held: tuple[str, ...]  # the conditions, as Markdown
    specificity: int = 0


class RulePattern:
    """One pattern of a rule, compiled when it is first used."""

    def __init__(self, field: str, source: str, position: int = 0) -> None:
        self.field = field
        self.source = source
        self.position = position  # in its condition's list

    @cached_property
    def regex(self) -> Any:
        return regex.compiled_for_groups(self.source)

    @cached_property
    def size(self) -> int:
        return int(self.regex.programsize)

    def search(self, subject: Subject, budget: Budget) -> Any:
        text = subject[self.field]
        budget.spend(self.size * len(text))
        return self.regex.search(text)

    @cached_property
    def points(self) -> int:
        return CONDITION_POINTS + regex.fixed_characters(self.source)

    @cached_property
    def held(self) -> str:
        return f"{self.field} matches {_code(self.source)}"

    @cached_property
    def groups(self) -> list[tuple[str, int]]:
        return [(name.decode(), number) for name, number in self.regex.groupindex.items()]


class Hit(Struct):
    """A rule whose conditions hold. Only the best hit becomes a `Match`."""

    matcher: "Matcher"
    subject: Subject
    patterns: list[RulePattern]
    values: dict[str, str]
    captured_from: dict[str, str]  # the field that each captured value stood in

    @property
    def specificity(self) -> int:
        return self.matcher.points + sum([pattern.points for pattern in self.patterns])

    def match(self, budget: Budget) -> Match:
        rule, error = self.matcher.rule, self.subject.error
        held = [f"runtime is {_code(error.runtime)}"] if rule.when.runtime else []
        if rule.when.type:
            held.append(f"type is {_code(error.type or '')}")
        held += [pattern.held for pattern in self.patterns]
        held += self.matcher.other_conditions
        cause = template.render(rule.cause, partial(self._shown, "cause"))
        fix = None
        if rule.fix and not self._fix_was_tried(budget):
            fix = template.render(rule.fix, partial(self._shown, "fix"))
        return Match(rule, error, cause, fix, tuple(held), self.specificity)

    def _shown(self, advice: str, name: str) -> str:
        value = self.values.get(name, "")
        if not value or name in self.matcher.spelled_out:
            return value
        field = self.captured_from[name]
        may_be_shown = (
            (advice, name) not in self.matcher.withheld
            and captures.is_name(value, name)
            and not (field == "message" and captures.quotes_a_key(self.subject.error))
            # Only its surroundings may show that a value is a password or a user's name.
            and value in _redacted(self.subject[field])
        )
        return value if may_be_shown else template.UNSHOWN

    def _fix_was_tried(self, budget: Budget) -> bool:
        for source in listed(self.matcher.rule.tried):
            for name in template.names_in(source):
                if name in self.values:
                    source = source.replace(f"{{{name}}}", re2.escape(self.values[name][:100]))
            with suppress(re2.error):  # a value can make the pattern too large
                if _tried_pattern(source).search(self.subject, budget):
                    return True
        return False


class Matcher:
    """Tests all but the rule's runtime and type, by which the index has chosen it."""

    def __init__(self, rule: Rule) -> None:
        self.rule = rule

    @cached_property
    def points(self) -> int:
        rule, when = self.rule, self.rule.when
        conditions = sum(map(bool, (when.type, when.raised_in, rule.differ))) + len(rule.lookup)
        return conditions * CONDITION_POINTS + bool(when.runtime) + bool(rule.unless)

    @property
    def most_points(self) -> int:
        return self.points + sum(max(each.points for each in patterns) for patterns in self.wanted)

    @cached_property
    def other_conditions(self) -> list[str]:
        rule = self.rule
        said = [f"{_code(lookup.key)} is in a table of known names" for lookup in rule.lookup.values()]
        if rule.when.raised_in:
            said.append(f"raised in {' or '.join(listed(rule.when.raised_in))} code")
        if rule.differ:
            said.append(f"{' and '.join(map(_code, rule.differ))} are different packages")
        if rule.assumes:
            said.append(f"the report shows no other hardware than {_code(rule.assumes)}")
        if rule.unless:
            said.append("none of the rule's exceptions applies")
        return said

    @cached_property
    def spelled_out(self) -> set[str]:
        return captures.spelled_out(self.rule)

    @cached_property
    def withheld(self) -> set[tuple[str, str]]:
        return {(advice, name) for advice, name, _ in captures.withheld(self.rule)}

    @cached_property
    def wanted(self) -> list[list[RulePattern]]:
        """The patterns of each condition, from the cheapest condition on."""
        return _patterns(self.rule.when)

    @cached_property
    def _forbidden(self) -> list[RulePattern]:
        return [pattern for patterns in _patterns(self.rule.unless or Conditions()) for pattern in patterns]

    def test(self, subject: Subject, budget: Budget, hopeful: set[int]) -> Hit | None:
        """`hopeful` holds the positions of those patterns of the first condition that may match."""
        rule = self.rule
        hit = Hit(self, subject, [], {}, {})
        for patterns in ([self.wanted[0][each] for each in hopeful], *self.wanted[1:]) if hopeful else ():
            # Of several patterns that match, the most specific one counts.
            for pattern in sorted(patterns, key=_precedence) if len(patterns) > 1 else patterns:
                if found := pattern.search(subject, budget):
                    break
            else:
                return None
            hit.patterns.append(pattern)
            for name, number in pattern.groups:
                if value := found[number]:
                    hit.values[name] = value.decode(errors="replace")
                    hit.captured_from[name] = pattern.field
        if rule.differ and len({_package(hit.values.get(name, "")) for name in rule.differ} - {""}) < 2:
            return None
        for name, lookup in rule.lookup.items():
            table = builtin_table(lookup.table) if isinstance(lookup.table, str) else lookup.table
            if (key := hit.values.get(lookup.key, "")) not in table:
                return None
            hit.values[name] = table[key]
        if rule.when.raised_in and subject.raised_in not in listed(rule.when.raised_in):
            return None
        if rule.assumes and _contradiction_of(rule.assumes).search(subject, budget):
            return None
        return None if rule.unless and self._is_excepted(subject, rule.unless, budget) else hit

    def _is_excepted(self, subject: Subject, unless: Conditions, budget: Budget) -> bool:
        return (
            subject.error.runtime in listed(unless.runtime)
            or subject.error.type in listed(unless.type)
            or any(pattern.search(subject, budget) for pattern in self._forbidden)
            or (bool(unless.raised_in) and subject.raised_in in listed(unless.raised_in))
        )


def _precedence(pattern: RulePattern) -> tuple[int, int]:
    return -pattern.points, pattern.position


def _patterns(conditions: Conditions) -> list[list[RulePattern]]:
    return [
        [RulePattern(field, source, position) for position, source in enumerate(listed(sources))]
        for field in TEXT_FIELDS
        if (sources := getattr(conditions, field))
    ]


def _package(name: str) -> str:
    return _PACKAGE_END.split(name, 1)[0].lower().replace("-", "_").strip("_")


def _code(text: str) -> str:
    return "`" + " ".join(text.replace("`", "'").split()) + "`"


@lru_cache(maxsize=2)
def _redacted(text: bytes) -> str:
    return redact(text.decode(errors="replace"))


@lru_cache(maxsize=512)
def _tried_pattern(source: str) -> RulePattern:
    return RulePattern("report", f"(?i){source}")


@cache
def _contradiction_of(assumption: str) -> RulePattern:
    return RulePattern("report", builtin_table("assumptions")[assumption])
