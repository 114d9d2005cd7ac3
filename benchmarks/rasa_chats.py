"""Long conversations with the demo, and what their replies must be."""

from itertools import cycle, islice

from ruamel.yaml import YAML

from bot.project import ROOT
from stylizer import Stylizer
from tests.rasa.harness import Chat, Reply

# Each is answered by one domain response, which needs no action server.
QUESTIONS = {
    "what can you do?": "utter_capabilities",
    "do you have parking?": "utter_parking",
    "where is the hotel": "utter_location",
    "any recommendations?": "utter_sights",
    "can I bring my dog?": "utter_pets",
    "when are you open?": "utter_hours",
    "thank you": "utter_welcome",
}
_RESPONSES = YAML(typ="safe").load(ROOT / "domain.yml")["responses"]


def questions(count: int) -> list[str]:
    return list(islice(cycle(QUESTIONS), count))


def stored_replies(chat: Chat) -> list[Reply]:
    """All but the first, which confirmed the persona."""
    events = [event for event in chat.events() if event["event"] == "bot"][1:]
    return [Reply(event["text"], **event["metadata"].get("stylizer", {})) for event in events]


def is_answer(question: str, received: list[str], reply: Reply) -> bool:
    variations = [variation["text"] for variation in _RESPONSES[QUESTIONS[question]]]
    return received == [reply.text] and (reply.plain or reply.text) in variations


def phrase_keys(persona: str, site: str | None = None) -> set[str]:
    phrases = () if persona == "plain" else Stylizer().catalog.load(persona).phrases
    return {phrase.key for phrase in phrases if phrase.status == "approved" and site in (None, phrase.site)}
