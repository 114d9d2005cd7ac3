"""All that is known of one reply. It is read once, and every later step looks here."""

from collections.abc import Iterable
from dataclasses import dataclass

from stylizer.text.labels import Gravity
from stylizer.text.language import is_english
from stylizer.text.mood import gravity_of
from stylizer.text.protect import Protected, Span
from stylizer.text.reader import judge
from stylizer.text.sentences import Sentence, split_sentences

MAX_REPLY = 20_000  # characters; of a longer text only this much is read


@dataclass(frozen=True, slots=True)
class Reading:
    text: str
    protected: Protected
    sentences: list[Sentence]
    words: list[str]  # of all the sentences
    is_english: bool
    gravity: Gravity


def read(text: str, protect: Iterable[str | Span] = ()) -> Reading:
    protected = Protected(text[:MAX_REPLY], protect)
    sentences = split_sentences(text[:MAX_REPLY], protected)
    tokens = [sentence.tokens for sentence in sentences]
    verdict = judge(tokens)
    for sentence, act, confidence in zip(sentences, verdict.acts, verdict.confidences, strict=True):
        sentence.act, sentence.confidence = act, confidence
    words = [word for sentence in sentences for word in sentence.words]
    gravity = gravity_of(verdict.gravity, sentences)
    return Reading(text, protected, sentences, words, is_english(tokens), gravity)
