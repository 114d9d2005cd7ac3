"""Learn the labels from a pretrained encoder's vectors, and record that judgement of much unlabelled text."""

import json
import random
from pathlib import Path

import torch
from torch import nn

from stylizer.text.labels import ACTS, GRAVITIES, SETTINGS
from training.embedding import embed
from training.replies import Reply, balanced, labelled_replies
from training.shared_data import parser
from training.unlabelled import unlabelled_replies

STEPS, BATCH = 1500, 128
HEADS = {"gravity": GRAVITIES, "acts": ACTS, "setting": SETTINGS}


def label_of(reply: Reply, head: str) -> str | None:
    """The vectors are of whole replies, so only a reply of one sentence teaches an act."""
    return getattr(reply, head) if head != "acts" else reply.acts[0] if len(reply.acts) == 1 else None


def trained_head(head: str, replies: list[Reply], cache: Path) -> nn.Module:
    replies = [reply for reply in replies if reply.gravity and label_of(reply, head)]
    vectors = embed([reply.text for reply in replies], cache).float()
    labels = torch.tensor([HEADS[head].index(label_of(reply, head)) for reply in replies])
    held_out = torch.tensor([reply.held_out for reply in replies])
    weights = torch.tensor(balanced(replies) if head == "setting" else [1.0] * len(replies)) * ~held_out
    width = vectors.shape[1]
    layers = nn.BatchNorm1d(width), nn.Dropout(0.4), nn.Linear(width, 256), nn.GELU(), nn.Dropout(0.3)
    network = nn.Sequential(*layers, nn.Linear(256, len(HEADS[head])))
    optimiser = torch.optim.AdamW(network.parameters(), 1e-3, weight_decay=0.1)
    steps = STEPS // 3 if head == "setting" else STEPS  # a bot's setting is a noisy label for one reply
    schedule = torch.optim.lr_scheduler.LinearLR(optimiser, 1, 0.01, steps)
    for _ in range(steps):
        batch = torch.multinomial(weights, BATCH)
        optimiser.zero_grad()
        nn.functional.cross_entropy(network(vectors[batch]), labels[batch]).backward()
        optimiser.step()
        schedule.step()
    right = network.eval()(vectors[held_out]).argmax(1) == labels[held_out]
    print(f"{head}: {right.float().mean():.1%} right of {len(right)} held out")
    return network


def main(data: Path, cache: Path, altered: int) -> None:
    torch.manual_seed(0)
    labelled = labelled_replies(data)
    heads = {head: trained_head(head, labelled, cache) for head in HEADS}
    random.seed(0)
    replies = unlabelled_replies(data, cache, altered)
    vectors = embed([reply.text for reply in replies], cache).float()
    with torch.inference_mode():
        scores = {head: network(vectors) for head, network in heads.items()}
    with (cache / "taught.jsonl").open("w", encoding="utf-8") as out:
        for row, reply in enumerate(replies):
            chances = {head: scores[head][row].softmax(0).tolist() for head in HEADS}
            is_single = len(reply.sentences) == 1
            chances["acts"] = [chances["acts"] if is_single else [0] * len(ACTS)] * len(reply.sentences)
            print(json.dumps({"sentences": reply.sentences, "source": reply.source} | chances), file=out)


if __name__ == "__main__":
    options = parser(__doc__)
    options.add_argument("--altered", type=int, default=90_000, help="how many altered labels to add")
    main(**vars(options.parse_args()))
