"""The part of a word graph around one word."""

from collections import Counter

import numpy as np
from rapidfuzz import fuzz, process

from stylizer.errors import StylizerError
from stylizer.store.persona import Graph
from stylizer.text.spelling import phrase_key
from stylizer.text.tokens import PLACEHOLDERS, fold

_Node = tuple[int, str, str]  # column, word, tag


def neighbourhood(graph: Graph, word: str, depth: int, width: int) -> tuple[Graph, list[int]]:
    """The heaviest paths into and out of `word`, and each node's column: negative before it, positive after.

    Nodes that share a word and a tag are shown as one.
    """
    centre = _nodes_of(graph, word)
    steps: dict[tuple[_Node, _Node], float] = {}
    for side in (-1, 1):
        near, far = graph.edges.T[::side]
        frontier = centre
        for column in range(side, side * (depth + 1), side):
            leaving = np.flatnonzero(np.isin(near, frontier))
            weights: Counter[tuple[_Node, _Node]] = Counter()
            for edge in leaving:
                pair = _node(graph, near[edge], column - side), _node(graph, far[edge], column)
                weights[pair] += graph.weights[edge].item()
            chosen = _spread(weights, width)
            steps |= {(pair if side > 0 else (pair[1], pair[0])): weights[pair] for pair in chosen}
            reached = {end for _, end in chosen}
            frontier = [node for node in far[leaving] if _node(graph, node, column) in reached]
    nodes = list(dict.fromkeys(node for pair in steps for node in pair)) or [_node(graph, centre[0], 0)]
    edges = np.array([[nodes.index(node) for node in pair] for pair in steps], int).reshape(-1, 2)
    columns, words, tags = zip(*nodes, strict=True)
    return Graph(list(words), list(tags), edges, np.array(list(steps.values()))), list(columns)


def _nodes_of(graph: Graph, word: str) -> list[int]:
    for spelling in (fold(word.strip()), phrase_key(word)):
        if nodes := [node for node, known in enumerate(graph.words) if known == spelling]:
            return nodes
    words = phrase_key(word).split()
    near = process.extract(word.lower()[:60], sorted(set(graph.words)), scorer=fuzz.ratio, score_cutoff=60)
    close = words if len(words) > 1 else [known for known, *_ in near]
    hint = f" Try {' or '.join(map(repr, close[:3]))}." if close else ""
    raise StylizerError(f"{word[:60]!r} is not a word of this pruned graph.{hint}")


def _node(graph: Graph, number: int, column: int) -> _Node:
    return column, graph.words[number], graph.tags[number]


def _spread(weights: Counter[tuple[_Node, _Node]], width: int) -> list[tuple[_Node, _Node]]:
    """Take each word's heaviest edge, then each word's second, so that "the" does not fill the column."""
    taken: Counter[_Node] = Counter()
    ranks = {}
    # Links, hashtags and the like are everywhere and show nothing, so words come first.
    for pair in sorted(weights, key=lambda pair: (pair[1][1] in PLACEHOLDERS, -weights[pair])):
        ranks[pair] = taken[pair[0]]
        taken[pair[0]] += 1
    return sorted(ranks, key=ranks.__getitem__)[:width]
