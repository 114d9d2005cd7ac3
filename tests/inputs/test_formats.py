"""Every format gives the same two posts."""

import gzip
import io
import json
import textwrap
import zipfile

import pytest

from stylizer.learn.inputs.posts import read_posts

ONE, TWO = "Ahoy, the café is open!", 'She said "aye"; we sail.'
NAMED, UNNAMED = [(ONE, "ann"), (TWO, "bob")], [(ONE, ""), (TWO, "")]
QUOTED = '"She said ""aye""; we sail."'
CSV = f'id,Screen Name,Tweet Text,likes\n1,ann,"{ONE}",5\n2,@bob,{QUOTED},0\n'
OBJECTS = [{"author": "ann", "text": ONE}, {"author": "bob", "text": TWO}]
JSONL = "".join(f"{json.dumps(post)}\n" for post in OBJECTS)
V1 = [
    {"text": "Ahoy, the…", "extended_tweet": {"full_text": ONE}, "user": {"name": "A", "screen_name": "ann"}},
    {"full_text": TWO, "retweeted": True, "user": {"screen_name": "bob"}, "quoted_status": {"text": "No"}},
    {"full_text": "Not ours", "retweeted_status": {"id": 1}, "user": {"screen_name": "bob"}},
]
V2 = {
    "data": [
        {"text": "Ahoy, the…", "note_tweet": {"text": ONE}, "author_id": "ann"},
        {"text": TWO, "author_id": "bob", "referenced_tweets": [{"type": "quoted"}]},
        {"text": "Not ours", "author_id": "bob", "referenced_tweets": [{"type": "retweeted"}]},
    ],
    "includes": {"tweets": [{"text": "Someone else's"}]},
}
X_ARCHIVE = {
    "data/tweets.js": "window.YTD.tweets.part0 = " + json.dumps([{"tweet": {"full_text": TWO}}], indent=2),
    "data/tweets-part1.js": "window.YTD.tweets.part1 = " + json.dumps([{"tweet": {"full_text": ONE}}]),
    "data/account.js": "window.YTD.account.part0 = []",
    "data/direct-messages.js": 'window.YTD.direct_messages.part0 = [{"text": "Private"}]',
    "data/like.js": 'window.YTD.like.part0 = [{"like": {"fullText": "Liked"}}]',
    "assets/strings.json": '["Home"]',
}
FOLDER = {
    "a.csv": f'author,text\nann,"{ONE}"\n',
    "b/c.jsonl": json.dumps(OBJECTS[1]),
    "README.md": "About this data",
    "photo.png": "\0" * 20,
    ".git/notes.txt": "Hidden",
    "pirate.review.tsv": "status\tphrase\n",
}


def zipped(files):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return data.getvalue()


CASES = {
    "plain.csv": (CSV, NAMED),
    "excel.csv": (f"sep=,\n{CSV}".replace("\n", "\r\n").encode("cp1252"), NAMED),
    "bom.CSV": (CSV.encode("utf-8-sig"), NAMED),
    "garbled.csv": (CSV.encode().decode("cp1252"), NAMED),
    "titled.csv": (f"Tweets,,,\n\n{CSV},,,\n", NAMED),
    "joined.csv": (CSV + CSV, NAMED),
    "fenced.csv": (f"```csv\n{CSV}```\n", NAMED),
    "semicolons.csv": (f"user;content\nann;{ONE}\nbob;{QUOTED}\n", NAMED),
    "typed.csv": (f"author, text\nann,{ONE.replace(' the', 'the')}\n", [(ONE.replace(" the", "the"), "ann")]),
    "backslashes.csv": (f'text,user\n"{ONE}",ann\n{json.dumps(TWO)},bob\n', NAMED),
    "bytes.csv": (f'text,user\n"{ONE.encode()}",ann\n{QUOTED},bob\n', NAMED),
    "flagged.csv": (f'text,user,is_retweet\n"{ONE}",ann,False\n{QUOTED},bob,0\nNo,bob,True\n', NAMED),
    "one-column.csv": (f"text\n{ONE}\n{QUOTED}\n", UNNAMED),
    "headless.csv": (f'"{ONE}"\n{QUOTED}\n', UNNAMED),
    "unquoted.tsv": ('user\ttext\nann\t"Aye\nbob\tSix foot 2"\n', [('"Aye', "ann"), ('Six foot 2"', "bob")]),
    "excel-unicode.txt": (f"user\ttext\r\nann\t{ONE}\r\nbob\t{QUOTED}\r\n".encode("utf-16"), NAMED),
    "table.csv.gz": (gzip.compress(CSV.encode()), NAMED),
    "lines.jsonl": (JSONL, NAMED),
    "lines.json": (f"\n{JSONL}\n", NAMED),
    "lines.gz": (gzip.compress(JSONL.encode()), NAMED),
    "array.json": (json.dumps(OBJECTS, indent=2), NAMED),
    "strings.json": (json.dumps([ONE, TWO]), UNNAMED),
    "wrapped.json": (json.dumps({"tags": ["sea"], "export": {"rows": OBJECTS}}), NAMED),
    "by-author.json": (json.dumps([{"user": name, "tweets": [text]} for text, name in NAMED]), NAMED),
    "columns.json": (json.dumps({"user": {"0": "ann", "1": "bob"}, "text": {"0": ONE, "1": TWO}}), NAMED),
    "split.json": (json.dumps({"columns": ["text", "user"], "data": NAMED}), NAMED),
    "v1.json": (json.dumps(V1), NAMED),
    "search.json": (json.dumps({"statuses": V1, "search_metadata": {}}), NAMED),
    "v2.json": (json.dumps(V2), NAMED),
    "tweets.js": (X_ARCHIVE["data/tweets.js"], UNNAMED[1:]),
    "twitter-2024.zip": (zipped(X_ARCHIVE), UNNAMED),
    "folder.zip": (zipped(FOLDER), NAMED),
    "lines.txt": (f"{ONE}\n\n{TWO}", UNNAMED),
    "lookalike.txt": (
        "[Aside] Well\nCall, text, or write\n",
        [("[Aside] Well", ""), ("Call, text, or write", "")],
    ),
}


