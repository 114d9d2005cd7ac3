"""The widget on other people's pages, and for people who use a keyboard, a screen reader or a phone."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.web.docs import examples
from tests.web.visitor import BASE
from tests.web.widget import PHONE, Widget


def embed(site, page, bot, html, policy=""):
    site.html = f'<!doctype html><html lang="en"><title>Shop</title>{html}<h1>Shop</h1></html>'
    site.policy = policy
    return Widget(page, bot, site.origin)


def tag(bot, attributes=""):
    return f'<script src="{bot.url}{BASE}widget.js" {attributes}></script>'


def test_the_manuals_tag_works_on_an_allowed_site_with_a_strict_policy(bot, shop, new_page):
    page, complaints = new_page(), []
    page.on("console", lambda message: "favicon" in str(message.location) or complaints.append(message.text))
    policy = f"default-src 'none'; script-src {bot.url}; connect-src {bot.url}; img-src 'self'; "
    policy += "require-trusted-types-for 'script'"
    (example,) = examples("html")
    widget = embed(shop, page, bot, example.replace("https://bot.example", bot.url), policy)
    widget.launcher.click()
    expect(widget.panel).to_have_accessible_name("Corner Shop")
    expect(widget.launcher).to_have_css("background-color", "rgb(11, 122, 91)")
    expect(widget.launcher.locator("path:visible")).to_have_count(1)
    expect(widget.replies).to_have_text("Hello! How can I help?")
    expect(widget.voice).to_have_accessible_name("Voice: Bard")
    widget.say("what can you do?")
    expect(widget.replies.last.locator("mark").first).to_be_visible()
    assert complaints == []


def test_a_site_that_is_not_listed_gets_no_chat_and_the_owner_is_told(bot, stranger, new_page):
    widget = embed(stranger, new_page(), bot, tag(bot, "data-open"))
    expect(widget.alert).to_contain_text("Connection lost")
    assert f"Add '{stranger.origin}' to allowed_origins" in bot.log()


def test_the_page_and_the_widget_leave_each_other_alone(bot, shop, new_page):
    style = (
        "<style>html { font-size: 40px } html *, button { color: red !important; font-size: 3rem !important;"
    )
    style += " letter-spacing: 9px !important; visibility: hidden } </style>"
    keys = "<script>const h = 1; let keys = 0; addEventListener('keydown', () => keys++)</script>"
    widget = embed(shop, new_page(), bot, style + keys + tag(bot, "data-open") * 2)
    widget.say("hello")
    for name, value in {"font-size": "15px", "letter-spacing": "normal", "color": "rgb(27, 28, 36)"}.items():
        expect(widget.replies).to_have_css(name, value)
    assert widget.page.evaluate("[keys, typeof Panel]") == [0, "undefined"]


def test_the_bot_can_speak_first(bot, shop, new_page):
    widget = embed(shop, new_page(), bot, tag(bot, 'data-greeting="/greet"'))
    widget.launcher.click()
    for _ in range(2):
        widget.settle()
        expect(widget.replies).to_contain_text(["Lantern House"])
        expect(widget.replies).to_have_count(1)
        expect(widget.sent).to_have_count(0)
        widget.page.reload()


def test_everything_works_by_keyboard(bot, shop, new_page):
    widget = embed(shop, new_page(), bot, tag(bot))

    def press(*keys):
        for key in keys:
            widget.page.keyboard.press(key)

    press("Tab", "Enter")
    expect(widget.input).to_be_focused()
    press("h", "i", "Shift+Enter", "!", "Enter")
    widget.settle()
    assert widget.sent.inner_text() == "hi\n!"
    press("Shift+Tab", "Shift+Tab", "Space")
    expect(widget.reveal).to_be_checked()
    press("Shift+Tab", "Enter", "ArrowDown", "ArrowDown", "Tab", "ArrowRight", "Escape")
    expect(widget.voice).to_be_focused()
    expect(widget.voice).to_have_accessible_name("Voice: Bard")
    press("Escape")
    expect(widget.panel).to_be_hidden()
    expect(widget.launcher).to_be_focused()


def serious_violations(page):
    violations = Axe().run(page).response["violations"]
    return [
        (violation["id"], node["html"], node["failureSummary"])
        for violation in violations
        for node in violation["nodes"]
        if violation["impact"] in ("serious", "critical")
    ]


@pytest.mark.parametrize("theme", ["light", "dark"])
@pytest.mark.parametrize("device", [{}, PHONE], ids=["desktop", "phone"])
def test_axe_finds_no_serious_violation(bot, new_page, device, theme):
    page = new_page(color_scheme=theme, **device)
    widget = Widget(page, bot)
    if device:
        expect(page.get_by_role("article")).to_have_count(4)
        assert page.evaluate("document.documentElement.scrollWidth") == device["viewport"]["width"]
        assert serious_violations(page) == []
        widget.launcher.click()
        assert widget.panel.bounding_box() == {"x": 0, "y": 0, **device["viewport"]}
    for text in (
        "talk like a bard",
        "what's on the menu?",
        "show me the terrace",
        "what voices do you have?",
    ):
        widget.say(text)
    widget.reveal.check()
    widget.button("Start a new conversation").click()
    assert serious_violations(page) == []
    widget.voice.click()
    assert serious_violations(page) == []


def test_text_stays_readable_on_a_pale_colour_and_a_forced_theme(bot, shop, new_page):
    widget = embed(shop, new_page(), bot, tag(bot, 'data-open data-color="gold" data-theme="dark"'))
    widget.say("what voices do you have?")
    expect(widget.panel).to_have_css("background-color", "rgb(25, 26, 33)")
    assert serious_violations(widget.page) == []
