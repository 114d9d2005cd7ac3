"""Choose the vocabulary, embed each word with a pretrained encoder, and learn which are common words."""

import re
from collections import Counter
from pathlib import Path

import numpy as np
import torch
import wordfreq
from transformers import AutoModel, AutoTokenizer

from stylizer.text.tokens import fold, tokenize
from stylizer.text.weights import MODELS
from training.shared_data import pack_words, parser, quantise, records

ENCODER = "sentence-transformers/all-mpnet-base-v2"
WORD = re.compile(r"[a-z]+(?:'[a-z]+)?")
SYMBOLS = [*".,!?:;-()\"'/&*%$…", "...", "<number>", "<url>", "<handle>", "<hashtag>", "<slot>"]
COMMON_ENDINGS = ("ing", "ed", "ly", "s", "tion", "ble", "al", "ive", "ment", "ity", "ize", "ate", "out")
# These open a sentence even where no stop comes before them, so their capitals say nothing.
INTERJECTIONS = {"oh", "ah", "oops", "whoops", "hmm", "alrighty", "uh", "aw", "aww", "ooh", "woohoo", "howdy"}
FREQUENT_WORDS, SHIPPED_WIDTH, TRAINING_WIDTH = 46_000, 96, 384


def count_cases(texts: list[str]) -> tuple[Counter, Counter]:
    """How often each word is in lower case, and capitalised, after a word in lower case."""
    lower, capitalised = Counter(), Counter()
    for text in texts:
        if text.islower():
            continue
        tokens = tokenize(text)
        for before, token in zip(tokens, tokens[1:], strict=False):
            if before.isalpha() and before.islower():
                if token.islower():
                    lower[fold(token)] += 1
                elif token[0].isupper():
                    capitalised[fold(token)] += 1
    return lower, capitalised


def choose_words(counts: Counter) -> list[str]:
    frequent = [
        word
        for rank, word in enumerate(wordfreq.top_n_list("en", FREQUENT_WORDS))
        if WORD.fullmatch(word) and (rank < 2000 or not word.endswith("'s"))
    ]
    used = [word for word, count in counts.most_common() if count >= 4 and WORD.fullmatch(word)]
    return list(dict.fromkeys([*SYMBOLS, *frequent, *(word for word in used if not word.endswith("'s"))]))


def find_common(words: list[str], lower: Counter, capitalised: Counter) -> np.ndarray:
    pieces = AutoTokenizer.from_pretrained("openai-community/gpt2")

    def rarity(spelling: str) -> tuple[int, int]:
        ids = pieces.encode(f" {spelling}")
        return len(ids), ids[0]

    def is_common(word: str) -> bool:
        # GPT-2 merged frequent spellings first, which settles the words that the corpora seldom use.
        prior = rarity(word) < rarity(word.capitalize())
        if word in INTERJECTIONS:
            return True
        if lower[word] < 2 and capitalised[word] < 2:
            return (prior or lower[word] > capitalised[word]) and word.endswith(COMMON_ENDINGS)
        share = (lower[word] + prior) / (lower[word] + capitalised[word] + 2)
        return share > (0.35 if prior and lower[word] >= 10 else 0.55)

    return np.array([bool(WORD.fullmatch(word)) and is_common(word) for word in words])


def find_seldom_names(words: list[str], lower: Counter, capitalised: Counter) -> np.ndarray:
    return np.array([lower[word] / (lower[word] + capitalised[word] + 2) > 0.95 for word in words])


@torch.inference_mode()
def embed(words: list[str]) -> np.ndarray:
    pieces = AutoTokenizer.from_pretrained(ENCODER)
    encoder = AutoModel.from_pretrained(ENCODER)
    ids = pieces([word.strip("<>") for word in words])["input_ids"]
    vectors = torch.zeros(len(words), encoder.config.hidden_size)
    for length in set(map(len, ids)):
        for rows in torch.tensor([row for row, word in enumerate(ids) if len(word) == length]).split(256):
            vectors[rows] = encoder(torch.tensor([ids[row] for row in rows]))[0].float().mean(1)
    vectors = torch.nn.functional.normalize(vectors)
    vectors -= vectors.mean(0)
    axes = torch.linalg.eigh(vectors.T @ vectors).eigenvectors.flip(1)
    return (vectors @ axes[:, :TRAINING_WIDTH]).numpy()


def main(data: Path, cache: Path) -> None:
    prose = [path for path in sorted(data.glob("corpora/*.gz")) if "shakespeare" not in path.name]
    prose += [data / "replies" / "plain.jsonl.gz", data / "replies" / "train.jsonl.gz"]
    lower, capitalised = count_cases([record["text"] for path in prose for record in records(path)])
    verse, _ = count_cases([record["text"] for record in records(data / "corpora" / "shakespeare.jsonl.gz")])
    lower += verse
    words = choose_words(lower)
    common = find_common(words, lower, capitalised)
    vectors = embed(words)
    cache.mkdir(parents=True, exist_ok=True)
    np.save(cache / "word_vectors.npy", vectors)
    reduced = vectors[:, :SHIPPED_WIDTH]
    codes, scale = quantise(reduced / np.linalg.norm(reduced, axis=1, keepdims=True))
    cases = {"common": common, "seldom_name": find_seldom_names(words, lower, capitalised)}
    np.savez_compressed(MODELS / "lexicon.npz", words=pack_words(words), codes=codes, scale=scale, **cases)


if __name__ == "__main__":
    main(**vars(parser(__doc__).parse_args()))
