"""Adjusts the reader's gravity by the wording, for cases at the border of light."""

import re

from stylizer.text.labels import Gravity
from stylizer.text.sentences import Sentence
from stylizer.text.syntax import is_negated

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


def gravity_of(gravity: Gravity, sentences: list[Sentence]) -> Gravity:
    words, acts = [each.words for each in sentences], [each.act for each in sentences]
    is_short = len(words) <= _FEW_SENTENCES
    if gravity == "bad_news" and is_short:
        # Being asked to say it again is no bad news.
        text = " ".join(word for sentence in words for word in [*sentence, "."])
        return "sober" if _MISHEARD.search(text) else "bad_news"
    if gravity != "light":
        return gravity
    denials = [
        each
        for act, each in zip(acts, words, strict=True)
        if act == "inform" and is_short and is_negated(each)
    ]
    if any(not _WANTED.isdisjoint(sentence) for sentence in denials):
        return "bad_news"
    # "It has no bar" and "I have cancelled it" are nothing to cheer.
    is_subdued = denials or not _UNHAPPY.isdisjoint(acts)
    return "sober" if is_subdued or any(not _DAMPERS.isdisjoint(sentence) for sentence in words) else "light"
