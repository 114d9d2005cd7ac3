import json
import os
import subprocess
import sys
from itertools import pairwise

import numpy as np
import pytest

from stylizer.errors import StylizerError
from stylizer.learn.corpus import Post, encode
from stylizer.learn.mining import mine
from stylizer.learn.pipeline import learn_persona
from stylizer.learn.walks import walk
from stylizer.store.persona import Graph
from stylizer.store.persona_file import load, save
from tests.paper.topical import topical_posts

# Learns a persona, styles a reply by the paper's method, and prints all that could vary.
SCRIPT = """
import hashlib, json, random
from stylizer.learn.pipeline import learn_persona
from stylizer.style.paper import PaperStyler
from tests.paper.styling import styled_by
from tests.paper.topical import topical_posts

persona, graphs = learn_persona("topical", topical_posts(400), t_perc=0.0)
arrays = [persona.doc_vectors.vectors, *persona.contexts.values(), *(g.edges for g in graphs.values())]
print(json.dumps({
    "arrays": hashlib.sha256(b"".join(array.tobytes() for array in arrays)).hexdigest(),
    "phrases": [(p.text, p.status, sorted(persona.cues[p.key])) for p in persona.phrases],
    "styled": styled_by(PaperStyler(persona, graphs["paper"]), "The pizza is great!", random.Random(7)).text,
}))
"""


@pytest.fixture(scope="module")
def learned():
    return learn_persona("topical", topical_posts(900), t_perc=0.4, aliases=["nerd"])


def test_settings_describe_the_corpus_and_the_papers_graph(learned):
    persona, graphs = learned
    nodes, edges = len(graphs["paper"].words), len(graphs["paper"].edges)
    assert persona.settings == {"posts": 900, "authors": 30, "nodes": nodes, "edges": edges, "t_perc": 0.4}
    assert persona.aliases == ("nerd",) and edges > 0


def test_every_phrase_is_a_path_of_the_support_graph():
    posts = [Post(f"By the way, {post.text}", post.author) for post in topical_posts(400)]
    persona, graphs = learn_persona("topical", posts)
    support = graphs["support"]
    steps = [(support.words[a], support.words[b]) for a, b in support.edges]
    assert "by the way" in {phrase.key for phrase in persona.phrases}
    for phrase in persona.phrases:
        assert set(phrase.key.split()) <= set(support.words)
        assert set(pairwise(phrase.key.split())) <= set(steps)

    corpus = encode(posts)
    cut = Graph(
        support.words,
        support.tags,
        np.delete(support.edges, steps.index(("the", "way")), 0),
        support.weights[1:],
    )
    for graph, is_mined in ((support, True), (cut, False)):
        assert ("by the way" in {usage.key for usage in mine(corpus, walk(corpus).along(graph))}) == is_mined


def test_an_emoji_is_nearest_to_replies_on_its_topic(learned):
    persona, _ = learned
    reply = persona.doc_vectors.infer(["your", "pizza", "is", "in", "the", "oven"])
    assert max("🍕🎸🚀", key=lambda emoji: persona.contexts[emoji] @ reply) == "🍕"
    assert np.linalg.norm(persona.contexts["🍕"]) == pytest.approx(1)


@pytest.mark.parametrize("texts", [["Hi"], ["!"], ["🍕", "🍕"], ["the", "", "a\nb"], ["Folks, we won."] * 3])
def test_a_tiny_corpus_gives_a_persona_that_loads(texts, tmp_path):
    save(tmp_path / "tiny.persona", *learn_persona("tiny", map(Post, texts)))
    assert load(tmp_path / "tiny.persona").settings["posts"] == len(texts)


@pytest.mark.parametrize("texts", [[], [" "]])
def test_no_text_is_refused(texts):
    with pytest.raises(StylizerError, match="no posts"):
        learn_persona("none", map(Post, texts))


@pytest.mark.parametrize("t_perc", [-0.1, 50, float("nan")])
def test_t_perc_is_a_share(t_perc):
    with pytest.raises(StylizerError, match="from 0 to 1"):
        learn_persona("bad", [Post("Hi")], t_perc=t_perc)


def test_any_process_learns_the_same_persona_and_styles_alike(request):
    runs = [
        subprocess.Popen(
            [sys.executable, "-c", SCRIPT],
            cwd=request.config.rootpath,
            env={**os.environ, "PYTHONHASHSEED": seed},
            stdout=subprocess.PIPE,
        )
        for seed in "12"
    ]
    first, second = (json.loads(run.communicate()[0]) for run in runs)
    assert first == second
    assert first["phrases"] and first["styled"] != "The pizza is great!"
