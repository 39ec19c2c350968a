"""The data that the report's script draws. An issue is listed once, and named elsewhere by its place."""

import json
from collections.abc import Iterable
from typing import Any
from urllib.parse import quote

import msgspec

from bot.areas.learner import LabelRecord
from bot.areas.proposal import label_records
from bot.safe_markdown import html_of
from bot.source.facts import Change, Fix
from bot.sweep.record import IssueRecord, ReportedCrash
from bot.sweep.report.agreement import FIRST_SUSPECTS, agreements_in
from bot.sweep.report.draft_rules import drafts_for
from bot.sweep.report.survey import Reported, Survey
from bot.sweep.report.wording import (
    REPOSITORY_NAME,
    caveats_of,
    close_command,
    headline_of,
    name_of,
)
from bot.sweep.report.worklist import IssuePair, people_in, worklist_of
from bot.triage.plan import AddLabels, DeleteComment, EditComment, PostComment, RemoveLabel

Data = dict[str, Any]


def page_data(survey: Survey) -> Data:
    shown = [record for record in survey.records if record.crash or record.writes or record.disputed]
    repos = {repo.lower(): place for place, repo in enumerate(survey.repos)}
    lists = _Lists(survey, shown)
    learnable = [] if survey.areas else label_records(survey.labelled)
    proposed = [each.label for each in learnable if each.is_reliable]
    areas = survey.area_labels().union(proposed)
    return {
        "repos": [
            {"name": repo, "url": f"{survey.site}/{repo}" if REPOSITORY_NAME.fullmatch(repo) else None}
            for repo in survey.repos
        ],
        "issues": [{"repo": repos[record.repo.lower()]} | _issue(record, survey, areas) for record in shown],
        "lastDay": survey.last_day,
        "caveats": caveats_of(survey),
        "muted": sorted(survey.muted_rules),
        "proposal": _area_proposal(learnable, proposed),
        "lists": lists.of_crashes() | (lists.of_replay() if survey.is_replay else lists.of_work()),
    }


class _Lists:
    """Each row has `issues`: the filters keep the row if they keep one of those."""

    def __init__(self, survey: Survey, shown: list[IssueRecord]) -> None:
        self._survey = survey
        self._places = {id(record): place for place, record in enumerate(shown)}

    def of_crashes(self) -> dict[str, list[Data]]:
        groups = self._survey.groups
        return {
            "crashes": [self._row(group, people=people_in(group)) for group in groups],
            "drafts": [
                self._row([*x.wins, *x.displaces], wins=len(x.wins), id=x.rule_id, text=x.text)
                for x in drafts_for(groups)
            ],
        }

    def of_work(self) -> dict[str, list[Data]]:
        work, site = worklist_of(self._survey), self._survey.site
        return {
            "fix": [
                self._row(x.reports, lead=x.reports.index(x.lead), recent=x.recent, people=x.people)
                for x in work.fix
            ],
            "came_back": [self._pair(pair) for pair in work.came_back],
            "maybe_back": [self._pair(pair) for pair in work.maybe_back],
            "close": [self._pair(pair) | {"command": close_command(pair, site)} for pair in work.close],
            "check": [self._row([each], fix=_fix(each.crash.code.probable_fix)) for each in work.check],
            "answer": [self._row([each]) for each in work.answer],
        }

    def of_replay(self) -> dict[str, list[Data]]:
        return {
            "agreement": [
                {
                    "issues": [self._places[id(record)] for record in (*each.differed, *each.agreed)],
                    "differed": len(each.differed),
                    "topic": each.topic,
                    "measure": each.measure,
                }
                for each in agreements_in(self._survey)
            ]
        }

    def _row(self, reports: Iterable[Reported], **fields: object) -> Data:
        return {"issues": [self._places[id(each.issue)] for each in reports], **fields}

    def _pair(self, pair: IssuePair) -> Data:
        return self._row([pair.subject, pair.other], fix=_fix(pair.fix), paired=True)


def _issue(record: IssueRecord, survey: Survey, areas: set[str]) -> Data:
    fields: Data = {
        "number": record.number,
        "title": record.title,
        "opened": record.created_at[:10],
        "closed": (record.closed_at or "")[:10],
        "state": record.outcome,
        "people": len(record.people),
        "waiting": not (record.closed or record.feature_request or record.hindsight)
        and "reproducer" in record.asks,
        "disputed": record.disputed,
        "area": [label for label in record.labels if label in areas] or record.areas,
        **_writes(record),
        **(_crash(record, record.crash, survey) if record.crash else {}),
    }
    if ending := record.ending:
        fields |= {"fix": _fix(ending.fix), "original": ending.duplicate_of, "pull": ending.open_pull_request}
    if record.crash and (past := record.hindsight):
        suspects = record.crash.code.suspect_files
        fields |= {
            "silence": past.silence,
            "answer": past.answer and html_of(past.answer),
            "labels": record.labels,
            "suspects": suspects[:FIRST_SUSPECTS],
            "fixedFiles": sorted(past.fixed_files, key=lambda file: file not in suspects)[:FIRST_SUSPECTS],
        }
    return {name: str(value) if isinstance(value, str) else value for name, value in fields.items() if value}


def _crash(record: IssueRecord, crash: ReportedCrash, survey: Survey) -> Data:
    code, line = crash.code, crash.code.line
    return {
        "headline": headline_of(crash),
        "place": crash.place,
        "seen": (crash.seen_at or record.created_at)[:10],
        "release": survey.release_of(Reported(record, crash)),
        "worked": crash.last_working_version,
        "same": [link.number for link in crash.related if link.relation == "same"],
        "similar": [link.number for link in crash.related if link.relation == "similar"],
        "line": line
        and {
            "name": f"{line.path}:{line.line}" if line.line else line.path,
            "path": f"blob/{line.commit}/{quote(line.path)}{f'#L{line.line}' if line.line else ''}",
        },
        "suspect": code.suspect_change and _change(code.suspect_change),
        "owners": code.owners,
        **(msgspec.structs.asdict(crash.cause) if crash.cause else {}),
    }


def _change(change: Change) -> Data:
    """`path` follows the repository's address."""
    path = f"pull/{change.pull_request}" if change.pull_request else f"commit/{quote(change.commit, safe='')}"
    return {"name": name_of(change), "path": path, "subject": change.subject}


def _fix(fix: Fix | None) -> Data | None:
    return _change(fix.change) | {"release": fix.release, "function": fix.function} if fix else None


def _writes(record: IssueRecord) -> Data:
    writes = record.writes
    return {
        "adds": [name for write in writes if isinstance(write, AddLabels) for name in write.names],
        "removes": [write.name for write in writes if isinstance(write, RemoveLabel)],
        "comment": "".join(html_of(x.body) for x in writes if isinstance(x, PostComment | EditComment)),
        "edits": any(isinstance(write, EditComment) for write in writes),
        "deletes": any(isinstance(write, DeleteComment) for write in writes),
    }


def _area_proposal(learnable: list[LabelRecord], proposed: list[str]) -> Data:
    setting = f"areas:\n  learn: {json.dumps(proposed, ensure_ascii=False)}\n"  # a JSON list is YAML too
    return {
        "setting": setting if proposed else None,
        "labels": [msgspec.structs.asdict(x) | {"proposed": x.label in proposed} for x in learnable],
    }
