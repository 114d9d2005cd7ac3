"""What holds for all of one bot's conversations: its settings, and the personas that it offers."""

import logging
from time import monotonic

from stylizer.conversation.requests import patterns
from stylizer.conversation.requests.directory import Directory
from stylizer.conversation.settings import Settings
from stylizer.errors import StylizerError
from stylizer.store import catalog
from stylizer.store.catalog import PLAIN
from stylizer.style.options import Manner
from stylizer.style.styler import Styler
from stylizer.text.reading import read

_SAMPLE = "Hello! Your table is booked for 7 pm. Is there anything else that I can do for you?"

logger = logging.getLogger(__name__)


class Profile:
    def __init__(self, settings: Settings, styler: Styler | None = None) -> None:
        self.settings = settings
        self.styler = styler or Styler(settings.folders)
        self._directory: Directory | None = None
        self._fresh_until = float("-inf")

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
                self.styler.style(read(_SAMPLE), persona, Manner(method=self.settings.method))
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
