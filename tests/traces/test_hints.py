from concurrent.futures import ThreadPoolExecutor

import pytest

from bot.traces.hints import HintSet

ENTRIES = [(r"till \d", "till"), ("clé", "key"), (r"till \d", "again")]


@pytest.fixture
def module(tmp_path):
    return tmp_path / "tills.py"


@pytest.mark.parametrize(
    ("text", "found"),
    [("la clé, till 3, till 4", ["till", "key", "again"]), ("\0\ud83d clé", ["key"]), ("till", []), ("", [])],
)
def test_each_hint_is_found_once_in_the_order_given(module, text, found):
    assert HintSet(ENTRIES, module).find(text) == found


@pytest.mark.parametrize("damage", [lambda kept: kept[:-9], lambda kept: kept[:-9] + b"?" * 9])
def test_a_damaged_copy_is_built_again(module, damage):
    HintSet(ENTRIES, module).find("")
    (copy,) = module.parent.glob("__pycache__/*")
    copy.write_bytes(damage(copy.read_bytes()))
    assert HintSet(ENTRIES, module).find("clé") == ["key"]


def test_a_hint_that_ignores_case_still_finds_other_alphabets(module):
    assert HintSet([("(?i)la clé", "key")], module).find("LA CLé") == ["key"]


def test_threads_search_at_once(module):
    hints = HintSet(ENTRIES, module)
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(hints.find, ["till x " * 50_000 + "clé"] * 40)) == [["key"]] * 40
