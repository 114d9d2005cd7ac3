"""Small personas made by hand, with no learning."""

from dataclasses import replace

import numpy as np

from stylizer.store import persona_file
from stylizer.store.persona import Graph, Persona
from stylizer.store.phrase import MARKED, Phrase
from stylizer.store.review import phrase_of, write_review
from stylizer.text.doc_vectors import DocVectors
from stylizer.text.labels import ACTS, FORMS

GRAPH = Graph(
    words=["-start-", "ahoy", "matey", "-end-"],
    tags=["", "INTJ", "NOUN", ""],
    edges=np.array([[1, 2], [0, 1], [2, 3]]),
    weights=np.array([0.25, 2.0**-30, 7.0]),
)


def phrase(text, status="approved", site="opener", **changes):
    made = Phrase(text, status, site, frozenset(ACTS), frozenset(FORMS), frozenset({"light"}), MARKED)
    return replace(made, **changes)


def persona(*phrases, **changes):
    made = Persona(
        name="pirate",
        aliases=("buccaneer",),
        interests=("sailing", "treasure maps"),
        sources=("log.csv",),
        settings={"t_perc": 0.5},
        phrases=phrases or (phrase("Ahoy,"),),
        contexts={},
        cues={},
        doc_vectors=DocVectors(["ship", "🦜"], np.array([[0.5, -1.0, 0.0], [2.0, 0.25, 1.0]])),
    )
    return replace(made, **changes)


def install(path, *phrases, **changes):
    persona_file.save(path, persona(*phrases, **changes), {"paper": GRAPH, "support": GRAPH})
    return path


def add_wording(path, text="be charted", fits="is_booked"):
    """Wordings live in the review file beside a persona."""
    cells = {"phrase": text, "site": "swap", "fits": fits, "gravities": "light sober", "strength": "marked"}
    write_review(path.with_suffix(".review.tsv"), [phrase_of({"status": "approved", **cells})])
    return path


def statuses(loaded):
    return {phrase.text: phrase.status for phrase in loaded.phrases}
