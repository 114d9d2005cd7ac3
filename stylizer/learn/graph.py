"""The paper's word graph: a node is a word with its tag, and an edge joins two neighbours."""

import random
from array import array
from collections.abc import Iterator
from itertools import chain

import networkx as nx
import numpy as np

from stylizer.learn.bigrams import Bigrams, distinct, pair, unpair
from stylizer.learn.corpus import Corpus, frame, number
from stylizer.store.persona import Graph
from stylizer.text.tagger import TAGS, tag_texts
from stylizer.text.tokens import END, START, fold

_START, _END = 0, 1  # as words, as tokens and as nodes
_LINE_BREAK = 2
_BATCH = 16384  # tokens unpacked at a time, to spare memory


def build_graph(corpus: Corpus) -> Graph:
    """The unpruned graph, with the weights of equation 1."""
    words, tagged, bigrams = _tagged_bigrams(corpus)
    nodes = map_tokens(bigrams, tagged // len(TAGS))
    node_tokens = np.zeros(nodes.max() + 1, np.int32)
    tokens = bigrams.firsts[bigrams.places]
    node_tokens[nodes] = tokens
    sources, targets = unpair(np.unique(pair(nodes[:-1], nodes[1:])[nodes[:-1] != _END]))
    node_words, node_tags = np.divmod(tagged[node_tokens], len(TAGS))

    alone = np.bincount(tokens)
    weights = np.bincount(bigrams.places) / (alone[bigrams.firsts] * alone[bigrams.seconds])
    walked = pair(node_tokens[sources], node_tokens[targets])
    return Graph(
        words=[words[word] for word in node_words.tolist()],
        tags=["", "", *(TAGS[tag] for tag in node_tags[_END + 1 :].tolist())],
        edges=np.column_stack([sources, targets]),
        weights=weights.astype(np.float32)[np.searchsorted(pair(bigrams.firsts, bigrams.seconds), walked)],
    )


def to_networkx(graph: Graph) -> nx.DiGraph:
    """Nodes are numbers that carry a `word` and a `tag`; edges carry a `weight`."""
    network = nx.DiGraph()
    network.add_nodes_from(
        (node, {"word": word, "tag": tag})
        for node, (word, tag) in enumerate(zip(graph.words, graph.tags, strict=True))
    )
    network.add_weighted_edges_from(zip(*graph.edges.T.tolist(), graph.weights.tolist(), strict=True))
    return network


def map_tokens(bigrams: Bigrams, word_of: np.ndarray) -> np.ndarray:
    """The node that the paper's mapping criteria give each token.

    A token may have thousands of nodes, its copies. A set of copies is held as the bits of an int,
    so that the copies that share a token's context are found by one `&`, not by a search.
    """
    firsts, seconds, places = bigrams
    lefts, left_contexts = distinct(pair(word_of[firsts], seconds))
    rights, right_contexts = distinct(pair(firsts, word_of[seconds]))
    reversible = np.isin(pair(seconds, firsts), pair(firsts, seconds)) & (firsts > _END) & (seconds > _END)

    def contexts(start: int) -> Iterator[tuple[int, ...]]:
        around = places.take(np.arange(start - 1, min(start + _BATCH, len(places))))
        behind, ahead = around[:-1], around[1:]
        columns = firsts[ahead], left_contexts[behind], right_contexts[ahead], reversible[behind]
        return zip(*(column.tolist() for column in columns), strict=True)

    seen_after, seen_before = [0] * len(lefts), [0] * len(rights)  # the copies met in each context
    # By token, then by node: the token's copies that have an edge to the node.
    leading_to: list[dict[int, int]] = [{} for _ in word_of]
    copies: list[list[int]] = [[_START], [_END], *([] for _ in word_of[_END + 1 :])]
    draw = random.Random(0).random
    nodes, node_count = array("i"), _END + 1
    last_token = last_node = last_bit = 0
    for token, left, right, is_reversible in chain.from_iterable(
        map(contexts, range(0, len(places), _BATCH))
    ):
        barred = 0
        if is_reversible:
            barred = leading_to[token].get(last_node, 0)
            if token == last_token:
                barred |= last_bit
        own, after, before = copies[token], seen_after[left], seen_before[right]
        if len(own) == 1:
            bit = 1 ^ barred
        elif barred:
            bit = (after & before | barred) ^ barred or (after | before | barred) ^ barred
        else:
            bit = after & before or after | before
        if not bit:
            bit = 1 << len(own)
            own.append(node_count)
            node_count += 1
        elif bit.bit_count() > 1:  # a tie goes to the nearest copy from a random place on
            place = int(draw() * bit.bit_length())
            bit >>= place
            bit = (bit & -bit) << place
        node = own[bit.bit_length() - 1]
        if not after & before & bit:
            seen_after[left], seen_before[right] = after | bit, before | bit
        if is_reversible:
            links = leading_to[last_token]
            links[node] = links.get(node, 0) | last_bit
        nodes.append(node)
        last_token, last_node, last_bit = token, node, bit
    return np.asarray(nodes)


def _tagged_bigrams(corpus: Corpus) -> tuple[list[str], np.ndarray, Bigrams]:
    """The words; the paper's tokens, each a word and a tag in one number; and their bigrams."""
    words, folded = number([START, END, "\n", *map(fold, corpus.vocabulary)])
    stream = folded[_LINE_BREAK + 1 :][corpus.tokens] * len(TAGS)
    stream += tag_texts(corpus.vocabulary, corpus.tokens, corpus.bounds)
    stream = frame(stream, corpus.bounds, _START * len(TAGS), _END * len(TAGS))
    stream = stream[stream // len(TAGS) != _LINE_BREAK]
    used = np.zeros(len(words) * len(TAGS), bool)
    used[stream] = True
    stream = (np.cumsum(used, dtype=np.int32) - 1)[stream]
    return words, np.flatnonzero(used), Bigrams.of(stream)
