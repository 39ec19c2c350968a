"""The text of the answer to each command."""

from collections.abc import Sequence
from functools import cached_property

from msgspec.structs import replace

from bot.source.facts import ProjectFacts
from bot.source.tags import parse_version, version_of_tag
from bot.traces.patterns import Lazy
from bot.triage.context import Context
from bot.triage.finding import Finding
from bot.triage.render.comment import WHAT_TO_PASTE, WITHDRAWN, address, as_list, triage_text
from bot.triage.render.folded_trace import folded_trace
from bot.triage.render.links import Links, link
from bot.triage.render.markdown import block, code
from bot.triage.render.rule_offer import rule_offer
from bot.triage.render.statements import FactParagraphs, likeness_of, state_of
from bot.triage.skip_reasons import why_silent_unasked
from bot.triage.thread.commands import Mention
from bot.triage.tracker.corrections import MAX_ADVICE, crash_seen, has_advice
from bot.triage.tracker.tracker_facts import TrackerFacts
from bot.triage.verdict import Verdict, verdict_for

LEARNED = (
    "Learned. New reports of this crash will get your advice. "
    "Teach again to replace it, or delete your comment to make me forget it."
)
_VERSION = Lazy(r"\d{1,9}(?:\.\d{1,9}){1,3}")
_NO_CLONE = "I have no copy of this project's code at hand, so I cannot tell."
_COMMANDS = """\
| Command | Who | Does |
|---|---|---|
| none | anyone | Triages the thread now |
| `explain` | anyone | Shows the folded trace, the rule that matched, and why I was silent |
| `similar` | anyone | Lists earlier issues with the same or a similar error |
| `fixed` | anyone | Says whether a fix is known, and which release has it |
| `changes` | anyone | Names the changes that may have brought the error |
| `where` | anyone | Links the failing lines, at the reporter's release |
| `owner` | anyone | Names the owners of that code, without notifying them |
| `wrong` | the reporter, or triage role | Withdraws the suggested cause, change or earlier issue |
| `quiet` | the reporter, or triage role | Stops me from writing here unasked |
| `teach <advice>` | write role | Gives that advice to later reports of this crash |
| `help` | anyone | Shows this table |"""


