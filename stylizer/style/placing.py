"""The edit that puts a phrase at a spot, with the spaces, capitals and punctuation that join it."""

import re
from collections.abc import Iterable

from stylizer.store.phrase import Phrase
from stylizer.style.edits import Edit
from stylizer.style.spots import Spot

# At one position, what comes first.
_ORDER = {"aside": 0, "address": 1, "opener": 2, "intensifier": 3, "closer": 4, "emoji": 5}
_ARTICLE = re.compile(r"\b([Aa])n?(?= +\Z)")
_VOWEL_SOUND = re.compile(r"(?!uni(?!m|n)|us[eu]|eu|one)[aeiou]|honest|hono", re.IGNORECASE)
_LETTER = re.compile(r"[^\W\d]")


def edits_for(text: str, choices: Iterable[tuple[Spot, Phrase]]) -> list[Edit]:
    ordered = sorted(choices, key=lambda choice: (choice[0].position, _ORDER[choice[0].site]))
    return [_edit(text, spot, phrase) for spot, phrase in ordered]


def _edit(text: str, spot: Spot, phrase: Phrase) -> Edit:
    at, mend = spot.position, None
    if spot.edge == "front" and spot.site != "aside" and spot.initial == "lower":
        mend = at, at + 1, text[at].lower()
    elif spot.forms == ("attributive",) and (article := _ARTICLE.search(text, max(0, at - 9), at)):
        mend = *article.span(), article[1] + "n" * bool(_VOWEL_SOUND.match(phrase.text))
    return Edit(at, at, _joined(spot, phrase.text), "", phrase.key, spot.site, mend)


def _joined(spot: Spot, words: str) -> str:
    capital = _LETTER.sub(lambda letter: letter[0].upper(), words, count=1)
    if spot.site in ("aside", "closer") and capital[-1].isalnum():
        capital += "!"
    if spot.edge == "front":
        return capital + " "
    if spot.site == "address":
        return ", " + words.rstrip(",")
    if spot.site == "intensifier":
        return words + " "
    return f"{spot.stop} {capital}" if spot.site == "closer" else " " + words
