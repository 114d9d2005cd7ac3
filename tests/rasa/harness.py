"""Real Rasa and a real action server on free loopback ports, for tests and benchmarks."""

import atexit
import json
import shutil
import subprocess
import sys
import time
from collections.abc import Sequence
from functools import cache
from http.client import HTTPConnection
from importlib.util import find_spec
from pathlib import Path
from tempfile import mkdtemp
from typing import NamedTuple
from uuid import uuid4

from bot.processes import HOST, Child, claim_port, start_actions
from bot.project import ROOT, endpoints_for, model_path, train, write_yaml

DEMO_FILES = ("config.yml", "domain.yml", "endpoints.yml", "credentials.yml", "data", "actions")
RASA = Path(find_spec("rasa").origin).parent
ROUTES = Path(__file__).with_name("routes_bot")


def scratch_folder():
    folder = Path(mkdtemp(prefix="stylizer-test-"))
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    return folder


def copy_project(source, names=None):
    project = scratch_folder()
    for name in names or [path.name for path in source.iterdir()]:
        (shutil.copytree if (source / name).is_dir() else shutil.copy)(source / name, project / name)
    return project


@cache
def demo_project():
    """A trained copy of the demo. A model that `make chat` has trained on the same files is reused."""
    project = copy_project(ROOT, DEMO_FILES)
    if model_path(ROOT).exists():
        model_path(project).parent.mkdir()
        shutil.copy(model_path(ROOT), model_path(project))
    else:
        train(project)
    return project


@cache
def routes_project():
    """A bot that sends a message by every route, as `stylizer init --action-server` leaves it, trained."""
    project = copy_project(ROUTES)
    assert stylizer("init", project, "--action-server").returncode == 0
    train(project)
    return project


def stylizer(*arguments, **options):
    command = [sys.executable, "-m", "stylizer", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, check=False, **options)


def call(port, method, path, body=None):
    connection = HTTPConnection(HOST, port, timeout=60)
    try:
        connection.request(method, path, body and json.dumps(body), {"Content-Type": "application/json"})
        response = connection.getresponse()
        content = response.read()
        assert response.status < 300, (response.status, content)
        return content and json.loads(content)
    finally:
        connection.close()


def wait_for(condition, seconds=30):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "Waited in vain."
        time.sleep(0.05)
    return result


class Bot:
    """Serves a trained project. `endpoints` replaces whole blocks (None drops one); `nlg` adds options."""

    def __init__(
        self, project, *, credentials=None, endpoints=None, nlg=None, api=False, actions=True, env=None
    ):
        self.project, self.folder = project, scratch_folder()
        self.port, self.action_port = claim_port(), claim_port()
        self.url = f"http://{HOST}:{self.port}"
        self.rasa = self.actions = None
        self._has_actions = actions
        self._env = {
            "DEMO_BOOKINGS": str(self.folder / "bookings.db"),
            "XDG_DATA_HOME": str(self.folder),
            "OMP_NUM_THREADS": "1",
            **(env or {}),
        }
        blocks = endpoints_for(project, self.action_port)
        if "tracker_store" in blocks:
            blocks["tracker_store"]["db"] = str(self.folder / "conversations.db")
        if "nlg" in blocks:  # a busy test machine must not look like a dead action server
            blocks["nlg"].update({"timeout": 20, **(nlg or {})})
        blocks = {name: block for name, block in {**blocks, **(endpoints or {})}.items() if block}
        self._arguments = [
            *("run", "--interface", HOST, "--port", self.port, "--model", model_path(project)),
            *("--endpoints", write_yaml(self.folder / "endpoints.yml", blocks)),
            *(
                "--credentials",
                write_yaml(self.folder / "credentials.yml", {"rest": None, **(credentials or {})}),
            ),
            *["--enable-api"] * api,
        ]

    def __enter__(self):
        try:
            self.start_rasa(wait=False)
            if self._has_actions:
                self.start_actions()
            self.rasa.wait_until_serving(self.port)
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_):
        self.stop_rasa()
        self.stop_actions()

    def start_rasa(self, wait=True):
        self.rasa = Child(
            "rasa", *self._arguments, folder=self.project, log=self.folder / "rasa.log", env=self._env
        )
        if wait:
            self.rasa.wait_until_serving(self.port)

    def stop_rasa(self):
        if self.rasa:
            self.rasa.stop()

    def start_actions(self, **options):
        log = self.folder / "actions.log"
        self.actions = start_actions(self.project, self.action_port, log, env=self._env, **options)

    def stop_actions(self):
        """Kills it, with no chance to finish a call."""
        if self.actions:
            self.actions.stop()

    def log(self):
        return (self.folder / "rasa.log").read_text()

    def chat(self, sender=None):
        return Chat(self.port, sender or uuid4().hex)


class Reply(NamedTuple):
    text: str
    persona: str | None = None
    plain: str | None = None
    added: Sequence = ()
    phrases: Sequence = ()
    reason: str | None = None
    edits: Sequence = ()


class Chat:
    def __init__(self, port, sender):
        self.port, self.sender = port, sender

    def say(self, message, **extra):
        body = {"sender": self.sender, "message": message, **extra}
        return call(self.port, "POST", "/webhooks/rest/webhook", body)

    def texts(self, message):
        return [reply["text"] for reply in self.say(message) if "text" in reply]

    # The rest need api=True.

    def slots(self):
        return self._tracker()["slots"]

    def events(self):
        return self._tracker()["events"]

    def exchange(self, message):
        """The bot's events with text in answer to `message`, checked against what the user was sent."""
        # By time and not by place, since the in-memory store drops old sessions.
        latest = max(event["timestamp"] for event in self.events())
        texts = self.texts(message)
        events = [
            it for it in self.events() if it["event"] == "bot" and it["text"] and it["timestamp"] > latest
        ]
        assert "\n\n".join(event["text"] for event in events) == "\n\n".join(texts)
        return [Reply(event["text"], **event["metadata"].get("stylizer", {})) for event in events]

    def set_slot(self, name, value):
        event = {"event": "slot", "name": name, "value": value}
        call(self.port, "POST", f"/conversations/{self.sender}/tracker/events", event)

    def _tracker(self):
        return call(self.port, "GET", f"/conversations/{self.sender}/tracker?include_events=ALL")
