from collections import Counter, defaultdict
from itertools import pairwise

import networkx as nx
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from stylizer.learn.bigrams import Bigrams
from stylizer.learn.corpus import Post, encode
from stylizer.learn.graph import build_graph, map_tokens, to_networkx
from stylizer.learn.pruning import prune_by_weight, walk_pruned
from stylizer.store.persona import Graph
from stylizer.text.tokens import END, START

FIGURE_1 = [
    "We will win in 2016 because we are going to create an unprecedented grassroots movement.",
    "The only way we can win is if enough people come together to join our movement. So, are you in?",
]


def graph_of(*texts):
    return build_graph(encode(map(Post, texts)))


def has_path(graph, words):
    network = to_networkx(graph)
    nodes = set(network)
    for word in words.split():
        here = {node for node in nodes if network.nodes[node]["word"] == word}
        nodes = {successor for node in here for successor in network[node]}
    return bool(here)


def test_figure_1_fuses_its_two_tweets():
    graph = graph_of(*FIGURE_1)
    assert has_path(graph, f"unprecedented grassroots movement . so , are you in ? {END}")
    assert has_path(graph, f"{START} we can win in <number>")
    assert graph.words.count("win") == graph.words.count("movement") == 1
    assert not has_path(graph, "movement grassroots")


def test_the_graph_is_not_acyclic_as_the_paper_claims():
    assert not nx.is_directed_acyclic_graph(to_networkx(graph_of(*FIGURE_1)))


def test_one_word_under_two_tags_is_two_nodes():
    graph = graph_of("I want to book a room", "I read a good book")
    assert {tag for word, tag in zip(graph.words, graph.tags, strict=True) if word == "book"} == {
        "VERB",
        "NOUN",
    }


def test_links_hashtags_numbers_and_handles_become_standard_tokens():
    graph = graph_of("@ann see\nhttps://example.com/a #News at 10:30")
    assert has_path(graph, f"{START} <handle> see <url> <hashtag> at <number> {END}")


def test_a_reversed_bigram_gets_a_node_of_its_own():
    graph = graph_of("cats and dogs", "dogs and cats")
    assert graph.words.count("and") == 2
    assert has_path(graph, "cats and dogs") and has_path(graph, "dogs and cats")


@settings(max_examples=150, deadline=None, derandomize=True)
@given(st.lists(st.lists(st.integers(2, 6), max_size=8), min_size=1, max_size=25))
def test_every_token_is_mapped_by_the_papers_criteria(posts):
    tokens = [token for post in posts for token in (0, *post, 1)]
    nodes = map_tokens(Bigrams.of(np.array(tokens)), np.arange(7)).tolist()
    copies, contexts, edges = defaultdict(set), defaultdict(set), set()
    for place, (token, node) in enumerate(zip(tokens, nodes, strict=True)):
        if token < 2:
            assert node == token
            continue
        last, context = nodes[place - 1], {("left", tokens[place - 1]), ("right", tokens[place + 1])}
        free = {copy for copy in copies[token] if copy != last and (copy, last) not in edges}
        best = max((len(context & contexts[copy]) for copy in free), default=0)
        if free and (len(copies[token]) == 1 or best):
            assert node in free and len(context & contexts[node]) == best
        else:
            assert node not in nodes[:place]
        copies[token].add(node)
        contexts[node] |= context
        edges.add((last, node))


def test_weights_follow_equation_1():
    texts = ["the cat sat", "the cat slept", "the dog sat"]
    graph = graph_of(*texts)
    walks = [[START, *text.split(), END] for text in texts]
    alone = Counter(word for walk in walks for word in walk)
    together = Counter(step for walk in walks for step in pairwise(walk))
    weights = {
        (graph.words[a], graph.words[b]): w for (a, b), w in zip(graph.edges, graph.weights, strict=True)
    }
    assert weights == pytest.approx({(a, b): n / (alone[a] * alone[b]) for (a, b), n in together.items()})


@pytest.mark.parametrize(("t_perc", "lightest", "kept"), [(0.0, 10, 15), (0.5, 17, 8), (1.0, 24, 1)])
def test_the_papers_pruning_drops_thin_nodes_then_light_edges(t_perc, lightest, kept):
    thin = [(0, node) for node in range(1, 5)]
    clique = [(a, b) for a in range(1, 7) for b in range(a + 1, 7)]
    weights = np.array([99] * 4 + list(range(10, 25)), np.float32)
    pruned = prune_by_weight(Graph(list("abcdefg"), [""] * 7, np.array(thin + clique), weights), t_perc)
    assert pruned.words == list("bcdefg")
    assert (pruned.weights.min(), len(pruned.edges)) == (lightest, kept)
    assert pruned.edges[-1].tolist() == [4, 5]


def test_support_counts_authors_and_merges_spellings():
    posts = [Post("Let's go!", "a"), Post("lets gooo", "b"), Post("Let us... GO", "c")]
    posts += [Post(f"buy my album {number}", "d") for number in range(9)]
    support = walk_pruned(encode(posts))[0]
    assert has_path(support, f"{START} let us go {END}")
    assert set(support.weights) == {3}
    assert "album" not in support.words


def test_support_counts_posts_where_authors_are_few():
    posts = [Post(f"good morrow {name}", "bard") for name in ("sir", "madam", "cousin")]
    support = walk_pruned(encode(posts))[0]
    assert has_path(support, "good morrow") and not has_path(support, "morrow sir")
