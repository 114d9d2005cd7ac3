"""The network that reads a reply: what each sentence does, how grave the whole is, and what it is about.

A small convolution runs over word vectors and is pooled for each sentence, which is then judged beside the
one before it. The reply is as grave as its gravest sentence, so length cannot bury one.
"""

import json
import math
import re
from functools import cache
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from stylizer.text.labels import ACTS, Act, Gravity
from stylizer.text.lexicon import word_rows
from stylizer.text.tokens import fold
from stylizer.text.weights import MODELS, load_arrays

# Rows after the lexicon's own.
EDGE, UNKNOWN = -1, -2
# What may be grave is left plain, but does not quiet the conversation.
_VERDICTS: dict[str, Gravity] = {
    "grave": "grave",
    "may_be_grave": "serious",
    "secret": "secret",
    "bad_news": "bad_news",
    "serious": "serious",
    "sober": "sober",
}
_PART = 24  # tokens
_LETTERS = re.compile(r"[a-z]+")


class Subject(NamedTuple):
    """The chance that a text comes from a bot of each setting: a third each, if any bot might say it."""

    everyday: float
    earnest: float
    painful: float


class Verdict(NamedTuple):
    acts: list[Act]
    confidences: list[float]  # of each act
    doubts: dict[str, float]  # the chance of each gravity, or a heavier one
    subject: Subject


def judge(sentences: list[list[str]]) -> Verdict:
    """Judge sentences of tokens as typed, in which "<slot>" stands for a placeholder or code."""
    acts, confidences, others = [], [], []
    # A run-on sentence is read in parts too, or its length would water down a grave clause.
    parts = [
        it[at : at + _PART]
        for it in sentences
        if len(it) > 2 * _PART
        for at in range(0, len(it), _PART * 3 // 4)
    ]
    for scores in _network().scores(sentences + parts or [[]]).tolist():
        chances = _softmax(scores[: len(ACTS)])
        confidences.append(max(chances))
        acts.append(ACTS[chances.index(confidences[-1])])
        others.append(scores[len(ACTS) :])
    *gravities, everyday, earnest, painful = map(max, zip(*others, strict=True))
    subject = Subject(*_softmax([everyday, earnest, painful]))
    return Verdict(acts[: len(sentences)], confidences[: len(sentences)], doubts_of(gravities), subject)


def doubts_of(scores: list[float]) -> dict[str, float]:
    """A score is the log-odds of one gravity, from sober up, given that the reply is no heavier."""
    sober, serious, secret, bad_news, grave = ((1 + math.tanh(score / 2)) / 2 for score in scores)
    bad_news = 1 - (1 - grave) * (1 - bad_news)
    serious = 1 - (1 - grave) * (1 - serious)
    sober = 1 - (1 - bad_news) * (1 - serious) * (1 - secret) * (1 - sober)
    return dict(zip(_VERDICTS, (grave, grave, secret, bad_news, serious, sober), strict=True))


def weigh(doubts: dict[str, float], limits: dict[str, float]) -> Gravity:
    """The heaviest gravity that the reply is likely enough to have."""
    return next((gravity for doubt, gravity in _VERDICTS.items() if doubts[doubt] > limits[doubt]), "light")


@cache
def thresholds() -> dict[str, float]:
    """Derived from held-out labels by training/thresholds.py."""
    return json.loads((MODELS / "thresholds.json").read_bytes())


def _softmax(scores: list[float]) -> list[float]:
    best = max(scores)
    odds = [math.exp(score - best) for score in scores]
    total = sum(odds)
    return [each / total for each in odds]


def encode(sentences: list[list[str]]) -> tuple[list[int], list[int], list[int]]:
    """Each word's row, with two edges around each sentence; where capitals are; where sentences start."""
    known = word_rows().get
    rows, capitals, starts = [EDGE, EDGE], [], []
    for tokens in sentences:
        starts.append(len(rows) - 2)
        for token in tokens:
            row = known(token)
            if row is None:
                if token.istitle():
                    capitals.append(len(rows))
                row = known(token.lower())
            if row is None:
                rows += _rows_of_unlisted(token)
            else:
                rows.append(row)
        rows += (EDGE, EDGE)
    return rows, capitals, starts


def _rows_of_unlisted(token: str) -> list[int]:
    known, word = word_rows(), fold(token)
    if word in known:
        return [known[word]]
    if not word[0].isalpha():  # Emoji and markup say little, and the labels hold few.
        return [known[word[0]]] if word[0] in ".!?-" else []
    return [known.get(part, UNKNOWN) for part in _LETTERS.findall(word)] or [UNKNOWN]


class _Network:
    def __init__(self) -> None:
        codes, scale = load_arrays("reading", "codes", "scale")
        self.words = np.multiply(codes, scale, dtype=np.float32)
        layers = load_arrays("reading", "window", "window_bias", "hidden", "hidden_bias", "out", "out_bias")
        self.window, self.window_bias, self.hidden, self.hidden_bias, self.out, self.out_bias = layers

    def scores(self, sentences: list[list[str]]) -> np.ndarray:
        """A row for each sentence: a score for each act, each gravity above light, and each setting."""
        rows, capitals, starts = encode(sentences)
        words = self.words.take(rows, axis=0)
        words[:, 0].put(capitals, 1.0)
        windows = np.concatenate((words[:-2], words[1:-1], words[2:]), axis=1).dot(self.window)
        windows += self.window_bias
        np.maximum(windows, 0, out=windows)
        # The strongest sign of each kind, and how much of the sentence bears it out.
        pooled = np.empty((len(starts), 2, windows.shape[1]), np.float32)
        for row, (start, end) in enumerate(pairwise([*starts, len(windows)])):
            np.maximum.reduce(windows[start:end], out=pooled[row, 0])
            np.divide(np.add.reduce(windows[start:end]), end - start, out=pooled[row, 1])
        both = pooled.reshape(len(starts), -1).dot(self.hidden)
        width = len(self.hidden_bias)
        hidden = both[:, :width] + self.hidden_bias
        hidden[1:] += both[:-1, width:]
        return np.maximum(hidden, 0, out=hidden).dot(self.out) + self.out_bias


@cache
def _network() -> _Network:
    return _Network()
