from hypothesis import given, settings
from hypothesis import strategies as st

from bot.rules.regex import compiled, compiled_for_groups, needs

ATOMS = st.sampled_from(
    ["a", "ab", "B", "é", r"\.", ".", "[ab]", r"\w", r"\x61", r"\141", r"\pL", r"\Qa.\E", "a{", " "]
)
PATTERNS = st.recursive(
    ATOMS,
    lambda inner: st.one_of(
        st.builds("{}{}".format, inner, inner),
        st.builds("{}|{}".format, inner, inner),
        st.builds("(?i:{})".format, inner),
        st.builds(
            "{}{}".format,
            ATOMS | inner.map("({})".format),
            st.sampled_from(["?", "*", "+", "*?", "{0,2}", "{2}"]),
        ),
    ),
    max_leaves=6,
)


@settings(derandomize=True, deadline=None, max_examples=300)
@given(PATTERNS, st.lists(st.text("abABéÉ. {", max_size=6), min_size=10, max_size=10))
def test_a_text_that_matches_holds_what_the_pattern_needs(source, texts):
    for text in texts:
        if compiled(source).search(text.encode()):
            holds = text.casefold().__contains__
            assert any(all(any(map(holds, choice)) for choice in branch) for branch in needs(source))


@settings(derandomize=True, deadline=None, max_examples=300)
@given(
    st.sampled_from(["", "^", r"\b", "(?i)", "b|"]),
    PATTERNS,
    st.sampled_from(["", "$", "|a", r"\Q."]),
    st.lists(st.text("abABéÉ. {\n", max_size=8), min_size=10, max_size=10),
)
def test_both_ways_to_compile_capture_the_same(before, inner, after, texts):
    source = f"{before}(?P<name>{inner}){after}"
    for text in map(str.encode, texts):
        plain, quick = compiled(source).search(text), compiled_for_groups(source).search(text)
        assert (plain and plain.groups()) == (quick and quick.groups())


def test_the_rarest_words_come_first():
    assert needs(r"No (?:module|package) named? '\w+|Hunk \d+ failed") == [
        [("module", "package"), (" name",), ("no ",), (" '",)],
        [(" failed",), ("hunk ",)],
    ]
