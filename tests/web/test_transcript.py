from datetime import datetime

from rasa.shared.core.events import BotUttered, ReminderScheduled, SlotSet, UserUttered

from stylizer.rasa.web.transcript import MAX_HISTORY, bot_message, seconds_to_reminder, transcript


def test_a_message_logged_twice_shows_once_and_other_channels_messages_not_at_all():
    typed = UserUttered("hi", message_id="stylizer-a")
    events = [
        typed,
        SlotSet("pin", "1234"),
        BotUttered("Hello"),
        typed,
        UserUttered("by REST", message_id="b"),
    ]
    assert [message.get("text") for message in transcript(events)] == ["hi", None]


def test_history_is_bounded_and_replies_at_one_instant_stay_apart():
    events = [BotUttered(f"reply {number}", timestamp=1.0) for number in range(MAX_HISTORY + 5)]
    messages = transcript(events)
    assert len({message["id"] for message in messages}) == len(messages) == MAX_HISTORY
    assert transcript(events, after=messages[-2]["id"]) == messages[-1:]
    assert transcript(events, after="forgotten") == messages


def test_attachments_and_quick_replies():
    assert bot_message({"attachment": {"type": "image", "payload": {"src": "a.png"}}})["image"] == "a.png"
    assert bot_message({"attachment": "https://a.example/a.pdf"})["link"] == "https://a.example/a.pdf"
    assert bot_message({"quick_replies": [{"title": 4}, "odd"]})["buttons"] == [
        {"title": "4", "payload": "4"}
    ]
    assert bot_message({"text": "", "attachment": 7, "elements": "odd", "utter_action": "utter_x"}) is None


def test_the_widget_is_told_of_the_next_reminder():
    def wait(*due):
        return seconds_to_reminder(
            [ReminderScheduled("x", datetime.fromtimestamp(at)) for at in due], 100_000
        )

    assert wait(100_090, 100_030, 90_000) == 30
    assert wait(99_999) == 0
    assert wait(90_000) is None
