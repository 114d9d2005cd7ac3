"""Posts from JSON, JSON Lines, the Twitter API's objects and an X archive's tweets.js."""

import json
import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Any, NamedTuple

from stylizer.errors import StylizerError
from stylizer.learn.inputs.columns import RETWEET, Columns, Record, marks_retweet, matching
from stylizer.learn.inputs.sources import JSON, MAX_LINE, Source

_X_PREFIX = re.compile(r"\s*(?:window\.YTD|Grailbird\.data)[\w.]*\s*=")
_OPENING = re.compile(r'\s*(?:\[\s*)?\{\s*"[^"\n]*"\s*:|\s*\[\s*"(?:[^"\\\n]|\\.)*"\s*[,\]]')
_BETWEEN_VALUES = re.compile(r"(?:[\s,;\ufeff\x1e]+|(?:#|//).*)*")
_TRAILING_COMMA = re.compile(r",\s*[\]}]")
_ENVELOPES = ("data", "tweet", "tweets", "statuses", "posts", "messages", "results", "items", "records")
_NESTED = ("extendedtweet", "notetweet", "user", "author")
_DECODER = json.JSONDecoder(strict=False)


class _Keys(NamedTuple):
    text: list[str]
    author: list[str]
    retweet: list[str]
    nested: list[str]


def is_json(source: Source) -> bool:
    return source.suffix in JSON or bool(_X_PREFIX.match(source.text) or _OPENING.match(source.text))


def read_json(source: Source, columns: Columns) -> Iterator[Record]:
    """Read one value after another, so that a file of one value and a file of one a line are alike."""
    has_text = has_author = False
    first: Any = None
    for offset, value in _values(source):
        first = first or value
        try:
            for record in _records(value, columns):
                if len(record.text) > MAX_LINE:
                    raise source.error(_line(source, offset), f"a post is over {MAX_LINE:,} characters")
                has_text, has_author = has_text or bool(record.text), has_author or bool(record.author)
                yield record
        except RecursionError as error:
            raise source.error(_line(source, offset), "the JSON is nested too deeply") from error
    if first and not has_text:
        raise source.error(1, columns.missing("text", _first_keys(first)))
    if first and columns.author and not has_author:
        raise source.error(1, columns.missing("author", _first_keys(first)))


def _values(source: Source) -> Iterator[tuple[int, Any]]:
    prefix = _X_PREFIX.match(source.text)
    offset = prefix.end() if prefix else 0
    while (gap := _BETWEEN_VALUES.match(source.text, offset)) and gap.end() < len(source.text):
        try:
            value, offset = _DECODER.raw_decode(source.text, gap.end())
        except json.JSONDecodeError as error:
            raise _not_json(source, gap.end(), error) from error
        except (RecursionError, ValueError) as error:
            problem = "the JSON is nested too deeply, or holds a huge number"
            raise source.error(_line(source, gap.end()), problem) from error
        yield gap.end(), value


def _not_json(source: Source, start: int, error: json.JSONDecodeError) -> StylizerError:
    first_line = source.text[start:].partition("\n")[0].strip()
    if error.lineno > _line(source, start) and first_line.startswith('{"') and first_line[-1] not in "[{,":
        return source.error(_line(source, start), "the object is not closed")  # noticed only on a later line
    if _TRAILING_COMMA.match(source.text, source.text.rfind(",", 0, error.pos + 1)):
        return source.error(error.lineno, "JSON allows no comma before a closing bracket")
    return source.error(error.lineno, f"not JSON at column {error.colno} ({error.msg.removesuffix(' at')})")


def _records(value: Any, columns: Columns) -> Iterator[Record]:
    if isinstance(value, Record):
        yield value
    elif isinstance(value, str):
        yield Record(value)
    elif isinstance(value, list):
        for item in value:
            yield from _records(item, columns)
    elif isinstance(value, dict):
        record = _record(value, columns)
        inner = [] if record.text else _contents(value, columns)
        if inner:
            yield from (
                post._replace(author=post.author or record.author) for post in _records(inner, columns)
            )
        else:
            yield record


def _record(fields: dict[str, Any], columns: Columns) -> Record:
    keys = _keys(tuple(fields), columns)
    if keys.nested:
        inner = ((name, fields[name]) for name in keys.nested if isinstance(fields[name], dict))
        fields = fields | {f"{name}.{key}": value for name, part in inner for key, value in part.items()}
        keys = _keys(tuple(fields), columns)
    text = next((fields[key] for key in keys.text if fields[key] and isinstance(fields[key], str)), "")
    author = next((fields[key] for key in keys.author if fields[key] and type(fields[key]) in (str, int)), "")
    references = fields.get("referenced_tweets")
    retweet = any(marks_retweet(key, fields[key]) for key in keys.retweet) or (
        isinstance(references, list)
        and any(isinstance(other, dict) and other.get("type") == "retweeted" for other in references)
    )
    return Record(text, str(author), retweet)


@lru_cache(maxsize=1024)  # most objects of a file have the same keys
def _keys(names: tuple[str, ...], columns: Columns) -> _Keys:
    paths = [
        column.partition(".")[0] for column in (columns.text, columns.author) if column and "." in column
    ]
    nested = [*matching(names, _NESTED), *(name for name in paths if name in names)]
    return _Keys(columns.text_names(names), columns.author_names(names), matching(names, RETWEET), nested)


def _contents(fields: dict[str, Any], columns: Columns) -> list[Any]:
    """The posts inside an object that is not one itself."""
    containers = {name: value for name, value in fields.items() if value and isinstance(value, list | dict)}
    if isinstance(fields.get("columns"), list) and isinstance(fields.get("data"), list):  # pandas, "split"
        names = list(map(str, fields["columns"]))
        return [dict(zip(names, row, strict=False)) for row in fields["data"] if isinstance(row, list)]
    if len(containers) == len(fields) and (text := columns.text_names(fields)):  # pandas, by column
        table = {
            name: dict(enumerate(cells)) if isinstance(cells, list) else cells
            for name, cells in fields.items()
        }
        if all(cell is None or isinstance(cell, str) for cell in table[text[0]].values()):
            return [{name: cells.get(row) for name, cells in table.items()} for row in table[text[0]]]
    if envelopes := matching(containers, _ENVELOPES):  # and not "includes", which others wrote
        return [containers[envelopes[0]]]
    if _keys(tuple(fields), columns).text:  # a post with no text, such as a picture
        return []
    objects = [
        value for value in containers.values() if isinstance(value, dict) or isinstance(value[0], dict)
    ]
    return [record for record in _records(objects, columns) if record.text]


def _first_keys(value: Any) -> list[str]:
    while isinstance(value, list) and value:
        value = value[0]
    return list(value) if isinstance(value, dict) else []


def _line(source: Source, offset: int) -> int:
    return source.text.count("\n", 0, offset) + 1
