import pytest

from bot.traces.reader import may_hold_error, read

LINE = "price list does not match its index"


@pytest.mark.parametrize(
    ("title", "text"),
    [
        ("Prices", f"It stops with this error:\n\n```\nloading\n{LINE}\n```"),
        ("Prices", f"The error is:\n{LINE}\n\nAny idea?"),
        ("Prices", f'It says "{LINE}" and stops.'),
        ("Prices", f"### Relevant log output\n\n```shell\n{LINE}\n```"),
        ("Prices", f"It stops with this error:\n\n```python\n{LINE}\n```"),
        ("Price list does not match index", f"Each morning `{LINE}` comes up."),
        ("Checkout fails", f"```\n{LINE}\n```"),
        ("Checkout fails", f"Since Monday.\n`{LINE}`"),
        ("Price list does not match index", "```\n" + "loading\n" * 20 + f"{LINE}\n```"),
    ],
)
def test_a_complaint_that_is_announced_or_in_the_title_is_an_error(title, text):
    assert [(error.runtime, error.message) for error in read(text, title).errors] == [("other", LINE)]
    assert may_hold_error(text)


@pytest.mark.parametrize(
    "text",
    [
        f"My notes:\n\n```\n{LINE}\n```",
        f"It stops here:\n\n```python\n{LINE}\n```",
        f"It stops with this error:\n\n```\nWARNING {LINE}\n```",
        "It fails after this:\n\n```\nloaded all twelve prices\n```",
        "It stops with this error:\n\n```\n(paste your log here)\n```",
        "The error is:\nI cannot find it again",
    ],
)
def test_other_lines_are_none(text):
    assert read(text, "Prices").errors == []


@pytest.mark.parametrize("form", ["I get this error:\n```\n{}\n```", 'It exits with the error "{}" at once.'])
def test_what_the_reporter_calls_an_error_needs_no_word_of_failure(form):
    line = "till: expected exactly two drawers"
    assert [error.message for error in read(form.format(line)).errors] == [line]


def test_a_sentence_that_repeats_the_title_is_no_error():
    assert read("The price list does not match the index.", "Price list does not match index").errors == []


def test_the_line_in_the_title_leads_over_a_signal():
    text = f"```\n{LINE}\nSegmentation fault\n```"
    assert read(text, "Price list does not match index").errors[0].message == LINE


@pytest.mark.parametrize(
    "text",
    [
        "What did you see instead?\nThe till cannot be opened on any of the days on which the shop is shut",
        "Since last week the till on the second floor has been unable to print at all: see below.",
        "```\nstarting\nCannot use the fast parser here\n" + "loaded a price\n" * 20 + "```",
        "```\n12  * we can't open the till twice. */\n```",
    ],
)
def test_prose_code_and_a_complaint_that_the_program_outlived_are_none(text):
    assert read(text, "Checkout fails").errors == []


def test_a_complaint_near_the_end_of_a_long_log_is_an_error():
    text = "```\n" + "loaded a price\n" * 20 + "Cannot open the till\nbye\n```"
    assert [error.message for error in read(text, "Checkout fails").errors] == ["Cannot open the till"]


@pytest.mark.parametrize(
    "line",
    [
        "till 4: sync failed: drawer is open",
        "failed to print the receipt: no paper",
        "[till.example:80] login error code: 3",
        "shop.conf:12: Invalid opening hours.",
        "till: Is a directory (os error 21)",
        "till: terminated abnormally with signal 4",
    ],
)
def test_a_complaint_in_a_programs_shape_needs_no_announcement(line):
    text = f"Since Monday.\n\n{line}\n\nThanks"
    assert [error.message for error in read(text, "Prices").errors] == [line]
    assert may_hold_error(text)


@pytest.mark.parametrize(
    ("title", "text"),
    [
        ("Prices", f"```\n- ERROR {LINE}\n```"),
        ("Prices", f"I get error **_{LINE}_** each morning."),
        ("Prices", f"I get this error each morning. Any idea?\n\n{LINE}\n\nThanks"),
        ("Prices", f"### Error message\n\n```text\n{LINE}\n```"),
        ("Checkout fails", f"``` console\n{LINE}\n```"),
        ("Checkout fails", "```\n" + "loading\n" * 6 + f"{LINE}\n```"),
        ("结账报错", f"```\n{LINE}\n```"),
        ("Cart does not compile", f"```rust\npay(cart); // error: {LINE}\n```"),
    ],
)
def test_a_complaint_counts_where_a_reporter_would_put_the_error(title, text):
    assert [error.message for error in read(text, title).errors] == [LINE]
    assert may_hold_error(text)


def test_a_sentence_in_a_block_of_code_is_output():
    text = "It raises an exception on Sundays:\n```ruby\nUnsupported kind of coupon\n```"
    assert read(text, "Prices").errors[0].message == "Unsupported kind of coupon"


def test_a_complaint_may_go_on_to_quote_code():
    line = "Planner failed to place the node on a till: " + "Sum[kind=price, tax=none]; " * 3 + "total = 3"
    assert read(f"The error is:\n```\n{line}\n```").errors[0].message == line


def test_a_complaint_is_read_in_a_lists_quotation():
    assert read("1. Sundays: `till: error opening drawer: jammed`").errors[0].message.endswith("jammed")


@pytest.mark.parametrize(
    "text",
    [
        "```\nNot Enough Shelves: 1.4.2\n```",
        "```\nVulnerability Stack overflow: Not affected\n```",
        "### Log output\n```\nthe commands which fail:\nmake\n```",
        "```\n/// error: returned for an empty cart\n```",
    ],
)
def test_lists_of_facts_and_the_reporters_words_in_a_log_are_none(text):
    assert read(text, "Checkout fails").errors == []


def test_the_line_above_a_summary_leads_outside_a_block_too():
    line = "link.exe: symbol till_open not defined"
    assert read(f"It stops.\n\n{line}\nmake: *** [all] Error 1").errors[0].message == line
