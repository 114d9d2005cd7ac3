"""A corpus as walks over spelled-out words, with the pause between each word and the next."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import count

import numpy as np

from stylizer.learn.bigrams import pair
from stylizer.learn.corpus import Corpus
from stylizer.store.persona import Graph
from stylizer.text.spelling import spell_out
from stylizer.text.tokens import HANDLE, HASHTAG, URL, is_picture

NO_PAUSE, COMMA, STOP = 0, 1, 2
MAX_WORDS = 9
_MULTIPLIER = np.uint64(0x9E3779B97F4A7C15)


@dataclass(frozen=True)
class Walks:
    numbers: dict[str, int]  # of each word
    words: np.ndarray  # every post's words in a row
    tokens: np.ndarray  # each word's place in the corpus
    posts: np.ndarray
    pauses: np.ndarray  # pauses[i] is before word i, pauses[i + 1] after it
    joined: np.ndarray  # whether a path may go on to word i from the one before it

    def along(self, graph: Graph) -> "Walks":
        """With paths that follow only the edges of `graph`."""
        numbers = np.array([self.numbers.get(word, len(self.numbers)) for word in graph.words], np.int32)
        edges = np.sort(np.append(pair(*numbers[graph.edges].T), np.iinfo(np.int64).max))
        steps = pair(self.words[:-1], self.words[1:])
        joined = self.joined.copy()
        joined[1:-1] &= edges[np.searchsorted(edges, steps)] == steps
        return replace(self, joined=joined)

    def among(self, words: Iterable[str]) -> np.ndarray:
        """For each place, whether one of `words` stands there."""
        chosen = np.zeros(len(self.numbers), bool)
        chosen[[self.numbers[word] for word in words if word in self.numbers]] = True
        return chosen[self.words]

    def paths_from(self, starts: np.ndarray) -> Iterator[tuple[int, np.ndarray, np.ndarray]]:
        """For each length, the starts that go that far within a sentence, and a hash of each path."""
        hashes = np.zeros(len(starts), np.uint64)
        for length in range(1, MAX_WORDS + 1):
            hashes = hashes * _MULTIPLIER + self.words[starts + length - 1].astype(np.uint64) + np.uint64(1)
            yield length, starts, hashes
            going = self.joined[starts + length]
            starts, hashes = starts[going], hashes[going]

    def find(self, keys: list[str]) -> tuple[np.ndarray, np.ndarray]:
        """Every place where a key is walked whole: the key's index, and the first word's place."""
        children: dict[tuple[int, int], int] = {}
        ends = {}
        for index, key in enumerate(keys):
            node = 0
            for word in key.split():
                step = node, self.numbers.get(word, len(self.numbers))
                node = children.setdefault(step, len(children) + 1)
            ends[node] = index
        width = len(self.numbers) + 1
        steps = np.array([node * width + word for node, word in children] + [np.iinfo(np.int64).max])
        order = np.argsort(steps)
        steps = steps[order]
        key_at = np.full(len(steps) + 1, -1)
        key_at[list(ends)] = list(ends.values())

        starts = np.flatnonzero(self.among({key.partition(" ")[0] for key in keys}))
        nodes, length = np.zeros(len(starts), np.int64), 0
        indexes, places = [starts[:0]], [starts[:0]]
        while len(starts):
            wanted = nodes * width + self.words[starts + length]
            slots = np.searchsorted(steps, wanted)
            known = steps[slots] == wanted
            starts, nodes, length = starts[known], order[slots[known]] + 1, length + 1
            whole = key_at[nodes] >= 0
            indexes.append(key_at[nodes[whole]])
            places.append(starts[whole])
            going = self.joined[starts + length]
            starts, nodes = starts[going], nodes[going]
        return np.concatenate(indexes), np.concatenate(places)


def _pause(token: str, words: list[str]) -> int:
    if words:
        return STOP if words == [URL] or is_picture(token) else NO_PAUSE
    return STOP if token[0] in ".!?…\n" else COMMA if token[0] in ",;:-–—" else NO_PAUSE


def walk(corpus: Corpus) -> Walks:
    numbers: dict[str, int] = defaultdict(count().__next__)
    spelled = [spell_out(token) for token in corpus.vocabulary]
    spellings = np.array([numbers[word] for words in spelled for word in words], np.int32)
    sizes = np.array([len(words) for words in spelled], np.int32)
    pause_of = np.array([_pause(*pair) for pair in zip(corpus.vocabulary, spelled, strict=True)], np.int8)
    is_tag = np.array([words in ([HANDLE], [HASHTAG], [URL]) for words in spelled], bool)

    token_sizes = sizes[corpus.tokens]
    firsts = np.concatenate([[0], np.cumsum(token_sizes)])
    tokens = np.repeat(np.arange(len(corpus.tokens), dtype=np.int32), token_sizes)
    types = corpus.tokens[tokens]
    words = spellings[(np.cumsum(sizes) - sizes)[types] + np.arange(len(tokens)) - firsts[tokens]]

    pauses = np.zeros(len(words) + 1, np.int8)
    for pause in (COMMA, STOP):
        marks = np.flatnonzero(pause_of[corpus.tokens] == pause)
        pauses[firsts[marks]] = pauses[firsts[marks + 1]] = pause
    pauses[firsts[corpus.bounds]] = STOP
    # Handles and hashtags at the edge of a sentence are not part of it.
    tags = np.flatnonzero(is_tag[types])
    for _ in range(3):
        at_edge = tags[(pauses[tags] == STOP) | (pauses[tags + 1] == STOP)]
        pauses[at_edge] = pauses[at_edge + 1] = STOP
    posts = np.repeat(np.arange(len(corpus), dtype=np.int32), np.diff(firsts[corpus.bounds]))
    return Walks(dict(numbers), words, tokens, posts, pauses, pauses < STOP)
