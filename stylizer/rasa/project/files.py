"""A project's files, changed in memory and written only when every change is known to be good."""

import difflib
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML, YAMLError

from stylizer.errors import StylizerError
from stylizer.store.files import check_writable, replacing

MAX_BYTES = 20_000_000
_BOM = "\ufeff"


class ProjectFile:
    """`text` has Unix line ends and no byte-order mark; the file keeps its own when it is written."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.exists = path.exists()
        self._raw = _read(path) if self.exists else ""
        self.original = self.text = self._raw.removeprefix(_BOM).replace("\r\n", "\n")

    @cached_property
    def content(self) -> dict[str, Any]:
        """What the file held, as YAML, when it was opened."""
        content = parse(self.original, self.path)
        if content is not None and not isinstance(content, dict):
            raise StylizerError(f"{self.path} should hold `key: value` entries, as Rasa's files do.")
        return content or {}

    def section(self, key: str, kind: type) -> Any:
        value = self.content.get(key)
        if value and not isinstance(value, kind):
            shape = "a list" if kind is list else "`key: value` entries"
            raise StylizerError(f"{self.path}: `{key}` should hold {shape}, as in Rasa 3.")
        return value or kind()

    def names(self, key: str, kind: type = list) -> list[str]:
        """Of the entries under `key`, such as intents, each of which may have settings of its own."""
        return [
            str(name) for it in self.section(key, kind) for name in (it if isinstance(it, dict) else [it])
        ]

    @property
    def changed(self) -> bool:
        return self.text != self.original

    def diff(self, name: str) -> list[str]:
        old, new = self.original.splitlines(), self.text.splitlines()
        return list(
            difflib.unified_diff(old, new, name if self.exists else "/dev/null", name, n=2, lineterm="")
        )

    def write(self) -> None:
        mostly_windows = 2 * self._raw.count("\r\n") > self._raw.count("\n")
        text = self.text.replace("\n", "\r\n") if mostly_windows else self.text
        with replacing(self.path) as draft:
            draft.write_bytes((_BOM * self._raw.startswith(_BOM) + text).encode())


def write_all(files: list[ProjectFile]) -> None:
    for file in files:
        check_writable(file.path.resolve())
    for file in files:
        file.write()


def reader() -> YAML:
    """Reads as Rasa does: by YAML 1.2, where `yes` and `12:30` are text."""
    return YAML(typ="safe", pure=True)


@lru_cache(maxsize=2)  # an edit starts from the text that the last one read back
def parse(text: str, path: Path) -> Any:
    try:
        return reader().load(text)
    except (YAMLError, ValueError, TypeError) as error:
        mark = getattr(error, "problem_mark", None)
        problem = " ".join(str(getattr(error, "problem", None) or error).split())[:200]
        raise StylizerError(f"{path}{f', line {mark.line + 1}' if mark else ''}: {problem}.") from None
    except RecursionError:
        raise StylizerError(f"{path} is nested too deeply to be read.") from None


def _read(path: Path) -> str:
    try:
        if path.stat().st_size > MAX_BYTES:
            raise StylizerError(f"{path} is over the limit of {MAX_BYTES // 1_000_000} MB.")
        return path.read_bytes().decode()
    except OSError as error:
        raise StylizerError(f"Cannot read {path}: {error.strerror}.") from None
    except UnicodeDecodeError:
        raise StylizerError(
            f"{path} is not UTF-8, so Rasa cannot read it either. Save it as UTF-8."
        ) from None
