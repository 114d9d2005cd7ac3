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
        total = self.vectors[[self._rows[word] for word in words if word in self._rows]].sum(axis=0)
        return total / (np.sqrt(total @ total) or 1.0)
