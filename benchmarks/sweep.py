"""CPU time and memory of `sweep --from`: beside `analyze`, with its report, and on a larger export.

    python benchmarks/sweep.py ISSUES.jsonl [--times 10]

The larger export repeats each issue in its own repository under new numbers, so every tracker, and every
crash's list of reports, is that many times as long.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

ROUNDS = 3  # the first may build caches, and a shared machine's speed varies


def enlarge(export: Path, times: int, target: Path) -> None:
    with target.open("w", encoding="utf-8") as out:
        for copy in range(times):
            with export.open(encoding="utf-8") as lines:
                for issue in map(json.loads, lines):
                    number = issue.get("number") and issue["number"] + copy * 1_000_000
                    print(json.dumps(issue | {"id": f"{issue.get('id')}/{copy}", "number": number}), file=out)


def measure(name: str, *words: object) -> float:
    """Prints the cost of one command, and returns its CPU time."""
    command = [sys.executable, "-m", "bot", *map(str, words)]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"{name} failed")
    cpu = usage.ru_utime + usage.ru_stime
    print(f"{name}: {cpu:.1f} s of CPU, {usage.ru_maxrss >> 10} MB")
    return cpu


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("issues", type=Path)
    parser.add_argument("--times", type=int, default=10)
    options = parser.parse_args()
    os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})  # `analyze` would use every core
    analyses, sweeps = [], []
    for _ in range(ROUNDS):
        analyses.append(measure("analyze", "analyze", "--jsonl", options.issues))
        sweeps.append(measure("sweep", "sweep", "--from", options.issues, "--jsonl"))
    print(f"best against best, {min(sweeps) / min(analyses):.2f} times the CPU time of analyze")
    with tempfile.TemporaryDirectory() as folder:
        report, larger = Path(folder, "report.html"), Path(folder, "larger.jsonl")
        once = measure("sweep with a report", "sweep", "--from", options.issues, "--report", report)
        if options.times > 1:
            enlarge(options.issues, options.times, larger)
            again = measure(
                f"{options.times} times the issues", "sweep", "--from", larger, "--report", report
            )
            print(f"{again / once:.1f} times the CPU time")


if __name__ == "__main__":
    main()
