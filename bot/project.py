"""The demo's model and endpoints."""

from hashlib import sha256
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from ruamel.yaml import YAML

from bot.processes import HOST, Child

ROOT = Path(__file__).resolve().parents[1]


def model_path(project: Path) -> Path:
    """Named after all that goes into it, so that any change asks for a new one."""
    sources = [project / "config.yml", project / "domain.yml", *sorted((project / "data").rglob("*.yml"))]
    sources += [ROOT / "stylizer" / "rasa" / name for name in ("nlu.py", "policy.py")]
    digest = sha256(version("rasa").encode() + b"".join(source.read_bytes() for source in sources))
    return project / "models" / f"{digest.hexdigest()[:16]}.tar.gz"


def train(project: Path) -> None:
    model = model_path(project)
    model.parent.mkdir(exist_ok=True)
    with TemporaryDirectory(dir=model.parent) as scratch:  # an interrupted run leaves no half model
        arguments = ("train", "--out", scratch, "--fixed-model-name", model.name)
        Child("rasa", *arguments, folder=project, log=Path(scratch, "log")).wait_until_done()
        Path(scratch, model.name).replace(model)


def endpoints_for(project: Path, action_port: int) -> dict[str, Any]:
    """The project's endpoints.yml, with the action server on another port."""
    endpoints = YAML(typ="safe").load(project / "endpoints.yml")
    for block in (endpoints.get("action_endpoint"), endpoints.get("nlg")):
        if block and "url" in block:
            block["url"] = f"http://{HOST}:{action_port}/webhook"
    return endpoints


def write_yaml(path: Path, content: dict[str, Any]) -> Path:
    YAML(typ="safe").dump(content, path)
    return path
