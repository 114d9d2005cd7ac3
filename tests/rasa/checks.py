import json
import re

from stylizer import Stylizer
from stylizer.style.plan import ONCE_A_TURN

BOOKED = "Your table is booked for 7 pm."
READY = "Your room is ready for you."
HOURS = "The restaurant is open every evening."
MORE = "Is there anything else I can do for you?"
FUNERAL_HOME = """
intents: [arrange_funeral, ask_cremation, choose_coffin]
responses:
  utter_arrange_funeral: [text: We can arrange a burial or a cremation for your loved one.]
  utter_ashes: [text: The ashes can be collected from our funeral home.]
  utter_coffins: [text: Our coffins and urns are in the brochure.]
  utter_death_certificate: [text: Please bring the death certificate.]
  utter_hearse: [text: The hearse will leave the chapel of rest at noon.]
  utter_obituary: [text: We can help you write the obituary.]
  utter_viewing: [text: The viewing is booked for Thursday at 4 pm.]
"""


def custom(route):
    return f"/custom{json.dumps({'route': route})}"


def assert_styled_once(reply, plain, persona="politician"):
    """With its recorded edits undone, the reply is the plain one."""
    assert (reply.persona, reply.plain, reply.reason) == (persona, plain, None), reply
    assert reply.added, reply
    rest = reply.text
    for (start, end), edit in reversed(list(zip(reply.added, reply.edits, strict=True))):
        assert reply.text[start:end] == edit["new"]
        rest = f"{rest[:start]} {edit['old']} {rest[end:]}"
    assert _words(rest) == _words(plain)


def keys(*sites):
    """Of the politician's phrases at these sites."""
    return {phrase.key for phrase in Stylizer().catalog.load("politician").phrases if phrase.site in sites}


def flourishes(chat, message):
    """Which bubbles have one, at the intensity that adds one wherever it may."""
    chat.set_slot("persona_intensity", "bold")
    return [not keys(*ONCE_A_TURN).isdisjoint(reply.phrases) for reply in chat.exchange(message)]


def _words(text):
    return ["a" if word == "an" else word for word in re.findall(r"\w+", text.lower())]