class Answers:
    def __init__(self, context: Context, tracker: TrackerFacts) -> None:
        self._context, self._tracker, self._links = context, tracker, Links(context.thread)

    def text(self, mention: Mention, said: Sequence[str]) -> str:
        """Empty if a plain mention would only get what the comments `said` hold."""
        context = self._context
        match mention.command:
            case "help":
                return f"Start a line with `{address(context.identity)}`, then a command:\n\n{_COMMANDS}"
            case "quiet":
                return "Understood. I will write nothing more here unless I am mentioned."
            case "wrong":
                return self._wrong()
        verdict = self.verdict_for(mention)
        if not (finding := verdict.finding):
            return WHAT_TO_PASTE
        statements = FactParagraphs(verdict, self._links)
        match mention.command:
            case "explain":
                return self._explanation(verdict, finding)
            case "similar":
                return self._similar()
            case "teach":
                return self._teach(mention, finding, said)
            case "fixed" | "changes" if context.bot_state.was_told("wrong"):
                return "My guess here was called wrong, so I make no more on this issue."
            case "fixed":
                return _fixed(verdict, self._links, mention.argument)
            case "changes":
                found = [statements.removed_name(), statements.added_name(), statements.recent_changes()]
                return _from_code(finding, found, "I found no recent change to the failing code.")
            case "where":
                found = [*statements.failing_lines(), statements.release(), statements.suspects()]
                return _from_code(finding, found, "No frame of this error is in the project's code.")
            case "owner":
                found = [statements.owners(), statements.suspects()] if verdict.code.owners else []
                return _from_code(finding, found, "CODEOWNERS names no owner for the failing code.")
        if said and not mention.understood and finding.post is not mention.post:
            return ""
        # Requests stand in the triage comment alone, where they are withdrawn once they are met.
        is_own_error = finding is context.analysis.finding
        triage = self._triage_comments(said) if is_own_error else ()
        return triage_text(replace(verdict, requests=()), context.identity, self._links, triage)

    def verdict_for(self, mention: Mention) -> Verdict:
        """A trace in the mentioning comment is the one meant, unless the command is about the issue."""
        is_about_a_trace = mention.command in ("triage", "explain", "where", "changes", "owner")
        finding = self._context.analysis.finding_in(mention.post) if is_about_a_trace else None
        if finding is None or finding is self._verdict.finding:
            return self._verdict
        rule = finding.match.rule.id if finding.match else None
        withdrawn = self._verdict.withdrawn and rule == self.disputed_rule
        return Verdict(finding=finding, withdrawn=withdrawn, code=finding.facts or ProjectFacts())

    @property
    def disputed_rule(self) -> str | None:
        finding = self._context.analysis.finding
        return self._context.bot_state.rule_in_question(
            finding.match.rule.id if finding and finding.match else None
        )

    @cached_property
    def _verdict(self) -> Verdict:
        return verdict_for(self._context, self._tracker, asked=True)

    @staticmethod
    def _triage_comments(said: Sequence[str]) -> list[str]:
        return [text for text in said if "<sub>Automatic triage" in text]

    def _wrong(self) -> str:
        state = self._context.bot_state
        if not self.disputed_rule:
            if state.triage and not state.triage.is_reworded:
                return "Thank you. Any guess of mine is withdrawn, and I will make none on this issue again."
            return "Noted. I have suggested no cause here, and will suggest none."
        comments = state.comments
        if any(own.is_reworded and own.marker.rule and own.marker.command != "wrong" for own in comments):
            return (
                "Thank you. I will suggest no cause here again. "
                "A person has reworded my comment, so I leave it as it is."
            )
        later = (
            " Its label goes once the settings are mended." if self._context.config.settings_broken else ""
        )
        return f"Thank you. I have withdrawn the cause, and will suggest none on this issue again.{later}"

    def _similar(self) -> str:
        """GitHub shows the title of an issue that is named in a list, and keeps it current."""
        links = self._tracker.precedents.links
        items = [f"#{each.report.number} has {likeness_of(each)}, and {state_of(each)}" for each in links]
        if not items:
            return "I know of no earlier issue here with the same or a similar error."
        return f"Earlier issues, the closest first:\n{as_list(items)}"

    def _teach(self, mention: Mention, finding: Finding, said: Sequence[str]) -> str:
        context, precedents = self._context, self._tracker.precedents
        if not has_advice(mention):
            usage = f"`{address(context.identity)} teach Upgrade to 2.4.`"
            return f"Please put the advice after the command, in up to {MAX_ADVICE} characters: {usage}"
        if not crash_seen(mention, context.analysis, context.bot_state):
            return "The error has changed since you wrote that, so I learned nothing. Please teach again."
        count = precedents.same_count
        matches = f"{count} earlier issue{'s' * (count != 1)}, {precedents.same_open_count} of them open"
        learned = f"{LEARNED} It matches {matches if count else 'no earlier issue'}."
        if any(text.startswith(learned) for text in said):
            learned = f"Learned. New reports of this crash will get {link('this advice', mention.post.url)}."
        return learned + rule_offer(mention, finding)

    def _explanation(self, verdict: Verdict, finding: Finding) -> str:
        trace = folded_trace(finding.failure, finding.project, with_messages=bool(finding.attachment))
        paragraphs = ["The trace, innermost frame first:", block(trace)]
        if verdict.lesson:
            paragraphs.append("A maintainer taught me advice for this crash, which comes before any rule.")
        elif verdict.withdrawn:
            paragraphs.append(WITHDRAWN)
        elif finding.match and finding.diagnosis:
            diagnosis, held = finding.diagnosis, as_list(finding.match.held)
            paragraphs.append(f"Rule `{diagnosis.signature}` (blame: {diagnosis.blame}) matched on:\n{held}")
        else:
            paragraphs.append("No rule matches it.")
        if verdict is self._verdict and (silence := why_silent_unasked(self._context, self._tracker)):
            paragraphs.append(f"I made no comment unasked, as {silence}.")
        return "\n\n".join(paragraphs)


def refusal(mention: Mention) -> str:
    who = (
        "people with write access"
        if mention.command == "teach"
        else "the reporter and people with the triage role or above"
    )
    return f"Sorry, {code(mention.command)} is for {who}, so I have changed nothing."


def _fixed(verdict: Verdict, links: Links, question: str) -> str:
    statements, earlier = FactParagraphs(replace(verdict, answer=None), links), verdict.earlier
    if verdict.earlier_fix or (earlier and earlier.report.open_pull_request):
        text, fix = statements.earlier_issue(), verdict.earlier_fix
    else:
        text, fix = statements.probable_fix(), verdict.code.probable_fix
    asked, first = _VERSION.search(question), version_of_tag((fix and fix.release) or "")
    if asked and first and (version := parse_version(asked[0])):
        length = asked[0].count(".") + 1  # "1.2" is the whole series
        is_older = version.numbers[:length] < first.numbers[:length]
        return f"{text}\n\n{code(asked[0])} is {'' if is_older else 'not '}older than that release."
    return text or "I know of no fix for this error, in any release."


def _from_code(finding: Finding, found: list[str], otherwise: str) -> str:
    return as_list([each for each in found if each]) or (otherwise if finding.facts else _NO_CLONE)
