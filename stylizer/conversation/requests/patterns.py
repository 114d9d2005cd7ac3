"""Compiles patterns.txt, whose head explains its notation, to regular expressions."""

import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from stylizer.text.notation import SYMBOL, read_rules

_FEW_WORDS = r"(?:(?!(?:to|with|about|less|not|nothing) )\S+ ){0,4}"
_MEANINGS = {"~": _FEW_WORDS, "(": "(?:", "[": "(?:", "]": ")?", "_": r"(?:\S+ )+?"} | {s: s for s in ")|*+"}
RULES = read_rules(Path(__file__).with_suffix(".txt"))
_WORDS = [word for lines in RULES.values() for word in SYMBOL.findall(" ".join(lines)) if word.isalpha()]
# A slip that is as near to two words is read as the earlier one.
VOCABULARY = list(
    dict.fromkeys(["talk", "like", "speak", "sound", "voice", "voices", "mode", "tone", *_WORDS])
)


def compile_all() -> None:
    """For a server's start-up; otherwise a rule is compiled when it is first used."""
    for rule, lines in RULES.items():
        (_lines if "_" in lines[0] else pattern)(rule)


@cache
def pattern(rule: str) -> re.Pattern[str]:
    """Matches words that each end in a space."""
    return re.compile(_expand(f"<{rule}>"))


def gaps(rule: str, phrases: list[str]) -> Iterator[str]:
    """Every way to fill the gap in one of the rule's lines so that it matches one of `phrases`."""
    for whole, before, after in _lines(rule):
        for phrase in filter(whole.fullmatch, phrases):
            places = word_starts(phrase)
            starts = [place for place in reversed(places) if before.fullmatch(phrase, 0, place)]
            ends = [place for place in places if after.fullmatch(phrase, place)]
            yield from (phrase[start : end - 1] for start in starts for end in ends if start < end)


def word_starts(phrase: str) -> list[int]:
    """With the phrase's end."""
    return [0, *(place + 1 for place, letter in enumerate(phrase) if letter == " ")]


@cache
def _lines(rule: str) -> list[list[re.Pattern[str]]]:
    return [[re.compile(_expand(part)) for part in (line, *line.split("_"))] for line in RULES[rule]]


def _expand(line: str) -> str:
    return "".join(map(_translate, SYMBOL.findall(line)))


@cache
def _translate(symbol: str) -> str:
    if symbol.startswith("<"):
        return f"(?:{'|'.join(map(_expand, RULES[symbol[1:-1]]))})"
    return _MEANINGS.get(symbol) or f"{symbol} "
