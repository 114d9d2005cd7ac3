import csv
import io

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from stylizer.errors import StylizerError
from stylizer.store.decisions import apply_decisions
from stylizer.store.phrase import LOUD
from stylizer.store.review import phrase_of, read_review, write_review
from tests.store.builders import phrase

HEADER = "status\tphrase\tsite\tacts\tforms\tgravities\tstrength\ttopical\n"
DECISIONS = [
    phrase("Well, well,", acts=frozenset({"greet", "part"})),
    phrase("'Tis so", "pending", "closer", strength=LOUD, topical=True, forms=frozenset()),
    phrase('"Olé"!', "blocked"),
    phrase("=)", site="emoji"),
]


@pytest.fixture
def path(tmp_path):
    return tmp_path / "pirate.review.tsv"


def rows(path):
    return list(csv.reader(path.read_text("utf-8-sig").splitlines(), delimiter="\t"))


def saved_again(table, encoding="utf-8", **dialect):
    text = io.StringIO()
    csv.writer(text, **{"delimiter": "\t", **dialect}).writerows(table)
    return text.getvalue().encode(encoding)


def bare(status, text):
    return phrase_of({"status": status, "phrase": text})


def test_the_file_reads_as_documented(path):
    write_review(path, [DECISIONS[0], bare("blocked", "babe")])
    assert path.read_text("utf-8-sig") == (
        f"{HEADER.rstrip()}\tfits\napproved\tWell, well,\topener\tgreet part\tall\tlight\tmarked\tno\t\n"
        "blocked\tbabe\t\t\t\t\t\t\t\n"
    )


@pytest.mark.parametrize(
    "save",
    [
        lambda table: saved_again(table),
        lambda table: saved_again(table, "utf-16"),
        lambda table: saved_again(table, "cp1252"),
        lambda table: saved_again(table, lineterminator="\r"),
        lambda table: saved_again(table, delimiter=","),
        lambda table: saved_again(table, delimiter=";"),
        lambda table: saved_again([["# a, b", ""], *table, [""] * 8], quoting=csv.QUOTE_ALL),
        lambda table: saved_again([row[::-1] for row in table]),
        lambda table: saved_again([[f" {cell} " for cell in row] + ["", ""] for row in table]),
        lambda table: saved_again([[row[0].title(), row[1], *map(str.upper, row[2:])] for row in table]),
        lambda table: saved_again(table).replace(b"\tyes", b"\tTRUE").replace(b"\tloud", b"\t3"),
        lambda table: saved_again(table).replace(b"'=", b"="),
        lambda table: saved_again(table).replace("é".encode(), "e\u0301".encode()),
    ],
)
def test_it_survives_a_spreadsheet(path, save):
    write_review(path, DECISIONS)
    path.write_bytes(save(rows(path)))
    assert read_review(path) == DECISIONS


@settings(max_examples=100, derandomize=True, deadline=None)
@given(st.text("=+-@'\"#,;a é🦜", max_size=6))
def test_any_phrase_comes_back_and_is_never_a_formula(tmp_path_factory, start):
    path = tmp_path_factory.mktemp("review") / "r.tsv"
    decision = phrase(" ".join(f"{start}x".split()))
    write_review(path, [decision])
    assert read_review(path) == [decision]
    assert not rows(path)[1][1].startswith(tuple("=+-@"))


def test_writing_keeps_comments_order_and_extra_columns(path):
    path.write_text(
        "status\tphrase\twhy\n# pet names\nblocked\tbabe\ttoo warm\nblocked\thon\nblocked\tdear\n"
    )
    write_review(path, [bare("blocked", "new"), bare("blocked", "dear"), bare("pending", "Babe!")])
    assert [row[:3] for row in rows(path)[1:]] == [
        ["# pet names"],
        ["pending", "Babe!", "too warm"],
        ["blocked", "dear", ""],
        ["blocked", "new", ""],
    ]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("blocked\tbabe", "line 1: expected a header"),
        (
            HEADER + "\n# note\nbanned\tbabe",
            "line 4: status is 'banned', but must be one of approved, pending",
        ),
        (HEADER + "blocked    babe", "line 2: status is 'blocked    babe'"),
        (HEADER + "approved\tAhoy,", "line 2: site is empty"),
        (HEADER + "approved\tAhoy,\topener\tgreet boast\tall\tlight\t2", "line 2: acts is 'greet boast'"),
        (HEADER + "blocked\t??", "line 2: .* save the file as UTF-8"),
        (HEADER + "blocked\t", "line 2: the phrase must be"),
    ],
)
def test_errors_name_the_file_and_line(path, text, message):
    path.write_text(text)
    with pytest.raises(StylizerError, match=f"pirate.review.tsv, {message}"):
        read_review(path)
    with pytest.raises(StylizerError):
        write_review(path, DECISIONS)
    assert path.read_text() == text


def test_a_decision_overrides_its_respelling_and_keeps_the_counts():
    learned = phrase("Lets gooo", "pending", authors=5, uses=8, distinctiveness=2.0)
    assert apply_decisions([learned], [phrase("Let's go!", site="closer"), phrase("Ahoy,")]) == (
        phrase("Let's go!", site="closer", authors=5, uses=8, distinctiveness=2.0),
        phrase("Ahoy,"),
    )


def test_a_block_covers_longer_phrases_but_not_longer_words():
    learned = [phrase(text) for text in ("Dear,", "My dear friend,", "Dearest,", "Friend, dear me,")]
    phrases = apply_decisions(learned, [bare("blocked", "DEAR"), phrase("Oh dear,")])
    assert [it.text for it in phrases if it.status == "approved"] == ["Dearest,"]
    assert phrases[0] == phrase("Dear,", "blocked")


def test_a_later_decision_lifts_a_block():
    phrases = apply_decisions([phrase("My dear,")], [bare("blocked", "dear"), bare("pending", "dear")])
    assert [it.status for it in phrases] == ["approved", "pending"]
