"""Nothing that goes wrong with styling costs the bot a reply."""

import json
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Event, Thread

import pytest

from bot.processes import HOST, StartError
from stylizer.store import catalog
from tests.rasa.checks import BOOKED, HOURS, MORE, assert_styled_once, custom
from tests.rasa.embedded import make_nlg
from tests.rasa.harness import Bot

PRIVATE = "is my table booked, says Wilhelmina"


@pytest.fixture
def log(caplog):
    """Takes the plugin's log lines since the last call."""

    def take():
        lines = [record.message for record in caplog.records if record.name.startswith("stylizer")]
        caplog.clear()
        assert not any("Wilhelmina" in line or "table" in line or "\n" in line for line in lines)
        return lines

    return take


@contextmanager
def broken_action_server():
    """Gives each call the status and body in `answer`, or no answer while that is empty."""
    calls, answer, finished = [], [], Event()

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            calls.append((self.path, self.rfile.read(int(self.headers["Content-Length"]))))
            if not answer:
                finished.wait()
                return
            self.send_response(answer[0])
            self.send_header("Content-Type", "application/json")
            self.end_headers()
            self.wfile.write(answer[1].encode())

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer((HOST, 0), Handler) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://{HOST}:{server.server_port}/webhook", calls, answer
        finally:
            finished.set()
            server.shutdown()


def test_a_killed_action_server_gives_plain_replies_until_it_is_back(server):
    chat = server.chat()
    chat.say("talk like a politician")
    server.stop_actions()
    try:
        before = server.log()
        assert chat.texts("/three") == [BOOKED, HOURS, MORE]
        (line,) = server.log().removeprefix(before).splitlines()
        assert "action server cannot be reached" in line
        assert chat.texts("talk like a bard") == ["I have switched to my bard voice."]
    finally:
        server.start_actions()
    assert_styled_once(*chat.exchange("/domain"), BOOKED, "bard")


def test_after_one_timeout_the_turn_goes_plain_without_another_call(embed, log):
    with broken_action_server() as (url, calls, _):
        chat = embed(url=url, timeout=0.5, persona="bard").chat()
        assert chat.texts("/three") == [BOOKED, HOURS, MORE]
        assert len(calls) == 1
    assert log() == ["A reply went out plain. action_stylize did not answer within 0.5 s."]


def test_any_wrong_answer_gives_the_plain_reply(embed, log):
    styled = {"text": "Hark!", "added": [], "reason": None, "phrases": []}
    with broken_action_server() as (url, _, answer):
        chat = embed(url=url, timeout=20, persona="bard").chat()
        for status, body, cause in [
            (500, json.dumps({"error": PRIVATE}), "HTTP 500"),
            (404, "{}", "registered"),
            (200, "{}", "no styled replies"),
            (200, "null", "no styled replies"),
            (200, f"<p>{PRIVATE}", "no styled replies"),
            (200, json.dumps({"responses": []}), "no styled replies"),
            (200, json.dumps({"responses": [{**styled, "text": None}]}), "no styled replies"),
            (200, json.dumps({"responses": [styled]}), "no styled replies"),
        ]:
            answer[:] = status, body
            assert chat.texts(PRIVATE) == [BOOKED]
            (line,) = log()
            assert cause in line


def test_the_call_is_small_and_is_made_only_when_needed(embed):
    with broken_action_server() as (url, calls, answer):
        answer[:] = 500, "{}"
        chat = embed(url=url, timeout=20, token="key").chat()
        chat.say("/domain")
        chat.set_slot("persona", "bard")
        chat.say(custom("json"))
        chat.say("/opt_out")
        assert calls == []
        for _ in range(20):
            chat.say(PRIVATE)
    path, body = calls[-1]
    assert path == "/webhook?token=key"
    assert len(body) < 900
    assert b"Wilhelmina" not in body


