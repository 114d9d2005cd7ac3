"""What holds for all of one bot's conversations: its settings, its subject and its personas."""

import logging
from collections.abc import Iterable
from copy import copy
from dataclasses import replace
from time import monotonic
from typing import Any

from stylizer.conversation import answers
from stylizer.conversation.requests import patterns
from stylizer.conversation.requests.directory import Directory
from stylizer.conversation.settings import Settings
from stylizer.errors import StylizerError
from stylizer.store import catalog
from stylizer.store.catalog import PLAIN
from stylizer.style.options import Context, Manner
from stylizer.style.styler import Styler
from stylizer.text.reading import MAX_REPLY, Reading, read
from stylizer.text.subject import setting_of

_SAMPLE = "Hello! Your table is booked for 7 pm. Is there anything else that I can do for you?"
_DESCRIPTIONS = {
    "everyday": "This bot reads as one for everyday matters, so its light replies may be playful.",
    "earnest": "This bot reads as one for earnest business, so it is courteous and never playful.",
    "painful": "This bot reads as one for a painful trade, so it is never playful, "
    "and only its pleasantries get a voice.",
    None: "This bot's subject is unclear, so a reply is playful only where its own subject is light.",
}

logger = logging.getLogger(__name__)


class Profile:
    def __init__(self, settings: Settings, styler: Styler | None = None) -> None:
        self.settings = settings
        self.styler = styler or Styler(settings.folders)
        self.setting = setting_of([], about=settings.about)
        self.readings: dict[str, Reading] = {}  # of the bot's own responses
        self._directory: Directory | None = None
        self._fresh_until = float("-inf")

    def read_bot(self, responses: Iterable[str], names: Iterable[str] = ()) -> None:
        """Learn what the bot is about from its responses, and the names of those and of its intents."""
        own = set(answers.TEXTS.values())
        self.readings = {text: read(text) for text in responses if text not in own and len(text) <= MAX_REPLY}
        subjects = [reading.subject for reading in self.readings.values() if reading.is_english]
        named = [name for name in names if "persona" not in name]
        self.setting = setting_of(subjects, named, self.settings.about)

    def describe(self) -> str:
        return _DESCRIPTIONS[self.setting]

    def with_settings(self, **changes: Any) -> "Profile":
        changed = copy(self)
        changed.settings = replace(self.settings, **changes)
        return changed

    def check(self, *, may_be_file: bool = False) -> None:
        """Raises StylizerError if the settings name a persona that is not there."""
        persona = self.settings.persona
        if may_be_file and persona != PLAIN:
            self.styler.inventory(persona)
        for option, named, known in (
            ("allowed", self.settings.allowed or (), self.styler.catalog.names()),
            ("persona", [] if may_be_file else [persona], self.names()),
        ):
            for name in named:
                if name not in (*known, PLAIN):
                    choices = ", ".join([*known, PLAIN])
                    raise StylizerError(f"The option {option!r} names {name!r}. Choose from: {choices}.")

    def warm_up(self) -> None:
        """Load personas and models now, so that no user's turn waits for them."""
        patterns.compile_all()
        self.directory()
        for persona in self.names():
            try:
                self.styler.style(read(_SAMPLE), persona, Manner(method=self.settings.method), Context())
            except StylizerError as error:
                logger.warning("Replies in the persona %r will go out plain: %s", persona, error)

    def names(self) -> list[str]:
        installed, allowed = self.styler.catalog.names(), self.settings.allowed
        return installed if allowed is None else [name for name in allowed if name in installed]

    def menu(self) -> list[str]:
        """The allowed personas whose files can be opened, and plain."""
        return [*(card.name for card in self.directory().cards), PLAIN]

    def directory(self) -> Directory:
        if not self._directory or monotonic() >= self._fresh_until:
            by_name = {card.name: card for card in self.styler.catalog.cards()}
            cards = [by_name[name] for name in self.names() if name in by_name]
            if not self._directory or cards != self._directory.cards:
                self._directory = Directory(cards)
            self._fresh_until = monotonic() + catalog.RECHECK_SECONDS
        return self._directory

    def resolve(self, value: object) -> str | None:
        """The allowed persona that a user's choice names. Only these ever reach the catalog."""
        if not isinstance(value, str):
            return None
        name = value.strip().lower()
        return name if name == PLAIN or name in self.names() else self.directory().by_alias(name)
