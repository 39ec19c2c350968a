import pytest

from bot.triage.thread.commands import addresses_bot, parse_command, roles_needed
from tests.triage.issue import ACTION, APP, KNOWN, MAINTAINER, REPORTER, STRANGER, TRIAGER, Issue


@pytest.mark.parametrize(
    ("text", "command"),
    [
        ("@triager", "triage"),
        ("Hey @TRIAGER, can you look?", "triage"),
        ("(cc @triager)", "triage"),
        ("请@triager看看", "triage"),
        ("@triager help me with this", "triage"),
        ("@triager wrong version, sorry", None),
        ("@triager stop the gears from turning", None),
        ("@triager What's going on?", "triage"),
        ("@triager is this a duplicate?", "similar"),
        ("@triager has anyone seen this before?", "similar"),
        ("@triager who owns this?", "owner"),
        ("@triager is this fixed in 0.12.2?", "fixed"),
        ("@triager what changed?", "changes"),
        ("@triager where does it fail?", "where"),
        ("@triager that’s wrong", "wrong"),
        ("@triager no, this is not the cause.", "wrong"),
        ("@triager please stop", "quiet"),
        ("@triager ok stop", "quiet"),
        ("@triager unsubscribe() still throws", None),
        ("@triager stop.sh fails too", None),
        ("@triager thanks, it was wrong, and now it works", None),
        ("@triager you're rarely wrong!", None),
        ("@triager do you know the cause is wrong?", None),
        ("@triager wrong (it is the driver)", "wrong"),
        ("@triager thanks, but your diagnosis is wrong", "wrong"),
        ("@triager check for duplicates", "similar"),
        ("@triager is there an existing issue?", "similar"),
        ("@triager where was this fixed?", "fixed"),
        ("@triager do you know if this is solved?", "fixed"),
        ("@triager which version introduced this?", "changes"),
        ("@triager help\n\nFrom: Someone\nSent: Monday\n\n@triager quiet", "help"),
        ("@triager\nquiet", "triage"),
        ("is this a duplicate, @triager?", "similar"),
        ("Hm.\nthat's wrong @triager", "wrong"),
        ("wrong version, sorry @triager", "triage"),
        ("teach a man to fish @triager", "triage"),
        ("@triager teach me how to fix this", None),
        ("@triager I think that's not the problem", "wrong"),
        ("@triager **wrong** 👎", "wrong"),
        ("@triager wrong `torch` version", None),
        ("@triager `explain`", "explain"),
        ("@triager stop commenting on this issue", "quiet"),
        ("@triager please don't comment here", "quiet"),
        ("@triager was this reported before?", "similar"),
        ("@triager does 2.1 fix this?", "fixed"),
        ("@triager when did this break?", "changes"),
        ("@triager who is the code owner?", "owner"),
        ("```\nFrom: Someone\nDate: Monday\nSubject: [PATCH]\n```\n@triager help", "help"),
        ("@triager[bot] help", "help"),
        ("**@triager** help", "help"),
        ("Thanks.\r\n\r\n/TraceTriage Quiet\r\n", "quiet"),
        ("  /tracetriage similar issues", "similar"),
        ("@triager: please explain this", "explain"),
        ("@triager wrong, it is the driver", "wrong"),
        ("Thanks @triager.\n@triager quiet please", "quiet"),
        ("> @triager quiet\n\n@triager help", "help"),
        ("ü `@triager quiet` 😀 @triager help", "help"),
        ("`<!--` @triager help", "help"),
        ('<img src="a.png">\n@triager help', "help"),
        ("<!-- a hint -->\n/tracetriage help", "help"),
        ("\ud83d @triager help", "help"),
    ],
)
def test_commands(text, command):
    assert parse_command(text, "triager")[0] == command


@pytest.mark.parametrize(
    "text",
    [
        "> @triager",
        "> quoted\n@triager carries on the quote",
        "- > /tracetriage",
        "`@triager`",
        "``a ` @triager``",
        "```\n/tracetriage\n```",
        "~~~\n@triager",
        "text\n\n    @triager",
        "<!-- @triager -->",
        "<!--\n\n/tracetriage\n\n-->",
        "a <code>@triager</code>",
        "<pre>\n\n@triager\n</pre>",
        "<blockquote>@triager</blockquote>",
        "[@triager](https://example.org)",
        "https://example.org/@triager",
        "@triager-dev",
        "@triager2",
        "@triager/team",
        "someone@triager.example",
        "see /tracetriage help",
        ".github/tracetriage.yml",
        "/tracetriage.yml is the file",
        "/tracetriages",
        "Thanks.\r\n\r\nFrom: Someone <***@***.***>\r\nSent: Monday\r\nTo: acme\r\n\r\n/tracetriage quiet",
        "Merci.\n\nDe\xa0: Untel\nEnvoyé\xa0: lundi\n\n@triager quiet",
        "好\n\n发件人: 某人\n发送时间: 周一\n\n@triager wrong",
    ],
)
def test_what_is_no_mention(text):
    assert not addresses_bot(text, APP)


def test_without_a_slug_only_the_slash_form_counts():
    assert addresses_bot("/tracetriage", ACTION)
    assert not addresses_bot("@github-actions", ACTION)


def test_advice_is_the_rest_of_the_comment_as_written():
    text = "ü\n/tracetriage teach: Run `make`.\n\n```\nmake all\n```\n"
    assert parse_command(text, None) == ("teach", "Run `make`.\n\n```\nmake all\n```")


def test_roles_are_needed_only_where_they_decide_something():
    issue = Issue(KNOWN)
    issue.say(REPORTER, "@triager wrong")
    issue.say(STRANGER, "@triager explain")
    issue.say(TRIAGER, "@triager quiet")
    issue.say(MAINTAINER, "@triager teach Upgrade.")
    assert roles_needed(issue.thread, APP) == {"triager", "maintainer"}
    issue.triage(None)
    assert roles_needed(issue.thread, APP) == {"maintainer"}
