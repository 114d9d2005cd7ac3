"""Which messages, and which parts of one, a persona must leave alone."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from typing import Any

from stylizer.rasa.settings import read_switch

OPTED_OUT = "opted out"


def opts_out(metadata: object) -> bool:
    """`stylize: false`, or Rasa Pro's `rephrase: false` where `stylize` does not say otherwise."""
    if isinstance(metadata, Mapping):
        for key in ("stylize", "rephrase"):
            with suppress(KeyError, ValueError):
                return not read_switch(metadata[key])
    return False


def values_in(text: str, values: Iterable[Any], depth: int = 3) -> Iterator[str]:
    """The slot values, and the parts of list and dict values, that `text` quotes."""
    for value in values:
        if isinstance(value, str | int | float):
            if (written := str(value).strip()) and written in text:
                yield written
        elif depth and isinstance(value, list | tuple | dict):
            yield from values_in(text, value.values() if isinstance(value, dict) else value, depth - 1)


def spans_of(text: str, values: Iterable[Any]) -> list[tuple[int, int]]:
    """Where `values` stand in `text` as whole words: a slot holding "No" does not protect "Now"."""
    spans = []
    for value in set(values_in(text, values)):
        end = 0
        while (start := text.find(value, end)) >= 0:
            end = start + len(value)
            if not (_inside_word(text, start) or _inside_word(text, end)):
                spans.append((start, end))
    return sorted(spans)


def _inside_word(text: str, place: int) -> bool:
    return 0 < place < len(text) and text[place - 1 : place + 1].isalpha()
