"""Decides whether a mined phrase may be added to replies, and in which role.

A phrase that was labelled before keeps its label. Any other is judged by a small network, from its words
and from how the corpus uses it, and stays pending unless the network is all but sure.
"""

import math
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cache
from typing import NamedTuple

import numpy as np

from stylizer.learn.mining import HABITS, Usage
from stylizer.learn.roles import ROLES, Role
from stylizer.store.phrase import MARKED, MILD, Phrase, Status
from stylizer.text.lexicon import is_common_word, word_vectors
from stylizer.text.notation import word_list
from stylizer.text.profanity import is_profane
from stylizer.text.spelling import meaning_of, phrase_key
from stylizer.text.syntax import is_negated
from stylizer.text.tokens import is_emoji
from stylizer.text.weights import load_arrays, unpack_words

CLASSES = (*ROLES, "no")
_SURE_GOOD, _SURE_ROLE = 0.9, 0.75
_GENDERED = word_list("gendered")
_DISTINCTIVE = math.log(3)
_RARE = 1e-6  # a rate that smooths the log-odds of rare phrases


class Verdict(NamedTuple):
    phrase: Phrase
    promise: float  # the chance that it is good; 0 for what nobody need review


@dataclass(frozen=True)
class Vetter:
    vetted: Mapping[str, tuple[str, str]]  # by key: a good phrase's role and spelling
    refused: frozenset[str]
    background: Mapping[str, float]  # by key: its usual rate in other corpora
    layers: list[np.ndarray]  # of several networks, stacked: hidden weights and bias, then output

    def vet(self, usages: list[Usage]) -> list[Verdict]:
        if not usages:
            return []
        chances = self.chances(np.array([features(usage.key, usage.habits) for usage in usages]))
        return [self._verdict(usage, row) for usage, row in zip(usages, chances, strict=True)]

    def chances(self, rows: np.ndarray) -> np.ndarray:
        """Of each of CLASSES, averaged over the networks."""
        hidden, hidden_bias, out, out_bias = self.layers
        scores = np.maximum(rows @ hidden + hidden_bias[:, None], 0) @ out + out_bias[:, None]
        odds = np.exp(scores - scores.max(axis=2, keepdims=True))
        return (odds / odds.sum(axis=2, keepdims=True)).mean(axis=0)

    def role_of(self, key: str, text: str, chances: np.ndarray) -> tuple[Role, str]:
        """The likeliest role of a phrase, and its spelling in that role."""
        if key in self.vetted:
            name, text = self.vetted[key]
            return ROLES[name], text
        role = ROLES[CLASSES[int(chances[:-1].argmax())]]
        return role, _punctuated(_in_lower_case(text), role)

    def _verdict(self, usage: Usage, chances: np.ndarray) -> Verdict:
        words = usage.key.split()
        role, text = self.role_of(usage.key, usage.text, chances)
        promise = 1 - float(chances[-1])
        if usage.key in self.vetted:
            is_good, promise = True, 1.0
        elif usage.key in self.refused or any(map(is_profane, words)):
            is_good, promise = False, 0.0
        else:
            is_good = promise >= _SURE_GOOD and chances[:-1].max() >= _SURE_ROLE and _is_low_risk(words, role)
        odds = math.log((usage.rate + _RARE) / (self.background.get(usage.key, 0.0) + _RARE))
        # An address or emoji that other corpora use more would point to their voice, not to this one.
        is_borrowed = odds < 0 and role.site in ("address", "emoji") and not role.topical
        status: Status = "approved" if is_good and not is_borrowed else "pending"
        if status == "pending" and is_emoji(usage.key):
            promise /= 100  # words are more worth a reviewer's time
        phrase = role.phrase(text, status, MARKED if odds >= _DISTINCTIVE else MILD)
        return Verdict(replace(phrase, authors=usage.authors, uses=usage.uses, distinctiveness=odds), promise)


def features(key: str, habits: np.ndarray) -> np.ndarray:
    words = meaning_of(key)
    vectors = word_vectors(words)
    shape = [is_emoji(key), len(words) == 1, len(words) == 2, len(words) / 4, (~vectors.any(axis=1)).mean()]
    meaning = 3 * np.concatenate([vectors.mean(axis=0), vectors[0], vectors[-1], np.abs(vectors).max(axis=0)])
    return np.concatenate([meaning, 2 * np.sqrt(habits), shape]).astype(np.float32)


def describe(text: str) -> Phrase:
    """The likely site, acts and gravity of a phrase that no corpus has shown in use."""
    vetter, key = shipped_vetter(), phrase_key(text)
    place = "opener" if text.endswith((",", ":")) else "frame" if text.endswith(" that") else "whole"
    habits = np.array([habit == place for habit in HABITS], float)
    chances = vetter.chances(features(key, habits)[None])[0]
    # Taken for an emoji, words would wait for a topic that they have no cues for.
    chances[:-1] *= [(role.site == "emoji") == is_emoji(key) for role in ROLES.values()]
    role, _ = vetter.role_of(key, text, chances)
    return role.phrase(_punctuated(text, role), "approved", MARKED)


@cache
def shipped_vetter() -> Vetter:
    vetted, refused, keys, rates, *layers = load_arrays(
        "vetting", "vetted", "refused", "keys", "rates", "hidden", "hidden_bias", "out", "out_bias"
    )
    rows = [line.split("\t") for line in unpack_words(vetted)]
    return Vetter(
        {phrase_key(text): (role, text) for role, text in rows},
        frozenset(unpack_words(refused)),
        dict(zip(unpack_words(keys), rates.tolist(), strict=True)),
        [layer.astype(np.float32) for layer in layers],
    )


def _is_low_risk(words: list[str], role: Role) -> bool:
    """Whether the network may approve a phrase that no label vouches for.

    Its worst errors are single words, and an address or intensifier is used too often to be guessed.
    """
    return (
        role.site in ("opener", "aside", "closer")
        and len(set(words)) == len(words) > 1
        and all(len(word) > 1 and is_common_word(word) or word in ("i", "a") for word in words)
        and _GENDERED.isdisjoint(words)
        and not is_negated(words)
    )


def _in_lower_case(text: str) -> str:
    return " ".join(word.lower() if is_common_word(word.rstrip(",")) else word for word in text.split())


def _punctuated(text: str, role: Role) -> str:
    if role.site in ("opener", "aside", "closer"):
        text = text[0].upper() + text[1:]
    is_frame = role.site == "opener" and text.endswith(" that")
    return text + role.mark if text[-1].isalnum() and not is_frame else text
