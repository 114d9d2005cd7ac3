"""A visitor at the level of HTTP, and a reader of what the channel sends."""

import json
import sqlite3
import time
from contextlib import closing
from http.client import HTTPConnection
from uuid import uuid4

from bot.processes import HOST
from stylizer.rasa.web.visit import Visit

BASE = "/webhooks/stylizer/"


def fetch(bot, path, body=None, headers=None):
    """(status, headers, bytes). A body that is not bytes goes as JSON."""
    if body is not None and not isinstance(body, bytes):
        body = json.dumps(body)
    with closing(HTTPConnection(HOST, bot.port, timeout=60)) as connection:
        connection.request("GET" if body is None else "POST", path, body, headers or {})
        response = connection.getresponse()
        return response.status, response.headers, response.read()


def post(bot, endpoint, body, headers=None):
    """(status, the last line of the answer)."""
    status, _, content = fetch(bot, BASE + endpoint, body, headers)
    return status, json.loads(content.splitlines()[-1])


def sender_id(token):
    return Visit(None, token).sender_id


def stored_events(bot, token):
    with closing(sqlite3.connect(bot.folder / "conversations.db")) as database:
        rows = database.execute("SELECT data FROM events WHERE sender_id = ? ORDER BY id", [sender_id(token)])
        return [json.loads(data) for (data,) in rows]


def store_reply(bot, token, text, metadata=None, **data):
    """Writes a bot message to the tracker store, as another server that shares it would."""
    event = {"event": "bot", "timestamp": time.time(), "text": text, "data": data, "metadata": metadata or {}}
    with closing(sqlite3.connect(bot.folder / "conversations.db")) as database, database:
        database.execute(
            "INSERT INTO events (sender_id, type_name, timestamp, data) VALUES (?, 'bot', ?, ?)",
            [sender_id(token), event["timestamp"], json.dumps(event)],
        )


def text_of(nodes):
    return "".join(node if isinstance(node, str) else text_of(node[2:]) for node in nodes)


def elements(nodes, tag=None):
    for node in nodes:
        if not isinstance(node, str):
            if tag in (None, node[0]):
                yield node
            yield from elements(node[2:], tag)


class Visitor:
    def __init__(self, bot, **voice):
        self.bot = bot
        self.token = post(bot, "start", voice)[1]["token"]

    def post(self, endpoint, **fields):
        return post(self.bot, endpoint, {"token": self.token, **fields})

    def say(self, text, id=None):
        status, answer = self.post("send", text=text, id=id or uuid4().hex)
        assert status == 200, answer
        return answer["state"]

    def state(self, **fields):
        return self.post("state", **fields)[1]
