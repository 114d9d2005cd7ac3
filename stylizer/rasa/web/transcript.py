"""What a visitor may see of a tracker: their own messages and the bot's, and no other event."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Any

from rasa.shared.core.events import BotUttered, Event, ReminderScheduled, UserUttered

from stylizer.rasa.names import RECORD
from stylizer.rasa.web.markup import render, safe_image, safe_link

MAX_HISTORY = 200  # messages
MESSAGE_ID_PREFIX = "stylizer-"

Json = dict[str, Any]


def is_from_widget(event: Event) -> bool:
    """REST callers choose their sender id, channel name and metadata, but never a message id."""
    return isinstance(event, UserUttered) and str(event.message_id).startswith(MESSAGE_ID_PREFIX)


def transcript(events: Iterable[Event], after: str | None = None) -> list[Json]:
    """The latest messages; only those that follow the one with the id `after`, if it is among them."""
    shown = _by_id(events)
    ids = list(shown)[-MAX_HISTORY:]
    first = ids.index(after) + 1 if after in ids else 0
    titles: dict[str, str] = {}  # a button sends its payload, and the visitor remembers its title
    messages = []
    for position, message_id in enumerate(ids):
        event = shown[message_id]
        if isinstance(event, BotUttered):
            titles |= _button_titles(event.data)
        if position >= first and (message := _message(event, titles)):
            messages.append({"id": message_id, "time": event.timestamp, **message})
    return messages


def bot_message(response: Mapping[str, Any]) -> Json | None:
    """A response as Rasa hands it to a channel, as the widget draws it; None if it has nothing to show."""
    styling = response.get(RECORD) or {}
    text = str(response.get("text") or "")
    added = styling.get("added") or ()
    image, link = _attachment(response.get("attachment"))
    parts = {
        "body": render(text, added, [edit["old"] for edit in styling.get("edits", ())]),
        "plain": added and render(styling["plain"]),
        "image": safe_image(response.get("image") or image),
        "link": safe_link(link),
        "cards": [_card(element) for element in _objects(response.get("elements"))],
        "buttons": _buttons(response),
        "custom": response.get("custom"),
    }
    parts = {name: part for name, part in parts.items() if part}
    return {"from": "bot", **parts} if parts else None


def seconds_to_reminder(events: Iterable[Event], now: float) -> float | None:
    """When the widget should next look for a message. One just due may still be on its way."""
    waits = (e.trigger_date_time.timestamp() - now for e in events if isinstance(e, ReminderScheduled))
    return min((max(wait, 0) for wait in waits if wait > -5), default=None)


def _by_id(events: Iterable[Event]) -> dict[str, Event]:
    """Ids are not positions, which shift when the in-memory tracker store drops old sessions."""
    shown: dict[str, Event] = {}
    seen: Counter[float] = Counter()  # a coarse clock gives several replies one timestamp
    for event in events:
        if isinstance(event, BotUttered):
            seen[event.timestamp] += 1
            shown[f"{event.timestamp!r}-{seen[event.timestamp]}"] = event
        elif is_from_widget(event):  # the two-stage fallback logs a message a second time
            shown.setdefault(event.message_id.removeprefix(MESSAGE_ID_PREFIX), event)
    return shown


def _message(event: Event, titles: Mapping[str, str]) -> Json | None:
    if isinstance(event, BotUttered):
        return bot_message(event.message())
    return {"from": "user", "text": titles.get(event.text, event.text)}


def _objects(value: Any) -> list[Mapping[str, Any]]:
    return [item for item in value if isinstance(item, Mapping)] if isinstance(value, list) else []


def _buttons(holder: Mapping[str, Any]) -> list[Json]:
    buttons = []
    for button in _objects(holder.get("buttons")) + _objects(holder.get("quick_replies")):
        if title := str(button.get("title", "")):
            url = safe_link(button.get("url"))
            target = {"url": url} if url else {"payload": str(button.get("payload") or title).strip()}
            buttons.append({"title": title, **target})
    return buttons


def _button_titles(data: Mapping[str, Any]) -> dict[str, str]:
    buttons = [button for holder in (data, *_objects(data.get("elements"))) for button in _buttons(holder)]
    return {b["payload"]: b["title"] for b in buttons if b.get("payload", "").startswith("/")}


def _card(element: Mapping[str, Any]) -> Json:
    return {
        "title": str(element.get("title") or ""),
        "subtitle": str(element.get("subtitle") or ""),
        "image": safe_image(element.get("image_url")),
        "buttons": _buttons(element),
    }


def _attachment(attachment: Any) -> tuple[Any, Any]:
    """(image, link), from an address or from {type, payload: {src}} as socket.io widgets take it."""
    if not isinstance(attachment, Mapping):
        return None, attachment
    payload = attachment.get("payload")
    url = payload.get("src") or payload.get("url") if isinstance(payload, Mapping) else None
    return (url, None) if attachment.get("type") == "image" else (None, url)
