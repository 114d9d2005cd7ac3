"""Posts as arrays of token numbers, which every later step reads."""

from array import array
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import count
from typing import NamedTuple

import numpy as np

from stylizer.text.tokens import tokenize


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


def encode(posts: Iterable[Post]) -> Corpus:
    token_numbers: dict[str, int] = defaultdict(count().__next__)
    author_numbers: dict[str, int] = defaultdict(count().__next__)
    tokens, bounds, authors = array("i"), array("q", [0]), array("i")
    for post in posts:
        tokens.extend(map(token_numbers.__getitem__, tokenize(post.text)))
        bounds.append(len(tokens))
        authors.append(author_numbers[post.author.casefold()])
    return Corpus(list(token_numbers), np.array(tokens), np.array(bounds), np.array(authors))
