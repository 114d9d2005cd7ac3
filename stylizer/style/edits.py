"""What both methods make, and the one function that turns it into a reply."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple


class Edit(NamedTuple):
    start: int  # in the plain reply
    end: int
    new: str
    old: str = ""
    phrase: str = ""  # the key of the row of the list that allows it
    site: str = ""
    mend: tuple[int, int, str] | None = None  # a capital or an a/an beside it: its span, and its new text


@dataclass(frozen=True)
class Styled:
    text: str
    added: tuple[tuple[int, int], ...] = ()  # (start, end) of each edit's new text in `text`
    reason: str | None = None  # why the reply stayed plain
    phrases: tuple[str, ...] = ()  # the keys of what was added; pass them back in `history`
    edits: tuple[Edit, ...] = ()


def apply(plain: str, edits: Iterable[Edit]) -> Styled:
    """`edits` are in order, and do not overlap."""
    edits = tuple(edits)
    changes = [(edit.start, edit.end, edit.new, True) for edit in edits]
    changes += [(*edit.mend, False) for edit in edits if edit.mend]
    text, added, copied = "", [], 0
    for start, end, new, is_edit in sorted(changes, key=lambda change: change[:2]):
        text += plain[copied:start] + new
        copied = end
        if is_edit:
            added.append((len(text) - len(new), len(text)))
    phrases = tuple(edit.phrase for edit in edits if edit.phrase)
    return Styled(text + plain[copied:], tuple(added), None, phrases, edits)
