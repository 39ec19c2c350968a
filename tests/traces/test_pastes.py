"""Every file in pastes/ against the reviewed snapshot beside it, clean and damaged.

`UPDATE_SNAPSHOTS=1 pytest tests/traces/test_pastes.py -k RUNTIME` rewrites the snapshots: read the diff.
A paste is the output of the program of the same name in programs/, unless it is named `written-…`.
Without line breaks the end of a short message can be ambiguous; a snapshot says where that is accepted.
"""

import os
from pathlib import Path

import pytest

from bot.duplicates.fingerprint import fingerprint
from bot.traces.frames.ownership import Places, Project
from bot.traces.reader import may_hold_error, read
from tests.traces.damage import DAMAGE, LOSSY

PASTES = sorted(Path(__file__).with_name("pastes").glob("*/*.txt"))
each_paste = pytest.mark.parametrize("paste", PASTES, ids=lambda path: f"{path.parent.name}/{path.stem}")


def show_frame(frame):
    return f"{frame.function or '-'} | {frame.file or '-'}:{frame.line or '-'}"


def show(reading):
    lines = []
    for failure in reading.failures:
        place = Places(failure, Project.of()).reporter
        lines.append(f"failure, at {show_frame(place) if place else 'no line of the reporter'}")
        for error in failure.errors:
            opening = (error.message or "-").partition("\n")[0][:100]
            lines.append(f"  {error.runtime} | {error.type or '-'} | {opening}".rstrip())
            lines += [f"    {show_frame(frame)}" for frame in error.frames[:4]]
            if len(error.frames) > 4:
                lines.append(f"    and {len(error.frames) - 4} more")
            if error.cut_off:
                lines.append("    cut off")
    return "\n".join(lines) + "\n"


def fingerprint_changed_by(kinds, text):
    def of(text):
        return [fingerprint(error) for error in read(text).errors[:1]]

    return [kind for kind in kinds if of(DAMAGE[kind](text)) != of(text)]


@each_paste
def test_reads_as_reviewed(paste):
    text, snapshot = paste.read_text(encoding="utf-8"), paste.with_suffix(".expected")
    reading = read(text)
    seen = show(reading) + "".join(f"ambiguous when {kind}\n" for kind in fingerprint_changed_by(LOSSY, text))
    if os.environ.get("UPDATE_SNAPSHOTS"):
        snapshot.write_text(seen, encoding="utf-8")
    assert reading.failures
    assert may_hold_error(text)
    assert seen == snapshot.read_text(encoding="utf-8")


@each_paste
def test_damage_keeps_the_fingerprint(paste):
    lossless = [kind for kind in DAMAGE if kind not in LOSSY]
    assert fingerprint_changed_by(lossless, paste.read_text(encoding="utf-8")) == []
