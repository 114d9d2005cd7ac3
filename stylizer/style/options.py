"""How a reply is to be styled, and what surrounds it. Light to import, for the command line's sake."""

from typing import NamedTuple

from stylizer.text.labels import Setting

INTENSITIES = ("subtle", "normal", "bold")
METHODS = ("default", "paper")
REWORDING = frozenset(("swap", "habit"))  # the sites at which words are replaced


class Manner(NamedTuple):
    intensity: str = "normal"
    method: str = "default"
    seed: int | None = None
    left_out: frozenset[str] = frozenset()  # the sites at which nothing may be done


class Context(NamedTuple):
    setting: Setting | None = None  # of the bot
    is_everyday: bool = False  # the conversation so far is known to be about something light
    is_subdued: bool = False  # something in this turn is no matter for cheer
    is_vouched_for: bool = False  # the owner says that this reply may be styled
    channel: str = ""
