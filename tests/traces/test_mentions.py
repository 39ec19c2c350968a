import pytest

from bot.traces.reader import read

ERROR = "TypeError: cart is not a function"


@pytest.mark.parametrize(
    "text",
    [
        f"- [x] I read the answer on `{ERROR}`",
        "* [ ] Segmentation fault (core dumped)",
        f"- [x] My problem is not\n      `{ERROR}`",
        f"[ ] {ERROR}",
        f"☑ I searched for {ERROR}",
        f"Messages such as `{ERROR}` need a translation.",
        f"Thanks, the `{ERROR}` is gone.",
        f"Something like:\n\n```\n$ shop lint\n{ERROR}\n```",
        f"```python\ndef total(cart):\n    # {ERROR}\n```",
        "```ts\ninterface Till {\n  lastError: Error | null\n  error: string or null\n}\n```",
        "```yaml\nmessages:\n  fatal: cannot open the till\n```",
        '```\ntest -f till || { echo "ERROR: cannot find the till"; }\n```',
        '```\n+    log("Error: cannot open the till")\n```',
        f'```\nprint("{ERROR}")\n```',
        '```\n    return fmt.Errorf("fatal: cannot open the till")\n```',
        f"```\nconst EXAMPLE = `{ERROR}`;\n```",
        f'```yaml\n- pattern: "{ERROR}"\n```',
        'def take(n):\n    """Take n items.\n\n    >>> take(-1)\n    ValueError: too few\n    """',
        f"The manual should explain what `{ERROR}` means.",
        f"If you see `{ERROR}`, update the plugin.",
        f"It would be nice to have this:\n\n```\n{ERROR}\n```",
        f"Example output:\n\n```\n{ERROR}\n```",
        f"### Expected behavior\n\n```\n{ERROR}\n```\n\n### Actual behavior\n\nNothing happens.",
        f"### Expected behavior\n\nThe linter warns me, in these words:\n\n```\n{ERROR}\n```",
        f"What did you expect to see?\n{ERROR}\n\nWhat did you see instead?\nA total of zero.",
        f"An empty cart doesn't show the error `{ERROR}`.",
        f"There is no `{ERROR}` in the log.",
        f"I suggest that it fails with `{ERROR}`.",
    ],
)
def test_an_error_that_is_only_mentioned_is_none(text):
    assert read(text, "A dark theme").errors == []


@pytest.mark.parametrize(
    "text",
    [
        f"- [x] I searched for `KeyError: no till` first\n\n```\n{ERROR}\n```",
        f"```\ntotal(cart)  # {ERROR}\n```",
        f"It should print the total, but I get `{ERROR}`",
        f"### Expected behavior\n\n```\n{ERROR}\n```",
        f"### Expected behavior\n\nA total, but it prints:\n\n```\n{ERROR}\n```",
        f"### Expected behavior\n\nIt adds up.\n\n### Notes\n\nThe console has this:\n\n```\n{ERROR}\n```",
        f"Expected behavior:\nIt adds up.\n\nError message:\n```\n{ERROR}\n```",
        f"What is the expected output? What do you see instead?\n{ERROR}",
        f"It does not show the total on the page, only `{ERROR}`",
        f"Example output:\n\n```\n{ERROR}\n```",
    ],
)
def test_an_error_that_happened_is_read(text):
    assert [error.headline for error in read(text, "The checkout fails").errors] == [ERROR]


@pytest.mark.parametrize("form", ["The total gives me `{}` each time.", "On Mondays a `{}` is thrown."])
def test_a_sentence_that_tells_of_it_happening_is_enough(form):
    assert [error.headline for error in read(form.format(ERROR), "Totals").errors] == [ERROR]


@pytest.mark.parametrize(
    "answer", ["zsh: command not found: xterm-256color", "-bash: 1.2.0: command not found"]
)
def test_an_answer_to_a_form_that_was_typed_into_a_shell_is_no_error(answer):
    assert read(f"### Terminal\n\n{answer}").errors == []


@pytest.mark.parametrize(
    "text",
    [
        "## Ruby provider (optional)\n  - ERROR: Ruby provider error:",
        "reply { id: 4, error: null, total: null }",
    ],
)
def test_a_report_that_all_is_well_enough_is_no_error(text):
    assert read(text).errors == []


@pytest.mark.parametrize(
    "text",
    [
        "W qrc:/Till.qml:7: TypeError: Cannot call method 'open' of null",
        "```rust\npay(); // thread 'main' panicked at 'no cart', till.rs:2\n```",
    ],
)
def test_a_warning_or_a_remark_in_code_counts_only_under_a_title_that_tells_of_failure(text):
    assert read(text, "Larger fonts").errors == []
    assert read(text, "The till crashes").errors


@pytest.mark.parametrize("words", ["It should start without this error:", "It crashes with this:"])
def test_what_happened_may_stand_under_the_expected_heading(words):
    assert read(f"### Expected behavior\n\n{words}\n```\nKeyError: 'till'\n```").failures


@pytest.mark.parametrize(
    "text",
    [
        "Shop::Cart (the main class):\n- holds items",
        'The API could answer with this body:\n```\n{"error": "Route not found"}\n```',
    ],
)
def test_a_design_is_no_error(text):
    assert not read(text).failures
