"""Arrays and word lists as compressed bytes. Unpacking raises ValueError on anything malformed."""

import json
import zlib

import numpy as np

MAX_UNPACKED = 128 * 2**20  # a graph of 16 million edges
MAX_WORDS = 8_000_000


def pack_array(array: np.ndarray, dtype: str) -> bytes:
    """Store column by column and byte by byte, which puts like bytes side by side for zlib."""
    values = array.astype(dtype).ravel(order="F")
    return zlib.compress(values.view(np.uint8).reshape(-1, values.itemsize).T.tobytes())


def unpack_array(packed: bytes, dtype: str, shape: tuple[int, ...]) -> np.ndarray:
    planes = np.frombuffer(_inflate(packed), np.uint8).reshape(np.dtype(dtype).itemsize, -1)
    values = np.stack(list(planes), axis=1).view(dtype).reshape(shape, order="F")
    if values.shape != shape or not np.isfinite(values).all():
        raise ValueError("an array has the wrong shape, or values that are not finite")
    return np.ascontiguousarray(values)


def pack_words(words: list[str]) -> bytes:
    return zlib.compress(json.dumps(list(words), separators=(",", ":")).encode())


def unpack_words(packed: bytes) -> list[str]:
    data = _inflate(packed)
    # Parsed JSON is many times the size of its text, so count before parsing.
    if sum(data.count(mark) for mark in b",[{") > MAX_WORDS:
        raise ValueError("a word list is too long")
    return strings(json.loads(data))


def strings(value: object) -> list[str]:
    if not isinstance(value, list) or not set(map(type, value)) <= {str}:
        raise ValueError("a word list holds something other than words")
    return value


def _inflate(packed: bytes) -> bytes:
    stream = zlib.decompressobj()
    data = stream.decompress(packed, MAX_UNPACKED)
    if not stream.eof:
        raise ValueError(f"an array is cut short, or unpacks to over {MAX_UNPACKED >> 20} MB")
    return data
