"""The voices that the widget offers: the owner's, or only plain on a bot without the `nlg:` block."""

from rasa.core.agent import Agent
from rasa.shared.core.trackers import DialogueStateTracker

from stylizer.errors import StylizerError
from stylizer.rasa.names import INTENSITY
from stylizer.rasa.nlg import StylizerNLG
from stylizer.rasa.protection import spans_of
from stylizer.rasa.settings import Settings
from stylizer.rasa.voices import Voice, read_intensity
from stylizer.rasa.web.markup import render
from stylizer.rasa.web.transcript import Json
from stylizer.store.catalog import PLAIN
from stylizer.style.result import Styled


class Offer:
    def __init__(self, agent: Agent) -> None:
        self._voices = agent.nlg.voices if isinstance(agent.nlg, StylizerNLG) else None
        self.settings = self._voices.settings if self._voices else Settings()
        self.personas = [card.name for card in self._voices.cards()] if self._voices else []
        self.choices = [PLAIN, *self.personas]

    def in_force(self, tracker: DialogueStateTracker) -> Voice:
        slots = tracker.current_slot_values()
        persona = self._voices.in_use(slots) if self._voices else PLAIN
        return Voice(persona, read_intensity(slots.get(INTENSITY)) or self.settings.intensity)

    def compare(self, text: str, intensity: str, seed: int) -> list[Json]:
        compared = []
        for persona in self.personas:
            styled = self._style(text, persona, intensity, seed)
            body = render(styled.text, styled.added)
            compared.append({"persona": persona, "body": body, "reason": styled.reason})
        return compared

    def _style(self, text: str, persona: str, intensity: str, seed: int) -> Styled:
        assert self._voices
        method, protect = self.settings.method, spans_of(text, self.settings.protect)
        try:
            return self._voices.stylizer.style(
                text, persona, intensity=intensity, seed=seed, method=method, protect=protect
            )
        except StylizerError:  # its message holds a path on the server
            return Styled(text, reason="persona unavailable")
