"""How a reply is to be styled. Light to import, for the command line's sake."""

from typing import NamedTuple

INTENSITIES = ("subtle", "normal", "bold")
METHODS = ("default", "paper")


class Manner(NamedTuple):
    intensity: str = "normal"
    method: str = "default"
    seed: int | None = None
    left_out: frozenset[str] = frozenset()  # the sites at which nothing may be added
