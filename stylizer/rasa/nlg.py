"""The class that the `nlg:` block in endpoints.yml names: the plugin's entry."""

import json
import logging
from typing import Any
from urllib.parse import urlsplit

import rasa
from rasa.core.nlg import TemplatedNaturalLanguageGenerator
from rasa.shared.core.domain import Domain
from rasa.shared.core.events import BotUttered
from rasa.shared.core.trackers import DialogueStateTracker
from rasa.shared.exceptions import InvalidConfigException
from rasa.utils.endpoints import EndpointConfig

from stylizer.errors import StylizerError
from stylizer.rasa import send_step
from stylizer.rasa.job import warm_up
from stylizer.rasa.names import INTENT, MENUS, PERSONA, RECORD
from stylizer.rasa.narrator import FILLED, Narrator
from stylizer.rasa.protection import values_in
from stylizer.rasa.requests import grammar
from stylizer.rasa.settings import read_settings
from stylizer.rasa.voices import Voices
from stylizer.store.catalog import PLAIN

logger = logging.getLogger(__name__)


class StylizerNLG(TemplatedNaturalLanguageGenerator):
    """Chooses and fills responses as Rasa does; they are styled when they are sent."""

    def __init__(self, endpoint_config: EndpointConfig, domain: Domain) -> None:
        super().__init__(domain.responses)
        try:
            _check_url(endpoint_config.url)
            self.voices = Voices(read_settings(endpoint_config.kwargs))
            self.voices.check()
        except StylizerError as error:
            raise InvalidConfigException(f"endpoints.yml: {error}") from None
        Voices.serving = self.voices
        self.voices.directory()
        grammar.compile_all()
        warm_up(self.voices.stylizer, self.voices.names(), self.voices.settings.method)
        self._narrator = Narrator(self.voices, endpoint_config if endpoint_config.url else None)
        self.before_send = self._narrator.narrate if send_step.wrap() else None
        if not self.before_send:
            logger.warning(
                "The send step of Rasa %s is unknown: domain responses are styled, "
                "but text from custom actions goes out plain.",
                rasa.__version__,
            )

    async def generate(
        self, utter_action: str, tracker: DialogueStateTracker, output_channel: str, **kwargs: Any
    ) -> dict[str, Any] | None:
        names = [*(card.name for card in self.voices.cards()), PLAIN] if utter_action in MENUS else []
        if names:
            kwargs["personas"] = ", ".join(names)
        response = await super().generate(utter_action, tracker, output_channel, **kwargs)
        if response is None or not isinstance(response.get("text"), str):
            return response
        if names:
            response.setdefault("buttons", [_button(name) for name in names])
        # An action may clear a slot before its response is sent, so note now what was filled in.
        kwargs.pop("domain_responses", None)
        if filled := list(values_in(response["text"], [tracker.current_slot_values(), kwargs], depth=4)):
            response[FILLED] = filled
        if not self.before_send:
            # An action's own `text=` replaces the response's, after this hook.
            await self._narrate_now(response, tracker, replaced=bool(kwargs.get("text")))
        return response

    async def _narrate_now(
        self, response: dict[str, Any], tracker: DialogueStateTracker, replaced: bool
    ) -> None:
        message = BotUttered(None if replaced else response["text"], metadata=dict(response))
        del message.metadata["text"]
        await self._narrator.narrate([message], tracker)
        response.pop(FILLED, None)
        if RECORD in message.metadata:
            response.update({"text": message.text, RECORD: message.metadata[RECORD]})


def _button(name: str) -> dict[str, str]:
    return {"title": name.capitalize(), "payload": f"/{INTENT}{json.dumps({PERSONA: name})}"}


def _check_url(url: object) -> None:
    if url is not None and not (isinstance(url, str) and urlsplit(url).scheme in ("http", "https")):
        raise StylizerError(f"The nlg option 'url' must be the action server's http(s) address, not {url!r}.")
