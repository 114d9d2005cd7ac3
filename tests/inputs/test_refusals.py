"""Input that cannot be read gets one line that names the file and the cause."""

import gzip

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from stylizer.errors import StylizerError
from stylizer.learn.inputs import posts, sources
from stylizer.learn.inputs.posts import read_posts
from tests.inputs.test_formats import CSV, JSONL, as_bytes, zipped

CASES = {
    "columns.csv": (
        "id,said\n1,Hi\n",
        "line 1: no text column among 'id', 'said'. Name one with --text-column",
    ),
    "open-quote.csv": ('user,text\nann,"Two\nlines"\nbob,"Open\ndee,Lost\n', "line 4: a quotation mark"),
    "commas.csv": ("text,user\nHi,ann\nWell, hi,bob\n", "line 3: 3 cells under 2 columns"),
    "keys.json": ('[{"id": 1, "said": "Hi"}]', "line 1: no text column among 'id', 'said'"),
    "broken.jsonl": (JSONL + "oops\n" + JSONL, "line 3: not JSON"),
    "unclosed.jsonl": (JSONL + '{"text": "Hi"\n' + JSONL, "line 3: the object is not closed"),
    "cut.jsonl": (JSONL + '{"text": "Hi\n' + JSONL, "line 3: the object is not closed"),
    "comma.json": ('[\n"Hi",]', "line 2: JSON allows no comma before a closing bracket"),
    "deep.json": ("[" * 100_000, "line 1: the JSON is nested too deeply"),
    "long.txt": ("Hi\n" + "a" * 1_000_001, "line 2: the line is over the limit of 1,000,000"),
    "long.json": (f'["{"a" * 1_000_001}"]', "line 1: a post is over 1,000,000"),
    "cut.gz": (gzip.compress(CSV.encode())[:-20], "is damaged or cut short"),
    "cut.zip": (zipped({"a.csv": CSV})[:-30], "is damaged or cut short"),
    "inner.zip": (zipped({"in/a.jsonl": "oops"}), "in/a.jsonl, line 1: not JSON"),
    "photos.zip": (zipped({"a.png": ""}), "holds no .csv"),
    "book.xlsx": (zipped({"[Content_Types].xml": ""}), "Save it as CSV"),
    "photo.png": (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x01", "is not a text file"),
}


def refusal(path, **columns):
    with pytest.raises(StylizerError) as caught:
        read_posts([path], **columns)
    assert path.name in str(caught.value) and "\n" not in str(caught.value)
    return str(caught.value)


@pytest.mark.parametrize("name", CASES)
def test_a_bad_file(tmp_path, name):
    content, message = CASES[name]
    (tmp_path / name).write_bytes(as_bytes(content))
    assert message in refusal(tmp_path / name)


def test_a_missing_file(tmp_path):
    assert "No such file" in refusal(tmp_path / "gone.csv")


@pytest.mark.parametrize("part", ["text", "author"])
@pytest.mark.parametrize(("name", "content"), [("a.csv", CSV), ("a.jsonl", JSONL)])
def test_a_named_column_must_exist(tmp_path, name, content, part):
    (tmp_path / name).write_bytes(content.encode())
    assert "no column 'nope' among" in refusal(tmp_path / name, **{f"{part}_column": "nope"})


@pytest.mark.parametrize(
    "content",
    [
        b"Hi\n" * 2000,
        gzip.compress(b"Hi\n" * 2000),
        zipped({"a.txt": "Hi\n" * 1000, "b.txt": "Ho\n" * 1000}),
        zipped({"a.txt.gz": gzip.compress(b"Hi\n" * 1000), "b.txt.gz": gzip.compress(b"Ho\n" * 1000)}),
    ],
    ids=["plain", "gzip", "zip", "gzip in zip"],
)
def test_the_size_limit_counts_unpacked_bytes(tmp_path, monkeypatch, content):
    monkeypatch.setattr(sources, "MAX_BYTES", 5000)
    (tmp_path / "big").write_bytes(content)
    assert "over the limit" in refusal(tmp_path / "big")


def test_the_media_of_an_archive_do_not_count(tmp_path, monkeypatch):
    monkeypatch.setattr(sources, "MAX_BYTES", 5000)
    (tmp_path / "a.zip").write_bytes(zipped({"a.txt": "Hi", "film.mp4": "x" * 10_000}))
    assert read_posts([tmp_path / "a.zip"]).posts == [("Hi", "")]


def test_the_limit_on_posts(tmp_path, monkeypatch):
    monkeypatch.setattr(posts, "MAX_POSTS", 2)
    (tmp_path / "a.txt").write_text("Hi\nHo\nHa\n")
    assert "over the limit of 2 posts" in refusal(tmp_path / "a.txt")


PIECES = [*'{}[]",:\t\n;\\ é', '"text"', '"user"', '"data"', '"columns"', "text", "user", "null", "1", "b'"]


@settings(max_examples=400, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(PIECES), max_size=14), st.sampled_from(["a.csv", "a.tsv", "a.json", "a.txt"]))
def test_any_text_gives_posts_or_one_line(tmp_path_factory, pieces, name):
    path = tmp_path_factory.getbasetemp() / name
    path.write_bytes("".join(pieces).encode())
    try:
        assert all(post.text.strip() for post in read_posts([path]).posts)
    except StylizerError as error:
        assert name in str(error) and "\n" not in str(error)
