"""`tracetriage sweep`: triage a tracker's old issues."""

import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from pathlib import Path

from msgspec.structs import asdict, replace

from bot.cli.actions import add_to_job_summary
from bot.cli.inputs import read_whole
from bot.cli.options import add_project_options, config_with, open_clone, repository
from bot.cli.progress import progress
from bot.errors import UserError
from bot.sweep.export.file import Export
from bot.sweep.offline import BriefRecord, triage_export
from bot.sweep.report.survey import GITHUB, Survey, survey
from bot.sweep.report.terminal import summary_of


def add_arguments(parser: ArgumentParser) -> None:
    source = parser.add_mutually_exclusive_group(required=True)
    source.add_argument("repo", metavar="OWNER/REPO", nargs="?", type=_tracker, help="a tracker on GitHub")
    source.add_argument(
        "--from",
        dest="export",
        metavar="FILE",
        help="an export of issues, from the REST API or `gh issue list --json`; - for standard input",
    )
    writing = parser.add_mutually_exclusive_group()
    writing.add_argument("--apply", choices=("labels", "comments"), help="write labels, or comments as well")
    writing.add_argument("--undo", action="store_true", help="remove the bot's own labels and comments")
    writing.add_argument(
        "--scheduled",
        action="store_true",
        help="catch up on missed events, and write what the settings allow",
    )
    writing.add_argument(
        "--replay", action="store_true", help="triage each issue as when it was opened; write nothing"
    )
    parser.add_argument(
        "--limit", metavar="N", type=int, help="write to at most N issues (default: sweep.limit)"
    )
    parser.add_argument("--report", metavar="FILE.html", type=Path, help="write a page about the backlog")
    parser.add_argument("--jsonl", action="store_true", help="print one result a line")
    add_project_options(parser)
    parser.epilog = "OWNER/REPO needs GITHUB_TOKEN, or the App's credentials."


def run(options: Namespace) -> int:
    if mistake := _mistake_in(options):
        options.usage_error(mistake)
    if options.report:
        _check_report_path(options.report, options.export)
    if options.export is not None:
        _show(_sweep_export(options), "", options)
        return 0
    from bot.cli.online.sweep import sweep_online

    swept = sweep_online(options)
    _show(swept.survey, swept.writing, options)
    if swept.fault:
        raise swept.fault
    return 0


def _tracker(text: str) -> str:
    if text.endswith((".json", ".jsonl")) and Path(text).is_file():
        raise ArgumentTypeError(f"{text} is a file; name an export with --from")
    return repository(text)


def _mistake_in(options: Namespace) -> str | None:
    if options.export is not None and (options.apply or options.undo or options.scheduled):
        return "an export cannot be written to; name the repository as OWNER/REPO"
    if options.limit is not None and options.limit < 0:
        return "--limit cannot be negative"
    if options.repo and options.signatures:
        return "--signatures goes with --from; a repository's rules are read from its default branch"
    if options.repo and options.source:
        return "--source goes with --from; a sweep of OWNER/REPO keeps its own clone"
    if options.undo and (options.report or options.jsonl):
        return "--undo makes no report and no results"
    return None


def _check_report_path(report: Path, export: str | None) -> None:
    """Before the sweep, which may be long."""
    if report.is_dir():
        raise UserError(f"{report} is a folder; name a file for the report")
    if not report.parent.is_dir():
        raise UserError(f"{report.parent}: no such folder for the report")
    if export and export != "-" and report.exists() and report.samefile(export):
        raise UserError(f"{report} is the export itself; name another file for the report")


def _sweep_export(options: Namespace) -> Survey:
    config = config_with(options.signatures, options.settings)
    export = Export(*read_whole(options.export))
    if options.replay and not all(entry.created for entry in export.entries):
        raise UserError("--replay needs the date of each issue; add createdAt to the export")
    records, lines, labelled, main_repo = [], {}, [], export.main_repo
    with open_clone(options.source, for_many_issues=True) as clone, progress("Reading issues") as show:
        for entry, triaged in triage_export(export, config, clone, options.replay):
            if options.report:
                record = triaged.record()
            else:
                record = BriefRecord(**asdict(triaged.brief_record()), entry=entry, config=config)
            records.append(record if entry.has_comments else replace(record, unanswered=False))
            if options.jsonl:
                lines[entry.position] = triaged.line(entry.name)
            if options.report and entry.repo == main_repo:
                labelled.append(triaged.labelled_report())
            show(len(records), len(export.entries))
    sys.stdout.buffer.writelines(lines[position] for position in sorted(lines))
    missing = export.missing - {"fixes"} if clone else export.missing
    return survey(
        records,
        notes=export.notes(),
        site=export.site or GITHUB,
        missing=missing,
        areas=config.settings.areas,
        labelled=labelled,
    )


def _show(found: Survey | None, writing: str, options: Namespace) -> None:
    with_plan = not options.apply
    summary = "\n\n".join(filter(None, (summary_of(found, with_plan) if found else "", writing)))
    if options.repo:
        add_to_job_summary(summary)
    if found and options.report:
        from bot.sweep.report.html import page_of

        options.report.write_text(page_of(found), encoding="utf-8")
        summary += f"\nThe report is in {options.report}."
    output = sys.stderr if options.jsonl else sys.stdout
    output.buffer.write(summary.encode(errors="replace") + b"\n")
    output.buffer.flush()
