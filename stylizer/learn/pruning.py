"""The two ways to prune the word graph: the paper's, and by how many authors walked an edge."""

from collections.abc import Iterable
from itertools import chain, pairwise

import numpy as np

from stylizer.learn.bigrams import Bigrams, pair, unpair
from stylizer.learn.corpus import ENOUGH_AUTHORS, Corpus, frame
from stylizer.learn.walks import walk
from stylizer.store.persona import Graph
from stylizer.text.tokens import END, START

FEWEST_EDGES = 5


def prune_by_weight(graph: Graph, t_perc: float) -> Graph:
    """Drop nodes with under five edges, then the share `t_perc` of the remaining edges that weigh least."""
    nodes = np.bincount(graph.edges.ravel(), minlength=len(graph.words)) >= FEWEST_EDGES
    edges = nodes[graph.edges].all(axis=1)
    if edges.any():
        edges &= graph.weights >= np.quantile(graph.weights[edges], t_perc)
    return _subgraph(graph, nodes, edges)


def merge_copies(corpus: Corpus) -> Graph:
    """The word graph with one node for all copies, tags and spellings of a word, and none for punctuation.

    An edge weighs the number of authors who walked it.
    """
    words, bounds, stream = _spelled_out(corpus)
    firsts, seconds, places = Bigrams.of(stream)
    steps = np.unique(pair(places, np.repeat(corpus.voices(), np.diff(bounds) + 2)))
    within = firsts != words.index(END)
    edges = np.column_stack([firsts, seconds])[within]
    return Graph(words, [""] * len(words), edges, np.bincount(unpair(steps)[0])[within])


def prune_by_support(graph: Graph, phrase_keys: Iterable[str]) -> Graph:
    """Keep the edges of a merged graph that enough authors walked, and those that a phrase walks."""
    numbers = {word: node for node, word in enumerate(graph.words)}
    paths = [[numbers[word] for word in key.split() if word in numbers] for key in phrase_keys]
    steps = np.array([step for path in paths for step in pairwise(path)], np.int32).reshape(-1, 2)
    edges = (graph.weights >= ENOUGH_AUTHORS) | np.isin(pair(*graph.edges.T), pair(*steps.T))
    nodes = np.zeros(len(graph.words), bool)
    nodes[graph.edges[edges]] = True
    nodes[list(chain(*paths))] = True
    return _subgraph(graph, nodes, edges)


def _spelled_out(corpus: Corpus) -> tuple[list[str], np.ndarray, np.ndarray]:
    walks = walk(corpus)
    words = [*walks.numbers, START, END]
    bounds = np.searchsorted(walks.posts, np.arange(len(corpus) + 1, dtype=walks.posts.dtype))
    return words, bounds, frame(walks.words, bounds, len(words) - 2, len(words) - 1)


def _subgraph(graph: Graph, nodes: np.ndarray, edges: np.ndarray) -> Graph:
    kept = np.flatnonzero(nodes).tolist()
    renumbered = np.cumsum(nodes, dtype=np.int32) - 1
    return Graph(
        words=[graph.words[node] for node in kept],
        tags=[graph.tags[node] for node in kept],
        edges=renumbered[graph.edges[edges]],
        weights=graph.weights[edges].astype(np.float32),
    )
