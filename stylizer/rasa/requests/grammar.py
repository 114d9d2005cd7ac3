"""Compiles grammar.txt, whose head explains its notation, to regular expressions."""

import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path

_SYMBOL = re.compile(r"<[\w-]+>|\w+|\S")
_MEANINGS = {"(": "(?:", "[": "(?:", "]": ")?", "_": r"((?:\S+ )+?)", ")": ")", "|": "|", "*": "*", "+": "+"}


def _read_rules() -> dict[str, list[str]]:
    rules: dict[str, list[str]] = {}
    for line in Path(__file__).with_suffix(".txt").read_text(encoding="utf-8").splitlines():
        if line.endswith(":") and not line.startswith("#"):
            choices = rules[line[:-1]] = []
        elif line.startswith(" "):
            choices.append(line.strip())
    return rules


_RULES = _read_rules()
_WORDS = [word for lines in _RULES.values() for word in _SYMBOL.findall(" ".join(lines)) if word.isalpha()]
# A slip that is as near to two words is read as the earlier one.
VOCABULARY = list(
    dict.fromkeys(["talk", "like", "speak", "sound", "voice", "voices", "mode", "tone", *_WORDS])
)


@cache
def pattern(rule: str) -> re.Pattern[str]:
    """Matches words that each end in a space."""
    return re.compile(_expand(f"<{rule}>"))


def gaps(rule: str, phrases: list[str]) -> Iterator[str]:
    """What fills the gap, for each of the rule's lines and each of `phrases` that it matches."""
    matches = (line.fullmatch(phrase) for line in _lines(rule) for phrase in phrases)
    return (match[1].strip() for match in matches if match)


@cache
def _lines(rule: str) -> list[re.Pattern[str]]:
    return [re.compile(_expand(line)) for line in _RULES[rule]]


def _expand(line: str) -> str:
    return "".join(map(_translate, _SYMBOL.findall(line)))


@cache
def _translate(symbol: str) -> str:
    if symbol.startswith("<"):
        return f"(?:{'|'.join(map(_expand, _RULES[symbol[1:-1]]))})"
    return _MEANINGS.get(symbol) or f"{symbol} "
