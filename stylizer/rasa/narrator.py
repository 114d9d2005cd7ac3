"""Gives a conversation's outgoing messages their voice, or leaves them plain and says why."""

import logging
import traceback
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from rasa.shared.core.events import BotUttered, Event
from rasa.shared.core.trackers import DialogueStateTracker
from rasa.utils.endpoints import EndpointConfig

from stylizer.errors import StylizerError
from stylizer.rasa.job import ONE_A_TURN, Bubble, Job, run_job
from stylizer.rasa.names import INTENT, PERSONA, RECORD
from stylizer.rasa.protection import OPTED_OUT, opts_out, spans_of
from stylizer.rasa.remote import run_remotely
from stylizer.rasa.turns import Turn, keep_preferences, read_turns
from stylizer.rasa.voices import Voice, Voices
from stylizer.store.catalog import PLAIN
from stylizer.style.options import MAX_REPLY
from stylizer.style.result import Styled

QUIET_TURNS = 5  # the answer to a grave message is the first of them
QUICK_QUESTION_WORDS = 12
REPEATABLE_TURNS = 12
FILLED = "stylizer_filled"  # the values that the NLG class put into a response; never stored or sent

FAILED = "failed"
TOO_LONG = "too long"
GRAVE_MESSAGE = "grave message"
AFTER_GRAVE_MESSAGE = "after a grave message"
BESIDE_GRAVE_REPLY = "beside a grave reply"
QUICK_QUESTION = "quick form question"

logger = logging.getLogger(__name__)


class Narrator:
    def __init__(self, voices: Voices, endpoint: EndpointConfig | None) -> None:
        self._voices = voices
        self._endpoint = endpoint
        self._gravity = voices.stylizer.gravity

    async def narrate(self, events: Sequence[Event], tracker: DialogueStateTracker) -> None:
        """Style the bot's messages among `events` in place. Never raises."""
        try:
            keep_preferences(tracker, events)
            if messages := [event for event in events if event.type_name == BotUttered.type_name]:
                await self._narrate(messages, tracker)
        except Exception as error:
            _log_failure(error)

    async def _narrate(self, messages: list[BotUttered], tracker: DialogueStateTracker) -> None:
        filled = [value for message in messages for value in message.metadata.pop(FILLED, ())]
        messages = [message for message in messages if isinstance(message.text, str) and message.text.strip()]
        slots = tracker.current_slot_values()
        if not messages or (not slots.get(PERSONA) and self._voices.in_use(slots) == PLAIN):
            return
        turns = read_turns(tracker, messages)
        _undo_earlier_styling(messages, turns[-REPEATABLE_TURNS:])
        values = [*slots.values(), *filled, *self._voices.settings.protect]
        persona = PLAIN
        try:
            voice = self._voices.chosen(slots)
            if (persona := voice.persona) == PLAIN:
                return
            results = await self._results(messages, tracker, turns, voice, values)
        except Exception as error:
            if not _has_failed(turns[-1]):
                _log_failure(error)
            results = [Styled(message.text, reason=FAILED) for message in messages]
        for message, styled in zip(messages, results, strict=True):
            message.metadata = {**message.metadata, RECORD: _record(persona, message.text, styled)}
            message.text = styled.text

    async def _results(
        self,
        messages: list[BotUttered],
        tracker: DialogueStateTracker,
        turns: list[Turn],
        voice: Voice,
        values: list[Any],
    ) -> list[Styled]:
        turn_reason = self._why_turn_is_plain(turns, messages)
        spare_questions = bool(tracker.active_loop_name) and voice.intensity != "bold" and _was_styled(turns)
        reasons = [turn_reason or _why_message_is_plain(message, spare_questions) for message in messages]
        if TOO_LONG in reasons:
            _log_failure(StylizerError(f"It is over the limit of {MAX_REPLY:,} characters."))
        bubbles = [
            Bubble(message.text, spans_of(message.text, [*values, *message.metadata.values()]))
            for message, reason in zip(messages, reasons, strict=True)
            if not reason
        ]
        styled = iter(await self._run(bubbles, turns, voice, tracker.sender_id) if bubbles else ())
        return [
            Styled(message.text, reason=reason) if reason else next(styled)
            for message, reason in zip(messages, reasons, strict=True)
        ]

    async def _run(self, bubbles: list[Bubble], turns: list[Turn], voice: Voice, sender: str) -> list[Styled]:
        settings = self._voices.settings
        history = [turn.phrases for turn in turns[:-1] if turn.records]
        job = Job(bubbles, history, settings.seed, settings.method)
        if self._endpoint:
            return await run_remotely(self._endpoint, settings.timeout, sender, voice, job)
        return run_job(self._voices.stylizer, voice, job)

    def _why_turn_is_plain(self, turns: list[Turn], messages: list[BotUttered]) -> str | None:
        now = turns[-1]
        if _has_failed(now):
            return FAILED
        if now.styled:
            return ONE_A_TURN
        for turn in reversed(turns[-QUIET_TURNS:]):
            if self._has_grave_message(turn):
                return GRAVE_MESSAGE if turn is now else AFTER_GRAVE_MESSAGE
            if _asks_for_persona(turn):
                break
        texts = [*now.texts, *(message.text for message in messages)]
        if len(texts) > 1 and any(self._gravity(text) not in ("light", "sober") for text in texts):
            return BESIDE_GRAVE_REPLY
        return None

    def _has_grave_message(self, turn: Turn) -> bool:
        reasons = {record["reason"] for record in turn.records}
        if reasons - {FAILED}:  # already read when that turn was answered
            return GRAVE_MESSAGE in reasons
        text = turn.user and turn.user.text
        is_typed = isinstance(text, str) and not text.startswith(("/", "EXTERNAL: "))
        return is_typed and self._gravity(str(text)) == "grave"


