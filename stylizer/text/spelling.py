"""One key for all the ways that people spell a phrase."""

import re
import unicodedata
from functools import lru_cache

from stylizer.text.notation import word_map
from stylizer.text.tokens import PLACEHOLDERS, STRETCH, fold, is_emoji, is_picture, tokenize

_SHORT_FORMS = word_map("short-forms")
_CLITICS = {"'m": " am", "'re": " are", "'ve": " have", "'ll": " will", "'d": " would", "n't": " not"}
_CLITIC = re.compile(f"(?:{'|'.join(_CLITICS)})$")
_REPEATS = re.compile(r"(.)\1+")
_EMOJI_MODIFIERS = re.compile("[\ufe0f\U0001f3fb-\U0001f3ff]")


@lru_cache(maxsize=16384)
def spell_out(token: str) -> list[str]:
    """The words that a token stands for: none for punctuation, two for a contraction."""
    word = fold(token)
    if is_picture(token) or "\u231a" <= token[0] != "\ufffd" and unicodedata.category(token[0]) == "So":
        return _EMOJI_MODIFIERS.sub("", word).split()
    word = _SHORT_FORMS.get(word) or _CLITIC.sub(lambda clitic: _CLITICS[clitic[0]], word)
    if not any(letter.isalnum() for letter in word):
        return []
    # "sooo" and "gooood" have lost their true length, so a stretched word keeps single letters only.
    return (_REPEATS.sub(r"\1", word) if STRETCH.search(word) else word).split()


def phrase_key(text: str) -> str:
    """The same for "Let's gooo!" and "let us go"."""
    words = []
    for token in tokenize(text):
        # To a graph all hashtags are one, but an owner's "#GoTeam" is not their "#Sale".
        words += [token.lower()] if fold(token) in PLACEHOLDERS else spell_out(token)
    return " ".join(words)


def meaning_of(key: str) -> list[str]:
    """The words of a phrase, or of an emoji's Unicode name."""
    return (unicodedata.name(key[0], "").lower() if is_emoji(key) else key).split() or [""]
