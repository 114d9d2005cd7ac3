"""A sample reply with a phrase in use, for those who review it."""

import re

from stylizer.store.phrase import Phrase
from stylizer.style.edits import apply
from stylizer.style.placing import edits_for
from stylizer.style.spots import Choice, Edge, Spot
from stylizer.text.labels import Act, Form
from stylizer.text.meanings import examples
from stylizer.text.patterns import PATTERNS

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
_PATTERNS = {"degree": "I am {}glad to help.", **PATTERNS}


def example_of(phrase: Phrase) -> str:
    fit = min(phrase.fits, default="degree")
    edge: Edge = "inside"
    if phrase.site in ("intensifier", "swap", "habit"):
        before, old, after = re.split("[{}]", (_PATTERNS.get(fit) or examples()[fit]).split(" / ")[0])
        text, start, end = before + old + after, len(before), len(before + old)
    else:
        _, _, text = max(_REPLIES, key=lambda reply: (reply[0] in phrase.acts, reply[1] in phrase.forms))
        text = examples()[fit].split(" / ")[0] if phrase.fits else text
        edge = "front" if phrase.site in ("opener", "aside") else "back"
        start = end = 0 if edge == "front" else len(text) - (phrase.site == "address")
    spot = Spot(phrase.site, edge, start, end, 0, initial="keep" if text[:2] == "I " else "lower")
    spot.is_capital, spot.replaced = start == 0 or text[:start].endswith(". "), tuple(text[start:end].split())
    return apply(text, edits_for(text, [Choice(spot, phrase)])).text
