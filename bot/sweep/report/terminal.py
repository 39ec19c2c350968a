"""A sweep in one screen, for the terminal."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

from bot.source.facts import Fix
from bot.sweep.report.agreement import agreements_in
from bot.sweep.report.survey import Reported, Survey
from bot.sweep.report.wording import caveats_of, close_command, counted, headline_of, name_of
from bot.sweep.report.worklist import RECENT_DAYS, IssuePair, OpenCrash, worklist_of
from bot.triage.plan import AddLabels, EditComment, PostComment, RemoveLabel
from bot.triage.render.markdown import printable

Item = TypeVar("Item")

_ROWS = 5
_WIDTH = 80
_RELEASES = 3


def summary_of(survey: Survey, with_plan: bool = True) -> str:
    """`with_plan` adds what `--apply` would write."""
    parts = [
        _totals(survey),
        *([_agreement(survey)] if survey.is_replay else _WorklistText(survey).parts()),
        _disputes(survey),
        _writes(survey) if with_plan else "",
        "\n".join(f"Settings: {problem}" for problem in survey.problems),
        "\n".join(survey.notes),
    ]
    return printable("\n\n".join(filter(None, parts)))


class _WorklistText:
    def __init__(self, survey: Survey) -> None:
        self._survey, self._names_repos = survey, len(survey.repos) > 1

    def parts(self) -> list[str]:
        if not self._survey.groups:
            return []
        work = worklist_of(self._survey)
        return [
            _listed("Fix: open crashes, by recent reports and people affected", work.fix, self._open_crash),
            _listed("Came back: on a release that has the fix", work.came_back, self._pair),
            _listed("May have come back: after a fix, on an unknown release", work.maybe_back, self._pair),
            _listed("Close: fixed in another issue, or repeating an open one", work.close, self._closable),
            _listed("Check: a later change may have fixed it", work.check, self._probably_fixed),
            _listed("Answer: no maintainer has yet, oldest first", work.answer, lambda x: [self._issue(x)]),
            "\n".join(dict.fromkeys(caveats_of(self._survey).values())),
        ]

    def _issue(self, report: Reported) -> str:
        issue = report.issue
        name = (issue.repo if self._names_repos else "") + (f"#{issue.number}" if issue.number else "")
        opened = issue.created_at and f"({issue.created_at[:10]})"
        return _joined([name, _shortened(issue.title or headline_of(report.crash)), opened], " ")

    def _open_crash(self, crash: OpenCrash) -> list[str]:
        lead, code = crash.lead.crash, crash.lead.crash.code
        releases = [
            *dict.fromkeys(filter(None, (self._survey.release_of(x) for x in reversed(crash.reports))))
        ]
        counts = [
            counted(len(crash.reports), "report"),
            crash.last_seen and f"{crash.recent:,} in {RECENT_DAYS} days",
            counted(crash.people, "person", "people"),
            crash.last_seen and f"last seen {crash.last_seen[:10]}",
            releases and f"on {', '.join(releases[:_RELEASES])}",
        ]
        evidence = [
            _joined([code.line.path, code.line.line], ":") if code.line else _shortened(lead.place),
            code.suspect_change and f"suspect change {name_of(code.suspect_change)}",
            code.owners and f"owner {' '.join(code.owners)}",
        ]
        return [self._issue(crash.lead), _shortened(headline_of(lead)), _joined(counts), _joined(evidence)]

    def _pair(self, pair: IssuePair) -> list[str]:
        other, release = pair.other.issue, self._survey.release_of(pair.subject)
        if not (fix := pair.fix):
            return [self._issue(pair.subject), f"repeats {self._issue(pair.other)}"]
        fixed = ["fixed", _by(fix), other.closed_at and f"on {other.closed_at[:10]}"]
        evidence = _joined([_joined(fixed, " "), release and f"this report is on {release}"], "; ")
        return [self._issue(pair.subject), f"same crash as {self._issue(pair.other)}", evidence]

    def _closable(self, pair: IssuePair) -> list[str]:
        return [*self._pair(pair), close_command(pair, self._survey.site)]

    def _probably_fixed(self, report: Reported) -> list[str]:
        fix = report.crash.code.probable_fix
        assert fix, "that is why it is listed"
        return [self._issue(report), f"may be fixed {_by(fix)}: {_shortened(fix.change.subject)}"]


def _listed(heading: str, items: Sequence[Item], lines_of: Callable[[Item], list[str]]) -> str:
    rows = ["  " + _joined(lines_of(item), "\n      ") for item in items[:_ROWS]]
    if len(items) > _ROWS:
        rows.append(f"  and {len(items) - _ROWS:,} more, which --report lists")
    return "\n".join([f"{heading} ({len(items):,})", *rows]) if items else ""


def _by(fix: Fix) -> str:
    return _joined([f"by {name_of(fix.change)}", fix.release], " in ")


def _joined(parts: Iterable[object], separator: str = ", ") -> str:
    return separator.join(str(part) for part in parts if part)


def _shortened(text: str) -> str:
    line = " ".join(text.split())
    return line if len(line) <= _WIDTH else f"{line[: _WIDTH - 3]}..."


def _totals(survey: Survey) -> str:
    crashes, repos = [record.crash for record in survey.records if record.crash], survey.repos
    where = f" in {len(repos)} repositories" if len(repos) > 1 else "".join(f" in {x}" for x in repos if x)
    counts = (
        f"{len(crashes):,} with an error, {sum(1 for crash in crashes if crash.cause):,} with a known cause, "
        f"{len(crashes) - len(survey.groups):,} repeating an earlier crash"
    )
    return f"{counted(len(survey.records), 'issue')}{where}\n{counts if crashes else 'No error was found.'}"


def _agreement(survey: Survey) -> str:
    lines = [
        f"  {each.topic}: {len(each.agreed):,} of {len(each.agreed) + len(each.differed):,} {each.measure}"
        for each in agreements_in(survey)
    ]
    return "\n".join(["Agreement with the maintainers", *lines]) if lines else ""


def _disputes(survey: Survey) -> str:
    counts, muted = (
        Counter(record.disputed for record in survey.records if record.disputed),
        survey.muted_rules,
    )
    rules = sorted(counts.keys() | muted, key=lambda rule: (rule not in muted, -counts[rule], rule))

    def row(rule: str) -> list[str]:
        return [_joined([f"{rule}: {counted(counts[rule], 'issue')}", rule in muted and "now muted"])]

    return _listed("Called wrong", rules, row)


def _writes(survey: Survey) -> str:
    def issues_with(*kinds: type) -> str:
        count = sum(any(isinstance(write, kinds) for write in record.writes) for record in survey.records)
        return counted(count, "issue") if count else ""

    labelled, commented = issues_with(AddLabels, RemoveLabel), issues_with(PostComment, EditComment)
    if survey.is_replay:
        return f"The bot would have labelled {labelled or 'nothing'} and commented on {commented or 'none'}."
    deeds = _joined([labelled and f"label {labelled}", commented and f"comment on {commented}"], " and ")
    return f"--apply would {deeds}." if deeds else "--apply has nothing to write."
