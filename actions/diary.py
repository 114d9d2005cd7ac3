"""The restaurant's bookings, in a SQLite file."""

import os
import sqlite3
from contextlib import closing
from typing import Any, NamedTuple

_TABLE = """CREATE TABLE IF NOT EXISTS bookings (
    number INTEGER PRIMARY KEY AUTOINCREMENT, sender TEXT, guests INTEGER, day TEXT, time TEXT, name TEXT)"""


class Booking(NamedTuple):
    number: int
    guests: int
    day: str
    time: str
    name: str

    def __str__(self) -> str:
        on = "" if self.day in ("tonight", "tomorrow") else "on "
        return f"table for {self.guests} {on}{self.day} at {self.time}"


def add(sender: str, guests: int, day: str, time: str, name: str) -> None:
    _run("INSERT INTO bookings VALUES (NULL, ?, ?, ?, ?, ?)", sender, guests, day, time, name)


def bookings_of(sender: str) -> list[Booking]:
    rows = _run(
        "SELECT number, guests, day, time, name FROM bookings WHERE sender = ? ORDER BY number", sender
    )
    return [Booking(*row) for row in rows]


def remove(booking: Booking) -> None:
    _run("DELETE FROM bookings WHERE number = ?", booking.number)


def _run(statement: str, *values: object) -> list[Any]:
    with closing(sqlite3.connect(os.environ.get("DEMO_BOOKINGS", "bookings.db"))) as database, database:
        database.execute(_TABLE)
        return database.execute(statement, values).fetchall()
