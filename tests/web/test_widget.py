"""Conversations in Chromium, against real Rasa."""

import re

from playwright.sync_api import expect

from tests.web.visitor import BASE, store_reply, stored_events
from tests.web.widget import Widget


def slots(widget):
    events = stored_events(widget.bot, widget.token())
    return {event["name"]: event["value"] for event in events if event["event"] == "slot"}


def test_the_picker_sets_the_slots_and_the_edits_can_be_shown(bot, new_page):
    widget = Widget(new_page(), bot)
    widget.pick("Bard", "Bold")
    assert slots(widget) == {"persona": "bard", "persona_intensity": "bold"}
    widget.say("what can you do?")
    mark, plain = widget.replies.locator("mark").first, widget.log.locator(".plain").first
    expect(mark).to_have_css("background-color", "rgba(0, 0, 0, 0)")
    expect(plain).to_be_hidden()
    widget.reveal.check()
    expect(mark).not_to_have_css("background-color", "rgba(0, 0, 0, 0)")
    expect(plain.get_by_text(re.compile("^I can book you a table"))).to_be_visible()


def test_what_an_edit_replaced_is_shown_on_request(bot, new_page):
    widget = Widget(new_page(), bot)
    widget.say("hello")
    edits = [{"old": "is booked", "new": "be charted"}]
    record = {"stylizer": {"plain": "It is booked.", "added": [[3, 13]], "edits": edits}}
    store_reply(bot, widget.token(), "It be charted.", record)
    widget.page.reload()
    mark, before = widget.replies.locator("mark"), "mark => getComputedStyle(mark, '::before').content"
    expect(mark).to_have_text("be charted")
    assert mark.evaluate(before) == "none"
    widget.reveal.check()
    assert mark.evaluate(before) == '"is booked"'


def test_the_picker_follows_typing_and_buttons(bot, new_page):
    widget = Widget(new_page(), bot)
    widget.say("talk like a politician")
    widget.say("tone it down")
    expect(widget.voice).to_have_accessible_name("Voice: Politician")
    widget.voice.click()
    expect(widget.radio("Politician")).to_be_checked()
    expect(widget.radio("Subtle")).to_be_checked()
    widget.say("what voices do you have?")
    widget.button("Athlete").click()
    expect(widget.voice).to_have_accessible_name("Voice: Athlete")
    expect(widget.button("Bard")).to_be_hidden()
    widget.page.reload()
    expect(widget.sent.last).to_have_text("Athlete")


def test_the_booking_form_carries_on_through_changes_of_voice(bot, new_page):
    widget = Widget(new_page(), bot)
    widget.button("Book a table").click()
    widget.say("4")
    widget.pick("Entertainer")
    widget.say("Friday")
    widget.say("talk like a bard")
    widget.say("7 pm")
    widget.say("Ada Lovelace")
    expect(widget.replies.filter(has_text=re.compile("for 4 .*Friday at 7 pm.*Ada Lovelace"))).to_be_visible()


def test_a_reload_keeps_the_conversation_voice_and_draft_until_it_is_cleared(bot, new_page):
    widget = Widget(new_page(), bot)
    widget.say("talk like a bard")
    widget.say("what's on the menu?")
    widget.input.fill("half a thou")
    before = widget.replies.evaluate_all("all => all.map(reply => reply.innerHTML)")
    widget.page.reload()
    expect(widget.voice).to_have_accessible_name("Voice: Bard")
    assert widget.replies.evaluate_all("all => all.map(reply => reply.innerHTML)") == before
    expect(widget.input).to_have_value("half a thou")
    expect(Widget(new_page(), bot).voice).to_have_accessible_name("Voice: Plain")

    widget.button("Start a new conversation").click()
    widget.button("Clear").click()
    expect(widget.voice).to_have_accessible_name("Voice: Plain")
    expect(widget.sent).to_have_count(0)
    assert widget.token() is None


def test_a_server_restart_loses_neither_the_conversation_nor_the_message(bot, new_page):
    widget = Widget(new_page(), bot)
    widget.say("talk like a bard")
    bot.stop_rasa()
    try:
        widget.type("what can you do?")
        expect(widget.alert).to_contain_text("Connection lost")
        expect(widget.sent.last).to_have_text("what can you do?")
    finally:
        bot.start_rasa()
    expect(widget.replies.last).to_contain_text("book you a table")
    expect(widget.alert).to_be_hidden()
    widget.page.reload()
    expect(widget.sent).to_have_text(["talk like a bard", "what can you do?"])
    expect(widget.voice).to_have_accessible_name("Voice: Bard")
    expect(widget.replies.last.locator("mark").first).to_be_visible()


def test_retry_after_a_lost_answer_does_not_repeat_the_turn(bot, new_page):
    page = new_page()
    page.clock.install()
    widget = Widget(page, bot)
    widget.settle()
    page.clock.pause_at(page.evaluate("Date.now() / 1000 + 1"))  # no automatic retry
    page.route("**/send", lambda route: (route.fetch(), route.abort()), times=1)
    widget.type("hello")
    widget.button("Retry").click()
    expect(widget.replies).to_have_count(1)
    expect(widget.alert).to_be_hidden()
    assert [event["text"] for event in stored_events(bot, widget.token()) if event["event"] == "user"] == [
        "hello"
    ]


