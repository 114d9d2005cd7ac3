"""Counting pairs among millions of numbers."""

from typing import NamedTuple

import numpy as np


class Bigrams(NamedTuple):
    """The distinct pairs of neighbouring tokens, in order, and which of them stands at each place."""

    firsts: np.ndarray
    seconds: np.ndarray
    places: np.ndarray

    @classmethod
    def of(cls, tokens: np.ndarray) -> "Bigrams":
        """The last post's end is followed by a start like any other, so each token opens a bigram."""
        pairs, places = distinct(pair(tokens, np.roll(tokens, -1)))
        return cls(*unpair(pairs), places)


def pair(first: np.ndarray, second: np.ndarray) -> np.ndarray:
    """One number for two, which sorts far faster than a row does."""
    return first.astype(np.int64) << 32 | second


def unpair(pairs: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    return (pairs >> 32).astype(np.int32), pairs.astype(np.int32)


def distinct(values: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """As `np.unique` with `return_inverse`, in half the memory."""
    order = np.argsort(values)
    values = values[order]
    is_new = np.append(True, values[1:] != values[:-1])
    places = np.empty(len(values), np.int32)
    places[order] = np.cumsum(is_new, dtype=np.int32) - 1
    return values[is_new], places
