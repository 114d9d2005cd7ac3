"""Sets a reminder, which the bot later sends on its own."""

from datetime import datetime, timedelta, timezone
from typing import Any

from rasa_sdk import Action, Tracker
from rasa_sdk.events import EventType, ReminderScheduled
from rasa_sdk.executor import CollectingDispatcher

from actions import answers

MAX_SECONDS = 24 * 3600


class ActionSetReminder(Action):
    def name(self) -> str:
        return "action_set_reminder"

    async def run(self, dispatcher: CollectingDispatcher, tracker: Tracker, domain: Any) -> list[EventType]:
        delay, seconds = answers.delay(tracker.latest_message.get("text") or "")
        if seconds > MAX_SECONDS:
            dispatcher.utter_message(response="utter_reminder_too_far")
            return []
        dispatcher.utter_message(response="utter_reminder_set", delay=delay)
        due = datetime.now(timezone.utc) + timedelta(seconds=seconds)
        return [ReminderScheduled("reminder_due", due, kill_on_user_message=False)]
