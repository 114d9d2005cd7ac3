"""The paths of one or two words that the graph offers between two words, ranked by Doc2Vec."""

import re
from collections.abc import Iterator

import numpy as np

from stylizer.store.persona import Graph
from stylizer.text.doc_vectors import DocVectors
from stylizer.text.tokens import is_emoji

Pattern = tuple[str, ...]

_BARRED_TAGS = {"NOUN", "PROPN", "X"}
# No standard token, and no sign that could open markup.
_PRINTABLE = re.compile(r"[^\W\d_]+(?:['-][^\W\d_]+)*|[.!?]+|,|[:;]-?\)+")


class Patterns:
    def __init__(self, graph: Graph, doc_vectors: DocVectors) -> None:
        self._words = graph.words
        self._numbers = {word: node for node, word in enumerate(graph.words)}  # one for all its copies
        word_of = np.array([self._numbers[word] for word in graph.words], np.intp)
        usable = np.array(
            [
                tag not in _BARRED_TAGS and bool(_PRINTABLE.fullmatch(word) or is_emoji(word))
                for word, tag in zip(graph.words, graph.tags, strict=True)
            ],
            bool,
        )
        sources, targets = graph.edges.astype(np.int64).T
        weights = graph.weights.astype(np.float64)
        size, onto, out_of = len(graph.words), usable[targets], usable[sources]
        self._after = _Edges(word_of[sources[onto]], targets[onto], weights[onto], size)
        self._before = _Edges(word_of[targets[out_of]], sources[out_of], weights[out_of], size)
        self._onward = _Edges(sources[onto], targets[onto], weights[onto], size)
        self._vectors, self._vector_rows = doc_vectors.lookup(graph.words)

    def between(self, first: str, second: str, context: np.ndarray) -> Iterator[Pattern]:
        """Each pattern once: the nearest to `context` first, and among equals the heaviest path."""
        if first not in self._numbers or second not in self._numbers:
            return
        heads, opening = self._after.of(self._numbers[first])
        lasts, weights = self._before.of(self._numbers[second])
        closing = np.zeros(len(self._words))
        closing[lasts] = weights
        ones = np.flatnonzero(closing[heads])
        owners, tails, middle = self._onward.of_each(heads)
        twos = np.flatnonzero(closing[tails] > 0)
        owners, tails = owners[twos], tails[twos]
        mean_weights = np.concatenate(
            [
                np.sqrt(opening[ones] * closing[heads[ones]]),
                np.cbrt(opening[owners] * middle[twos] * closing[tails]),
            ]
        )
        # A pattern of one word has it as both head and tail.
        heads, tails = np.concatenate([heads[ones], heads[owners]]), np.concatenate([heads[ones], tails])
        seen = set()
        for path in np.lexsort((-mean_weights, -self._cosines(heads, tails, context))):
            nodes = (heads[path],) if path < len(ones) else (heads[path], tails[path])
            pattern = tuple(self._words[node] for node in nodes)
            if pattern not in seen:
                seen.add(pattern)
                yield pattern

    def _cosines(self, heads: np.ndarray, tails: np.ndarray, context: np.ndarray) -> np.ndarray:
        vectors = self._vectors[self._vector_rows[heads]] + self._vectors[self._vector_rows[tails]]
        lengths = np.sqrt(np.einsum("ij,ij->i", vectors, vectors))
        return (np.einsum("ij,j->i", vectors, context) / np.maximum(lengths, 1e-9)).round(4)


class _Edges:
    """Edges by the end they are looked up from. Of those that join the same two ends, the heaviest."""

    def __init__(self, near: np.ndarray, far: np.ndarray, weights: np.ndarray, size: int) -> None:
        order = np.argsort(-weights, kind="stable")
        order = order[np.unique((near * size + far)[order], return_index=True)[1]]
        self._far, self._weights = far[order], weights[order]
        self._bounds = np.searchsorted(near[order], np.arange(size + 1))

    def of(self, near: int) -> tuple[np.ndarray, np.ndarray]:
        """The far ends and the weights."""
        span = slice(self._bounds[near], self._bounds[near + 1])
        return self._far[span], self._weights[span]

    def of_each(self, near: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """For every edge of any of `near`: which of them it belongs to, its far end and its weight."""
        ends = self._bounds[near + 1]
        counts = ends - self._bounds[near]
        owners = np.repeat(np.arange(len(near)), counts)
        edges = (ends - np.cumsum(counts))[owners] + np.arange(len(owners))
        return owners, self._far[edges], self._weights[edges]
