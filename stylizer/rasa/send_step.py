"""Wraps the private step through which Rasa sends every message. No public hook sees them all."""

from inspect import signature
from typing import Any

import rasa
from rasa.core.processor import MessageProcessor

KNOWN_VERSIONS = ("3.6.",)
_PARAMETERS = ["events", "tracker", "output_channel"]

_rasa_send: Any = getattr(MessageProcessor, "_send_bot_messages", None)


def wrap() -> bool:
    """Have each processor show its messages to its NLG first. False if this Rasa is unknown to us."""
    known = rasa.__version__.startswith(KNOWN_VERSIONS) and _rasa_send is not None
    if not (known and list(signature(_rasa_send).parameters) == _PARAMETERS):
        return False
    MessageProcessor._send_bot_messages = _send  # type: ignore[assignment]
    return True


async def _send(processor: MessageProcessor, events: Any, tracker: Any, output_channel: Any) -> None:
    if before_send := getattr(processor.nlg, "before_send", None):
        channel = output_channel.name() if output_channel else ""  # none if the HTTP API starts a session
        await before_send(events, tracker, channel)  # it may add events, or drop some
    await _rasa_send(events, tracker, output_channel)
