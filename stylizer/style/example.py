"""A sample reply with a phrase in use, for those who review it."""

from stylizer.store.phrase import Phrase
from stylizer.style.edits import apply
from stylizer.style.placing import edits_for
from stylizer.style.spots import Edge, Spot
from stylizer.text.labels import Act, Form

_REPLIES: list[tuple[Act, Form, str]] = [
    ("succeed", "statement", "Your table is booked."),
    ("ask", "question", "What time suits you?"),
    ("inform", "statement", "The kitchen closes at 10 pm."),
    ("inform", "rule", "You must book ahead."),
    ("offer", "statement", "There is a table by the window."),
    ("offer", "question", "Would you like a table by the window?"),
    ("confirm", "request", "Please confirm a table for two."),
    ("instruct", "command", "Show this message at the door."),
    ("assist", "question", "How can I help?"),
    ("greet", "fragment", "Hello!"),
    ("thank", "fragment", "Thank you."),
    ("part", "fragment", "Goodbye."),
    ("acknowledge", "fragment", "Okay."),
    ("chat", "statement", "I like a busy evening."),
    ("fail", "statement", "That table is taken."),
    ("apologise", "statement", "I am sorry."),
    ("comfort", "statement", "It happens to everyone."),
]
_ADJECTIVE = "glad"


def example_of(phrase: Phrase) -> str:
    act, form, text = max(_REPLIES, key=lambda reply: (reply[0] in phrase.acts, reply[1] in phrase.forms))
    edge: Edge
    if phrase.site == "intensifier":
        text = f"I am {_ADJECTIVE} to help."
        edge, position = "inside", text.index(_ADJECTIVE)
    elif phrase.site in ("opener", "aside"):
        edge, position = "front", 0
    else:
        edge, position = "back", len(text) - (phrase.site == "address")
    spot = Spot(phrase.site, edge, position, 0, act, (form,), 1.0, "keep" if text[:2] == "I " else "lower")
    return apply(text, edits_for(text, [(spot, phrase)])).text
