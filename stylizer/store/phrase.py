"""A phrase that a persona may add, and where it belongs."""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal, get_args

from stylizer.text.labels import Act, Form, Gravity
from stylizer.text.spelling import phrase_key

Site = Literal["opener", "address", "intensifier", "aside", "closer", "emoji", "swap", "habit"]
Status = Literal["approved", "pending", "blocked"]

SITES: tuple[Site, ...] = get_args(Site)
STATUSES: tuple[Status, ...] = get_args(Status)
MILD, MARKED, LOUD = 1, 2, 3


@dataclass(frozen=True)
class Phrase:
    text: str  # as it is added, with its own punctuation: "Let me be clear:"
    status: Status
    site: Site
    acts: frozenset[Act]
    forms: frozenset[Form]
    gravities: frozenset[Gravity]
    strength: int  # MILD could be anyone's, MARKED gives the voice away, LOUD is for bold only
    topical: bool = False  # only for a reply on its topic, as a pizza emoji is
    authors: int = 0
    uses: int = 0
    distinctiveness: float = 0.0  # log-odds against other corpora
    fits: frozenset[str] = frozenset()  # meanings, situations or kinds of pattern, in place of acts and forms

    @property
    def origin(self) -> str:
        """Mined if it is a path of the persona's graph that several authors walked whole."""
        return "mined" if self.authors else "written"

    @cached_property
    def key(self) -> str:
        """Unique within a persona; respellings share it."""
        return phrase_key(self.text)
