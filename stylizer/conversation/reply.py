"""A reply on its way out, and what of it a persona must leave alone."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from stylizer.conversation.settings import read_switch


class Reply(NamedTuple):
    text: str
    protect: Sequence[Any] = ()  # the values that were filled into it, or their spans
    stylize: bool | None = None  # the owner's word on it


def owners_word(*metadata: object) -> bool | None:
    """What `stylize` says, else False for Rasa Pro's `rephrase: false`."""
    for each in metadata:
        if isinstance(each, Mapping):
            with suppress(KeyError, ValueError):
                return read_switch(each["stylize"])
            with suppress(KeyError, ValueError):
                if not read_switch(each["rephrase"]):
                    return False
    return None


def values_in(text: str, values: Iterable[Any], depth: int = 4) -> Iterator[str]:
    """The values, and the parts of list and dict values, that `text` quotes."""
    for value in values:
        if isinstance(value, str | int | float):
            if (written := str(value).strip()) and written in text:
                yield written
        elif depth and isinstance(value, list | tuple | dict):
            yield from values_in(text, value.values() if isinstance(value, dict) else value, depth - 1)


def spans_of(text: str, values: Iterable[Any]) -> Iterator[tuple[int, int]]:
    """Where `values` stand in `text` as whole words: a slot holding "No" does not protect "Now"."""
    for value in set(values_in(text, values)):
        end = 0
        while (start := text.find(value, end)) >= 0:
            end = start + len(value)
            if not (_inside_word(text, start) or _inside_word(text, end)):
                yield start, end


def is_span(value: object) -> bool:
    return isinstance(value, tuple) and [*map(type, value)] == [int, int]


def _inside_word(text: str, place: int) -> bool:
    return 0 < place < len(text) and text[place - 1 : place + 1].isalpha()
