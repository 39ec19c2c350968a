from pathlib import Path

import pytest

from bot.traces.redact import redact

SECRET = "Zx81kQ0pLm3Vb7Nc2Rt5Yh9W"


@pytest.mark.parametrize(
    "text",
    [
        f"bad credentials ghp_{SECRET}",
        f"401 for hf_{SECRET}",
        f"Incorrect API key provided: sk-proj-{SECRET}",
        f"could not connect to postgresql://admin:{SECRET}@db/app",
        f"could not connect to redis://:p@{SECRET}@cache",
        f"https://example.org/a?x=1&access_token={SECRET}&y=2",
        f"https://example.org/a?key={SECRET}",
        f"headers={{'Authorization': 'Bearer {SECRET}'}}",
        f'{{"password": "{SECRET} and more"}}',
        f"Command '['login', '--token', '{SECRET}']' failed",
        f"AWS_SECRET_ACCESS_KEY={SECRET}",
        f"api_key: {SECRET}",
        f"-----BEGIN RSA PRIVATE KEY-----\n{SECRET}\n-----END RSA PRIVATE KEY-----",
        f"Max retries exceeded with url: /bot123456789:AA{SECRET}abcdefghi/getMe",
        f"Improper login with M{SECRET}.Gab1cd.{SECRET}abcd",
        f"401 for url: https://rpc.example/v3/{SECRET}01234567.",
        f"401 for url: https://weather.example/now?q=Oslo&appid={SECRET}",
        f"Invalid key gsk_{SECRET}",
        f"Cookie: sessionid={SECRET}",
        f"POST https://hooks.slack.com/services/T0/B0/{SECRET} failed",
    ],
)
def test_credentials_are_hidden(text):
    assert SECRET not in redact(text)


@pytest.mark.parametrize("name", ["пароль", "Пароль", "ПАРОЛЬ", "CONTRASEÑA", "HASŁO"])
def test_a_passwords_name_in_capitals_of_another_alphabet(name):
    assert redact(f"{name}=plum") == f"{name}=[hidden]"


@pytest.mark.parametrize("line", Path(__file__).with_name("secrets.txt").read_text("utf-8").splitlines())
def test_the_marked_part_of_each_line_is_hidden(line):
    before, _, rest = line.partition("«")
    private, _, after = rest.partition("»")
    assert private[-5:] not in redact(before + private + after)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("/home/reporter/app/train.py", "~/app/train.py"),
        ("/site/home/r/reporter/train.py", "/site/~/train.py"),
        ("/tmp/_bazel_reporter/run.py", "/tmp/_bazel_user/run.py"),
        ("'/Users/reporter'", "'~'"),
        (r"C:\Users\The Reporter\app.py", r"~\app.py"),
        (r"c:\\users\\reporter\\app.py", r"~\\app.py"),
        ("/mnt/c/Users/reporter/app.py", "~/app.py"),
    ],
)
def test_home_directories_become_a_tilde(text, expected):
    assert redact(text) == expected


@pytest.mark.parametrize(
    "text",
    [
        "Unexpected token: expected a name",
        "module has no attribute 'hf_hub_download_with_retries'",
        "KeyError: 'token'",
        "Access denied for user 'app' (using password: YES)",
        "password: authentication failed",
        "write to security@example.org",
        "got pad_token='[PAD]', max_tokens=4096, sort_key=name and password=None",
        "undefined symbol: _ZN3c104impl8GPUTrace13gpuTraceStateE",
        "commit 3f786850e387550fdab836ed7e6dc881de23001b is not in git@github.com:acme/widget.git",
        "GET http://localhost:8080/@scope/widget failed for widget@1.2.3 and logo@2x.png",
        "app/views/home/index.html.erb and app/views/users/posts/show.html.erb",
        "cannot start bot /opt/app/config/settings.yaml",
        "401 from Base64Decoder in oauth2_login for python3.11 and sha256:f0b02e9d092d905d0d87",
        "/usr/lib/python3.11/json/decoder.py",
    ],
)
def test_ordinary_text_stays(text):
    assert redact(text) == text