def as_bytes(content):
    return content if isinstance(content, bytes) else content.encode()


@pytest.mark.parametrize("name", CASES)
def test_a_file(tmp_path, name):
    content, expected = CASES[name]
    (tmp_path / name).write_bytes(as_bytes(content))
    assert read_posts([tmp_path / name]).posts == expected


@pytest.mark.parametrize("name", ["plain.csv", "lines.gz", "array.json", "twitter-2024.zip", "lines.txt"])
def test_standard_input(monkeypatch, name):
    content, expected = CASES[name]
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(as_bytes(content))))
    assert read_posts(["-"]).posts == expected


@pytest.mark.parametrize(("files", "expected"), [(FOLDER, NAMED), (X_ARCHIVE, UNNAMED)])
def test_a_folder(tmp_path, files, expected):
    zipfile.ZipFile(io.BytesIO(zipped(files))).extractall(tmp_path)
    assert read_posts([tmp_path]).posts == expected


@pytest.mark.parametrize(
    ("name", "content", "text", "author"),
    [
        ("a.csv", f'text,Said,Who\nno,"{ONE}",ann\nno,{QUOTED},bob\n', "said", "who"),
        ("a.csv", f'ann,"{ONE}"\nbob,{QUOTED}\n', "2", "1"),
        (
            "a.json",
            json.dumps([{"m": {"said": text}, "by": {"id": name}} for text, name in NAMED]),
            "m.said",
            "by.id",
        ),
    ],
)
def test_columns_given_by_option(tmp_path, name, content, text, author):
    (tmp_path / name).write_bytes(content.encode())
    assert read_posts([tmp_path / name], text_column=text, author_column=author).posts == NAMED


def test_wrapped_prose_is_read_by_the_paragraph(tmp_path):
    paragraphs = [
        f"On day {day} " + "we sailed on, and the wind held fair for hours. " * 6 + "Aye." for day in range(5)
    ]
    (tmp_path / "log.txt").write_text("\n\n".join(textwrap.fill(paragraph, 70) for paragraph in paragraphs))
    assert [post.text for post in read_posts([tmp_path / "log.txt"]).posts] == paragraphs


@pytest.mark.parametrize(
    ("raw", "clean"),
    [
        ("Fish &amp; chips &lt;3 &#39;n&#39; &amp;amp; more", "Fish & chips <3 'n' & more"),
        ("AT&T and this&not that", "AT&T and this&not that"),
        ('<p>Ahoy <a href="x">there</a><br>matey</p>', "Ahoy there\nmatey"),
        ("if a <b and c> d", "if a <b and c> d"),
        ("\x1b[32mWe’re\u00a0he\u200bre\0", "We're here"),
        ("cafÃ© ðŸŽ‰", "café 🎉"),
        ("cafe\u0301 👨‍🍳", "café 👨‍🍳"),
        ("cut short \ud83d", "cut short \ufffd"),
    ],
)
def test_cleaning(tmp_path, raw, clean):
    (tmp_path / "a.jsonl").write_text(json.dumps({"text": raw}))
    assert read_posts([tmp_path / "a.jsonl"]).posts == [(clean, "")]


def test_what_is_skipped_is_counted(tmp_path):
    texts = [
        "Sale! https://t.co/a",
        "Sale!  https://t.co/b",
        "RT @ann: Hi",
        "",
        None,
        "https://t.co/c",
        "ART @ 5",
    ]
    (tmp_path / "a.json").write_text(json.dumps([{"text": text} for text in texts]))
    inputs = read_posts([tmp_path / "a.json"])
    assert [post.text for post in inputs.posts] == ["Sale! https://t.co/a", "ART @ 5"]
    assert inputs.describe_skipped() == "empty or only a link: 3, duplicates: 1, retweets: 1"