def _why_message_is_plain(message: BotUttered, spare_questions: bool) -> str | None:
    if _is_opted_out(message):
        return OPTED_OUT
    if len(message.text) > MAX_REPLY:
        return TOO_LONG
    if spare_questions and message.text.rstrip().endswith("?"):
        return QUICK_QUESTION if len(message.text.split()) <= QUICK_QUESTION_WORDS else None
    return None


def _is_opted_out(message: BotUttered) -> bool:
    return opts_out(message.metadata.get("metadata")) or opts_out(message.metadata)


def _undo_earlier_styling(messages: list[BotUttered], turns: list[Turn]) -> None:
    """An action that repeats the bot's last message hands back one that is already styled, or opted out."""
    for message in messages:
        if RECORD not in message.metadata and (
            message.metadata.get("utter_action") or _is_opted_out(message)
        ):
            continue  # the owner's own words, however like an earlier reply
        for turn in turns:
            if message.text in turn.texts:
                record = turn.records[turn.texts.index(message.text)]
                message.text = record["plain"]
                if record["reason"] == OPTED_OUT:
                    message.metadata["stylize"] = False


def _was_styled(turns: list[Turn]) -> bool:
    return len(turns) > 1 and turns[-2].styled


def _has_failed(turn: Turn) -> bool:
    return any(record["reason"] == FAILED for record in turn.records)


def _asks_for_persona(turn: Turn) -> bool:
    user = turn.user
    return bool(user and user.intent_name == INTENT and any(e["entity"] == PERSONA for e in user.entities))


def _record(persona: str, plain: str, styled: Styled) -> dict[str, Any]:
    return {
        "persona": persona,
        "plain": plain,
        "added": [list(span) for span in styled.added],
        "phrases": list(styled.phrases),
        "reason": styled.reason,
    }


def _log_failure(error: Exception) -> None:
    cause = str(error)
    if not isinstance(error, StylizerError):  # its message may quote what a user wrote
        place = traceback.extract_tb(error.__traceback__)[-1]
        cause = f"{type(error).__name__} at {Path(place.filename).name}:{place.lineno}."
    logger.warning("A reply went out plain. %s", cause)
