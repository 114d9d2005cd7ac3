"""The bot of `rasa init`, then `stylizer init`, then `rasa train`."""

import re

import pytest

from bot.processes import Child
from bot.project import train
from tests.rasa.checks import assert_styled_once
from tests.rasa.embedded import EmbeddedBot
from tests.rasa.harness import RASA, Bot, call, copy_project, stylizer

STARTER = RASA / "cli/initial_project"
SCRIPT = {
    "hello": ["Hey! How are you?"],
    "I am sad": ["Here is something to cheer you up:", "Did that help you?"],
    "yes": ["Great, carry on!"],
    "are you a bot?": ["I am a bot, powered by Rasa."],
    "bye": ["Bye"],
}


@pytest.fixture(scope="module")
def starter():
    """The intents of its examples before, and the running bot after."""
    project = copy_project(STARTER)
    config = project / "config.yml"
    config.write_text(config.read_text().replace("placeholder_default", "starter"))  # as `rasa init` does
    arguments = ("train", "nlu", "--fixed-model-name", "before")
    Child("rasa", *arguments, folder=project, log=project / "log").wait_until_done()
    before = EmbeddedBot(project / "models/before.tar.gz", plugin=False)
    examples = re.findall(r"(?m)^    - (.+)$", (project / "data/nlu.yml").read_text())
    intents = {text: before.intent_of(text) for text in examples}
    assert stylizer("init", project).returncode == 0
    train(project)
    with Bot(project, api=True, actions=False) as bot:
        yield intents, bot


def test_its_examples_get_the_same_intents(starter):
    before, bot = starter
    after = {
        text: call(bot.port, "POST", "/model/parse", {"text": text})["intent"]["name"] for text in before
    }
    assert len(before) > 60
    assert after == before


def test_with_no_persona_it_gives_the_same_replies(starter):
    chat = starter[1].chat()
    assert {message: chat.texts(message) for message in SCRIPT} == SCRIPT


def test_it_answers_in_persona(starter):
    chat = starter[1].chat()
    chat.say("talk like a politician")
    assert_styled_once(*chat.exchange("hello"), "Hey! How are you?")


def play_story_with_switches(chat):
    for message, plain in list(SCRIPT.items())[:3]:
        assert [reply.plain or reply.text for reply in chat.exchange(message)] == plain
        chat.say("talk like a bard")
    assert chat.slots()["persona"] == "bard"


def test_a_switch_in_mid_story_does_not_derail_it(starter):
    play_story_with_switches(starter[1].chat())


def test_a_bot_with_no_rule_policy_and_a_split_domain():
    project = copy_project(STARTER)
    (project / "data/rules.yml").unlink()
    (project / "domain").mkdir()
    (project / "domain.yml").rename(project / "domain/main.yml")
    config = "pipeline: [name: KeywordIntentClassifier]\npolicies: [name: MemoizationPolicy]\n"
    (project / "config.yml").write_text(f"language: en\n{config}")
    assert stylizer("init", project).returncode == 0
    arguments = ("train", "--domain", "domain", "--fixed-model-name", "model")
    Child("rasa", *arguments, folder=project, log=project / "log").wait_until_done()
    play_story_with_switches(EmbeddedBot(project / "models/model.tar.gz").chat())
