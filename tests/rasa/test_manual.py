"""The examples and tables of docs/rasa.md."""

import re
import shlex
from dataclasses import asdict

from ruamel.yaml import YAML

from bot.project import ROOT
from stylizer.conversation.reply import owners_word
from stylizer.conversation.requests.reader import MAX_REQUEST
from stylizer.conversation.settings import Settings
from stylizer.text.reading import MAX_REPLY
from tests.rasa.harness import RASA, copy_project, stylizer

PAGE = (ROOT / "docs/rasa.md").read_text("utf-8")


def blocks(language):
    return re.findall(rf"```{language}\n(.*?)```", PAGE, re.DOTALL)


def example(key):
    return next(YAML(typ="safe").load(block)[key] for block in blocks("yaml") if block.startswith(key))


def table(heading):
    rows = re.search(rf"(?m)^\| {heading} \|.*\n.*\n((?:\|.*\n)+)", PAGE)[1].splitlines()
    return [row.strip("| ").split(" | ") for row in rows]


def test_the_commands():
    project = copy_project(RASA / "cli/initial_project")
    for line in "".join(blocks("sh")).splitlines():
        program, *arguments = shlex.split(line, comments=True)
        assert (program, stylizer(*arguments, cwd=project).returncode) == ("stylizer", 0)
    assert "utter_persona_chosen" in (project / "stylizer-preview.html").read_text()


def test_what_users_can_say(in_process):
    for said, result in table("They type"):
        for message in re.findall('"(.*?)"', said):
            chat = in_process.chat()
            replies = chat.say(message)
            chosen = [
                f"`{name}: {value}`" for name, value in chat.slots().items() if "persona" in name and value
            ]
            assert chosen == ([result] if "`" in result else []), message
            if "`" not in result:
                assert any("buttons" in reply for reply in replies) == ("list" in result), message


def test_the_options_and_the_button(embed):
    options = example("nlg")
    del options["type"]
    chat = embed(**options).chat()
    assert chat.exchange("/domain")[0].persona == "politician"
    chat.say(example("buttons")[0]["payload"])
    assert (chat.slots()["persona"], chat.slots()["persona_intensity"]) == ("bard", "bold")


def test_the_opt_out():
    assert owners_word(example("responses")["utter_terms"][0]["metadata"]) is False


def test_each_option_is_listed_with_its_default():
    listed = {name.strip("`"): default for name, default, _ in table("Option")}
    assert listed.pop("url") == "none"
    for name, value in asdict(Settings()).items():
        default = listed.pop(name)
        assert YAML(typ="safe").load(default.strip("`")) == value if "`" in default else not value
    assert not listed


def test_the_stated_limits_and_reasons_are_the_real_ones():
    assert f"{MAX_REPLY:,} characters" in PAGE and f"{MAX_REQUEST} characters" in PAGE
    source = "".join(file.read_text("utf-8") for file in ROOT.glob("stylizer/*/*.py"))
    reasons = {reason for row in table("Reason") for reason in re.findall("`(.*?)`", row[0])}
    assert [reason for reason in reasons if f'"{reason}"' not in source] == []
