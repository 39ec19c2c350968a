"""`sweep --from`, through the command line."""

import gzip
import io
import json
import sys

import msgspec
import pytest

from bot.cli import inputs
from bot.cli.main import main
from bot.sweep.record import IssueRecord
from bot.triage.thread.markers import VERSION, Marker, marked
from tests.duplicates.reports import LOADING, STALE, traceback
from tests.sweep.backlog import BACKLOG, MISSING, RULES, as_gh, fenced, issue, lines, records_of


@pytest.fixture
def sweep(tmp_path, capsys):
    def run(issues, *options):
        export = tmp_path / "issues.json"
        export.write_text(lines(issues))
        status = main(["sweep", "--from", str(export), *map(str, options)])
        return status, *capsys.readouterr()

    return run


@pytest.fixture
def results(sweep):
    return lambda issues, *options: [
        json.loads(x) for x in sweep(issues, "--jsonl", *options)[1].splitlines()
    ]


def same(result):
    return [link["number"] for link in result["related"] if link["relation"] == "same"]


def test_results_keep_the_files_order_and_link_to_earlier_issues(results):
    found = results(BACKLOG[::-1])
    assert found == results(BACKLOG)[::-1]
    assert [(each["id"], each["number"]) for each in found[:2]] == [(9010, 10), (9009, 9)]
    assert {each["number"]: same(each) for each in found if same(each)} == {5: [1], 6: [2], 8: [1, 5]}


def test_a_crash_that_is_back_is_no_duplicate_until_it_is_tracked_again(results):
    labels = {each["number"]: each["labels"] for each in results(BACKLOG)}
    assert "possible duplicate" not in labels[5] and "possible duplicate" in labels[8]


def test_links_stay_within_a_repository(results):
    issues = [issue(1, STALE), issue(2, STALE, repo="fork/widget"), issue(3, STALE, repo="Acme/Widget")]
    assert [same(each) for each in results(issues)] == [[], [], [1]]


def test_issues_without_numbers_are_triaged_and_not_linked(results):
    found = results([{"title": "One", "body": STALE}, {"title": "Two", "body": STALE}])
    assert [(each["number"], each["related"], len(each["errors"])) for each in found] == [(None, [], 1)] * 2


def test_the_plainest_export_is_linked_however_far_apart(results):
    bodies = [STALE, *[None] * 600, STALE]
    found = results([{"number": n, "title": "It fails", "body": body} for n, body in enumerate(bodies, 1)])
    assert same(found[-1]) == [1]


def test_a_trace_in_a_comment_counts(results):
    later = as_gh(issue(2, "It stops."), [("reporter", "NONE", fenced(STALE))])
    assert same(results([issue(1, STALE), later])[1]) == [1]


def test_a_maintainers_lesson_reaches_later_reports(results):
    def advice_after(association):
        taught = as_gh(issue(1, STALE), [("teacher", association, "/tracetriage teach Rebuild the cache.")])
        diagnosis = results([taught, issue(2, STALE)])[1]["diagnosis"]
        return diagnosis and diagnosis["cause"]

    assert (advice_after("MEMBER"), advice_after("NONE")) == ("Rebuild the cache.", None)


def test_own_rules_are_used(results, tmp_path):
    rule = "{id: acme/stale, category: other, blame: caller, when: {message: older than}, cause: Copied.}"
    (tmp_path / "own.yml").write_text(f"rules: [{rule}]")
    assert results([issue(1, STALE)], "--signatures", tmp_path)[0]["diagnosis"]["signature"] == "acme/stale"


def test_the_summary_leads_with_what_can_be_acted_on(sweep):
    status, out, err = sweep(BACKLOG)
    totals, fix, maybe_back, close, answer, plan = out.split("\n\n")
    assert (status, err) == (0, "")
    assert totals.startswith("9 issues in acme/widget\n7 with an error")
    assert [line.strip() for line in fix.splitlines()[1:4]] == [
        "#5 Manifest trouble again (2025-03-05)",
        "RuntimeError: the manifest is older than its shards",
        "3 reports, 3 in 90 days, 1 person, last seen 2025-03-08, on 2.1.0, 1.4.0",
    ]
    assert "Dial" not in out  # none of its reports is open
    assert "fixed by #3 on 2025-03-03; this report is on 2.1.0" in maybe_back
    assert close.endswith("close 8 --repo acme/widget --reason 'not planned' --comment 'Duplicate of #5'")
    assert [line.split()[0] for line in answer.splitlines()] == ["Answer:", "#2", "#5", "#7", "#8"]
    assert plan.startswith("--apply would label 4 issues")


def test_the_summary_is_the_same_beside_a_report(sweep, tmp_path):
    assert sweep(BACKLOG, "--report", tmp_path / "report.html")[1].startswith(sweep(BACKLOG)[1])


