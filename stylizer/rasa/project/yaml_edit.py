"""Adds to a YAML file by inserting text, so that every comment, quote and indent stays as it is."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from textwrap import indent
from typing import Any

from ruamel.yaml.nodes import CollectionNode, Node, ScalarNode

from stylizer.errors import StylizerError
from stylizer.rasa.project.files import ProjectFile, parse, reader

_CONTENT_LINE = re.compile(r"^( *)[^\s#]", re.MULTILINE)


def add(file: ProjectFile, key: str, block: str, *, first: bool = False) -> None:
    """Add the items or entries of `block`, unindented YAML, to the top-level `key`, which may be missing."""
    before = parse(file.text, file.path) or {}
    added, present = parse(block, file.path), before.get(key)
    if present:
        one, other = (added, present) if first else (present, added)
        added = [*one, *other] if isinstance(added, list) else {**one, **other}
    # Each way of inserting is read back, and only one that means exactly this is kept.
    for text in _attempts(file.text, key, block):
        with suppress(StylizerError):
            if parse(text, file.path) == {**before, key: added}:
                file.text = text
                return
    raise StylizerError(
        f"{file.path}: cannot add to `{key}` as it is written (is it a YAML alias?). "
        "Write it out in full and run this again."
    )


def _attempts(text: str, key: str, block: str) -> Iterator[str]:
    root = reader().compose(text)
    if root is None or isinstance(root, ScalarNode):
        yield _insert(text, len(text), _section(key, block, text))
        return
    pair = next((pair for pair in root.value if pair[0].value == key), None)
    if pair:
        yield from _extend(text, pair[0], pair[1], block, in_flow=bool(root.flow_style))
    elif root.flow_style:
        yield _extend_flow(text, root, {key: reader().load(block)})
    else:
        section = indent(_section(key, block, text), " " * root.start_mark.column)
        yield _insert(text, root.end_mark.index, section)
        yield _insert(text, _line_start(text, root.start_mark.index), section.lstrip("\n") + "\n")


def _extend(text: str, key: Node, value: Node, block: str, in_flow: bool) -> Iterator[str]:
    line_end = text.find("\n", key.end_mark.index) + 1 or len(text)
    if isinstance(value, CollectionNode) and value.flow_style and (value.value or in_flow):
        yield _extend_flow(text, value, reader().load(block))
        place = value.start_mark.index + 1
        yield f"{text[:place]}{json.dumps(reader().load(block))[1:-1]}, {text[place:]}"
    elif in_flow:
        yield text[: value.start_mark.index] + json.dumps(reader().load(block)) + text[value.end_mark.index :]
    elif isinstance(value, ScalarNode) or not value.value:  # nothing, null, [] or {}
        lines = indent(block, " " * (key.start_mark.column + 2))
        if value.start_mark.index < value.end_mark.index:
            text = text[: value.start_mark.index].rstrip(" ") + text[value.end_mark.index :]
            line_end = text.find("\n", key.end_mark.index) + 1 or len(text)
        yield _insert(text, line_end, lines)
    elif first := _CONTENT_LINE.search(text, line_end):
        lines, end = indent(block, first[1]), value.end_mark.index
        yield _insert(text, _before_remarks(text, end), lines)
        # What looked like a comment, or a last line with no break, may be part of a `|` text.
        yield _insert(text, _line_start(text, end) if end < len(text) else end, lines)
        yield _insert(text, line_end, lines)


def _extend_flow(text: str, collection: Node, items: Any) -> str:
    inside = json.dumps(items)[1:-1]
    if not collection.value:
        place = collection.start_mark.index + 1
        return text[:place] + inside + text[place:]
    last = collection.value[-1]
    place = (last[1] if isinstance(last, tuple) else last).end_mark.index
    return f"{text[:place]}, {inside}{text[place:]}"


def _section(key: str, block: str, after: str) -> str:
    gap = "\n" if after.strip() and not after.endswith("\n\n") else ""
    return f"{gap}{key}:\n{indent(block, '  ')}"


def _insert(text: str, place: int, lines: str) -> str:
    head = text[:place]
    return head + "\n" * (bool(head) and not head.endswith("\n")) + lines + text[place:]


def _line_start(text: str, place: int) -> int:
    return text.rfind("\n", 0, place) + 1


def _before_remarks(text: str, end: int) -> int:
    """The start of the blank lines and comments that lead up to `end`; they belong to what follows."""
    lines = text[:end].splitlines(keepends=True)
    while lines and lines[-1].strip()[:1] in ("", "#"):
        end -= len(lines.pop())
    return end
