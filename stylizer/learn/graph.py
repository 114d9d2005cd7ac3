"""The paper's word graph: a node is a word with its tag, and an edge joins two neighbours."""

import random
from array import array

import networkx as nx
import numpy as np

from stylizer.learn.corpus import Corpus, frame, number, pair, unpair
from stylizer.store.persona import Graph
from stylizer.text.tagger import TAGS, tag_texts
from stylizer.text.tokens import END, START, fold

_START, _END = 0, 1  # as words, as tokens and as nodes
_LINE_BREAK = 2


def build_graph(corpus: Corpus) -> Graph:
    """The unpruned graph, with the weights of equation 1."""
    words, folded = number([START, END, "\n", *map(fold, corpus.vocabulary)])
    word_stream = frame(folded[_LINE_BREAK + 1 :][corpus.tokens], corpus.bounds, _START, _END)
    tag_stream = frame(tag_texts(corpus.vocabulary, corpus.tokens, corpus.bounds), corpus.bounds, 0, 0)
    spoken = word_stream != _LINE_BREAK
    word_stream = word_stream[spoken]
    # From here on a token is what the paper calls one: a word with its tag.
    tagged, tokens = _distinct(word_stream * len(TAGS) + tag_stream[spoken])

    nodes = map_tokens(tokens, word_stream)
    node_tokens = np.zeros(nodes.max() + 1, np.int32)
    node_tokens[nodes] = tokens
    sources, targets = unpair(np.unique(pair(nodes[:-1], nodes[1:])[tokens[:-1] != _END]))
    node_words, node_tags = np.divmod(tagged[node_tokens], len(TAGS))
    return Graph(
        words=[words[word] for word in node_words.tolist()],
        tags=["", "", *(TAGS[tag] for tag in node_tags[_END + 1 :].tolist())],
        edges=np.column_stack([sources, targets]),
        weights=_equation_1(tokens, node_tokens[sources], node_tokens[targets]),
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


def _distinct(values: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    distinct, places = np.unique(values, return_inverse=True)
    return distinct, places.astype(np.int32)


def _equation_1(tokens: np.ndarray, firsts: np.ndarray, seconds: np.ndarray) -> np.ndarray:
    bigrams, together = np.unique(pair(tokens[:-1], tokens[1:]), return_counts=True)
    alone = np.bincount(tokens)
    weights = together[np.searchsorted(bigrams, pair(firsts, seconds))] / (alone[firsts] * alone[seconds])
    return weights.astype(np.float32)


def _reversible(tokens: np.ndarray) -> np.ndarray:
    """For each place, whether its token and the one before also occur in the other order."""
    bigrams, places = _distinct(pair(np.roll(tokens, 1), tokens))
    firsts, seconds = unpair(bigrams)
    return (np.isin(pair(seconds, firsts), bigrams) & (firsts > _END) & (seconds > _END))[places]


def map_tokens(tokens: np.ndarray, words: np.ndarray) -> np.ndarray:
    """The node that the paper's mapping criteria give each token.

    A token may have thousands of nodes, its copies. A set of copies is held as the bits of an int,
    so that the copies that share a token's context are found by one `&`, not by a search.
    """
    lefts, left_contexts = _distinct(pair(np.roll(words, 1), tokens))
    rights, right_contexts = _distinct(pair(tokens, np.roll(words, -1)))
    seen_after, seen_before = [0] * len(lefts), [0] * len(rights)  # the copies met in each context
    leading_to: dict[int, int] = {}  # by node and token: the token's copies with an edge to the node
    copies: list[list[int]] = [[_START], [_END], *([] for _ in range(tokens.max() - _END))]
    token_count = len(copies)
    draw = random.Random(0).random
    nodes, node_count = array("i"), _END + 1
    last_token = last_node = last_bit = 0
    for token, left, right, reversible in zip(
        tokens.data, left_contexts.data, right_contexts.data, _reversible(tokens).data, strict=True
    ):
        barred = 0
        if reversible:
            barred = leading_to.get(last_node * token_count + token, 0)
            if token == last_token:
                barred |= last_bit
        own, after, before = copies[token], seen_after[left], seen_before[right]
        if len(own) == 1:
            bit = 1 ^ barred
        elif barred:
            bit = after & before & ~barred or (after | before) & ~barred
        else:
            bit = after & before or after | before
        if not bit:
            bit = 1 << len(own)
            own.append(node_count)
            node_count += 1
        elif bit.bit_count() > 1:  # a tie goes to the first copy from a random place on
            place = int(draw() * bit.bit_length())
            bit >>= place
            bit = (bit & -bit) << place
        node = own[bit.bit_length() - 1]
        seen_after[left], seen_before[right] = after | bit, before | bit
        if reversible:
            link = node * token_count + last_token
            leading_to[link] = leading_to.get(link, 0) | last_bit
        nodes.append(node)
        last_token, last_node, last_bit = token, node, bit
    return np.array(nodes)
