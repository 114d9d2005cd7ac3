"""Turns what a guest typed into the values of a booking."""

import re

_WORDS = "one two three four five six seven eight nine ten eleven twelve"
_WORDS += " thirteen fourteen fifteen sixteen seventeen eighteen nineteen"
_NUMBERS = {word: value for value, word in enumerate(_WORDS.split(), 1)}
_TENS = {"twenty": 20, "thirty": 30, "forty": 40, "fifty": 50, "sixty": 60, "ninety": 90}
_NUMBERS |= _TENS | {"a": 1, "an": 1, "me": 1, "myself": 1}
_TIME = re.compile(r"(\d+|[a-z]+)(?:[:.]([0-5]\d))?\s*(?:([ap])\.?m|o'?clock)?")
_INTRODUCTION = re.compile(r"^(?:(?:my|the) name(?: is|'s)|it'?s|it is|i'?m|i am|(?:put it )?under)\s+", re.I)
_DELAY = re.compile(
    rf"\b(?:(half|{'|'.join(_TENS)})[ -])?(\d{{1,9}}(?:\.\d+)?|[a-z]+\b)\s*(sec|min|hour|day)"
)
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
    match = _DELAY.search(text.lower())
    amount = match and (float(match[2]) if match[2][0].isdigit() else number(match[2]))
    if not (match and amount):
        return "1 minute", 60
    amount = amount / 2 if match[1] == "half" else amount + _TENS.get(match[1], 0)
    unit, seconds = _UNITS[match[3][:3]]
    return f"{amount:g} {unit}{'s' * (amount != 1)}", round(amount * seconds)
