"""The five things that the widget and the demo page ask of the server."""

import asyncio
import logging
import re
import time
from collections.abc import AsyncIterator
from dataclasses import dataclass

from rasa.core.agent import Agent
from rasa.shared.core.trackers import DialogueStateTracker

from stylizer.conversation import INTENSITIES
from stylizer.rasa.names import INTENSITY, PERSONA
from stylizer.rasa.tracker import conversation_in
from stylizer.rasa.web import voices
from stylizer.rasa.web.guard import Refusal, check_rate, read_choice, read_text
from stylizer.rasa.web.options import WebOptions
from stylizer.rasa.web.rate_limit import RateLimit
from stylizer.rasa.web.transcript import Json, seconds_to_reminder, transcript
from stylizer.rasa.web.visit import OnMessage, Visit, WebOutput

logger = logging.getLogger(__name__)

STARTS_PER_MINUTE = 120  # from one address
MESSAGE_ID = re.compile(r"[A-Za-z0-9_-]{1,64}")


@dataclass(frozen=True)
class Call:
    agent: Agent
    address: str
    fields: dict[str, str]


class Api:
    def __init__(self, options: WebOptions, on_message: OnMessage) -> None:
        self._max_length = options.max_message_length
        self._on_message = on_message
        self._starts = RateLimit(STARTS_PER_MINUTE)
        self._messages = RateLimit(options.messages_per_minute)
        self._turns: set[asyncio.Task[None]] = set()  # the event loop holds tasks only weakly

    async def start(self, call: Call) -> Json:
        check_rate(self._starts, call.address)
        slots = _chosen_slots(call)
        visit = await Visit.issue(call.agent)
        if await visit.tracker() is None:  # Rasa only logs a failure to save
            raise Refusal(503, "The tracker store cannot be reached.")
        if slots:
            await visit.set_slots(slots)
        return {"token": visit.token}

    async def state(self, call: Call) -> Json:
        """With no token, what a new conversation would begin with."""
        if "token" not in call.fields:
            return _state(call, call.agent.tracker_store.init_tracker("nobody"))
        return _state(call, (await _open(call))[1])

    async def choose(self, call: Call) -> Json:
        slots = _chosen_slots(call)
        visit, _ = await _open(call)
        check_rate(self._messages, visit.sender_id)
        await visit.set_slots(slots)
        return await self.state(call)

    async def send(self, call: Call) -> AsyncIterator[Json]:
        """A line for each reply as the bot makes it, then one with the state or an error."""
        text = read_text(call.fields, self._max_length)
        if not MESSAGE_ID.fullmatch(call.fields.get("id", "")):
            raise Refusal(400, "A message needs an id of 1 to 64 letters, digits, - and _.")
        visit, _ = await _open(call)
        check_rate(self._messages, visit.sender_id)
        lines: asyncio.Queue[Json] = asyncio.Queue()
        # Its own task, since Sanic cancels a handler whose visitor leaves, and half a turn is never saved.
        turn = asyncio.create_task(self._run_turn(call, visit, text, lines))
        self._turns.add(turn)
        turn.add_done_callback(self._turns.discard)
        return _until_last(lines)

    async def compare(self, call: Call) -> Json:
        text = read_text(call.fields, self._max_length)
        profile = voices.profile_of(call.agent)
        intensity = read_choice(call.fields, "intensity", INTENSITIES) or profile.settings.intensity
        seed = call.fields.get("seed", "0")
        if not re.fullmatch("[0-9]{1,9}", seed):
            raise Refusal(400, "The seed must be a whole number of up to 9 digits.")
        compared = voices.compare(profile, text, intensity, int(seed))
        return {"voices": compared, "intensity": intensity, "intensities": INTENSITIES}

    async def _run_turn(self, call: Call, visit: Visit, text: str, lines: asyncio.Queue[Json]) -> None:
        output = WebOutput(lambda message: lines.put_nowait({"message": message}))
        last: Json = {"error": "The assistant could not handle that message."}
        try:
            await visit.send(text, call.fields["id"], self._on_message, output)
            last = {"state": await self.state(call)}
        except Exception:
            logger.exception("A turn of conversation %s failed.", visit.sender_id)
        finally:
            output.listener = None  # a reminder keeps the output channel long after the request
            lines.put_nowait(last)


async def _until_last(lines: asyncio.Queue[Json]) -> AsyncIterator[Json]:
    while "message" in (line := await lines.get()):
        yield line
    yield line


async def _open(call: Call) -> tuple[Visit, DialogueStateTracker]:
    visit = Visit(call.agent, call.fields.get("token", ""))
    tracker = await visit.tracker()
    if tracker is None:
        raise Refusal(404, "There is no such conversation.")
    return visit, tracker


def _chosen_slots(call: Call) -> dict[str, str]:
    chosen = {
        PERSONA: read_choice(call.fields, "persona", voices.choices(voices.profile_of(call.agent))),
        INTENSITY: read_choice(call.fields, "intensity", INTENSITIES),
    }
    return {slot: value for slot, value in chosen.items() if value}


def _state(call: Call, tracker: DialogueStateTracker) -> Json:
    preferences = conversation_in(tracker, voices.profile_of(call.agent)).preferences
    return {
        "personas": voices.choices(preferences.profile),
        "intensities": INTENSITIES,
        "persona": preferences.heard,
        "intensity": preferences.intensity,
        "messages": transcript(tracker.events, call.fields.get("after")),
        "reminder_in": seconds_to_reminder(tracker.events, time.time()),
    }
