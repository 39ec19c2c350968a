"""Telling a feature request from a report of a fault, by the marks that its form leaves."""

from collections.abc import Sequence

from bot.traces.patterns import Lazy
from bot.triage.thread.model import Thread
from bot.triage.thread.templates import IssueTemplate, template_used

_KIND = (
    r"(?:feature(?:[ _-]?request)?|feat|enhancement|proposal|rfc|idea|suggestion"
    r"|功能(?:请求|建议|需求)|新功能|建议|需求)"
)
_NAME = Lazy(rf"(?i)\W*(?:\w+ ?[:/-] ?)?(?:new )?{_KIND}s?\W*")
_LEADING_TAG = Lazy(rf"(?i)\W*+{_KIND} ?(?:[\]):：】]|\(|- )")
_BRACKETED_TAG = Lazy(rf"[\[(【](?i:{_KIND})[\])】]")
# The headings of GitHub's stock template, which most projects keep
_HEADING = Lazy(
    r"(?m)\n(?:#|\*\*)\W*+(?i:is your feature request related|describe the (?:solution you|feature)"
    r"|the feature, motivation|feature (?:request|description)\W*$|需求描述)"
)
_OPENING = 1500


def is_feature_request(thread: Thread, templates: Sequence[IssueTemplate] = ()) -> bool:
    template = template_used(thread.opening.body, templates)
    names = thread.issue_type or "", *thread.labels, *(template.names if template else ())
    return bool(
        any(map(_NAME.fullmatch, names))
        or _LEADING_TAG.match(thread.title)
        or _BRACKETED_TAG.search(thread.title)
        or _HEADING.search("\n" + thread.opening.body[:_OPENING])
    )
