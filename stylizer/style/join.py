"""Puts the chosen phrases into the reply."""

import re

from stylizer.store.phrase import Phrase
from stylizer.style.result import Styled
from stylizer.style.spots import Spot

# At one position, what comes first.
_ORDER = {"aside": 0, "address": 1, "opener": 2, "intensifier": 3, "closer": 4, "emoji": 5}
_ARTICLE = re.compile(r"\b([Aa])n?( +)\Z")
_VOWEL_SOUND = re.compile(r"(?!uni(?!m|n)|us[eu]|eu|one)[aeiou]|honest|hono", re.IGNORECASE)


def join(text: str, choices: list[tuple[Spot, Phrase]]) -> Styled:
    """Cutting the added spans out of the result gives `text` again, but for a capital or an a/an."""
    styled, added, copied = "", [], 0
    choices = sorted(choices, key=lambda choice: (choice[0].position, _ORDER[choice[0].site]))
    for spot, phrase in choices:
        styled += text[copied : spot.position]
        copied = max(copied, spot.position)
        if spot.site == "intensifier" and spot.forms == ("attributive",):
            styled = _ARTICLE.sub(r"\1n\2" if _VOWEL_SOUND.match(phrase.text) else r"\1\2", styled)
        addition = _addition(spot, phrase.text)
        added.append((len(styled), len(styled) + len(addition)))
        styled += addition
        if spot.edge == "front" and spot.site != "aside" and spot.initial == "lower":
            styled += text[copied].lower()
            copied += 1
    return Styled(styled + text[copied:], tuple(added), None, tuple(phrase.key for _, phrase in choices))


def _addition(spot: Spot, words: str) -> str:
    capital = re.sub(r"[^\W\d]", lambda letter: letter[0].upper(), words, count=1)
    if spot.site in ("aside", "closer") and capital[-1].isalnum():
        capital += "!"
    if spot.edge == "front":
        return capital + " "
    if spot.site == "address":
        return ", " + words.rstrip(",")
    if spot.site == "intensifier":
        return words + " "
    return f"{spot.stop} {capital}" if spot.site == "closer" else " " + words
