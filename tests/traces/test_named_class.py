import pytest

from bot.traces.reader import read


@pytest.mark.parametrize(
    "text",
    [
        "[ERROR] the cart is empty (CartError)",
        "[ERROR] the cart is empty (shop.CartError) (main.py:12)",
        '{"error": {"message": "the cart is empty", "type": "CartError"}}',
        "I get this error:\n```\nshop.models.CartError: the cart is empty\n```",
    ],
)
def test_a_class_beside_the_message_is_its_type(text):
    assert read(text).errors[0].headline == "CartError: the cart is empty"


def test_a_class_before_a_quotation_is_its_type():
    assert read('It throws a CartError "cannot find the cart".').errors[0].type == "CartError"


def test_a_class_in_a_module_needs_no_telling_name():
    text = "I get this error:\n```\nshop.models.Cart.DoesNotExist: no such cart here\n```"
    assert read(text).errors[0].headline == "DoesNotExist: no such cart here"


@pytest.mark.parametrize(
    "text", ["Module not found: Error: Can't resolve './till'", "qrc:/Till.qml:12: Error: Unknown coin size"]
)
def test_javascripts_plain_class_is_a_type(text):
    assert read(text).errors[0].type == "Error"


def test_a_java_class_in_starlarks_message_is_its_type():
    text = """Traceback (most recent call last):
    File "/shop/repo.bzl", line 4, column 9, in _fetch
        ctx.download(
Error in download: java.io.IOException: the mirror is gone"""
    assert read(text).errors[0].headline == "IOException: the mirror is gone"
