"""What every request passes before it reaches a conversation: origin, rate, size and shape."""

import json
import math
import time
from collections.abc import Collection

from sanic.request import Request

from stylizer.rasa.web.rate_limit import RateLimit


class Refusal(Exception):
    """A request that is turned down, with a reason fit to show to the visitor."""

    def __init__(self, status: int, reason: str, headers: dict[str, str] | None = None) -> None:
        super().__init__(reason)
        self.status = status
        self.headers = headers or {}


def check_origin(request: Request, allowed: Collection[str]) -> dict[str, str]:
    """The CORS headers for the answer.

    Rasa answers every preflight itself, by its --cors option, so the widget sends only requests that
    need none. Those arrive from any site, and must be refused here.
    """
    origin = request.headers.get("origin")
    if origin is None:
        return {}
    if origin in allowed:
        return {"Access-Control-Allow-Origin": origin}
    # The browser's word holds behind a proxy that rewrites Host; it gives none over plain HTTP.
    site = request.headers.get("sec-fetch-site")
    if site == "same-origin" or (site is None and origin.partition("://")[2] == request.headers.get("host")):
        return {}
    raise Refusal(403, f"Add {origin[:100]!r} to allowed_origins in credentials.yml to embed the chat there.")


def check_rate(limit: RateLimit, caller: str) -> None:
    if wait := math.ceil(limit.take(caller, time.monotonic())):
        raise Refusal(429, f"That was too fast. Try again in {wait} s.", {"Retry-After": str(wait)})


def address_of(request: Request) -> str:
    """Sanic fills in remote_addr only when it was told which proxies to trust."""
    return request.remote_addr or request.ip


async def read_fields(request: Request, max_bytes: int) -> dict[str, str]:
    """The body, which is a JSON object of strings. A null counts as absent."""
    assert request.stream
    body = bytearray()
    while (chunk := await request.stream.read()) is not None:
        body += chunk
        if len(body) > max_bytes:
            raise Refusal(413, f"The request is over the limit of {max_bytes:,} bytes.")
    try:
        fields = json.loads(body).items()
        return {name: value.encode(errors="replace").decode() for name, value in fields if value is not None}
    except (ValueError, AttributeError, RecursionError):
        raise Refusal(400, "The body must be a JSON object of strings.") from None


def read_text(fields: dict[str, str], max_length: int) -> str:
    text = fields.get("text", "").strip()
    if not text:
        raise Refusal(400, "The text is empty.")
    if len(text) > max_length:
        raise Refusal(413, f"That is too long: {len(text):,} characters, and the limit is {max_length:,}.")
    return text


def read_choice(fields: dict[str, str], name: str, choices: Collection[str]) -> str | None:
    value = fields.get(name)
    if value is not None and value not in choices:
        raise Refusal(400, f"There is no {name} {value[:50]!r}. Choose from: {', '.join(choices)}.")
    return value
