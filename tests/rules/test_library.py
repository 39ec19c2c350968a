from itertools import permutations

import pytest

from bot.rules.library import Library
from bot.traces.frames.ownership import Project
from bot.traces.model import Error, Failure, Frame
from tests.rules.making import chained, diagnose, match, parsed, rule, traceback

INSTALLED = "/venv/lib/python3.11/site-packages"
PASTE = "loading weights\n" + traceback(
    "ValueError: boom in   layer 3", "main.py", f"{INSTALLED}/net/core.py"
)


@pytest.mark.parametrize(
    ("key", "holds", "fails"),
    [
        ("runtime", "python", "julia"),
        ("type", ["KeyError", "ValueError"], "Error"),
        ("message", ["never", "in layer"], "ValueError"),
        ("frame", r"^run main\.py$", r"main\.py.*core|core\.py[^x]*main"),
        ("top", r"net/core\.py", r"main\.py"),
        ("library", "^net$", "core"),
        ("raised_in", "library", "reporter"),
        ("nearby", "weights Traceback", "saving"),
    ],
)
def test_each_condition_in_when_and_in_unless(key, holds, fails):
    assert match(PASTE, rule(when={"message": "boom", key: holds}))
    assert not match(PASTE, rule(when={"message": "boom", key: fails}))
    assert not match(PASTE, rule(unless={key: holds}))
    assert match(PASTE, rule(unless={key: fails}))


def test_any_one_exception_stops_a_rule():
    assert not match(PASTE, rule(unless={"type": "KeyError", "message": "layer"}))


def test_frames_show_their_arguments_and_forward_slashes():
    error = Error("native", frames=[Frame("fail", "src\\a.c", 1, arguments='text="no room"')])
    library = Library(parsed(rule(when={"frame": 'src/a.c text="no room'})))
    assert library.diagnose(Failure([error]), "")


def test_chain_sees_the_other_errors_only():
    paste = chained("OSError: boom", "RuntimeError: it failed")
    assert match(paste, rule(when={"message": "boom", "chain": "^RuntimeError: it"}))
    assert not match(paste, rule(when={"message": "boom", "chain": "OSError"}))


def test_an_installed_package_is_the_project_on_its_own_tracker():
    failure = Failure([Error("python", "E", "boom", [Frame("f", f"{INSTALLED}/net/a.py", 1)])])
    library = Library(parsed(rule(when={"message": "boom", "raised_in": "project"})))
    assert library.diagnose(failure, "", Project.of("owner/net"))
    assert not library.diagnose(failure, "")


@pytest.mark.parametrize(("module", "matches"), [("other.io", True), ("Net.io", False)])
def test_one_library_about_another(module, matches):
    skew = rule(when={"message": r"about (?P<a>\S+)", "library": "(?P<b>.+)"}, differ=["a", "b"])
    assert bool(match(traceback(f"ValueError: about {module}", f"{INSTALLED}/net/a.py"), skew)) == matches


def test_the_most_specific_rule_wins_in_any_order():
    rules = [
        rule("short"),
        rule("long", when={"message": "boom in layer"}),
        rule("typed", when={"message": "boom in layer", "type": "ValueError"}),
        rule("wordy-but-loose", when={"message": "boom|a branch that is much longer than all the others"}),
    ]
    assert {match(PASTE, *order).rule.id for order in permutations(rules)} == {"t/typed"}


def test_a_tie_goes_to_the_first_id():
    assert match(PASTE, rule("b"), rule("a")).rule.id == "t/a"


def test_a_fallback_yields():
    assert (
        match(PASTE, rule("a", when={"message": "boom in layer"}, fallback=True), rule("b")).rule.id == "t/b"
    )


def test_a_root_cause_beats_its_wrapper():
    paste = chained("OSError: boom", "RuntimeError: the worker failed")
    wrapper = rule("wrapper", when={"type": "RuntimeError", "message": "the worker failed"})
    assert match(paste, wrapper, rule("root")).error.type == "OSError"
    assert match(paste, wrapper).error.type == "RuntimeError"


def test_own_rules_outrank_replace_and_disable():
    base = Library(parsed(rule("base", when={"message": "boom in layer"})))
    assert diagnose(base.extended(parsed(rule("own"))), PASTE).rule.id == "t/own"
    assert diagnose(base.extended(parsed(rule("own")), ["t/own"]), PASTE).rule.id == "t/base"
    assert not diagnose(base.extended(parsed(rule("base", when={"message": "other"}))), PASTE)
    assert not diagnose(base.extended([], ["t"]), PASTE)
    assert diagnose(base, PASTE)


def test_the_version_follows_the_rules():
    base = Library(parsed(rule()))
    assert base.version == Library(parsed(rule())).version
    assert base.version != Library(parsed(rule(cause="Other."))).version
    assert base.version != base.extended([], ["t/a"]).version


def test_held_names_the_conditions_that_held():
    found = match(PASTE, rule(when={"type": "ValueError", "message": ["never", "boom"]}))
    assert found.held == ("type is `ValueError`", "message matches `boom`")


COSTLY = [rule(f"r{n}", when={"nearby": f"[ab]*a[ab]{{900}}[c-k]|boom{n}x"}) for n in range(20)]


def test_a_rule_that_could_not_win_costs_nothing():
    library = Library(parsed(*COSTLY, rule("exact", when={"message": "boom"})))
    text = "boom a" + "c" * 9000
    assert library.diagnose(Failure([Error("python", "E", "boom", end=len(text))]), text).rule.id == "t/exact"


def test_rules_that_would_take_too_long_give_way_to_the_built_in_ones():
    own = parsed(*COSTLY, rule("own", when={"message": "b"}, fallback=True))
    library = Library(parsed(rule("base"))).extended(own)
    for length, winner in ((10, "t/own"), (9000, "t/base")):
        text = "boom a" + "c" * length
        failure = Failure([Error("python", "E", "boom", end=len(text))])
        assert library.diagnose(failure, text).rule.id == winner


def test_half_a_surrogate_pair_is_no_obstacle():
    assert Library(parsed(rule())).diagnose(Failure([Error("python", "E", "\ud83d boom")]), "")


@pytest.mark.parametrize(
    ("assumes", "said", "matches"),
    [
        ("nvidia", "My card is a Radeon RX 6800.", False),
        ("nvidia", "ROCM used to build PyTorch: N/A, CPU: AMD Ryzen 7 with Radeon Graphics", True),
        ("x86", "This is on a Raspberry Pi.", False),
        ("x86", "This is on my laptop.", True),
    ],
)
def test_a_rule_does_not_match_a_report_that_contradicts_what_it_assumes(assumes, said, matches):
    paste = "\n\n".join([said, "More words. " * 300, "ValueError: boom"])
    assert bool(match(paste, rule(assumes=assumes))) == matches
