"""Works out what `stylizer init` adds to a project."""

import json
import re
from pathlib import Path
from string import Template
from textwrap import dedent
from typing import Any

from stylizer.conversation import answers
from stylizer.errors import StylizerError
from stylizer.rasa import names
from stylizer.rasa.project.files import ProjectFile, parse
from stylizer.rasa.project.yaml_edit import add

DEFAULT_ACTION_URL = "http://localhost:5055/webhook"
_HERE = Path(__file__).parent
_SECTIONS = {"intents": list, "entities": list, "slots": dict, "responses": dict}
_ONE_OF = {"intents": "an intent", "entities": "an entity", "slots": "a slot", "responses": "a response"}
_CONNECTION = ("url", "token", "token_name", "headers", "params", "basic_auth", "cafile")
_NLG = f"""\
type: {names.NLG_CLASS}
# persona: politician          # the voice until a user chooses one
# allowed: [politician, bard]  # the voices on offer; without this, all that are installed
# interests: true              # let "I love fashion" choose the voice
"""
_WEB = "allowed_origins: []  # sites that may embed the widget, such as https://shop.example\n"
_IMPORT = "from stylizer.rasa.action import ActionStylize  # noqa: F401 (registers action_stylize)\n"


def wire_config(config: ProjectFile) -> None:
    if not config.exists:
        raise StylizerError(f"There is no {config.path}. Give a Rasa project's folder, or use --config.")
    if (recipe := config.content.get("recipe") or "default.v1") != "default.v1":
        raise StylizerError(f"{config.path} uses the recipe {recipe!r}; only default.v1 can be wired.")
    defaults = ProjectFile(_HERE / "defaults.yml").text
    for key, component in (("pipeline", names.NLU_CLASS), ("policies", names.POLICY_CLASS)):
        entries = config.section(key, list)
        if not any(isinstance(entry, dict) and entry.get("name") == component for entry in entries):
            # Any entry turns Rasa's automatic configuration off, so what it would have chosen comes first.
            add(config, key, ("" if entries else _block(defaults, key)) + f"- name: {component}\n")
    if names.FILTER_CLASS not in str(config.section("pipeline", list)):
        add(config, "pipeline", f"- name: {names.FILTER_CLASS}\n", first=True)


def wire_data(folder: Path, config: ProjectFile) -> ProjectFile:
    """Examples and a rule that no model goes by, since Rasa warns of an intent or response that has none."""
    file = ProjectFile(folder / "data" / "stylizer_requests.yml")
    has_rules = "RulePolicy" in str(parse(config.text, config.path)["policies"])
    steps = "".join(f"      - action: {name}\n" for name in answers.TEXTS)
    template = Template(ProjectFile(_HERE / "requests.yml").text)
    kind = {"key": "rules", "kind": "rule"} if has_rules else {"key": "stories", "kind": "story"}
    file.text = file.text or template.substitute(kind) + steps
    return file


def wire_domain(location: Path, files: list[ProjectFile], action_server: bool) -> ProjectFile:
    """Returns the file that takes the additions: in a split domain, one of their own."""
    for file in files:
        # Rasa 3 reads a file that only says it is version 2, but not the slots of one that is.
        slots = file.section("slots", dict).values()
        if str(file.content.get("version")).startswith("2") and not all(
            "mappings" in (s or ()) for s in slots
        ):
            raise StylizerError(f"{file.path} is for Rasa 2. Run `rasa data migrate` first.")
    ours = ProjectFile(_HERE / "domain.yml")
    responses = "".join(f'  {name}:\n    - text: "{text}"\n' for name, text in answers.TEXTS.items())
    ours.original = ours.text = f"{ours.text}\nresponses:\n{responses}"
    taken = {key: {name: file for file in files for name in _names(file, key)} for key in _SECTIONS}
    if not all(slot in taken["slots"] for slot in names.SLOTS) or names.INTENT not in taken["intents"]:
        _refuse_clashes(ours, taken)
    target = files[0] if location.is_file() else _own_file(location, files)
    for key in _SECTIONS:
        entries = re.split(r"(?m)^(?=\S)", _block(ours.text, key))[1:]
        missing = [
            text for name, text in zip(_names(ours, key), entries, strict=True) if name not in taken[key]
        ]
        if missing:
            add(target, key, "".join(missing))
    if action_server and not any(names.ACTION in _names(file, "actions") for file in files):
        add(target, "actions", f"- {names.ACTION}\n")
    return target


def wire_endpoints(endpoints: ProjectFile, action_server: bool) -> None:
    nlg = endpoints.section("nlg", dict)
    if nlg and nlg.get("type") != names.NLG_CLASS:
        raise StylizerError(
            f"{endpoints.path} already has an `nlg` entry, and a bot can have only one. "
            "Remove it to use personas."
        )
    connection = ""
    if action_server and not nlg.get("url"):
        server = {"url": DEFAULT_ACTION_URL, **endpoints.section("action_endpoint", dict)}
        connection = "".join(_entry(key, server[key]) for key in _CONNECTION if server.get(key))
    if block := connection if nlg else _NLG.replace("\n", f"\n{connection}", 1):
        add(endpoints, "nlg", block)


def wire_credentials(credentials: ProjectFile) -> None:
    if not credentials.exists:  # with no such file, Rasa serves REST
        credentials.text = "rest:\n"
    if names.WEB_CLASS not in credentials.content:
        add(credentials, names.WEB_CLASS, _WEB)


def wire_actions(folder: Path) -> ProjectFile:
    """The action server registers every action that its package imports."""
    package, module = folder / "actions", folder / "actions.py"
    if module.exists() and not (package / "__init__.py").exists():
        file = ProjectFile(module)
        if "stylizer.rasa.action" not in file.text:
            file.text = f"{file.text.rstrip()}\n\n\n{_IMPORT}"
        return file
    file = ProjectFile(package / "stylize.py")
    if file.exists and "stylizer.rasa.action" not in file.text:
        raise StylizerError(f"{file.path} already exists. Rename it, and run this again.")
    file.text = file.text or _IMPORT
    return file


def _refuse_clashes(ours: ProjectFile, taken: dict[str, dict[str, ProjectFile]]) -> None:
    for key in ("slots", "intents", "entities", "responses"):
        for name in _names(ours, key):
            if file := taken[key].get(name):
                raise StylizerError(
                    f"{file.path} already has {_ONE_OF[key]} named {name!r}, which the plugin needs. "
                    "Rename yours, and run this again."
                )


def _own_file(folder: Path, files: list[ProjectFile]) -> ProjectFile:
    path = folder / "stylizer.yml"
    file = next((file for file in files if file.path == path), None) or ProjectFile(path)
    file.text = file.text or 'version: "3.1"\n'
    return file


def _names(file: ProjectFile, key: str) -> list[str]:
    return file.names(key, _SECTIONS.get(key, list))


def _block(template: str, key: str) -> str:
    """The lines under `key` in one of our own files, unindented."""
    return dedent(template.split(f"{key}:\n")[1].split("\n\n")[0]).rstrip("\n") + "\n"


def _entry(key: str, value: Any) -> str:
    if isinstance(value, dict):
        return f"{key}:\n" + "".join(f"  {_entry(name, inner)}" for name, inner in value.items())
    # Rasa expands a ${VARIABLE} only where it is not quoted.
    is_bare = isinstance(value, str) and re.fullmatch(r"[A-Za-z$/][^#]*", value) and "${" in value
    return f"{key}: {value if is_bare else json.dumps(value)}\n"
