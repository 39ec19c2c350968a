"""Where in a thread the error is taken from."""

import pytest

from bot.triage.analysis import analyze
from bot.triage.config import parse_config
from bot.triage.thread.model import Post, Thread
from tests.triage.issue import APP, REPORTER, Issue

TITLE = "KeyError: 'tea' in the cart"
SCREENSHOT = "![shot](https://github.com/user-attachments/assets/97380b8d-3c1f-4f7a-9d58-0123456789ab)"


def analysis_of(title, body, *comments):
    posts = tuple(Post(body=each, id=number, author=REPORTER) for number, each in enumerate(comments, 1))
    thread = Thread(opening=Post(body=body, author=REPORTER), title=title, comments=posts)
    return analyze(thread, parse_config(None, {}), APP)


def test_the_title_has_the_error_where_no_post_does():
    assert analysis_of(TITLE, "Since Monday.").finding.failure.main.type == "KeyError"


def test_a_numbered_error_counts_in_a_title():
    assert analysis_of("E117: Unknown function: total", "Since Monday.").finding


def test_a_post_comes_before_the_title():
    assert analysis_of(TITLE, "Since Monday.", "OSError: no till").finding.failure.main.type == "OSError"


def test_attachments_are_still_wanted_when_only_the_title_has_an_error():
    analysis = analysis_of(TITLE, SCREENSHOT)
    assert analysis.finding
    assert analysis.wanted_attachments


@pytest.mark.parametrize(
    "title", ["Error: the cart looks odd", "Exception: on Mondays", "Raise a KeyError for unknown items"]
)
def test_the_reporters_own_words_in_a_title_are_no_error(title):
    assert analysis_of(title, "Since Monday.").finding is None


def test_a_later_backtrace_comes_before_an_assertion_with_only_its_place():
    backtrace = "#0  0x00007f01 in abort () at abort.c:79\n#1  0x00005501 in take () at cart.c:4"
    analysis = analysis_of("Crash", "shop: cart.c:4: take: Assertion `count' failed.", backtrace)
    assert analysis.finding.post.id == 1


def test_an_error_in_the_title_is_weighed_with_the_body():
    def fix(body):
        return Issue(body, title="ToothError: 12 teeth do not mesh").plan().diagnosis.fix

    assert fix("Please help.")
    assert not fix("I tried an idler.")


@pytest.mark.parametrize(
    "title", ["Improve KeyError: message for missing columns", "TypeError: should be raised for bad input"]
)
def test_a_wish_in_a_title_is_no_error(title):
    assert Issue("It would be nicer.", title=title).plan().labels == ()
