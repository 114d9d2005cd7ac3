"""The last check before a styled reply leaves: words were only added."""

import re
from collections.abc import Iterable

from stylizer.style.result import Styled
from stylizer.text.protect import Span

_WORD = re.compile(r"\w+(?:['’]\w+)*")
_AN = re.compile(r"\b([Aa])n\b")


def only_adds(plain: str, styled: Styled, protected: Iterable[Span]) -> bool:
    """Judges the result alone, so that a fault in the joining cannot hide."""
    text = styled.text
    edges = [0, *(edge for span in styled.added for edge in span), len(text)]
    if edges != sorted(edges):
        return False
    pieces = [text[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True)]
    if not _spell(pieces, plain):
        return False
    if any(0 < edge < len(text) and _WORD.fullmatch(text, edge - 1, edge + 1) for edge in edges):
        return False
    searched = 0
    for start, end in protected:
        searched = text.find(plain[start:end], searched)
        if searched < 0:
            return False
    return True


def _spell(pieces: list[str], plain: str) -> bool:
    """Whether `pieces` make up `plain`, but for the case of each one's first letter, and a/an."""
    plain, position = _AN.sub(r"\1", plain), 0
    for piece in pieces:
        piece = _AN.sub(r"\1", piece)
        original = plain[position : position + len(piece)]
        first = len(piece) - len(piece.lstrip()) + 1
        if original[first:] != piece[first:] or original[:first].lower() != piece[:first].lower():
            return False
        position += len(piece)
    return position == len(plain)
