"""Replies as the reader learns from them: split into sentences, with what labels there are."""

import hashlib
import re
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

from stylizer.text.subject import name_as_words
from stylizer.text.tokens import tokenize
from training.shared_data import LABELS, records

USERS = ("users", "messages")  # the sources that hold what users type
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
    bot: str = ""
    setting: str | None = None  # of its bot

    @property
    def text(self) -> str:
        return " ".join(self.sentences)

    @property
    def held_out(self) -> bool:
        """One invented bot in five, and one other reply in eight. Adding labels moves none across."""
        if self.source == "bots":
            return int(digest(self.bot), 16) % 5 == 0
        return int(digest(self.text), 16) % 8 == 0

    def tokens(self) -> list[list[str]]:
        return [tokens_of(sentence) for sentence in self.sentences]


def digest(text: str) -> str:
    return hashlib.sha256(" ".join(re.findall(r"\w+", text.lower())).encode()).hexdigest()[:10]


def tokens_of(sentence: str) -> list[str]:
    first, *rest = _SLOT.split(sentence)
    return tokenize(first) + [token for part in rest for token in ("<slot>", *tokenize(part))]


def split(text: str) -> list[str]:
    """The labels of real replies depend on this split, so it does not follow the product's."""
    return [part for part in _BOUNDARY.split(_LINK_TARGET.sub("]", text)) if re.search("[A-Za-z]", part)]


def _rows(path: Path) -> list[list[str]]:
    return [line.split("\t") for line in path.read_text(encoding="utf-8").splitlines() if line.strip()]


def _written(gravity: str | None, text: str, source: str, **whose: str) -> Reply:
    """A line without acts is labelled for gravity alone."""
    parts = _ACT.split(text)[1:]
    sentences = [sentence.strip() for sentence in parts[1::2]] or split(text)
    return Reply(sentences, gravity, [*parts[::2]] or [None] * len(sentences), source, **whose)


def written_replies() -> list[Reply]:
    """The invented replies and user messages that belong to no bot."""
    return [
        _written(gravity, text, path.stem.removeprefix("replies-"))
        for path in sorted(LABELS.glob("replies-*.tsv"))
        for gravity, text in _rows(path)
    ]


def written_bots() -> list[Reply]:
    """The invented bots' responses and, with no gravity, their `about`, names and intents."""
    replies, whose = [], {}
    for first, *cells in (row for path in sorted(LABELS.glob("bots-*.tsv")) for row in _rows(path)):
        if first == "#":
            whose = {"setting": cells[0], "bot": cells[1]}
            replies.append(_written(None, cells[1], "bots", **whose))
        else:
            names = cells[0].split() if first == "intents" else [first]
            replies += [_written(None, name_as_words(name), "bots", **whose) for name in names]
            replies += [_written(*cells, "bots", **whose)] if first != "intents" else []
    return [reply for reply in replies if reply.sentences]


def real_replies(data: Path, source: str) -> list[Reply]:
    """Every line of replies/SOURCE.jsonl, with what real.tsv and real-bots.tsv say of it."""
    labels = {key: (gravity, acts.split()) for key, gravity, acts in _rows(LABELS / "real.tsv")}
    settings, replies = dict(_rows(LABELS / "real-bots.tsv")), []
    for record in records(next((data / "replies").glob(f"{source}.jsonl*"))):
        sentences, bot = split(record["text"]), record.get("source", "")
        gravity, acts = labels.pop(digest(" ".join(sentences)), (None, []))
        acts = [*acts, *[None] * len(sentences)][: len(sentences)]
        replies.append(Reply(sentences, gravity, acts, source, bot=bot, setting=settings.get(bot)))
    return replies


def labelled_replies(data: Path) -> list[Reply]:
    real = [reply for source in ("train", "bots-train", "plain") for reply in real_replies(data, source)]
    return written_replies() + written_bots() + [reply for reply in real if reply.gravity and reply.sentences]


def balanced(replies: list[Reply]) -> list[float]:
    """Weights by which each setting counts the same, and a large bot for little more than a small one."""
    sizes = Counter(reply.bot for reply in replies)
    weights, totals = [sizes[reply.bot] ** -0.5 for reply in replies], Counter()
    for reply, weight in zip(replies, weights, strict=True):
        totals[reply.setting] += weight
    return [weight / totals[reply.setting] for reply, weight in zip(replies, weights, strict=True)]


def probes() -> list[tuple[str, Reply]]:
    """Replies that nothing learns from, each with its kind."""
    return [(kind, _written(None, text, "probes")) for kind, text in _rows(LABELS / "probes.tsv")]
