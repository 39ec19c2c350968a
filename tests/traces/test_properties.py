"""Seeded, so that a failure repeats."""

from hypothesis import given, settings
from hypothesis import strategies as st

from bot.duplicates.fingerprint import fingerprint
from bot.traces.frames.ownership import Places, Project
from bot.traces.reader import may_hold_error, read
from tests.traces.damage import DAMAGE
from tests.traces.test_pastes import PASTES

seeded = settings(derandomize=True, deadline=None, max_examples=300, database=None)
TEXTS = [path.read_text(encoding="utf-8") for path in PASTES]


@st.composite
def scraps(draw):
    text = draw(st.sampled_from(TEXTS))
    start = draw(st.integers(0, len(text)))
    return text[start : start + draw(st.integers(0, 600))]


@seeded
@given(st.lists(scraps() | st.text(st.characters(), max_size=20), max_size=8).map("".join))
def test_any_text_is_read_into_well_formed_errors(text):
    reading = read(text)
    assert may_hold_error(text) or not reading.failures
    for failure in reading.failures:
        Places(failure, Project.of("acme/widget"))
    for error in reading.errors:
        assert error.type or error.message or error.frames
        assert 0 <= error.start <= error.end <= len(reading.text)
        assert len(fingerprint(error)) == 16


names = st.from_regex(r"[a-z]{2,8}_[a-z]{2,8}", fullmatch=True)


@seeded
@given(st.lists(st.tuples(names, names, st.integers(1, 9999)), min_size=1, max_size=6), names, st.data())
def test_damage_keeps_the_fingerprint_of_any_traceback(frames, name, data):
    lines = [
        f'  File "/srv/{file}.py", line {line}, in {function}\n    go()' for file, function, line in frames
    ]
    text = "\n".join(
        ["Traceback (most recent call last):", *lines, f"NameError: name '{name}' is not defined"]
    )
    damage = DAMAGE[data.draw(st.sampled_from(list(DAMAGE)))]
    assert fingerprint(read(damage(text)).errors[0]) == fingerprint(read(text).errors[0])
