"""A conversation with no framework."""

import json
import re
import subprocess
import sys
from pathlib import Path

import pytest
from emoji import emoji_count

from stylizer import StylizerError
from stylizer.conversation import handover
from stylizer.conversation.reply import Reply
from tests.style.voices import SHIPPED, STYLIZER, playful

BOOKED, MORE = "Your table is booked for 7 pm.", "Is there anything else I can do for you?"
ORDER = ["Hello! What pizza would you like?", "Your pizza order is confirmed.", "Enjoy your pizza!", MORE]


def sites(conversation):
    texts = [*ORDER, "The pizza goes in the oven next.", "Which topping goes on the second half?"] * 10
    return {edit.site for text in texts for edit in conversation.say(text).edits}


def test_the_manuals_bot_holds_a_conversation_and_survives_a_restart(tmp_path):
    page = (Path(__file__).parents[2] / "docs/python.md").read_text("utf-8")
    program = re.search(r"```python\n(.*?)```", page, re.DOTALL)[1]
    assert len(program.splitlines()) <= 20

    def chat(*messages):
        command = [sys.executable, "-X", "utf8", "-c", program]
        return subprocess.check_output(
            command, input="\n".join(messages), cwd=tmp_path, text=True
        ).splitlines()

    plain, answer = chat("book a table", "talk like a bard")
    assert plain == BOOKED and "bard" in answer
    styled, _, plain = chat("book a table", "talk normally", "book a table")
    assert styled != BOOKED == plain and "7 pm" in styled


def test_a_saved_state_goes_on_as_the_conversation_would():
    live, state = STYLIZER.conversation("athlete", seed=1), None
    for text in ORDER * 10:
        restored = STYLIZER.conversation("athlete", seed=1, state=state)
        assert restored.say(text) == live.say(text)
        state = json.loads(json.dumps(restored.state))
    assert len(json.dumps(state)) < 2000


def test_a_message_for_the_bot_gets_no_answer():
    assert STYLIZER.conversation("bard").hear("book a table") is None


@pytest.mark.parametrize(
    ("message", "site"), [("no emoji please", "emoji"), ("stop calling me that", "address")]
)
def test_a_user_can_have_something_left_out(message, site):
    conversation = playful("entertainer", intensity="bold")
    assert site in sites(conversation)
    assert conversation.hear(message)
    assert site not in sites(conversation) != set()


def test_a_user_can_refuse_the_address_by_name():
    conversation = STYLIZER.conversation("athlete")
    assert conversation.hear("don't call me tomorrow") is None
    assert conversation.hear("don't call me champ")
    assert conversation.state["left_out"] == ["address"]


def test_being_asked_to_be_professional_ends_the_voice():
    conversation = STYLIZER.conversation("entertainer")
    assert (
        conversation.hear("please be professional", in_form=True).text == "All right, I will talk normally."
    )
    assert conversation.say(BOOKED).text == BOOKED


def test_a_reply_has_one_gravity_and_the_next_bubble_heeds_it():
    refusal = "Your ticket is not refundable."
    assert STYLIZER.gravity(refusal) == "bad_news"
    for seed in range(20):
        _, after = STYLIZER.conversation("entertainer", seed=seed).say_all([refusal, BOOKED])
        assert "!" not in after.text and after.text.isascii()


@pytest.mark.parametrize(
    "wrong", [{"state": "{}"}, {"state": {"recent": 3}}, {"intensty": "bold"}, {"timeout": 1}]
)
def test_a_wrong_argument_is_refused(wrong):
    with pytest.raises(StylizerError, match="state|option"):
        STYLIZER.conversation("bard", **wrong)


def test_a_failure_of_ours_gives_the_plain_reply(monkeypatch):
    monkeypatch.setattr("stylizer.style.styler.Plan", lambda *_: 1 / 0)
    styled = STYLIZER.conversation("bard").say(BOOKED)
    assert (styled.text, styled.reason) == (BOOKED, "failed")


@pytest.mark.parametrize("persona", SHIPPED)
def test_with_addresses_off_no_wording_holds_one(persona):
    names = [f" {it.key} " for it in STYLIZER.catalog.load(persona).phrases if it.site == "address"]
    conversation = playful(persona, intensity="bold", addresses=False)
    said = {phrase for text in ORDER * 25 for phrase in conversation.say(text).phrases}
    assert said and not [phrase for phrase in said if any(name in f" {phrase} " for name in names)]


def test_a_span_is_protected_as_a_value_is():
    assert any(edit.old for edit in playful("bard").say(MORE).edits)
    for protect in ([MORE], [(0, len(MORE))]):
        assert MORE in playful("bard").say(MORE, protect=protect).text


def test_another_process_cannot_take_a_fact_from_a_reply():
    done = {"results": [(None, [(25, 29, "8 pm", "7 pm")])], "state": {}}
    with pytest.raises(StylizerError, match="do not fit"):
        handover.unpack(done, [Reply(BOOKED)])


def test_the_papers_method_keeps_emoji_from_sms():
    def emoji_on(channel):
        said = (
            playful("entertainer", method="paper", channel=channel, seed=it).say(ORDER[2]) for it in range(30)
        )
        return sum(emoji_count(each.text) for each in said)

    assert emoji_on("twilio") == 0 < emoji_on("rest")
