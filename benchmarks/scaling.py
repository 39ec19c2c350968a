"""Whether time is linear in the text: on a large log, and on near misses of every fixture's lines.

    python benchmarks/scaling.py

Each scrap of a fixture, and each bit of punctuation, is repeated into one long line and into many
short ones. The slowest texts are then timed at four times the size, where linear means 4.
"""

import argparse
import random
import resource
import time
from pathlib import Path

from bot.triage.analysis import analyze
from bot.triage.config import default_config
from bot.triage.planner import plan
from bot.triage.thread.model import Identity, Post, Thread

PASTES = sorted(Path(__file__).parents[1].glob("tests/traces/pastes/*/*.txt"))
FILLERS = [*" \t\n\\/.:-_=*#<>()[]{}`'\"|@$&a1A", "a.", "a::", "a/", "a ", "1 ", "\n ", "> ", "<!--", "```\n"]
SIZE = 62_500
BOT = Identity("tracetriage[bot]")


def seconds(text: str) -> float:
    start = time.process_time()
    thread, config = Thread(opening=Post(body=text), repo="acme/widget"), default_config()
    plan(thread, analyze(thread, config, BOT), config, BOT)
    return time.process_time() - start


def recipes(pastes: list[str], count: int, seed: int) -> list[tuple[str, str, str]]:
    """What comes first, what is repeated, and a whole paste that makes its grammar run."""
    chance = random.Random(seed)
    found = []
    for _ in range(count):
        paste = chance.choice(pastes)
        line = chance.choice([line for line in paste.splitlines() if line.strip()])
        scrap = line[: chance.randint(1, len(line))]
        lead, unit = chance.choice(
            [("", scrap), ("", scrap + " "), ("", scrap + "\n"), (scrap, chance.choice(FILLERS))]
        )
        found.append((lead, unit, paste))
    return found


def text_of(recipe: tuple[str, str, str], size: int) -> str:
    lead, unit, paste = recipe
    return f"{lead}{unit * (size // len(unit))}\n{paste}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--texts", type=int, default=3000)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    pastes = [path.read_text(encoding="utf-8") for path in PASTES]

    chatter = "".join(f"2026-01-05 10:11:12,345 INFO step {n}: loss 0.{n} lr 3e-4\n" for n in range(200))
    logs = {
        "log": chatter.join(pastes),
        "of nothing but traces": "\n".join(pastes),
        "of lines that are mostly spaces": f"```\nfailed:aa{' ' * 480}aa{' ' * 480}1\n```\n",
        "of nothing but error lines": "".join(f"fatal: bad object {n}\n" for n in range(250_000)),
    }
    for name, unit in logs.items():
        print(f"5 MB {name}: {seconds((unit * (5_000_000 // len(unit) + 1))[:5_000_000]):.2f} s")
    print(f"peak memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss >> 10} MB")

    timed = [(seconds(text_of(each, SIZE)), each) for each in recipes(pastes, options.texts, options.seed)]
    for small, recipe in sorted(timed, reverse=True)[:12]:
        large = seconds(text_of(recipe, 4 * SIZE))
        print(
            f"{large:6.2f} s for {4 * SIZE:,}, x{large / small:4.1f}: {recipe[0][-40:]!r} {recipe[1][-60:]!r}"
        )


if __name__ == "__main__":
    main()
