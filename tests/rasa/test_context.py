"""What a bot is about, and its owner's switches, against real Rasa."""

import logging

import pytest
from ruamel.yaml import YAML

from stylizer.rasa.project.bot import read_bot
from tests.rasa.checks import BOOKED, FUNERAL_HOME, assert_styled_once, custom
from tests.store.builders import add_wording, install, phrase

FUNERALS = YAML(typ="safe").load(FUNERAL_HOME)["responses"]


@pytest.fixture(scope="module")
def pirate(embed, tmp_path_factory):
    """Makes an everyday bot, in a voice with one phrase for each kind of edit."""
    folder = tmp_path_factory.mktemp("personas")
    phrases = phrase("matey", site="address"), phrase("🦜", site="emoji")
    add_wording(install(folder / "pirate.persona", *phrases))

    def make(**options):
        bot = embed(folders=[str(folder)], persona="pirate", intensity="bold", seed=0, **options)
        bot.agent.nlg.profile.setting = "everyday"
        return bot

    return make


@pytest.fixture(scope="module")
def both_routes(embed, server):
    """Two bots that differ only in that the second is styled by action_stylize."""
    urls = None, f"http://127.0.0.1:{server.action_port}/webhook"
    return [embed(url=url, timeout=20, persona="bard", intensity="bold", seed=0) for url in urls]


def test_the_log_says_that_a_funeral_homes_bot_is_never_playful(embed, monkeypatch, caplog):
    bot = embed(persona="entertainer")
    monkeypatch.setattr(type(bot.agent.nlg), "intents", [])
    caplog.clear()
    with caplog.at_level(logging.INFO, "stylizer"):  # as when Rasa has loaded that bot's model
        bot.agent.nlg.responses = {**FUNERALS, "utter_booked": FUNERALS["utter_viewing"]}
    (line,) = [record.message for record in caplog.records if record.name.startswith("stylizer")]
    assert "painful trade, so it is never playful" in line
    assert bot.chat().texts("/domain") == ["The viewing is booked for Thursday at 4 pm."]


def test_the_servers_log_says_what_preview_says(server):
    assert read_bot(server.project)[0].describe() in server.log()


def test_the_owner_can_say_what_the_bot_is_about(embed):
    bot = embed(persona="bard", about="A funeral home, which arranges burials and cremations.")
    assert bot.chat().exchange("/domain")[0].reason in ("a painful trade", "a serious subject")


def test_the_action_gets_the_same_context(both_routes):
    heard = []
    for setting in ("everyday", "earnest", "painful"):
        for bot in both_routes:
            bot.agent.nlg.profile.setting = setting
        chats = [bot.chat() for bot in both_routes]
        here, there = ([chat.exchange(said) for said in ("/domain", "/three", "/greet")] for chat in chats)
        assert here == there
        heard.append(here)
    assert heard[0] != heard[1] != heard[2]


def test_stylize_true_overrides_the_reader(both_routes):
    text = "Your table is booked for the funeral of your father."
    for bot in both_routes:
        for metadata, is_styled in (({}, False), ({"stylize": True}, True)):
            with pytest.MonkeyPatch.context() as patch:
                patch.setitem(bot.agent.nlg.responses, "utter_booked", [{"text": text, "metadata": metadata}])
                (reply,) = bot.chat().exchange("/domain")
            assert (reply.plain, reply.text != text) == (text, is_styled)


def test_the_tracker_has_what_each_edit_replaced(pirate):
    (reply,) = pirate().chat().exchange("/domain")
    assert_styled_once(reply, BOOKED, "pirate")
    assert {"old": "is booked", "new": "be charted"} in reply.edits
    assert sorted(reply.phrases) == ["be charted", "matey", "🦜"]


@pytest.mark.parametrize(
    ("switch", "gone"), [("reword", "be charted"), ("addresses", "matey"), ("emoji", "🦜")]
)
def test_a_switch_turns_off_its_own_kind_of_edit(pirate, switch, gone):
    (reply,) = pirate(**{switch: False}).chat().exchange("/domain")
    assert set(reply.phrases) == {"be charted", "matey", "🦜"} - {gone}


def test_the_switches_reach_the_action(embed, server):
    url = f"http://127.0.0.1:{server.action_port}/webhook"
    bot = embed(url=url, timeout=20, persona="bard", intensity="bold", reword=False)
    for _ in range(5):
        (reply,) = bot.chat().exchange("/domain")
        assert reply.edits and not any(edit["old"] for edit in reply.edits)


def test_no_cheer_stands_beside_bad_news(pirate):
    chat = pirate().chat()
    assert [reply.phrases for reply in chat.exchange(custom("bad news"))] == [[]] * 3
    assert chat.exchange(custom("two texts"))[0].phrases


def test_a_fixed_voice_cannot_be_changed(pirate):
    chat = pirate(fixed=True).chat()
    for request in ("talk like a bard", "talk normally", '/set_persona{"persona": "bard"}'):
        assert chat.exchange(request)[0].plain == "This is the only voice that I have."
    assert chat.slots()["persona"] is None
    chat.set_slot("persona", "bard")
    assert_styled_once(*chat.exchange("/domain"), BOOKED, "pirate")
