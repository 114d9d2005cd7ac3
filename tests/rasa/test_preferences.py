"""Choosing a voice, against real Rasa."""

import shutil

import pytest

from stylizer import Conversation
from stylizer.rasa.project.bot import read_bot
from stylizer.store import catalog
from tests.rasa.checks import BOOKED, HOURS, assert_styled_once
from tests.rasa.harness import Reply

SHIPPED = ["athlete", "bard", "entertainer", "politician"]


def titles(replies):
    (reply,) = replies
    return [button["title"].lower() for button in reply["buttons"]]


@pytest.mark.parametrize(
    ("message", "persona"),
    [
        ("can you sound like a senator?", "politician"),
        ("Shakespeare mode", "bard"),
        ("tlak like an athelete", "athlete"),
        ("Entertainer", "entertainer"),
        ('/set_persona{"persona": "BARD"}', "bard"),
        ('/set_persona{"persona": "senator"}', "politician"),
    ],
)
def test_a_request_sets_the_slot_and_the_voice(chat, message, persona):
    (confirmation,) = chat.exchange(message)
    assert confirmation.plain == f"I have switched to my {persona} voice."
    assert chat.slots()["persona"] == persona
    assert_styled_once(*chat.exchange("/domain"), BOOKED, persona)


def test_a_request_is_parsed_as_the_public_intent_and_entity(server):
    chat = server.chat()
    chat.say("talk like a senator")
    (parsed,) = [event["parse_data"] for event in chat.events() if event["event"] == "user"]
    assert parsed["intent"]["name"] == "set_persona"
    assert [(entity["entity"], entity["value"]) for entity in parsed["entities"]] == [
        ("persona", "politician")
    ]


def test_talk_normally(voiced):
    assert voiced.exchange("talk normally") == [Reply("All right, I will talk normally.")]
    assert voiced.slots()["persona"] == "plain"
    assert voiced.texts("/domain") == [BOOKED]


def test_intensity(voiced):
    for message, intensity in (
        ("go all out", "bold"),
        ("tone it down", "subtle"),
        ("medium intensity", "normal"),
    ):
        (reply,) = voiced.exchange(message)
        assert reply.plain == f"I have set my style to {intensity}."
        assert (voiced.slots()["persona"], voiced.slots()["persona_intensity"]) == ("politician", intensity)


@pytest.mark.parametrize("remote", [False, True])
def test_the_options_of_style_reach_it(embed, server, remote):
    profile, _ = read_bot(server.project)
    options = {"persona": "bard", "intensity": "bold", "protect": ["is booked"]}

    def styled(seed, **changes):
        return Conversation(profile.with_settings(seed=seed, **options | changes)).say(BOOKED).text

    # A seed for which each option makes a difference.
    others = {"intensity": "subtle"}, {"protect": []}
    seed = next(n for n in range(99) if all(styled(n) != styled(n, **other) for other in others))
    url = f"http://127.0.0.1:{server.action_port}/webhook" if remote else None
    bot = embed(url=url, timeout=20, seed=seed, **options)
    for slot, intensity in ((None, "bold"), ("subtle", "subtle")):
        chat = bot.chat()
        chat.set_slot("persona_intensity", slot)
        assert chat.texts("/domain") == [styled(seed, intensity=intensity)]


def test_the_list_is_buttons_that_work(chat):
    replies = chat.say("what voices do you have?")
    assert titles(replies) == [*SHIPPED, "plain"]
    chat.say(replies[0]["buttons"][1]["payload"])
    assert chat.slots()["persona"] == "bard"


@pytest.mark.parametrize("message", ["talk like a pirate", '/set_persona{"persona": "../bard.persona"}'])
def test_an_unknown_persona_gets_the_list_and_changes_nothing(voiced, message):
    assert titles(voiced.say(message)) == [*SHIPPED, "plain"]
    assert voiced.slots()["persona"] == "politician"


@pytest.mark.parametrize(
    "message",
    [
        "my brother is a politician",
        "coach",  # the bot's own entity
        "talk like a human",  # the bot's own example
        "I love fashion",  # interests are off
    ],
)
def test_other_messages_change_nothing(chat, message):
    chat.say(message)
    assert [chat.slots()[name] for name in ("persona", "persona_interests")] == [None, None]


def test_a_bare_alias_answers_the_list_but_not_the_bots_own_question(chat):
    chat.say("/greet")
    chat.say("Shakespeare")
    assert chat.slots()["persona"] is None
    for message in ("/greet", "what voices do you have?", "Shakespeare"):
        chat.say(message)
    assert chat.slots()["persona"] == "bard"


