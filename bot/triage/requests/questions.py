"""The questions that a project adds in its settings, and when each is due."""

from bot.rules import regex
from bot.source.globs import matches_glob
from bot.traces.patterns import Lazy, PatternSet
from bot.triage.analysis import Analysis
from bot.triage.plan import Request
from bot.triage.requests.template_text import abridged
from bot.triage.settings import Question

_CRASH = PatternSet(
    [(r"(?i)\bcrash(?:es|ed|ing)?\b|\bseg ?fault|segmentation fault|core dump|崩溃|闪退", True)]
)
_DENIED = Lazy(r"(?i)(?:\bno|\bnot|n['’]t|\bnever|\bwithout) (?:a )?(?:crash|seg ?fault)")


def describes_crash(text: str) -> bool:
    text = abridged(text)
    return bool(_CRASH.find(text) and _CRASH.find(_DENIED.sub("", text)))


def questions_for(analysis: Analysis, questions: tuple[Question, ...], has_replied: bool) -> list[Request]:
    """`has_replied` is whether the reporter has written since the bot's comment."""
    return [
        Request("question", " ".join(question.ask.split()))
        for question in questions
        # Only a pattern, or a trace that was missing, can show that a reply did not answer.
        if (question.when.lacks or question.when.crash_without_trace or not has_replied)
        and _is_due(question, analysis)
    ]


def _is_due(question: Question, analysis: Analysis) -> bool:
    when, finding, facts = question.when, analysis.finding, analysis.project_facts
    errors = finding.reading.errors if finding else []
    written = analysis.own_text
    if when.crash_without_trace:
        if (
            any(error.frames for error in errors)
            or analysis.wanted_attachments
            or not describes_crash(written)
        ):
            return False
    elif not finding:
        return False
    if when.releases_behind and not (facts and facts.build.releases_behind >= when.releases_behind):
        return False
    files = [frame.file.replace("\\", "/") for error in errors for frame in error.frames if frame.file]
    files += [frame.path for frame in facts.frames] if facts else []
    if when.frame_in and not any(
        matches_glob(glob, file) for file in files for glob in _anywhere(when.frame_in)
    ):
        return False
    return not (when.lacks and regex.compiled(when.lacks).search(written.encode(errors="replace")))


def _anywhere(paths: tuple[str, ...]) -> list[str]:
    """Globs for each folder or glob at any depth, since a trace shows where the code was installed."""
    return [f"**/{path.removeprefix('./').strip('/')}{below}" for path in paths for below in ("", "/**")]
