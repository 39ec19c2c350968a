from bot.source.changes.history import History
from bot.source.git import GitError
from tests.source.changes.crashing import SAFE, plan, report


def test_a_commit_without_files_gives_no_facts(repository, facts_of):
    repository.commit()
    assert facts_of(report(), "An empty plan fails").suspects == ()


def test_the_suspects_stand_when_git_fails_on_a_diff(repository, facts_of, monkeypatch):
    def fail(*_):
        raise GitError("out of time")

    repository.commit(plan(SAFE))
    repository.commit(plan())
    monkeypatch.setattr(History, "diffs", fail)
    facts = facts_of(report(), time="2024-01-05T00:00:00Z")
    assert (facts.suspects, facts.introduced) == (("planner/plan.py",), ())
