"""Fine-tune a pretrained encoder on the tagged corpora, and have it tag replies and posts for the student."""

import random
from pathlib import Path

import numpy as np
import torch
from transformers import AutoModel, AutoTokenizer

from stylizer.text.tagger import SHAPES, TAGS, shape_of, spelling_of
from stylizer.text.tokens import tokenize
from training.shared_data import pack_words, parser, records
from training.tagger.gold import Sentence, accuracy, training_sets, tuning_sets

ENCODER = "sentence-transformers/all-MiniLM-L6-v2"
EPOCHS, BATCH, LONGEST = 3, 32, 80
TEXTS_TO_TAG = {
    "replies/plain": 12_000,
    "replies/train": 1_000,
    "corpora/entertainment": 25_000,
    "corpora/sports": 15_000,
    "corpora/politics": 20_000,
    "corpora/politics-speeches": 4_000,
    "corpora/shakespeare": 2_500,
}
_SPOKEN = {"<url>": "http", "<handle>": "@", "<hashtag>": "#", "<number>": "25"}


class Teacher(torch.nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.splitter = AutoTokenizer.from_pretrained(ENCODER)
        self.encoder = AutoModel.from_pretrained(ENCODER, attention_probs_dropout_prob=0.0)
        self.encoder.embeddings.word_embeddings.requires_grad_(False)
        width = self.encoder.config.hidden_size
        self.shapes = torch.nn.Parameter(torch.zeros(SHAPES, width))  # the encoder is blind to case
        self.output = torch.nn.Linear(width, len(TAGS))

    def forward(self, texts: list[list[str]]) -> torch.Tensor:
        """Log-probabilities, a row for each token of each text."""
        words = [[_SPOKEN.get(word, word) for word in map(spelling_of, text)] for text in texts]
        pieces = self.splitter(words, is_split_into_words=True, padding=True, return_tensors="pt")
        shapes, firsts = [], []
        for row, text in enumerate(texts):
            owners = pieces.word_ids(row)
            shapes.append([0 if owner is None else shape_of(text[owner]) for owner in owners])
            starts = {owner: place for place, owner in reversed(list(enumerate(owners)))}
            firsts += [row * len(owners) + starts.get(token, 0) for token in range(len(text))]
        vectors = self.encoder.embeddings.word_embeddings(pieces.input_ids)
        vectors = vectors + self.shapes[torch.tensor(shapes)]
        with torch.autocast("cpu", torch.bfloat16):
            states = self.encoder(inputs_embeds=vectors, attention_mask=pieces.attention_mask)[0]
        return self.output(states.flatten(0, 1)[firsts].float()).log_softmax(-1)


def batches(texts: list[list]) -> list[list[list]]:
    """Texts of like length go together, which spares padding."""
    ordered = sorted(texts, key=lambda text: len(text) + random.random() * 3)
    return [ordered[start : start + BATCH] for start in range(0, len(ordered), BATCH)]


def right_tags(sentences: list[Sentence]) -> torch.Tensor:
    return torch.tensor([[tag in tags for tag in TAGS] for sentence in sentences for _, tags in sentence])


def fit(teacher: Teacher, sentences: list[Sentence]) -> None:
    steps = [batch for _ in range(EPOCHS) for batch in batches(sentences)]
    random.shuffle(steps)
    groups = [
        {"params": teacher.encoder.parameters()},
        {"params": [teacher.shapes, *teacher.output.parameters()]},
    ]
    optimiser = torch.optim.AdamW(groups, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser, [3e-4, 1e-3], total_steps=len(steps), pct_start=0.1, anneal_strategy="linear"
    )
    teacher.train()
    for batch in steps:
        scores = teacher([[word for word, _ in sentence] for sentence in batch])
        loss = -scores.masked_fill(~right_tags(batch), -1e4).logsumexp(-1).sum() / (BATCH * 16)
        optimiser.zero_grad()
        loss.backward()
        torch.nn.utils.clip_grad_norm_(teacher.parameters(), 1.0)
        optimiser.step()
        schedule.step()
    teacher.eval().requires_grad_(False)


def label(teacher: Teacher, data: Path, out: Path) -> None:
    texts = [
        tokenize(record["text"])[:LONGEST]
        for name, count in TEXTS_TO_TAG.items()
        for record in records(data / f"{name}.jsonl.gz")[:count]
    ]
    groups = batches([text for text in texts if text])
    chances = np.concatenate([teacher(group).exp().half().numpy() for group in groups])
    texts = [text for group in groups for text in group]
    tokens = ["." if token == "\n" else token for text in texts for token in text]
    np.savez(out, tokens=pack_words(tokens), lengths=[len(text) for text in texts], chances=chances)


def main() -> None:
    options = parser(__doc__).parse_args()
    random.seed(0)
    torch.manual_seed(0)
    teacher = Teacher()
    treebank, tweets = training_sets(options.data)
    fit(teacher, treebank + tweets * 2)
    for name, sentences in tuning_sets(options.data).items():
        score = accuracy(lambda words: [TAGS[best] for best in teacher([words]).argmax(-1)], sentences)
        print(f"{name}: {score:.2%}", flush=True)
    options.cache.mkdir(exist_ok=True)
    label(teacher, options.data, options.cache / "teacher_tags.npz")


if __name__ == "__main__":
    main()
