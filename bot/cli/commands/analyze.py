"""`tracetriage analyze`: triage pasted text, offline."""

import gc
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterable, Iterator
from pathlib import Path

import msgspec

from bot.cli.inputs import issue_on, numbered_lines, read_paste
from bot.cli.options import add_project_options, config_with, open_clone, repository
from bot.errors import UserError
from bot.source.clone import Clone
from bot.triage.analysis import Analysis
from bot.triage.paste import triage_paste
from bot.triage.plan import Decision
from bot.triage.render.folded_trace import folded_trace
from bot.triage.render.markdown import printable
from bot.triage.result import result_of

Batch = list[tuple[int, str]]

_BATCH_CHARACTERS = 3_000_000
_WORTH_SPREADING = 4 << 20  # bytes; below it, starting workers costs more than they save


class _PasteTriage(msgspec.Struct):
    """The command's options, in a form that can be sent to a worker."""

    name: str
    title: str
    repo: str
    clone: Clone | None
    settings: Path | None
    signatures: Path | None
    explain: bool

    def triage(
        self, body: str, title: str | None = None, repo: str | None = None
    ) -> tuple[Analysis, Decision]:
        config = config_with(self.signatures, self.settings)
        snapshot = self.clone.at(None) if self.clone else None
        return triage_paste(body, config, title or self.title, repo or self.repo, snapshot)

    def triage_lines(self, batch: Batch) -> tuple[bytes, UserError | None]:
        """The results up to the first broken line, and what is wrong with that one."""
        results = bytearray()
        for number, line in batch:
            try:
                issue = issue_on(self.name, number, line)
            except UserError as error:
                return bytes(results), error
            triaged = self.triage(issue.body or "", issue.title, issue.repo)
            results += _json(issue.id, *triaged, self.explain) + b"\n"
        return bytes(results), None


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "file",
        nargs="?",
        metavar="FILE",
        help="text, an archive or a screenshot; - or nothing for standard input",
    )
    form = parser.add_mutually_exclusive_group()
    form.add_argument("--json", action="store_true", help="print the result as JSON")
    form.add_argument(
        "--jsonl", action="store_true", help="FILE has one issue a line; print one result a line"
    )
    parser.add_argument("--title", metavar="TEXT", default="", help="the issue's title")
    add_project_options(parser)
    parser.add_argument("--repo", metavar="OWNER/REPO", type=repository, help="whose tracker it is from")
    parser.add_argument("--explain", action="store_true", help="show the conditions of the rule that held")


def run(options: Namespace) -> int:
    if options.file is None and sys.stdin.isatty():
        options.usage_error("name a FILE, or pipe the text in")
    config_with(options.signatures, options.settings)  # a mistake in them is told before any input is read
    with open_clone(options.source, for_many_issues=options.jsonl) as clone:
        pastes = _PasteTriage(
            name=options.file or "-",
            title=options.title,
            repo=options.repo or "",
            clone=clone,
            settings=options.settings,
            signatures=options.signatures,
            explain=options.explain,
        )
        for piece in _result_lines(pastes) if options.jsonl else [_result(pastes, options.json)]:
            sys.stdout.buffer.write(piece)
            sys.stdout.buffer.flush()
    return 0


def _result(pastes: _PasteTriage, as_json: bool) -> bytes:
    triaged = pastes.triage(read_paste(pastes.name))
    if as_json:
        return msgspec.json.format(_json(printable(pastes.name), *triaged, pastes.explain)) + b"\n"
    return printable(_description(*triaged, pastes.explain)).encode() + b"\n"


def _result_lines(pastes: _PasteTriage) -> Iterator[bytes]:
    gc.freeze()  # the rules stay to the end, and need no collecting
    for results, error in _results(pastes):
        yield results
        if error:
            raise error


def _results(pastes: _PasteTriage) -> Iterable[tuple[bytes, UserError | None]]:
    """A pipe or a small file is answered line by line."""
    lines = numbered_lines(pastes.name)
    if pastes.name == "-" or Path(pastes.name).stat().st_size < _WORTH_SPREADING:
        return (pastes.triage_lines([line]) for line in lines)
    from bot.cli.parallel import map_in_order

    return map_in_order(pastes.triage_lines, _batches(lines))


def _batches(lines: Iterable[tuple[int, str]]) -> Iterator[Batch]:
    batch: Batch = []
    size = 0
    for numbered in lines:
        batch.append(numbered)
        size += len(numbered[1])
        if size > _BATCH_CHARACTERS:
            yield batch
            batch, size = [], 0
    yield batch


def _held(analysis: Analysis) -> list[str]:
    match = analysis.finding and analysis.finding.match
    return list(match.held) if match else []


def _json(issue_id: object, analysis: Analysis, decision: Decision, explain: bool) -> bytes:
    result = result_of(issue_id, analysis, decision)
    if explain:
        result["held"] = _held(analysis)
    return msgspec.json.encode(result)


def _description(analysis: Analysis, decision: Decision, explain: bool) -> str:
    finding = analysis.finding
    parts = [f"Labels: {', '.join(decision.labels) or 'none'}"]
    parts.append(
        f"Comment:\n\n{decision.comment}" if decision.comment else f"No comment: {decision.silence}."
    )
    if not finding:
        if analysis.wanted_attachments:
            return "No error was found in the text. The bot would read the file that it links; analyze that."
        return "\n\n".join(parts) if decision.comment else "No error was found. The bot would do nothing."
    if decision.diagnosis and not decision.comment:
        parts.append(f"If mentioned, it would give this cause: {decision.diagnosis.advice}")
    if explain or not decision.comment:
        parts.append(f"Trace, innermost frame first:\n\n{folded_trace(finding.failure, finding.project)}")
    if explain and decision.diagnosis:
        parts.append("\n  ".join([f"Rule {decision.diagnosis.signature} matched on:", *_held(analysis)]))
    elif not decision.diagnosis:
        parts.append("No rule matches this error, so no cause is given.")
    return "\n\n".join(parts)
