import pickle
import random
import sqlite3
import zlib
from contextlib import closing

import numpy as np
import pytest

from stylizer.errors import StylizerError
from stylizer.store import database, packing
from stylizer.store.packing import pack_array, pack_words
from stylizer.store.persona import Graph
from stylizer.store.persona_file import load, load_card, load_graph, save
from tests.store.builders import GRAPH, install, persona, phrase


@pytest.fixture
def path(tmp_path):
    return install(tmp_path / "pirate.persona", contexts={"ahoy": np.ones(3)})


def tamper(path, statement, *values):
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute(statement, values) if values else connection.executescript(statement)


def refusal(path):
    with pytest.raises(StylizerError) as caught:
        load(path), load_graph(path, "paper")
    assert "\n" not in str(caught.value) and path.name in str(caught.value)
    return str(caught.value)


def test_everything_comes_back(tmp_path):
    phrases = (
        phrase("Ahoy,", authors=np.int64(4), uses=9, distinctiveness=1.5),
        phrase("🦜", "pending", "emoji", topical=True, forms=frozenset()),
    )
    context, cues = np.array([0.5, 0.0, -0.25]), frozenset({"bird", "cracker"})
    path = install(
        tmp_path / "odd ?#%20 é" / "p.persona", *phrases, contexts={"🦜": context}, cues={"🦜": cues}
    )

    loaded, graph = load(path), load_graph(path, "paper")

    assert load_card(path) == ("pirate", ("buccaneer",), ("sailing", "treasure maps"))
    assert (loaded.phrases, loaded.sources, loaded.settings) == (phrases, ("log.csv",), {"t_perc": 0.5})
    assert {key: vector.tolist() for key, vector in loaded.contexts.items()} == {"🦜": [0.5, 0.0, -0.25]}
    assert loaded.cues == {"🦜": cues}
    assert loaded.doc_vectors.words == ["ship", "🦜"]
    assert loaded.doc_vectors.vectors.tolist() == [[0.5, -1.0, 0.0], [2.0, 0.25, 1.0]]
    assert (graph.words, graph.tags) == (GRAPH.words, GRAPH.tags)
    assert (graph.edges.tolist(), graph.weights.tolist()) == (GRAPH.edges.tolist(), GRAPH.weights.tolist())


def test_an_empty_persona_comes_back(tmp_path):
    empty = Graph([], [], np.zeros((0, 2), int), np.zeros(0))
    save(tmp_path / "p", persona(phrases=()), {"support": empty})
    assert load(tmp_path / "p").phrases == ()
    assert load_graph(tmp_path / "p", "support").edges.shape == (0, 2)


def test_700_000_edges_leave_room_in_10_mb(tmp_path):
    rng = np.random.default_rng(0)
    edges, weights = rng.integers(0, 100_000, (700_000, 2)), 1 / rng.integers(1, 10**5, 700_000)
    save(tmp_path / "p", persona(), {"paper": Graph(["a"] * 100_000, ["X"] * 100_000, edges, weights)})
    assert (tmp_path / "p").stat().st_size < 6_000_000
    assert (load_graph(tmp_path / "p", "paper").edges == edges).all()


def test_loading_writes_nothing(path):
    tamper(path, "PRAGMA journal_mode = WAL")  # would make SQLite add files beside it
    before = path.read_bytes(), sorted(path.parent.iterdir())
    assert load(path).name == "pirate"
    assert (path.read_bytes(), sorted(path.parent.iterdir())) == before


def test_a_failed_save_leaves_the_old_file_and_no_litter(path):
    before = path.read_bytes(), sorted(path.parent.iterdir())
    with pytest.raises(StylizerError, match="Cannot write .*malformed"):
        install(path, phrase("Two\nlines"))
    assert (path.read_bytes(), sorted(path.parent.iterdir())) == before


def test_saving_keeps_the_mode_and_follows_a_link(path):
    path.chmod(0o640)
    link = path.with_name("link.persona")
    link.symlink_to(path)
    install(link, name="new")
    assert (link.is_symlink(), load(path).name, path.stat().st_mode & 0o777) == (True, "new", 0o640)


