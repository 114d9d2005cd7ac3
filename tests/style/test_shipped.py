from collections import Counter
from itertools import pairwise

import pytest

from stylizer.store.persona_file import load_graph
from stylizer.store.review import read_review
from stylizer.style.example import example_of
from stylizer.style.inventory import is_for_a_crowd
from tests.style.voices import SHIPPED, STYLIZER, playful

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


def test_a_mined_phrase_is_a_path_that_three_authors_walked(persona):
    graph = load_graph(STYLIZER.catalog.locate(persona), "support")
    steps = ((graph.words[source], graph.words[target]) for source, target in graph.edges.tolist())
    authors = dict(zip(steps, graph.weights.tolist(), strict=True))
    mined = [phrase for phrase in approved(persona) if phrase.origin == "mined"]
    assert min(authors.values()) >= 3 and 50 < len(mined) < len(approved(persona))
    assert all(step in authors for phrase in mined for step in pairwise(phrase.key.split()))


def test_every_phrase_was_reviewed(persona):
    file = STYLIZER.catalog.locate(persona)
    reviewed = {it.key for it in read_review(file.with_suffix(".review.tsv")) if it.status == "approved"}
    assert {phrase.key for phrase in approved(persona)} == reviewed
    assert file.stat().st_size <= 10_000_000
    assert not any(map(is_for_a_crowd, approved(persona)))


def test_an_example_shows_its_phrase(persona):
    assert all(each.text.lower().strip(",") in example_of(each).lower() for each in approved(persona))


def test_the_voice_holds_through_a_conversation_and_does_not_repeat(persona):
    for seed in range(20):
        conversation, turns = playful(persona, seed=seed), []
        for text in BOOKING * 2:
            edits = conversation.say(text).edits
            used = {edit.phrase for edit in edits if edit.site != "habit"}
            assert all(used.isdisjoint(turn) for turn, _ in turns[-6:])
            turns.append((used, edits))
        assert len({edit.phrase for _, edits in turns for edit in edits if edit.site == "address"}) <= 1
        assert sum(any(edit.site != "emoji" for edit in edits) for _, edits in turns) >= 0.9 * len(turns)


def test_no_phrase_wears_out(persona):
    styled = [STYLIZER.style(text, persona, seed=seed) for text in BOOKING for seed in range(100)]
    assert all(each.reason is None for each in styled)
    uses = Counter(edit.phrase for each in styled for edit in each.edits if edit.site != "habit")
    assert max(uses.values()) <= len(styled) / 10


def test_a_user_who_picks_a_voice_hears_it_at_once(persona):
    for seed in range(10):
        assert STYLIZER.conversation(seed=seed).hear(f"talk like a {persona}").edits


def test_intensity_sets_how_much_is_done(persona):
    strengths = {phrase.key: phrase.strength for phrase in approved(persona)}
    subtle, normal, bold = (
        [playful(persona, seed=seed, intensity=it).say(text).phrases for text in BOOKING for seed in range(5)]
        for it in ("subtle", "normal", "bold")
    )
    assert set(map(len, subtle)) == {1}
    low, middle, high = (sum(strengths[key] for keys in it for key in keys) for it in (subtle, normal, bold))
    assert 1.3 * low < middle < high / 1.3
