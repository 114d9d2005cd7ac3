"""Books, looks up and cancels tables."""

import json
from typing import Any

from rasa_sdk import Action, Tracker
from rasa_sdk.events import EventType, FollowupAction, SlotSet
from rasa_sdk.executor import CollectingDispatcher

from actions import answers, diary

FORM = "booking_form"
FORM_SLOTS = ("guests", "day", "time", "name")


class ActionBookTable(Action):
    """Checks the answers here, as Rasa skips a form whose validator cannot be reached."""

    def name(self) -> str:
        return "action_book_table"

    async def run(self, dispatcher: CollectingDispatcher, tracker: Tracker, domain: Any) -> list[EventType]:
        guests, day, time, name = (str(tracker.get_slot(slot)) for slot in FORM_SLOTS)
        party, dinner = answers.number(guests), answers.dinner_time(time)
        if party is None or party not in answers.SEATS:
            dispatcher.utter_message(response="utter_party_size")
            return [SlotSet("guests", None), FollowupAction(FORM)]
        if dinner is None:
            dispatcher.utter_message(response="utter_kitchen_closed")
            return [SlotSet("time", None), FollowupAction(FORM)]
        day, name = answers.day_name(day), answers.guest_name(name)
        diary.add(tracker.sender_id, party, day, dinner, name)
        dispatcher.utter_message(response="utter_booked", guests=party, day=day, time=dinner, name=name)
        return _empty_form()


class ActionDropBooking(Action):
    def name(self) -> str:
        return "action_drop_booking"

    async def run(self, dispatcher: CollectingDispatcher, tracker: Tracker, domain: Any) -> list[EventType]:
        dispatcher.utter_message(response="utter_booking_dropped")
        return _empty_form()


class ActionShowBookings(Action):
    def name(self) -> str:
        return "action_show_bookings"

    async def run(self, dispatcher: CollectingDispatcher, tracker: Tracker, domain: Any) -> list[EventType]:
        if bookings := diary.bookings_of(tracker.sender_id):
            listed = ", and ".join(f"a {booking} under the name {booking.name}" for booking in bookings)
            dispatcher.utter_message(response="utter_bookings", bookings=listed)
        else:
            dispatcher.utter_message(response="utter_no_bookings")
        return []


class ActionCancelBooking(Action):
    def name(self) -> str:
        return "action_cancel_booking"

    async def run(self, dispatcher: CollectingDispatcher, tracker: Tracker, domain: Any) -> list[EventType]:
        bookings = diary.bookings_of(tracker.sender_id)
        if day := next(tracker.get_latest_entity_values("day"), None):
            bookings = [booking for booking in bookings if booking.day == answers.day_name(str(day))]
        if number := next(tracker.get_latest_entity_values("booking"), None):
            bookings = [booking for booking in bookings if booking.number == number]
        if not bookings:
            dispatcher.utter_message(response="utter_no_bookings")
        elif len(bookings) > 1:
            dispatcher.utter_message(response="utter_which_booking", buttons=list(map(_button, bookings)))
        else:
            diary.remove(bookings[0])
            dispatcher.utter_message(response="utter_cancelled", booking=str(bookings[0]))
        return []


def _button(booking: diary.Booking) -> dict[str, str]:
    return {"title": f"The {booking}", "payload": f"/cancel_booking{json.dumps({'booking': booking.number})}"}


def _empty_form() -> list[EventType]:
    return [SlotSet(slot, None) for slot in FORM_SLOTS]
