"""All that is known of one reply. It is read once, and every later step looks here."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from stylizer.text.labels import Gravity
from stylizer.text.language import is_english
from stylizer.text.meanings import StockPhrase, find_stock_phrases
from stylizer.text.protect import Protected, Span
from stylizer.text.reader import Subject, judge, thresholds, weigh
from stylizer.text.sentences import Sentence, split_sentences

MAX_REPLY = 20_000  # characters; of a longer text only this much is read


@dataclass(frozen=True)
class Reading:
    text: str
    protected: Protected
    sentences: list[Sentence]
    words: list[str]  # of all the sentences
    is_english: bool
    gravity: Gravity
    subject: Subject
    doubts: dict[str, float]

    def may_be_grave(self, threshold: str) -> bool:
        return self.doubts["grave"] > thresholds()[threshold]

    @property
    def is_everyday(self) -> bool:
        """Whether the text alone shows that its subject is a light one."""
        return self.gravity == "light" and self.subject.everyday > thresholds()["everyday"]

    @cached_property
    def stock_phrases(self) -> list[StockPhrase]:
        return find_stock_phrases(self.sentences, self.protected)


def read(text: str, protect: Iterable[str | Span] = ()) -> Reading:
    protected = Protected(text[:MAX_REPLY], protect)
    sentences = split_sentences(text[:MAX_REPLY], protected)
    tokens = [sentence.tokens for sentence in sentences]
    verdict = judge(tokens)
    for sentence, act, confidence in zip(sentences, verdict.acts, verdict.confidences, strict=True):
        sentence.act, sentence.confidence = act, confidence
    words = [word for sentence in sentences for word in sentence.words]
    gravity = weigh(verdict.doubts, thresholds())
    return Reading(
        text, protected, sentences, words, is_english(tokens), gravity, verdict.subject, verdict.doubts
    )
