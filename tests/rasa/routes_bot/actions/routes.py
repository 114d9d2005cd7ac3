"""Every way in which a custom action can send a message."""

from datetime import datetime, timedelta, timezone

from rasa_sdk import Action, FormValidationAction
from rasa_sdk.events import AllSlotsReset, BotUttered, ConversationPaused, ReminderScheduled, SlotSet

READY = "Your room is ready for you."


class ActionCustom(Action):
    def name(self):
        return "action_custom"

    async def run(self, dispatcher, tracker, domain):
        say = dispatcher.utter_message
        match next(tracker.get_latest_entity_values("route")):
            case "text":
                say(text=READY)
            case "response":
                say(response="utter_booked")
            case "response and text":
                say(response="utter_booked", text=READY)
            case "event":
                return [BotUttered(READY)]
            case "two texts":
                say(text=READY)
                say(text="The restaurant is open every evening.")
            case "bad news":
                say(text="Here is the status of your order.")
                say(text="Sorry, your payment was declined.")
                say(text="Is there anything else I can help with?")
            case "opt out":
                say(text=READY, metadata={"stylize": False})
            case "json":
                say(json_message={"text": READY})
            case "too long":
                say(text=" ".join([READY] * 800))
            case "repeat":
                say(text=[event for event in tracker.events if event["event"] == "bot"][-1]["text"])
            case "set persona":
                say(response="utter_booked")
                return [SlotSet("persona", "bard")]
            case "slot in text":
                say(text=f"{tracker.get_slot('dish')} is on its way to your table.")
            case "slot cleared":
                say(response="utter_quote")
                return [SlotSet("dish", None)]
            case "keyword":
                say(response="utter_quote", dish=tracker.get_slot("drink").capitalize())
            case "handoff":
                return [ConversationPaused()]
            case "reset":
                return [AllSlotsReset()]
            case "nudge":
                return [ReminderScheduled("due", datetime.now(timezone.utc) + timedelta(days=1))]
            case "reminder":
                due = datetime.now(timezone.utc) + timedelta(seconds=0.3)
                return [ReminderScheduled("due", due, kill_on_user_message=False)]
        return []


class ActionAskSong(Action):
    def name(self):
        return "action_ask_song"

    async def run(self, dispatcher, tracker, domain):
        dispatcher.utter_message(text="Which song would you like to hear?")
        return []


class ValidateSongForm(FormValidationAction):
    def name(self):
        return "validate_song_form"

    def extract_song(self, dispatcher, tracker, domain):
        return {"song": tracker.latest_message["text"]} if tracker.get_slot("requested_slot") else {}

    def validate_song(self, value, dispatcher, tracker, domain):
        dispatcher.utter_message(text="That is a great song.")
        return {"song": value}
