"""What is known of each word before tagging: its neighbours in the corpora, and a pretrained embedding."""

from pathlib import Path

import numpy as np
import torch
from scipy.sparse import csr_matrix, hstack
from scipy.sparse.linalg import svds
from transformers import AutoModel, AutoTokenizer

from stylizer.learn.corpus import Post, encode, frame, number
from stylizer.text.tagger import GAP, shape_of, spelling_of
from training.shared_data import records

ENCODER = "sentence-transformers/all-mpnet-base-v2"
MOST_WORDS, NEIGHBOURS, NEIGHBOUR_WIDTH, EMBEDDING_WIDTH = 64_000, 1_000, 96, 160


def describe_words(data: Path, tagged_texts: list[str]) -> tuple[list[str], np.ndarray]:
    """The tagger's vocabulary, GAP first, and a row of features for each word."""
    paths = [*sorted(data.glob("corpora/*.jsonl.gz")), data / "replies/plain.jsonl.gz"]
    corpus = encode(map(Post, [record["text"] for path in paths for record in records(path)] + tagged_texts))
    spellings, places = number([GAP, *map(spelling_of, corpus.vocabulary)])
    stream = frame(places[1:][corpus.tokens], corpus.bounds, 0, 0)
    shapes = frame(np.array(list(map(shape_of, corpus.vocabulary)))[corpus.tokens], corpus.bounds, 0, 0)
    counts = np.bincount(stream)

    splitter = AutoTokenizer.from_pretrained(ENCODER)
    whole = sorted(piece for piece in splitter.get_vocab() if piece.isascii() and piece.isalpha())
    frequent = [spellings[word] for word in np.argsort(-counts, kind="stable") if counts[word] > 1]
    words = list(dict.fromkeys([GAP, *frequent[:NEIGHBOURS], *whole, *frequent]))[:MOST_WORDS]
    rows = {word: row for row, word in enumerate(words)}
    stream = np.array([rows.get(word, len(words)) for word in spellings])[stream]

    parts = [_neighbours(stream, len(words)), _capitals(stream, shapes, words), _embeddings(splitter, words)]
    return words, np.hstack(parts).astype(np.float32)


def _neighbours(stream: np.ndarray, size: int) -> np.ndarray:
    """Which frequent words stand to a word's left and right, which does the work of word clusters."""
    bigrams = csr_matrix((np.ones(len(stream) - 1), (stream[:-1], stream[1:])), shape=(size + 1, size + 1))
    roots = hstack([bigrams[:size, :NEIGHBOURS], bigrams.T[:size, :NEIGHBOURS]]).tocsr().sqrt()
    roots = roots.multiply(1 / np.sqrt(roots.power(2).sum(axis=1) + 2)).tocsr()
    vectors, strengths, _ = svds(roots, NEIGHBOUR_WIDTH, random_state=0)
    vectors *= np.sqrt(strengths)
    return vectors / vectors.std()


def _capitals(stream: np.ndarray, shapes: np.ndarray, words: list[str]) -> np.ndarray:
    """How often a word has a capital after a word in lower case, and how sure that is."""
    inner = np.array([word.isalpha() for word in words] + [False])[stream[:-1]] & (shapes[:-1] == 0)
    lower, title = (
        np.bincount(stream[1:][inner & (shapes[1:] % 4 == case)], minlength=len(words) + 1)[:-1]
        for case in (0, 1)
    )
    share = (title - lower) / (title + lower + 1)
    return np.column_stack([share * 3, np.log((title + 1) / (lower + 1)), np.log1p(title + lower) / 2])


def _embeddings(splitter: AutoTokenizer, words: list[str]) -> np.ndarray:
    table = AutoModel.from_pretrained(ENCODER).get_input_embeddings().weight.detach()
    table = (table - table.mean(0)) @ torch.pca_lowrank(table, EMBEDDING_WIDTH)[2]
    table = (table / table.std()).numpy()
    splits = [pieces or [0] for pieces in splitter(words, add_special_tokens=False).input_ids]
    return np.array([(table[pieces].mean(axis=0) + table[pieces[-1]]) / 2 for pieces in splits])
