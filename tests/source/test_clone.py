import pickle
import shutil
from concurrent.futures import ThreadPoolExecutor

import pytest

from bot.errors import UserError
from bot.source.clone import Clone
from bot.source.git import MAX_OBJECT_BYTES, GitError, time_limit


def test_a_snapshot_sees_nothing_later(repository, snapshot_of):
    first = repository.commit({"a.py": "one\n"}, tag="v1.0", time="2024-01-01T00:00:00Z")
    repository.git("checkout", "-qb", "topic")
    merged_later = repository.commit({"b.py": "two\n"}, time="2024-01-02T00:00:00Z")
    repository.git("checkout", "-q", "main")
    repository.commit(time="2024-03-01T00:00:00Z")
    repository.git("merge", "-q", "--no-ff", "topic")
    repository.git("tag", "-am", "Tagged late", "v1.0.1", first)
    then, now = snapshot_of(repository, "2024-02-01T00:00:00Z"), snapshot_of(repository)
    assert (then.commit, then.files()) == (first, ["a.py"])
    assert [release.tag for release in then.releases_containing(first)] == ["v1.0"]
    assert [release.tag for release in now.releases_containing(first)] == ["v1.0", "v1.0.1"]
    assert (then.resolve(merged_later[:8]), now.resolve(merged_later[:8])) == (None, merged_later)
    assert snapshot_of(repository, "2020-01-01T00:00:00Z").files() == []


def test_an_empty_repository_has_nothing(repository, snapshot_of):
    snapshot = snapshot_of(repository, "2024-01-01T00:00:00Z")
    assert (snapshot.commit, snapshot.files(), snapshot.read("a")) == (None, [], None)


@pytest.mark.parametrize(
    "options", [["--bare"], ["--depth=1"], ["--shared"], ["--bare", "--filter=blob:limit=100"]]
)
def test_every_kind_of_clone_is_read_and_left_unchanged(repository, tmp_path, options):
    repository.commit({"src/é b.py": "old\n"})
    repository.commit({"src/é b.py": "\ufeffnew\r\n", "large": "x" * 200}, tag="v1.0")
    repository.git("config", "uploadpack.allowFilter", "true")
    copy = tmp_path / "a copy"
    repository.git(
        "clone",
        "-q",
        *options,
        str(repository.path) if "--shared" in options else repository.path.as_uri(),
        copy,
    )
    before = {path: path.stat().st_mtime_ns for path in copy.rglob("*")}
    with Clone(copy) as clone:
        clone.index_history()
        snapshot = clone.at("2030-01-01T00:00:00Z")
        assert (snapshot.read("large") is None) == ("--filter" in options[-1])
        assert snapshot.read("src/é b.py") == "new\n"
        assert snapshot.files_ending("é b.py") == ["src/é b.py"]
    assert {path: path.stat().st_mtime_ns for path in copy.rglob("*")} == before


def test_the_clones_settings_run_nothing(repository, snapshot_of, tmp_path):
    repository.commit({"a.py": "one\n"})
    commit = repository.commit({"a.py": "two\n"})
    (repository.path / ".git/info/attributes").write_text("* diff=own\n")
    repository.git("config", "diff.own.textconv", f"touch {tmp_path}/ran; cat")
    assert "+two" in snapshot_of(repository).git("show", commit)
    assert not (tmp_path / "ran").exists()


def test_a_path_is_never_a_pattern(repository, snapshot_of):
    commit = repository.commit({"a.py": "one\n"})
    snapshot = snapshot_of(repository)
    assert snapshot.git("log", commit, "--", "*.py") == ""
    assert [snapshot.read(path) for path in ("*.py", "a.py\nb", "../a.py", "")] == [None] * 4
    assert snapshot.resolve("--all") is None


def test_binary_and_huge_files_are_skipped(repository, snapshot_of):
    repository.commit({"binary": b"\0", "huge": "x" * (MAX_OBJECT_BYTES + 1), "small": "text"})
    snapshot = snapshot_of(repository)
    assert [snapshot.read(path) for path in snapshot.files()] == [None, None, "text"]


def test_threads_and_processes_can_share_a_clone(repository, snapshot_of):
    files = {f"{number}.txt": str(number) * 999 for number in range(50)}
    repository.commit(files)
    snapshot = snapshot_of(repository)
    with ThreadPoolExecutor(8) as threads:
        assert list(threads.map(snapshot.read, files)) == list(files.values())
    with pickle.loads(pickle.dumps(snapshot.clone)) as copy:
        assert copy.at().read("1.txt") == files["1.txt"]


def test_git_stops_at_the_time_limit(repository, snapshot_of):
    commit = repository.commit()
    snapshot = snapshot_of(repository)
    with time_limit(0), pytest.raises(GitError):
        snapshot.git("log", commit)


@pytest.mark.parametrize("name", ["absent", "src", "src/a.py"])
def test_a_folder_that_is_no_clone_is_refused(repository, name):
    repository.commit({"src/a.py": ""})
    with pytest.raises(UserError, match="not the top folder of a git clone"):
        Clone(repository.path / name)


def test_a_linked_work_tree_and_sha256_are_read(repository, tmp_path):
    shutil.rmtree(repository.path / ".git")
    repository.git("init", "-q", "--object-format=sha256")
    commit = repository.commit({"src/a.py": "one\n"}, tag="v1.0")
    repository.git("worktree", "add", "-q", tmp_path / "linked")
    with Clone(tmp_path / "linked") as clone:
        assert (clone.at().read("src/a.py"), clone.releases[0].commit) == ("one\n", commit)


def test_the_cache_survives_a_force_push(repository, tmp_path):
    first = repository.commit({"a.py": "one\n"})
    dropped = repository.commit({"a.py": "two\n"})
    with Clone(repository.path, tmp_path / "cache") as clone:
        clone.index_history()
    repository.git("reset", "-q", "--hard", first)
    latest = repository.commit({"a.py": "three\n"})
    repository.git("reflog", "expire", "--expire=all", "--all")
    repository.git("gc", "-q", "--prune=now")
    with Clone(repository.path, tmp_path / "cache") as clone:
        clone.index_history()
        assert clone.git("rev-list", latest, "--", "a.py").split() == [latest, first]
        assert clone.at().resolve(dropped) is None


def test_code_is_searched_for_whole_words(repository, snapshot_of):
    files = {"a.py": "read_plan()", "b.py": "reread_plan()", "docs/c.py": "read_plan", "d.c": "(read_plan"}
    first = repository.commit(files)
    repository.commit({"e.py": "read_plan()"})
    assert list(snapshot_of(repository).code_holding("read_plan", first)) == ["a.py", "d.c"]
