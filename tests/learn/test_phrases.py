from dataclasses import replace

import pytest

from stylizer import Stylizer
from stylizer.learn.corpus import Post, encode
from stylizer.learn.inputs.posts import read_posts
from stylizer.learn.mining import mine
from stylizer.learn.phrases import learn_phrases
from stylizer.learn.pruning import walk_pruned
from stylizer.learn.vetting import describe
from stylizer.learn.walks import walk
from stylizer.text.spelling import phrase_key

CROWD = [Post(f"The weather in town {number} is mild.", f"other{number}") for number in range(5)]


def by(authors, text):
    return [Post(f"{text} The shop is on road {number}.", author) for number, author in enumerate(authors)]


def mined(posts):
    corpus = encode(posts)
    return mine(corpus, walk_pruned(corpus)[1])


def statuses(posts):
    corpus = encode(posts)
    return {
        found.phrase.key: found.phrase.status for found in learn_phrases(corpus, walk_pruned(corpus)[1], [])
    }


@pytest.mark.parametrize(
    ("one", "other"),
    [("Let's gooo!", "let us go"), ("I’m proud", "I am proud"), ("💪🏽", "💪"), ("thx u", "thanks you")],
)
def test_respellings_share_a_key(one, other):
    assert phrase_key(one) == phrase_key(other)


def test_a_path_needs_three_authors_however_often_one_walks_it():
    usages = mined(CROWD + by("abc", "Hop to it!") + by("dddddde", "Jump for joy!"))
    assert [usage.authors for usage in usages if usage.key in ("hop to it", "jump for joy")] == [3]


def test_mining_follows_only_the_edges_that_pruning_kept():
    corpus = encode(CROWD + by("abc", "Hop to it!"))
    graph, _ = walk_pruned(corpus)
    is_kept = [graph.words[source] != "hop" for source, _ in graph.edges]
    cut = walk(corpus).along(replace(graph, edges=graph.edges[is_kept]))
    assert "hop to it" in [usage.key for usage in mine(corpus, walk(corpus).along(graph))]
    assert "hop to it" not in [usage.key for usage in mine(corpus, cut, ["hop to it"])]


def test_posts_count_where_there_is_one_author():
    assert "hop to it" in [usage.key for usage in mined(by("aaa", "Hop to it!"))]


def test_frames_and_addresses_are_mined():
    posts = [Post("I am glad to say that we won. Thanks champ!", author) for author in "abc"]
    assert {"i am glad to say that", "champ"} <= {usage.key for usage in mined(posts)}


def test_a_vetted_phrase_needs_two_authors():
    found = statuses(CROWD + by("ab", "Take care!") + by("a", "Godspeed!"))
    assert found["take care"] == "approved" and "godspeed" not in found


@pytest.mark.parametrize(
    "text",
    [
        "RT if you agree!",
        "Link in bio!",
        "Yesterday,",
        "I promise you,",
        "Hopefully,",
        "Vote for Smith!",
        "Thanks, babe!",
        "Ladies,",
        "No way!",
        "Hell yeah!",
        "Free shipping on all orders!",
        "Have a great Tuesday!",
        "Your refund is on its way!",
    ],
)
def test_content_is_not_approved(text):
    assert statuses(CROWD + by("abcde", text)).get(phrase_key(text)) != "approved"


def test_an_unlabelled_phrase_is_judged_by_its_words():
    phrase = describe("Have a marvelous day")
    assert (phrase.text, phrase.site, phrase.acts) == ("Have a marvelous day!", "closer", {"part"})


@pytest.mark.parametrize(
    ("text", "emoji", "is_chosen"),
    [
        ("Your pizza is on its way.", "🍕", True),
        ("Your table is booked.", "🍕", False),
        ("When should I book?", "📚", False),
        ("I am happy to help.", "🎂", False),
    ],
)
def test_a_topical_emoji_goes_with_its_topic_only(text, emoji, is_chosen):
    stylizer = Stylizer()
    assert (
        any(emoji in stylizer.style(text, "entertainer", seed=seed).text for seed in range(10)) is is_chosen
    )


def test_an_owners_hashtags_are_different_phrases():
    assert phrase_key("#GoTeam") == phrase_key("#goteam") != phrase_key("#Sale")


def test_a_catchphrase_counts_for_each_author(tmp_path):
    file = tmp_path / "posts.csv"
    file.write_text("author,text\na,Hop to it!\nb,Hop to it!\nb,Hop to it!\nc,Hop to it!\n")
    assert [post.author for post in read_posts([file]).posts] == ["a", "b", "c"]
