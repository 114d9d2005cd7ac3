"""What the posts that use a phrase are about: their mean vector, and the words that mark them."""

from itertools import compress

import numpy as np
from scipy.special import xlogy

from stylizer.learn.bigrams import pair, unpair
from stylizer.learn.corpus import ENOUGH_AUTHORS
from stylizer.learn.doc2vec import Bags
from stylizer.text.doc_vectors import DocVectors
from stylizer.text.lexicon import word_vectors
from stylizer.text.spelling import meaning_of
from stylizer.text.tokens import is_emoji

MOST_CUES = 25
_LEAST_G = 20.0  # p < 0.00001, as thousands of words are tried for each phrase
_LEAST_LIFT = 5.0
_LEAST_LIKENESS = 0.5


class Topics:
    def __init__(self, bags: Bags, voices: np.ndarray, doc_vectors: DocVectors) -> None:
        self._bags = bags
        self._voices = voices
        self._post_vectors = _unit(bags.matrix @ doc_vectors.vectors)
        self._shares = bags.matrix.getnnz(axis=0) / len(voices)
        self._spoken = np.array([not is_emoji(word) for word in bags.words], bool)

    def context(self, posts: np.ndarray) -> np.ndarray:
        """The unit mean of the posts' vectors, in which a prolific author counts for little more than any."""
        _, voices, uses = np.unique(self._voices[posts], return_inverse=True, return_counts=True)
        return _unit((uses[voices] ** -0.5).astype(np.float32) @ self._post_vectors[posts])

    def cues(self, posts: np.ndarray, own_words: list[str]) -> frozenset[str]:
        """The words that several authors use in these posts far more often than chance would have it."""
        held = self._bags.matrix[posts]
        uses = pair(held.indices, np.repeat(self._voices[posts], np.diff(held.indptr)))
        author_words, author_uses = np.unique(uses, return_counts=True)
        words, places, authors = np.unique(unpair(author_words)[0], return_inverse=True, return_counts=True)
        seen = np.bincount(places, np.sqrt(author_uses))  # one author's habit is little evidence
        expected = self._shares[words] * len(posts)
        g_test = 2 * (xlogy(seen, seen / expected) - seen + expected)
        marked = (authors >= ENOUGH_AUTHORS) & (seen >= _LEAST_LIFT * expected) & (g_test >= _LEAST_G)
        marked &= self._spoken[words]
        ranked = (
            self._bags.words[word] for word in words[marked][np.argsort(-g_test[marked], kind="stable")]
        )
        cues = [word for word in ranked if word not in own_words][:MOST_CUES]
        if own_words and is_emoji(own_words[0]):
            # "Happy" goes with the birthday cake in every corpus, but does not mean it.
            meaning = _unit(word_vectors(meaning_of(own_words[0])).sum(axis=0))
            cues = list(compress(cues, _unit(word_vectors(cues)) @ meaning >= _LEAST_LIKENESS))
        return frozenset(cues)


def _unit(vectors: np.ndarray) -> np.ndarray:
    vectors /= np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1e-12)
    return vectors
