"""The last check before a styled reply leaves. It trusts nothing that the method worked out."""

import re
from collections.abc import Iterable, Mapping, Sequence

from stylizer.store.phrase import Phrase
from stylizer.style.edits import Edit
from stylizer.style.options import REWORDING
from stylizer.text.meanings import plain_wordings
from stylizer.text.reading import Reading

_INSIDE_WORD = re.compile(r"(?<=\w)(?:\w|['’]\w)|(?<=\w['’])\w")
_JOINING = " ,.!?"


def passes(reading: Reading, edits: Sequence[Edit], approved: Mapping[str, Phrase] | None) -> bool:
    """Whether each edit breaks no word or protected span, and is a row of `approved`.

    The paper's method has no list, and gives None.
    """
    edges = [0, *(edge for edit in edits for edge in (edit.start, edit.end)), len(reading.text)]
    return (
        edges == sorted(edges)
        and not any(reading.protected.splits(at) or _INSIDE_WORD.match(reading.text, at) for at in edges)
        and all(_replaces_only_stock(reading, edit, approved) for edit in edits)
        and all(_mends_only_the_join(reading, edit) for edit in edits)
        and (approved is None or all(_is_listed(edit, approved.get(edit.phrase)) for edit in edits))
    )


def _is_listed(edit: Edit, phrase: Phrase | None) -> bool:
    return (
        phrase is not None
        and phrase.site == edit.site
        and edit.new.strip(_JOINING).lower() == phrase.text.strip(_JOINING).lower()
    )


def _replaces_only_stock(reading: Reading, edit: Edit, approved: Mapping[str, Phrase] | None) -> bool:
    old = reading.text[edit.start : edit.end]
    if not old:
        return edit.site not in REWORDING
    phrase = (approved or {}).get(edit.phrase)
    if not phrase or old != edit.old or reading.protected.overlaps(edit.start, edit.end):
        return False
    return is_stock(old, phrase.fits)


def is_stock(text: str, meanings: Iterable[str]) -> bool:
    words = tuple(text.lower().replace("’", "'").split())
    return any(words in plain_wordings().get(meaning, ()) for meaning in meanings)


def _mends_only_the_join(reading: Reading, edit: Edit) -> bool:
    if not edit.mend:
        return True
    start, end, new = edit.mend
    old = reading.text[start:end]
    is_harmless = len(old) == 1 and new == old.lower() or {old.lower(), new.lower()} <= {"a", "an"}
    return is_harmless and not reading.protected.covers(start)
