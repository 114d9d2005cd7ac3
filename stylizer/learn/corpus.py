"""Posts as arrays of token numbers, which every later step reads."""

from array import array
from collections import defaultdict
from collections.abc import Hashable, Iterable
from dataclasses import dataclass
from itertools import count
from typing import NamedTuple, TypeVar

import numpy as np

from stylizer.text.tokens import tokenize

ENOUGH_AUTHORS = 3
SMALL_CORPUS = 30_000  # posts; in a larger one, two uses of anything are an accident
Item = TypeVar("Item", bound=Hashable)


class Post(NamedTuple):
    text: str
    author: str = ""


@dataclass(frozen=True)
class Corpus:
    vocabulary: list[str]  # tokens as they were typed
    tokens: np.ndarray  # every post's tokens in a row, as places in the vocabulary
    bounds: np.ndarray  # post i is tokens[bounds[i]:bounds[i + 1]]
    authors: np.ndarray  # a number for each post's author

    def __len__(self) -> int:
        return len(self.authors)

    def post_numbers(self) -> np.ndarray:
        """The post that each token is in."""
        return np.repeat(np.arange(len(self), dtype=np.int32), np.diff(self.bounds))

    def edge_authors(self) -> int:
        """How many must walk an edge for it to stay in the graph."""
        return ENOUGH_AUTHORS - (len(self) < SMALL_CORPUS)

    def voices(self) -> np.ndarray:
        """Whom each post counts for: its author, or itself where authors are too few to count."""
        return self.authors if self.authors.max(initial=0) + 1 >= ENOUGH_AUTHORS else np.arange(len(self))


def encode(posts: Iterable[Post]) -> Corpus:
    token_numbers: dict[str, int] = defaultdict(count().__next__)
    author_numbers: dict[str, int] = defaultdict(count().__next__)
    tokens, bounds, authors = array("i"), array("q", [0]), array("i")
    for post in posts:
        tokens.extend(map(token_numbers.__getitem__, tokenize(post.text)))
        bounds.append(len(tokens))
        authors.append(author_numbers[post.author.casefold()])
    return Corpus(list(token_numbers), np.array(tokens), np.array(bounds), np.array(authors))


def number(items: Iterable[Item]) -> tuple[list[Item], np.ndarray]:
    """The distinct items, and the place of each item among them."""
    places: dict[Item, int] = defaultdict(count().__next__)
    numbers = np.fromiter(map(places.__getitem__, items), np.int32)
    return list(places), numbers


def frame(values: np.ndarray, bounds: np.ndarray, start: int, end: int) -> np.ndarray:
    """`values` with `start` before each post and `end` after it."""
    return np.insert(values, np.repeat(bounds, 2)[1:-1], np.tile([start, end], len(bounds) - 1))
