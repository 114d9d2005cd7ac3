"""The widget as a visitor finds it: by roles and labels."""

import json

from playwright.sync_api import expect

from tests.web.visitor import BASE

PHONE = {"viewport": {"width": 375, "height": 700}, "is_mobile": True, "has_touch": True}


class Widget:
    def __init__(self, page, bot, url=None):
        self.page, self.bot = page, bot
        page.goto(url or bot.url + BASE)
        self.launcher = page.get_by_role("button", name="Chat").and_(page.locator(".launcher"))
        self.panel = page.get_by_role("dialog")
        self.input = self.panel.get_by_role("textbox", name="Message")
        self.log = self.panel.get_by_role("log")
        self.alert = self.panel.get_by_role("alert")
        self.voice = self.panel.get_by_role("button", name="Voice:")
        self.reveal = self.panel.get_by_role("switch", name="Show what changed")
        self.replies = self.log.locator(".bot .said")
        self.sent = self.log.locator(".user .bubble")

    def button(self, name):
        return self.panel.get_by_role("button", name=name, exact=True)

    def radio(self, name):
        return self.panel.get_by_role("radio", name=name)

    def type(self, text):
        self.input.fill(text)
        self.input.press("Enter")

    def say(self, text):
        self.type(text)
        self.settle()

    def pick(self, *names):
        self.voice.click()
        for name in names:
            self.radio(name).check()
        self.button("Done").click()
        self.settle()

    def settle(self):
        """Waits until all that the visitor did has reached the bot and been answered."""
        expect(self.panel.get_by_text("Online")).to_be_visible()
        while self._stored("sessionStorage", "outbox"):
            expect(self.alert.get_by_text("Connection lost")).to_be_hidden()
            self.page.wait_for_timeout(20)

    def token(self):
        return self._stored("localStorage", "token")

    def _stored(self, area, name):
        key = f"stylizer:{name}:{self.bot.url}{BASE}"
        return json.loads(self.page.evaluate(f"key => {area}.getItem(key)", key) or "null")
