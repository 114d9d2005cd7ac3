"""The two ways to prune the word graph: the paper's, and by how many authors walked an edge."""

import numpy as np

from stylizer.learn.bigrams import Bigrams, pair, unpair
from stylizer.learn.corpus import Corpus, frame
from stylizer.learn.walks import Walks, walk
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


def merge_copies(corpus: Corpus, walks: Walks) -> Graph:
    """The word graph with one node for all copies, tags and spellings of a word, and none for punctuation.

    An edge weighs the number of authors who walked it.
    """
    words = [*walks.numbers, START, END]
    bounds = np.searchsorted(walks.posts, np.arange(len(corpus) + 1, dtype=walks.posts.dtype))
    firsts, seconds, places = Bigrams.of(frame(walks.words, bounds, len(words) - 2, len(words) - 1))
    steps = np.unique(pair(places, np.repeat(corpus.voices(), np.diff(bounds) + 2)))
    within = firsts != words.index(END)
    edges = np.column_stack([firsts, seconds])[within]
    return Graph(words, [""] * len(words), edges, np.bincount(unpair(steps)[0])[within])


def prune_by_support(graph: Graph, authors: int) -> Graph:
    """Keep the edges of a merged graph that so many authors walked."""
    edges = graph.weights >= authors
    nodes = np.zeros(len(graph.words), bool)
    nodes[graph.edges[edges]] = True
    return _subgraph(graph, nodes, edges)


def walk_pruned(corpus: Corpus) -> tuple[Graph, Walks]:
    """The default method's graph, and the corpus as walks that stop where it has no edge."""
    walks = walk(corpus)
    graph = prune_by_support(merge_copies(corpus, walks), corpus.edge_authors())
    return graph, walks.along(graph)


def _subgraph(graph: Graph, nodes: np.ndarray, edges: np.ndarray) -> Graph:
    kept = np.flatnonzero(nodes).tolist()
    renumbered = np.cumsum(nodes, dtype=np.int32) - 1
    return Graph(
        words=[graph.words[node] for node in kept],
        tags=[graph.tags[node] for node in kept],
        edges=renumbered[graph.edges[edges]],
        weights=graph.weights[edges].astype(np.float32),
    )
