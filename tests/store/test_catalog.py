import os
from pathlib import Path

import pytest

from stylizer.errors import StylizerError
from stylizer.store import catalog
from stylizer.store.catalog import Catalog
from stylizer.store.review import write_review
from tests.store.builders import install, phrase, statuses


@pytest.fixture(autouse=True)
def shipped(tmp_path, monkeypatch):
    monkeypatch.setattr(catalog, "SHIPPED", tmp_path / "shipped")
    return tmp_path / "shipped"


def test_folders_are_searched_in_order(tmp_path, monkeypatch, shipped):
    personal = Catalog().home
    monkeypatch.setenv("STYLIZER_PERSONAS", os.pathsep.join([str(tmp_path / "a"), str(tmp_path / "b")]))
    order = [tmp_path / "given", Path.cwd() / "personas", tmp_path / "a", tmp_path / "b", personal, shipped]
    for folder in reversed(order):
        path = install(folder / "pirate.persona")
        assert Catalog([tmp_path / "given"]).locate("pirate") == path


def test_new_files_go_to_the_project_or_else_the_users_folder(tmp_path, monkeypatch):
    assert Catalog().home.parts[-2:] == ("stylizer", "personas")
    Path("config.yml").touch(), Path("domain.yml").touch()
    assert Catalog().home == Path.cwd() / "personas"
    monkeypatch.setenv("STYLIZER_PERSONAS", str(tmp_path / "named"))
    assert Catalog().home == tmp_path / "named"
    Path("personas").mkdir()
    assert Catalog().home == Path.cwd() / "personas"


def test_a_persona_is_named_by_its_file_in_any_case(shipped):
    for name in ("Captain", "plain", "._Captain"):
        install(shipped / f"{name}.persona")
    (shipped / "broken.persona").write_text("not one")
    found = Catalog()
    assert found.names() == ["broken", "captain"]
    assert found.cards() == [("captain", ("buccaneer",), ("sailing", "treasure maps"))]
    assert found.load("CAPTAIN") is found.load("captain") is found.load(shipped / "Captain.persona")
    assert found.load("captain").name == "captain"


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("pirat", "no persona named 'pirat'. Choose from: pirate."),
        ("Plain", "'plain' means no persona"),
        ("gone.persona", "no persona file at 'gone.persona'"),
        ("", "no persona named ''"),
        ("a\0b", "no persona named"),
        ("~nobody-here", "no persona named"),
        pytest.param("x" * 10_000, "no persona named", id="long"),
    ],
)
def test_an_unknown_persona_gets_a_short_error(shipped, name, message):
    install(shipped / "pirate.persona")
    with pytest.raises(StylizerError, match=message) as caught:
        Catalog().load(name)
    assert len(str(caught.value)) < 150


def test_changes_on_disk_are_noticed(shipped):
    install(shipped / "pirate.persona")
    found = Catalog()
    assert found.load("pirate") is found.load("pirate")
    assert found.cards()[0].aliases == ("buccaneer",)
    install(shipped / "pirate.persona", phrase("Avast,"), aliases=("corsair",))
    assert statuses(found.load("pirate")) == {"Avast,": "approved"}
    assert found.cards()[0].aliases == ("corsair",)
    write_review(shipped / "pirate.review.tsv", [phrase("Avast,", "blocked")])
    assert statuses(found.load("pirate")) == {"Avast,": "blocked"}


def test_the_disk_is_left_alone_between_checks(shipped, monkeypatch):
    monkeypatch.setattr(catalog, "RECHECK_SECONDS", 1000)
    path = install(shipped / "pirate.persona")
    found = Catalog()
    loaded = found.load("pirate")
    path.unlink()
    assert found.load("pirate") is loaded and found.names() == ["pirate"]


def test_the_users_decisions_lie_over_the_shipped_ones(shipped):
    path = install(shipped / "pirate.persona", phrase("Ahoy,", "pending"), phrase("Avast,", "pending"))
    write_review(shipped / "pirate.review.tsv", [phrase("Ahoy,"), phrase("Avast,")])
    found = Catalog()
    assert found.review_file(path) == found.home / "pirate.review.tsv"
    write_review(found.review_file(path), [phrase("Ahoy,", "blocked")])
    Path("personas").mkdir()  # decisions made outside a project count inside it too
    assert statuses(Catalog().load("pirate")) == {"Ahoy,": "blocked", "Avast,": "approved"}


def test_decisions_on_a_namesake_do_not_apply(shipped):
    path = install(shipped / "pirate.persona")
    install(Path("personas/pirate.persona"))
    write_review("personas/pirate.review.tsv", [phrase("Yo ho,")])
    assert statuses(Catalog().load(path)) == {"Ahoy,": "approved"}
