import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from stylizer.rasa.web.markup import EMPTY_TAGS, TAGS, render, safe_image, safe_link
from tests.web.visitor import elements, text_of


def render_marked(text):
    """Renders text whose additions stand between « and »."""
    spans, plain = [], ""
    for piece in text.split("«"):
        added, closed, rest = piece.rpartition("»")
        if closed:
            spans.append((len(plain), len(plain) + len(added)))
        plain += added + rest
    return render(plain, spans)


@pytest.mark.parametrize(
    ("text", "paragraph"),
    [
        ("«Folks, »hi.", [["mark", {}, "Folks,"], " hi."]),
        ("😀 é 𝒳 done«, friend 🎉».", ["😀 é 𝒳 done", ["mark", {}, ", friend 🎉"], "."]),
        ("**It is «so »good**", [["strong", {}, "It is ", ["mark", {}, "so"], " good"]]),
        ("**Done.**« Huzzah!»", [["strong", {}, "Done."], " ", ["mark", {}, "Huzzah!"]]),
        ("A &amp; \\*B«, sir»", ["A & *B", ["mark", {}, ", sir"]]),
        ("[a «fine »day](/x)", [["a", {"href": "/x"}, "a ", ["mark", {}, "fine"], " day"]]),
        ("one\n«Look, »`two`", ["one", ["br", {}], ["mark", {}, "Look,"], " ", ["code", {}, "two"]]),
        (
            "See http://a.example/b_c?d&e.",
            ["See ", ["a", {"href": "http://a.example/b_c?d&e"}, "http://a.example/b_c?d&e"], "."],
        ),
        ("me@a.example.com", [["a", {"href": "mailto:me@a.example.com"}, "me@a.example.com"]]),
        ("![a *cat*](c.png)", [["img", {"src": "c.png", "alt": "a cat"}]]),
        ("Hi <b onclick=x>you</b>", ["Hi <b onclick=x>you</b>"]),
        ("[go](javascript:alert(1)) ![x](javascript:y)", ["go x"]),
        ("[go](java&#9;script:alert(1))", ["go"]),
        ("half \ud83d pair", ["half ? pair"]),
    ],
)
def test_a_paragraph(text, paragraph):
    assert render_marked(text) == [["p", {}, *paragraph]]


def test_a_list_keeps_its_numbers():
    assert render("3. a\n4. b") == [["ol", {"start": 3}, ["li", {}, "a"], ["li", {}, "b"]]]


def test_deep_nesting_keeps_its_text_and_fits_in_json():
    assert text_of(json.loads(json.dumps(render(">" * 5000 + " deep")))) == "deep"


@pytest.mark.parametrize(
    "url",
    [
        "javascript:x",
        " JavaScript:x",
        "\1javascript:x",
        "java\nscript:x",
        "data:text/html,x",
        "http://[",
        "",
        7,
    ],
)
def test_unsafe_addresses_are_dropped(url):
    assert safe_link(url) is None
    assert safe_image(url) is None


PIECES = [
    "*",
    "**",
    "`",
    "[",
    "](",
    ")",
    "![",
    "<",
    ">",
    "\n",
    "\n\n",
    "- ",
    "# ",
    "|",
    "&amp;",
    "\\",
    "\t",
    "\0",
]
PIECES += ["javascript:x", "http://a.example", "<script>", "é", "😀", " ", "word"]


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.lists(st.sampled_from(PIECES), max_size=25).map("".join), st.data())
def test_any_text_gives_safe_elements_and_marks_change_no_words(text, data):
    span = sorted(data.draw(st.integers(0, len(text))) for _ in range(2))
    tree = render(text, [span])
    assert text_of(tree) == text_of(render(text))
    for tag, attributes, *_ in elements(tree):
        assert tag in {*TAGS.values(), *EMPTY_TAGS.values(), "a", "img", "ul", "ol", "code", "mark"}
        assert set(attributes) <= {"href", "src", "alt", "start"}
        assert not attributes.get("href", "").strip().startswith("javascript:")
    assert all(text_of([mark]) in text[slice(*span)] for mark in elements(tree, "mark"))
