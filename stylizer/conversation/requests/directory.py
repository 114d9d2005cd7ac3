"""Finds a persona by any of the words that its file lists."""

from collections.abc import Iterator

from rapidfuzz import fuzz, process

from stylizer.conversation.requests.patterns import VOCABULARY
from stylizer.conversation.requests.words import plain_words
from stylizer.store.persona_file import Card
from stylizer.text.lexicon import word_rows

_MIN_MISSPELT, _LIKENESS = 6, 75
_ENDINGS = ("s", "es", "n", "an", "ian", "ial", "ic", "ical", "ically", "ish", "ly", "y", "esque", "like")


class Directory:
    def __init__(self, cards: list[Card]) -> None:
        self.cards = cards
        self._aliases: dict[str, str] = {}
        self._interests: dict[str, str] = {}
        self._likenesses: dict[str, str] = {}
        # A name outranks another persona's alias; otherwise the first persona keeps a shared word.
        aliases = [(card.name, card.name) for card in cards]
        aliases += [(alias, card.name) for card in cards for alias in card.aliases]
        interests = [(interest, card.name) for card in cards for interest in card.interests]
        for table, entries in ((self._aliases, aliases), (self._interests, interests)):
            for words, name in entries:
                table.setdefault(_key(plain_words(words)), name)
        for words, name in (*aliases, *interests):
            for likeness in _likenesses(plain_words(words).replace(" ", "")):
                if not self.liking(likeness):  # "talk politics" is no request
                    self._likenesses.setdefault(likeness, name)
        listed = [word for words, _ in (*aliases, *interests) for word in plain_words(words).split()]
        run_together = [plain_words(words).replace(" ", "") for words, _ in aliases]
        self.vocabulary = [
            word for word in dict.fromkeys([*listed, *run_together, *VOCABULARY]) if len(word) > 3
        ]

    def by_alias(self, text: str) -> str | None:
        """For a value as it was typed or stored: "Pop-Star" gives the entertainer."""
        return self.named(" ".join(text.lower().replace("-", " ").split()))

    def by_interest(self, text: str) -> str | None:
        return self.liking(plain_words(text))

    def named(self, words: str) -> str | None:
        return self._aliases.get(_key(words))

    def liking(self, words: str) -> str | None:
        return self._interests.get(_key(words))

    def resembling(self, words: str) -> str | None:
        """Also by a derived word: "presidential", "poetically", "sporty"."""
        return self.named(words) or self._likenesses.get(words.replace(" ", ""))

    def misspelt(self, word: str) -> str | None:
        """For a name that is spelled by ear, and so is further out than a slip: "sheakspeer"."""
        if len(word) < _MIN_MISSPELT or not word.isalpha() or word in word_rows():
            return None
        found = process.extractOne(word, list(self._aliases), scorer=fuzz.ratio, score_cutoff=_LIKENESS)
        return self._aliases[found[0]] if found else None


def _key(words: str) -> str:
    """The same for "pop stars" and "popstar"."""
    return words.replace(" ", "").replace("_", "").removesuffix("s")


def _likenesses(word: str) -> Iterator[str]:
    for stem in {word, word.removesuffix("e"), word.removesuffix("s"), word.removesuffix("ian")}:
        yield from (stem + ending for ending in _ENDINGS)
    if word.endswith(("ics", "ician")):
        yield word[: word.rindex("ic")] + "ical"
    if word.endswith("man"):
        yield from (word.removesuffix("man") + ending for ending in ("men", "woman", "person"))