def test_a_corrupt_or_missing_persona(embed, tmp_path, monkeypatch, log):
    monkeypatch.setattr(catalog, "RECHECK_SECONDS", 0)
    file = tmp_path / "pirate.persona"
    file.write_bytes((catalog.SHIPPED / "bard.persona").read_bytes()[:9000])
    chat = embed(folders=[str(tmp_path)]).chat()
    (at_start,) = log()
    assert "pirate" in at_start
    chat.set_slot("persona", "pirate")
    assert chat.texts("/three") == [BOOKED, HOURS, MORE]
    (corrupt,) = log()
    assert "pirate.persona" in corrupt
    file.unlink()
    assert chat.texts("/three") == [BOOKED, HOURS, MORE]
    (missing,) = log()
    assert "no persona that is installed" in missing


@pytest.mark.parametrize(
    "value",
    [str(catalog.SHIPPED / "bard.persona"), "../personas/bard", "Wilhelmina", "a\0b", 7, ["bard"], {"a": 1}],
)
def test_a_slot_value_is_never_a_path(chat, value, log):
    chat.set_slot("persona", value)
    assert chat.texts("/domain") == [BOOKED]
    assert len(log()) <= 1  # the server's lines are in its own log


def test_a_wrong_intensity_is_the_default_one(voiced):
    voiced.set_slot("persona_intensity", ["deafening"])
    assert_styled_once(*voiced.exchange("/domain"), BOOKED)


def test_a_reply_over_the_limit(in_process, log):
    chat = in_process.chat()
    chat.set_slot("persona", "bard")
    (reply,) = chat.exchange(custom("too long"))
    assert (reply.text, reply.reason) == (reply.plain, "too long")
    assert log() == ["A reply went out plain. It is over the limit of 20,000 characters."]


@pytest.mark.parametrize(
    "part", ["style.styler.Plan", "rasa.outgoing.resumed", "conversation.preferences.read_request"]
)
def test_any_exception(in_process, monkeypatch, log, part):
    def fail(*_):
        raise ZeroDivisionError(PRIVATE)

    monkeypatch.setattr(f"stylizer.{part}", fail)
    chat = in_process.chat()
    chat.set_slot("persona", "bard")
    (reply,) = chat.exchange(PRIVATE)
    assert BOOKED in (reply.text, reply.plain)
    (line,) = log()
    assert "ZeroDivisionError" in line


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"persona": "pirate"}, "'persona' names 'pirate'"),
        ({"persona": "bard", "allowed": ["athlete"]}, "'persona' names 'bard'"),
        ({"allowed": ["bard", "pirate"]}, "'allowed' names 'pirate'"),
        ({"intensity": "loud"}, "'intensity' must be one of subtle, normal, bold, not 'loud'"),
        ({"intensty": "bold"}, "no option 'intensty'. Did you mean 'intensity'?"),
        ({"method": "llm"}, "'method'"),
        ({"seed": 1.5}, "'seed'"),
        ({"timeout": 0}, "'timeout'"),
        ({"timeout": "nan"}, "'timeout'"),
        ({"interests": "maybe"}, "'interests'"),
        ({"protect": [1]}, "'protect'"),
        ({"folders": "no/such/folder"}, "'folders'"),
        ({"url": "localhost:5055"}, "'url'"),
    ],
)
def test_a_wrong_setting_is_named(options, message):
    with pytest.raises(Exception, match="^endpoints.yml: ") as error:
        make_nlg(**options)
    assert message in str(error.value)


def test_settings_may_come_as_text_from_variables():
    settings = make_nlg(seed="3", timeout="0.5", interests="yes", allowed="bard, athlete").profile.settings
    assert (settings.seed, settings.timeout, settings.interests) == (3, 0.5, True)
    assert settings.allowed == ("bard", "athlete")


def test_a_wrong_setting_stops_the_server(server):
    bot = Bot(server.project, nlg={"intensity": "loud"}, actions=False)
    with pytest.raises(StartError) as error, bot:
        pass
    assert "'intensity' must be one of" in str(error.value).splitlines()[-1]
