"""Train the reader on the labels and on the teacher's judgement of unlabelled text."""

import json
import random
from pathlib import Path

import numpy as np
import torch

from stylizer.text.labels import ACTS, GRAVITIES
from stylizer.text.reader import encode
from training.reading_network import Example, Network, loss
from training.replies import Reply, digest, labelled_replies, tokens_of
from training.shared_data import MODELS, parser
from training.unlabelled import marked_turns

LABELLED, TAUGHT, TURNS, JOINED = 36, 128, 16, 10  # in each batch


def example_of(sentences: list[list[str]], gravity: np.ndarray, acts: np.ndarray) -> Example:
    rows, capitals, starts = encode(sentences)
    flags = np.zeros(len(rows) - 2, np.int8)
    flags[capitals] = 1
    lengths = np.diff([*starts, len(flags)]).tolist()
    return Example(np.array(rows[:-2]), flags, lengths, gravity.astype(np.float32), acts.astype(np.float32))


def labels_of(reply: Reply) -> tuple[np.ndarray, np.ndarray]:
    gravity = np.array([reply.gravity == gravity for gravity in GRAVITIES])
    return gravity, np.array([[label == act for act in ACTS] for label in reply.acts])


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
            example_of([*map(tokens_of, row["sentences"])], np.array(row["gravity"]), np.array(row["acts"]))
            for row in map(json.loads, lines)
        ]


def turn_examples(data: Path, labelled: list[Reply]) -> list[Example]:
    taken = {digest(reply.text) for reply in labelled}
    turns = {digest(turn.text): turn for turn in marked_turns(data)}
    return [example_of(turn.tokens(), *labels_of(turn)) for key, turn in turns.items() if key not in taken]


def join(heart: Example, padding: list[Example]) -> Example:
    """Hide a reply among light ones, now and then with no break between sentences."""
    parts = random.sample([heart, *padding], len(padding) + 1)
    rows = np.concatenate([part.rows for part in parts])
    capitals = np.concatenate([part.capitals for part in parts])
    if random.random() < 0.25:
        return Example(rows, capitals, [len(rows)], heart.gravity, np.zeros((1, len(ACTS)), np.float32))
    lengths = [length for part in parts for length in part.lengths]
    return Example(rows, capitals, lengths, heart.gravity, np.concatenate([part.acts for part in parts]))


def train(
    network: Network, labelled: list[Example], taught: list[Example], turns: list[Example], steps: int
) -> None:
    light = [example for example in labelled if example.gravity[0] == 1]
    shared = [weights for weights in network.parameters() if weights is not network.own.weight]
    optimisers = [
        torch.optim.AdamW(shared, 3e-3, weight_decay=0.05),
        torch.optim.SparseAdam([network.own.weight], 4e-3),
    ]
    schedules = [torch.optim.lr_scheduler.LinearLR(each, 1, 0.01, steps) for each in optimisers]
    for _ in range(steps):
        batch = random.choices(labelled, k=LABELLED) + random.choices(taught, k=TAUGHT)
        batch += random.choices(turns, k=TURNS)
        hearts = random.choices(labelled, k=JOINED)
        batch += [join(heart, random.choices(light, k=random.choice([1, 1, 2, 5]))) for heart in hearts]
        network.zero_grad()
        loss(*network(batch), batch).backward()
        for stepper in (*optimisers, *schedules):
            stepper.step()


def main(data: Path, cache: Path, steps: int) -> None:
    random.seed(0)
    torch.manual_seed(0)
    replies = labelled_replies(data)
    labelled = [each for reply in replies if not reply.held_out for each in spellings(reply)]
    network = Network(np.load(cache / "word_vectors.npy"))
    train(network, labelled, taught_examples(cache), turn_examples(data, replies), steps)
    np.savez_compressed(MODELS / "reading.npz", **network.arrays())


if __name__ == "__main__":
    options = parser(__doc__)
    options.add_argument("--steps", type=int, default=15_000)
    main(**vars(options.parse_args()))
