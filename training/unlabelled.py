"""Text for the teacher to judge: real replies, sentences of the corpora, and altered labels."""

import random
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import torch

from stylizer.text.lexicon import word_rows
from training.replies import USERS, Reply, digest, labelled_replies, split
from training.shared_data import records

DIALOGUE_TURNS, CORPUS_SENTENCES = 6_000, 25_000
# The act of a one-sentence turn that the Schema-Guided Dialogue data marks so.
ONLY_ACT = {
    "REQUEST": "ask",
    "CONFIRM": "confirm",
    "INFORM": "inform",
    "NOTIFY_SUCCESS": "succeed",
    "OFFER_INTENT": "offer",
    "REQ_MORE": "assist",
}
GRAMMAR_WORDS = 150  # The most frequent words hold a sentence together, and are not swapped.
_BANKING = re.compile(
    r"\b(accounts?|balance|savings|transferr\w+|(your|the) transfer|transfer (of )?\$)", re.I
)
_UNSETTLED = re.compile(
    r"sorry|unfortunate|apolog|afraid|regret|transfer|money|send|checking|funds|\bnot?\b|n't"
    r"|doctor|logist|therapist|psych|specialist|practitioner|appointment|\bdr\b",
    re.I,
)
_WORD = re.compile(r"\b[A-Za-z]+\b(?!['’}])")


def _reply(sentences: list[str], source: str) -> Reply:
    return Reply(sentences, None, [None] * len(sentences), source)


def dialogue_turns(data: Path) -> Iterator[Reply]:
    for record in random.sample(records(data / "replies" / "plain.jsonl.gz"), DIALOGUE_TURNS):
        yield _reply(split(record["text"]), "plain")


def marked_turns(data: Path) -> Iterator[Reply]:
    """Every dialogue turn whose own acts settle its gravity; one with a single sentence gets its act too."""
    for record in records(data / "replies" / "plain.jsonl.gz"):
        reply, marks = _reply(split(record["text"]), "plain"), record["acts"]
        if "NOTIFY_FAILURE" in marks:
            reply.gravity = "bad_news"
        elif _BANKING.search(reply.text):
            reply.gravity = "sober"
        elif not _UNSETTLED.search(reply.text):
            reply.gravity = "light"
        if len(reply.sentences) == len(marks) == 1:
            reply.acts = [ONLY_ACT.get(marks[0])]
        if reply.gravity and reply.sentences:
            yield reply


def corpus_sentences(data: Path) -> Iterator[Reply]:
    """Short sentences, each bringing a word that few before it held."""
    paths = [path for path in sorted(data.glob("corpora/*.gz")) if "shakespeare" not in path.name]
    sentences = [
        sentence
        for path in paths
        for record in records(path)
        for sentence in split(record["text"])
        if re.fullmatch(r"[A-Za-z][\w ,'’.!?$%-]{15,100}", sentence)
    ]
    random.shuffle(sentences)
    seen: Counter[str] = Counter()
    kept = 0
    for sentence in sentences:
        words = [word for word in _WORD.findall(sentence.lower()) if word in word_rows()]
        if any(seen[word] < 3 for word in words) and kept < CORPUS_SENTENCES:
            seen.update(words)
            kept += 1
            yield _reply([sentence], "corpora")


def rewordings(texts: list[str], count: int, cache: Path) -> Iterator[Reply]:
    """Labelled replies with words swapped for related ones, so that the labels reach the whole lexicon."""
    rows = word_rows()
    words = list(rows)
    vectors = np.load(cache / "word_vectors.npy")[:, :192]
    vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
    related: dict[int, list[int]] = {}

    def swap(match: re.Match) -> str:
        row = rows.get(match[0].lower(), 0)
        if row < GRAMMAR_WORDS or random.random() > 0.4:
            return match[0]
        if row not in related:
            related[row] = torch.from_numpy(vectors @ vectors[row]).topk(400).indices[1:].tolist()
        near = related[row][int(len(related[row]) ** random.random()) - 1]
        word = words[near if random.random() < 0.8 else random.randrange(GRAMMAR_WORDS, 8000)]
        return word.capitalize() if match[0].istitle() else word

    for text in random.choices(texts, k=count):
        yield _reply(split(_WORD.sub(swap, text)), "reworded")


def splices(texts: list[str], count: int) -> Iterator[Reply]:
    """The start of one reply and the end of another, joined at a word that they share."""
    cuts = [(words, at) for words in map(str.split, texts) for at in range(1, len(words) - 1)]
    endings = defaultdict(list)
    for words, at in cuts:
        endings[words[at]].append(words[at:])
    for words, at in random.choices(cuts, k=count):
        yield _reply(split(" ".join(words[:at] + random.choice(endings[words[at]]))), "spliced")


def unlabelled_replies(data: Path, cache: Path, count: int) -> list[Reply]:
    """With `count` altered labels. Those of earlier runs are kept, as their vectors are already there."""
    labelled = labelled_replies(data)
    texts = [
        reply.text for reply in labelled if reply.gravity and not reply.held_out and len(reply.text) < 110
    ]
    texts += 2 * [reply.text for reply in labelled if reply.source in USERS and not reply.held_out]
    earlier = records(cache / "taught.jsonl") if (cache / "taught.jsonl").exists() else []
    replies = [
        *(_reply(row["sentences"], row["source"]) for row in earlier),
        *corpus_sentences(data),
        *dialogue_turns(data),
        *rewordings(texts, count * 3 // 4, cache),
        *splices(texts, count // 4),
    ]
    taken = {digest(reply.text) for reply in labelled}
    fresh = {digest(reply.text): reply for reply in replies if reply.sentences}
    return [reply for key, reply in fresh.items() if key not in taken]