def test_the_summary_says_what_an_export_cannot_tell(sweep):
    out = sweep([{"number": number, "body": STALE} for number in (1, 2)])[1]
    assert "does not say which issues are closed" in out and "gh issue close" not in out
    out = sweep([issue(1, STALE, comments=2), issue(2, MISSING)])[1]
    assert "Add --source" in out and "lacks the comments" in out and "oldest first (1)" in out


def test_a_gzipped_export_is_read(sweep, tmp_path, capsys):
    packed = tmp_path / "issues.json.gz"
    packed.write_bytes(gzip.compress(lines(BACKLOG).encode()))
    assert (main(["sweep", "--from", str(packed)]), *capsys.readouterr()) == sweep(BACKLOG)
    packed.write_bytes(packed.read_bytes()[:-20])
    assert main(["sweep", "--from", str(packed)]) == 1
    assert "damaged or cut off" in capsys.readouterr().err


@pytest.mark.parametrize("pack", [bytes, gzip.compress])
def test_an_export_past_the_limit_is_refused(tmp_path, monkeypatch, capsys, pack):
    monkeypatch.setattr(inputs, "MAX_EXPORT", 1000)
    (tmp_path / "issues.json").write_bytes(pack(b" " * 1001))
    assert main(["sweep", "--from", str(tmp_path / "issues.json")]) == 1
    assert "larger than the limit" in capsys.readouterr().err


def test_settings_are_previewed_with_the_rules_beside_them(results, tmp_path):
    settings, rules = tmp_path / "tracetriage.yml", tmp_path / "tracetriage/signatures"
    settings.write_text("labels: {error: crash}")
    rules.mkdir(parents=True)
    (rules / "own.yml").write_bytes(RULES)
    [result] = results([issue(1, MISSING)], "--settings", settings)
    assert (result["labels"][0], result["diagnosis"]["signature"]) == ("crash", "acme/no-yaml")


def test_a_mistake_in_the_settings_stops_the_preview(sweep, tmp_path):
    (tmp_path / "settings.yml").write_text("dry_run: true\nlables: {}")
    status, out, err = sweep(BACKLOG, "--settings", tmp_path / "settings.yml")
    assert (status, out) == (1, "") and "settings.yml, line 2: unknown key" in err


def test_with_jsonl_the_summary_goes_to_standard_error(sweep):
    assert sweep(BACKLOG, "--jsonl")[2] == sweep(BACKLOG)[1]


def test_wrong_is_counted_by_rule(sweep):
    reply = marked("Withdrawn.", Marker(v=VERSION, answers=700, command="wrong", rule="python/old-name"))
    comments = [("reporter", "NONE", "/tracetriage wrong"), ("acme-triage", "NONE", reply)]
    out = sweep([as_gh(issue(number, MISSING), comments) for number in (1, 2)])[1]
    assert "python/old-name: 2 issues" in out


def test_an_issue_cannot_drive_the_terminal(sweep):
    trace = traceback("OSError: the \x9b2J title \x07 is \u202e changed", *LOADING)
    out = sweep([issue(1, trace), issue(2, trace)])[1]
    assert "OSError" in out and out.replace("\n", "").isprintable()


def test_standard_input(monkeypatch, capsys):
    monkeypatch.setattr(
        sys, "stdin", io.TextIOWrapper(io.BufferedReader(io.BytesIO(lines(BACKLOG).encode())))
    )
    assert main(["sweep", "--from", "-"]) == 0
    assert capsys.readouterr().out.startswith("9 issues")


def test_a_fault_gives_no_results_and_keeps_the_last_report(sweep, tmp_path):
    report = tmp_path / "report.html"
    report.write_text("last week's")
    status, out, err = sweep([*BACKLOG, {"message": "Not Found"}], "--jsonl", "--report", report)
    assert (status, out, report.read_text()) == (1, "", "last week's")
    assert "line 10: not an issue" in err


@pytest.mark.parametrize(
    ("name", "reason"),
    [("issues.json", "the export itself"), ("no/r.html", "no such folder"), (".", "a folder")],
)
def test_an_unusable_place_for_the_report_is_refused(sweep, tmp_path, name, reason):
    status, _, err = sweep(BACKLOG, "--report", tmp_path / name)
    assert status == 1 and reason in err
    assert (tmp_path / "issues.json").read_text() == lines(BACKLOG)


def test_records_survive_storing_and_hold_no_secret():
    token = "ghp_" + "q7" * 18
    trace = traceback(
        f"WidgetError: {token} may not read /home/quentin/x", *LOADING, home="/home/quentin/env"
    )
    records = records_of([*BACKLOG, issue(11, trace, f"Refused: {token}"), issue(12, trace)])
    stored = msgspec.msgpack.encode(records)
    assert msgspec.msgpack.decode(stored, type=list[IssueRecord]) == records
    assert b"may not read" in stored and b"q7q7" not in stored and b"quentin" not in stored
    assert b"reporter" not in stored.replace(b"the reporter", b"")
