import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from stylizer.text.labels import ACTS, GRAVITIES
from stylizer.text.reader import judge as read
from stylizer.text.reader import weigh
from stylizer.text.tokens import tokenize
from training.replies import written_replies

TOUR = (
    "Welcome to the gallery! We open at nine on weekdays. Tickets cost $12 for adults. We have a cafe. "
    "Guided tours leave every hour. You can hire an audio guide at the desk. The shop sells prints. "
)


def reading_of(reply):
    return read([tokenize(sentence) for sentence in re.split(r"(?<=[.!?]) ", reply.strip())])


@pytest.mark.parametrize(
    ("reply", "gravity"),
    [
        ("I found 4 dentists in Fresno. How about Bright Smile Dental?", "light"),
        ("Which city are you flying to?", "light"),
        ("No, the room has no balcony.", "light"),
        ("Two seats for Death of a Salesman cost $80.", "light"),
        ("Search is the killer feature of this app.", "light"),
        ("please cancel my table", "light"),
        ("talk like a bard", "light"),
        ("I have transferred $300 to your savings account.", "sober"),
        ("Flu spreads through coughs, so stay home if you have a fever.", "serious"),
        ("Please enter your four-digit PIN.", "secret"),
        ("Sorry, I could not book that table.", "bad_news"),
        ("Your train has been cancelled.", "bad_news"),
        ("Your aunt's funeral is at ten on Friday.", "grave"),
        ("The biopsy confirms that it is cancer.", "grave"),
        ("Leave the house now and call 911.", "grave"),
        ("YOUR BROTHER DIED THIS MORNING", "grave"),
        ("my mom died yesterday", "grave"),
        ("i don’t want to be alive anymore", "grave"),
    ],
)
def test_gravity(reply, gravity):
    assert reading_of(reply).gravity == gravity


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
    assert reading_of(reply).acts == acts


@pytest.mark.parametrize("between", [" ", ", "])
def test_length_neither_buries_a_grave_sentence_nor_makes_one(between):
    tour = TOUR * 20 if between == " " else re.sub(r"[.!] ", between, TOUR)
    assert reading_of(tour).gravity == "light"
    assert reading_of(f"{tour}Your father died last night. {tour}").gravity == "grave"


def test_doubts_that_are_each_too_small_add_up():
    thresholds = [0.5] * 5
    assert weigh([-9, -9, -9, -0.7, -9], thresholds) == "light"
    assert weigh([-9, -9, -9, -9, -0.7], thresholds) == "serious"
    assert weigh([-9, -9, -9, -0.7, -0.7], thresholds) == "bad_news"


@settings(max_examples=150, derandomize=True, deadline=None)
@given(st.lists(st.text().map(tokenize) | st.just(["<slot>"]), max_size=5))
def test_any_sentences_get_one_act_each(sentences):
    reading = read(sentences)
    assert len(reading.acts) == len(reading.confidences) == len(sentences)
    assert all(0 <= chance <= 1 for chance in reading.confidences)


def test_the_label_files_use_known_labels():
    replies = written_replies()
    assert {reply.gravity for reply in replies} == set(GRAVITIES)
    assert {act for reply in replies for act in reply.acts} == {*ACTS, None}
