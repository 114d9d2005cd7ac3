"""Posts from CSV and TSV, as spreadsheets and scrapers write them."""

import csv
import re
from collections.abc import Iterator
from itertools import islice
from typing import Any, NamedTuple

from stylizer.errors import StylizerError
from stylizer.learn.inputs.columns import RETWEET, Columns, Record, marks_retweet, matching
from stylizer.learn.inputs.sources import MAX_LINE, TABLES, Source

_DELIMITERS = ",\t;|"
_HEAD = 30  # lines that may come before the header
_QUOTED: dict[str, Any] = {"strict": True}
_BACKSLASHED: dict[str, Any] = {"strict": True, "escapechar": "\\"}
_UNQUOTED: dict[str, Any] = {"quoting": csv.QUOTE_NONE}
_FORMULA_GUARD = re.compile(r"^'(?=[=+@-])")


class Layout(NamedTuple):
    delimiter: str
    names: list[str]
    skip: int  # lines up to and including the header


def find_layout(source: Source, columns: Columns) -> Layout | None:
    """How the table is laid out, or None if the file is plain text."""
    csv.field_size_limit(MAX_LINE)
    head = list(islice(source.lines(), _HEAD))
    layouts = [
        Layout(delimiter, _cells(line, delimiter), number)
        for number, line in enumerate(head, 1)
        for delimiter in _DELIMITERS
    ]
    headers = [layout for layout in layouts if columns.text_names(layout.names)]
    if headers:
        # A title may hold the word "Tweets" too, but has fewer cells than the header.
        header = max(headers, key=lambda it: (bool(columns.author_names(it.names)), sum(map(bool, it.names))))
        if source.suffix in TABLES or columns.text or _starts_a_table(header, head):
            return header
    if not source.text.strip() or not (source.suffix in TABLES or columns.text or columns.author):
        return None
    widths = {delimiter: _usual_width(head, delimiter) for delimiter in _DELIMITERS}
    delimiter = "\t" if widths["\t"] > 1 else max(widths, key=widths.__getitem__)
    numbers = [str(number) for number in range(1, widths[delimiter] + 1)]
    if columns.text in numbers:
        return Layout(delimiter, numbers, 0)
    if len(numbers) == 1 and not columns.text:
        return Layout(delimiter, ["text"], 0)
    rows = (layout for layout in layouts if layout.delimiter == delimiter)
    first = next((row for row in rows if len(row.names) >= len(numbers)), layouts[0])
    raise source.error(first.skip, columns.missing("text", first.names))


def read_table(source: Source, layout: Layout, columns: Columns) -> list[Record]:
    if columns.author and not columns.author_names(layout.names):
        raise source.error(max(layout.skip, 1), columns.missing("author", layout.names))
    # Scrapers write tabs with no quoting. With commas, a stray quotation mark must be reported.
    rarely_in_text = layout.delimiter in "\t|" or len(layout.names) == 1
    errors = []
    for quoting in (_QUOTED, _UNQUOTED if rarely_in_text else _BACKSLASHED):
        try:
            return list(_records(source, layout, columns, quoting))
        except StylizerError as error:
            errors.append(error)
    raise errors[0]


def _records(source: Source, layout: Layout, columns: Columns, quoting: dict[str, Any]) -> Iterator[Record]:
    names = layout.names
    text = names.index(columns.text_names(names)[0])
    authors = [names.index(name) for name in columns.author_names(names)]
    retweets = [(name, names.index(name)) for name in matching(names, RETWEET)]
    for line, row in _rows(source, layout, quoting):
        if any(cell.strip() for cell in row[len(names) :]):
            if text != len(names) - 1:
                problem = f"{len(row)} cells under {len(names)} columns. Put text that holds"
                raise source.error(line, f"{problem} {layout.delimiter!r} in quotation marks")
            row = [*row[:text], layout.delimiter.join(row[text:])]
        cells = [cell.strip() for cell in row[: len(names)]] + [""] * (len(names) - len(row))
        if any(cells) and not (layout.skip and cells[text] == names[text]):  # joined files repeat the header
            author = next((cells[column] for column in authors if cells[column]), "")
            retweet = any(marks_retweet(name, cells[column]) for name, column in retweets)
            yield Record(_FORMULA_GUARD.sub("", cells[text]), author, retweet)


def _rows(source: Source, layout: Layout, quoting: dict[str, Any]) -> Iterator[tuple[int, list[str]]]:
    """Each row, with the line that it starts on."""
    lines = islice(source.lines(), layout.skip, None)
    reader = csv.reader(lines, delimiter=layout.delimiter, skipinitialspace=len(layout.names) > 1, **quoting)
    line = layout.skip + 1
    try:
        for row in reader:
            if layout.delimiter == "\t" and any("\n" in cell and "\t" in cell for cell in row):
                raise csv.Error("a cell has swallowed the rows after it")
            yield line, row
            line = layout.skip + reader.line_num + 1
    except csv.Error as error:
        problem = 'a quotation mark is not closed, or is followed by more text. Inside quotes, write it as ""'
        raise source.error(line, problem) from error


def _cells(line: str, delimiter: str) -> list[str]:
    row = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
    return [cell.strip() for cell in row]


def _usual_width(lines: list[str], delimiter: str) -> int:
    """The number of cells that at least four rows in five have, or else 1."""
    widths = [len(row) for row in csv.reader(lines, delimiter=delimiter) if any(row)] or [1]
    usual = max(widths, key=widths.count)
    return usual if widths.count(usual) >= 0.8 * len(widths) else 1


def _starts_a_table(header: Layout, head: list[str]) -> bool:
    """In a file that may be plain text, a line could hold the word "text" by chance."""
    if len(header.names) == 1:
        return header.skip == 1
    short_names = all(len(name.split()) <= 3 for name in header.names)
    first = not "".join(head[: header.skip - 1]).strip()
    rows = [row for row in csv.reader(head[header.skip :], delimiter=header.delimiter) if any(row)]
    full = sum(len(row) >= len(header.names) for row in rows)
    return short_names and (first or bool(rows)) and full >= 0.8 * len(rows)
