"""From a Reading to a styled reply, by either method."""

import logging
import traceback
from collections.abc import Iterable, Sequence
from functools import partial
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING
from zlib import crc32

from stylizer.errors import StylizerError
from stylizer.store.catalog import Catalog
from stylizer.store.persona import Graph, Pruning
from stylizer.store.persona_file import load_graph
from stylizer.style.channels import shows_emoji
from stylizer.style.check import passes
from stylizer.style.edits import Styled, apply
from stylizer.style.inventory import Inventory
from stylizer.style.options import Context, Manner
from stylizer.style.plan import Plan
from stylizer.style.register import why_plain
from stylizer.text.reading import MAX_REPLY, Reading
from stylizer.text.tokens import is_picture

if TYPE_CHECKING:
    from stylizer.style.paper import PaperStyler

logger = logging.getLogger(__name__)


class Styler:
    def __init__(self, folders: Iterable[str | Path] = ()) -> None:
        self.catalog = Catalog(folders)
        self._rng = Random()
        self._inventories: dict[str, Inventory] = {}
        self._paper_stylers: dict[str, tuple[Inventory, PaperStyler]] = {}

    def style(
        self,
        reading: Reading,
        persona: str,
        manner: Manner,
        context: Context,
        history: Sequence[Sequence[str]] = (),
    ) -> Styled:
        """A persona that cannot be loaded raises StylizerError."""
        text, inventory = reading.text, self.inventory(persona)
        if reason := "too long" if len(text) > MAX_REPLY else _why_plain(reading, manner, context):
            return Styled(text, reason=reason)
        # The text is part of the seed, so that one seed does not give every reply the same phrase.
        seed = manner.seed
        rng = self._rng if seed is None else Random(crc32(f"{seed} {text}".encode(errors="replace")))
        if manner.method == "paper":
            edits, approved = self._paper_styler(persona, inventory).edits(reading, rng), None
            if "emoji" in manner.left_out or not shows_emoji(context.channel, text):
                edits = [edit for edit in edits if not any(map(is_picture, edit.new.split()))]
        else:
            edits = Plan(reading, inventory, manner, context).edits(history, rng)
            approved = inventory.approved
        if not edits:
            return Styled(text, reason="bad news" if reading.gravity == "bad_news" else "no phrase fits")
        return (
            apply(text, edits)
            if passes(reading, edits, approved)
            else Styled(text, reason="failed the check")
        )

    def inventory(self, name: str) -> Inventory:
        persona = self.catalog.load(name)
        inventory = self._inventories.get(name)
        if inventory is None or inventory.persona is not persona:
            inventory = self._inventories[name] = Inventory(persona, partial(self._graph, name, "support"))
        return inventory

    def _graph(self, name: str, pruning: Pruning) -> Graph:
        return load_graph(self.catalog.locate(name), pruning)

    def _paper_styler(self, name: str, inventory: Inventory) -> "PaperStyler":
        if name not in self._paper_stylers or self._paper_stylers[name][0] is not inventory:
            from stylizer.style.paper import PaperStyler  # brings in NLTK, which takes a second

            graph = self._graph(name, "paper")
            self._paper_stylers[name] = inventory, PaperStyler(inventory.persona, graph)
        return self._paper_stylers[name][1]


def log_failure(error: Exception) -> None:
    cause = str(error)
    if not isinstance(error, StylizerError):  # its message may quote what a user wrote
        place = traceback.extract_tb(error.__traceback__)[-1]
        cause = f"{type(error).__name__} at {Path(place.filename).name}:{place.lineno}."
    logger.warning("A reply went out plain. %s", cause)


def _why_plain(reading: Reading, manner: Manner, context: Context) -> str | None:
    if not any(word[0].isalpha() for word in reading.words):
        return "no words"
    return None if manner.method == "paper" else why_plain(reading, context)
