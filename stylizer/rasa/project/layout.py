"""Where a Rasa project keeps its files."""

import os
import re
from collections.abc import Iterator
from pathlib import Path

from stylizer.errors import StylizerError
from stylizer.rasa.project.files import MAX_BYTES, ProjectFile

DOMAIN_KEYS = ("intents", "entities", "slots", "responses", "actions", "forms", "session_config")
_SUFFIXES = (".yml", ".yaml")
_USUAL_DOMAINS = ("domain.yml", "domain*", "data")
_DOMAIN_KEY = re.compile(
    rf"""(?:^|[{{,]|\xef\xbb\xbf) *["']?(?:{"|".join(DOMAIN_KEYS)})["']? *:""", re.MULTILINE
)


def find_file(folder: Path, name: str, given: Path | None = None) -> ProjectFile:
    """config, endpoints or credentials. The file need not exist yet."""
    if given:
        return ProjectFile(_given(folder, given))
    usual, other = folder / f"{name}.yml", folder / f"{name}.yaml"
    return ProjectFile(other if other.exists() and not usual.exists() else usual)


def find_domain(folder: Path, given: Path | None = None) -> tuple[Path, list[ProjectFile]]:
    """The domain's file or folder, and each file in it."""
    if given:
        path = _given(folder, given)
        if files := domain_files(path):
            return path, files
        raise StylizerError(f"There is no Rasa domain at {given}.")
    found = {}
    for path in (path for pattern in _USUAL_DOMAINS for path in sorted(folder.glob(pattern))):
        files = domain_files(path)
        # Responses alone do not make the training data a domain.
        if files and (path.name != "data" or any("intents" in file.content for file in files)):
            found[path] = files
        if found and path.name == "domain.yml":  # the only one that Rasa loads unasked
            break
    if len(found) > 1:
        choices = " or ".join(path.name for path in found)
        raise StylizerError(f"{folder} has no domain.yml. Is the domain {choices}? Say which with --domain.")
    if not found:
        raise StylizerError(
            f"{folder} has no domain.yml or domain folder. Give a Rasa project's folder, or use --domain."
        )
    return found.popitem()


def other_domain_files(folder: Path, config: ProjectFile, known: list[ProjectFile]) -> list[ProjectFile]:
    """What Rasa merges into the `known` domain: responses among the training data, and imported projects."""
    places = [(folder / "data").resolve()]
    is_multiproject = "MultiProjectImporter" in str(config.content.get("importers"))
    configs = [config] * is_multiproject
    for importing in configs:
        for name in importing.section("imports", list):
            if (place := (importing.path.parent / str(name)).resolve()) not in places:
                places.append(place)
                inside = [place] if place.is_file() else _yaml_files(place)
                configs += [ProjectFile(path) for path in inside if path.stem == "config"]
    files = {file.path.resolve(): file for place in places for file in domain_files(place)}
    return [file for path, file in files.items() if path not in {each.path.resolve() for each in known}]


def domain_files(location: Path) -> list[ProjectFile]:
    """The files at or under `location` with any part of a domain. Training data is not parsed."""
    if location.is_file():
        return [ProjectFile(location)] if location.suffix in _SUFFIXES else []
    likely = (path for path in _yaml_files(location) if _DOMAIN_KEY.search(_head(path)))
    return [file for file in map(ProjectFile, likely) if file.content.keys() & DOMAIN_KEYS]


def _given(folder: Path, path: Path) -> Path:
    return folder / path if (folder / path).exists() or not path.exists() else path


def _yaml_files(folder: Path) -> Iterator[Path]:
    for parent, folders, names in os.walk(folder, followlinks=True):
        folders[:] = sorted(
            name for name in folders if name[0] != "." and not Path(parent, name, "pyvenv.cfg").exists()
        )
        yield from (Path(parent, name) for name in sorted(names) if name.endswith(_SUFFIXES))


def _head(path: Path) -> str:
    try:
        with path.open(encoding="latin-1") as file:
            return file.read(MAX_BYTES)
    except OSError as error:
        raise StylizerError(f"Cannot read {path}: {error.strerror}.") from None
