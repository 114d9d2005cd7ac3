"""A Rasa project's responses and settings, read from its files as the running bot would have them."""

import os
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from stylizer.conversation.profile import Profile
from stylizer.conversation.reply import owners_word
from stylizer.conversation.settings import Settings, read_settings
from stylizer.rasa.names import NLG_CLASS
from stylizer.rasa.project.files import ProjectFile
from stylizer.rasa.project.layout import find_domain, find_file, other_domain_files

_STYLING_OPTIONS = "intensity seed method protect allowed folders about reword emoji addresses fixed".split()


class Response(NamedTuple):
    name: str
    text: str
    stylize: bool | None


def read_bot(
    folder: Path, domain: Path | None = None, endpoints: Path | None = None
) -> tuple[Profile, list[Response]]:
    _, files = find_domain(folder, domain)
    files += other_domain_files(folder, find_file(folder, "config"), files)
    responses = list(_responses_in(files))
    profile = Profile(_settings_of(folder, find_file(folder, "endpoints", endpoints)))
    intents = [name for file in files for name in file.names("intents")]
    profile.read_bot((it.text for it in responses if it.text), [*(it.name for it in responses), *intents])
    return profile, responses


def _responses_in(files: list[ProjectFile]) -> Iterator[Response]:
    """Every variation; its text is empty if it is only an image, buttons or a payload."""
    for file in files:
        for name, variations in file.section("responses", dict).items():
            for variation in variations if isinstance(variations, list) else [variations]:
                fields = variation if isinstance(variation, dict) else {"text": variation}
                text = "" if fields.get("text") is None else _join_surrogates(str(fields["text"]))
                yield Response(_join_surrogates(str(name)), text, owners_word(fields.get("metadata")))


def _settings_of(folder: Path, endpoints: ProjectFile) -> Settings:
    """What the bot would style with, were it started in `folder`."""
    nlg = endpoints.section("nlg", dict)
    nlg = nlg if nlg.get("type") == NLG_CLASS else {}
    options = {name: _expand(nlg[name]) for name in _STYLING_OPTIONS if nlg.get(name) is not None}
    folders = options.get("folders", [])
    listed = folders if isinstance(folders, list) else [folders]
    options["folders"] = [str(folder / Path(str(each)).expanduser()) for each in listed]
    settings = read_settings(options)
    return replace(settings, folders=(*settings.folders, str(folder / "personas")))


def _expand(value: Any) -> Any:
    if isinstance(value, list):
        return list(map(_expand, value))
    return os.path.expandvars(value) if isinstance(value, str) else value


def _join_surrogates(text: str) -> str:
    """Rasa writes an emoji in YAML as two escapes, and joins them when it reads."""
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
