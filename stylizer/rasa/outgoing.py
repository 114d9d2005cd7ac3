"""What happens at each of Rasa's send steps: the replies go through the user's Conversation."""

from itertools import islice, takewhile
from typing import Any

from rasa.shared.core.constants import ACTION_LISTEN_NAME
from rasa.shared.core.events import BotUttered, Event
from rasa.shared.core.trackers import DialogueStateTracker
from rasa.utils.endpoints import EndpointConfig

from stylizer.conversation import PLAIN, Styled, answers, log_failure
from stylizer.conversation.conversation import FAILED, OPTED_OUT
from stylizer.conversation.profile import Profile
from stylizer.conversation.reply import Reply, owners_word, values_in
from stylizer.rasa import request_turn
from stylizer.rasa.names import FILLED, PERSONA, RECORD, STATE
from stylizer.rasa.remote import style_remotely
from stylizer.rasa.tracker import BOT, USER, conversation_in, is_request, preferred, resumed, set_slots

_REPEATABLE_EVENTS = 150  # about a dozen turns


class Outgoing:
    def __init__(self, profile: Profile, endpoint: EndpointConfig | None) -> None:
        self._profile, self._endpoint = profile, endpoint

    async def before_send(self, events: list[Event], tracker: DialogueStateTracker, channel: str) -> None:
        """Rasa has this step after a message's slots are extracted, and after each action. Never raises."""
        try:
            if is_request(tracker.latest_message):
                await self._answer_request(events, tracker, channel)
            else:
                set_slots(tracker, preferred(tracker))
                await self.style(events, tracker, channel)
        except Exception as error:
            log_failure(error)

    async def _answer_request(self, events: list[Event], tracker: DialogueStateTracker, channel: str) -> None:
        last = tracker.events[-1]
        if is_request(last):
            events.clear()  # what the bot's slot mappings made of it
            request_turn.mark(tracker)
            request_turn.obey(tracker, self._profile, sets_slots=True)
        is_over = getattr(last, "action_name", None) == ACTION_LISTEN_NAME
        if is_over:
            if not _sent_this_turn(tracker):  # the domain lacks the response
                answer, text = request_turn.obey(tracker, self._profile, sets_slots=False)
                events.append(BotUttered(text, metadata={"utter_action": answer}))
            events += request_turn.form_question(tracker)
            tracker.update_with_events(events, None)
        try:
            await self.style(events, tracker, channel)
        finally:
            if is_over or tracker.is_paused():  # while paused, no action runs
                request_turn.rewind(tracker)

    async def style(self, events: list[Event], tracker: DialogueStateTracker, channel: str) -> None:
        """Style the bot's messages among `events` in place."""
        messages = [event for event in events if event.type_name == BOT]
        values = [value for message in messages for value in message.metadata.pop(FILLED, ())]
        messages = [message for message in messages if isinstance(message.text, str) and message.text.strip()]
        if not messages:
            return
        chosen = conversation_in(tracker, self._profile).preferences
        if chosen.heard == PLAIN and tracker.get_slot(PERSONA) in (None, "", PLAIN):
            return
        conversation = resumed(tracker, self._profile, messages)
        conversation.channel = f"{channel} {tracker.get_latest_input_channel() or ''}".strip()
        values += tracker.current_slot_values().values()
        replies = [_reply(message, values, tracker, messages) for message in messages]
        results = [Styled(reply.text, reason=FAILED) for reply in replies]
        earlier = [event.metadata.get(RECORD, {}) for event in _sent_this_turn(tracker)]
        try:
            if all(record.get("reason") != FAILED for record in earlier):  # one wait a turn is enough
                if self._endpoint and any(reply.stylize is not False for reply in replies):
                    results, state = await style_remotely(
                        self._endpoint, tracker.sender_id, conversation, replies
                    )
                else:
                    results, state = conversation.style(replies), conversation.state
                messages[-1].metadata = {**messages[-1].metadata, STATE: state}
        except Exception as error:
            log_failure(error)
        for message, reply, styled in zip(messages, replies, results, strict=True):
            message.text = styled.text
            message.metadata = {**message.metadata, RECORD: _record(chosen.heard, reply.text, styled)}


def _sent_this_turn(tracker: DialogueStateTracker) -> list[BotUttered]:
    turn = takewhile(lambda event: event.type_name != USER, reversed(tracker.events))
    return [event for event in turn if event.type_name == BOT]


def _reply(
    message: BotUttered, values: list[Any], tracker: DialogueStateTracker, pending: list[Any]
) -> Reply:
    message.metadata.pop(STATE, None)
    text, stylize = message.text, owners_word(message.metadata.get("metadata"), message.metadata)
    if stylize is None and message.metadata.get("utter_action") in answers.TEXTS:
        stylize = True  # a user who has just picked a voice must hear it
    # An action that repeats the bot's last message hands back one that is already styled, or opted out.
    if RECORD in message.metadata or not message.metadata.get("utter_action") and stylize is not False:
        for event in islice(reversed(tracker.events), _REPEATABLE_EVENTS):
            is_same = event.type_name == BOT and event.text == text and not any(event is it for it in pending)
            if is_same and (record := event.metadata.get(RECORD)):
                text, stylize = record["plain"], False if record["reason"] == OPTED_OUT else stylize
                break
    quoted = [value for key, value in message.metadata.items() if key != RECORD]
    return Reply(text, sorted(set(values_in(text, [*values, *quoted]))), stylize)


def _record(persona: str, plain: str, styled: Styled) -> dict[str, Any]:
    return {
        "persona": persona,
        "plain": plain,
        "added": [list(span) for span in styled.added],
        "edits": [{"old": edit.old, "new": edit.new} for edit in styled.edits],
        "phrases": list(styled.phrases),
        "reason": styled.reason,
    }
