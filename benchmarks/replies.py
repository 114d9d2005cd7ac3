"""The real replies that the benchmarks style, and how their results are stated."""

import json
import math
from collections import defaultdict
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from random import Random
from typing import NamedTuple

from smart_open import open as open_any

from stylizer import Conversation, Styled
from stylizer.conversation.profile import Profile
from stylizer.conversation.settings import Settings

PERSONAS = ("politician", "entertainer", "athlete", "bard")
NO_BOT = Profile(Settings())


class Sampled(NamedTuple):
    part: str
    text: str
    bot: str = ""  # whose responses are its context


def rows(data: Path, name: str) -> list[dict]:
    with open_any(next((data / "replies").glob(f"{name}.jsonl*")), encoding="utf-8") as lines:
        return [json.loads(line) for line in lines]


def grouped(items: Iterable[dict], key: str) -> dict[str, list[dict]]:
    groups = defaultdict(list)
    for item in items:
        groups[item[key]].append(item)
    return groups


def profile_of(responses: list[dict]) -> Profile:
    profile = Profile(Settings(), NO_BOT.styler)
    profile.read_bot((row["text"] for row in responses), (row.get("response", "") for row in responses))
    return profile


@cache
def bots(data: Path, split: str) -> dict[str, Profile]:
    return {name: profile_of(group) for name, group in grouped(rows(data, f"bots-{split}"), "source").items()}


def say(text: str, persona: str, profile: Profile = NO_BOT, **settings: object) -> Styled:
    return Conversation(profile.with_settings(persona=persona, **{"seed": 0, **settings})).say(text)


def replies(data: Path, split: str, rng: Random) -> list[Sampled]:
    """Replies with no context, shuffled, half of them from Rasa bots. `split` is dev, or train for tuning."""
    if split == "train":
        found = rows(data, "train")
        found += [row | {"source": "sgd"} for row in rng.sample(rows(data, "plain"), len(found))]
    else:
        found = rows(data, "dev")
    rng.shuffle(found)
    is_dialogue = ["schema" in row["source"].lower() or "sgd" in row["source"].lower() for row in found]
    return [
        Sampled("dialogue" if its else "bots alone", row["text"])
        for row, its in zip(found, is_dialogue, strict=True)
    ]


def replies_by_bot(data: Path, split: str, rng: Random) -> list[Sampled]:
    """One reply of each bot in turn, for as long as it has any, so that a large bot counts no more."""
    ranked = []
    for name, group in grouped(rows(data, f"bots-{split}"), "source").items():
        texts = list(dict.fromkeys(row["text"] for row in group))
        ranked += [
            (rank + rng.random(), name, text) for rank, text in enumerate(rng.sample(texts, len(texts)))
        ]
    return [Sampled("bots in context", text, name) for _, name, text in sorted(ranked)]


def share(marks: list[bool]) -> str:
    """With its 95% Wilson interval."""
    count, z = len(marks), 1.96
    if not count:
        return "-"
    mean, spread = sum(marks) / count, z * z / count
    middle = (mean + spread / 2) / (1 + spread)
    half = z * math.sqrt(mean * (1 - mean) / count + spread / (4 * count)) / (1 + spread)
    return f"{mean:.1%} ({abs(middle - half):.0%}-{middle + half:.0%}) of {count}"
