"""The server under load, against the tests' GitHub on loopback. It needs Linux, and an idle machine.

    python -m benchmarks.load [SCENARIO ...] [--scale 0.1] [--database postgresql://...]

Server, GitHub and sender are three processes that share the machine's cores. Give --database an empty one.
"""

import argparse
import multiprocessing
import os
import re
import statistics
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from pathlib import Path

from prometheus_client.parser import text_string_to_metric_families

from benchmarks.deliveries import request_for, send
from bot.store.database import engine_for
from tests.fake_github import FakeGitHub
from tests.fake_github.hub import ask
from tests.service.ports import reserve_port
from tests.service.samples import OUT_OF_MEMORY, crash, word

WISH = "It would help if the export could keep the order of the columns, as the table view does.\n\n" * 8


class Bench:
    def __init__(self, github, port, pid, database, sender, scale):
        self.github, self.port, self.pid, self.database = github, port, pid, database
        self._sender, self._scale = sender, scale

    def scaled(self, count):
        return max(1, round(count * self._scale))

    def reports(self, count):
        return [self.github.open(crash(word(self.github.widget.last_number))) for _ in range(count)]

    def pending(self):
        """What has happened on GitHub since the last call, ready to send."""
        requests = list(map(request_for, self.github.deliveries))
        self.github.deliveries.clear()
        return requests

    def send(self, requests, **how):
        return self._sender.submit(send, self.port, requests, **how).result()

    def settle(self):
        wait_until(lambda: not self._queued(), 0.25)

    def memory(self, field="VmRSS"):
        return int(re.search(rf"{field}:\s*(\d+)", Path(f"/proc/{self.pid}/status").read_text())[1]) / 1024

    def _queued(self):
        families = text_string_to_metric_families(ask(self.port, "GET", "/metrics")[1])
        depth = next(family for family in families if family.name == "tracetriage_queue_depth")
        return sum(sample.value for sample in depth.samples)


def wait_until(holds, step):
    deadline = time.monotonic() + 900
    while not holds():
        assert time.monotonic() < deadline, "no progress"
        time.sleep(step)


def cpu_seconds(pid):
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def spread(times):
    median, p99, worst = (times[int(share * (len(times) - 1))] * 1000 for share in (0.5, 0.99, 1))
    return f"median {median:.0f} ms, p99 {p99:.0f} ms, worst {worst:.0f} ms"


def acknowledgement(bench):
    bench.reports(bench.scaled(2000))
    times, _ = bench.send(bench.pending(), per_second=100)
    return f"{len(times)} new reports at 100/s, worked on meanwhile: {spread(times)}"


def burst(bench):
    issues = bench.reports(bench.scaled(5000))
    start, cpu = time.monotonic(), cpu_seconds(bench.pid)
    _, seconds = bench.send(bench.pending(), connections=100)
    bench.settle()
    return (
        f"{len(issues)} stored in {seconds:.1f} s and done in {time.monotonic() - start:.0f} s"
        f" ({(cpu_seconds(bench.pid) - cpu) / len(issues) * 1000:.1f} ms of CPU each);"
        f" {sum(len(issue.replies) != 1 for issue in issues)} without exactly one comment;"
        f" peak memory {bench.memory('VmHWM'):.0f} MB"
    )


def needless_events(github):
    """Five, as a tracker mixes them."""
    issue = github.open(WISH)
    github.say(issue, "+1, this would help us too", who="stranger")
    github.announce("issues", "labeled", issue, "acme")
    github.push("src/export.py", "")
    github.deliver("pull_request", github.deliveries[-2].payload | {"action": "synchronize"})


def latency(bench):
    times, counts = [], []
    for _ in range(bench.scaled(200)):
        bench.github.requests.clear()
        (issue,) = bench.reports(1)
        requests, start = bench.pending(), time.monotonic()
        bench.send(requests, connections=1)
        wait_until(lambda issue=issue: issue.replies, 0.002)
        times.append(time.monotonic() - start)
        time.sleep(len(times) % 10 / 200)  # not in step with the queue's poll
        counts.append(len(bench.github.requests))
    return f"delivery to comment: {spread(sorted(times))}; {statistics.median(counts):.0f} requests to GitHub"


