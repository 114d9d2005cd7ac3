"""The demo assistant, with real Rasa and a real action server."""

import os
import pty
import re
import select
import shutil
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import psutil
import pytest
from ruamel.yaml import YAML

from actions import answers
from bot.project import ROOT
from stylizer.conversation.answers import TEXTS
from stylizer.rasa import project
from tests.rasa.checks import assert_styled_once
from tests.rasa.harness import Bot, demo_project, stylizer, wait_for

CAPABILITIES = "I can book you a table, tell you about the hotel and suggest things to do in town."


@pytest.fixture(scope="module")
def demo():
    with Bot(demo_project(), api=True) as bot:
        yield bot


def plain(chat, *messages):
    """The plain replies to the last of `messages`."""
    replies = [chat.exchange(message) for message in messages][-1]
    return [reply.plain or reply.text for reply in replies]


def test_talk_like_a_politician(demo):
    chat = demo.chat()
    assert chat.texts("what can you do?") == [CAPABILITIES]
    chat.say("talk like a politician")
    assert_styled_once(*chat.exchange("what can you do?"), CAPABILITIES)
    chat.say("talk normally")
    assert (chat.slots()["persona"], chat.texts("what can you do?")) == ("plain", [CAPABILITIES])


def test_interests_choose_the_voice_until_the_user_does(demo):
    chat = demo.chat()
    assert chat.exchange("I love fashion")[0].persona == "entertainer"
    assert_styled_once(*chat.exchange("what can you do?"), CAPABILITIES, "entertainer")
    chat.say("talk like a bard")
    assert chat.exchange("I'm really into politics")[0].persona == "bard"
    chat.say("talk normally")
    assert chat.texts("what can you do?") == [CAPABILITIES]


def test_an_interest_that_the_bot_has_no_intent_for_is_confirmed(demo):
    (reply,) = demo.chat().exchange("huge golf nerd")
    assert (reply.persona, reply.plain) == (
        "athlete",
        "That is good to know, and I have picked a voice to match.",
    )


def test_a_booking_is_made_found_and_cancelled(demo):
    chat = demo.chat()
    booked = plain(chat, "book a table", "4", "talk like a bard", "friday", "7", "My name is Bard")
    assert booked == ["Your table for 4 is booked for Friday at 7 pm, under the name Bard."]
    assert plain(chat, "my bookings") == ["You have a table for 4 on Friday at 7 pm under the name Bard."]
    assert "couldn't find" in plain(demo.chat(), "my bookings")[0]
    plain(chat, "book a table for two tomorrow at 8:30 pm", "Ada")
    (question,) = chat.say("cancel my booking")
    cancelled = plain(chat, question["buttons"][1]["payload"])
    assert cancelled == ["I have cancelled your table for 2 tomorrow at 8:30 pm."]
    assert "couldn't find" in plain(chat, "cancel my booking", "my bookings")[0]


def test_a_day_named_outside_the_form_is_not_kept(demo):
    assert plain(demo.chat(), "Friday", "book a table", "2") == ["Which day would you like to come?"]


def test_a_booking_that_cannot_be_made_is_asked_for_again(demo):
    chat = demo.chat()
    assert plain(chat, "book a table for 20 tonight at 3 pm", "Ada")[1] == "How many people is the table for?"
    assert plain(chat, "8")[1].startswith("What time")
    assert plain(chat, "when are you open?")[1].startswith("What time")
    assert plain(chat, "never mind") == ["All right, I won't book anything for now."]
    assert plain(chat, "book a table") == ["How many people is the table for?"]


