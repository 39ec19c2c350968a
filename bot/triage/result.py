"""The JSON result of `analyze` and `sweep`."""

from functools import lru_cache
from typing import Any

import msgspec

from bot.duplicates.fingerprint import fingerprint
from bot.source.facts import Change, ProjectFacts
from bot.traces.model import Error, Frame
from bot.traces.redact import redact
from bot.triage.analysis import Analysis
from bot.triage.plan import Decision

Result = dict[str, Any]


def result_of(issue_id: object, analysis: Analysis, decision: Decision) -> Result:
    finding = analysis.finding
    location = finding and finding.places.reporter
    return {
        "id": issue_id,
        "errors": list(map(_error, finding.reading.errors)) if finding else [],
        "location": _frame(location) if location else None,
        "diagnosis": decision.diagnosis and msgspec.structs.asdict(decision.diagnosis),
        "asks": list(decision.asks),
        "labels": list(decision.labels),
        "comment": decision.comment,
        "silence": decision.silence,
        "project": _project(analysis.project_facts, decision),
    }


def _project(facts: ProjectFacts | None, decision: Decision) -> Result | None:
    if not (facts or decision.fix or decision.areas):
        return None
    facts, fix = facts or ProjectFacts(), decision.fix
    project = {
        "releases": list(facts.build.releases),
        "frames": [
            {
                "path": frame.path,
                "line": frame.line,
                "function": _name(frame.function),
                "commit": frame.commit,
            }
            for frame in facts.frames
        ],
        "suspects": list(facts.suspects),
        "introduced": [_change(change) for change in facts.introduced],
        "fixed": fix and {**_change(fix.change), "release": fix.release, "issue": fix.issue},
        "owners": list(facts.owners),
        "areas": list(decision.areas),
    }
    return project if any(project.values()) else None


def _change(change: Change) -> Result:
    return {"commit": change.commit, "pull_request": change.pull_request}


def _error(error: Error) -> Result:
    return {
        "runtime": error.runtime,
        "type": error.type,
        "message": error.message and redact(error.message),
        "fingerprint": fingerprint(error),
        "frames": list(map(_frame, error.frames)),
    }


def _frame(frame: Frame) -> Result:
    return {
        "function": _name(frame.function),
        "file": frame.file and redact(frame.file),
        "line": frame.line,
    }


@lru_cache(maxsize=8192)
def _name(function: str | None) -> str | None:
    """Some runtimes put a path or arguments into a function's name."""
    return function if not function or function.isidentifier() else redact(function)
