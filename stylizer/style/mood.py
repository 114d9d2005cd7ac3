"""Adjusts the reader's gravity by the wording, for cases at the border of light."""

import re

from stylizer.text.grammar import is_negated
from stylizer.text.labels import Gravity
from stylizer.text.reading import Reading

_FEW_SENTENCES = 3  # in a longer reply, one "not" sets no mood
_UNHAPPY = frozenset(("fail", "apologise", "comfort"))
_WANTED = frozenset("refundable allowed allow available permitted possible pet-friendly included".split())
_DAMPERS = frozenset(
    "unfortunately sadly cancelled canceled deleted unsubscribed terminated blocked privacy"
    " doctor gynecologist therapist psychologist psychiatrist dermatologist specialist clinic hospital"
    " md m.d. physician practitioner pediatrician ophthalmologist".split()
)
_MISHEARD = re.compile(
    r"\brephrase\b|\b(?:i \w+(?:n't| not)|not sure i)(?: quite)? (?:understand|get|catch) (?:that|you|[,.])"
)


def gravity_of(reading: Reading, words: list[list[str]]) -> Gravity:
    """`words` holds each sentence's tokens in lower case."""
    is_short = len(words) <= _FEW_SENTENCES
    if reading.gravity == "bad_news" and is_short:
        # Being asked to say it again is no bad news.
        text = " ".join(word for sentence in words for word in [*sentence, "."])
        return "sober" if _MISHEARD.search(text) else "bad_news"
    if reading.gravity != "light":
        return reading.gravity
    denials = [
        each
        for act, each in zip(reading.acts, words, strict=True)
        if act == "inform" and is_short and is_negated(each)
    ]
    if any(not _WANTED.isdisjoint(sentence) for sentence in denials):
        return "bad_news"
    # "It has no bar" and "I have cancelled it" are nothing to cheer.
    is_subdued = denials or not _UNHAPPY.isdisjoint(reading.acts)
    return "sober" if is_subdued or any(not _DAMPERS.isdisjoint(sentence) for sentence in words) else "light"