def test_a_reload_sends_what_was_waiting_and_typing_shows_meanwhile(bot, new_page):
    widget = Widget(new_page(), bot)
    widget.page.route("**/send", lambda route: None, times=1)
    with widget.page.expect_request("**/send"):
        widget.type("hello")
    expect(widget.log.get_by_role("img", name="typing")).to_be_visible()
    widget.page.reload()
    expect(widget.replies).to_have_count(1)
    expect(widget.sent).to_have_text(["hello"])
    expect(widget.log.get_by_role("img", name="typing")).to_be_hidden()


def test_a_refused_message_returns_to_the_box(bot, new_page):
    widget = Widget(new_page(), bot)
    widget.say("x" * 2001)
    expect(widget.alert).to_contain_text("the limit is 2,000")
    expect(widget.input).to_have_value("x" * 2001)
    expect(widget.sent).to_have_count(0)


def test_a_forgotten_conversation_gives_way_to_a_new_one(bot, new_page):
    page = new_page()
    page.add_init_script(f"""localStorage.setItem("stylizer:token:{bot.url}{BASE}", '"gone"')""")
    widget = Widget(page, bot)
    widget.say("hello")
    expect(widget.replies).to_have_count(1)
    assert widget.token() != "gone"


def test_two_tabs_share_one_conversation(bot, browser):
    with browser.new_context() as visitor:
        first, second = Widget(visitor.new_page(), bot), Widget(visitor.new_page(), bot)
        second.settle()
        first.say("talk like a bard")
        second.say("hello")
        for tab in (second, first):
            expect(tab.sent).to_have_text(["talk like a bard", "hello"])
            expect(tab.voice).to_have_accessible_name("Voice: Bard")


def test_the_chat_works_where_storage_is_blocked(bot, new_page):
    page = new_page()
    page.add_init_script("Storage.prototype.getItem = Storage.prototype.setItem = () => { throw Error(); }")
    widget = Widget(page, bot)
    widget.type("talk like a bard")
    widget.type("hello")
    expect(widget.replies).to_have_count(2)
    expect(widget.voice).to_have_accessible_name("Voice: Bard")


def test_markdown_an_image_and_a_reminder(bot, new_page):
    widget = Widget(new_page(), bot)
    widget.say("what's on the menu?")
    expect(widget.log.get_by_role("listitem").locator("strong")).to_have_count(3)
    expect(widget.log.get_by_role("link")).to_have_attribute("href", "https://example.com/menu")
    widget.say("show me the terrace")
    expect(widget.log.locator("img")).to_have_js_property("naturalWidth", 320)
    widget.say("remind me in 2 seconds")
    expect(widget.replies.last).to_be_in_viewport()
    widget.button("Close chat").click()
    expect(widget.launcher).to_have_accessible_name("Chat, 1 unread")
    expect(widget.page.locator("[aria-live=polite]")).to_contain_text("Here is the reminder")
    widget.launcher.click()
    expect(widget.replies.last).to_contain_text("Here is the reminder")


def test_script_like_text_stays_text(bot, new_page):
    script = "document.title='run'"
    hostile = f'<img src=x onerror="{script}"><script>{script}</script> [click](javascript:{script})'
    page = new_page(bypass_csp=True)  # the demo page's policy must not be what saves us
    widget = Widget(page, bot)
    widget.say(hostile)
    expect(widget.sent).to_have_text(hostile)
    url = f"javascript:{script}"
    buttons = [{"title": hostile, "url": url}]
    cards = [{"title": hostile, "subtitle": hostile, "image_url": url, "buttons": buttons}]
    record = {"stylizer": {"plain": hostile, "added": [[0, 6]]}}
    store_reply(bot, widget.token(), "Hark! " + hostile, record, image=url, buttons=buttons, elements=cards)
    store_reply(bot, widget.token(), hostile, attachment=url)
    page.reload()
    expect(widget.replies.last).to_contain_text(f"<script>{script}</script>")
    page.get_by_label("A reply from your bot").fill(hostile)
    expect(page.get_by_role("article").first).to_contain_text("<script>")
    expect(page.locator(".log, #voices").locator("img, script, a")).to_have_count(0)
    expect(widget.panel.get_by_role("heading")).to_have_text('Lantern "House" <b>')
    assert page.title() == "rasa-stylizer"


def test_highlights_after_emoji_cards_and_custom_payloads(bot, new_page):
    widget = Widget(new_page(), bot)
    widget.say("hello")
    widget.page.evaluate("addEventListener('stylizer:custom', (event) => { window.got = event.detail; })")
    record = {"stylizer": {"plain": "😀😀 **A good** day", "added": [[7, 12]]}}
    cards = [{"title": "Terrace", "buttons": [{"title": "Look", "payload": "/ask_terrace"}]}]
    store_reply(bot, widget.token(), "😀😀 **A most good** day", record, elements=cards, custom={"map": 1})
    widget.say("thanks")
    expect(widget.replies.nth(1).locator("strong mark")).to_have_js_property("textContent", "most")
    assert widget.page.evaluate("window.got") == {"map": 1}
    widget.button("Look").click()
    expect(widget.replies.last).to_contain_text("Here is our terrace")


def test_the_demo_page_shows_a_sentence_in_four_voices(bot, new_page):
    page = new_page()
    page.goto(bot.url + BASE)
    page.get_by_label("A reply from your bot").fill("Your order of 3 lamps has shipped.")
    voices = page.get_by_role("article")
    expect(voices.get_by_role("heading")).to_contain_text(["Athlete", "Bard", "Entertainer", "Politician"])
    expect(voices.filter(has_text="3 lamps").filter(has=page.locator("mark"))).to_have_count(4)
    page.get_by_role("button", name="Grave news").click()
    expect(voices.filter(has_text="Left plain")).to_have_count(4)
