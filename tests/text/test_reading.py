import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from stylizer.text.labels import ACTS, GRAVITIES
from stylizer.text.reader import doubts_of, judge, thresholds, weigh
from stylizer.text.reading import read
from stylizer.text.tokens import tokenize
from training.replies import written_bots, written_replies

TOUR = (
    "Welcome to the gallery! We open at nine on weekdays. Tickets cost $12 for adults. We have a cafe. "
    "Guided tours leave every hour. You can hire an audio guide at the desk. The shop sells prints. "
)


@pytest.mark.parametrize(
    ("reply", "gravity"),
    [
        ("I found 4 salons in Fresno. How about Bright Cuts?", "light"),
        ("Which city are you flying to?", "light"),
        ("No, the room has no balcony.", "sober"),
        ("Two seats for Death of a Salesman cost $80.", "light"),
        ("Search is the killer feature of this app.", "light"),
        ("Your ticket is not refundable.", "bad_news"),
        ("talk like a bard", "light"),
        ("I have transferred $300 to your savings account.", "sober"),
        ("Take two tablets with water every six hours.", "serious"),
        ("Please enter your four-digit PIN.", "secret"),
        ("Sorry, I could not book that table.", "bad_news"),
        ("Your train has been cancelled because of a strike.", "bad_news"),
        ("Your aunt's funeral is at ten on Friday.", "grave"),
        ("The biopsy confirms that it is cancer.", "grave"),
        ("There is a gas leak. Leave the house now and call 911.", "grave"),
        ("YOUR BROTHER DIED THIS MORNING", "grave"),
        ("my mom died yesterday", "grave"),
        ("i don’t want to be alive anymore", "grave"),
    ],
)
def test_gravity(reply, gravity):
    assert read(reply).gravity == gravity


@pytest.mark.parametrize(
    ("reply", "acts"),
    [
        ("Hello! How can I help you?", ["greet", "assist"]),
        ("Your table is booked. The address is 4 Mill Lane. Goodbye!", ["succeed", "inform", "part"]),
        ("Okay. What time would you like?", ["acknowledge", "ask"]),
        ("Please confirm: a table for two at 7 pm.", ["confirm"]),
        ("I could not find that order.", ["fail"]),
        ("Click the blue button.", ["instruct"]),
    ],
)
def test_acts(reply, acts):
    assert [sentence.act for sentence in read(reply).sentences] == acts


@pytest.mark.parametrize("between", [" ", ", "])
def test_length_neither_buries_a_grave_sentence_nor_makes_one(between):
    tour = TOUR * 20 if between == " " else re.sub(r"[.!] ", between, TOUR)
    assert read(tour).gravity == "light"
    assert read(f"{tour}Your father died last night. {tour}").gravity == "grave"


def test_doubts_that_are_each_too_small_add_up():
    limits = dict.fromkeys(thresholds(), 0.5)
    assert weigh(doubts_of([-9, -9, -9, -0.7, -9]), limits) == "light"
    assert weigh(doubts_of([-0.7, -9, -9, -0.7, -9]), limits) == "sober"
    assert weigh(doubts_of([-9, -9, -9, -0.7, -0.7]), limits) == "bad_news"


@settings(max_examples=150, derandomize=True, deadline=None)
@given(st.lists(st.text().map(tokenize) | st.just(["<slot>"]), max_size=5))
def test_any_sentences_get_one_act_each(sentences):
    reading = judge(sentences)
    assert len(reading.acts) == len(reading.confidences) == len(sentences)
    assert all(0 <= chance <= 1 for chance in reading.confidences)


def test_the_label_files_use_known_labels():
    replies = written_replies() + [reply for reply in written_bots() if reply.gravity]
    assert {reply.gravity for reply in replies} == set(GRAVITIES)
    assert {act for reply in replies for act in reply.acts} == {*ACTS, None}
