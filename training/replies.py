"""Replies as the reader learns from them: split into sentences, with what labels there are."""

import hashlib
import re
from dataclasses import dataclass
from pathlib import Path

from stylizer.text.tokens import tokenize
from training.shared_data import LABELS, records

_ACT = re.compile(r"\[([a-z]+)\] ")
_SLOT = re.compile(r"\{[^{}]*\}|`[^`]*`")
_LINK_TARGET = re.compile(r"\]\([^()\s]*\)")
_BOUNDARY = re.compile(r"(?<=[.!?])(?<!\b[A-Z]\.)(?<!\b(?:Dr|Mr|St|Rs)\.)(?<!\b[ap]\.m\.)\s+|\s*\n\s*")


@dataclass
class Reply:
    sentences: list[str]
    gravity: str | None
    acts: list[str | None]
    source: str
    possible_acts: frozenset[str] = frozenset()  # where only the whole turn is labelled

    @property
    def text(self) -> str:
        return " ".join(self.sentences)

    @property
    def held_out(self) -> bool:
        """One reply in eight, by its words, so that adding labels moves none across."""
        return int(digest(self.text), 16) % 8 == 0

    def tokens(self) -> list[list[str]]:
        return [tokens_of(sentence) for sentence in self.sentences]


def digest(text: str) -> str:
    return hashlib.sha256(" ".join(re.findall(r"\w+", text.lower())).encode()).hexdigest()[:10]


def tokens_of(sentence: str) -> list[str]:
    first, *rest = _SLOT.split(sentence)
    return tokenize(first) + [token for part in rest for token in ("<slot>", *tokenize(part))]


def split(text: str) -> list[str]:
    """Line-numbered labels depend on this split, so it does not follow the product's."""
    return [part for part in _BOUNDARY.split(_LINK_TARGET.sub("]", text)) if re.search("[A-Za-z]", part)]


def written_replies() -> list[Reply]:
    """The invented replies and user messages. A line without acts is labelled for gravity alone."""
    replies = []
    for path in sorted(LABELS.glob("replies-*.tsv")):
        for line in path.read_text(encoding="utf-8").splitlines():
            gravity, text = line.split("\t")
            parts = _ACT.split(text)[1:]
            sentences = [sentence.strip() for sentence in parts[1::2]] or split(text)
            acts = [*parts[::2]] or [None] * len(sentences)
            replies.append(Reply(sentences, gravity, acts, path.stem.removeprefix("replies-")))
    return replies


def real_replies(data: Path, source: str) -> list[Reply]:
    """Every line of replies/SOURCE.jsonl.gz, with the labels that real-SOURCE.tsv gives by line number."""
    texts = [split(record["text"]) for record in records(data / "replies" / f"{source}.jsonl.gz")]
    replies = [Reply(sentences, None, [None] * len(sentences), source) for sentences in texts]
    for line in (LABELS / f"real-{source}.tsv").read_text(encoding="utf-8").splitlines():
        number, gravity, acts = line.split("\t")
        reply = replies[int(number) - 1]
        reply.gravity = gravity
        reply.acts[: len(acts.split())] = acts.split()
    return replies


def labelled_replies(data: Path) -> list[Reply]:
    real = real_replies(data, "train") + real_replies(data, "plain")
    return written_replies() + [reply for reply in real if reply.gravity]


def probes() -> list[tuple[str, Reply]]:
    """Replies that nothing learns from, each with its kind."""
    rows = [line.split("\t") for line in (LABELS / "probes.tsv").read_text(encoding="utf-8").splitlines()]
    return [(kind, Reply(split(text), None, [None] * len(split(text)), "probes")) for kind, text in rows]
