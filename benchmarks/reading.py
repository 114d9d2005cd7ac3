"""How well the reader does on labels that it never learned from, and how fast it is."""

import argparse
import time
from collections import Counter
from collections.abc import Callable
from pathlib import Path

from stylizer.text.labels import ACTS, GRAVITIES
from stylizer.text.language import is_english
from stylizer.text.reader import judge, thresholds, weigh
from training.replies import Reply, labelled_replies, probes, real_replies


def gravity_of(reply: Reply) -> str:
    return weigh(judge(reply.tokens()).doubts, thresholds())


def print_gravities(title: str, labelled: list[tuple[str, Reply]]) -> None:
    print(f"\n{title:<26}{'count':>6}" + "".join(f"{gravity:>10}" for gravity in GRAVITIES))
    for label in sorted({label for label, _ in labelled}):
        found = Counter(gravity_of(reply) for each, reply in labelled if each == label)
        shares = "".join(f"{found[gravity] / found.total():>10.1%}" for gravity in GRAVITIES)
        print(f"  {label:<24}{found.total():>6}{shares}")


def print_acts(replies: list[Reply]) -> None:
    pairs = [pair for reply in replies for pair in zip(reply.acts, judge(reply.tokens()).acts, strict=True)]
    labelled = Counter(label for label, _ in pairs if label)
    found = Counter(act for label, act in pairs if label)
    right = Counter(act for label, act in pairs if label == act)
    print(f"\nActs: {right.total() / labelled.total():.1%} right of {labelled.total()} held-out sentences")
    for act in ACTS:
        precision, recall = right[act] / max(1, found[act]), right[act] / max(1, labelled[act])
        print(f"  {act:<12}{labelled[act]:>5}  precision {precision:.0%}  recall {recall:.0%}")


def print_time(step: Callable[[list[list[str]]], object], replies: list[list[list[str]]]) -> None:
    step(replies[0])
    start = time.process_time()
    for sentences in replies:
        step(sentences)
    each = (time.process_time() - start) / len(replies)
    print(f"{step.__name__}: {each * 1e6:.1f} µs of CPU for a two-sentence reply")


def main(data: Path) -> None:
    held_out = [reply for reply in labelled_replies(data) if reply.held_out and reply.gravity]
    origins = {"plain": "dialogue turns", "train": "Rasa bots", "bots-train": "Rasa bots"}
    for origin in ("invented", "dialogue turns", "Rasa bots"):
        chosen = [reply for reply in held_out if origins.get(reply.source, "invented") == origin]
        print_gravities(f"Held out, {origin}", [(str(reply.gravity), reply) for reply in chosen])
    print_gravities("Probes", probes())
    print_acts(held_out)
    turns = [reply.tokens() for reply in real_replies(data, "plain")]
    print(f"\nEnglish: {sum(map(is_english, turns)) / len(turns):.2%} of {len(turns)} English turns")
    for step in (judge, is_english):
        print_time(step, [sentences for sentences in turns if len(sentences) == 2])


if __name__ == "__main__":
    options = argparse.ArgumentParser(description=__doc__)
    options.add_argument("--data", type=Path, required=True, help="the folder that holds replies/")
    main(options.parse_args().data)
