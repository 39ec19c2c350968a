import pytest

from bot.source.clone import Clone
from bot.triage.thread.templates import templates_in
from tests.source.repository import Repository
from tests.triage.issue import KNOWN, UNKNOWN, Issue

HINT = "Erzählen Sie uns bitte ganz genau, was Sie getan haben, bevor der Fehler auftrat"
STEPS = "### Steps to reproduce\n\n1. Open the clock\n2. Wind something"
TEMPLATES = {
    ".github/ISSUE_TEMPLATE/fehler.md": f"---\nname: Fehler\n---\n{HINT}\n\nMit `widget --clean` probiert\n",
    ".github/ISSUE_TEMPLATE/wunsch.yml": (
        "name: Wunsch\nlabels: [enhancement]\nbody:\n"
        "  - {type: textarea, attributes: {label: Was fehlt Ihnen}}\n"
        "  - {type: textarea, attributes: {label: Wozu}}\n"
    ),
    ".github/ISSUE_TEMPLATE/steps.md": f"{STEPS}\n",
    ".github/ISSUE_TEMPLATE/broken.yml": "body: [",
}


@pytest.fixture
def with_templates(tmp_path):
    repository = Repository(tmp_path / "widget")
    repository.commit(TEMPLATES, "Add templates")
    with Clone(repository.path) as clone:

        def make(body, **options):
            issue = Issue(body, **options)
            issue.snapshot = clone.at()
            return issue

        yield make


def test_a_templates_words_are_not_the_reporters(with_templates):
    assert Issue(f"{HINT}\n{UNKNOWN}").plan().asks == ()
    assert "reproducer" in with_templates(f"{HINT}\n{UNKNOWN}").plan().asks


def test_a_fields_untouched_example_is_no_reproducer(with_templates):
    assert "reproducer" in with_templates(f"{STEPS}\n### Log\n{UNKNOWN}").plan().asks
    assert with_templates(f"### Steps to reproduce\n\nWind twice\n### Log\n{UNKNOWN}").plan().asks == ()


def test_a_templates_line_does_not_answer_a_question(with_templates):
    settings = "questions: [{ask: 'With --clean?', when: {lacks: --clean}}]"
    assert (
        "question" in with_templates(f"Mit `widget --clean` probiert\n{KNOWN}", settings=settings).plan().asks
    )


def test_an_issue_from_the_feature_form_is_a_feature_request(with_templates):
    body = f"### Was fehlt Ihnen\n\n{KNOWN}\n### Wozu\n\n_No response_"
    assert Issue(body).plan().comment
    assert with_templates(body).plan().silence == "the issue is a feature request"


@pytest.mark.parametrize(
    ("path", "count"),
    [
        ("ISSUE_TEMPLATE.md", 1),
        ("docs/issue_template", 1),
        ("Issue_Template/a.md", 1),
        ("src/issue_template", 0),
    ],
)
def test_templates_are_found_where_github_looks(tmp_path, path, count):
    repository = Repository(tmp_path / "widget")
    repository.commit({path: HINT, "docs/guide.md": HINT})
    with Clone(repository.path) as clone:
        assert len(templates_in(clone.at())) == count
