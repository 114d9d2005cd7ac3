import numpy as np
import pytest

from stylizer.text.lexicon import is_common_word, word_vectors


@pytest.mark.parametrize(
    "word", ["the", "Flights", "please", "don’t", "unfortunately", "refunds", "oops", "check-in", "today's"]
)
def test_common_words(word):
    assert is_common_word(word)


@pytest.mark.parametrize(
    "word", ["i", "I'm", "london", "american", "monday", "priya", "google", "alice's", "zxqv", "7", ""]
)
def test_names_and_unknown_words_are_not_common(word):
    assert not is_common_word(word)


def test_related_words_are_closer_than_unrelated_ones():
    doctor, physician, guitar = word_vectors(["doctor", "physician", "guitar"])
    assert doctor @ physician > doctor @ guitar + 0.3


def test_an_unknown_word_has_a_zero_vector():
    assert np.linalg.norm(word_vectors(["zxqv", "table"]), axis=1) == pytest.approx([0, 1], abs=0.05)
    assert word_vectors([]).shape == (0, word_vectors(["table"]).shape[1])
