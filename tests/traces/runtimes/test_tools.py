import pytest

from bot.traces.reader import read


@pytest.mark.parametrize(
    ("before", "message"),
    [
        ("", 'Error from server (NotFound): pods "till" not found'),
        (
            "",
            "The connection to the server 127.0.0.1:9 was refused - did you specify the right host or port?",
        ),
        ("", 'The Deployment "till" is invalid: spec.selector: Required value'),
        ("  Warning  FailedScheduling  2m (x3 over 5m)  default-scheduler  ", "0/3 nodes are available"),
        ("till   0/1     ", "CrashLoopBackOff"),
        ("      Reason:       ", "OOMKilled"),
        ("", "rpc error: code = Unavailable desc = connection closed"),
        ("", 'Get "https://example.org/": x509: certificate signed by unknown authority'),
        ("", "load_prices: invalid price list 'a.csv'"),
        ("E Error: ", "no root objects"),
        ("Error:", "the till is shut"),
        ("Error: ", "Unauthorized"),
        ("Error: ", "open_s failed"),
        ("FATA[0003] ", "cannot open the till"),
        ("[2026-01-01T00:00:00Z ERROR shop::till] ", "cannot open the till"),
        ("shop pay: error: ", "argument --till: expected one argument"),
        ("  × ", "Failed to build `shop==1.0`"),
        ("", "Permission denied (publickey)."),
        ("##[error]", "The operation was canceled."),
        ("Get-Item: ", "Cannot find path 'prices.csv' because it does not exist."),
    ],
)
def test_reads_a_tools_line(before, message):
    error = read(before + message).errors[0]
    assert (error.runtime, error.message) == ("other", message)


def test_reads_an_answer_whose_error_is_only_a_message():
    assert [error.message for error in read('{"status": 409, "error": "Till is shut"}').errors] == [
        "Till is shut"
    ]


@pytest.mark.parametrize(
    ("text", "runtime"),
    [
        ("ShelfError: the shelf is locked", "other"),
        ("After pip install:\nShelfError: the shelf is locked", "python"),
        ("shop.shelf.ShelfError: the shelf is locked", "python"),
        ("KeyError: no shelf", "python"),
        ("After npm install:\nTypeError: no shelf", "javascript"),
        ("In Rails 8:\nArgumentError: no shelf", "ruby"),
        ("[Vue warn]: Failed to resolve component: till-row", "javascript"),
    ],
)
def test_the_runtime_of_a_bare_error(text, runtime):
    assert read(text).errors[0].runtime == runtime
