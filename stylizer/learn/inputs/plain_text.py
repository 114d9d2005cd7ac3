"""Posts from plain text: one a line or, where prose is wrapped, one a paragraph."""

from collections.abc import Iterator
from itertools import groupby, islice, pairwise

from stylizer.learn.inputs.columns import Record
from stylizer.learn.inputs.sources import Source

_WRAPPED_WIDTHS = range(45, 121)


def read_plain_text(source: Source) -> Iterator[Record]:
    lines: Iterator[str] = map(str.strip, source.lines())
    if _is_wrapped([line.strip() for line in islice(source.lines(), 2000)]):
        lines = (" ".join(paragraph) for filled, paragraph in groupby(lines, key=bool) if filled)
    return map(Record, filter(None, lines))


def _is_wrapped(lines: list[str]) -> bool:
    """Whether most line breaks fall where the next word would not have fitted."""
    breaks = [(line, after) for line, after in pairwise(lines) if line and after]
    widths = sorted(len(line) for line, _ in breaks)
    if not widths or (margin := widths[len(widths) * 9 // 10]) not in _WRAPPED_WIDTHS:
        return False
    forced = [line for line, after in breaks if len(line) + 1 + len(after.split()[0]) > margin]
    # Posts of a like length could pass that test, but would not run on into one another.
    running_on = [after for line, after in breaks if after[0].islower() and line[-1] not in ".!?"]
    return "" in lines and len(forced) > 0.7 * len(breaks) and len(running_on) > 0.3 * len(breaks)
