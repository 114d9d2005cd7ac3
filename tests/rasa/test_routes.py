"""Every route by which Rasa sends a message."""

import pytest

from bot.project import model_path
from tests.rasa.checks import BOOKED, HOURS, MORE, READY, assert_styled_once, custom, flourishes
from tests.rasa.harness import Reply, call, wait_for

ROUTES = {
    "/domain": BOOKED,
    "/start_form": "What would you like to eat?",
    "/start_custom_form": "Which song would you like to hear?",
    "/unruled": "I can help you book a table.",
    "/end_to_end": READY,
    "/braces": "Your table is booked for {nobody}.",
    custom("text"): READY,
    custom("response"): BOOKED,
    custom("response and text"): READY,
    custom("event"): READY,
}


@pytest.mark.parametrize("message", ROUTES)
def test_each_route_is_styled_once(voiced, message):
    (reply,) = voiced.exchange(message)
    assert_styled_once(reply, ROUTES[message])


@pytest.mark.parametrize("message", ROUTES)
def test_with_no_persona_each_route_is_as_it_was(chat, message):
    assert chat.exchange(message) == [Reply(ROUTES[message])]
    assert "stylizer" not in str(chat.events()).replace("stylizer-test", "")


def test_a_retrieval_intent_is_styled(voiced):
    (reply,) = voiced.exchange("when do you open")
    assert reply.plain in (HOURS, "Parking is free for our guests.")
    assert_styled_once(reply, reply.plain)


def test_rasas_own_question_reaches_the_persona(voiced):
    (reply,) = voiced.exchange("/did_you_mean")
    assert (reply.persona, reply.plain) == ("politician", "Did you mean 'did_you_mean'?")
    assert reply.reason != "failed"


def test_a_validators_message_is_styled(chat):
    chat.say("/start_custom_form")
    chat.set_slot("persona", "politician")
    praise, more = chat.exchange("Greensleeves")
    assert_styled_once(praise, "That is a great song.")
    assert more.plain == MORE


def test_a_reminder_is_styled(server):
    chat = server.chat()
    chat.set_slot("persona", "politician")
    assert chat.say(custom("reminder")) == []
    (event,) = wait_for(lambda: [event for event in chat.events() if event["event"] == "bot"])
    assert_styled_once(Reply(event["text"], **event["metadata"]["stylizer"]), BOOKED)


def test_a_restart_clears_the_persona(voiced):
    assert voiced.texts("/restart") == ["We can start again from the top."]
    assert voiced.texts("/domain") == [BOOKED]


def test_an_action_that_sets_the_persona_is_heard_in_it(chat):
    (reply,) = chat.exchange(custom("set persona"))
    assert_styled_once(reply, BOOKED, "bard")


def test_a_repeated_message_is_not_styled_twice(voiced):
    voiced.say("/domain")
    for _ in range(2):
        (reply,) = voiced.exchange(custom("repeat"))
        assert_styled_once(reply, BOOKED)


def test_a_repeated_message_stays_opted_out(voiced):
    voiced.say("/opt_out")
    (reply,) = voiced.exchange(custom("repeat"))
    assert (reply.text, reply.reason) == (reply.plain, "opted out")


def test_only_text_is_touched(voiced):
    text, payload, image = voiced.say("/rich")
    assert text["text"] != "Here is the menu for tonight."
    assert text["buttons"] == [{"title": "The soup is good", "payload": "/affirm"}]
    assert payload["custom"] == {"data": {"text": "Your table is booked."}}
    assert image["image"] == "https://example.com/menu.png"
    assert [reply["custom"] for reply in voiced.say(custom("json"))] == [{"text": READY}]


@pytest.mark.parametrize("message", ["/opt_out", "/no_rephrase", custom("opt out")])
def test_a_response_can_opt_out(voiced, message):
    (reply,) = voiced.exchange(message)
    assert (reply.text, reply.reason) == (reply.plain, "opted out")


@pytest.mark.parametrize("message", ["/quote", *map(custom, ("slot in text", "slot cleared", "keyword"))])
def test_a_slot_value_stays_whole(voiced, message):
    # Unprotected, this has a first letter to lower, a word to intensify and a sentence break to fill.
    dish = "The good soup. It is great"
    voiced.set_slot("persona_intensity", "bold")
    voiced.set_slot("drink", dish.lower())
    wanted = dish.capitalize() if message == custom("keyword") else dish
    for _ in range(5):
        voiced.set_slot("dish", dish)
        (reply,) = voiced.exchange(message)
        assert wanted in reply.text
        assert reply.reason != "failed"
    assert "stylizer_filled" not in str(voiced.events())


def test_a_variation_can_depend_on_the_persona(chat):
    chat.say("talk like Shakespeare")
    assert chat.exchange("/conditional")[0].plain == "Your table is by the stage."


def test_a_model_replaced_over_http_is_still_styled_once(server):
    call(server.port, "PUT", "/model", {"model_file": str(model_path(server.project))})
    chat = server.chat()
    chat.say("talk like a politician")
    assert_styled_once(*chat.exchange("/domain"), BOOKED)


def test_a_bot_without_the_nlg_block_is_left_alone(embed, in_process):
    chat = embed(plugin=False).chat()
    chat.set_slot("persona", "politician")
    assert chat.exchange("/domain") == [Reply(BOOKED)]


def test_an_unknown_rasa_falls_back_to_the_public_hook(embed, monkeypatch, caplog):
    with monkeypatch.context() as patch:
        patch.setattr("rasa.__version__", "3.9.0")
        bot = embed(persona="politician")
    (line,) = [record.message for record in caplog.records if record.name.startswith("stylizer")]
    assert "3.9.0" in line
    for message in ("/domain", custom("response")):
        assert_styled_once(*bot.chat().exchange(message), BOOKED)
    for route in ("text", "response and text"):
        assert bot.chat().exchange(custom(route)) == [Reply(READY)]
    first, *rest = bot.chat().exchange("/three")
    assert_styled_once(first, BOOKED)
    assert [reply.plain for reply in rest] == [HOURS, MORE]
    assert flourishes(bot.chat(), "/three") == [True, False, False]
    assert bot.chat().exchange("/opt_out")[0].reason == "opted out"
