import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from stylizer.learn.corpus import Post, encode
from stylizer.text.tagger import TAGS, tag, tag_texts
from stylizer.text.tokens import fold, tokenize


@pytest.mark.parametrize(
    ("text", "tokens"),
    [
        ("I can't, y’all!!", ["I", "can't", ",", "y’all", "!!"]),
        ("See https://example.com/a?b=1.", ["See", "https://example.com/a?b=1", "."]),
        ("@ann #tbt $4.50 at 7:30pm", ["@ann", "#tbt", "$4.50", "at", "7:30pm"]),
        ("ok🤷🏽‍♀️🇫🇷 :) <3", ["ok", "🤷🏽‍♀️", "🇫🇷", ":)", "<3"]),
        ("U.S. well-known\n**bold**", ["U.S.", "well-known", "\n", "*", "*", "bold", "*", "*"]),
    ],
)
def test_tokenize(text, tokens):
    assert tokenize(text) == tokens


def test_fold_gives_standard_tokens():
    folded = [fold(token) for token in tokenize("www.example.com @Ann #TBT €5 It’s")]
    assert folded == ["<url>", "<handle>", "<hashtag>", "<number>", "it's"]


@pytest.mark.parametrize(
    ("text", "word", "expected"),
    [
        ("Book a table for two.", "Book", "VERB"),
        ("Your book is on its way.", "book", "NOUN"),
        ("Enter your postcode.", "Enter", "VERB"),
        ("Type the code below.", "Type", "VERB"),
        ("Done. Check your inbox.", "Check", "VERB"),
        ("Contact us for a refund.", "Contact", "VERB"),
        ("Tickets cost $20 each.", "Tickets", "NOUN"),
        ("Delivery takes two days.", "Delivery", "NOUN"),
        ("Will you need a car?", "Will", "AUX"),
        ("May I have your name?", "May", "AUX"),
        ("You leave on May 5th.", "May", "PROPN"),
        ("Priya will call you back.", "Priya", "PROPN"),
        ("American Airlines has a flight at noon.", "Airlines", "PROPN"),
        ("Welcome to Zorblatt, how can I help?", "Zorblatt", "PROPN"),
        ("That isn't available.", "isn't", "AUX"),
        ("It's a really nice hotel.", "It's", "PRON"),
        ("It's a really nice hotel.", "really", "ADV"),
        ("It's a really nice hotel.", "nice", "ADJ"),
        ("omg this is sooooooo good 😍", "omg", "INTJ"),
        ("omg this is sooooooo good 😍", "sooooooo", "ADV"),
        ("omg this is sooooooo good 😍", "😍", "SYM"),
        ("They are flurbing the data.", "flurbing", "VERB"),
    ],
)
def test_tags(text, word, expected):
    tokens = tokenize(text)
    assert tag(tokens)[tokens.index(word)] == expected


@settings(deadline=None, derandomize=True)
@given(st.lists(st.text(), max_size=20))
def test_any_tokens_get_a_tag_each(tokens):
    assert len(tag(tokens)) == len(tokens)


def test_a_corpus_is_tagged_as_its_texts_are_alone():
    texts = ["Book a table.", "", "Book", "I love that book\nso much 😍"] * 600
    corpus = encode(map(Post, texts))
    together = [TAGS[number] for number in tag_texts(corpus.vocabulary, corpus.tokens, corpus.bounds)]
    assert together == [name for text in texts for name in tag(tokenize(text))]
