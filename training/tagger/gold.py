"""The tagged corpora, read into the tagger's own tokens and tags."""

import gzip
from collections.abc import Callable
from pathlib import Path

# Each token with the tags that count as right for it.
Sentence = list[tuple[str, frozenset[str]]]

# Where one Twitter tag covers several Universal ones, any of them is right.
_UNIVERSAL = {
    "N": "NOUN",
    "S": "NOUN",
    "^": "PROPN",
    "Z": "PROPN",
    "M": "PROPN",
    "O": "PRON",
    "L": "PRON",
    "Y": "PRON",
    "X": "PRON DET",
    "V": "VERB AUX",
    "A": "ADJ",
    "R": "ADV",
    "!": "INTJ",
    "D": "DET",
    "P": "ADP SCONJ PART",
    "T": "ADP",
    "&": "CCONJ",
    "$": "NUM",
    ",": "PUNCT",
    "E": "SYM",
    "U": "X",
    "@": "X",
    "#": "X",
    "~": "X PUNCT",
    "G": "X SYM PUNCT",
}
# The closed classes that the two schemes file differently.
_BY_WORD = {
    **{("D", word): "PRON" for word in ("my", "your", "ur", "his", "her", "its", "our", "their")},
    **{
        ("N", first + last): "PRON"
        for first in ("some", "any", "every", "no")
        for last in ("thing", "one", "body")
    },
    ("R", "not"): "PART",
    ("L", "let's"): "VERB",
    ("L", "lets"): "VERB",
}


def read_tweets(path: Path) -> list[Sentence]:
    return [
        [
            (word, frozenset(_BY_WORD.get((tag, word.lower()), _UNIVERSAL[tag]).split()))
            for word, tag in (line.split("\t") for line in block.split("\n"))
        ]
        for block in path.read_text(encoding="utf-8").strip("\n").split("\n\n")
    ]


def read_treebank(path: Path) -> list[Sentence]:
    """A contraction is one token, with the tag of its first part."""
    sentences = []
    for block in gzip.decompress(path.read_bytes()).decode().strip("\n").split("\n\n"):
        rows = [line.split("\t") for line in block.split("\n") if not line.startswith("#")]
        tags = {row[0]: row[3] for row in rows}
        sentence: Sentence = []
        covered = 0
        for number, word, *_ in rows:
            first, _, last = number.partition("-")
            if "." not in number and int(first) > covered:
                sentence.append((word, frozenset([tags[first]])))
                covered = int(last or first)
        sentences.append(sentence)
    return sentences


def training_sets(data: Path) -> tuple[list[Sentence], list[Sentence]]:
    """The treebank's sentences and the tweets. daily547 and EWT test are for measuring only."""
    tweets = [read_tweets(data / f"pos/ark-oct27.{part}.conll") for part in ("train", "test")]
    return read_treebank(data / "pos/en_ewt-ud-train.conllu.gz"), tweets[0] + tweets[1]


def tuning_sets(data: Path) -> dict[str, list[Sentence]]:
    return {
        "EWT dev": read_treebank(data / "pos/en_ewt-ud-dev.conllu.gz"),
        "oct27 dev": read_tweets(data / "pos/ark-oct27.dev.conll"),
    }


def accuracy(tag: Callable[[list[str]], list[str]], sentences: list[Sentence]) -> float:
    right = sum(
        guess in tags
        for sentence in sentences
        for guess, (_, tags) in zip(tag([word for word, _ in sentence]), sentence, strict=True)
    )
    return right / sum(map(len, sentences))
