"""A user's message as plain lower-case words, with slips of the finger put right."""

import re
import unicodedata
from collections.abc import Iterable

from stylizer.text.lexicon import word_rows
from stylizer.text.spelling import spell_out

_WORD = re.compile(r"[^\W_]+(?:['’][^\W_]+)*")
_STRETCH = re.compile(r"(.)\1\1")
# Common enough in writing for the lexicon to know them, or too short to guess.
_CHAT_SPELLINGS = {
    **dict.fromkeys(("liek", "lik", "lyk", "lyke", "lke"), "like"),
    **dict.fromkeys(("tak", "tlk", "tawk", "talkk"), "talk"),
    **dict.fromkeys(("wat", "wut", "wht"), "what"),
    **dict.fromkeys(("ur", "yr", "thy"), "your"),
    **dict.fromkeys(("ya", "yu", "thou"), "you"),
    **dict.fromkeys(("cn", "canst"), "can"),
    **dict.fromkeys(("plis", "plez", "pleas", "plss", "prithee"), "please"),
    **{f"{verb}nt": f"{verb} not" for verb in ("do", "would", "could", "did")},
    **{f"{verb}in": f"{verb}ing" for verb in ("talk", "speak", "sound")},
    "b": "be",
    "cant": "can not",
    "youre": "you are",
    "whats": "what is",
    "thats": "that is",
    "id": "i would",
    "wanna": "want to",
    "gimme": "give me",
    "lemme": "let me",
    "kinda": "kind of",
    "luv": "love",
    "teh": "the",
}


def plain_words(text: str) -> str:
    """The same for "Don't talk like THAT!!" and "dont talk like that"."""
    tokens = _WORD.findall(unicodedata.normalize("NFKC", text).lower())
    return " ".join(_spelled(token) for token in tokens)


def _spelled(token: str) -> str:
    if token in _CHAT_SPELLINGS:
        return _CHAT_SPELLINGS[token]
    if token.isalnum() and len(token) > 4 and not _STRETCH.search(token):
        return token
    return token if token[0].isdigit() else " ".join(spell_out(token)).removesuffix("'s")


class Speller:
    """Corrects a non-word to a vocabulary word. Real words stay: "walk" is not "talk", nor "bird" "bard"."""

    def __init__(self, vocabulary: Iterable[str]) -> None:
        self._vocabulary = dict.fromkeys(vocabulary)
        self._by_gap: dict[str, str] = {}
        for word in self._vocabulary:
            if len(word) > 3:
                for gap in _gaps(word):
                    self._by_gap.setdefault(gap, word)

    def correct(self, words: str) -> str:
        known = word_rows()
        return " ".join(word if word in known else self._nearest(word) for word in words.split())

    def _nearest(self, word: str) -> str:
        if word in self._vocabulary or len(word) > 30:
            return word
        return next((self._by_gap[gap] for gap in _gaps(word) if gap in self._by_gap), word)


def _gaps(word: str) -> list[str]:
    """The word less one letter, or less two if it is long. Words a slip or two apart share one."""
    once = [word[:place] + word[place + 1 :] for place in range(len(word))]
    twice = (
        [gap[:place] + gap[place + 1 :] for gap in once for place in range(len(gap))] if len(word) > 8 else []
    )
    return [word, *once, *twice]