@pytest.mark.parametrize(
    ("read", "text", "value"),
    [
        (answers.dinner_time, "19:30", "7:30 pm"),
        (answers.dinner_time, "six o'clock", "6 pm"),
        (answers.dinner_time, "10:30 pm", None),
        (answers.dinner_time, "7 am", None),
        (answers.dinner_time, "noon", None),
        (answers.day_name, "3rd of may", "3rd of May"),
        (answers.guest_name, "it's  Ada Lee, please", "Ada Lee"),
        (answers.delay, "remind me in 2 seconds", ("2 seconds", 2)),
        (answers.delay, "remind me in an hour", ("1 hour", 3600)),
        (answers.delay, "in forty five minutes", ("45 minutes", 2700)),
        (answers.delay, "in thirty minutes", ("30 minutes", 1800)),
        (answers.delay, "in half an hour", ("0.5 hours", 1800)),
        (answers.delay, "in 1.5 hours", ("1.5 hours", 5400)),
        (answers.delay, "remind me", ("1 minute", 60)),
    ],
)
def test_answers_are_understood(read, text, value):
    assert read(text) == value


def test_the_demo_is_wired_as_init_would_wire_it():
    assert "already set up" in stylizer("init", ROOT, "--dry-run", "--web", "--action-server").stdout
    domain, ours = map(YAML(typ="safe").load, (ROOT / "domain.yml", Path(project.__path__[0], "domain.yml")))
    ours["responses"] = {name: [{"text": text}] for name, text in TEXTS.items()}
    for key, entries in ours.items():
        if isinstance(entries, dict):
            assert entries.items() <= domain[key].items()
        else:
            assert all(entry in domain[key] for entry in entries)


def is_alive(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() != psutil.STATUS_ZOMBIE
    return False


def read_until(terminal, pattern):
    seen, deadline = b"", time.monotonic() + 120
    while not re.search(pattern, text := re.sub(r"\x1b\[[\d;?]*\w|\r", "", seen.decode(errors="ignore"))):
        assert time.monotonic() < deadline, text
        if select.select([terminal], [], [], 1)[0]:
            seen += os.read(terminal, 4096)
    return text


def test_the_shell_is_quiet_and_leaves_nothing_behind(tmp_path):
    clone = shutil.copytree(demo_project(), tmp_path / "clone")
    shutil.copytree(ROOT / "bot", clone / "bot")
    (clone / "stylizer").symlink_to(ROOT / "stylizer")
    terminal, device = pty.openpty()
    streams = dict.fromkeys(("stdin", "stdout", "stderr"), device)
    env = {**os.environ, "PROMPT_TOOLKIT_NO_CPR": "1", "TERM": "xterm"}
    shell = subprocess.Popen([sys.executable, "-m", "bot", "shell"], cwd=clone, env=env, **streams)
    try:
        start = read_until(terminal, "Your input ->")
        assert [line.split()[0] for line in start.splitlines() if line.strip()] == [
            "Starting",
            "Try",
            "Bot",
            "Your",
        ]
        os.write(terminal, b"talk like a politician\n")
        read_until(terminal, r"(?s)politician voice.*Your input ->")
        os.write(terminal, b"what can you do?\n")
        reply = re.search(r".*book you a table.*", read_until(terminal, r"(?s)in town.*Your input ->"))[0]
        assert reply.strip() != CAPABILITIES
        children = psutil.Process(shell.pid).children(recursive=True)
        assert children
        os.write(terminal, b"\x04")
        assert shell.wait(30) == 0
    finally:
        shell.kill()
        shell.wait()
        os.close(terminal)
        os.close(device)
    assert not any(map(is_alive, children))


def test_a_child_ends_with_a_parent_that_is_killed(tmp_path):
    script = (
        "import pathlib; from bot.processes import Child;"
        f"folder = pathlib.Path({str(tmp_path)!r});"
        "child = Child('timeit', 'import time; time.sleep(99)', folder=folder, log=folder / 'log');"
        "print(child.process.pid, flush=True); input()"
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", script], cwd=ROOT, **pipes) as parent:
        child = psutil.Process(int(parent.stdout.readline()))
        assert is_alive(child)
        parent.kill()
    wait_for(lambda: not is_alive(child))