def while_reading(bench, name, data):
    issue = bench.github.open(f"See [{name}]({bench.github.attach(name, data)})")
    start, times = time.monotonic(), []
    while not issue.replies:
        assert time.monotonic() < start + 120, f"{name} was not read"
        bench.reports(20)
        times += bench.send(bench.pending(), per_second=20)[0]
    return f"other acknowledgements while it is read: {spread(sorted(times))}"


def log(bench):
    lines = (
        f"2024-05-01 12:00:{n % 60:02} INFO trainer: step {n} loss 0.{n} lr 3e-4\n" for n in range(83_000)
    )
    return while_reading(bench, "run.log", ("".join(lines) + OUT_OF_MEMORY).encode())


def screenshot(bench):
    from tests.attachments.ocr import screens

    return while_reading(bench, "terminal.png", screens.screenshot(OUT_OF_MEMORY, screens.Look()))


def soak(bench):
    """One event in six is a new report."""
    memory, events = [], 0
    for _ in range(10):
        for _ in range(bench.scaled(1667)):
            needless_events(bench.github)
            bench.reports(1)
        events += len(bench.send(bench.pending())[0])
        bench.settle()
        memory.append(f"{bench.memory():.0f}")
    engine, start = engine_for(bench.database), time.monotonic()
    table = "workflow_status" if engine.dialect.name == "sqlite" else "dbos.workflow_status"

    def is_purged():
        with engine.connect() as connection:
            return not connection.exec_driver_sql(f"SELECT count(*) FROM {table}").scalar()

    wait_until(is_purged, 1)
    purged = f"no job's row is left {time.monotonic() - start:.0f} s later"
    return f"{events} events; MB after each tenth: {' '.join(memory)}; {purged}"


SCENARIOS = {each.__name__: each for each in (acknowledgement, burst, latency, log, screenshot, soak)}


@contextmanager
def running(module, variables):
    with reserve_port() as holder, tempfile.TemporaryFile() as errors:
        port = holder.getsockname()[1]
        words = [sys.executable, "-m", *module, "--port", str(port)]
        server = subprocess.Popen(words, env=os.environ | variables, stderr=errors)
        try:
            wait_until(lambda: ask(port, "GET", "/healthz")[0] or server.poll() is not None, 0.1)
            if server.poll() is not None:
                errors.seek(0)
                sys.exit(errors.read().decode())
            yield port, server.pid
        finally:
            server.terminate()
            server.wait()


def measure(scenario, sender, options):
    with FakeGitHub() as github, tempfile.TemporaryDirectory() as folder:
        database = options.database or f"sqlite:///{folder}/bot.db"
        own = {
            "TRACETRIAGE_DATABASE_URL": database,
            "TRACETRIAGE_WRITE_PACING": "off",
            "TRACETRIAGE_CLONES_DIR": f"{folder}/clones",
            "no_proxy": "127.0.0.1",
        }
        with running(["bot", "serve"], github.addresses | github.credentials | own) as (port, pid):
            bench = Bench(github, port, pid, database, sender, options.scale)
            bench.reports(8)
            bench.send(bench.pending())
            bench.settle()
            result = scenario(bench)
            bench.settle()
            return result


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("scenarios", nargs="*", metavar="SCENARIO", help=f"default: {' '.join(SCENARIOS)}")
    parser.add_argument("--scale", type=float, default=1, help="of the number of deliveries")
    parser.add_argument("--database", help="default: a new SQLite file")
    options = parser.parse_args()
    if unknown := set(options.scenarios) - set(SCENARIOS):
        parser.error(f"no such scenario: {', '.join(unknown)}")
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as sender:
        for name in options.scenarios or SCENARIOS:
            print(f"{name}: {measure(SCENARIOS[name], sender, options)}", flush=True)


if __name__ == "__main__":
    main()
