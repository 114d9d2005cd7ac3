"""The folders that the reader's training scripts use, and the text in them."""

import argparse
import gzip
import json
from pathlib import Path

import numpy as np

LABELS = Path(__file__).parent / "labels"


def parser(description: str | None) -> argparse.ArgumentParser:
    options = argparse.ArgumentParser(description=description)
    options.add_argument("--data", type=Path, required=True, help="the folder of corpora/ and replies/")
    options.add_argument("--cache", type=Path, default=Path("build"), help="what one step hands to the next")
    return options


def records(path: Path) -> list[dict]:
    with (gzip.open if path.suffix == ".gz" else open)(path, "rt", encoding="utf-8") as lines:
        return [json.loads(line) for line in lines]


def pack_words(words: list[str]) -> np.ndarray:
    """One run of bytes: an array of strings would pad each word to the longest."""
    return np.frombuffer("\n".join(words).encode(), np.uint8)


def quantise(vectors: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Bytes, and the scale that turns them back. Six bits a number lose little and compress well."""
    scale = np.float32(np.quantile(np.abs(vectors), 0.999) / 31)
    return np.clip(np.rint(vectors / scale), -127, 127).astype(np.int8), scale
