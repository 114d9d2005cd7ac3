"""The personas that a bot offers, and the one that a conversation has chosen."""

from collections.abc import Mapping
from time import monotonic
from typing import Any, ClassVar, NamedTuple

from stylizer.errors import StylizerError
from stylizer.rasa.names import INTENSITY, INTERESTS, PERSONA
from stylizer.rasa.requests.directory import Directory
from stylizer.rasa.settings import Settings
from stylizer.store import catalog
from stylizer.store.catalog import PLAIN
from stylizer.store.persona_file import Card
from stylizer.style.options import INTENSITIES
from stylizer.style.stylizer import Stylizer


class Voice(NamedTuple):
    persona: str
    intensity: str


class Voices:
    # Rasa gives NLU components and policies no way to reach the `nlg` object. It builds that
    # object first, which leaves its voices here for the model that is loaded next.
    serving: ClassVar["Voices | None"] = None

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.stylizer = Stylizer(settings.folders)
        self._directory = Directory([])
        self._fresh_until = float("-inf")

    @classmethod
    def for_model(cls) -> "Voices":
        return cls.serving or cls(Settings())

    def check(self) -> None:
        """Raises StylizerError if the settings name a persona that is not there."""
        installed = self.stylizer.catalog.names()
        for option, named, known in (
            ("allowed", self.settings.allowed or (), installed),
            ("persona", [self.settings.persona], self.names()),
        ):
            for name in named:
                if name not in (*known, PLAIN):
                    choices = ", ".join([*known, PLAIN])
                    raise StylizerError(f"The nlg option {option!r} names {name!r}. Choose from: {choices}.")

    def names(self) -> list[str]:
        installed, allowed = self.stylizer.catalog.names(), self.settings.allowed
        return installed if allowed is None else [name for name in allowed if name in installed]

    def cards(self) -> list[Card]:
        """The allowed personas whose files can be opened."""
        return self.directory().cards

    def directory(self) -> Directory:
        if monotonic() >= self._fresh_until:
            by_name = {card.name: card for card in self.stylizer.catalog.cards()}
            cards = [by_name[name] for name in self.names() if name in by_name]
            if cards != self._directory.cards:
                self._directory = Directory(cards)
            self._fresh_until = monotonic() + catalog.RECHECK_SECONDS
        return self._directory

    def resolve(self, value: object) -> str | None:
        """The allowed persona that a slot or entity value names. Only these ever reach the catalog."""
        if not isinstance(value, str):
            return None
        name = value.strip().lower()
        return name if name == PLAIN or name in self.names() else self.directory().by_alias(name)

    def chosen(self, slots: Mapping[str, Any]) -> Voice:
        """By the slot, else by the user's interests, else the owner's default."""
        intensity = read_intensity(slots.get(INTENSITY)) or self.settings.intensity
        if not slots.get(PERSONA):
            return Voice(self._by_interests(slots.get(INTERESTS)) or self.settings.persona, intensity)
        if persona := self.resolve(slots[PERSONA]):
            return Voice(persona, intensity)
        raise StylizerError(f"The slot {PERSONA!r} names no persona that is installed and allowed.")

    def in_use(self, slots: Mapping[str, Any]) -> str:
        """The persona that the user hears."""
        try:
            return self.chosen(slots).persona
        except StylizerError:
            return PLAIN

    def _by_interests(self, interests: object) -> str | None:
        if not (interests and self.settings.interests):
            return None
        latest_first = reversed(as_list(interests))
        return next(filter(None, (self.directory().by_interest(str(each)) for each in latest_first)), None)


def read_intensity(value: object) -> str | None:
    name = value.strip().lower() if isinstance(value, str) else None
    return name if name in INTENSITIES else None


def as_list(value: object) -> list[Any]:
    return value if isinstance(value, list) else [] if value is None else [value]
