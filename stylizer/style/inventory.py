"""A persona's approved phrases, looked up by the spot that they suit."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from operator import attrgetter

import numpy as np

from stylizer.store.persona import Graph, Persona
from stylizer.store.phrase import MARKED, Phrase
from stylizer.style.habits import Habits
from stylizer.style.register import Register
from stylizer.style.spots import Spot
from stylizer.text.notation import word_list
from stylizer.text.spelling import phrase_key
from stylizer.text.syntax import is_crowd

_GENERAL = 10  # a phrase that suits this many acts is safe where the act is in doubt
_KIND_OF_SPOT = attrgetter(
    "site", "edge", "act", "forms", "fits", "marks", "takes_comma", "takes_parenthesis"
)
_FRAME = re.compile(r"\w that (?:I|we|you|thou)\b")
_SMALL_WORDS = word_list("small-words")

# What a phrase earns in the ranking before Doc2Vec has its say.
_BEST_FIT, _LESSER_FIT, _FALLBACK_FIT = 1.0, 0.75, 0.4
_PLAYFUL = 0.1
_WOVEN = 0.2  # a lead-in that makes one sentence with the reply
_VOICE = 0.1
_NARROW = 0.1
_SPOKEN = 0.2  # the graph has its whole path, so real speakers put its words together


@dataclass(frozen=True, slots=True)
class Entry:
    phrase: Phrase
    words: frozenset[str]  # a reply that has one of these would echo it
    cues: frozenset[str]
    vector: np.ndarray
    walked: float  # the share of its word pairs that are edges of the graph


@dataclass(frozen=True, slots=True)
class Pool:
    """The phrases that suit a spot."""

    entries: list[Entry]
    merits: np.ndarray
    vectors: np.ndarray


class Inventory:
    def __init__(self, persona: Persona, load_graph: Callable[[], Graph]) -> None:
        self.persona, self._load_graph = persona, load_graph
        approved = [it for it in persona.phrases if it.status == "approved" and not is_for_a_crowd(it)]
        self.approved = {phrase.key: phrase for phrase in approved}
        self.sites = {phrase.site for phrase in approved}
        self.addresses = frozenset(phrase.key for phrase in approved if phrase.site == "address")
        names = [f" {phrase.key} " for phrase in persona.phrases if phrase.site == "address"]
        self.naming = {key for key in self.approved if any(name in f" {key} " for name in names)}  # the user
        self.habits = Habits(approved)
        self.blocked = [f" {phrase.key} " for phrase in persona.phrases if phrase.status == "blocked"]
        self._by_use: dict[str, list[Phrase]] = {}  # by what a phrase fits, or else by its site
        for phrase in approved:
            for use in phrase.fits or [phrase.site]:
                self._by_use.setdefault(use, []).append(phrase)
        self._entries: dict[str, Entry] = {}
        self._pools: dict[tuple, Pool | None] = {}

    def forms_blocked(self, plain: str, styled: str) -> bool:
        """Whether edits make a blocked phrase together with the reply's own words."""
        before, after = f" {phrase_key(plain)} ", f" {phrase_key(styled)} "
        return any(after.count(key) > before.count(key) for key in self.blocked)

    def pool(self, spot: Spot, register: Register, strengths: range) -> Pool | None:
        key = _KIND_OF_SPOT(spot), register, strengths
        if key not in self._pools:
            uses = (*spot.fits, spot.site)
            suited = {
                phrase.key: phrase
                for use in uses
                for phrase in self._by_use.get(use, ())
                if phrase.strength in strengths and register.allows(phrase) and _suits(phrase, spot)
            }.values()
            entries = [self._entry(phrase) for phrase in suited]
            merits = np.array([_merit(it.phrase, spot) + _SPOKEN * it.walked for it in entries], np.float32)
            self._pools[key] = (
                Pool(entries, merits, np.array([it.vector for it in entries])) if entries else None
            )
        return self._pools[key]

    def walks(self, before: str, phrase: Phrase, after: str) -> bool:
        """Whether the graph has the path from one word of a reply, through `phrase`, to the next."""
        words = phrase.key.split()
        return (before, words[0]) in self.edges and (words[-1], after) in self.edges

    @cached_property
    def edges(self) -> set[tuple[str, str]]:
        """The graph's edges among the persona's own words, and around those that go in mid-sentence."""
        graph = self._load_graph()

        def ends_in(phrases: Iterable[Phrase]) -> np.ndarray:
            words = {word for phrase in phrases for word in phrase.key.split()}
            return np.array([word in words for word in graph.words], bool)[graph.edges]

        is_needed = ends_in(self.approved.values()).all(axis=1)
        is_needed |= ends_in(it for it in self.approved.values() if it.site == "intensifier").any(axis=1)
        return {(graph.words[one], graph.words[two]) for one, two in graph.edges[is_needed].tolist()}

    def _entry(self, phrase: Phrase) -> Entry:
        """A mined phrase stands where the posts that used it do, and a written one where its words do."""
        key, words, persona = phrase.key, phrase.key.split(), self.persona
        if key not in self._entries:
            vector = persona.contexts[key] if key in persona.contexts else persona.doc_vectors.infer(words)
            steps = [step in self.edges for step in pairwise(words)] or [True]
            cues = persona.cues.get(key, frozenset())
            self._entries[key] = Entry(phrase, roots_of(words), cues, vector, sum(steps) / len(steps))
        return self._entries[key]


def roots_of(words: Iterable[str]) -> frozenset[str]:
    """By these, "reports" echoes "report", and "red-carpet" echoes "carpet"."""
    return frozenset(
        part.rstrip("s") for word in words if word not in _SMALL_WORDS for part in word.split("-")
    )


def is_for_a_crowd(phrase: Phrase) -> bool:
    """Each reply goes to one user, so such an address is never used, even from a persona that approves it."""
    return phrase.site == "address" and is_crowd(phrase.key.split())


def _merit(phrase: Phrase, spot: Spot) -> float:
    ranks = [rank for rank, name in enumerate(spot.fits) if name in phrase.fits]
    if not ranks:
        fit = _NARROW * (len(phrase.acts) < _GENERAL)
    else:
        fit = _BEST_FIT if ranks[0] == 0 else _FALLBACK_FIT if ranks[0] == len(spot.fits) - 1 else _LESSER_FIT
    fit += _WOVEN * (phrase.site == "opener" and phrase.text[-1].isalpha())
    return fit + _VOICE * (phrase.strength >= MARKED) + _PLAYFUL * ("sober" not in phrase.gravities)


def _suits(phrase: Phrase, spot: Spot) -> bool:
    if phrase.site != spot.site:
        return False
    is_parenthesis = phrase.site == "swap" and phrase.text[-1] == ","
    has_clause = "," in phrase.text or phrase.site == "swap" and _FRAME.search(phrase.text)
    if has_clause and not (spot.takes_parenthesis if is_parenthesis else spot.takes_comma):
        return False
    if not phrase.fits:
        suits_act = spot.act in phrase.acts if spot.act else len(phrase.acts) >= _GENERAL
        if not suits_act or phrase.forms.isdisjoint(spot.forms):
            return False
    if spot.edge != "front" or spot.site == "aside":
        return True
    mark = phrase.text[-1] if phrase.text[-1] in ",:" else ""
    if not mark and phrase.fits and {"statement", "command"}.isdisjoint(spot.fits):
        return False  # a frame needs a whole clause to carry
    return mark in spot.marks and (mark == "," or spot.site != "address")
