"""All that a conversation remembers. It is small, holds no message, and can be saved as JSON."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from stylizer.errors import StylizerError


@dataclass
class State:
    # The user's preferences.
    persona: Any = None  # in Rasa these three are slots, which may hold anything
    intensity: Any = None
    interests: Any = None
    left_out: list[str] = field(default_factory=list)  # "emoji", "address"
    # The turns so far.
    recent: list[list[str]] = field(default_factory=lambda: [[]])  # each one's phrases; the last is under way
    address: str = ""
    quiet: str = ""  # why the conversation stays plain
    is_wary: bool = False  # something may have been grave, so there is no more play
    asked: str = ""  # "question" or "menu", if the last reply was one
    is_everyday: bool = False  # its subject is known to be a light one
    # The turn under way.
    is_answered: bool = False
    has_flourish: bool = False
    is_subdued: bool = False
    turn_quiet: str = ""

    @classmethod
    def load(cls, saved: Mapping[str, Any]) -> "State":
        state = cls()
        for name, default in vars(state).items():
            value = saved.get(name, default) if isinstance(saved, Mapping) else None
            if default is not None and not isinstance(value, type(default)):
                raise StylizerError("`state` must be the `state` of an earlier conversation.")
            setattr(state, name, value)
        return state

    def saved(self) -> dict[str, Any]:
        """Only what is set. Its lists are replaced and never changed, so they can be shared."""
        return {name: value for name, value in vars(self).items() if value}
