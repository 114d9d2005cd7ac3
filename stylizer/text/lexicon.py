"""What is known of some 45,000 English words: a vector for each, and whether it is a name."""

from functools import cache

import numpy as np

from stylizer.text.tokens import fold
from stylizer.text.weights import load_arrays, unpack_words


@cache
def word_rows() -> dict[str, int]:
    """The row of each folded word in the tables of the shipped models."""
    (packed,) = load_arrays("lexicon", "words")
    return {word: row for row, word in enumerate(unpack_words(packed))}


def word_vectors(words: list[str]) -> np.ndarray:
    """A row of about unit length for each folded word, and zeros for an unknown one."""
    codes, scale = _vectors()
    known = word_rows()
    rows = np.array([known.get(word, -1) for word in words], dtype=np.intp)
    return codes[rows].astype(np.float32) * scale * (rows >= 0)[:, None]


def is_common_word(word: str) -> bool:
    """Whether English writes `word` in lower case in mid-sentence. An unknown word may be a name."""
    known, word = word_rows(), fold(word)
    parts = [word] if word in known else word.removesuffix("'s").split("-")
    return all(part in known and _flags("common")[known[part]] for part in parts)


def is_seldom_name(word: str) -> bool:
    """Stricter than `is_common_word`, which holds for "target" and "orange" too."""
    return word in word_rows() and _flags("seldom_name")[word_rows()[word]]


@cache
def _vectors() -> list[np.ndarray]:
    return load_arrays("lexicon", "codes", "scale")


@cache
def _flags(name: str) -> list[bool]:
    return load_arrays("lexicon", name)[0].tolist()