@pytest.mark.parametrize("content", [b"", b"text,author\n", pickle.dumps({"name": "pirate"})])
def test_a_foreign_file_is_named_as_one(path, content):
    path.write_bytes(content)
    assert "is not a persona file" in refusal(path)


def test_another_database_is_foreign(tmp_path):
    tamper(tmp_path / "tracker.db", "CREATE TABLE events (id INTEGER)")
    assert "is not a persona file" in refusal(tmp_path / "tracker.db")


def test_a_newer_format_asks_for_an_upgrade(path):
    tamper(path, "PRAGMA user_version = 2")
    assert "has format 2, and this release reads format 1. Upgrade" in refusal(path)


def test_a_file_over_the_limit_is_refused(path, monkeypatch):
    monkeypatch.setattr(database, "MAX_FILE", 1000)
    assert "over the limit" in refusal(path)


@pytest.mark.parametrize(
    "change",
    [
        ["ALTER TABLE card RENAME TO c; CREATE VIEW card AS SELECT * FROM c"],
        ["CREATE TRIGGER t AFTER INSERT ON card BEGIN SELECT 1; END"],
        ["ALTER TABLE card DROP name; ALTER TABLE card ADD name TEXT AS (hex(zeroblob(8)))"],
        ["DROP TABLE phrases"],
        ["DELETE FROM vectors"],
        ["DELETE FROM graphs"],
        ["INSERT INTO card SELECT * FROM card"],
        ["UPDATE card SET aliases = '[1]'"],
        ["UPDATE card SET aliases = ?", "[" * 100_000],
        ["UPDATE card SET name = ?", "\x1b[2J"],
        ["UPDATE card SET settings = '[]'"],
        ["UPDATE phrases SET phrase = ?", "Two\nlines"],
        ["UPDATE phrases SET phrase = NULL"],
        ["UPDATE phrases SET site = 'middle'"],
        ["UPDATE phrases SET acts = 'greet boast'"],
        ["UPDATE phrases SET acts = x'00'"],
        ["UPDATE phrases SET strength = 9"],
        ["UPDATE phrases SET context = 5"],
        ["UPDATE phrases SET context = NULL, cues = x'00'"],
        ["UPDATE vectors SET dimensions = 2"],
        ["UPDATE vectors SET dimensions = 1000000000"],
        ["UPDATE vectors SET context_count = -1"],
        ["UPDATE vectors SET word_vectors = ?", pack_array(np.full((2, 3), np.nan), "<f2")],
        ["UPDATE vectors SET word_vectors = ?", zlib.compress(pickle.dumps(np.zeros((2, 3))))],
        ["UPDATE vectors SET words = ?", zlib.compress(b'[["a"], "b"]')],
        ["UPDATE graphs SET edges = ?", pack_array(np.full((3, 2), 4), "<i4")],
        ["UPDATE graphs SET edges = ?", pack_array(np.full((3, 2), -1), "<i4")],
        ["UPDATE graphs SET tags = ?", pack_words(["X"])],
    ],
    ids=lambda change: change[0][:50],
)
def test_a_malformed_file_gets_one_line(path, change):
    tamper(path, *change)
    assert "is damaged" in refusal(path)


def test_unpacking_stops_at_the_limit(path, monkeypatch):
    tamper(path, "UPDATE vectors SET words = ?", pack_words(["ship", "a" * 100_000]))
    assert len(load(path).doc_vectors.words[1]) == 100_000
    monkeypatch.setattr(packing, "MAX_UNPACKED", 50_000)
    assert "is damaged" in refusal(path)


def test_a_file_cut_short_is_refused(path):
    whole = path.read_bytes()
    for length in range(50, len(whole) - 4096, 1500):
        path.write_bytes(whole[:length])
        refusal(path)


def test_random_damage_never_gives_another_error(path):
    whole, rng, refused = path.read_bytes(), random.Random(0), 0
    filled = [at for at, byte in enumerate(whole) if byte]
    for _ in range(150):
        damaged = bytearray(whole)
        damaged[rng.choice(filled)] = rng.randrange(256)
        path.write_bytes(damaged)
        try:
            load(path), load_graph(path, "paper")
        except StylizerError:
            refused += 1
    assert refused > 50
