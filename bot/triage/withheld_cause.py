"""Why a rule's cause stays out of a comment that nobody asked for."""

from typing import Literal

from bot.rules.loading import is_built_in
from bot.source.versions.working import last_working_version
from bot.traces.patterns import Lazy
from bot.triage.blame import is_about
from bot.triage.finding import Finding

# Whoever writes more words than these has mostly ruled out an error's usual cause.
_SHORT_REPORT, _BARE_REPORT = 120, 20
_LONG_REPORT = 300  # people with a broken installation tell at length what they did
# Where the trace passes through the project, the path or the argument is as often its own choice.
_CHOSEN_BY_THE_PROJECT = ("filesystem", "invalid-argument")
_A_CHANGE = Lazy(r"/(?:pull/\d|commit/[0-9a-f]{7})|PR #?\d")

CauseWithheld = Literal["reporter-knows", "project-fault", "labels-only"]


def why_withhold_cause(finding: Finding, muted: frozenset[str]) -> CauseWithheld | None:
    if not (finding.match and finding.diagnosis):
        return None
    rule, diagnosis = finding.match.rule, finding.diagnosis
    if not rule.comment or rule.id in muted:
        return "labels-only"
    if not is_built_in(rule):
        return None
    if diagnosis.blame == "project" and not diagnosis.fix:
        return "project-fault"
    if finding.has_named_the_fix:
        return "reporter-knows"
    if rule.comment == "always":
        return None
    # On a library's own tracker, a caller's usual mistake under a title of its own is mostly a bug like it.
    is_librarys_own = rule.blame in ("caller", "unknown") and is_about(rule, finding.project)
    if is_librarys_own and finding.writing.has_own_title:
        return "project-fault"
    if rule.category in _CHOSEN_BY_THE_PROJECT and finding.places.project:
        return "project-fault"
    if _A_CHANGE.search(finding.told) or last_working_version(finding.told, finding.project):
        return "project-fault"  # the reporter has traced it to a change
    limit = _BARE_REPORT if rule.fallback else _LONG_REPORT if rule.blame == "environment" else _SHORT_REPORT
    return None if finding.writing.has_fewer_words_than(limit) else "reporter-knows"
