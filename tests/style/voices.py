"""Personas of a phrase or two, so that a test knows what will be added."""

import numpy as np

from stylizer import Stylizer
from stylizer.learn.roles import ROLES
from stylizer.store.persona import Graph, Persona
from stylizer.store.persona_file import save
from stylizer.text.doc_vectors import DocVectors

SHIPPED = ("politician", "entertainer", "athlete", "bard")


def voice(folder, blocked=(), **phrases):
    """A function that styles with one phrase for each named role."""
    made = tuple(ROLES[role].phrase(text, "approved", 2) for role, text in phrases.items())
    made += tuple(ROLES["cheer"].phrase(text, "blocked", 2) for text in blocked)
    persona = Persona("tiny", (), (), (), {}, made, {}, {}, DocVectors(["table"], np.ones((1, 4))))
    graph = Graph(["a"], ["DET"], np.zeros((0, 2), np.int32), np.zeros(0, np.float32))
    save(folder / "tiny.persona", persona, {"paper": graph, "support": graph})
    stylizer = Stylizer([folder])
    return lambda text, **options: stylizer.style(text, "tiny", **{"seed": 0, **options})
