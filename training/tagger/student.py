"""Train the window model that ships, on the tagged corpora and on what the teacher tagged."""

from collections import Counter
from pathlib import Path

import numpy as np
import torch
from torch.nn.functional import dropout

from stylizer.text import tagger
from stylizer.text.tagger import GAP, REACH, SHAPES, TAGS, endings_of, shape_of, spelling_of
from stylizer.text.weights import MODELS, unpack_words
from training.shared_data import pack_words, parser
from training.tagger.features import describe_words
from training.tagger.gold import accuracy, training_sets, tuning_sets
from training.tagger.teacher import right_tags

WIDTH, HIDDEN = 48, 160
STEPS, RUNS, RUN = 12_000, 16, 36  # a step reads RUNS runs of RUN tokens from each of the two sources
WORDS_FOR_AN_ENDING, USES_FOR_OWN_VECTOR = 12, 4


class Student(torch.nn.Module):
    """A word's vector is worked out from its features here, and stored when training ends."""

    def __init__(self, features: np.ndarray, endings: np.ndarray, own: np.ndarray) -> None:
        super().__init__()
        self.features, self.ending_rows, self.own_rows = map(torch.tensor, (features, endings, own))
        self.from_features = torch.nn.Sequential(
            torch.nn.Linear(features.shape[1], 128, bias=False),
            torch.nn.ReLU(),
            torch.nn.Linear(128, WIDTH, bias=False),
        )
        self.endings = torch.nn.Embedding(endings.max() + 1, WIDTH, padding_idx=0)
        self.own = torch.nn.Embedding(own.max() + 1, WIDTH, padding_idx=0)
        self.shapes = torch.nn.Embedding(SHAPES, WIDTH)
        for table in (self.endings, self.own, self.shapes):
            torch.nn.init.zeros_(table.weight)
        self.hidden = torch.nn.Linear(WIDTH * (2 * REACH + 1), HIDDEN)
        self.output = torch.nn.Linear(HIDDEN, len(TAGS))

    def words(self, rows: torch.Tensor) -> torch.Tensor:
        own = self.own_rows[rows]
        if self.training:
            own = own * (torch.rand(own.shape) > 0.1)
        return (
            self.from_features(self.features[rows])
            + self.endings(self.ending_rows[rows]).sum(-2)
            + self.own(own)
        )

    def forward(self, rows: torch.Tensor, shapes: torch.Tensor) -> torch.Tensor:
        vectors = dropout(self.words(rows) + self.shapes(shapes), 0.15, self.training)
        windows = vectors.unfold(1, 2 * REACH + 1, 1).transpose(2, 3).flatten(2)
        return self.output(self.hidden(windows).relu()).log_softmax(-1)


class Source:
    """Tagged texts in one stream, with a gap between them as the tagger will meet it."""

    def __init__(self, tokens: list[str], lengths: list[int], targets: np.ndarray, rows: dict[str, int]):
        gaps = np.repeat(np.cumsum([0, *lengths]), REACH)
        types, places = np.unique(np.array(tokens, object), return_inverse=True)
        columns = [
            (tagger.word_row(word, rows), tagger.ending_row(word, rows), shape_of(token))
            for token, word in zip(types, map(spelling_of, types), strict=True)
        ]
        self.rows, self.unknown, self.shapes = torch.tensor(
            np.insert(np.array(columns)[places], gaps, 0, 0)
        ).T
        self.targets = torch.tensor(np.insert(targets, gaps, 0, 0))
        # Rare words stand in for unknown ones now and then, which trains the endings.
        self.forgetting = (self.rows > 1_000) * 0.3 / torch.bincount(self.rows)[self.rows].sqrt()

    def draw(self) -> tuple[torch.Tensor, torch.Tensor, torch.Tensor]:
        places = torch.randint(len(self.rows) - RUN, (RUNS, 1)) + torch.arange(RUN)
        forgotten = torch.rand(places.shape) < self.forgetting[places]
        rows = torch.where(forgotten, self.unknown[places], self.rows[places])
        return rows, self.shapes[places], self.targets[places[:, REACH:-REACH]].float()


def build(words: list[str], features: np.ndarray, uses: Counter) -> tuple[Student, dict[str, int]]:
    shared = Counter(ending for word in words for ending in endings_of(word))
    endings = [ending for ending, count in shared.items() if count >= WORDS_FOR_AN_ENDING]
    numbers = {ending: place for place, ending in enumerate(endings, 1)}
    names = words + endings
    chains = [[numbers.get(ending, 0) for ending in endings_of(name.strip())] for name in names]
    chains = [chain + [0] * (tagger.LONGEST_ENDING + 1 - len(chain)) for chain in chains]
    has_own = np.array([name == GAP or uses[name] >= USES_FOR_OWN_VECTOR for name in names])
    features = np.pad(features, [(0, len(endings)), (0, 0)])
    student = Student(features, np.array(chains), np.cumsum(has_own) * has_own)
    return student, {name: row for row, name in enumerate(names)}


def fit(student: Student, gold: Source, taught: Source) -> None:
    optimiser = torch.optim.AdamW(student.parameters(), weight_decay=0.05, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 4e-3, total_steps=STEPS, pct_start=0.05)
    for _ in range(STEPS):
        rows, shapes, targets = map(torch.cat, zip(gold.draw(), taught.draw(), strict=True))
        scores = student(rows, shapes)
        right = targets[:RUNS] > 0
        gold_loss = -(scores[:RUNS].masked_fill(~right, -1e4).logsumexp(-1) * right.any(-1)).mean()
        taught_loss = -(scores[RUNS:] * targets[RUNS:]).sum(-1).mean()
        optimiser.zero_grad()
        (gold_loss + taught_loss).backward()
        optimiser.step()
        schedule.step()
    student.eval().requires_grad_(False)


def export(student: Student, rows: dict[str, int], path: Path) -> None:
    """The scale of the bytes goes into the next layer, so the tagger need not apply it."""
    words = student.words(torch.arange(len(rows))).numpy()
    scale = np.float32(np.abs(words).max() / 127)
    np.savez_compressed(
        path,
        rows=pack_words(list(rows)),
        words=np.rint(words / scale).astype(np.int8),
        shapes=student.shapes.weight.numpy() / scale,
        hidden=student.hidden.weight.T.contiguous().numpy() * scale,
        hidden_bias=student.hidden.bias.numpy(),
        output=student.output.weight.T.contiguous().numpy(),
        output_bias=student.output.bias.numpy(),
    )


def main() -> None:
    options = parser(__doc__).parse_args()
    torch.manual_seed(0)
    treebank, tweets = training_sets(options.data)
    texts = [" ".join(word for word, _ in sentence) for sentence in treebank + tweets]
    words, features = describe_words(options.data, texts)
    sentences = treebank + tweets * 2
    tokens = [word for sentence in sentences for word, _ in sentence]
    with np.load(options.cache / "teacher_tags.npz") as arrays:
        taught = unpack_words(arrays["tokens"]), arrays["lengths"], arrays["chances"]
    student, rows = build(words, features, Counter(map(spelling_of, tokens + taught[0])))
    gold = Source(tokens, list(map(len, sentences)), right_tags(sentences).numpy(), rows)
    fit(student, gold, Source(*taught, rows))
    export(student, rows, MODELS / "tagger.npz")
    for name, held_out in tuning_sets(options.data).items():
        print(f"{name}: {accuracy(tagger.tag, held_out):.2%}")


if __name__ == "__main__":
    main()
