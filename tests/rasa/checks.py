import json
import re

BOOKED = "Your table is booked for 7 pm."
READY = "Your room is ready for you."
HOURS = "The restaurant is open every evening."
MORE = "Is there anything else I can do for you?"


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


def _words(text):
    return ["a" if word == "an" else word for word in re.findall(r"\w+", text.lower())]
