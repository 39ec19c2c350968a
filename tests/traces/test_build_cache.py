import pytest

from bot.traces.build_cache import cached_build


@pytest.fixture
def load(tmp_path, monkeypatch):
    monkeypatch.setattr("bot.traces.build_cache._BESIDE_THE_CODE", tmp_path / "copies")
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))

    def load(source):
        def build():
            load.builds += 1
            return source.encode()

        return cached_build("number", [source.encode()], build, int, ValueError)

    load.builds = 0
    return load


def test_unchanged_sources_are_built_once(load):
    assert (load("12"), load("12"), load.builds) == (12, 12, 1)


def test_an_edit_counts_at_once(load):
    assert (load("12"), load("13")) == (12, 13)


def test_a_damaged_copy_is_replaced(load, tmp_path):
    load("12")
    copy = tmp_path / "copies" / "number"
    copy.write_bytes(copy.read_bytes() + b"?")
    assert (load("12"), load("12"), load.builds) == (12, 12, 2)


def test_a_package_that_cannot_be_written_to_uses_the_users_cache(load, tmp_path):
    (tmp_path / "copies").touch()
    assert (load("12"), load("12"), load.builds) == (12, 12, 1)


def test_it_builds_where_no_copy_can_be_written(load, tmp_path):
    (tmp_path / "copies").touch()
    (tmp_path / "cache").touch()
    assert (load("12"), load("12"), load.builds) == (12, 12, 2)
