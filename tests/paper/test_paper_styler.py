import random
from itertools import pairwise

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from stylizer import Stylizer
from stylizer.store.persona import Graph, Persona
from stylizer.store.phrase import MILD, Phrase
from stylizer.style.paper import PaperStyler
from stylizer.style.paper_tokens import token_spans
from stylizer.text.doc_vectors import DocVectors
from tests.paper.styling import styled_by

NO_VECTORS = DocVectors([], np.zeros((0, 2)))


def styler_of(*paths, blocked=(), doc_vectors=NO_VECTORS):
    """A path is words with spaces between them. A word is an adverb unless written word/TAG."""
    nodes = list(dict.fromkeys(node for path in paths for node in path.split()))
    edges = [(nodes.index(a), nodes.index(b)) for path in paths for a, b in pairwise(path.split())]
    words, _, tags = zip(*(node.partition("/") for node in nodes), strict=True)
    graph = Graph(list(words), [tag or "ADV" for tag in tags], np.array(edges), np.ones(len(edges)))
    none = frozenset()
    phrases = tuple(Phrase(text, "blocked", "aside", none, none, none, MILD) for text in blocked)
    return PaperStyler(Persona("test", (), (), (), {}, phrases, {}, {}, doc_vectors), graph)


def outputs(styler, text, protected=()):
    return {styled_by(styler, text, random.Random(seed), protected).text for seed in range(40)}


def test_the_papers_example():
    styler = styler_of("is literally making a total loser/NOUN", ". !!! xoxoxo -end-")
    styled = styled_by(styler, "He is a loser.", random.Random(0))
    assert styled.text == "He is literally making a total loser. !!! xoxoxo"
    assert [styled.text[start:end] for start, end in styled.added] == [
        " literally making",
        " total",
        " !!! xoxoxo",
    ]


@pytest.mark.parametrize(
    ("path", "text", "styled"),
    [
        ("-start- honestly the", "The food is good.", "Honestly the food is good."),
        ("-start- honestly london", "London is big.", "Honestly London is big."),
        ("-start- i'm sure we", "We agree.", "I'm sure we agree."),
        ("can't really go", "I can’t go.", "I can’t really go."),
        ("costs only <number>", "It costs $5.", "It costs only $5."),
        ("good indeed .", "That is good. Bye.", "That is good indeed. Bye."),
    ],
)
def test_joins(path, text, styled):
    assert outputs(styler_of(path), text) == {styled}


@pytest.mark.parametrize(
    ("path", "text"),
    [
        pytest.param("a very quite truly game", "It is a game.", id="three words"),
        pytest.param("a ball/NOUN game", "It is a game.", id="noun"),
        pytest.param("a boston/PROPN game", "It is a game.", id="proper noun"),
        pytest.param("it really is", "It is a game.", id="before an auxiliary"),
        pytest.param("it really isn't", "It isn't a game.", id="before a contracted auxiliary"),
        pytest.param("costco really has", "Costco has it.", id="before has"),
        pytest.param("new lovely york", "We fly to New York.", id="between proper nouns"),
        pytest.param("blue lovely room", "Meet in the Blue Room.", id="inside a name of common words"),
        pytest.param("-start- wow - wow one", "- one", id="around a list's marker"),
        pytest.param("| wow -end-", "| a | b |", id="after a table's row"),
        pytest.param("a fuckinggg game", "It is a game.", id="profanity"),
        pytest.param("a jack off game", "It is a game.", id="profanity in two words"),
        pytest.param("a <hashtag> game", "It is a game.", id="standard token"),
        pytest.param("a -end- game", "It is a game.", id="end node"),
        pytest.param("a * game", "It is a game.", id="markup"),
        pytest.param("ca really n't", "I can't go.", id="inside a contraction"),
    ],
)
def test_what_is_never_added(path, text):
    styled = styled_by(styler_of(path), text, random.Random(0))
    assert (styled.text, styled.added) == (text, ())


@pytest.mark.parametrize("blocked", ["Sooo", "so very", "is so", "very good", "it is so very good!"])
def test_a_blocked_phrase_is_not_made_even_with_the_replys_words(blocked):
    styler = styler_of("is so very good", "is quite good", blocked=[blocked])
    assert outputs(styler, "It is good.") == {"It is quite good."}


def test_two_additions_do_not_make_a_blocked_phrase():
    styler = styler_of("is so good indeed .", blocked=["so good indeed"])
    assert outputs(styler, "It is good.") == {"It is so good."}


def test_a_blocked_phrase_in_the_reply_does_not_stop_styling():
    assert outputs(styler_of("is so good", blocked=["it is"]), "It is good.") == {"It is so good."}


def test_the_draw_is_from_the_five_patterns_nearest_in_meaning():
    near, far = ["rising", "falling", "liquid", "bullish", "volatile"], ["spying", "filmed", "starring"]
    vectors = DocVectors(["market", *near, *far], np.array([[1, 0]] + [[1, 0.5]] * 5 + [[0, 1]] * 3))
    styler = styler_of(*(f"the {word} bond/NOUN" for word in far + near), doc_vectors=vectors)
    assert outputs(styler, "the bond market") == {f"the {word} bond market" for word in near}


def test_protected_spans_stay_whole():
    styler = styler_of("-start- wow the", "the very big", "big old sleep", "sleep again .")
    assert outputs(styler, "The Big Sleep.", [(0, 13)]) == {"Wow The Big Sleep again."}


def test_treebank_pieces_are_mapped_onto_graph_tokens():
    text = 'I cannot pay $5. Don\'t "ask" @ann, see https://example.com/?a=1&b=2.'
    assert [text[start:end] for start, end in token_spans(text)] == [
        *("I", "cannot", "pay", "$5", ".", "Don't", '"', "ask", '"', "@ann", ",", "see"),
        *("https://example.com/?a=1&b=2", "."),
    ]


WORDS = ["the", "good", "we", "don't", ".", ",", '"', "<number>", "-start-", "-end-"]
EAGER = styler_of(*(f"{word} oh {word}" for word in WORDS))
PIECES = st.sampled_from(["The", "the", "good", "We", "don't", "5", "''", "``", *" \n.,\"'   "]) | st.text(
    max_size=2
)


@settings(max_examples=300, deadline=None, derandomize=True)
@given(st.lists(PIECES, max_size=25).map("".join), st.integers(0, 30), st.integers(0, 15))
def test_words_are_only_added_and_protected_text_stays(text, start, length):
    styled = styled_by(EAGER, text, random.Random(0), [(start, start + length)])
    assert text[start : start + length] in styled.text
    rest = styled.text
    for first, last in reversed(styled.added):
        rest = rest[:first] + rest[last:]
    assert rest.casefold() == text.casefold()


@pytest.mark.parametrize("persona", ["politician", "entertainer"])
def test_a_shipped_persona_styles_through_the_public_interface(persona):
    text = "The food is very tasty. Ask {name} about the Blue Room, or see https://example.com/menu?day=2."
    styled = Stylizer().style(text, persona, method="paper", seed=1, protect=["very tasty"])
    assert styled.reason is None and len(styled.added) > 3
    for whole in ("very tasty", "{name}", "Blue Room", "https://example.com/menu?day=2"):
        assert whole in styled.text
