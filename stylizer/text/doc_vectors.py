"""Doc2Vec inference that gives the same vector on every call."""

from collections.abc import Iterable

import numpy as np


class DocVectors:
    """What each word pulls a text's paragraph vector towards."""

    def __init__(self, words: list[str], vectors: np.ndarray) -> None:
        self.words = words
        self.vectors = vectors.astype(np.float32)
        self._rows = {word: row for row, word in enumerate(words)}

    def infer(self, words: Iterable[str]) -> np.ndarray:
        """The unit vector of a text of folded tokens, or zeros if none of them is known."""
        total = np.add.reduce(
            self.vectors.take([self._rows[word] for word in words if word in self._rows], axis=0)
        )
        return total / (np.sqrt(total @ total) or 1.0)

    def lookup(self, words: Iterable[str]) -> tuple[np.ndarray, np.ndarray]:
        """A table of vectors, and each word's row in it. Unknown words get a row of zeros."""
        rows = np.array([self._rows.get(word, -1) for word in words], np.intp)
        return np.pad(self.vectors, [(0, 1), (0, 0)]), rows
