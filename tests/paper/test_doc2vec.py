import numpy as np
import pytest

from stylizer.learn.corpus import Post, encode
from stylizer.learn.doc2vec import bag_posts, linear_stand_in, train
from stylizer.learn.topics import Topics
from tests.paper.topical import TOPICS, topical_posts

POSTS = topical_posts(1500)


@pytest.fixture(scope="module")
def bags():
    return bag_posts(encode(POSTS))


@pytest.fixture(scope="module")
def model(bags):
    return train(bags)


@pytest.fixture(scope="module")
def doc_vectors(model, bags):
    return linear_stand_in(model, bags)


def test_bags_hold_content_words_and_emoji_once():
    bags = bag_posts(
        encode([Post("The Pizza, the pizza 🍕 at 7 @ann"), Post("I'd eat the pizza 🍕 at 7 @ann")])
    )
    assert bags.words == ["pizza", "🍕"]
    assert bags.matrix.toarray().tolist() == [[1, 1], [1, 1]]


def test_inference_agrees_with_gensims(model, doc_vectors):
    shared = model.dv.vectors.mean(axis=0)
    cosines = []
    for post in topical_posts(40, seed=1):
        words = [word for word in post.text.lower().replace("!", "").split() if word in model.wv]
        theirs = np.mean([model.infer_vector(words) for _ in range(10)], axis=0) - shared
        cosines.append(doc_vectors.infer(words) @ theirs / np.linalg.norm(theirs))
    assert np.mean(cosines) > 0.85


def test_cosines_separate_topics(doc_vectors):
    pizza, dinner, concert = map(
        doc_vectors.infer, (["pizza", "oven"], ["dinner", "basil"], ["band", "song"])
    )
    assert pizza @ dinner > 0.4
    assert pizza @ concert < 0.1


def test_a_text_with_no_known_word_has_no_direction(doc_vectors):
    assert not doc_vectors.infer(["the", "zyzzyva"]).any()


@pytest.mark.parametrize("emoji", TOPICS)
def test_a_phrases_context_is_nearest_to_its_topic(bags, doc_vectors, emoji):
    posts = np.flatnonzero([emoji in post.text for post in POSTS])
    context = Topics(bags, encode(POSTS).voices(), doc_vectors).context(posts)
    assert np.linalg.norm(context) == pytest.approx(1)
    assert max(TOPICS, key=lambda topic: context @ doc_vectors.infer(TOPICS[topic].split()[:3])) == emoji


def test_cues_mark_a_phrases_posts_across_authors():
    marked = [Post("great coffee, cheers", f"author{author}") for author in range(12)]
    marked += [Post("my podcast, cheers", "author0")] * 40
    corpus = encode(marked + POSTS)
    bags = bag_posts(corpus)
    cues = Topics(bags, corpus.voices(), linear_stand_in(train(bags), bags)).cues(np.arange(52), ["cheers"])
    assert cues == {"coffee"}
