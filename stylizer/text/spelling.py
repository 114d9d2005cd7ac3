"""One key for all the ways that people spell a phrase."""

import re
import unicodedata
from functools import lru_cache

from stylizer.text.tokens import EMOJI, EMOTICON, HANDLE, HASHTAG, NUMBER, URL, fold, tokenize

_SHORT_FORMS = {
    "u": "you",
    "r": "are",
    "&": "and",
    "im": "i am",
    "lets": "let us",
    "let's": "let us",
    "can't": "can not",
    "cannot": "can not",
    "won't": "will not",
    "yall": "y'all",
    "ya'll": "y'all",
    "thx": "thanks",
    "pls": "please",
    "plz": "please",
    **{f"{word}'s": f"{word} is" for word in ("it", "that", "here", "there", "what")},
}
_CLITICS = {"'m": " am", "'re": " are", "'ve": " have", "'ll": " will", "'d": " would", "n't": " not"}
_CLITIC = re.compile(f"(?:{'|'.join(_CLITICS)})$")
_REPEATS = re.compile(r"(.)\1+")
_STRETCH = re.compile(r"(.)\1\1")
_EMOJI_MODIFIERS = re.compile("[\ufe0f\U0001f3fb-\U0001f3ff]")


@lru_cache(maxsize=16384)
def spell_out(token: str) -> list[str]:
    """The words that a token stands for: none for punctuation, two for a contraction."""
    word = fold(token)
    if EMOJI.fullmatch(word) or EMOTICON.fullmatch(token):
        return _EMOJI_MODIFIERS.sub("", word).split()
    word = _SHORT_FORMS.get(word) or _CLITIC.sub(lambda clitic: _CLITICS[clitic[0]], word)
    if not any(letter.isalnum() for letter in word):
        return []
    # "sooo" and "gooood" have lost their true length, so a stretched word keeps single letters only.
    return (_REPEATS.sub(r"\1", word) if _STRETCH.search(word) else word).split()


def phrase_key(text: str) -> str:
    """The same for "Let's gooo!" and "let us go"."""
    words = []
    for token in tokenize(text):
        # To a graph all hashtags are one, but an owner's "#GoTeam" is not their "#Sale".
        words += [token.lower()] if fold(token) in (URL, HASHTAG, HANDLE, NUMBER) else spell_out(token)
    return " ".join(words)


def meaning_of(key: str) -> list[str]:
    """The words of a phrase, or of an emoji's Unicode name."""
    return (unicodedata.name(key[0], "").lower() if EMOJI.match(key) else key).split() or [""]
