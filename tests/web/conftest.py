"""One real demo bot for all the web tests, set up with the examples in docs/widget.md."""

import shutil
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect, sync_playwright

from bot.processes import HOST
from stylizer.rasa.names import WEB_CLASS
from tests.rasa.harness import Bot, demo_project
from tests.web.docs import credentials_examples


class Site(ThreadingHTTPServer):
    """Another origin, which serves whatever a test puts in `html`, under the CSP in `policy`."""

    html, policy = "", ""

    @property
    def origin(self):
        return f"http://{HOST}:{self.server_port}"


class SitePage(BaseHTTPRequestHandler):
    def do_GET(self):
        self.send_response(200)
        self.send_header("Content-Type", "text/html; charset=utf-8")
        self.send_header("Content-Security-Policy", self.server.policy)
        self.end_headers()
        self.wfile.write(self.server.html.encode())

    def log_message(self, *_):
        pass


@contextmanager
def serving_site():
    with Site((HOST, 0), SitePage) as site:
        threading.Thread(target=site.serve_forever, daemon=True).start()
        yield site
        site.shutdown()


@pytest.fixture(scope="session")
def shop():
    with serving_site() as site:
        yield site


@pytest.fixture
def stranger():
    with serving_site() as site:
        yield site


@pytest.fixture(scope="session")
def bot(shop):
    credentials = credentials_examples()
    credentials[WEB_CLASS]["allowed_origins"].append(shop.origin)
    credentials[WEB_CLASS]["demo_page"] = {"title": 'Lantern "House" <b>', "suggestions": "Book a table"}
    with Bot(demo_project(), credentials=credentials, nlg={"seed": 1}) as bot:
        yield bot


@pytest.fixture(scope="module")  # no longer, since Playwright keeps an event loop running in this thread
def browser():
    program = shutil.which("chromium")
    assert program, "The browser tests need `chromium` on PATH."
    expect.set_options(timeout=20_000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program)


@pytest.fixture
def new_page(browser):
    """Opens pages, each for a new visitor, and fails the test if a script on one throws."""
    pages, errors = [], []

    def open_page(**context):
        pages.append(browser.new_page(reduced_motion="reduce", **context))
        pages[-1].on("pageerror", lambda error: errors.append(error))
        return pages[-1]

    yield open_page
    for page in pages:
        page.close()
    assert not errors
