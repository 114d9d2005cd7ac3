"""action_stylize on the newest rasa-sdk. Every other test with a server has it on Rasa's own, 3.6."""

import shutil
import subprocess
import sys
from importlib.metadata import version

from bot.project import ROOT
from tests.rasa.checks import BOOKED, READY, assert_styled_once, custom
from tests.rasa.harness import call

NEWEST_SDK = "rasa-sdk==3.21.1"


def test_the_newest_sdk_in_an_environment_without_rasa(server, tmp_path):
    assert version("rasa-sdk").startswith("3.6.")
    uv = shutil.which("uv") or ROOT / ".uv/bin/uv"
    python = str(tmp_path / "bin/python")
    subprocess.run([uv, "venv", "--quiet", "--python", sys.executable, tmp_path], check=True)
    subprocess.run([uv, "pip", "install", "--quiet", "--python", python, NEWEST_SDK, "-e", ROOT], check=True)
    server.stop_actions()
    try:
        server.start_actions(python=python)
        chat = server.chat()
        chat.say("talk like a bard")
        assert_styled_once(*chat.exchange("/domain"), BOOKED, "bard")
        assert_styled_once(chat.exchange(custom("two texts"))[0], READY, "bard")
    finally:
        server.stop_actions()
        server.start_actions()


def run_action(server, domain):
    tracker = {"sender_id": "a", "slots": {}}
    body = {"next_action": "action_stylize", "version": "3.6.21", "tracker": tracker, "domain": domain}
    return call(server.action_port, "POST", "/webhook", body)["responses"]


def test_run_by_a_story_it_says_nothing(server):
    assert run_action(server, {"responses": {}}) == []


def test_it_too_refuses_a_path_in_the_slot(server):
    def step(persona):
        return {"stylizer": {"settings": {}, "state": {"persona": persona}, "replies": [[BOOKED, [], None]]}}

    (refused,) = run_action(server, step(str(ROOT / "stylizer/personas/bard.persona")))
    assert "names no persona" in refused["error"]
    ((reason, edits),) = run_action(server, step("bard"))[0]["stylizer"]["results"]
    assert edits and not reason
