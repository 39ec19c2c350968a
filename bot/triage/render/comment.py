"""The triage comment: the most useful fact, what the reporter can do, and then the facts for maintainers."""

from collections.abc import Sequence

from bot.triage.config import Config
from bot.triage.render.links import Links
from bot.triage.render.markdown import code, without_keyword
from bot.triage.render.statements import FactParagraphs
from bot.triage.thread.model import Identity
from bot.triage.verdict import Verdict

WHAT_TO_PASTE = (
    "I found no error in this thread. Please paste the whole error message and its stack trace as text, "
    "between two lines of three backticks, and mention me again."
)
WITHDRAWN = "The cause that was suggested here has been withdrawn."
_PROBLEMS_SHOWN = 5


def triage_text(verdict: Verdict, identity: Identity, links: Links, said: Sequence[str] = ()) -> str:
    """Paragraphs that stand in the earlier comments `said` are left out. Empty if none is left."""
    if not (verdict.finding or verdict.requests):
        return WHAT_TO_PASTE
    statements = FactParagraphs(verdict, links)
    paragraphs = statements.for_everyone()
    if verdict.requests:
        heading = "**Could you add:**" if paragraphs else _opening_request(verdict)
        paragraphs.append(f"{heading}\n{as_list([each.text for each in verdict.requests])}")
    if not (paragraphs or said):
        paragraphs.append(WITHDRAWN if verdict.withdrawn else "I know no cause for this error.")
    if verdict.stated_rule or verdict.requests or not verdict.has_news:
        paragraphs.append(statements.reporters_line())
    if items := statements.for_maintainers():
        paragraphs.append(f"<details><summary>For maintainers</summary>\n\n{as_list(items)}\n</details>")
    new = [each for each in paragraphs if each and not any(each in comment for comment in said)]
    return without_keyword("\n\n".join([*new, _footer(verdict, identity)])) if new else ""


def as_list(items: Sequence[str]) -> str:
    return "\n".join(f"- {item}" for item in items)


def address(identity: Identity) -> str:
    return f"@{identity.slug}" if identity.slug else "/tracetriage"


def problems_text(config: Config) -> str:
    """A closing paragraph on the mistakes in the repository's files; empty if there are none."""
    if not config.problems:
        return ""
    effect = "I write nothing unasked" if config.settings_broken else "the rules in these files are off"
    problems = [code(str(problem), 300) for problem in config.problems[:_PROBLEMS_SHOWN]]
    return f"\n\n**For the maintainers:** until this is mended, {effect}.\n{as_list(problems)}"


def _opening_request(verdict: Verdict) -> str:
    kind = verdict.finding and verdict.finding.failure.main.type
    return f"**To help us look into this{f' {code(kind, 60)}' if kind else ''}, could you add:**"


def _footer(verdict: Verdict, identity: Identity) -> str:
    to_bot, rule = address(identity), verdict.stated_rule
    if not (rule or verdict.lesson or verdict.has_guess):
        return f"<sub>Automatic triage · `{to_bot} help`</sub>"
    by_rule = f" by rule `{rule.id}`" if rule else ""
    return f"<sub>Automatic triage{by_rule} · Not right? Reply `{to_bot} wrong`</sub>"
