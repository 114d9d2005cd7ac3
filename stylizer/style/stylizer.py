"""The one entry to styling."""

import logging
from collections.abc import Iterable, Sequence
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING
from zlib import crc32

from stylizer.errors import StylizerError
from stylizer.store.catalog import PLAIN, Catalog
from stylizer.store.persona_file import load_graph
from stylizer.style.check import only_adds
from stylizer.style.flourish import flourish
from stylizer.style.inventory import Inventory
from stylizer.style.options import INTENSITIES, MAX_REPLY, METHODS
from stylizer.style.result import Styled
from stylizer.text.labels import Gravity
from stylizer.text.protect import Protected, Span
from stylizer.text.reading import read
from stylizer.text.sentences import split_sentences

if TYPE_CHECKING:
    from stylizer.style.paper import PaperStyler

logger = logging.getLogger(__name__)


class Stylizer:
    """Styles replies. It keeps personas loaded, and no conversation state."""

    def __init__(self, folders: Iterable[str | Path] = ()) -> None:
        """`folders` are searched for personas before the usual ones."""
        self.catalog = Catalog(folders)
        self._rng = Random()
        self._inventories: dict[str, Inventory] = {}
        self._paper_stylers: dict[str, tuple[Inventory, PaperStyler]] = {}

    def style(
        self,
        text: str,
        persona: str | Path | None,
        *,
        intensity: str = "normal",
        seed: int | None = None,
        method: str = "default",
        protect: Iterable[str | Span] = (),
        history: Sequence[Sequence[str]] = (),
    ) -> Styled:
        """Give `text` the voice of `persona`, a name or a file.

        `protect` holds strings, or (start, end) spans, to keep whole. `history` holds the `phrases` of
        each earlier turn, oldest first. A wrong option or persona raises StylizerError; any trouble
        with the text gives it back plain, with the reason.
        """
        _require("intensity", intensity, INTENSITIES)
        _require("method", method, METHODS)
        if not isinstance(text, str):
            raise StylizerError(f"The text must be a string, not {type(text).__name__}.")
        named = [protect] if isinstance(protect, str) else list(protect or ())
        if not all(
            isinstance(item, str) or isinstance(item, tuple | list) and len(item) == 2 for item in named
        ):
            raise StylizerError("`protect` takes strings and (start, end) pairs.")
        if persona is None or str(persona).lower() == PLAIN:
            return Styled(text, reason="no persona")
        inventory = self._inventory(str(persona))
        paper = self._paper_styler(str(persona), inventory) if method == "paper" else None
        if len(text) > MAX_REPLY:
            return Styled(text, reason="too long")
        try:
            # The text is part of the seed, so that one seed does not give every reply the same phrase.
            rng = self._rng if seed is None else Random(crc32(f"{seed} {text}".encode(errors="replace")))
            protected = Protected(text, named)
            if paper:
                styled = paper.style(text, rng, protected.spans)
            else:
                styled = flourish(text, inventory, protected, intensity, list(history or ()), rng)
            if styled.reason or only_adds(text, styled, protected.spans):
                return styled
            return Styled(text, reason="failed the check")
        except Exception as error:
            # Only the kind of error: its message could quote the user.
            logger.warning("Styling failed with %s; the reply stays plain.", type(error).__name__)
            return Styled(text, reason="error")

    def gravity(self, text: str) -> Gravity:
        """How grave a reply or a user's message is."""
        text = text[:MAX_REPLY]
        return read([sentence.tokens for sentence in split_sentences(text, Protected(text))]).gravity

    def _inventory(self, name: str) -> Inventory:
        persona = self.catalog.load(name)
        inventory = self._inventories.get(name)
        if inventory is None or inventory.persona is not persona:
            inventory = self._inventories[name] = Inventory(persona)
        return inventory

    def _paper_styler(self, name: str, inventory: Inventory) -> "PaperStyler":
        if name not in self._paper_stylers or self._paper_stylers[name][0] is not inventory:
            from stylizer.style.paper import PaperStyler  # brings in NLTK, which takes a second

            graph = load_graph(self.catalog.locate(name), "paper")
            self._paper_stylers[name] = inventory, PaperStyler(inventory.persona, graph)
        return self._paper_stylers[name][1]


def _require(option: str, value: object, choices: tuple[str, ...]) -> None:
    if value not in choices:
        raise StylizerError(f"Unknown {option} {value!r}. Use one of: {', '.join(choices)}.")
