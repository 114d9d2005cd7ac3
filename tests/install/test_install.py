"""The wheel and the git URL each install outside the checkout, with and without Rasa, and work offline.

uv builds the environments from its cache, which `make setup` has filled.
"""

import json
import os
import shutil
import subprocess
import zipfile
from pathlib import Path

import pytest

from tests.cli import ship_log

ROOT = Path(__file__).resolve().parents[2]
REPLY = "Your table is booked for 7 pm."
NO_NETWORK = """
import os, sys

def refuse(event, arguments):
    if event in ("socket.connect", "socket.getaddrinfo", "socket.gethostbyname", "socket.sendto"):
        print("Used the network:", event, file=sys.stderr, flush=True)
        os._exit(70)  # an exception could be caught

sys.addaudithook(refuse)
"""


def call(*command, cwd, **variables):
    inherited = {
        name: value for name, value in os.environ.items() if name not in ("PYTHONPATH", "VIRTUAL_ENV")
    }
    done = subprocess.run(command, cwd=cwd, env=inherited | variables, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr
    return done.stdout


def uv(*arguments, cwd):
    program = shutil.which("uv") or shutil.which("uv", path=ROOT / ".uv" / "bin")
    assert program, "These tests need uv; `make setup` installs it."
    # pyenv's shims hide all but the active Python from uv, which would then download one.
    pyenv = Path(os.environ.get("PYENV_ROOT", "~/.pyenv")).expanduser()
    path = os.pathsep.join([*map(str, pyenv.glob("versions/3.*/bin")), os.environ["PATH"]])
    return call(program, *arguments, cwd=cwd, PATH=path)


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    uv("build", "--wheel", "--out-dir", folder, ROOT, cwd=folder)
    return next(folder.glob("*.whl"))


@pytest.fixture(scope="module", params=["without Rasa", "beside Rasa"])
def environment(request, tmp_path_factory):
    """A folder with a .venv in it, and what that held before the stylizer came."""
    folder = tmp_path_factory.mktemp("environment")
    with_rasa = request.param == "beside Rasa"
    uv("venv", "--python", "3.10" if with_rasa else ">=3.12,<3.14", cwd=folder)
    if with_rasa:
        uv("pip", "install", "rasa==3.6.21", "--constraints", ROOT / "requirements.txt", cwd=folder)
    yield folder, set(uv("pip", "freeze", cwd=folder).splitlines())
    shutil.rmtree(folder)


def test_the_wheel_is_small_and_whole(wheel):
    names = zipfile.ZipFile(wheel).namelist()
    assert wheel.stat().st_size <= 45_000_000
    assert {name.split("/")[0] for name in names if ".dist-info/" not in name} == {"stylizer"}
    shipped = {Path(name).stem for name in names if name.endswith(".persona")}
    assert shipped == {"politician", "entertainer", "athlete", "bard"}
    assert set(call("git", "ls-files", "stylizer", cwd=ROOT).splitlines()) <= set(names)


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_it_installs_and_works_offline(environment, source, wheel, tmp_path):
    folder, before = environment
    uv("pip", "uninstall", "rasa-stylizer", cwd=folder)
    uv("pip", "install", wheel if source == "wheel" else f"git+{ROOT.as_uri()}", cwd=folder)
    after = set(uv("pip", "freeze", cwd=folder).splitlines())
    assert before <= after
    assert ("rasa==3.6.21" in after) == bool(before)
    uv("pip", "check", cwd=folder)

    (tmp_path / "sitecustomize.py").write_text(NO_NETWORK)
    offline = {"PYTHONPATH": str(tmp_path), "HOME": str(tmp_path), "XDG_DATA_HOME": str(tmp_path / "data")}

    def stylizer(*arguments):
        return call(folder / ".venv" / "bin" / "stylizer", *arguments, cwd=tmp_path, **offline)

    assert "400 used" in stylizer("learn", "crew", ship_log.write(tmp_path / "log.jsonl"))
    for persona in ("politician", "crew"):
        answer = json.loads(stylizer("say", REPLY, "--persona", persona, "--seed", "1", "--jsonl"))
        assert answer["added"] and "for 7 pm" in answer["styled"]
