"""Finds personas and their review files, and keeps the loaded ones up to date."""

import os
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from time import monotonic
from typing import NamedTuple

from platformdirs import user_data_path

from stylizer.errors import StylizerError
from stylizer.store import persona_file, review
from stylizer.store.decisions import apply_decisions
from stylizer.store.persona import Persona
from stylizer.store.persona_file import SUFFIX, Card
from stylizer.store.phrase import Phrase

PLAIN = "plain"
SHIPPED = Path(__file__).resolve().parents[1] / "personas"
FOLDERS_VARIABLE = "STYLIZER_PERSONAS"
RECHECK_SECONDS = 1.0

Stamp = tuple[Path, int, int, int] | None


class _Loaded(NamedTuple):
    persona: Persona
    stamps: list[Stamp]
    fresh_until: float


class Catalog:
    """The personas in `folders`, ./personas, $STYLIZER_PERSONAS, the user's folder and the package."""

    def __init__(self, folders: Iterable[Path | str] | Path | str = ()) -> None:
        given = [folders] if isinstance(folders, Path | str) else list(folders)
        project = Path("personas")
        named = [folder for folder in os.environ.get(FOLDERS_VARIABLE, "").split(os.pathsep) if folder]
        personal = user_data_path("stylizer", appauthor=False) / "personas"
        searched = [*given, project, *named, personal, SHIPPED]
        self.folders = list(dict.fromkeys(map(absolute, searched)))
        in_use = os.path.isdir(project) or (not named and _in_rasa_project())  # noqa: PTH112
        self.home = absolute([*given, *[project] * in_use, *named, personal][0])  # where new files go
        self._paths: dict[str, Path] = {}
        self._listed_until = float("-inf")
        self._cards: dict[Stamp, Card | None] = {}
        self._loaded: dict[Path | str, _Loaded] = {}

    def names(self) -> list[str]:
        return list(self._listing())

    def cards(self) -> list[Card]:
        """The name, aliases and interests of each persona that can be opened."""
        stamps = {_stamp(path): path for path in self._listing().values()}
        self._cards = cards = {
            stamp: self._cards[stamp] if stamp in self._cards else _card(path)
            for stamp, path in stamps.items()
        }
        return [card for card in cards.values() if card]

    def locate(self, name_or_path: Path | str) -> Path:
        """The file of a persona. A name wins over a file of that name in the working folder."""
        if isinstance(name_or_path, str):
            name = name_or_path.strip().lower()
            if name == PLAIN:
                raise StylizerError(f"{PLAIN!r} means no persona. Choose from: {self._choices()}.")
            if path := self._scan().get(name):
                return path
        if os.path.isfile(path := absolute(name_or_path)):  # noqa: PTH113 (Path.is_file can raise)
            return path
        if isinstance(name_or_path, Path) or name_or_path.endswith(SUFFIX) or os.sep in name_or_path:
            raise StylizerError(f"There is no persona file at {str(name_or_path)[:300]!r}.")
        raise StylizerError(
            f"There is no persona named {name_or_path[:60]!r}. Choose from: {self._choices()}."
        )

    def load(self, name_or_path: Path | str) -> Persona:
        """The persona with its decisions applied; the same object until one of its files changes."""
        loaded = self._loaded.get(name_or_path)
        if loaded and monotonic() < loaded.fresh_until:
            return loaded.persona
        path = self.locate(name_or_path)
        # Stamped before reading, so that a file replaced in between is read again.
        stamps = [_stamp(file) for file in (path, *self.review_files(path))]
        same = [known.persona for known in list(self._loaded.values()) if known.stamps == stamps]
        persona = same[0] if same else self._read(path)
        self._loaded[name_or_path] = _Loaded(persona, stamps, monotonic() + RECHECK_SECONDS)
        return persona

    def review_files(self, path: Path) -> list[Path]:
        """Where decisions on a persona may lie: beside it, then in each folder that is searched earlier."""
        folder = absolute(path.parent)
        earlier = self.folders[: self.folders.index(folder)] if folder in self.folders else []
        # A folder with its own persona of this name keeps its decisions for that one.
        free = [other for other in reversed(earlier) if not _stamp(other / path.name)]
        return [review.review_beside(place / path.name) for place in (folder, *free)]

    def decisions(self, path: Path) -> list[Phrase]:
        """Every decision on the persona at `path`; later ones override earlier ones."""
        return [decision for file in self.review_files(path) for decision in review.read_review(file)]

    def review_file(self, path: Path) -> Path:
        """Where new decisions on the persona at `path` go: never inside the installed package."""
        beside, *overlays = self.review_files(path)
        if beside.parent == SHIPPED:
            return self.home / beside.name
        return next((overlay for overlay in reversed(overlays) if _stamp(overlay)), beside)

    def _read(self, path: Path) -> Persona:
        decisions = self.decisions(path)
        persona = persona_file.load(path)
        return replace(persona, name=path.stem.lower(), phrases=apply_decisions(persona.phrases, decisions))

    def _listing(self) -> dict[str, Path]:
        return self._paths if monotonic() < self._listed_until else self._scan()

    def _scan(self) -> dict[str, Path]:
        paths: dict[str, Path] = {}
        for folder in self.folders:
            with suppress(OSError):
                for path in sorted(folder.iterdir()):
                    if path.suffix.lower() == SUFFIX and not path.name.startswith(".") and path.is_file():
                        paths.setdefault(path.stem.lower(), path)
        paths.pop(PLAIN, None)
        self._paths, self._listed_until = dict(sorted(paths.items())), monotonic() + RECHECK_SECONDS
        return self._paths

    def _choices(self) -> str:
        return ", ".join(self.names()) or "(none is installed; `stylizer learn` makes one)"


def absolute(path: Path | str) -> Path:
    """Unlike Path's own methods, these raise nothing on a strange name."""
    return Path(os.path.abspath(os.path.expanduser(path)))  # noqa: PTH100, PTH111


def _in_rasa_project() -> bool:
    return bool(_stamp(Path("config.yml")) and (_stamp(Path("domain.yml")) or _stamp(Path("endpoints.yml"))))


def _stamp(path: Path) -> Stamp:
    try:
        status = path.stat()
    except OSError:
        return None
    return path, status.st_mtime_ns, status.st_size, status.st_ino


def _card(path: Path) -> Card | None:
    try:
        return persona_file.load_card(path)._replace(name=path.stem.lower())
    except StylizerError:
        return None
