"""Fine-tune a pretrained encoder on the labels, and record its judgement of much unlabelled text."""

import json
import random
from pathlib import Path

import torch
from torch import nn
from transformers import AutoModel, AutoTokenizer

from stylizer.text.labels import ACTS, GRAVITIES
from training.lexicon import ENCODER
from training.replies import Reply, labelled_replies
from training.shared_data import parser
from training.tuning import batches_by_length, tune
from training.unlabelled import unlabelled_replies

EPOCHS, FROZEN_LAYERS, LONGEST = 3, 4, 80


class Teacher(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.pieces = AutoTokenizer.from_pretrained(ENCODER)
        self.encoder = AutoModel.from_pretrained(
            ENCODER, add_pooling_layer=False, attention_probs_dropout_prob=0.0
        )
        self.encoder.embeddings.requires_grad_(False)
        self.encoder.encoder.layer[:FROZEN_LAYERS].requires_grad_(False)
        self.gravity = nn.Linear(self.encoder.config.hidden_size, len(GRAVITIES))
        self.act = nn.Linear(self.encoder.config.hidden_size, len(ACTS))

    def length(self, reply: Reply) -> int:
        return len(self.pieces.tokenize(reply.text))

    def forward(self, batch: list[Reply]) -> tuple[torch.Tensor, torch.Tensor]:
        """Act scores for each sentence, and gravity scores for each reply."""
        encoded = self.pieces(
            [reply.sentences for reply in batch],
            is_split_into_words=True,
            padding=True,
            truncation=True,
            max_length=LONGEST,
            return_tensors="pt",
        )
        states = 4 * self.encoder(**encoded)[0]  # They are small, and the heads would learn slowly.
        sentences = []
        for row, reply in enumerate(batch):
            owners = torch.tensor([-1 if owner is None else owner for owner in encoded.word_ids(row)])
            inside = (owners == torch.arange(len(reply.sentences))[:, None]).to(states.dtype)
            sentences.append(inside @ states[row] / inside.sum(1, keepdim=True).clamp(min=1))
        present = encoded["attention_mask"][:, :, None].to(states.dtype)
        return self.act(torch.cat(sentences)).float(), self.gravity(
            (states * present).sum(1) / present.sum(1)
        ).float()

    def loss(self, batch: list[Reply]) -> torch.Tensor:
        acts, gravity = self(batch)
        act_labels = torch.tensor([ACTS.index(act) if act else -100 for reply in batch for act in reply.acts])
        gravity_labels = torch.tensor([GRAVITIES.index(reply.gravity) for reply in batch])
        act_loss = nn.functional.cross_entropy(acts, act_labels, reduction="sum") / len(acts)
        return nn.functional.cross_entropy(gravity, gravity_labels, label_smoothing=0.01) + 0.6 * act_loss


def trained_teacher(data: Path, cache: Path) -> Teacher:
    teacher, saved = Teacher(), cache / "teacher.pt"
    if saved.exists():
        teacher.eval().to(torch.bfloat16).load_state_dict(torch.load(saved, weights_only=True))
        return teacher
    replies = [
        reply for reply in labelled_replies(data) if not reply.held_out and teacher.length(reply) < LONGEST
    ]
    batches = []
    for _ in range(EPOCHS):
        epoch = list(batches_by_length(replies, lambda reply: teacher.length(reply) // 4, 32))
        batches += random.sample(epoch, len(epoch))
    tune(teacher, batches, teacher.loss, 8e-5)
    torch.save(teacher.state_dict(), saved)
    return teacher


def main(data: Path, cache: Path) -> None:
    random.seed(0)
    torch.manual_seed(0)
    teacher = trained_teacher(data, cache)
    batches = list(batches_by_length(unlabelled_replies(data, cache), teacher.length, 96))
    with (cache / "taught.jsonl").open("w", encoding="utf-8") as out, torch.inference_mode():
        for batch in random.sample(batches, len(batches)):
            acts, gravity = teacher(batch)
            by_reply = acts.split([len(reply.sentences) for reply in batch])
            for reply, act_scores, gravity_scores in zip(batch, by_reply, gravity, strict=True):
                if reply.possible_acts:
                    act_scores = act_scores - 5 * torch.tensor(
                        [act not in reply.possible_acts for act in ACTS]
                    )
                chances = {
                    "gravity": gravity_scores.softmax(0).tolist(),
                    "acts": act_scores.softmax(1).tolist(),
                }
                print(json.dumps({"sentences": reply.sentences, "source": reply.source} | chances), file=out)


if __name__ == "__main__":
    main(**vars(parser(__doc__).parse_args()))
