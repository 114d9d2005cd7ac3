"""Paragraph vectors of a corpus, boiled down to one vector for each word."""

from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from gensim.models.doc2vec import Doc2Vec
from gensim.parsing.preprocessing import STOPWORDS
from scipy.sparse import csr_matrix

from stylizer.learn.corpus import Corpus, number
from stylizer.text.doc_vectors import DocVectors
from stylizer.text.tokens import fold, is_emoji

WIDTH = 48
MOST_WORDS = 20_000
_FEWEST_POSTS = 2
_WORDS_TO_READ = 4_500_000  # a small corpus needs more passes
_FEWEST_EPOCHS, _MOST_EPOCHS = 4, 50
_FUNCTION_WORDS = STOPWORDS - {"bill", "call", "computer", "cry", "fire", "interest", "system"}


@dataclass(frozen=True)
class Bags:
    """Which content words and emoji each post holds."""

    words: list[str]
    matrix: csr_matrix  # ones; a row for each post and a column for each word


def bag_posts(corpus: Corpus) -> Bags:
    words, folded = number(map(fold, corpus.vocabulary))
    columns = folded[corpus.tokens]
    content = np.array([_is_content(word) for word in words], bool)[columns]
    places = corpus.post_numbers()[content], columns[content]
    matrix = csr_matrix((np.ones(content.sum(), np.float32), places), shape=(len(corpus), len(words)))
    matrix.data[:] = 1
    posts = matrix.getnnz(axis=0)
    kept = np.argsort(-posts, kind="stable")[: min(MOST_WORDS, (posts >= _FEWEST_POSTS).sum())]
    return Bags([words[column] for column in kept.tolist()], matrix[:, kept])


def learn_doc_vectors(bags: Bags) -> DocVectors:
    if not bags.words:
        return DocVectors([], np.zeros((0, WIDTH)))
    return linear_stand_in(train(bags), bags)


def train(bags: Bags) -> Doc2Vec:
    """Train DBOW on the posts that hold any word. One worker, as more make the result vary."""
    words = np.array(bags.words, object)[bags.matrix.indices].tolist()
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        # From a file gensim trains without the GIL, which leaves it to the thread that builds the graph.
        path = Path(folder) / "posts.txt"
        with path.open("w", encoding="utf-8", newline="\n") as file:
            spans = pairwise(bags.matrix.indptr.tolist())
            file.writelines(" ".join(words[start:end]) + "\n" for start, end in spans if end > start)
        del words
        return Doc2Vec(
            corpus_file=str(path),
            dm=0,
            dbow_words=1,  # posts are short, and this parts topics in far fewer passes
            window=4,
            vector_size=WIDTH,
            min_count=1,
            sample=max(
                50, bags.matrix.nnz // 13_000
            ),  # a count; gensim's default share starves a small corpus
            negative=2,
            alpha=0.15,
            epochs=int(np.clip(_WORDS_TO_READ // bags.matrix.nnz, _FEWEST_EPOCHS, _MOST_EPOCHS)),
            workers=1,
        )


def linear_stand_in(model: Doc2Vec, bags: Bags) -> DocVectors:
    """Word vectors whose sum points where `infer_vector` would, less what all posts share.

    Inference moves a text's vector towards the output weights of its words, and away from those of
    words at large. To first order, it ends at the sum of the differences.
    """
    outputs = model.syn1neg[[model.wv.key_to_index[word] for word in bags.words]]
    centred = outputs - np.average(outputs, axis=0, weights=bags.matrix.getnnz(axis=0))
    return DocVectors(bags.words, centred.astype(np.float16))


def _is_content(word: str) -> bool:
    if word.replace("-", "").isalpha():
        return len(word) > 1 and word not in _FUNCTION_WORDS
    return is_emoji(word)
