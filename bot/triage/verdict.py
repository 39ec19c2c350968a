"""The facts that the bot has to give about one error, apart from whether it is its turn to speak."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace
from propcache import cached_property

from bot.duplicates.model import Answer, Lesson, Precedent, seconds_of
from bot.rules.schema import Rule
from bot.source.facts import Fix, ProjectFacts
from bot.source.tags import parse_version, version_of_tag
from bot.triage.context import Context
from bot.triage.finding import Finding
from bot.triage.plan import Diagnosis, Request
from bot.triage.requests.missing_info import request_for_text, requests_for
from bot.triage.requests.questions import questions_for
from bot.triage.requests.writing import is_an_answer
from bot.triage.settings import LabelSettings
from bot.triage.thread.authors import is_maintainer, is_reporter
from bot.triage.tracker.corrections import TAUGHT, lessons_in, undisputed_lesson
from bot.triage.tracker.tracker_facts import TrackerFacts
from bot.triage.withheld_cause import CauseWithheld, why_withhold_cause
from bot.triage.writes.labels import cause_label, distinct, duplicate_label, error_label, reproducer_label


class Verdict(Struct, frozen=True, kw_only=True, dict=True):
    finding: Finding | None = None
    withdrawn: bool = False  # someone called the cause wrong
    cause_withheld: CauseWithheld | None = None  # why the rule's cause stays out of the comment
    lesson: Lesson | None = None
    earlier: Precedent | None = None
    earlier_count: int = 0  # all earlier reports of the same crash
    answer: Answer | None = None  # that issue's
    earlier_fix: Fix | None = None
    is_duplicate: bool = False
    code: ProjectFacts = ProjectFacts()  # those that may be shown
    shows_places: bool = True
    areas: tuple[str, ...] = ()
    requests: tuple[Request, ...] = ()

    @property
    def rule(self) -> Rule | None:
        """The rule whose cause stands, in the labels at least."""
        match = self.finding and self.finding.match
        return match.rule if match and not (self.withdrawn or self.lesson) else None

    @property
    def stated_rule(self) -> Rule | None:
        """The rule whose cause the comment gives."""
        return None if self.cause_withheld else self.rule

    @property
    def diagnosis(self) -> Diagnosis | None:
        if self.lesson:
            return Diagnosis(signature=TAUGHT, category="other", blame="unknown", cause=self.lesson.advice)
        return self.finding.diagnosis if self.finding and not self.withdrawn else None

    @property
    def is_tracked(self) -> bool:
        """Whether an earlier issue has this very crash, or its answer."""
        return bool(self.answer or (self.earlier and self.earlier.relation == "same"))

    @property
    def has_guess(self) -> bool:
        """Whether it names an earlier issue or a change by inference."""
        return bool(self.earlier or self.code.probable_fix or self.code.introduced_touch)

    @cached_property
    def has_news(self) -> bool:
        """Whether some fact or request is worth a comment. A link to the failing line alone is not."""
        code = self.code
        return bool(
            self.lesson
            or self.has_guess
            or self.stated_rule
            or code.removed_name
            or code.added_name
            or code.passage
            or (self.rule and self.finding and self.finding.attachment)  # its quote spares a download
            or any(each.starts_comment for each in self.requests)
        )

    def labels(self, names: LabelSettings) -> tuple[str, ...]:
        if not self.finding:
            return ()
        labels = [error_label(names)]
        if rule := self.rule:
            labels += [cause_label(names, rule.category), *rule.labels]
        if any(request.ask == "reproducer" for request in self.requests):
            labels.append(reproducer_label(names))
        if self.is_duplicate:
            labels.append(duplicate_label(names))
        return distinct([*labels, *self.areas])


def verdict_for(context: Context, tracker: TrackerFacts, asked: bool) -> Verdict:
    """`asked` adds the facts that are given only to someone who mentions the bot."""
    verdict = _facts(context, tracker, asked) if context.analysis.finding else Verdict()
    verdict = verdict if asked else _with_one_explanation(verdict, context.wants_all_facts)
    requests = _requests(context, verdict)
    if requests and not (is_maintainer(context.thread.opening.author) or context.is_feature_request):
        verdict = replace(verdict, requests=tuple(requests))
    may_be_shown = verdict.has_news or context.existing or context.wants_all_facts
    if may_be_shown and not asked and verdict.finding and verdict.finding.may_be_vulnerability:
        return _without_leads_to_the_flaw(verdict)
    return verdict


def _facts(context: Context, tracker: TrackerFacts, asked: bool) -> Verdict:
    finding, precedents = context.analysis.finding, tracker.precedents
    assert finding
    rule = finding.match.rule if finding.match else None
    told_wrong = context.bot_state.was_told("wrong")
    # Advice given in this very thread needs no repeating.
    lesson = (
        None
        if told_wrong or lessons_in(context.analysis, context.bot_state)
        else undisputed_lesson(precedents)
    )
    is_stated = bool(rule and context.existing and context.existing.marker.rule == rule.id)
    verdict = Verdict(
        finding=finding,
        withdrawn=told_wrong or bool(rule and not lesson and rule.id in precedents.disputed_rules),
        cause_withheld=None
        if asked or is_stated or context.wants_all_facts
        else why_withhold_cause(finding, precedents.muted_rules),
        lesson=lesson,
        earlier=precedents.best,
        earlier_count=precedents.same_count,
        answer=None if lesson else precedents.answer,
        earlier_fix=tracker.fix,
        is_duplicate=_is_duplicate(context, tracker),
        code=_without_disproved_blame(finding.facts or ProjectFacts(), precedents.links),
        areas=tracker.areas,
    )
    return (
        _without_guesses(verdict, bool(context.bot_state.rule_in_question(None))) if told_wrong else verdict
    )


def _without_guesses(verdict: Verdict, had_cause: bool) -> Verdict:
    """After `wrong`. Where a cause was given, that was meant, and an issue with the same crash stays."""
    verdict = replace(
        verdict, code=replace(verdict.code, introduced=(), introduced_touch=None, probable_fix=None)
    )
    if had_cause and verdict.earlier and verdict.earlier.relation == "same":
        return verdict
    return replace(verdict, earlier=None, earlier_count=0, answer=None, earlier_fix=None, is_duplicate=False)


def _without_disproved_blame(code: ProjectFacts, links: Sequence[Precedent]) -> ProjectFacts:
    """A change did not bring a crash that was reported before it, or on a release that lacks it."""
    if not (touch := code.introduced_touch) or code.build.last_working:
        return code
    since = version_of_tag(code.introduced_since or "")
    for report in (each.report for each in links if each.relation == "same"):
        seen_on = parse_version((report.version or "").removeprefix("v"))
        if 0 < seconds_of(report.arrived_at) < touch.time or (since and seen_on and seen_on <= since):
            return replace(code, introduced=(), introduced_touch=None)
    return code


def _with_one_explanation(verdict: Verdict, keeps_doubtful: bool) -> Verdict:
    """Each further guess may be the wrong one, so only the most exact stay.

    A name's history comes before a rule, a rule before an issue that is only alike, and both before a
    commit that is only near.
    """
    code, touch = verdict.code, verdict.code.introduced_touch
    if verdict.stated_rule or (code.probable_fix and code.probable_fix.is_doubtful and not keeps_doubtful):
        code = replace(code, probable_fix=None)
    if touch and touch.kind != "name" and (verdict.stated_rule or verdict.is_tracked or code.probable_fix):
        code = replace(code, introduced=(), introduced_touch=None)
    verdict = replace(verdict, code=code)
    if code.removed_name or code.added_name:
        return replace(verdict, cause_withheld="labels-only")
    is_lacked = verdict.earlier_fix and verdict.earlier_fix.lacked
    if verdict.stated_rule and verdict.earlier and verdict.earlier.relation != "same" and not is_lacked:
        return replace(verdict, earlier=None, answer=None, earlier_fix=None)
    return verdict


def _is_duplicate(context: Context, tracker: TrackerFacts) -> bool:
    """Whether the issue repeats an earlier one. A crash that may be back after its fix does not."""
    best, fix = tracker.precedents.best, tracker.fix
    if not best or best.relation != "same":
        return False
    if fix and fix.lacked is not None:
        return fix.lacked
    if not fix and best.report.outcome != "fixed":
        return True
    opened, closed = context.thread.opening.created_at, best.report.closed_at
    return bool(opened and closed and opened < closed)


def _without_leads_to_the_flaw(verdict: Verdict) -> Verdict:
    """Memory corruption may be a vulnerability, so its line, suspects and unreleased fixes stay unsaid."""

    def if_released(fix: Fix | None) -> Fix | None:
        return fix if fix and fix.release else None

    code, earlier = verdict.code, verdict.earlier
    return replace(
        verdict,
        shows_places=False,
        earlier=earlier and replace(earlier, report=replace(earlier.report, open_pull_request=None)),
        earlier_fix=if_released(verdict.earlier_fix),
        code=ProjectFacts(
            build=code.build, passage=code.passage, probable_fix=if_released(code.probable_fix)
        ),
    )


def _requests(context: Context, verdict: Verdict) -> list[Request]:
    analysis, finding, settings = context.analysis, verdict.finding, context.settings
    if verdict.lesson or (finding and not is_reporter(finding.post, context.thread)):
        return []
    posts = analysis.reporters_posts
    commands = [mention.post for mention in context.bot_state.mentions if mention.understood]
    replies = [
        post for post in posts[posts.index(finding.post) + 1 if finding else 1 :] if post not in commands
    ]
    questions = questions_for(analysis, settings.questions, bool(replies))
    if not finding:
        # The answer to a mention says what to paste.
        return questions if context.bot_state.mentions else request_for_text(analysis) + questions
    code = verdict.code
    if verdict.is_tracked or code.removed_name or code.added_name or code.probable_fix:
        return questions  # what is known already makes a reproducer needless
    has_replied = any(is_an_answer(post.body) for post in replies)
    return requests_for(finding, verdict.stated_rule, analysis, settings.reproducer, has_replied) + questions
