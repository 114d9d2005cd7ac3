"""Train the reader on the labels and on the teacher's judgement of unlabelled text."""

import json
import random
from collections.abc import Iterator
from dataclasses import replace
from itertools import accumulate, islice
from pathlib import Path

import numpy as np
import torch

from stylizer.text.labels import ACTS, GRAVITIES, SETTINGS
from stylizer.text.reader import encode
from stylizer.text.weights import MODELS
from training.reading_network import Example, Network, loss
from training.replies import Reply, balanced, digest, labelled_replies, tokens_of
from training.shared_data import parser
from training.unlabelled import marked_turns

LABELLED, OF_BOTS, TAUGHT, TURNS, JOINED = 48, 14, 112, 12, 10  # in each batch


def example_of(sentences: list[list[str]], *labels: object) -> Example:
    rows, capitals, starts = encode(sentences)
    flags = np.zeros(len(rows) - 2, np.int8)
    flags[capitals] = 1
    lengths = np.diff([*starts, len(flags)]).tolist()
    return Example(np.array(rows[:-2]), flags, lengths, *(np.array(each, np.float32) for each in labels))


def labels_of(reply: Reply, setting: str | None = None) -> tuple[list, list, list]:
    acts = [[label == act for act in ACTS] for label in reply.acts]
    return [reply.gravity == each for each in GRAVITIES], acts, [setting == each for each in SETTINGS]


def spellings(reply: Reply) -> list[Example]:
    """The reply mostly as written, but also without its last stops, and then in lower case."""
    written = reply.tokens()
    bare = [tokens[:-1] if tokens[-1] in ".!?" else tokens for tokens in written]
    lower = [[token.lower() for token in tokens] for tokens in bare]
    return [
        example_of(sentences, *labels_of(reply)) for sentences in (written, written, written, bare, lower)
    ]


def taught_examples(cache: Path) -> list[Example]:
    with (cache / "taught.jsonl").open(encoding="utf-8") as lines:
        return [
            example_of([*map(tokens_of, row["sentences"])], row["gravity"], row["acts"], row["setting"])
            for row in map(json.loads, lines)
        ]


def turn_examples(data: Path, labelled: list[Reply]) -> list[Example]:
    taken = {digest(reply.text) for reply in labelled}
    turns = {digest(turn.text): turn for turn in marked_turns(data)}
    return [example_of(turn.tokens(), *labels_of(turn)) for key, turn in turns.items() if key not in taken]


def join(heart: Example, padding: list[Example]) -> Example:
    """Hide a reply among light ones, now and then with no break between sentences."""
    parts = random.sample([heart, *padding], len(padding) + 1)
    whole = replace(
        heart,
        rows=np.concatenate([part.rows for part in parts]),
        capitals=np.concatenate([part.capitals for part in parts]),
    )
    if random.random() < 0.25:
        return replace(whole, lengths=[len(whole.rows)], acts=np.zeros((1, len(ACTS)), np.float32))
    lengths = [length for part in parts for length in part.lengths]
    return replace(whole, lengths=lengths, acts=np.concatenate([part.acts for part in parts]))


def batches(data: Path, cache: Path) -> Iterator[list[Example]]:
    replies = labelled_replies(data)
    learned = [reply for reply in replies if not reply.held_out]
    labelled = [each for reply in learned if reply.gravity for each in spellings(reply)]
    light = [example for example in labelled if example.gravity[0] == 1]
    # Only these teach the setting, evenly, so that what any bot might say points to none.
    of_bots = [reply for reply in learned if reply.setting]
    settings = [example_of(reply.tokens(), *labels_of(reply, reply.setting)) for reply in of_bots]
    weights = list(accumulate(balanced(of_bots)))
    taught, turns = taught_examples(cache), turn_examples(data, replies)
    while True:
        batch = random.choices(labelled, k=LABELLED) + random.choices(taught, k=TAUGHT)
        batch += random.choices(turns, k=TURNS) + random.choices(settings, cum_weights=weights, k=OF_BOTS)
        hearts = random.choices(labelled, k=JOINED)
        yield batch + [join(heart, random.choices(light, k=random.choice([1, 1, 2, 5]))) for heart in hearts]


def main(data: Path, cache: Path, steps: int) -> None:
    random.seed(0)
    torch.manual_seed(0)
    network = Network(np.load(cache / "word_vectors.npy"))
    shared = [weights for weights in network.parameters() if weights is not network.own.weight]
    optimisers = [
        torch.optim.AdamW(shared, 3e-3, weight_decay=0.05),
        torch.optim.SparseAdam([network.own.weight], 4e-3),
    ]
    schedules = [torch.optim.lr_scheduler.LinearLR(each, 1, 0.01, steps) for each in optimisers]
    for batch in islice(batches(data, cache), steps):
        network.zero_grad()
        loss(*network(batch), batch).backward()
        for stepper in (*optimisers, *schedules):
            stepper.step()
    np.savez_compressed(MODELS / "reading.npz", **network.arrays())


if __name__ == "__main__":
    options = parser(__doc__)
    options.add_argument("--steps", type=int, default=24_000)
    main(**vars(options.parse_args()))
