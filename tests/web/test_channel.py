"""The channel over HTTP, against real Rasa."""

import gzip
import json
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection

import pytest

from bot.processes import HOST
from stylizer.rasa.names import WEB_CLASS
from tests.rasa.harness import Bot, call, demo_project, wait_for
from tests.web.visitor import BASE, Visitor, elements, fetch, post, sender_id, stored_events, text_of


def test_the_script_is_at_most_15_kb_gzipped_and_is_cached(bot):
    _, headers, content = fetch(bot, BASE + "widget.js", headers={"Accept-Encoding": "gzip"})
    assert len(content) <= 15_000
    assert gzip.decompress(content) == fetch(bot, BASE + "widget.js")[2]
    assert fetch(bot, BASE + "widget.js", headers={"If-None-Match": headers["ETag"]})[0] == 304


def test_the_address_without_its_last_slash_leads_to_the_page(bot):
    status, headers, _ = fetch(bot, BASE.rstrip("/"))
    assert (status, headers["Location"]) == (302, "stylizer/")


def test_replies_come_a_line_each_and_match_the_history(bot):
    visitor = Visitor(bot, persona="bard")
    _, _, content = fetch(bot, BASE + "send", {"token": visitor.token, "id": "a", "text": "hello"})
    streamed, last = map(json.loads, content.splitlines())
    asked, reply = last["state"]["messages"]
    assert asked["text"] == "hello"
    assert reply == {**streamed["message"], "id": reply["id"], "time": reply["time"]}
    assert visitor.state(after=asked["id"])["messages"] == [reply]

    (event,) = [event for event in stored_events(bot, visitor.token) if event["event"] == "bot"]
    record = event["metadata"]["stylizer"]
    assert text_of(reply["body"]) == event["text"] != record["plain"] == text_of(reply["plain"])
    marks = [text_of([mark]) for mark in elements(reply["body"], "mark")]
    assert marks == [event["text"][start:end].strip() for start, end in record["added"]]
    olds = [attributes.get("data-old", "") for _, attributes, *_ in elements(reply["body"], "mark")]
    assert olds == [edit["old"] for edit in record["edits"]]


def test_history_holds_messages_and_nothing_else_of_the_tracker(bot):
    visitor = Visitor(bot, persona="bard")
    visitor.say("I love fashion")
    visitor.say("remind me in 1 second")
    wait_for(lambda: len(visitor.state()["messages"]) == 5)
    state = visitor.state()
    assert set(state) == {"personas", "intensities", "persona", "intensity", "messages", "reminder_in"}
    assert [message["from"] for message in state["messages"]] == ["user", "bot", "user", "bot", "bot"]
    assert {key for message in state["messages"] for key in message} == {
        "id",
        "time",
        "from",
        "text",
        "body",
        "plain",
    }


def test_a_message_sent_again_runs_once(bot):
    visitor = Visitor(bot)
    with ThreadPoolExecutor() as pool:
        states = list(pool.map(lambda _: visitor.say("remind me in 2 hours", id="same"), range(3)))
    assert [len(state["messages"]) for state in states] == [2, 2, 2]


def test_a_turn_is_finished_after_the_visitor_leaves(bot):
    visitor = Visitor(bot, persona="bard")
    connection = HTTPConnection(HOST, bot.port)
    connection.request(
        "POST", BASE + "send", json.dumps({"token": visitor.token, "id": "a", "text": "my bookings"})
    )
    connection.getresponse().close()
    connection.close()
    wait_for(lambda: len(visitor.state()["messages"]) >= 2)


@pytest.mark.parametrize("rewinding", ["/nlu_fallback", "what voices do you have?"])
def test_a_picked_voice_survives_a_turn_that_rasa_rewinds(bot, rewinding):
    visitor = Visitor(bot)
    visitor.say("hello")
    visitor.say("thanks")
    visitor.post("choose", persona="athlete")
    visitor.post("choose", intensity="bold")
    state = visitor.say(rewinding)
    assert (state["persona"], state["intensity"]) == ("athlete", "bold")


def test_only_issued_tokens_are_served(bot):
    visitor = Visitor(bot)
    visitor.say("hello")
    bot.chat("alice").say("hello")
    # A REST caller can name the tracker that a made-up token would lead to, and dress up as the widget.
    disguise = {
        "input_channel": "stylizer",
        "metadata": {"stylizer_issued": True},
        "message_id": "stylizer-a",
    }
    bot.chat(sender_id("made-up")).say("hello", **disguise)
    for token in ("alice", "made-up", "", "default", sender_id(visitor.token), visitor.token[:-1]):
        for endpoint in ("state", "choose", "send"):
            status, answer = post(bot, endpoint, {"token": token, "id": "a", "text": "hi", "persona": "bard"})
            assert (status, answer) == (404, {"error": "There is no such conversation."})
    assert stored_events(bot, "default") == []


