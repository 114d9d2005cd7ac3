"""A user's message as plain lower-case words, with slips of the finger put right."""

import re
import unicodedata
from collections.abc import Sequence

from rapidfuzz import process
from rapidfuzz.distance import OSA

from stylizer.text.lexicon import word_rows
from stylizer.text.notation import word_map
from stylizer.text.spelling import spell_out
from stylizer.text.tokens import STRETCH

_WORD = re.compile(r"[^\W_]+(?:['’][^\W_]+)*")
_CHAT_SPELLINGS = word_map("chat-spellings")


def plain_words(text: str) -> str:
    """The same for "Don't talk like THAT!!" and "dont talk like that"."""
    tokens = _WORD.findall(unicodedata.normalize("NFKC", text).lower())
    return " ".join(_spelled(token) for token in tokens)


def _spelled(token: str) -> str:
    if token in _CHAT_SPELLINGS:
        return _CHAT_SPELLINGS[token]
    if token.isalnum() and len(token) > 4 and not STRETCH.search(token):
        return token
    return token if token[0].isdigit() else " ".join(spell_out(token)).removesuffix("'s")


def corrected(words: str, vocabulary: Sequence[str]) -> str:
    """Each non-word as its nearest of `vocabulary`. Real words stay: "bird" is no slip for "bard"."""
    return " ".join(word if word in word_rows() else _nearest(word, vocabulary) for word in words.split())


def _nearest(word: str, vocabulary: Sequence[str]) -> str:
    slips = 0 if len(word) < 3 or len(word) > 30 else 1 if len(word) < 9 else 2
    found = process.extractOne(word, vocabulary, scorer=OSA.distance, score_cutoff=slips)
    return found[0] if found else word
