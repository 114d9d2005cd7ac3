"""Reads the files that hold rules and word lists.

A name ends in a colon, and the indented lines below it are its choices. In a choice, (a | b) is either,
[a] may be left out, and <name> is another rule.
"""

import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path

DATA = Path(__file__).with_name("data")
SYMBOL = re.compile(r"<[\w-]+>|[^\s()\[\]|*+]+|\S")


@cache
def read_rules(path: Path) -> dict[str, list[str]]:
    rules: dict[str, list[str]] = {}
    for line in path.read_text(encoding="utf-8").splitlines():
        if line.startswith(" "):
            rules[next(reversed(rules))].append(line.strip())
        elif line and not line.startswith("#"):
            rules[line.partition(":")[0]] = []
    return rules


def word_list(*names: str) -> frozenset[str]:
    """The words of these lists of data/words.txt."""
    lists = read_rules(DATA / "words.txt")
    return frozenset(word for name in names for line in lists[name] for word in line.split())


def word_map(name: str) -> dict[str, str]:
    """A list whose entries, parted by commas, are some spellings, an equals sign, and what they stand for."""
    entries = (entry.split("=") for line in read_rules(DATA / "words.txt")[name] for entry in line.split(","))
    return {spelling: meant.strip() for spellings, meant in entries for spelling in spellings.split()}


def expand(choice: str, rules: dict[str, list[str]]) -> list[tuple[str, ...]]:
    """Every run of words that `choice` allows. A rule that it names is in `rules` as <name>."""
    return _expand(iter(SYMBOL.findall(choice)), rules)


def _expand(symbols: Iterator[str], rules: dict[str, list[str]]) -> list[tuple[str, ...]]:
    finished: list[tuple[str, ...]] = []
    runs: list[tuple[str, ...]] = [()]
    for symbol in symbols:
        if symbol in ")]":
            break
        if symbol == "|":
            finished, runs = finished + runs, [()]
            continue
        if symbol in "([":
            tails = _expand(symbols, rules) + [()] * (symbol == "[")
        else:
            tails = expand(" | ".join(rules[symbol]), rules) if symbol[0] == "<" else [(symbol,)]
        runs = [run + tail for run in runs for tail in tails]
    return finished + runs
