from collections import Counter
from itertools import pairwise

import pytest

from stylizer import Stylizer
from stylizer.store.persona_file import load_graph
from stylizer.store.review import read_review
from stylizer.style.example import example_of
from tests.style.voices import SHIPPED

STYLIZER = Stylizer()
BOOKING = [
    "Hello! How can I help?",
    "Which city are you in?",
    "What kind of food would you like?",
    "I found 4 restaurants. How about Dopo?",
    "What time suits you?",
    "How many guests are coming?",
    "Please confirm a table for 2 at 7 pm.",
    "Your table is booked.",
    "The phone number is 555-0100.",
    "Is there anything else?",
    "Have a great day!",
]
pytestmark = pytest.mark.parametrize("persona", SHIPPED)


def approved(persona):
    return [phrase for phrase in STYLIZER.catalog.load(persona).phrases if phrase.status == "approved"]


def test_every_phrase_is_a_path_that_three_authors_walked(persona):
    graph = load_graph(STYLIZER.catalog.locate(persona), "support")
    edges = {(graph.words[source], graph.words[target]) for source, target in graph.edges.tolist()}
    nodes = set(graph.words)
    for phrase in approved(persona):
        path = phrase.key.split()
        assert set(path) <= nodes and set(pairwise(path)) <= edges and phrase.authors >= 3, phrase.text


def test_every_phrase_was_reviewed(persona):
    file = STYLIZER.catalog.locate(persona)
    reviewed = {
        each.key for each in read_review(file.with_suffix(".review.tsv")) if each.status == "approved"
    }
    assert {phrase.key for phrase in approved(persona)} == reviewed
    assert len(reviewed) >= 120 and file.stat().st_size <= 10_000_000


def test_an_example_shows_its_phrase(persona):
    assert all(each.text.lower().strip(",") in example_of(each).lower() for each in approved(persona))


def test_a_conversation_has_one_address_and_no_repeats(persona):
    addresses = {phrase.key for phrase in approved(persona) if phrase.site == "address"}
    for seed in range(20):
        history = []
        for text in BOOKING * 2:
            keys = STYLIZER.style(text, persona, seed=seed, history=history).phrases
            for key in keys:
                assert all(key not in turn for turn in history[-2 if key in addresses else -6 :])
            history.append(keys)
        assert len({key for turn in history for key in turn} & addresses) == 1
        assert sum(map(bool, history)) >= 0.6 * len(history)


def test_no_phrase_wears_out(persona):
    styled = [STYLIZER.style(text, persona, seed=seed) for text in BOOKING for seed in range(150)]
    assert all(each.reason is None for each in styled)
    uses = Counter(key for each in styled for key in each.phrases)
    assert max(uses.values()) <= len(styled) / 10


def test_intensity_sets_how_much_is_added(persona):
    counts = {
        intensity: [
            len(STYLIZER.style(text, persona, seed=1, intensity=intensity).added) for text in BOOKING * 3
        ]
        for intensity in ("subtle", "normal", "bold")
    }
    assert set(counts["subtle"]) == {1}
    assert sum(counts["subtle"]) <= sum(counts["normal"]) < sum(counts["bold"])
