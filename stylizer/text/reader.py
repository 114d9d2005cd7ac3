"""The network that reads a reply: what each sentence does, and how grave the whole is.

A small convolution runs over word vectors and is pooled for each sentence, which is then judged beside the
one before it. The reply is as grave as its gravest sentence, so length cannot bury one.
"""

import math
import re
from dataclasses import dataclass
from functools import cache
from itertools import pairwise

import numpy as np

from stylizer.text.labels import ACTS, GRAVITIES, Act, Gravity
from stylizer.text.lexicon import word_rows
from stylizer.text.tokens import fold
from stylizer.text.weights import load_arrays

# The doubt above which a reply is sober, serious, secret, bad news, grave. Chosen on held-out labels, to
# leave 97% of grave replies plain and cheer at most 3% of bad news.
THRESHOLDS = [0.14, 0.23, 0.5, 0.35, 0.25]
_MAY_BE_GRAVE = 0.12  # too little to call it grave, enough to leave it plain
# Rows after the lexicon's own.
EDGE, UNKNOWN = -1, -2
_LETTERS = re.compile(r"[a-z]+")


@dataclass(frozen=True)
class Verdict:
    gravity: Gravity
    acts: list[Act]
    confidences: list[float]  # of each act


def judge(sentences: list[list[str]]) -> Verdict:
    """Judge sentences of tokens as typed, in which "<slot>" stands for a placeholder or code."""
    if not sentences:
        return Verdict("light", [], [])
    acts, confidences, gravities = [], [], []
    for scores in _network().scores(sentences).tolist():
        act_scores = scores[: len(ACTS)]
        best = max(act_scores)
        acts.append(ACTS[act_scores.index(best)])
        confidences.append(1 / sum([math.exp(score - best) for score in act_scores]))
        gravities.append(scores[len(ACTS) :])
    return Verdict(weigh([*map(max, zip(*gravities, strict=True))], THRESHOLDS), acts, confidences)


def weigh(scores: list[float], thresholds: list[float]) -> Gravity:
    """The heaviest gravity that the reply is likely enough to reach.

    A score is the log-odds of one gravity, from sober up, given that the reply is no heavier.
    """
    chances = [(1 + math.tanh(score / 2)) / 2 for score in scores]  # the logistic curve, without overflow
    lighter = 1.0
    for level in range(len(scores), 0, -1):
        gravity, chance = GRAVITIES[level], chances[level - 1]
        lighter *= 1 - chance
        # Doubts add up towards the lighter gravities, but never make a secret.
        doubt = chance if gravity == "secret" else 1 - lighter
        if doubt > thresholds[level - 1] or gravity == "serious" and chances[-1] > _MAY_BE_GRAVE:
            return gravity
    return "light"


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
        """A row for each sentence: a score for each act, then for each gravity above light."""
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
