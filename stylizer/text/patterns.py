"""The places between two words of a sentence where a word of emphasis or praise would be grammatical."""

from collections.abc import Iterator
from typing import Literal

from stylizer.text.notation import word_list
from stylizer.text.sentences import Sentence
from stylizer.text.syntax import is_negated

Kind = Literal["predicate", "attributive", "emphasis", "manner", "epithet"]
# A phrase names these under `fits`. The other two are forms.
PATTERNS = {
    "emphasis": "You can {}pay by card.",
    "manner": "We {}offer free parking.",
    "epithet": "Thanks for your {}question.",
}

_GRADABLE, _COPULAS, _QUANTITIES = word_list("gradable"), word_list("copulas"), word_list("quantities")
_ONLY_BEFORE_NOUNS, _BEFORE_INFINITIVE = word_list("only-before-nouns"), word_list("before-infinitive")
_HEDGES, _STRESSABLE = word_list("conditions", "obligations", "asking"), word_list("stressable")
_PRAISEWORTHY = word_list("praiseworthy")
_BEFORE_A_PATTERN = _COPULAS | {"i", "we", "can", "a", "an", "your", "our"}


def pattern_places(sentence: Sentence) -> Iterator[tuple[int, Kind]]:
    """Each as the number of the token that the new word would go before."""
    words = sentence.words
    if is_negated(words):
        return
    is_asserted = "?" not in sentence.stop
    for place, before in enumerate(words[:-1], 1):
        is_asserted &= before not in _HEDGES
        kind = before in _BEFORE_A_PATTERN and sentence.tokens[place].islower() and _kind(sentence, place)
        if kind and (is_asserted or kind == "epithet"):
            yield place, kind


def _kind(sentence: Sentence, place: int) -> Kind | None:
    before, word, after = [*sentence.words[place - 1 : place + 2], ""][:3]
    if word in _GRADABLE and before in ("a", "an"):
        is_noun = after.isalpha() and after not in _QUANTITIES and after not in _GRADABLE
        return "attributive" if is_noun and word not in ("pretty", "kind") else None
    if word in _GRADABLE and before in _COPULAS:
        stands_alone = not after and word not in _ONLY_BEFORE_NOUNS
        if stands_alone or word in _BEFORE_INFINITIVE and after in ("to", "that", "you"):
            return "predicate"
    if before in ("your", "our"):
        # "Your order number" is about a number.
        is_head = word in _PRAISEWORTHY and not (
            after and sentence.tags[place + 1] in ("NOUN", "PROPN", "NUM", "X", "SYM")
        )
        return "epithet" if is_head and sentence.tags[place] == "NOUN" else None
    if before in ("i", "we"):
        return "manner" if word in _STRESSABLE else None
    if before == "can":
        return "emphasis" if place > 1 and sentence.tags[place] in ("VERB", "AUX") else None
    if before not in _COPULAS or word in _QUANTITIES or after == "to" or word.endswith("ing"):
        return None
    # Only a quality can be stressed: "certainly a $35 ticket" is not English.
    quality = place + (word in ("a", "an", "the") and after.isalpha())
    return "emphasis" if sentence.tags[quality] == "ADJ" and sentence.tokens[quality].islower() else None
