"""A Conversation as a Rasa tracker keeps it: preferences in slots, and the rest beside the last reply."""

from collections.abc import Sequence
from typing import Any

from rasa.shared.core.events import BotUttered, Event, Restarted, SessionStarted, SlotSet, UserUttered
from rasa.shared.core.trackers import DialogueStateTracker

from stylizer.conversation import answers
from stylizer.conversation.conversation import Conversation
from stylizer.conversation.preferences import asked_by
from stylizer.conversation.profile import Profile
from stylizer.conversation.reply import Reply, owners_word
from stylizer.conversation.requests.reader import Request
from stylizer.rasa.names import INTENSITY, INTENT, INTERESTS, PERSONA, RECORD, SLOTS, STATE

# Kinds are told by their names, as isinstance is slow on Rasa's abstract classes.
BOT, USER, SLOT = BotUttered.type_name, UserUttered.type_name, SlotSet.type_name
_BEGINNINGS = (Restarted.type_name, SessionStarted.type_name)


def is_request(event: Event | None) -> bool:
    return event is not None and event.type_name == USER and event.intent_name == INTENT


def request_of(message: UserUttered) -> Request:
    def values(name: str) -> list[Any]:
        return [entity.get("value") for entity in message.entities if entity.get("entity") == name]

    persona, intensity = (next(iter(values(name)), None) for name in (PERSONA, INTENSITY))
    leave_out, bring_back = message.parse_data.get(RECORD, ((), ()))
    return Request(persona, intensity, leave_out, bring_back, values(INTERESTS))


def preferred(tracker: DialogueStateTracker) -> dict[str, Any]:
    """Our slots as they were last set, whatever rewind or AllSlotsReset has come since."""
    values: dict[str, Any] = {}
    for event in reversed(tracker.events):
        if event.type_name == SLOT and event.key in SLOTS:
            values.setdefault(event.key, event.value)
        elif event.type_name in _BEGINNINGS:
            break
    return {slot: values.get(slot, tracker.get_slot(slot)) for slot in SLOTS if slot in tracker.slots}


def set_slots(tracker: DialogueStateTracker, values: dict[str, Any]) -> None:
    for slot, value in values.items():
        if slot in tracker.slots and tracker.get_slot(slot) != value:
            tracker.update(SlotSet(slot, value))


def conversation_in(tracker: DialogueStateTracker, profile: Profile, **state: Any) -> Conversation:
    """With the user's preferences, and no memory of the turns but `state`."""
    slots = preferred(tracker)
    return Conversation(profile, state | {part: slots.get(slot) for slot, part in SLOTS.items()})


def listening(tracker: DialogueStateTracker, profile: Profile) -> Conversation:
    """With what is needed to tell a request from an answer. A rewound reply counts: the user has read it."""
    last = next((event for event in reversed(tracker.events) if event.type_name == BOT), BotUttered())
    is_menu = last.metadata.get("utter_action") in answers.MENUS
    return conversation_in(tracker, profile, asked="menu" if is_menu else asked_by(str(last.text)))


def resumed(tracker: DialogueStateTracker, profile: Profile, pending: Sequence[Event]) -> Conversation:
    """As it was last saved, and told of all that has been said since, but for the `pending` replies."""
    saved, since, unsent, is_new_session = {}, [], set(map(id, pending)), False
    for event in reversed(tracker.events):
        if event.type_name == BOT and id(event) not in unsent and STATE in event.metadata:
            saved = event.metadata[STATE]
            break
        if event.type_name == Restarted.type_name:
            break
        is_new_session |= event.type_name == SessionStarted.type_name
        if event.type_name in (BOT, USER) and id(event) not in unsent and not is_new_session:
            since.append(event)
    if is_new_session:
        saved = {part: saved[part] for part in ("left_out", "address") if part in saved}
    conversation = Conversation(profile, saved)
    for event in reversed(since):
        if is_request(event):
            conversation.obey(request_of(event), _typed(event))
        elif event.type_name == USER:
            conversation.begin_turn(_typed(event))
        elif isinstance(event.text, str):
            conversation.note(
                [Reply(event.text, (), owners_word(event.metadata.get("metadata"), event.metadata))]
            )
    return conversation_in(tracker, profile, **conversation.state)


def _typed(message: UserUttered) -> str:
    return "" if str(message.text).startswith(("/", "EXTERNAL: ")) else message.text or ""
