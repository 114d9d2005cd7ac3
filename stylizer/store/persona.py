"""What a persona holds, apart from its graphs, which load on first use."""

from dataclasses import dataclass
from typing import Literal

import numpy as np

from stylizer.store.phrase import Phrase
from stylizer.text.doc_vectors import DocVectors

Pruning = Literal["paper", "support"]


@dataclass(frozen=True)
class Graph:
    """A pruned word graph."""

    words: list[str]  # one for each node
    tags: list[str]
    edges: np.ndarray  # a row of (source node, target node) for each edge
    weights: np.ndarray  # equation 1 for the paper's pruning, authors for support


@dataclass(frozen=True)
class Persona:
    name: str
    aliases: tuple[str, ...]
    interests: tuple[str, ...]
    sources: tuple[str, ...]  # file names, without their folders
    settings: dict[str, float]
    phrases: tuple[Phrase, ...]
    contexts: dict[str, np.ndarray]  # by phrase key: the mean vector of the posts that used it
    cues: dict[str, frozenset[str]]  # by phrase key: the words that mark those posts
    doc_vectors: DocVectors
