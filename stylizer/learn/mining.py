"""Finds the paths of the pruned graph that stand apart from their sentences, and how each is used."""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass

import numpy as np

from stylizer.learn.corpus import ENOUGH_AUTHORS, Corpus
from stylizer.learn.walks import COMMA, NO_PAUSE, STOP, Walks
from stylizer.text.notation import word_list
from stylizer.text.sentences import is_capitalised
from stylizer.text.spelling import phrase_key
from stylizer.text.tokens import is_picture

MAX_MINED = 4000
_POSTS_FOR_ONE_MORE_USE = 20_000  # where posts are counted, chance repeats grow with the corpus
_USES_PER_AUTHOR = 20
_SAMPLES = 12

PLACES = ("opener", "middle", "tail", "whole", "frame", "vocative", "degree")
HABITS = (*PLACES, "post_start", "post_end", "exclaimed", "asked", "capital")


@dataclass(frozen=True)
class Usage:
    key: str
    text: str  # the commonest spelling
    authors: int  # who walked it whole; distinct posts where the corpus has too few authors
    uses: int
    support: int  # as `authors`, but only where it stood apart
    posts: np.ndarray  # in which it stood apart, or failing that, any that hold it
    rate: float  # uses apart for each word of the corpus, with no author counting for many
    habits: np.ndarray  # the share of its uses that show each of HABITS


