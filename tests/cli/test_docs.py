"""The examples and tables of docs/personas.md and docs/reference.md."""

import csv
import dataclasses
import inspect
import re
import shlex
from pathlib import Path

import click
import pytest

from stylizer import Styled, Stylizer
from stylizer.cli import COMMANDS, main
from stylizer.cli import say as say_command
from stylizer.learn.inputs import posts, sources
from stylizer.store import database, review
from stylizer.store.phrase import SITES, STATUSES
from stylizer.text.labels import ACTS, FORMS, GRAVITIES
from stylizer.text.patterns import PATTERNS
from stylizer.text.reading import MAX_REPLY
from tests.cli import ship_log
from tests.cli.running import listed, records, run
from tests.store.builders import install

DOCS = Path(__file__).resolve().parents[2] / "docs"
GUIDE, REFERENCE = ((DOCS / page).read_text("utf-8") for page in ("personas.md", "reference.md"))


def examples(page, language):
    return re.findall(rf"```{language}\n(.*?)```", page, re.DOTALL)


def follow(page):
    """Run each shell example, and give what they print."""
    printed = []
    for line in "".join(examples(page, "sh")).splitlines():
        words, stdin = shlex.split(line, comments=True), "q\n"
        if words[0] == "echo":
            _, stdin, _, *words = words
        assert words[0] == "stylizer"
        printed.append(run(*words[1:], stdin=stdin).stdout)
    assert all(printed)
    return printed


def section(name):
    return REFERENCE.split(f"\n### {name}\n")[1].split("\n#")[0]


def test_the_guide_can_be_followed():
    for name, header in {"tweets.csv": ["user", "tweet"], "answers.csv": ["Member", "Your answer"]}.items():
        with Path(name).open("w", encoding="utf-8", newline="") as file:
            csv.writer(file).writerows([header, *(post.values() for post in ship_log.posts())])
    follow(GUIDE)
    assert {"Fair winds!", "By the way,", "As to the fare,"} <= listed("brand")
    reply = "Is there anything else I can help you with?"
    assert Stylizer().style(reply, "brand", intensity="subtle").text == "Is there more cargo to load?"
    assert listed("bard", "blocked") and listed("survey")
    assert Path("politician-win.svg").is_file() and Path("brand.graphml").is_file()


def test_the_sample_review_file():
    install(Path("personas/pirate.persona"))
    Path("personas/pirate.review.tsv").write_text(examples(GUIDE, "tsv")[0], encoding="utf-8")
    assert listed("pirate") == {"Ahoy,", "Good news:", "⚓", "ahoy there"}
    assert listed("pirate", "blocked") == {"babe"}
    assert Stylizer().style("Hello!", "pirate", intensity="subtle").text == "Ahoy there!"


def test_the_guide_names_every_label():
    labels = (*review.COLUMNS, *STATUSES, *SITES, *ACTS, *FORMS, *GRAVITIES, *review.STRENGTHS, *PATTERNS)
    assert [label for label in labels if f"`{label}`" not in GUIDE] == []


def test_the_stated_limits_are_the_real_ones():
    assert f"| {sources.MAX_LINE:,} characters |" in GUIDE and f"| {posts.MAX_POSTS:,} |" in GUIDE
    assert all(
        f"| {size >> 20:,} MB |" in GUIDE for size in (sources.MAX_BYTES, database.MAX_FILE, review.MAX_FILE)
    )
    assert f"{say_command.MAX_LINE:,}" in section("say") and f"{MAX_REPLY:,}" in section("Stylizer.style")
    assert f"{say_command.MAX_CONVERSATIONS:,} ids" in section("say")


def test_the_shell_examples_of_the_reference():
    said, streamed, _ = follow(REFERENCE)
    assert "for 7 pm" in said and '"id": 7' in streamed and '"styled"' in streamed


def test_the_python_examples_print_what_their_comments_say(capsys):
    program = "".join(examples(REFERENCE, "python"))
    exec(program, {})
    printed = capsys.readouterr().out.splitlines()
    comments = re.findall(r"  # (.*)", program)
    assert [line[: len(comment)] for line, comment in zip(printed[-3:], comments, strict=True)] == comments


@pytest.mark.parametrize("name", COMMANDS)
def test_the_reference_has_exactly_the_options_of_each_command(name):
    command = main.get_command(click.Context(main), name)
    options = {flag for option in command.params if isinstance(option, click.Option) for flag in option.opts}
    first_cells = " ".join(re.findall(r"^\| (.*?) \|", section(name), re.MULTILINE))
    assert set(re.findall(r"`(-[\w-]+)", first_cells)) == options


@pytest.mark.parametrize("arguments", [["personas"], ["phrases", "bard"]])
def test_the_reference_has_the_keys_of_each_object(arguments):
    keys = ", ".join(f"`{key}`" for key in records(*arguments)[0])
    assert f"An object a line: {keys}." in section(arguments[0])


def test_the_reference_has_the_keys_that_say_adds():
    (record,) = records("say", "Hello!", "--persona", "bard")
    assert [key for key in (*record, *record["edits"][0]) if f"`{key}`" not in section("say")] == []


def test_the_reasons_are_the_real_ones():
    source = "".join(file.read_text("utf-8") for file in (DOCS.parent / "stylizer").rglob("*.py"))
    first_cells = re.findall(r"^\| (.*?) \|", section("Styled").split("| Reason |")[1], re.MULTILINE)
    reasons = re.findall("`(.*?)`", " ".join(first_cells))
    assert reasons and [reason for reason in reasons if f'"{reason}"' not in source] == []


def test_the_reference_has_the_whole_api():
    arguments = list(inspect.signature(Stylizer.style).parameters)[1:]
    assert all(f"`{name}`" in section("Stylizer.style") for name in arguments)
    assert all(f"| `{field.name}` |" in section("Styled") for field in dataclasses.fields(Styled))
