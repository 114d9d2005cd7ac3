"""A server that shares the first one's tracker store, stands behind a proxy, and has no `nlg:` block."""

import pytest

from stylizer.rasa.names import WEB_CLASS
from stylizer.rasa.web.api import STARTS_PER_MINUTE
from tests.rasa.harness import Bot, demo_project
from tests.web.visitor import Visitor, post, text_of


@pytest.fixture(scope="module")
def second(bot):
    store = {"type": "SQL", "dialect": "sqlite", "db": str(bot.folder / "conversations.db")}
    with Bot(
        demo_project(),
        credentials={WEB_CLASS: None},
        endpoints={"tracker_store": store, "nlg": None},
        env={"SANIC_PROXIES_COUNT": "1"},
        actions=False,
    ) as second:
        yield second


def test_a_conversation_carries_on_at_another_server(bot, second):
    visitor = Visitor(bot)
    earlier = visitor.say("hello")["messages"]
    visitor.bot = second
    messages = visitor.say("what can you do?")["messages"]
    assert messages[:2] == earlier
    assert text_of(messages[-1]["body"]).startswith("I can book you a table")


def test_a_bot_without_personas_offers_only_plain(second):
    assert post(second, "state", {})[1]["personas"] == ["plain"]
    assert post(second, "compare", {"text": "Hi."})[1]["voices"] == []


def test_new_conversations_are_limited_for_each_address_that_the_proxy_reports(second):
    def start(address):  # a wrong persona is refused after it is counted, which keeps this quick
        return post(second, "start", {"persona": "none"}, {"X-Forwarded-For": address})[0]

    statuses = [start("192.0.2.1") for _ in range(2 * STARTS_PER_MINUTE)]
    assert 429 not in statuses[:STARTS_PER_MINUTE]
    assert 429 in statuses
    assert start("192.0.2.2") == 400
