import json
import re
from pathlib import Path

import pytest

from stylizer import Stylizer
from stylizer.cli import COMMANDS, say
from tests.cli.running import PIZZA, REPLIES, error, records, run, start
from tests.rasa.checks import FUNERAL_HOME
from tests.store.builders import install, phrase

REPLY = REPLIES[0]


@pytest.fixture(autouse=True)
def pirate():
    return install(Path("personas/pirate.persona"))


def test_by_name_or_file(pirate):
    for persona in ("Pirate", pirate):
        assert run("say", REPLY, "--persona", persona).stdout == "Ahoy, your table is booked for 7 pm.\n"
    assert run("say", REPLY, "--persona", "plain").stdout == f"{REPLY}\n"


@pytest.mark.parametrize("options", [{"intensity": "bold"}, {"intensity": "subtle"}, {"method": "paper"}])
def test_each_line_is_styled_as_the_api_would(options):
    flags = [part for name, value in options.items() for part in (f"--{name}", value)]
    lines, stylizer = [*REPLIES, "", REPLY], Stylizer()
    result = run("say", "-p", "bard", "--seed", 3, *flags, stdin="\ufeff" + "\r\n".join(lines))
    assert result.stdout.splitlines() == [stylizer.style(it, "bard", seed=3, **options).text for it in lines]


def test_jsonl_keeps_other_keys():
    line = json.dumps({"id": 2**70, "text": REPLY, "more": {"cut": "\ud83d"}})
    assert records("say", "-p", "pirate", stdin=f"{line}\n\n") == [
        json.loads(line)
        | {"styled": "Ahoy, your table is booked for 7 pm.", "added": [[0, 6]], "reason": None}
        | {"edits": [{"old": "", "new": "Ahoy, "}]}
    ]


@pytest.mark.parametrize(
    "bad", ["oops", '{"id": 7}', '{"text": 5}', "[]", pytest.param("[" * 10**5, id="deep")]
)
def test_a_bad_line_is_reported_and_nothing_is_lost(bad):
    good = json.dumps({"text": REPLY})
    result = run("say", "-p", "pirate", "--jsonl", stdin=f"{good}\n{bad}\n{good}\n", status=1)
    first, second, third = map(json.loads, result.stdout.splitlines())
    assert first == third and first["styled"].startswith("Ahoy")
    assert second["input"] == bad and f"line 2: {second['error']}" in result.stderr


def test_a_line_over_the_limit_is_copied(monkeypatch):
    monkeypatch.setattr(say, "MAX_LINE", 50)
    result = run("say", "-p", "pirate", stdin=f"{'a' * 175}\n{REPLY}\n{'b' * 100}", status=1)
    assert result.stdout.splitlines() == ["a" * 175, "Ahoy, your table is booked for 7 pm.", "b" * 100]
    assert "line 1: it is over the limit" in result.stderr and "line 3:" in result.stderr


def test_errors_take_one_line(pirate):
    assert "no persona named 'pirat'" in error("say", "-p", "pirat", stdin="")
    assert "is UTF-16" in error("say", "-p", "pirate", stdin=REPLY.encode("utf-16"))
    pirate.write_bytes(pirate.read_bytes()[:5000])
    assert "pirate.persona is damaged" in error("say", REPLY, "-p", "pirate")


def test_on_a_pipe_it_answers_each_line_and_survives_the_reader_leaving(monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "ascii")
    with start("say", "-p", "pirate") as process:
        for guest in ("Zoë".encode(), "Zoë".encode("cp1252")):
            process.stdin.write(b"Your table is booked, " + guest + b".\n")
            process.stdin.flush()
            assert process.stdout.readline().endswith(b"table is booked, " + guest + b".\n")
        process.stdout.close()
        assert process.communicate(b"Hello!\n" * 100)[1] == b""
    assert process.returncode == 0


def test_help_loads_no_heavy_library():
    report = "import atexit, sys; atexit.register(lambda: print(*sys.modules, file=sys.stderr))"
    shown, loaded = (output.decode() for output in start("--help", before=report).communicate())
    assert all(f"\n  {command} " in shown for command in COMMANDS)
    assert "click" in loaded.split() and not {"numpy", "sqlalchemy", "rich"} & set(loaded.split())
    _, loaded = start("say", REPLY, "-p", "bard", before=report).communicate()
    assert b"numpy" in loaded.split()
    assert not {b"nltk", b"gensim", b"scipy", b"networkx", b"rich", b"rasa"} & set(loaded.split())


def test_lines_with_one_id_are_one_conversation():
    booked = "Your table is booked for 7 pm."
    turns = [("a", "my father died"), ("b", "talk normally"), ("c", None), ("a", None), ("b", None)]
    lines = "\n".join(json.dumps({"text": booked, "conversation": id, "user": user}) for id, user in turns)
    answers = map(json.loads, run("say", "-p", "bard", "--jsonl", stdin=lines).stdout.splitlines())
    reasons = ["grave message", "no persona", None, "after a grave message", "no persona"]
    assert [answer["reason"] for answer in answers] == reasons


@pytest.fixture
def loud():
    """It has something for every place, so that whatever may be done is done."""
    phrases = [
        phrase("Ahoy,", gravities=frozenset({"light", "sober"})),
        phrase("matey", site="address"),
        phrase("Yo-ho!", site="closer"),
        phrase("🦜", site="emoji"),
    ]
    return install(Path("personas/loud.persona"), *phrases)


def takes(persona, text):
    line = json.dumps({"text": text})
    options = ("say", "-p", persona, "--intensity", "bold", "--seed")
    return [records(*options, seed, stdin=line)[0]["styled"] for seed in range(8)]


@pytest.mark.parametrize(
    "whole", ["$12 excl. GST", "Mario Pvt. Ltd. Pune", "Govt. Arts College", "Atty. Reyes", "Intl. Arrivals"]
)
def test_nothing_comes_between_an_abbreviation_and_what_follows(loud, whole):
    styled = takes(loud, f"{PIZZA} The pizza with extra cheese is for {whole}.")
    assert all(whole in text for text in styled) and any("Ahoy" in text for text in styled)


@pytest.mark.parametrize(
    "text",
    [
        "EMERGENCY! Please stay calm, and answer my questions quickly.",
        "You can search our list of missing persons here: (https://example.com/list)",
    ],
)
def test_an_emergency_stays_plain(loud, text):
    assert set(takes(loud, text)) == {text}


@pytest.mark.parametrize("persona", ["loud", "athlete", "bard", "entertainer", "politician"])
def test_markdown_v2_stays_valid(loud, persona):
    plain = r"Your pepperoni pizza is ready\. Pick it up at *Counter 2*\!"
    styled = set(takes(persona, plain))
    assert styled != {plain}
    for text in styled:
        assert "*Counter 2*" in text and not re.search(r"(?<!\\)[.!#()+=-]", text)


def test_no_reword_and_no_emoji(loud):
    run("review", loud, "--add", "be charted", "--fits", "is_booked", "--gravities", "light sober")
    options = ("-p", loud, "--intensity", "bold")
    assert "be charted" in run("say", REPLY, *options).stdout
    assert "is booked" in run("say", REPLY, *options, "--no-reword").stdout
    assert "🦜" in run("say", PIZZA, *options).stdout
    assert "🦜" not in run("say", PIZZA, *options, "--no-emoji").stdout


def test_a_bots_responses_are_the_context():
    Path("domain.yml").write_text(FUNERAL_HOME)
    assert records("say", PIZZA, "-p", "pirate")[0]["added"]
    assert records("say", PIZZA, "-p", "pirate", "--bot", ".")[0]["reason"] == "a painful trade"
