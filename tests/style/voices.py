"""Personas of a phrase or two, so that a test knows what will be done."""

import numpy as np

from stylizer import Stylizer
from stylizer.learn.roles import ROLES
from stylizer.store.persona import Graph, Persona
from stylizer.store.persona_file import save
from stylizer.store.review import phrase_of, write_review
from stylizer.style.options import Context, Manner
from stylizer.style.styler import Styler
from stylizer.text.doc_vectors import DocVectors
from stylizer.text.reading import read

SHIPPED = ("politician", "entertainer", "athlete", "bard")
STYLIZER = Stylizer()
SHOP = ["Would you like a pizza?", "Your pizza is in the oven.", "Our dessert of the day is tiramisu."]


def playful(persona, **options):
    """A conversation with a pizzeria's bot."""
    return STYLIZER.conversation(persona, responses=SHOP, **{"seed": 0, **options})


def wording(text, fits, site="swap", gravities="light sober"):
    cells = {"phrase": text, "site": site, "fits": fits, "gravities": gravities}
    return phrase_of({"status": "approved", "strength": "marked", **cells})


def voice(folder, *wordings, blocked=(), paths=(), vectors=None, **phrases):
    """A function that styles an everyday bot's replies, with one phrase for each named role."""
    made = tuple(ROLES[role].phrase(text, "approved", 2) for role, text in phrases.items())
    made += tuple(ROLES["cheer"].phrase(text, "blocked", 2) for text in blocked)
    vectors = vectors or {"table": [1, 1]}
    doc_vectors = DocVectors(list(vectors), np.array(list(vectors.values())))
    words = sorted({word for path in paths for word in path.split()})
    steps = [[words.index(word) for word in path.split()[at : at + 2]] for path in paths for at in (0, 1)]
    graph = Graph(words, [""] * len(words), np.array(steps, np.int32).reshape(-1, 2), np.ones(len(steps)))
    persona = Persona("tiny", (), (), (), {}, made, {}, {}, doc_vectors)
    save(folder / "tiny.persona", persona, {"paper": graph, "support": graph})
    write_review(folder / "tiny.review.tsv", wordings)
    styler = Styler([folder])

    def style(text, protect=(), intensity="normal", seed=0, channel=""):
        reading = read(text, [protect] if isinstance(protect, str) else protect)
        return styler.style(
            reading, "tiny", Manner(intensity, seed=seed), Context("everyday", channel=channel)
        )

    return style
