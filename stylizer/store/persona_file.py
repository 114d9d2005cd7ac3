"""A persona as one SQLite file. It holds numbers and words only, so opening it runs no code."""

import json
import math
import re
from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from sqlalchemy.engine import Connection

from stylizer.errors import StylizerError
from stylizer.store.database import CARD, GRAPHS, PHRASES, VECTORS, reading, writing
from stylizer.store.packing import pack_array, pack_words, strings, unpack_array, unpack_words
from stylizer.store.persona import Graph, Persona, Pruning
from stylizer.store.phrase import LOUD, MILD, SITES, STATUSES, Phrase
from stylizer.text.doc_vectors import DocVectors
from stylizer.text.labels import ACTS, FORMS, GRAVITIES

SUFFIX = ".persona"
MAX_PHRASES = 200_000
MAX_DIMENSIONS = 4096
# What may be shown to a user or added to a reply: short, and with no control characters.
ONE_LINE = re.compile(r"[^\x00-\x1f\x7f-\x9f\ud800-\udfff]{1,255}")
_VECTOR, _NODE, _WEIGHT = "<f2", "<i4", "<f4"


class Card(NamedTuple):
    """What is needed to choose a persona without loading it."""

    name: str
    aliases: tuple[str, ...]
    interests: tuple[str, ...]


def save(path: Path | str, persona: Persona, graphs: Mapping[Pruning, Graph]) -> None:
    """Write the file whole, or leave the old one as it was."""
    keys = [phrase.key for phrase in persona.phrases if phrase.key in persona.contexts]
    context_rows = {key: row for row, key in enumerate(keys)}
    card = {part: json.dumps(getattr(persona, part)) for part in ("aliases", "interests", "sources")}
    settings = json.dumps({name: float(value) for name, value in persona.settings.items()})
    vectors = {
        "dimensions": persona.doc_vectors.vectors.shape[1],
        "words": pack_words(persona.doc_vectors.words),
        "word_vectors": pack_array(persona.doc_vectors.vectors, _VECTOR),
        "context_count": len(keys),
        "contexts": pack_array(np.array([persona.contexts[key] for key in keys]), _VECTOR),
    }
    phrases = [
        _phrase_row(phrase, persona.cues.get(phrase.key), context_rows.get(phrase.key))
        for phrase in persona.phrases
    ]
    with writing(Path(path)) as connection:
        connection.execute(CARD.insert(), {"name": persona.name, "settings": settings, **card})
        connection.execute(VECTORS.insert(), vectors)
        if phrases:
            connection.execute(PHRASES.insert(), phrases)
        for pruning, graph in graphs.items():
            connection.execute(GRAPHS.insert(), _graph_row(pruning, graph))
        try:
            _read_persona(connection)
        except ValueError as error:  # a file that would not load must not replace one that does
            raise StylizerError(f"Cannot write {path}: {error}.") from error


def load(path: Path | str) -> Persona:
    with reading(Path(path)) as connection:
        return _read_persona(connection)


def load_card(path: Path | str) -> Card:
    with reading(Path(path)) as connection:
        return _card(connection.execute(CARD.select()).one())


def load_graph(path: Path | str, pruning: Pruning) -> Graph:
    with reading(Path(path)) as connection:
        row = connection.execute(GRAPHS.select().where(GRAPHS.c.pruning == pruning)).one()
        words, tags = unpack_words(row.words), unpack_words(row.tags)
        edges = unpack_array(row.edges, _NODE, (row.edge_count, 2))
        if len(tags) != len(words) or ((edges < 0) | (edges >= len(words))).any():
            raise ValueError("an edge or a tag has no node")
        return Graph(words, tags, edges, unpack_array(row.weights, _WEIGHT, (row.edge_count,)))


def _phrase_row(phrase: Phrase, cues: frozenset[str] | None, context: int | None) -> dict[str, Any]:
    return {
        "phrase": phrase.text,
        "status": phrase.status,
        "site": phrase.site,
        **{part: " ".join(sorted(getattr(phrase, part))) for part in ("acts", "forms", "gravities")},
        **{part: int(getattr(phrase, part)) for part in ("strength", "topical", "authors", "uses")},
        "distinctiveness": float(phrase.distinctiveness),
        "cues": None if cues is None else " ".join(sorted(cues)),
        "context": context,
    }


def _graph_row(pruning: Pruning, graph: Graph) -> dict[str, Any]:
    return {
        "pruning": pruning,
        "words": pack_words(graph.words),
        "tags": pack_words(graph.tags),
        "edge_count": len(graph.edges),
        "edges": pack_array(graph.edges, _NODE),
        "weights": pack_array(graph.weights, _WEIGHT),
    }


def _read_persona(connection: Connection) -> Persona:
    about = connection.execute(CARD.select()).one()
    vectors = connection.execute(VECTORS.select()).one()
    words = unpack_words(vectors.words)
    if not 0 < vectors.dimensions <= MAX_DIMENSIONS:
        raise ValueError(f"its vectors have {vectors.dimensions} dimensions")
    word_vectors = unpack_array(vectors.word_vectors, _VECTOR, (len(words), vectors.dimensions))
    context_vectors = unpack_array(vectors.contexts, _VECTOR, (vectors.context_count, vectors.dimensions))
    context_vectors = context_vectors.astype(np.float32)
    phrases, contexts, cues = {}, {}, {}
    rows = connection.execute(PHRASES.select().limit(MAX_PHRASES + 1)).all()
    if len(rows) > MAX_PHRASES:
        raise ValueError(f"it has over {MAX_PHRASES:,} phrases")
    for *cells, cue_words, context in rows:
        phrase = _phrase(*cells)
        phrases[phrase.key] = phrase
        if context is not None:
            contexts[phrase.key] = context_vectors[context]
        if cue_words is not None:
            cues[phrase.key] = frozenset(str.split(cue_words))
    return Persona(
        *_card(about),
        sources=_lines(json.loads(about.sources)),
        settings={name: float(value) for name, value in dict.items(json.loads(about.settings))},
        phrases=tuple(phrases.values()),
        contexts=contexts,
        cues=cues,
        doc_vectors=DocVectors(words, word_vectors),
    )


def _card(row: Any) -> Card:
    return Card(_lines([row.name])[0], _lines(json.loads(row.aliases)), _lines(json.loads(row.interests)))


def _lines(values: object) -> tuple[str, ...]:
    for value in strings(values):
        if not ONE_LINE.fullmatch(value):
            raise ValueError(f"{value[:40]!r} is not one short line")
    return tuple(strings(values))


def _phrase(*cells: Any) -> Phrase:
    text, status, site, acts, forms, gravities, strength, topical, authors, uses, distinctiveness = cells
    known = status in STATUSES and site in SITES and strength in range(MILD, LOUD + 1)
    if not (known and ONE_LINE.fullmatch(text) and math.isfinite(distinctiveness)):
        raise ValueError(f"the phrase {text[:40]!r} is malformed")
    labels = _labels(acts, ACTS), _labels(forms, FORMS), _labels(gravities, GRAVITIES)
    return Phrase(
        text, status, site, *labels, int(strength), bool(topical), int(authors), int(uses), distinctiveness
    )


@lru_cache(maxsize=1024)  # thousands of phrases share a few sets
def _labels(cell: str, known: tuple[str, ...]) -> frozenset[Any]:
    labels = frozenset(str.split(cell))
    if not labels.issubset(known):
        raise ValueError(f"{cell[:40]!r} holds an unknown label")
    return labels
