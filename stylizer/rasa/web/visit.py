"""A visitor's conversation, kept wholly in Rasa's tracker store.

The browser holds a random token, and the tracker's sender id is its hash. So there is no secret to
share between servers, no token names another channel's tracker, and a sender id read from a log or
a database opens nothing.
"""

import copy
import hashlib
import secrets
from collections.abc import Awaitable, Callable, Mapping
from typing import Any

from rasa.core.agent import Agent
from rasa.core.channels.channel import OutputChannel, UserMessage
from rasa.shared.core.constants import ACTION_LISTEN_NAME
from rasa.shared.core.events import ActionExecuted, ActionReverted, Event, SlotSet
from rasa.shared.core.trackers import DialogueStateTracker

from stylizer.rasa.web.transcript import MESSAGE_ID_PREFIX, Json, bot_message, is_from_widget

CHANNEL_NAME = "stylizer"
ISSUED = "stylizer_issued"
LOCK_POLL_SECONDS = 0.05  # Rasa's default of a second would be felt

OnMessage = Callable[[UserMessage], Awaitable[Any]]


class WebOutput(OutputChannel):
    """Hands each reply to a listener. With none, the widget finds it in the tracker at its next look."""

    def __init__(self, listener: Callable[[Json], None] | None = None) -> None:
        self.listener = listener

    @classmethod
    def name(cls) -> str:
        return CHANNEL_NAME

    async def send_response(self, recipient_id: str, message: Json) -> None:
        if self.listener and (shown := bot_message(message)):
            self.listener(shown)


class Visit:
    def __init__(self, agent: Agent, token: str) -> None:
        self.agent = agent
        self.token = token
        self.sender_id = f"web-{hashlib.sha256(token.encode()).hexdigest()[:40]}"

    @classmethod
    async def issue(cls, agent: Agent) -> "Visit":
        visit = cls(agent, secrets.token_urlsafe(32))
        tracker = await agent.processor.fetch_tracker_with_initial_session(visit.sender_id, WebOutput())
        session_start = tracker.events[0]
        session_start.metadata = {**session_start.metadata, ISSUED: True}
        await agent.tracker_store.save(tracker)
        return visit

    async def tracker(self) -> DialogueStateTracker | None:
        """Every session of the conversation, or None unless this channel issued the token."""
        tracker = await self.agent.tracker_store.retrieve_full_tracker(self.sender_id)
        return tracker if tracker is not None and any(map(_proves_issue, tracker.events)) else None

    async def set_slots(self, slots: Mapping[str, str]) -> None:
        async with self._lock(self.sender_id):
            # Renew an expired session first, which might otherwise drop the choice at the next message.
            tracker = await self.agent.processor.fetch_tracker_and_update_session(self.sender_id, WebOutput())
            choices: list[Event] = [SlotSet(name, value) for name, value in slots.items()]
            tracker.update_with_events(_before_listening(tracker, choices), self.agent.domain)
            await self.agent.tracker_store.save(tracker)

    async def send(self, text: str, message_id: str, on_message: OnMessage, output: WebOutput) -> None:
        """Run one turn, once: a retry of a message that did arrive must not book a second table."""
        message_id = MESSAGE_ID_PREFIX + message_id
        message = UserMessage(text, output, self.sender_id, input_channel=CHANNEL_NAME, message_id=message_id)
        async with self._lock(f"{self.sender_id}-turn"):  # on_message takes the conversation's own lock
            tracker = await self.tracker()
            if tracker is not None and all(
                getattr(event, "message_id", None) != message_id for event in tracker.events
            ):
                await on_message(message)

    def _lock(self, name: str) -> Any:
        return self.agent.lock_store.lock(name, wait_time_in_seconds=LOCK_POLL_SECONDS)


def _before_listening(tracker: DialogueStateTracker, events: list[Event]) -> list[Event]:
    """A fallback rewinds to before the last action_listen, and would undo any slot set after it."""
    last = tracker.applied_events()[-1]
    if isinstance(last, ActionExecuted) and last.action_name == ACTION_LISTEN_NAME:
        return [ActionReverted(), *events, copy.copy(last)]
    return events


def _proves_issue(event: Event) -> bool:
    # Messages count too, since the in-memory tracker store forgets the first session.
    return is_from_widget(event) or (isinstance(event, ActionExecuted) and ISSUED in event.metadata)