def needed_support(corpus: Corpus) -> int:
    counts_posts = corpus.voices() is not corpus.authors
    return ENOUGH_AUTHORS + counts_posts * (len(corpus) // _POSTS_FOR_ONE_MORE_USE)


def mine(corpus: Corpus, walks: Walks, wanted: Collection[str] = ()) -> list[Usage]:
    """The best-supported paths, and those keys of `wanted` that the corpus walks at all."""
    if not len(walks.words):
        return []
    voters = corpus.voices()[walks.posts].astype(np.int64)
    needed = needed_support(corpus)
    neighbours = _Neighbours(walks)
    keys = list(dict.fromkeys([*_supported_keys(walks, neighbours, voters, needed), *filter(None, wanted)]))

    indexes, starts = walks.find(keys)
    order = np.argsort(indexes, kind="stable")
    indexes, starts = indexes[order], starts[order]
    ends = starts + np.array([len(key.split()) for key in keys], int)[indexes]
    places = neighbours.places(starts, ends)
    apart = np.logical_or.reduce(places)
    habits = [
        np.bincount(indexes[h], minlength=len(keys)) for h in places + _manners(corpus, walks, starts, ends)
    ]
    shares = np.array(habits).T / np.maximum(np.bincount(indexes, minlength=len(keys)), 1)[:, None]
    authors, _ = _votes(indexes, voters[starts], len(keys))
    support, capped = _votes(indexes[apart], voters[starts[apart]], len(keys))

    usages = []
    bounds = np.searchsorted(indexes, np.arange(len(keys) + 1))
    for index, key in enumerate(keys):
        uses = np.arange(bounds[index], bounds[index + 1])
        if len(uses):
            telling = uses[apart[uses]] if support[index] else uses
            samples = telling[:: 1 + len(telling) // _SAMPLES]
            text = _spelling(corpus, key, walks.tokens[starts[samples]], walks.tokens[ends[samples] - 1])
            posts = np.unique(walks.posts[starts[telling]])
            rate = capped[index] / len(walks.words)
            counts = int(authors[index]), len(uses), int(support[index])
            usages.append(Usage(key, text, *counts, posts, rate, shares[index]))
    return usages


class _Neighbours:
    def __init__(self, walks: Walks) -> None:
        self.pauses = walks.pauses
        # Padded, so that the places before the first word and after the last can be looked up.
        self.that, self.subject, self.before_address, self.before_degree, self.praise = (
            np.append(walks.among(words), False)
            for words in (
                ["that"],
                *map(word_list, ("subjects", "before-address", "before-degree", "praise")),
            )
        )

    def places(self, starts: np.ndarray, ends: np.ndarray) -> list[np.ndarray]:
        """For each of PLACES, which of these paths stand there."""
        before, after, length = self.pauses[starts], self.pauses[ends], ends - starts
        opens, closes = before == STOP, after == STOP
        joined = (before == NO_PAUSE) & (length <= 2)
        carries_clause = self.that[ends - 1] | self.subject[ends] & (length <= 2)
        return [
            opens & (after == COMMA),
            (before == COMMA) & (after == COMMA),
            (before == COMMA) & closes,
            opens & closes,
            opens & (after == NO_PAUSE) & carries_clause,
            joined & (after > NO_PAUSE) & self.before_address[starts - 1],
            joined & (after == NO_PAUSE) & self.before_degree[starts - 1] & self.praise[ends],
        ]


def _supported_keys(walks: Walks, neighbours: _Neighbours, voters: np.ndarray, needed: int) -> list[str]:
    after_cue = np.roll(neighbours.before_address | neighbours.before_degree, 1)[:-1]
    spelled = list(walks.numbers)
    found = []
    for length, starts, hashes in walks.paths_from(
        np.flatnonzero((walks.pauses[:-1] > NO_PAUSE) | after_cue)
    ):
        apart = np.logical_or.reduce(neighbours.places(starts, starts + length))
        starts = starts[apart]
        _, firsts, paths = np.unique(hashes[apart], return_index=True, return_inverse=True)
        support, _ = _votes(paths, voters[starts], len(firsts))
        for path in np.flatnonzero(support >= needed):
            start = starts[firsts[path]]
            words = [spelled[word] for word in walks.words[start : start + length]]
            if not any(word[0] == "<" and word[-1] == ">" for word in words):
                # Longer paths are rarer and hold more character, so they need less support to be kept.
                found.append((-support[path] * length, " ".join(words)))
    return [key for _, key in sorted(found)[:MAX_MINED]]


def _votes(paths: np.ndarray, voters: np.ndarray, size: int) -> tuple[np.ndarray, np.ndarray]:
    """For each path: how many voters walked it, and its uses with each voter's capped."""
    pairs, uses = np.unique(voters * size + paths, return_counts=True)
    paths = pairs % max(size, 1)
    return np.bincount(paths, minlength=size), np.bincount(paths, np.minimum(uses, _USES_PER_AUTHOR), size)


def _manners(corpus: Corpus, walks: Walks, starts: np.ndarray, ends: np.ndarray) -> list[np.ndarray]:
    """The HABITS that are not PLACES."""
    initials = np.array([token[0] for token in corpus.vocabulary])
    is_capital = np.array([token.istitle() and is_capitalised(token) for token in corpus.vocabulary])
    last = walks.tokens[ends - 1]
    following = corpus.tokens[np.minimum(last + 1, len(corpus.tokens) - 1)]
    posts = walks.posts[starts]
    return [
        walks.tokens[starts] == corpus.bounds[posts],
        last >= corpus.bounds[posts + 1] - 3,
        (initials == "!")[following],
        (initials == "?")[following],
        is_capital[corpus.tokens[last]] & (walks.pauses[ends - 1] < STOP),
    ]


def _spelling(corpus: Corpus, key: str, firsts: np.ndarray, lasts: np.ndarray) -> str:
    spellings: Counter[str] = Counter()
    for first, last in zip(firsts.tolist(), lasts.tolist(), strict=True):
        tokens = [corpus.vocabulary[token] for token in corpus.tokens[first : last + 1].tolist()]
        kept = [
            token if token == "," else " " + token for token in tokens if token[0].isalnum() or token in ",&"
        ]
        spellings[tokens[0] if is_picture(key) else "".join(kept).strip().replace("’", "'")] += 1
    # A path can start or end inside a contraction; then the key itself is the only true spelling.
    return next((text for text, _ in spellings.most_common() if phrase_key(text) == key), key)
