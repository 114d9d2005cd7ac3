"""A bot's existing socket.io widget keeps working, styled."""

from queue import Queue

import pytest
import socketio


def converse(url, transport, session_id, *texts):
    """Connects as rasa-webchat does. Returns the session's id and the reply to each text."""
    client, inbox = socketio.Client(), Queue()
    client.on("session_confirm", inbox.put)
    client.on("bot_uttered", inbox.put)
    client.connect(url, transports=[transport], wait_timeout=30)
    try:
        client.emit("session_request", {"session_id": session_id})
        session_id = inbox.get(timeout=30)
        replies = []
        for text in texts:
            client.emit("user_uttered", {"message": text, "session_id": session_id})
            replies.append(inbox.get(timeout=30)["text"])
        return session_id, replies
    finally:
        client.disconnect()


@pytest.mark.parametrize("transport", ["websocket", "polling"])
def test_a_persistent_session_is_styled_and_keeps_its_voice_on_a_new_connection(bot, transport):
    session_id, (plain, _) = converse(bot.url, transport, None, "/ask_capabilities", "talk like a bard")
    _, (styled,) = converse(bot.url, transport, session_id, "/ask_capabilities")
    assert "can book you a table" in plain
    assert styled != plain and "a table" in styled and "in town" in styled
