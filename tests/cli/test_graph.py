from pathlib import Path
from xml.etree import ElementTree

import networkx as nx
import numpy as np
import pytest

from stylizer.store.persona import Graph
from stylizer.store.persona_file import save
from tests.cli.running import error, run
from tests.store.builders import persona

WORDS = ["we", "will", "can", "win", "<url>", "&big", "today", "win", "far"]
EDGES = {(0, 1): 5, (0, 2): 4, (1, 3): 3, (2, 7): 2, (3, 4): 9, (3, 5): 1, (7, 5): 1, (5, 6): 1, (6, 8): 1}


@pytest.fixture(autouse=True)
def team():
    support = Graph(WORDS, [""] * 9, np.array(list(EDGES)), np.array(list(EDGES.values())))
    paper = Graph(["win", "big"], ["VERB", "ADJ"], np.array([[0, 1]]), np.array([0.5]))
    save("personas/team.persona", persona(), {"support": support, "paper": paper})


def columns(path):
    """The words of a picture, from left to right."""
    texts = ElementTree.parse(path).iter("{http://www.w3.org/2000/svg}text")
    places = [(float(text.get("x")), text.text) for text in texts if not text.get("class")]
    return [{word for x, word in places if x == column} for column in sorted({x for x, _ in places})]


def edges(path):
    graph = nx.read_graphml(path)
    words = nx.get_node_attributes(graph, "word")
    return sorted(
        (words[source], words[target], weight) for source, target, weight in graph.edges(data="weight")
    )


def test_the_picture_has_the_words_before_and_after():
    run("graph", "team", "Win")
    assert columns("team-Win.svg") == [{"we"}, {"will", "can"}, {"win"}, {"<url>", "&big"}, {"today"}]
    run("graph", "team", "win", "--depth", 1, "--width", 1, "--out", "small.svg")
    assert columns("small.svg") == [{"will"}, {"win"}, {"&big"}]
    run("graph", "team", "win", "--pruning", "paper", "--out", "paper.svg")
    assert columns("paper.svg") == [{"win/VERB"}, {"big/ADJ"}]


def test_graphml_of_the_whole_graph_or_a_neighbourhood():
    run("graph", "team")
    assert edges("team.graphml") == sorted((WORDS[a], WORDS[b], weight) for (a, b), weight in EDGES.items())
    run("graph", "team", "win", "--depth", 1, "--out", "win.graphml")
    assert edges("win.graphml") == [
        ("can", "win", 2),
        ("will", "win", 3),
        ("win", "&big", 2),
        ("win", "<url>", 9),
    ]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["todai"], "'todai' is not a word of this pruned graph. Try 'today'."),
        (["win", "--out", "a.png"], "must end in .svg or .graphml"),
        (["--out", "a.svg"], "needs a WORD"),
    ],
)
def test_refusals(arguments, message):
    assert message in error("graph", "team", *arguments)
    assert [path.name for path in Path().iterdir()] == ["personas"]
