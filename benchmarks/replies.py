"""The real replies that the benchmarks style, and how their results are stated."""

import json
import math
from pathlib import Path
from random import Random

from smart_open import open as open_any

PERSONAS = ("politician", "entertainer", "athlete", "bard")
SGD = "SGD"


def rows(data: Path, name: str) -> list[dict]:
    """`name` is dev, hard, train or plain."""
    with open_any(next((data / "replies").glob(f"{name}.jsonl*")), encoding="utf-8") as lines:
        return [json.loads(line) for line in lines]


def replies(data: Path, split: str, rng: Random) -> list[tuple[str, str]]:
    """Shuffled (part, text) pairs, half of them from Rasa bots. `split` is dev, or train for tuning."""
    train = rows(data, "train")
    if split == "train":
        found = [("bots in train", row["text"]) for row in train]
        found += [(SGD, row["text"]) for row in rng.sample(rows(data, "plain"), len(train))]
    else:
        known = {row["source"] for row in train}
        found = [(_part(row["source"], known), row["text"]) for row in rows(data, "dev")]
    rng.shuffle(found)
    return found


def _part(source: str, known: set[str]) -> str:
    if "schema" in source.lower() or "sgd" in source.lower():
        return SGD
    return "bots in train" if source in known else "other bots"


def share(marks: list[bool]) -> str:
    """With its 95% Wilson interval."""
    count, z = len(marks), 1.96
    if not count:
        return "-"
    mean, spread = sum(marks) / count, z * z / count
    middle = (mean + spread / 2) / (1 + spread)
    half = z * math.sqrt(mean * (1 - mean) / count + spread / (4 * count)) / (1 + spread)
    return f"{mean:.1%} ({abs(middle - half):.0%}-{middle + half:.0%}) of {count}"
