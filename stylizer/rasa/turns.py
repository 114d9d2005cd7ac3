"""What a conversation's turns said and added, read from the tracker's events."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import takewhile
from typing import Any

from rasa.shared.core.events import (
    AllSlotsReset,
    BotUttered,
    Event,
    Restarted,
    SessionStarted,
    SlotSet,
    UserUtteranceReverted,
    UserUttered,
)
from rasa.shared.core.trackers import DialogueStateTracker

from stylizer.rasa.names import RECORD, SLOTS


@dataclass(slots=True)
class Turn:
    user: UserUttered | None = None
    texts: list[str] = field(default_factory=list)  # of the bot's messages that have a record
    records: list[dict[str, Any]] = field(default_factory=list)

    @property
    def phrases(self) -> list[str]:
        return [phrase for record in self.records for phrase in record["phrases"]]

    @property
    def styled(self) -> bool:
        return any(record["added"] for record in self.records)


def read_turns(tracker: DialogueStateTracker, pending: Sequence[Event]) -> list[Turn]:
    """Oldest first; the last is the turn under way, less the `pending` messages.

    Turns that Rasa rewound count too: the user has read them.
    """
    unsent = {id(event) for event in pending}
    turns = [Turn()]
    for event in reversed(tracker.events):
        kind = event.type_name  # isinstance is slow on Rasa's abstract classes
        if kind == BotUttered.type_name and RECORD in event.metadata and id(event) not in unsent:
            turns[-1].texts.append(event.text)
            turns[-1].records.append(event.metadata[RECORD])
        elif kind == UserUttered.type_name:
            turns[-1].user = event
            turns.append(Turn())
        elif kind == Restarted.type_name:
            break
    return turns[::-1]


def keep_preferences(tracker: DialogueStateTracker, latest: Sequence[Event]) -> None:
    """Set our slots again if a fallback among the `latest` events rewound them along with its turn."""
    if all(event.type_name != UserUtteranceReverted.type_name for event in latest):
        return
    session = takewhile(
        lambda e: not isinstance(e, Restarted | SessionStarted | AllSlotsReset), reversed(tracker.events)
    )
    settings = [event for event in session if isinstance(event, SlotSet) and event.key in SLOTS]
    for slot, value in {event.key: event.value for event in reversed(settings)}.items():
        if tracker.get_slot(slot) != value:
            tracker.update(SlotSet(slot, value))
