import shlex
import signal
from pathlib import Path

import pytest

from stylizer import Stylizer
from stylizer.store.catalog import Catalog
from stylizer.store.persona_file import load, load_graph
from tests.cli import ship_log
from tests.cli.running import PIZZA, REPLIES, error, listed, records, run, start
from tests.store.builders import install

KILLED_WHILE_WRITING = """
import os, signal
from stylizer.store import persona_file
persona_file._graph_row = lambda *_: os.kill(os.getpid(), signal.SIGKILL)
"""


@pytest.fixture
def log():
    return ship_log.write(Path("log.jsonl"))


def spanish(path):
    things = ["el barco", "el faro", "el puerto", "el mapa", "el ancla"]
    lines = [f"Wow, hoy hemos pintado {things[day % 5]} con los amigos, día {day}. 🎉" for day in range(200)]
    path.write_text("\n".join(lines), encoding="utf-8")
    return path


def additions(persona, method):
    stylizer = Stylizer()
    replies = [
        stylizer.style(reply, persona, seed=seed, method=method, intensity="bold")
        for reply in (*REPLIES, PIZZA)
        for seed in range(25)
    ]
    return " ".join(styled.text[start:end].lower() for styled in replies for start, end in styled.added)


def test_a_learned_persona_is_found_by_name_and_summed_up(log):
    with log.open("a") as file:
        file.write('{"text": "RT @ann: Hello"}\n' + log.read_text().splitlines()[0])
    result = run("learn", "Crew", log)
    facts = dict(line.split(":", 1) for line in result.stdout.split("\n\n")[1].splitlines())
    approved, pending = listed("crew"), listed("crew", "pending")

    assert facts["Posts"].strip() == "402 read from 1 file; 400 used, by 7 authors"
    assert facts["Skipped"].strip() == "retweets: 1, duplicates: 1"
    assert f"{len(load_graph(Catalog().locate('crew'), 'support').edges)} edges" in facts["Graph"]
    assert facts["Phrases"].strip() == f"{len(approved)} approved, {len(pending)} pending, 0 blocked"
    assert "Acts not covered" in facts and "stylizer review crew" in result.stdout
    assert len(result.stdout.split("Sample replies:\n")[1].split("\n\n")[0].splitlines()) == 5
    assert "Finding phrases" in result.stderr and "too little" not in result.stderr
    assert len(approved) >= 10
    suggested = next(line for line in result.stdout.splitlines() if "stylizer say" in line)
    assert records(*shlex.split(suggested)[1:])[0]["added"]


def test_in_a_rasa_project_it_is_saved_with_the_project(log):
    Path("config.yml").touch(), Path("domain.yml").touch()
    run("learn", "crew", "-", stdin=log.read_bytes())
    assert load("personas/crew.persona").settings["posts"] == 400


def test_out_and_t_perc(log):
    result = run("learn", "crew", log, "--out", "my files/a.db", "--t-perc", 0.9)
    assert load("my files/a.db").settings["t_perc"] == 0.9 and "crew" not in Catalog().names()
    assert f"stylizer review '{Path('my files/a.db').absolute()}'" in result.stdout
    assert listed("my files/a.db")
    run("learn", "crew", log, "--out", "personas/")
    assert Catalog().locate("crew") == Path("personas/crew.persona").absolute()


def test_aliases_and_interests_last_until_given_anew(log):
    def card():
        crew = next(record for record in records("personas") if record["name"] == "crew")
        return crew["aliases"], crew["interests"]

    run("learn", "crew", log, "--alias", "Sea Dog", "--interest", "boats, knots")
    run("learn", "crew", log)
    assert card() == (["sea dog"], ["boats", "knots"])
    run("learn", "crew", log, "--interest", "maps")
    assert card() == (["sea dog"], ["maps"])
    run("learn", "crew", log, "--alias", "")
    assert card() == ([], ["maps"])


@pytest.mark.parametrize(("method", "word"), [("default", "woohoo"), ("paper", "really")])
def test_a_blocked_phrase_never_appears_even_after_relearning(log, method, word):
    run("learn", "crew", log, "--t-perc", 0)
    assert word in additions("crew", method)
    run("review", "crew", "--block", word.upper())
    assert word not in additions("crew", method)
    run("learn", "crew", ship_log.write(log, openers=["Friends,"]), "--t-perc", 0)
    Path("personas").mkdir()  # the next one is saved in another folder
    run("learn", "crew", ship_log.write(log), "--t-perc", 0)
    assert Catalog().locate("crew").parent == Path("personas").absolute()
    assert additions("crew", method) and word not in additions("crew", method)


def test_too_little_voice_points_to_review():
    Path("notes.txt").write_text("The meeting is on Monday.\nBring the report.\n")
    assert "too little reusable voice (0 phrases approved)" in run("learn", "dry", "notes.txt").stderr
    run("review", "dry", "--add", "In short,", "--site", "opener", "--acts", "all", "--forms", "all")
    assert "in short" in run("say", REPLIES[0], "-p", "dry").stdout.lower()


def test_another_language_is_named_and_approves_nothing():
    warning = run("learn", "barco", spanish(Path("diario.txt"))).stderr
    assert "in another language" in warning and "`stylizer review barco`" in warning
    assert not listed("barco") and "🎉" in listed("barco", "pending")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["plain", "log.jsonl"], "'plain' is reserved"),
        (["../up", "log.jsonl"], "A persona's name is"),
        (["log.jsonl", "log.jsonl"], "Give the name first"),
        (["pirate", "log.jsonl", "gone.csv"], "Cannot read gone.csv"),
        (["pirate", "empty.csv"], "empty.csv holds no posts"),
        (["pirate", "diario.txt"], "too little reusable English voice to replace"),
        (["pirate", "log.jsonl", "--out", "log.jsonl"], "exists and is not a persona"),
        (["pirate", "log.jsonl", "--out", "log.jsonl/a.persona"], "Cannot write"),
        (["pirate", "log.jsonl", "--out", "x" * 300], "name too long"),
    ],
)
def test_a_refusal_changes_no_file(log, arguments, message):
    def files():
        return {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()}

    install(Path("personas/pirate.persona")), spanish(Path("diario.txt")), Path("empty.csv").touch()
    before = files()
    assert message in error("learn", *arguments)
    assert files() == before


def test_a_damaged_persona_can_be_learned_again(log):
    install(Path("personas/crew.persona")).write_text("damaged")
    run("learn", "crew", log)
    assert listed("crew")


@pytest.mark.parametrize("moment", ["learning", "writing"])
def test_a_killed_learn_leaves_the_old_persona(log, moment):
    path = install(Path("personas/pirate.persona"))
    old = path.read_bytes()
    with start("learn", "pirate", log, before=KILLED_WHILE_WRITING * (moment == "writing")) as process:
        if moment == "learning":
            next(line for line in process.stderr if b"Reading posts" in line)
            process.kill()
        process.communicate()
    assert process.returncode == -signal.SIGKILL
    assert path.read_bytes() == old
    assert run("say", REPLIES[0], "-p", "pirate").stdout.startswith("Ahoy,")


def test_a_running_stylizer_takes_up_the_new_persona(log):
    install(Path("personas/pirate.persona"))
    stylizer = Stylizer()
    assert stylizer.style(REPLIES[0], "pirate").phrases == ("ahoy",)
    run("learn", "pirate", log)
    used = {key for seed in range(20) for key in stylizer.style(PIZZA, "pirate", seed=seed).phrases}
    assert used - {"ahoy"}
