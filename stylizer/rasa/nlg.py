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

from stylizer.conversation import log_failure
from stylizer.conversation.answers import MENUS
from stylizer.conversation.profile import Profile
from stylizer.conversation.reply import values_in
from stylizer.conversation.settings import Settings, read_settings
from stylizer.errors import StylizerError
from stylizer.rasa import send_step
from stylizer.rasa.names import FILLED, INTENT, PERSONA
from stylizer.rasa.outgoing import Outgoing

logger = logging.getLogger(__name__)


class StylizerNLG(TemplatedNaturalLanguageGenerator):
    """Chooses and fills responses as Rasa does; they are styled when they are sent."""

    latest: Profile | None = None
    intents: list[str] = []  # left here by the policy as it loads, since Rasa shows this class none

    def __init__(self, endpoint_config: EndpointConfig, domain: Domain) -> None:
        try:
            _check_url(endpoint_config.url)
            self.profile = Profile(read_settings(endpoint_config.kwargs))
            self.profile.check()
        except StylizerError as error:
            raise InvalidConfigException(f"endpoints.yml: nlg: {error}") from None
        # The root logger is down to warnings by the time a model has loaded, so follow Rasa's own level.
        logger.setLevel(logging.getLogger("stylizer").level or logging.getLogger("rasa").level)
        super().__init__(domain.responses)
        StylizerNLG.latest = self.profile
        self.profile.warm_up()
        self._outgoing = Outgoing(self.profile, endpoint_config if endpoint_config.url else None)
        self.before_send = self._outgoing.before_send if send_step.wrap() else None
        if not self.before_send:
            logger.warning(
                "The send step of Rasa %s is unknown: domain responses are styled, "
                "but text from custom actions goes out plain.",
                rasa.__version__,
            )

    @property
    def responses(self) -> dict[str, list[dict[str, Any]]]:
        return self._responses

    @responses.setter
    def responses(self, responses: dict[str, list[dict[str, Any]]]) -> None:
        """Rasa sets these once it has loaded a model."""
        self._responses = responses
        if responses:
            texts = (
                str(each["text"])
                for variations in responses.values()
                for each in variations
                if each.get("text")
            )
            self.profile.read_bot(texts, [*responses, *StylizerNLG.intents])
            logger.info(self.profile.describe())

    async def generate(
        self, utter_action: str, tracker: DialogueStateTracker, output_channel: str, **kwargs: Any
    ) -> dict[str, Any] | None:
        names = self.profile.menu() if utter_action in MENUS else []
        if names:
            kwargs["personas"] = ", ".join(names)
        response = await super().generate(utter_action, tracker, output_channel, **kwargs)
        if response is None or not isinstance(response.get("text"), str):
            return response
        if names:
            response.setdefault("buttons", [_button(name) for name in names])
        # An action may clear a slot before its response is sent, so note now what was filled in.
        kwargs.pop("domain_responses", None)
        if filled := list(values_in(response["text"], [tracker.current_slot_values(), kwargs])):
            response[FILLED] = filled
        if self.before_send:
            return response
        # An action's own `text=` replaces the response's, after this hook.
        text = response.pop("text")
        message = BotUttered(None if kwargs.get("text") else text, metadata=response)
        try:
            await self._outgoing.style([message], tracker, output_channel)
        except Exception as error:
            log_failure(error)
        return {**message.metadata, "text": message.text or text}


def serving_profile() -> Profile:
    """Rasa gives components and policies no way to reach the `nlg` object, which it builds before them."""
    return StylizerNLG.latest or Profile(Settings())


def _button(name: str) -> dict[str, str]:
    return {"title": name.capitalize(), "payload": f"/{INTENT}{json.dumps({PERSONA: name})}"}


def _check_url(url: object) -> None:
    if url is not None and not (isinstance(url, str) and urlsplit(url).scheme in ("http", "https")):
        raise StylizerError(f"The option 'url' must be the action server's http(s) address, not {url!r}.")
