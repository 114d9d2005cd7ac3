"""A part-of-speech tagger for replies and tweets: a small network over a window of five tokens."""

from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np

from stylizer.text.tokens import STRETCH, fold, is_emoji
from stylizer.text.weights import load_arrays, unpack_words

TAGS = (
    *("NOUN", "PROPN", "VERB", "AUX", "ADJ", "ADV", "INTJ", "PRON", "DET"),
    *("ADP", "SCONJ", "CCONJ", "PART", "NUM", "PUNCT", "SYM", "X"),
)
REACH = 2  # tokens read on either side
GAP = ""  # the token that stands beyond the ends of a text
LONGEST_ENDING = 4
SHAPES = 8

_BATCH = 8192


class _Model(NamedTuple):
    rows: dict[str, int]  # words, and the endings that stand for unknown words
    words: np.ndarray  # int8, a row for each of `rows`
    shapes: np.ndarray
    hidden: np.ndarray
    hidden_bias: np.ndarray
    output: np.ndarray
    output_bias: np.ndarray


def tag(tokens: list[str]) -> list[str]:
    """The Universal POS tag of each token. A contraction takes the tag of its first part."""
    margin = [GAP] * REACH
    vectors = np.concatenate([_vector(token) for token in margin + tokens + margin])
    return [TAGS[number] for number in _classify(vectors, len(tokens)).tolist()]


def tag_texts(vocabulary: Sequence[str], tokens: np.ndarray, bounds: np.ndarray) -> np.ndarray:
    """Tag many texts at once, as places in TAGS. Text i is tokens[bounds[i]:bounds[i + 1]]."""
    vectors = _vectors([*vocabulary, GAP])
    spaced = np.insert(tokens, np.repeat(bounds, REACH), len(vocabulary))
    centres = spaced[REACH:-REACH]
    tags = np.empty(len(centres), np.uint8)
    for start in range(0, len(centres), _BATCH):
        batch = spaced[start : start + _BATCH + 2 * REACH]
        tags[start : start + _BATCH] = _classify(vectors[batch], len(batch) - 2 * REACH)
    return tags[centres != len(vocabulary)]


def spelling_of(token: str) -> str:
    """What the model knows a token as. Digits stay, as a tweet's "2" may be "to"."""
    if token == "\n":
        return "."
    if is_emoji(token):
        return ":)"
    return token if len(token) == 1 and token.isdigit() else fold(token)


def word_row(word: str, rows: Mapping[str, int]) -> int:
    """The row of the word, else of the nearest spelling that is known, else of its ending."""
    if word in rows:
        return rows[word]
    for guess in (STRETCH.sub(r"\1\1", word), STRETCH.sub(r"\1", word), word.rpartition("-")[2]):
        if guess and guess in rows:
            return rows[guess]
    return ending_row(word, rows)


def endings_of(word: str) -> list[str]:
    """Longest first. The space keeps them apart from words, which hold none."""
    return [f" {word[start:]}" for start in range(max(len(word) - LONGEST_ENDING, 0), len(word) + 1)]


def ending_row(word: str, rows: Mapping[str, int]) -> int:
    return next(rows[ending] for ending in endings_of(word) if ending in rows)


def shape_of(token: str) -> int:
    """Lower, Title, UPPER or miXed case, each with or without an inner hyphen."""
    if token == token.lower():
        case = 0
    elif token.isupper():
        case = 2 if len(token) > 1 else 1
    else:
        case = 1 if token[0].isupper() else 3
    return case + 4 * ("-" in token.strip("-"))


@cache
def _model() -> _Model:
    names, *weights = load_arrays("tagger", *_Model._fields)
    return _Model({name: row for row, name in enumerate(unpack_words(names))}, *weights)


def _vectors(tokens: Sequence[str]) -> np.ndarray:
    model = _model()
    rows = [word_row(spelling_of(token), model.rows) for token in tokens]
    return model.words[rows] + model.shapes[[shape_of(token) for token in tokens]]


@lru_cache(maxsize=8192)
def _vector(token: str) -> np.ndarray:
    return _vectors([token])[0]


def _classify(vectors: np.ndarray, count: int) -> np.ndarray:
    """The best tag for each of `count` tokens, given their vectors and REACH more at either end."""
    model = _model()
    step = model.shapes.strides[0]
    windows: np.ndarray = np.ndarray((count, len(model.hidden)), np.float32, vectors, strides=(step, 4))
    hidden = windows.copy() @ model.hidden  # BLAS takes no overlapping rows
    hidden += model.hidden_bias
    scores = np.maximum(hidden, 0, out=hidden) @ model.output
    scores += model.output_bias
    return scores.argmax(axis=1)
