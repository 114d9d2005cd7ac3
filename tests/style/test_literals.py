"""What must come through whole, and what a channel cannot carry."""

import json
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from stylizer.text.reading import read
from tests.style.voices import SHIPPED, playful

seeded = settings(max_examples=300, derandomize=True, deadline=None, database=None)
voices = st.builds(playful, st.sampled_from(SHIPPED), seed=st.integers(0, 50), intensity=st.just("bold"))
prose = st.lists(
    st.sampled_from(["Thank you.", "It is a nice pizza.", "You can pay here.", "Okay, great!"]),
    min_size=1,
    max_size=90,
).map(" ".join)
abbreviations = st.sampled_from("incl excl Pvt Govt Atty Intl al Assn Hosp Univ qty Bldg Sq approx".split())


@seeded
@given(
    voices,
    abbreviations | st.from_regex("[B-DF-Hb-df-h][qxz][b-df-h]{0,3}", fullmatch=True),
    st.sampled_from(["VAT", "Model School", "The Mall", "(2019)", "delivery"]),
)
def test_nothing_comes_between_an_abbreviation_and_what_follows(conversation, short, following):
    assert f" {short}. {following}" in conversation.say(f"Your pizza comes from {short}. {following}.").text


@seeded
@given(
    voices,
    prose,
    st.sampled_from(
        [
            '"{}"',
            "“{}”",
            "'{}'",
            "*{}*",
            "__{}__",
            '<say-as interpret-as="x">{}</say-as>',
            "{{% if a %}}{}{{% endif %}}",
            "{{{{#if a}}}}{}{{{{/if}}}}",
        ]
    ),
)
def test_a_marked_span_of_any_length_stays_whole(conversation, inside, marks):
    assert marks.format(inside) in conversation.say(f"Here is the menu. {marks.format(inside)} Enjoy!").text


@seeded
@given(
    voices,
    st.recursive(
        prose,
        lambda inner: st.lists(inner, max_size=2) | st.fixed_dictionaries({"text": inner}),
        max_leaves=3,
    ),
    st.sampled_from([None, 2]),
)
def test_json_stays_json(conversation, value, indent):
    text = json.dumps({"reply": value}, indent=indent)
    assert conversation.say(text).text == text


@pytest.mark.parametrize("persona", SHIPPED)
@pytest.mark.parametrize(
    "ending",
    [
        "reply with the word yes",
        "reply with the word yes.",
        "type start over",
        "text STOP.",
        "just say thank you.",
        "enter the code pizza",
    ],
)
def test_nothing_touches_what_the_user_must_type(persona, ending):
    literal = re.sub(r".*(?:word|type|text|say|code) ", " ", ending)
    for seed in range(15):
        styled = playful(persona, seed=seed, intensity="bold").say(f"To order your pizza, {ending}").text
        assert literal in styled and (ending.endswith(".") or styled.endswith(literal))


@seeded
@given(voices, prose, st.sampled_from(["Pick it up at *Gate 4*\\!", "What size would you like?"]))
def test_markdown_v2_stays_valid(conversation, start, end):
    text = re.sub("[.!]", r"\\\g<0>", start[:200]) + " " + end
    assert not re.search(r"(?<!\\)[.!()#+={}-]", conversation.say(text).text)


@pytest.mark.parametrize("channel", ["twilio", "twilio_voice", "my_sms", "alexa_assistant"])
def test_voice_and_sms_get_no_emoji(channel):
    def has_emoji(name):
        said = (
            playful("entertainer", seed=seed, channel=name).say("Your pizza is ordered.")
            for seed in range(20)
        )
        return any(edit.site == "emoji" for styled in said for edit in styled.edits)

    assert has_emoji("socketio") and not has_emoji(channel)


@pytest.mark.parametrize("persona", SHIPPED)
@pytest.mark.parametrize(
    ("start", "literal"),
    [
        ("Your gift message will read: ", "Happy birthday! Have a great day."),
        ("Your note to the driver: ", "please wait"),
        ("Status: ", "Done"),
        ("Your pizza club username is ", "bob"),
        ("", "status=ok; message=thank you"),
        ("Pick a pizza topic:\n", "- I want to change the address of my order"),
    ],
)
def test_a_value_is_neither_reworded_nor_added_to(persona, start, literal):
    for seed in range(15):
        assert playful(persona, seed=seed, intensity="bold").say(start + literal).text.endswith(literal[1:])


@pytest.mark.parametrize("persona", SHIPPED)
def test_the_label_of_a_button_stays(persona):
    assert "I want to order" in playful(persona, intensity="bold").say("Select I want to order first.").text


def test_inch_marks_open_no_quotation():
    assert not read('Our 12" pizza is $10. Would you like the 14" one?').protected.spans