def test_metadata_from_a_user_chooses_nothing(server):
    replies = server.chat().say("/domain", metadata={"persona": "bard", "stylizer": {"persona": "bard"}})
    assert [reply["text"] for reply in replies] == [BOOKED]


def test_a_form_carries_on_after_a_request(chat):
    chat.say("/start_form")
    chat.say("soup")
    confirmation, question = chat.exchange("talk like a bard")
    assert (confirmation.persona, question.plain) == ("bard", "What would you like to drink?")
    assert chat.slots()["drink"] is None
    chat.say("tea")
    assert chat.exchange("pie")[0].plain == "You ordered soup, tea and pie."


def test_a_form_that_extracts_by_itself_does_not_swallow_a_request(chat):
    chat.say("/start_custom_form")
    assert chat.exchange("talk like a bard")[1].plain == "Which song would you like to hear?"
    assert chat.slots()["song"] is None
    chat.say("Greensleeves")
    assert chat.slots()["song"] == "Greensleeves"


def test_a_form_answer_is_only_an_answer(chat):
    for message in ("/start_form", "politician", "a pirate hat"):
        chat.say(message)
    assert chat.texts("plain") == ["You ordered politician, a pirate hat and plain."]
    assert chat.slots()["persona"] is None


@pytest.mark.parametrize(
    ("opening", "ending"), [("/greet", BOOKED), ("/order", HOURS)], ids=["story", "rule"]
)
def test_a_request_derails_neither_story_nor_rule(chat, opening, ending):
    for message in ("talk like a diva", opening, "talk like a bard", "go all out"):
        chat.say(message)
    (reply,) = chat.exchange("/affirm")
    assert (reply.plain, reply.persona) == (ending, "bard")


def test_a_request_keeps_slots_that_were_set_from_outside(chat):
    chat.set_slot("dish", "soup")
    chat.say("talk like a bard")
    assert chat.slots()["dish"] == "soup"


@pytest.mark.parametrize("message", ["/unruled", "/session_start", "what voices do you have?"])
def test_the_persona_survives(chat, message):
    chat.say("talk like a bard")
    chat.say(message)
    assert chat.slots()["persona"] == "bard"


def test_a_persona_set_from_outside_survives_a_fallback(voiced):
    voiced.say("/unruled")
    assert voiced.slots()["persona"] == "politician"


def test_the_owners_default_and_allowed_list(embed):
    chat = embed(persona="Bard", allowed=["politician", "bard"]).chat()
    assert_styled_once(*chat.exchange("/domain"), BOOKED, "bard")
    assert titles(chat.say("talk like an athlete")) == ["politician", "bard", "plain"]
    assert chat.slots()["persona"] is None
    chat.set_slot("persona", "athlete")
    assert chat.texts("/domain") == [BOOKED]
    chat.say("talk normally")
    assert chat.texts("/domain") == [BOOKED]


def test_interests_outrank_the_default_and_yield_to_a_choice(embed):
    bot = embed(persona="bard", interests=True)
    chat = bot.chat()
    assert_styled_once(*chat.exchange("I love fashion"), BOOKED, "entertainer")  # the bot's intent is kept
    chat.say("I'm really into football")
    assert chat.slots()["persona_interests"] == ["fashion", "football"]
    assert chat.exchange("/domain")[0].persona == "athlete"
    chat.say("talk normally")
    assert chat.exchange("I love fashion") == [Reply(BOOKED)]

    in_form = bot.chat()
    in_form.say("/start_form")
    assert in_form.exchange("I love fashion")[0].persona == "bard"

    rewound = bot.chat()
    rewound.say("/greet")
    rewound.say('/unruled{"persona_interests": "politics"}')
    assert rewound.exchange("/domain")[0].persona == "politician"


def test_a_fallback_does_not_bring_back_an_older_interest(embed):
    chat = embed(interests=True).chat()
    chat.say("I love fashion")
    chat.say('/unruled{"persona_interests": "football"}')
    assert chat.exchange("/domain")[0].persona == "athlete"


def test_a_new_persona_needs_no_training_or_restart(embed, tmp_path, monkeypatch):
    monkeypatch.setattr(catalog, "RECHECK_SECONDS", 0)
    chat = embed(folders=[str(tmp_path)]).chat()
    assert "pirate" not in titles(chat.say("talk like a pirate"))
    for file in catalog.SHIPPED.glob("bard.*"):
        shutil.copy(file, tmp_path / file.name.replace("bard", "pirate"))
    chat.say("talk like a pirate")
    assert_styled_once(*chat.exchange("/domain"), BOOKED, "pirate")
