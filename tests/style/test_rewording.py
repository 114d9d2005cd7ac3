"""Swaps, lead-ins, habits and patterns, and how the graph and Doc2Vec choose among them."""

from collections import Counter

import pytest

from stylizer import StylizerError
from stylizer.style.check import passes
from stylizer.style.edits import Edit
from stylizer.text.meanings import examples, plain_wordings
from stylizer.text.notation import word_list
from stylizer.text.reading import read
from tests.style.voices import STYLIZER, voice, wording


@pytest.mark.parametrize(
    ("plain", "styled"),
    [
        ("Would you like me to book it?", "Do I have your approval to book it?"),
        ("Okay, shall I book it?", "Okay, do I have your approval to book it?"),
        ("Your reservation has been made.", "Your reservation is locked in."),
        ("Dopo is a nice place.", "Dopo is an all-star place."),
        ("Your reservation has not been made.", None),
        ("It costs a good deal more.", None),
        ("I found A Nice Place.", None),
        ('Just say "would you like me to book it?"', None),
        ("See https://example.com/a-nice-place for a map.", None),
        ("Reply with the words a nice place", None),
    ],
)
def test_a_swap_replaces_a_stock_phrase_and_nothing_else(tmp_path, plain, styled):
    wordings = {"do I have your approval to": "want_me_to", "is locked in": "is_booked", "all-star": "nice"}
    style = voice(tmp_path, *(wording(*each) for each in wordings.items()))
    assert style(plain).text == (styled or plain)


def test_an_edit_says_what_it_replaced(tmp_path):
    styled = voice(tmp_path, wording("is locked in", "is_booked"))("Your table is booked for 7 pm.")
    assert [(edit.old, edit.new) for edit in styled.edits] == [("is booked", "is locked in")]
    assert [styled.text[start:end] for start, end in styled.added] == ["is locked in"]


@pytest.mark.parametrize(
    ("plain", "styled"),
    [
        ("What time suits you?", "With an eye on the clock, what time suits you?"),
        ("Okay, and what time suits you?", "Okay, and with an eye on the clock, what time suits you?"),
        ("It is booked, and what time suits you?", None),
        ("Is it a birthday?", "For my scorecard, is it a birthday?"),
        ("The ticket costs $40.", "The scoreboard says that the ticket costs $40."),
        ("Click the link below.", "Step up and click the link below."),
        ("Ticket Price Of 40 Menu", None),
        ("Hello!", None),
    ],
)
def test_a_lead_in_fits_its_situation(tmp_path, plain, styled):
    lead_ins = {
        "With an eye on the clock,": "ask_time",
        "The scoreboard says that": "tell_price",
        "Step up and": "command",
    }
    lead_ins |= {"For my scorecard,": "ask_any"} if "birthday" in plain else {}
    style = voice(tmp_path, *(wording(text, fits, "opener") for text, fits in lead_ins.items()))
    assert style(plain).text == (styled or plain)


@pytest.mark.parametrize(
    ("plain", "styled"),
    [
        ("Do you like your room?", "Dost thou like thy room?"),
        ("You can give your address to me.", "Thou canst give thine address to me."),
        ("I can help you find it.", "I can help thee find it."),
        ("If you need a taxi, you must book it.", "If thou dost need a taxi, thou must book it."),
        ("You should bring your ticket.", None),
        ("Your room is ready, so you don't wait.", None),
        ("Your options:\n- Check your order\n- Menu", None),
    ],
)
def test_a_habit_holds_through_the_reply_or_not_at_all(tmp_path, plain, styled):
    habits = [
        it
        for it in STYLIZER.catalog.load("bard").phrases
        if it.site == "habit" and it.key.startswith(("th", "dost"))
    ]
    assert voice(tmp_path, *habits)(plain).text == (styled or plain)


def test_a_pattern_needs_its_path_in_the_graph(tmp_path):
    style = voice(tmp_path, wording("fair", "epithet", "intensifier"), paths=["your fair city"])
    assert style("Tell me about your city.").text == "Tell me about your fair city."
    assert style("Tell me about your trip.").reason == "no phrase fits"
    assert style("Tell me about our city.").reason == "no phrase fits"


def test_a_wording_that_the_graph_walks_comes_before_one_that_it_does_not(tmp_path):
    spoken = [f"{word} more thing" for word in "one two three four five".split()]
    lead_ins = [wording(f"{it},", "ask_any", "opener") for it in ("thing more one", *spoken)]
    style = voice(tmp_path, *lead_ins, paths=spoken)
    assert {style("Is it a birthday?", seed=seed).phrases[0] for seed in range(150)} == set(spoken)


def test_doc2vec_ranks_and_chance_draws_among_the_best_five(tmp_path):
    images = [
        f"{word} time"
        for word in "snack lunch feast supper picnic flight voyage runway cruise transit".split()
    ]
    vectors = {image.split()[0]: [1, 0] if place < 5 else [0, 1] for place, image in enumerate(images)}
    vectors |= {"pizza": [1, 0], "airport": [0, 1]}
    style = voice(tmp_path, *(wording(f"{it},", "ask_any", "opener") for it in images), vectors=vectors)
    for reply, fitting in (("Is the pizza for here?", images[:5]), ("Is the airport near?", images[5:])):
        assert set(Counter(style(reply, seed=seed).phrases[0] for seed in range(150))) == set(fitting)


def test_with_rewording_off_every_word_stays():
    plain = "Would you like me to book it?"
    assert any(edit.old for edit in STYLIZER.style(plain, "bard", seed=0).edits)
    for styled in (
        STYLIZER.style(plain, "bard", reword=False),
        STYLIZER.conversation("bard", reword=False).say(plain),
    ):
        assert styled.edits and plain[1:] in styled.text


def test_no_stock_phrase_holds_a_fact():
    words = {word for wordings in plain_wordings().values() for each in wordings for word in each}
    assert words.isdisjoint(word_list("negations", "obligations", "conditions"))
    assert not any(word.endswith("n't") or any(map(str.isdigit, word)) for word in words)


@pytest.mark.parametrize("meaning", plain_wordings())
def test_each_meaning_finds_its_own_example(meaning):
    example = examples()[meaning].split(" / ")[0]
    found = read(example.replace("{", "").replace("}", "").replace("Maria", "{name}")).stock_phrases
    assert (meaning, example.index("{")) in [(each.meaning, each.start) for each in found]


@pytest.mark.parametrize("text", ["is not booked", "must be booked", "is booked if paid", "is booked for 2"])
def test_an_owners_wording_cannot_add_a_fact(text):
    with pytest.raises(StylizerError, match="no number, negation"):
        wording(text, "is_booked")


@pytest.mark.parametrize(
    ("old", "new", "is_passed"),
    [
        ("is booked", "is locked in", True),
        ("is booked", "is not booked", False),
        ("is booked for 7", "is locked in", False),
        ("table", "is locked in", False),
    ],
)
def test_the_check_holds_a_swap_to_the_list(old, new, is_passed):
    plain, row = "Your table is booked for 7.", wording("is locked in", "is_booked")
    edit = Edit(plain.index(old), plain.index(old) + len(old), new, old, row.key, "swap")
    assert passes(read(plain), [edit], {row.key: row}) is is_passed
