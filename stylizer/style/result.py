"""What styling gives back."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Styled:
    text: str
    added: tuple[tuple[int, int], ...] = ()  # (start, end) of each addition in `text`
    reason: str | None = None  # why the reply stayed plain
    phrases: tuple[str, ...] = ()  # the keys of what was added; pass them back in `history`
