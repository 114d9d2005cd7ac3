"""Finds the stock phrases of data/meanings.txt in a reply."""

import re
from collections.abc import Iterator
from functools import cache
from typing import Any, NamedTuple

from stylizer.text.notation import DATA, expand, read_rules
from stylizer.text.protect import Protected
from stylizer.text.sentences import OPAQUE, Sentence, is_capitalised
from stylizer.text.syntax import clause_start, starts_with_vowel
from stylizer.text.tagger import TAGS

HABIT = "habit_"  # begins the names of the meanings that are ways of speaking
_LINE = re.compile(r"(.*)\{(.*)\}(.*)")
_MOST_SENTENCES = 40

Trie = dict[str, Any]  # by next word; under "" is what ends here


class StockPhrase(NamedTuple):
    meaning: str
    sentence: int
    first: int  # of its tokens
    length: int
    start: int  # in the reply
    end: int


class _Side(NamedTuple):
    wanted: frozenset[str]
    refused: frozenset[str]
    needs_tags: bool


class _Rule(NamedTuple):
    meaning: str
    before: _Side
    after: _Side
    is_question: bool | None
    tag: str
    leaves_room: bool


@cache
def table(name: str) -> list[tuple[str, list[str], list[tuple[str, ...]], list[str]]]:
    """Each line of a table: its entry, what is before its braces, its wordings, and what is after them."""
    rules, rows = read_rules(DATA / f"{name}.txt"), []
    for entry, lines in rules.items():
        for line in filter(None, map(_LINE.fullmatch, lines)):
            before, after = (
                [word for it in side.split() for (word,) in _words(it, rules)] for side in line.group(1, 3)
            )
            rows.append((entry, before, expand(line[2], rules), after))
    return rows


def insert(trie: Trie, words: tuple[str, ...], value: object) -> None:
    for word in words:
        trie = trie.setdefault(word, {})
    trie.setdefault("", []).append(value)


def matches(trie: Trie, words: list[str]) -> Iterator[tuple[int, int, list[Any]]]:
    """The first word, the length and the values of each match, by place and then longest first."""
    for first, word in enumerate(words):
        node, length, found = trie.get(word), 1, []
        while node:
            if "" in node:
                found.append((first, length, node[""]))
            node, length = (
                node.get(words[first + length]) if first + length < len(words) else None,
                length + 1,
            )
        yield from reversed(found)


@cache
def plain_wordings() -> dict[str, set[tuple[str, ...]]]:
    wordings: dict[str, set[tuple[str, ...]]] = {}
    for meaning, _, runs, _ in table("meanings"):
        wordings.setdefault(meaning, set()).update(runs)
    del wordings["keep"]
    return wordings


@cache
def examples() -> dict[str, str]:
    """Of each meaning and situation."""
    text = "".join((DATA / f"{name}.txt").read_text("utf-8") for name in ("meanings", "situations"))
    return dict(re.findall(r"(?m)^(\w+): (.+)$", text))


def find_stock_phrases(sentences: list[Sentence], protected: Protected) -> list[StockPhrase]:
    """They may overlap only where the table says so, or where one is a habit's."""
    found = []
    for number, sentence in enumerate(sentences[:_MOST_SENTENCES]):
        free = {False: 0, True: 0}  # for stock phrases and for habits, the first token that is not taken
        words = sentence.words if sentence.is_prose else []
        if ":" in words and sentence.act != "confirm":  # what follows a label is its value
            words = words[: words.index(":")]
        for first, length, rules in matches(_trie(), words):
            last = first + length - 1
            start, end = sentence.starts[first], sentence.starts[last] + len(sentence.tokens[last])
            if not _is_plainly_written(sentence, first, length) or protected.overlaps(start, end):
                continue
            for rule in rules:
                is_habit = rule.meaning.startswith(HABIT)
                if first >= free[is_habit] and _fits(rule, sentence, first, length, protected):
                    free[is_habit] = first + length * (not rule.leaves_room)
                    found.append(StockPhrase(rule.meaning, number, first, length, start, end))
    return [phrase for phrase in found if phrase.meaning != "keep"]


def _is_plainly_written(sentence: Sentence, first: int, length: int) -> bool:
    """A capital in mid-sentence makes a name or a button's label: "Check Out", "press Select"."""
    tokens = sentence.tokens
    if any(map(is_capitalised, tokens[first + 1 : first + length])):
        return False
    if not is_capitalised(tokens[first]):
        return True
    is_opening = first == 0 and sentence.opens or first > 0 and tokens[first - 1] in (":", "-")
    is_opening |= first > 0 and first == clause_start(sentence)
    return is_opening and (not tokens[first][1:].isupper() or tokens[first] == "OK")


def _fits(rule: _Rule, sentence: Sentence, first: int, length: int, protected: Protected) -> bool:
    return (
        rule.is_question in (None, "?" in sentence.stop)
        and (not rule.tag or sentence.tags[first] == rule.tag)
        and _allows(rule.before, sentence, first - 1, protected)
        and _allows(rule.after, sentence, first + length, protected)
    )


def _allows(side: _Side, sentence: Sentence, place: int, protected: Protected) -> bool:
    if not (side.wanted or side.refused):
        return True
    if place < 0:
        marks = {"^"} if sentence.opens else set()
    elif place == len(sentence.words):
        marks = {"$"} if sentence.closes or sentence.stop == ":" else set()
    else:
        word = sentence.words[place]
        marks = {word, kind_of_word(word)}
        if protected.covers(sentence.starts[place]):
            marks.add("SLOT")
        elif side.needs_tags and (side.refused or marks.isdisjoint(side.wanted)):
            marks.add(sentence.tags[place])
        if "VOWEL" in side.wanted | side.refused and starts_with_vowel(word):
            marks.add("VOWEL")
        if (
            word == ","
            and "^" in side.wanted
            and "$" not in side.wanted
            and place + 1 == clause_start(sentence)
        ):
            marks.add("^")
    return (
        bool(marks) and marks.isdisjoint(side.refused) and not (side.wanted and marks.isdisjoint(side.wanted))
    )


def kind_of_word(word: str) -> str:
    """NUMBER, MONEY, URL or SLOT, as the tables write them, or else the word."""
    if word[0] in "$£€":
        return "MONEY"
    if word[0].isdigit():
        return "NUMBER"
    return "SLOT" if word == OPAQUE else "URL" if word.startswith(("http", "www.")) else word


def _words(symbol: str, rules: dict[str, list[str]]) -> list[tuple[str, ...]]:
    return expand(symbol, rules) if symbol[0] == "<" else [(symbol,)]


def _side(marks: list[str]) -> _Side:
    refused = frozenset(mark[1:] for mark in marks if mark[0] == "-" and mark[1:])
    wanted = frozenset(mark for mark in marks if mark[0] not in "?.=" and (mark == "-" or mark[0] != "-"))
    return _Side(wanted, refused, not (wanted | refused).isdisjoint(TAGS))


@cache
def _trie() -> Trie:
    trie: Trie = {}
    for meaning, before, wordings, after in table("meanings"):
        is_question = True if "?" in after else False if "." in after else None
        tag = "".join(mark[1:] for mark in after if mark[0] == "=")
        rule = _Rule(meaning, _side(before), _side(after), is_question, tag, "..." in after)
        for words in wordings:
            insert(trie, words, rule)
    return trie
