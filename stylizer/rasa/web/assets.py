"""The files that the channel serves, put together once at start-up."""

import gzip
import hashlib
import html
import json
from collections.abc import Mapping
from importlib.resources import files

from sanic.request import Request
from sanic.response import HTTPResponse

WIDGET_MODULES = ("dom", "icons", "viewport", "client", "log", "picker", "chat", "composer", "panel", "main")
PAGE_POLICY = "default-src 'self'; img-src * data:; base-uri 'none'; frame-ancestors 'none'"


class Asset:
    def __init__(self, text: str, content_type: str) -> None:
        self.content_type = f"{content_type}; charset=utf-8"
        self.plain = text.encode()
        self.gzipped = gzip.compress(self.plain, mtime=0)
        self.etag = f'W/"{hashlib.sha256(self.plain).hexdigest()[:16]}"'

    def answer(self, request: Request) -> HTTPResponse:
        headers = {
            "ETag": self.etag,
            "Cache-Control": "no-cache",
            "Vary": "Accept-Encoding",
            "X-Content-Type-Options": "nosniff",
            "Content-Security-Policy": PAGE_POLICY,
            "Cross-Origin-Resource-Policy": "cross-origin",
        }
        if request.headers.get("if-none-match") == self.etag:
            return HTTPResponse(status=304, headers=headers)
        if "gzip" in request.headers.get("accept-encoding", ""):
            return HTTPResponse(self.gzipped, 200, headers | {"Content-Encoding": "gzip"}, self.content_type)
        return HTTPResponse(self.plain, 200, headers, self.content_type)


def build_assets(demo_page: Mapping[str, str] | None) -> dict[str, Asset]:
    """Each file by its path under the channel's address."""
    assets = {"widget.js": _script(WIDGET_MODULES, f"const STYLES = {json.dumps(_read('widget.css'))};")}
    if demo_page is not None:
        attributes = " ".join(f'data-{name}="{html.escape(text)}"' for name, text in demo_page.items())
        assets |= {
            "": Asset(_read("demo.html").replace("data-demo-attributes", attributes), "text/html"),
            "demo.js": _script(("dom", "client", "demo")),
            "demo.css": Asset(_read("demo.css"), "text/css"),
        }
    return assets


def _script(modules: tuple[str, ...], prelude: str = "") -> Asset:
    """The modules in one private scope, so that the host page gains no globals."""
    sources = [_read(f"{name}.js") for name in modules]
    code = "\n".join(['(() => {\n"use strict";', prelude, *sources, "})();\n"])
    return Asset(code, "text/javascript")


def _read(name: str) -> str:
    return (files(__package__) / "static" / name).read_text(encoding="utf-8")
