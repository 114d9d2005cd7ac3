"""Chooses among the phrases that suit a spot: by fit, by the graph, by Doc2Vec and by recent use."""

from collections.abc import Callable, Sequence
from random import Random

import numpy as np

from stylizer.store.phrase import Phrase
from stylizer.style.inventory import Entry, Inventory, Pool, roots_of
from stylizer.style.spots import Spot
from stylizer.text.reading import Reading

FRESH_TURNS = 6
_ODDS = (5, 4, 3, 2, 1)  # of the best five, which is all that chance decides
_SIMILARITY = 0.5  # its weight beside a phrase's merit
_ON_TOPIC = 0.3  # the similarity from which a topical phrase fits


class Ranking:
    """Draws the phrases of one reply."""

    def __init__(
        self, inventory: Inventory, reading: Reading, history: Sequence[Sequence[str]], rng: Random
    ) -> None:
        self._inventory, self._reading, self._rng = inventory, reading, rng
        self._vector = inventory.persona.doc_vectors.infer(reading.words)
        self._reply_words, self._added_words = frozenset(reading.words), set[str]()
        self._roots = roots_of(self._reply_words)
        addresses = inventory.addresses
        self._barred = {key for turn in history[-FRESH_TURNS:] for key in turn}
        self._openings = {_opening(key) for turn in history[-2:] for key in turn}
        if address := next((key for turn in reversed(history) for key in turn if key in addresses), None):
            self._barred |= addresses - {address}

    def similarities(self, pool: Pool) -> np.ndarray:
        return pool.vectors @ self._vector

    def take(self, spot: Spot, pool: Pool, is_allowed: Callable[[Phrase], bool]) -> Phrase | None:
        """One of the best five. Later ones neither repeat nor echo it."""
        similarities, best = self.similarities(pool), []
        said = self._added_words | self._roots - roots_of(spot.replaced)
        for place in (-pool.merits - _SIMILARITY * similarities).argsort(kind="stable").tolist():
            entry = pool.entries[place]
            phrase = entry.phrase
            if phrase.key in self._barred or not said.isdisjoint(entry.words) or not is_allowed(phrase):
                continue
            if spot.site == "opener" and _opening(phrase.key) in self._openings:
                continue
            if spot.neighbours and not self._inventory.walks(spot.neighbours[0], phrase, spot.neighbours[1]):
                continue
            if not phrase.topical:
                best += [entry] * (not spot.needs_topic)
            elif similarities[place] >= _ON_TOPIC and self._is_cued(entry):
                best = [entry]
                break
            if len(best) == len(_ODDS) and spot.site != "emoji":
                break
        if not best:
            return None
        (entry,) = self._rng.choices(best[: len(_ODDS)], _ODDS[: len(best)])
        self._barred.add(entry.phrase.key)
        self._added_words |= entry.words
        return entry.phrase

    def _is_cued(self, entry: Entry) -> bool:
        """Whether a word of the reply points to it. "Shall I book it?" is not about books."""
        return not self._reply_words.isdisjoint(entry.cues) and any(
            word in entry.cues and sentence.tags[place] in ("NOUN", "ADJ")
            for sentence in self._reading.sentences
            for place, word in enumerate(sentence.words)
        )


def _opening(key: str) -> tuple[str, ...]:
    """Lead-ins that begin alike sound like one."""
    return tuple(key.split()[:2])
