import pytest

from bot.duplicates.terms import free_word_terms, hashed, word_terms


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("The **Spindle** stalls, (gears) grind.", "spindle stall gear grind"),
        ("/home/quentin/data C:\\Users\\rosalind quentin@host.io", ""),
        ("secret=swordfish, key+value, half-baked", "secret key half"),
        (f"hunter2 2fast load_plan {'x' * 33}", "load_plan"),
        ("主轴停止，齿轮磨损。Größe \ud83d", "主轴停止 齿轮磨损 größe"),
    ],
)
def test_free_words_leave_out_paths_tokens_and_values(text, words):
    assert free_word_terms(text, 10) == word_terms(words, 10) == hashed("word", words.split(), 10)


def test_the_limit_counts_distinct_words():
    assert free_word_terms("gear gears gear spindle dial", 2) == word_terms("gear spindle", 2)


def test_a_word_has_the_hash_that_stored_indexes_hold():
    assert free_word_terms("Spindles", 1) == (442021444,)
