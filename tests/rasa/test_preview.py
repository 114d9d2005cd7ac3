import re
import shutil
from html import unescape

import pytest

from stylizer import Conversation
from stylizer.rasa.names import NLG_CLASS
from stylizer.rasa.project.bot import read_bot
from stylizer.store.catalog import SHIPPED
from tests.rasa.checks import FUNERAL_HOME
from tests.rasa.harness import stylizer
from tests.store.builders import add_wording, install

DOMAIN = r"""
intents: [faq, order_pizza, ask_toppings, book_restaurant_table, ask_dessert_menu, order_cocktail, play_music]
responses:
  utter_booked:
    - text: Your table is booked for {time}.
    - text: Yes
  utter_legal:
    - text: Your table is booked.
      metadata: {stylize: no}
  utter_grave:
    - text: I am so sorry that your father has died.
  utter_picture:
    - image: https://example.com/a.png
  utter_<b>:
    - text: "<script>alert(1)</script> is fun \ud83d\ude00"
"""


@pytest.fixture
def bot(tmp_path):
    (tmp_path / "data").mkdir()
    (tmp_path / "domain.yml").write_text(DOMAIN)
    (tmp_path / "data/faq.yml").write_text("responses:\n  utter_faq/hours:\n  - text: We open at five.\n")
    return tmp_path


def run(bot, *options):
    return stylizer("preview", bot, "-o", bot / "page.html", *options)


def table(bot, *options):
    assert run(bot, *options).returncode == 0
    page = (bot / "page.html").read_text()
    rows = [re.findall(r"<t[hd]\b[^>]*>(.*?)</t[hd]>", row, re.S) for row in page.split("<tr>")[1:]]
    return [head.split("<")[0] for head in rows[0][1:]], rows[1:]


def test_each_response_is_shown_in_each_persona(bot):
    personas, rows = table(bot)
    assert "This bot" in (bot / "page.html").read_text()
    assert personas == ["athlete", "bard", "entertainer", "politician"]
    assert [re.search("<p>(.*)</p>", row[0])[1] for row in rows[:2]] == [
        "Your table is booked for {time}.",
        "Yes",
    ]
    assert len(rows) == 7
    assert "utter_faq/hours" in rows[-1][0]
    for persona, cell in zip(personas, rows[0][1:], strict=True):
        styled = Conversation(read_bot(bot)[0].with_settings(persona=persona, seed=0)).say(
            "Your table is booked for {time}."
        )
        marked = [unescape(part) for part in re.findall("<mark>(.*?)</mark>", cell)]
        assert marked == [styled.text[start:end] for start, end in styled.added] != []
        assert unescape(re.sub("</?mark>|<del>.*?</del> ", "", cell)) == styled.text


def test_it_says_why_a_response_stays_plain(bot):
    _, rows = table(bot, "-p", "bard")
    assert [row[1] for row in rows[2:5]] == [
        f"Stays plain: {why}" for why in ("opted out", "grave", "no text")
    ]


def test_a_bots_text_stays_text(bot):
    _, rows = table(bot)
    assert rows[5][0] == "<code>utter_&lt;b&gt;</code><p>&lt;script&gt;alert(1)&lt;/script&gt; is fun 😀</p>"
    assert "<script" not in (bot / "page.html").read_text()


def test_the_bots_own_settings_and_personas_are_used(bot):
    (bot / "personas").mkdir()
    shutil.copy(SHIPPED / "bard.persona", bot / "personas/pirate.persona")
    nlg = f"nlg:\n  type: {NLG_CLASS}\n  url: ${{URL}}\n  allowed: [pirate, bard]\n  intensity: bold"
    (bot / "endpoints.yml").write_text(nlg)
    assert table(bot)[0] == ["pirate", "bard"]
    assert "Intensity: bold" in (bot / "page.html").read_text()


def test_faults_are_named_and_write_no_page(bot):
    assert "no persona named 'pirate'" in run(bot, "-p", "pirate").stderr
    (bot / "domain.yml").unlink()
    assert "has no domain.yml" in run(bot).stderr
    assert not (bot / "page.html").exists()


def test_it_shows_what_each_edit_replaced(bot):
    _, rows = table(bot, "-p", add_wording(install(bot / "pirate.persona")))
    assert rows[0][1].endswith("our table <del>is booked</del> <mark>be charted</mark> for {time}.")


def test_it_says_that_a_funeral_homes_bot_is_never_playful(tmp_path):
    (tmp_path / "domain.yml").write_text(FUNERAL_HOME)
    said = "painful trade, so it is never playful"
    assert said in run(tmp_path).stdout and said in (tmp_path / "page.html").read_text()
    name, *cells = table(tmp_path)[1][-1]
    assert "The viewing is booked" in name and all(cell.startswith("Stays plain") for cell in cells)
