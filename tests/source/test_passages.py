import pytest

from tests.source.reports import facts_of, python_trace

FILES = {
    "widget/plan.py": 'def plan(name):\n    raise ValueError(f"The plan {name!r} has no steps to run")\n',
    "CHANGELOG.md": "- Say when a plan has no steps to run.\n- Fix: list index out of range\n",
    "docs/faq.md": "# FAQ\n\n`The plan 'x' has no steps to run` means\nthat the file is empty.\n\nMore.\n",
    "docs/usage.md": "If an object has no attribute of that name, it is skipped.\n",
    "data/messages.txt": "The plan 'daily' has no steps to run\n",
    "tests/output.txt": "The plan 'daily' has no steps to run\n",
}


def passage(repository, snapshot_of, error):
    repository.commit(FILES)
    return facts_of(
        snapshot_of(repository), python_trace(("widget/plan.py", 2, "make_plan", "x"), error=error)
    ).passage


def test_the_docs_quote_the_error_with_other_values(repository, snapshot_of):
    found = passage(repository, snapshot_of, "ValueError: The plan 'daily' has no steps to run")
    assert (found.path, found.line) == ("docs/faq.md", 3)
    assert found.text == "`The plan 'x' has no steps to run` means that the file is empty."


@pytest.mark.parametrize(
    "error", ["IndexError: list index out of range", "AttributeError: 'Plan' object has no attribute 'steps'"]
)
def test_words_that_any_program_prints_find_nothing(repository, snapshot_of, error):
    assert passage(repository, snapshot_of, error) is None


@pytest.mark.parametrize(
    ("after", "is_found"), [("", False), ("\nAdd a step to the file, and run it again.", True)]
)
def test_an_examples_output_explains_nothing(repository, snapshot_of, after, is_found):
    error = "The plan 'daily' has no steps to run"
    repository.commit(
        {"widget/plan.py": FILES["widget/plan.py"], "docs/usage.md": f"main false {error}{after}\n"}
    )
    trace = python_trace(("widget/plan.py", 2, "make_plan", "x"), error=f"ValueError: {error}")
    assert bool(facts_of(snapshot_of(repository), trace).passage) == is_found
