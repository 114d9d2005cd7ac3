"""A persona's approved phrases, looked up by spot and ranked for a reply."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

import numpy as np

from stylizer.store.persona import Persona
from stylizer.store.phrase import MARKED, Phrase
from stylizer.style.spots import Spot
from stylizer.text.labels import Gravity
from stylizer.text.notation import word_list
from stylizer.text.reading import Reading
from stylizer.text.spelling import phrase_key
from stylizer.text.tagger import tag

_GENERAL = 10  # a phrase that suits this many acts is safe where the act is in doubt
_TOP = 5
FRESH_TURNS, _ADDRESS_TURNS = 6, 3

# The weights of the ranking. Chance is a large part, or five phrases would take every reply of a kind.
_CHANCE = 1.0
_SIMILARITY = 0.3
_DISTINCTIVENESS = 0.01
_VOICE = 0.05
_FIT = 0.15
_RECENT = 0.5
_ON_TOPIC = 0.3  # the similarity from which a topical phrase fits

_SMALL_WORDS = word_list("small-words")


@dataclass(frozen=True, slots=True)
class Entry:
    phrase: Phrase
    key: str
    row: int
    merit: float
    words: frozenset[str]  # a reply that has one of these would echo it
    cues: frozenset[str]


@dataclass(frozen=True, slots=True)
class Suited:
    """The phrases that suit a spot."""

    general: list[Entry]
    marked: list[Entry]  # those of the general ones that carry the voice
    topical: list[Entry]

    def __len__(self) -> int:
        return len(self.general) + len(self.topical)


class Inventory:
    def __init__(self, persona: Persona) -> None:
        self.persona = persona
        approved = [phrase for phrase in persona.phrases if phrase.status == "approved"]
        self.entries = [_entry(phrase, row, persona) for row, phrase in enumerate(approved)]
        self.addresses = frozenset(phrase.key for phrase in approved if phrase.site == "address")
        self.approved = {phrase.key: phrase for phrase in approved}
        self.blocked = [f" {phrase.key} " for phrase in persona.phrases if phrase.status == "blocked"]
        nowhere = np.zeros(persona.doc_vectors.vectors.shape[1], np.float32)
        contexts = [persona.contexts.get(phrase.key, nowhere) for phrase in approved]
        self._contexts = np.array(contexts, np.float32).reshape(len(approved), len(nowhere))
        self._suited: dict[tuple, Suited] = {}

    def similarities(self, words: list[str]) -> list[float]:
        """By Doc2Vec, between a reply and the posts that used each phrase."""
        return (self._contexts @ self.persona.doc_vectors.infer(words)).tolist()

    def forms_blocked(self, plain: str, styled: str) -> bool:
        """Whether additions make a blocked phrase together with the reply's own words."""
        before, after = f" {phrase_key(plain)} ", f" {phrase_key(styled)} "
        return any(after.count(key) > before.count(key) for key in self.blocked)

    def suited(self, spot: Spot, gravity: Gravity, loudest: int) -> Suited:
        situation = spot.site, spot.edge, spot.act, spot.forms, spot.initial == "unsure", gravity, loudest
        if situation not in self._suited:
            entries = [
                entry
                for entry in self.entries
                if entry.phrase.strength <= loudest and _suits(entry.phrase, spot, gravity)
            ]
            general = [entry for entry in entries if not entry.phrase.topical]
            marked = [entry for entry in general if entry.phrase.strength >= MARKED]
            self._suited[situation] = Suited(
                general, marked, [entry for entry in entries if entry.phrase.topical]
            )
        return self._suited[situation]


class Ranking:
    """Draws phrases for one reply."""

    def __init__(
        self, inventory: Inventory, reading: Reading, history: Sequence[Sequence[str]], rng: Random
    ) -> None:
        self._rng, words = rng, reading.words
        self._tokens, self._words = words, set(words)
        self._similarities = inventory.similarities(words)
        used = [key for turn in history for key in turn]
        self._used = set(used)
        self._barred = {key for turn in history[-FRESH_TURNS:] for key in turn} - inventory.addresses
        address = next((key for key in reversed(used) if key in inventory.addresses), None)
        if address:
            is_fresh = not any(address in turn for turn in history[1 - _ADDRESS_TURNS :])
            self._barred |= inventory.addresses - ({address} if is_fresh else set())

    def take(self, suited: Suited, weakest: int | None) -> Phrase | None:
        """A phrase of at least this strength, or on the topic. Later ones neither repeat nor echo it."""
        if weakest is None:
            entry = self._on_topic(suited)
        else:
            entry = self._draw(suited.marked if weakest == MARKED else suited.general)
        if entry:
            self._barred.add(entry.key)
            self._words |= entry.words
        return entry.phrase if entry else None

    def _on_topic(self, suited: Suited) -> Entry | None:
        """Of the topical phrases that a word of the reply points to, the nearest, if it is near."""
        cued = (
            it for it in suited.topical if not self._words.isdisjoint(it.cues) and it.key not in self._barred
        )
        best = max(cued, key=lambda entry: self._similarities[entry.row], default=None)
        if not best or self._similarities[best.row] < _ON_TOPIC:
            return None
        # "Shall I book it?" is not about books.
        cue = next((place for place, word in enumerate(self._tokens) if word in best.cues), 0)
        start = max(0, cue - 4)
        return best if tag(self._tokens[start : cue + 4])[cue - start] != "VERB" else None

    def _draw(self, entries: list[Entry]) -> Entry | None:
        """One of the five best."""
        chance, similarities = self._rng.random, self._similarities
        words, used, barred = self._words, self._used, self._barred
        fresh = [entry for entry in entries if entry.key not in barred and words.isdisjoint(entry.words)]
        fresh.sort(
            key=lambda entry: (
                entry.merit
                + _SIMILARITY * similarities[entry.row]
                + _CHANCE * chance()
                - _RECENT * (entry.key in used)
            )
        )
        return self._rng.choice(fresh[-_TOP:]) if fresh else None


def _entry(phrase: Phrase, row: int, persona: Persona) -> Entry:
    merit = (
        _VOICE * (phrase.strength >= MARKED)
        + _FIT * (len(phrase.acts) < _GENERAL)
        + _DISTINCTIVENESS * min(phrase.distinctiveness, 4.0)
    )
    words = frozenset(phrase.key.split()) - _SMALL_WORDS
    return Entry(phrase, phrase.key, row, merit, words, persona.cues.get(phrase.key, frozenset()))


def _suits(phrase: Phrase, spot: Spot, gravity: Gravity) -> bool:
    if phrase.site != spot.site or gravity not in phrase.gravities or phrase.forms.isdisjoint(spot.forms):
        return False
    if not (spot.act in phrase.acts if spot.act else len(phrase.acts) >= _GENERAL):
        return False
    if spot.edge != "front" or spot.site == "aside":
        return True
    if spot.site == "address" and not phrase.text.endswith(","):
        return False
    # After a colon either case is right, so only there can a word follow that may be a name.
    return spot.initial != "unsure" or phrase.text.endswith(":")
