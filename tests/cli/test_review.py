from pathlib import Path

import pytest

from stylizer.store.catalog import SHIPPED, Catalog
from tests.cli.running import PIZZA, REPLIES, error, listed, records, run
from tests.store.builders import install, phrase

PENDING = ["Avast,", "Shiver me timbers,", "Blimey,", "Oh blimey,", "Heave ho,", "Arr,"]


@pytest.fixture(autouse=True)
def pirate():
    approved = [
        phrase("Ahoy,", authors=4, uses=9),
        phrase("my [bold] hearty", site="address", acts=frozenset({"greet"}), gravities=frozenset({"sober"})),
    ]
    return install(Path("personas/pirate.persona"), *approved, *(phrase(it, "pending") for it in PENDING))


def test_phrases_shows_counts_and_an_example():
    heading, first, second, _, total = run("phrases", "pirate").stdout.splitlines()
    assert heading.split() == ["Phrase", "Site", "Origin", "Support", "Uses", "Example"]
    assert " ".join(first.split()) == "Ahoy, opener mined 4 9 Ahoy, your table is booked."
    assert second.startswith("my [bold] hearty ")
    assert total == "2 shown, of 2 approved, 6 pending, 0 blocked."


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        (["--site", "address"], ["my [bold] hearty"]),
        (["--act", "thank"], ["Ahoy,"]),
        (["--gravity", "sober"], ["my [bold] hearty"]),
        (["--status", "all", "--search", "BLIMEY"], ["Blimey,", "Oh blimey,"]),
    ],
)
def test_phrases_filters(options, expected):
    assert [record["phrase"] for record in records("phrases", "pirate", *options)] == expected


def test_personas_lists_the_good_and_names_the_bad(pirate):
    Path("personas/broken.persona").write_text("no")
    result = run("personas")
    assert (
        f"pirate: 2 phrases approved, 6 pending ({pirate.absolute()})\n  aliases: buccaneer" in result.stdout
    )
    assert "\nbard: " in result.stdout and "broken.persona is not a persona file" in result.stderr


def test_stepping_through_saves_each_answer_and_resumes():
    shown = run("review", "pirate", stdin="a\nwhat\nleave\nB\n\n").stdout
    assert "Avast, your table is booked." in shown and "Oh blimey" not in shown
    assert "Avast," in listed("pirate")
    assert listed("pirate", "blocked") == {"Blimey,", "Oh blimey,"}
    assert "1/2  Heave ho," in run("review", "pirate", stdin="q\n").stdout


def test_deciding_without_prompts(pirate):
    before = pirate.read_bytes()
    shown = run("review", "pirate", "--approve", "avast", "--block", "hearty", "--block", "ahoy").stdout
    assert "also blocks 1 approved phrase: 'my [bold] hearty'" in shown
    assert run("say", REPLIES[0], "-p", "pirate").stdout.startswith("Avast, your")
    assert (
        "stays blocked, as it contains 'hearty'" in run("review", "pirate", "--add", "Hearty cheers!").stderr
    )
    run("review", "pirate", "--undo", "hearty", "--undo", "avast", "--approve", "ahoy")
    assert listed("pirate") == {"Ahoy,", "my [bold] hearty", "Hearty cheers!"}
    assert pirate.read_bytes() == before


def test_an_added_phrase_goes_where_it_is_told():
    run(
        "review", "pirate", "--block", "ahoy", "--add", "Fair winds!", "--site", "closer", "--acts", "succeed"
    )
    assert run("say", PIZZA, "-p", "pirate").stdout == f"{PIZZA} Fair winds!\n"
    question = "Which toppings would you like on your pizza?"
    assert run("say", question, "-p", "pirate").stdout == f"{question}\n"


def test_added_words_are_never_taken_for_an_emoji():
    run("review", "pirate", "--add", "be charted", "--add", "treasure", "--add", "🦜")
    sites = {record["phrase"]: record["site"] for record in records("phrases", "pirate")}
    assert [phrase for phrase, site in sites.items() if site == "emoji"] == ["🦜"]


def test_an_added_phrase_is_for_light_replies_unless_told():
    run("review", "pirate", "--add", "my friend")
    assert records("phrases", "pirate", "--search", "friend")[0]["gravities"] == ["light"]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--approve", "Yo ho"], "no phrase 'Yo ho'. Give it with --add"),
        (["--add", "Yo ho!", "--acts", "boast"], "acts is 'boast'"),
        (["--block", "!!"], "has no word or emoji"),
        (["--undo", "avast"], "holds no decision on 'avast'"),
    ],
)
def test_one_bad_decision_changes_nothing(options, message):
    assert message in error("review", "pirate", "--block", "ahoy", *options)
    assert not Path("personas/pirate.review.tsv").exists()


@pytest.mark.parametrize("bard", ["bard", SHIPPED / "bard.persona"], ids=["by name", "by path"])
def test_a_shipped_persona_is_reviewed_without_touching_the_package(bard):
    before = {path: path.stat().st_mtime_ns for path in SHIPPED.iterdir()}
    unwanted = min(listed("bard"))
    run("review", bard, "--block", unwanted)
    assert unwanted in listed("bard", "blocked")
    assert (Catalog().home / "bard.review.tsv").is_file()
    assert {path: path.stat().st_mtime_ns for path in SHIPPED.iterdir()} == before


def test_a_wording_is_added_listed_and_blocked():
    run(
        "review",
        "pirate",
        "--block",
        "ahoy",
        "--add",
        "be charted",
        "--fits",
        "is_booked",
        "--gravities",
        "light sober",
    )
    assert run("say", REPLIES[0], "-p", "pirate").stdout == "Your table be charted for 7 pm.\n"
    (row,) = records("phrases", "pirate", "--fits", "is_booked")
    assert (row["site"], row["origin"], row["example"]) == ("swap", "written", "Your reservation be charted.")
    assert "has been booked" in run("meanings", "is_booked").stdout and "ask_time" in run("meanings").stdout
    run("review", "pirate", "--block", "charted")
    assert run("say", REPLIES[0], "-p", "pirate").stdout == f"{REPLIES[0]}\n"
