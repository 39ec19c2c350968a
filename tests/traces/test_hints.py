from concurrent.futures import ThreadPoolExecutor

import pytest

from bot.traces.hints import HintSet

ENTRIES = [(r"till \d", "till"), ("clé", "key"), (r"till \d", "again")]


@pytest.fixture(autouse=True)
def copies(tmp_path, monkeypatch):
    monkeypatch.setattr("bot.traces.build_cache._BESIDE_THE_CODE", tmp_path)
    return tmp_path


@pytest.mark.parametrize(
    ("text", "found"),
    [("la clé, till 3, till 4", ["till", "key", "again"]), ("\0\ud83d clé", ["key"]), ("till", []), ("", [])],
)
def test_each_hint_is_found_once_in_the_order_given(text, found):
    assert HintSet(ENTRIES).find(text) == found


@pytest.mark.parametrize("damage", [lambda kept: kept[:-9], lambda kept: kept[:-9] + b"?" * 9])
def test_a_damaged_copy_is_built_again(copies, damage):
    HintSet(ENTRIES).find("")
    (copy,) = copies.iterdir()
    copy.write_bytes(damage(copy.read_bytes()))
    assert HintSet(ENTRIES).find("clé") == ["key"]


def test_a_hint_that_ignores_case_still_finds_other_alphabets():
    assert HintSet([("(?i)la clé", "key")]).find("LA CLé") == ["key"]


def test_threads_search_at_once():
    hints = HintSet(ENTRIES)
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(hints.find, ["till x " * 50_000 + "clé"] * 40)) == [["key"]] * 40


def test_each_set_has_a_copy_of_its_own(copies):
    assert (HintSet(ENTRIES).find("till 1"), HintSet([("1", 1)]).find("till 1")) == (["till", "again"], [1])
    assert len(list(copies.iterdir())) == 2
