"""Every release must open format-1.persona. It was learned from tests/cli/ship_log.py; never remake it."""

from pathlib import Path

from stylizer import Stylizer
from stylizer.store.persona_file import load, load_card, load_graph
from stylizer.store.review import fitting_names, read_review

FIXTURE = Path(__file__).with_name("format-1.persona")


def test_it_holds_what_it_was_saved_with():
    persona, graph = load(FIXTURE), load_graph(FIXTURE, "support")
    news = next(phrase for phrase in persona.phrases if phrase.text == "Good news:")
    walked = {
        (graph.words[a], graph.words[b]): n for (a, b), n in zip(graph.edges, graph.weights, strict=True)
    }

    assert load_card(FIXTURE) == ("crew", ("sailor",), ("boats",))
    assert (len(persona.phrases), persona.settings["posts"]) == (23, 400)
    assert (news.status, news.site, news.acts, news.uses) == ("approved", "opener", {"offer", "succeed"}, 53)
    assert persona.doc_vectors.vectors[0, :2].tolist() == [0.07354736328125, -0.214599609375]
    assert persona.contexts["good news"][:2].tolist() == [-0.0958251953125, -0.0362548828125]
    assert (len(walked), walked["yo", "ho"]) == (215, 7)


def test_it_styles_by_both_methods():
    stylizer = Stylizer()
    assert stylizer.style("Your large pepperoni pizza has been ordered.", FIXTURE, seed=0).added
    assert stylizer.style("The harbour is good for the crew.", FIXTURE, seed=0, method="paper").added


def test_a_review_file_of_the_first_release_opens_whole(tmp_path):
    file = tmp_path / "crew.review.tsv"
    file.write_text(
        "status\tphrase\tsite\tacts\tforms\tgravities\tstrength\ttopical\n"
        "approved\tGood news:\topener\tsucceed offer\tstatement\tlight\tmild\tno\n"
        "blocked\tYo ho!\n"
    )
    news, blocked = read_review(file)
    assert (news.text, news.acts, news.fits, blocked.status) == (
        "Good news:",
        {"succeed", "offer"},
        set(),
        "blocked",
    )


def test_each_name_that_a_review_file_may_hold_is_still_known():
    for line in FIXTURE.with_name("released-fits.txt").read_text().splitlines():
        site, names = line.split(": ")
        assert set(names.split()) <= set(fitting_names(site))
