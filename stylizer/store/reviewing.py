"""An owner's review of one persona: its phrases as they stand, and new decisions on them."""

from collections.abc import Iterable
from pathlib import Path

from stylizer.errors import StylizerError
from stylizer.store import persona_file
from stylizer.store.catalog import Catalog
from stylizer.store.decisions import apply_decisions, blocked_keys, blocked_part
from stylizer.store.phrase import Phrase
from stylizer.store.review import read_review, write_review
from stylizer.text.spelling import phrase_key


class Review:
    def __init__(self, name_or_path: Path | str) -> None:
        self._catalog = Catalog()
        self._path = self._catalog.locate(name_or_path)
        self._learned = persona_file.load(self._path).phrases
        self.file = self._catalog.review_file(self._path)
        self._refresh()

    def undecided(self) -> list[Phrase]:
        """The pending phrases that the owner has not yet passed over, the likeliest first."""
        seen = {decision.key for decision in read_review(self.file)}
        return [it for key, it in self.phrases.items() if it.status == "pending" and key not in seen]

    def record(self, decisions: Iterable[Phrase], undo: Iterable[str] = ()) -> None:
        """Save `decisions`, and drop the owner's earlier ones on the phrases in `undo`."""
        kept = {decision.key: decision for decision in read_review(self.file)}
        for text in undo:
            if not kept.pop(phrase_key(text), None):
                raise StylizerError(f"Nothing was changed: {self.file} holds no decision on {text[:60]!r}.")
        write_review(self.file, [*kept.values(), *decisions])
        self._refresh()

    def blocked_part(self, phrase: Phrase) -> str | None:
        """The blocked phrase that keeps `phrase` from being used, if any."""
        key = blocked_part(phrase.key, self._blocked)
        return self.phrases[key].text if key else None

    def _refresh(self) -> None:
        decisions = self._catalog.decisions(self._path)
        self.phrases = {phrase.key: phrase for phrase in apply_decisions(self._learned, decisions)}
        self._blocked = blocked_keys(decisions)
