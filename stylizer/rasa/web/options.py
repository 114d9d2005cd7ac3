"""The channel's entry in credentials.yml."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, fields
from typing import Any
from urllib.parse import urlsplit

from rasa.shared.exceptions import InvalidConfigException

from stylizer.conversation.settings import read_switch
from stylizer.rasa.names import WEB_CLASS

WIDGET_ATTRIBUTES = ("title", "color", "greeting", "suggestions", "persona", "intensity", "theme")
DEFAULT_PORTS = {"http": 80, "https": 443}


@dataclass(frozen=True)
class WebOptions:
    allowed_origins: frozenset[str]
    max_message_length: int
    messages_per_minute: int
    demo_page: Mapping[str, str] | None  # the attributes of the page's widget; None serves no page


def read_options(entry: Any) -> WebOptions:
    entry = entry or {}
    names = [field.name for field in fields(WebOptions)]
    if not isinstance(entry, Mapping):
        raise _wrong(f"expected options ({', '.join(names)}), not {entry!r}")
    for name in entry:
        if name not in names:
            raise _wrong(f"unknown option {name!r}; the options are {', '.join(names)}")
    origins = entry.get("allowed_origins") or []
    return WebOptions(
        allowed_origins=frozenset(map(_origin, origins if isinstance(origins, list) else [origins])),
        max_message_length=_count(entry, "max_message_length", 2000),
        messages_per_minute=_count(entry, "messages_per_minute", 60),
        demo_page=_demo_page(entry.get("demo_page")),
    )


def _origin(value: Any) -> str:
    """The address as a browser spells it in the Origin header."""
    error = _wrong(f"allowed_origins takes sites such as https://shop.example, not {value!r}")
    try:
        url = urlsplit(str(value))
        port, host = url.port, (url.hostname or "").encode("idna").decode()
    except ValueError:
        raise error from None
    if url.scheme not in DEFAULT_PORTS or not host or "*" in host or url.path not in ("", "/"):
        raise error
    site = f"{url.scheme}://[{host}]" if ":" in host else f"{url.scheme}://{host}"
    return site if port in (None, DEFAULT_PORTS[url.scheme]) else f"{site}:{port}"


def _count(entry: Mapping[str, Any], name: str, default: int) -> int:
    value = entry.get(name, default)
    if not str(value).isdecimal() or int(value) < 1:  # Rasa gives ${VARIABLES} as strings
        raise _wrong(f"{name} must be a whole number above 0, not {value!r}")
    return int(value)


def _demo_page(value: Any) -> Mapping[str, str] | None:
    with suppress(ValueError):
        return {} if value is None or read_switch(value) else None
    if not isinstance(value, Mapping) or not all(
        name in WIDGET_ATTRIBUTES and isinstance(text, str) for name, text in value.items()
    ):
        raise _wrong(f"demo_page is false, or gives text for {', '.join(WIDGET_ATTRIBUTES)}; not {value!r}")
    return value


def _wrong(problem: str) -> InvalidConfigException:
    return InvalidConfigException(f"credentials.yml, {WEB_CLASS}: {problem}")
