"""A persona's ways of speaking, which hold through a whole reply or not at all.

Only another word for "you" can be left half done, so only that is watched.
"""

from collections.abc import Iterable, Sequence

from stylizer.store.phrase import Phrase
from stylizer.style.register import Register
from stylizer.style.spots import Choice, Spot
from stylizer.text.meanings import plain_wordings
from stylizer.text.notation import word_list, word_map
from stylizer.text.reading import Reading

_YOU, _SMALL_WORDS = word_list("second-person"), word_list("small-words")
_FUSED = word_map("fused-pronouns")


class Habits:
    def __init__(self, approved: Iterable[Phrase]) -> None:
        self._rows = {meaning: it for it in approved if it.site == "habit" for meaning in it.fits}
        self._of_you: set[str] = set()
        self._own_words: set[str] = set()  # "thou", "thy", "hast"
        for meaning, row in self._rows.items():
            plain = {word for wording in plain_wordings()[meaning] for word in wording}
            if plain & _YOU:
                self._of_you.add(meaning)
                self._own_words |= set(row.key.split()) - plain - _SMALL_WORDS

    @property
    def has_own_you(self) -> bool:
        return bool(self._of_you)

    def agrees(self, phrase: Phrase, *, own_you: bool) -> bool:
        """Whether `phrase` can stand in a reply that does, or does not, use the persona's own "you"."""
        if not self._of_you:
            return True
        words = (_FUSED.get(word, word) for word in phrase.key.split())
        return (_YOU if own_you else self._own_words).isdisjoint(words)

    def fill(
        self, spots: Sequence[Spot], taken: Sequence[Choice], register: Register, loudest: int, own_you: bool
    ) -> list[Choice]:
        """A choice for each habit's spot that no swap has taken."""
        return [
            Choice(spot, row)
            for spot in spots
            if spot.site == "habit"
            and (row := self._rows.get(spot.fits[0]))
            and register.allows(row)
            and row.strength <= loudest
            and (own_you or spot.fits[0] not in self._of_you)
            and not any(other.start < spot.end and spot.start < other.end for other, _ in taken)
        ]


def leaves_a_you(reading: Reading, spots: Sequence[Spot]) -> bool:
    """Whether the reply says "you" anywhere outside these spots."""
    covered = {at for spot in spots for at in range(spot.start, spot.end)}
    return any(
        word in _YOU and start not in covered
        for sentence in reading.sentences
        for word, start in zip(sentence.words, sentence.starts, strict=False)
    )