def test_a_token_used_as_a_rest_sender_is_another_conversation(bot):
    visitor = Visitor(bot)
    bot.chat(visitor.token).say("talk like a bard")
    assert (visitor.state()["persona"], visitor.state()["messages"]) == ("plain", [])


def test_a_visitor_cannot_pass_metadata_or_slots(bot):
    visitor = Visitor(bot)
    visitor.post("choose", name="Mallory")
    visitor.post("send", id="a", text="hello", metadata="Mallory", sender="Mallory")
    assert "Mallory" not in json.dumps(stored_events(bot, visitor.token))


@pytest.mark.parametrize(
    ("origin", "status"),
    [
        ("https://shop.example", 200),
        ("https://shop.example.net", 403),
        ("http://shop.example", 403),
        ("null", 403),
    ],
)
def test_only_listed_origins_are_served(bot, origin, status):
    answer = fetch(bot, BASE + "start", {}, {"Origin": origin})
    assert answer[0] == status
    assert answer[1].get_all("Access-Control-Allow-Origin") == ([origin] if status == 200 else None)


@pytest.mark.parametrize(
    ("endpoint", "fields", "status", "reason"),
    [
        ("send", {"id": "a", "text": "x" * 2001}, 413, "the limit is 2,000"),
        ("send", {"id": "a", "text": "x" * 100_000}, 413, "over the limit"),
        ("send", {"id": "a", "text": " \n"}, 400, "empty"),
        ("send", {"id": "a", "text": ["hi"]}, 400, "JSON object of strings"),
        ("send", {"text": "hi"}, 400, "needs an id"),
        ("choose", {"persona": "../bard.persona"}, 400, "Choose from: plain, athlete"),
        ("choose", {"intensity": "loud"}, 400, "Choose from: subtle"),
        ("compare", {"text": "x" * 2001}, 413, "the limit is 2,000"),
        ("compare", {"text": "hi", "seed": "x"}, 400, "seed"),
    ],
)
def test_bad_fields_are_refused_with_the_reason(bot, endpoint, fields, status, reason):
    answer = Visitor(bot).post(endpoint, **fields)
    assert answer[0] == status
    assert reason in answer[1]["error"]


@pytest.mark.parametrize("body", [b"", b"[]", b"\xff", b"[" * 20_000], ids=len)
def test_a_body_that_is_no_object_is_refused(bot, body):
    assert post(bot, "state", body)[0] == 400


@pytest.mark.parametrize("text", ["😀" * 2000, "/", '/greet{"a":', "a\0b"], ids=len)
def test_odd_text_is_delivered(bot, text):
    assert Visitor(bot).say(text)["messages"][0]["text"] == text


@pytest.fixture(scope="module")
def strict_bot():
    """Rasa's in-memory store and HTTP API, one allowed persona, and a low rate."""
    credentials = {WEB_CLASS: {"messages_per_minute": 4}}
    nlg = {"allowed": ["bard"], "persona": "bard", "intensity": "bold", "url": None}
    endpoints = {"tracker_store": None}
    with Bot(
        demo_project(), credentials=credentials, nlg=nlg, endpoints=endpoints, api=True, actions=False
    ) as bot:
        yield bot


def test_the_owners_personas_and_defaults_are_offered(strict_bot):
    _, state = post(strict_bot, "state", {})
    assert (state["personas"], state["persona"], state["intensity"]) == (["plain", "bard"], "bard", "bold")
    assert [voice["persona"] for voice in post(strict_bot, "compare", {"text": "Hi."})[1]["voices"]] == [
        "bard"
    ]
    assert post(strict_bot, "start", {"persona": "athlete"})[0] == 400


def test_messages_past_the_rate_are_refused_for_that_visitor_only(strict_bot):
    visitor = Visitor(strict_bot)
    answers = [visitor.post("send", id=f"m{number}", text="hello") for number in range(6)]
    assert [status for status, _ in answers[:4]] == [200] * 4
    assert answers[-1][0] == 429
    assert "Try again in" in answers[-1][1]["error"]
    assert Visitor(strict_bot).say("hello")["messages"]


def test_a_token_outlives_the_sessions_that_the_memory_store_drops(strict_bot):
    visitor = Visitor(strict_bot)
    for text in ("hello", "/session_start", "/restart"):
        visitor.say(text)
    assert visitor.say("thanks")["messages"][-2]["text"] == "thanks"


def test_a_triggered_intent_reaches_the_history(strict_bot):
    visitor = Visitor(strict_bot)
    visitor.say("hello")
    path = f"/conversations/{sender_id(visitor.token)}/trigger_intent?output_channel=latest"
    call(strict_bot.port, "POST", path, {"name": "ask_terrace"})
    messages = visitor.state()["messages"]
    assert [message["from"] for message in messages] == ["user", "bot", "bot"]
    assert messages[-1]["image"].startswith("data:image/")
