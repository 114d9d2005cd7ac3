"""Adjusts the reader's gravity by the wording, for cases at the border of light."""

import re

from stylizer.text.grammar import is_negated
from stylizer.text.labels import Gravity
from stylizer.text.reading import Reading

_CHEER_RISK = 0.4
_FEW_SENTENCES = 3  # in a longer reply, one "not" sets no mood
_UNHAPPY = frozenset(("fail", "apologise", "comfort"))
_DAMPERS = frozenset("unfortunately sadly cancelled canceled deleted unsubscribed terminated blocked".split())
_MISHEARD = re.compile(
    r"\brephrase\b|\bi (?:did|do)(?:n't| not)(?: quite)? (?:understand|get|catch) (?:that|you|[,.])"
)


def gravity_of(reading: Reading, words: list[list[str]]) -> Gravity:
    """`words` holds each sentence's tokens in lower case."""
    if reading.gravity == "bad_news" and len(words) <= _FEW_SENTENCES:
        # Being asked to say it again is no bad news.
        text = " ".join(word for sentence in words for word in [*sentence, "."])
        return "sober" if _MISHEARD.search(text) else "bad_news"
    if reading.gravity != "light":
        return reading.gravity
    # Nor are "They have no wifi" and "I have cancelled it", but they are nothing to cheer either.
    is_subdued = reading.cheer_risk > _CHEER_RISK or any(
        act in _UNHAPPY
        or not _DAMPERS.isdisjoint(sentence)
        or (act == "inform" and len(words) <= _FEW_SENTENCES and is_negated(sentence))
        for act, sentence in zip(reading.acts, words, strict=True)
    )
    return "sober" if is_subdued else "light"
