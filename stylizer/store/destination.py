"""Where a newly learned persona goes, and what it takes over from the one before it."""

import os
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from stylizer.errors import StylizerError
from stylizer.store import persona_file
from stylizer.store.catalog import PLAIN, SHIPPED, Catalog, absolute
from stylizer.store.files import check_writable
from stylizer.store.persona import Graph, Persona, Pruning
from stylizer.store.persona_file import SUFFIX, Card
from stylizer.store.phrase import Phrase
from stylizer.store.review import read_review, review_beside, write_review


@dataclass(frozen=True)
class Destination:
    path: Path
    card: Card  # of the persona that it succeeds
    decisions: list[Phrase]
    inherited: list[Phrase]  # those made on a persona of this name in another folder

    def save(self, persona: Persona, graphs: Mapping[Pruning, Graph]) -> None:
        if self._would_silence(persona):
            raise StylizerError(
                f"This text has too little reusable English voice to replace {self.path}, which was kept. "
                "To `stylizer review` what it gives, learn it under another name."
            )
        if self.inherited:  # first, so that the persona never lies there without its blocks
            review = review_beside(self.path)
            write_review(review, [*self.inherited, *read_review(review)])
        persona_file.save(self.path, persona, graphs)

    def _would_silence(self, persona: Persona) -> bool:
        if not _speaks(persona):
            with suppress(StylizerError):
                return _speaks(persona_file.load(self.path))
        return False


def _speaks(persona: Persona) -> bool:
    return any(phrase.status == "approved" for phrase in persona.phrases)


def find_destination(catalog: Catalog, name: str, out: str | None) -> Destination:
    """Raises StylizerError now for whatever would stop the persona being saved later."""
    if name == PLAIN:
        raise StylizerError(f"The name {PLAIN!r} is reserved: it means no persona. Choose another.")
    current = catalog.locate(name) if name in catalog.names() else None
    place = absolute(out) if out else catalog.home
    if out and not (place.is_dir() or out.endswith(("/", os.sep))):
        path = place
    else:
        path = current if current and current.parent == place else place / f"{name}{SUFFIX}"
    check_writable(path)
    previous = path if path.exists() else current
    card = Card(name, (), ())
    try:
        card = persona_file.load_card(previous) if previous else card
    except StylizerError as error:
        if previous == path and path.suffix != SUFFIX and path.stat().st_size:
            raise StylizerError(f"{path} exists and is not a persona. Give another --out.") from error
    elsewhere = catalog.review_files(previous) if previous and previous != path else []
    own = catalog.review_files(path)
    # What was decided for a shipped persona describes its corpus, not this one.
    inherited = [
        it for file in elsewhere if file.parent != SHIPPED and file not in own for it in read_review(file)
    ]
    return Destination(path, card, [*inherited, *catalog.decisions(path)], inherited)
