"""Trains the model that vets mined phrases, from training/phrases/ and the corpora."""

import warnings
from pathlib import Path
from typing import NamedTuple

import numpy as np
from sklearn.exceptions import ConvergenceWarning
from sklearn.neural_network import MLPClassifier

from stylizer.learn.corpus import Corpus, encode
from stylizer.learn.mining import Usage, mine
from stylizer.learn.pruning import walk_pruned
from stylizer.learn.vetting import CLASSES, Vetter, features
from stylizer.text.spelling import phrase_key
from stylizer.text.weights import MODELS
from training.corpora import RECIPES
from training.shared_data import pack_words, parser

LABELS = Path(__file__).parent / "phrases"
NETWORKS = 5


class Domain(NamedTuple):
    corpus: Corpus
    labels: dict[str, tuple[str, str]]  # by key: role and spelling
    usages: dict[str, Usage]


def read_domains(data: Path) -> dict[str, Domain]:
    labels = {}
    for name in RECIPES:
        rows = [line.split("\t") for line in (LABELS / f"{name}.tsv").read_text("utf-8").splitlines()]
        labels[name] = {phrase_key(text): (role, text) for role, text in rows}
    keys = sorted({key for each in labels.values() for key in each})
    corpora = {name: encode(recipe.posts(data)) for name, recipe in RECIPES.items()}
    return {
        name: Domain(
            corpus, labels[name], {usage.key: usage for usage in mine(corpus, walk_pruned(corpus)[1], keys)}
        )
        for name, corpus in corpora.items()
    }


def train(domains: list[Domain]) -> Vetter:
    labels = {key: label for domain in domains for key, label in domain.labels.items()}
    # A phrase teaches wherever it stands apart, as each corpus uses it in its own way.
    examples = [
        (features(key, usage.habits), CLASSES.index(labels[key][0]))
        for domain in domains
        for key, usage in domain.usages.items()
        if key in domain.labels or key in labels and usage.support >= 2
    ]
    rows, classes = (np.array(column) for column in zip(*examples, strict=True))
    networks = [_fit(rows, classes, seed) for seed in range(NETWORKS)]
    # Of four corpora the second highest rate, as the highest may be from the learner's own kind of text.
    background = {
        key: sorted(each.usages[key].rate if key in each.usages else 0.0 for each in domains)[2]
        for key in sorted({key for domain in domains for key in domain.usages})
    }
    return Vetter(
        {key: label for key, label in labels.items() if label[0] != "no"},
        frozenset(key for key, label in labels.items() if label[0] == "no"),
        {key: rate for key, rate in background.items() if rate},
        [np.stack(layer) for layer in zip(*networks, strict=True)],
    )


def _fit(rows: np.ndarray, classes: np.ndarray, seed: int) -> list[np.ndarray]:
    network = MLPClassifier((96,), alpha=0.01, learning_rate_init=0.002, max_iter=25, random_state=seed)
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", ConvergenceWarning)  # stopped early on purpose
        network.fit(rows, classes)
    # A role that the labels lack gets no chance.
    out, out_bias = np.zeros((96, len(CLASSES)), np.float32), np.full(len(CLASSES), -100, np.float32)
    out[:, network.classes_], out_bias[network.classes_] = network.coefs_[1], network.intercepts_[1]
    return [network.coefs_[0], network.intercepts_[0], out, out_bias]


def main() -> None:
    vetter = train(list(read_domains(parser(__doc__).parse_args().data).values()))
    names = "hidden", "hidden_bias", "out", "out_bias"
    np.savez_compressed(
        MODELS / "vetting.npz",
        vetted=pack_words(sorted("\t".join(label) for label in vetter.vetted.values())),
        refused=pack_words(sorted(vetter.refused)),
        keys=pack_words(list(vetter.background)),
        rates=np.array(list(vetter.background.values()), np.float32),
        **{name: layer.astype(np.float16) for name, layer in zip(names, vetter.layers, strict=True)},
    )


if __name__ == "__main__":
    main()
