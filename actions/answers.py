"""Turns what a guest typed into the values of a booking."""

import re

_WORDS = "one two three four five six seven eight nine ten eleven twelve"
_NUMBERS = {word: value for value, word in enumerate(_WORDS.split(), 1)}
_NUMBERS |= {"twenty": 20, "a": 1, "an": 1, "me": 1, "myself": 1}
_TIME = re.compile(r"(\d+|[a-z]+)(?:[:.]([0-5]\d))?\s*(?:([ap])\.?m|o'?clock)?")
_INTRODUCTION = re.compile(r"^(?:(?:my|the) name(?: is|'s)|it'?s|it is|i'?m|i am|(?:put it )?under)\s+", re.I)
_DELAY = re.compile(r"\b(\d{1,9}|[a-z]+\b)\s*(sec|min|hour|day)", re.I)
_UNITS = {"sec": ("second", 1), "min": ("minute", 60), "hou": ("hour", 3600), "day": ("day", 86400)}

SEATS = range(1, 9)
OPENS, CLOSES = 17, 22
MAX_NAME = 80


def number(text: str) -> int | None:
    return int(text) if text.isdecimal() else _NUMBERS.get(text.lower())


def dinner_time(text: str) -> str | None:
    """As "7:30 pm", or None if the kitchen is closed then."""
    match = _TIME.fullmatch(text.lower())
    if not match or match[3] == "a" or not (hour := number(match[1])):
        return None
    hour, minute = hour + 12 * (hour < 12), int(match[2] or 0)
    if not (OPENS, 0) <= (hour, minute) <= (CLOSES, 0):
        return None
    return f"{hour - 12}:{minute:02} pm" if minute else f"{hour - 12} pm"


def day_name(text: str) -> str:
    day = text.lower()
    if day in ("today", "tonight", "this evening"):
        return "tonight"
    return day if day == "tomorrow" else re.sub(r"\b(?!of\b)[a-z]", lambda first: first[0].upper(), day)


def guest_name(text: str) -> str:
    name = _INTRODUCTION.sub("", " ".join(text.split())).removesuffix(" please").rstrip(".,!")
    return (name or text)[:MAX_NAME]


def delay(text: str) -> tuple[str, int]:
    """The delay that `text` asks for, in words and in seconds; a minute if it names none."""
    match = _DELAY.search(text)
    amount = match and number(match[1])
    if not (match and amount):
        return "1 minute", 60
    unit, seconds = _UNITS[match[2].lower()[:3]]
    return f"{amount} {unit}{'s' * (amount > 1)}", amount * seconds
