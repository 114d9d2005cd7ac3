"""A bot owner's options. In Rasa they are the `nlg:` block of endpoints.yml."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from rapidfuzz import fuzz, process

from stylizer.errors import StylizerError
from stylizer.store.catalog import PLAIN
from stylizer.style.options import INTENSITIES, METHODS, REWORDING

MAX_TIMEOUT = 60


@dataclass(frozen=True)
class Settings:
    persona: str = PLAIN  # until the user chooses
    intensity: str = "normal"
    seed: int | None = None
    method: str = "default"
    protect: tuple[str, ...] = ()
    allowed: tuple[str, ...] | None = None
    interests: bool = False
    folders: tuple[str, ...] = ()
    timeout: float = 2.0
    about: str = ""
    reword: bool = True
    emoji: bool = True
    addresses: bool = True
    fixed: bool = False

    @property
    def left_out(self) -> set[str]:
        """The sites that the owner has switched off."""
        switches = {"emoji": self.emoji, "address": self.addresses} | dict.fromkeys(REWORDING, self.reword)
        return {site for site, is_on in switches.items() if not is_on}


def read_settings(options: Mapping[str, Any]) -> Settings:
    """Raises StylizerError, naming the option that is wrong."""
    values = {}
    for name, value in options.items():
        if name not in _READERS:
            close = process.extractOne(str(name), list(_READERS), scorer=fuzz.ratio, score_cutoff=60)
            hint = f"Did you mean {close[0]!r}?" if close else f"The options are: url, {', '.join(_READERS)}."
            raise StylizerError(f"There is no option {name!r}. {hint}")
        if value is None:
            continue
        expected, read = _READERS[name]
        try:
            values[name] = read(value)
        except ValueError:
            raise StylizerError(f"The option {name!r} must be {expected}, not {value!r}.") from None
    return Settings(**values)


def read_switch(value: object) -> bool:
    """Rasa reads YAML 1.2, where `no` and `off` are text, and so is anything from a ${VARIABLE}."""
    return _one_of(("true", "yes", "on", "false", "no", "off"), str(value)) in ("true", "yes", "on")


def _name(value: object) -> str:
    if not isinstance(value, str) or not value.strip():
        raise ValueError
    return value.strip().lower()


def _one_of(choices: tuple[str, ...], value: object) -> str:
    return choices[choices.index(_name(value))]


def _texts(value: object) -> tuple[str, ...]:
    items: Any = value if isinstance(value, list | tuple) else [value]
    if not all(isinstance(item, str) and item for item in items):
        raise ValueError
    return tuple(items)


def _names(value: object) -> tuple[str, ...]:
    return tuple(_name(name) for text in _texts(value) for name in text.split(","))


def _folders(value: object) -> tuple[str, ...]:
    if not all(Path(folder).expanduser().is_dir() for folder in _texts(value)):
        raise ValueError
    return _texts(value)


def _seconds(value: object) -> float:
    if not 0 < (seconds := float(str(value))) <= MAX_TIMEOUT:
        raise ValueError
    return seconds


_READERS: dict[str, tuple[str, Callable[[object], Any]]] = {
    "persona": ("a persona's name", _name),
    "intensity": (f"one of {', '.join(INTENSITIES)}", partial(_one_of, INTENSITIES)),
    "seed": ("a whole number", lambda value: int(str(value))),
    "method": (f"one of {', '.join(METHODS)}", partial(_one_of, METHODS)),
    "protect": ("a list of texts", _texts),
    "allowed": ("a list of persona names", _names),
    "interests": ("true or false", read_switch),
    "about": ("a sentence", lambda value: _texts([value])[0]),
    **dict.fromkeys(("reword", "emoji", "addresses", "fixed"), ("true or false", read_switch)),
    "folders": ("a list of folders that exist", _folders),
    "timeout": (f"a number of seconds above 0 and up to {MAX_TIMEOUT}", _seconds),
}
