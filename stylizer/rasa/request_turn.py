"""Takes a request's turn out of the tracker, so that the bot goes on exactly as it would have without it.

Rasa's rewind undoes the user's message, and then all back to and with the action before it. So a spare
action is put just before the request, and the rewind takes only that.
"""

import copy
from itertools import takewhile

from rasa.shared.core.constants import ACTION_LISTEN_NAME, REQUESTED_SLOT
from rasa.shared.core.events import (
    ActionExecuted,
    BotUttered,
    Event,
    ReminderScheduled,
    UserUtteranceReverted,
)
from rasa.shared.core.trackers import DialogueStateTracker

from stylizer.conversation.profile import Profile
from stylizer.rasa.names import RECORD, SLOTS, STATE
from stylizer.rasa.tracker import USER, conversation_in, preferred, request_of, set_slots


def mark(tracker: DialogueStateTracker) -> None:
    """The request must be the tracker's last event, and not yet saved."""
    request = tracker.events.pop()
    spare = ActionExecuted(ACTION_LISTEN_NAME, timestamp=request.timestamp - 1e-6, metadata={RECORD: "spare"})
    tracker.events.extend([spare, request])


def is_marked(tracker: DialogueStateTracker) -> bool:
    return any(event.metadata.get(RECORD) == "spare" for event in before_request(list(tracker.events))[-1:])


def obey(tracker: DialogueStateTracker, profile: Profile, *, sets_slots: bool) -> tuple[str, str]:
    """The name and the default text of the answer to the latest message."""
    conversation = conversation_in(tracker, profile)
    answer = conversation.preferences.obey(request_of(tracker.latest_message))
    if sets_slots:
        set_slots(
            tracker,
            {slot: conversation.state[part] for slot, part in SLOTS.items() if part in conversation.state},
        )
    return answer, conversation.preferences.answer_text(answer)


def form_question(tracker: DialogueStateTracker) -> list[BotUttered]:
    """What a form last asked, to be sent again. Running its action again might send a second code."""
    if not (tracker.active_loop_name and tracker.get_slot(REQUESTED_SLOT)):
        return []
    for event in reversed(before_request(tracker.applied_events())):
        if isinstance(event, ActionExecuted) and event.action_name != ACTION_LISTEN_NAME:
            break
        if isinstance(event, BotUttered):
            metadata = {key: value for key, value in event.metadata.items() if key not in (RECORD, STATE)}
            return [BotUttered(event.metadata.get(RECORD, {}).get("plain", event.text), event.data, metadata)]
    return []


def rewind(tracker: DialogueStateTracker) -> None:
    slots = preferred(tracker)
    lately = list(
        takewhile(lambda event: event.type_name != USER, reversed(before_request([*tracker.events])))
    )
    tracker.update(UserUtteranceReverted())
    # Rasa drops a reminder that any message follows, even a rewound one. Logging it again schedules nothing.
    applied = set(map(id, tracker.applied_events()))
    reminders = [e for e in reversed(lately) if isinstance(e, ReminderScheduled) and id(e) in applied]
    tracker.update_with_events([copy.copy(e) for e in reminders if e.kill_on_user_message], None)
    set_slots(tracker, slots)


def before_request(events: list[Event]) -> list[Event]:
    return events[: next((at for at in reversed(range(len(events))) if events[at].type_name == USER), 0)]
