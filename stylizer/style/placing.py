"""The edit that puts a phrase at a spot, with the spaces, capitals and punctuation that join it."""

import re
from collections.abc import Iterable

from stylizer.style.edits import Edit
from stylizer.style.spots import Choice, Spot
from stylizer.text.syntax import starts_with_vowel

# At one position, what comes first.
_ORDER = ("aside", "address", "opener", "intensifier", "closer", "emoji", "swap", "habit")
_ARTICLE = re.compile(r"(?<!\S)(?:a|(?<!\w )A)n?(?= +\Z)")
_LETTER = re.compile(r"[^\W\d]")
_KEEPS_CAPITAL = re.compile(r"[IO]\b|[A-Z]{2}")


def edits_for(text: str, choices: Iterable[Choice]) -> list[Edit]:
    edits: list[Edit] = []
    for spot, phrase in sorted(choices, key=lambda it: (it.spot.start, _ORDER.index(it.spot.site))):
        start, mend = spot.start, None
        follows_lead_in = bool(edits) and edits[-1].end == start and edits[-1].site != "aside"
        if follows_lead_in:  # this edit replaces the letter that the last one would lower
            edits[-1] = edits[-1]._replace(mend=None)
        if spot.edge == "front" and spot.site != "aside" and spot.initial == "lower":
            mend = start, start + 1, text[start].lower()
        elif spot.edge == "inside" and (article := _ARTICLE.search(text, max(0, start - 9), start)):
            mend = *article.span(), article[0][0] + "n" * starts_with_vowel(phrase.text)
        new = _joined(spot, phrase.text, is_capital=spot.is_capital and not follows_lead_in)
        edits.append(Edit(start, spot.end, new, text[start : spot.end], phrase.key, spot.site, mend))
    return edits


def _joined(spot: Spot, words: str, *, is_capital: bool) -> str:
    if is_capital or spot.site == "closer":
        words = _LETTER.sub(lambda letter: letter[0].upper(), words, count=1)
    elif spot.site == "opener" and not _KEEPS_CAPITAL.match(words):
        words = _LETTER.sub(lambda letter: letter[0].lower(), words, count=1)
    if spot.site in ("aside", "closer") and words[-1].isalnum():
        words += "!"
    if spot.replaced:
        return words
    if spot.edge == "front" or spot.site == "intensifier":
        return words + " "
    if spot.site == "address":
        return ", " + words.rstrip(",")
    return f"{spot.stop} {words}" if spot.site == "closer" else " " + words
