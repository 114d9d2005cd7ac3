import os
import re
import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from stylizer import StylizerError
from stylizer.style.options import INTENSITIES
from stylizer.text.meanings import plain_wordings
from stylizer.text.reading import MAX_REPLY
from tests.style.voices import SHIPPED, STYLIZER, playful

FACT = re.compile(r"\d+|n't|\b(?:not?|never|must|should|if|unless)\b")
PROSE = [
    *"Hello|Okay,|Your table is booked|Which day suits you|It is a nice room|I am happy to help".split("|"),
    *"Would you like me to|You can pay|You must not wait".split("|"),
    *"If you need help|I don't have 2|You should ask".split("|"),
    *"Please confirm|Goodbye|Thank you|an interesting offer|Dr.|and|The|😊|:)".split("|"),
]
SPANS = [
    *[
        "{guest_name}",
        "{{ a nice day }}",
        "`Run it. Now`",
        "https://example.com/a?b=c.d",
        "ann.lee@example.com",
    ],
    *["[It is a nice page. Go](https://example.com)", "**A nice room. Really**", "<b>It is a nice room.</b>"],
    *[
        '"It is a nice day. Smile!"',
        "<@U123>",
        "<https://example.com|a nice page>",
        "_a nice touch_",
        "~a nice try~",
    ],
    *[
        "$1,250.50",
        "7:30 p.m.",
        "March 3rd, 2027",
        "+1 555-010-0199",
        "St. Regis New York",
        "Panic! At The Disco",
    ],
]
JOINS = [" ", " ", ". ", "! ", "? ", ", ", "\n", "\n\n", ":\n- ", "\r\n"]
pieces = st.lists(
    st.tuples(st.sampled_from(PROSE * 2 + SPANS), st.sampled_from(JOINS)), min_size=1, max_size=5
)
options = st.fixed_dictionaries(
    {
        "persona": st.sampled_from(SHIPPED),
        "intensity": st.sampled_from(INTENSITIES),
        "seed": st.integers(0, 99),
    }
)
seeded = settings(max_examples=800, derandomize=True, deadline=None, database=None)


def style(text, persona, **options):
    return playful(persona, **options).say(text)


def words(text):
    return [
        "a" if word == "an" else word for word in re.findall(r"[\w']+", text.casefold().replace("’", "'"))
    ]


def assert_plain_plus_listed_edits(plain, styled, persona):
    """Judged apart from the product's own check."""
    assert styled.reason not in ("failed", "failed the check")
    assert (styled.reason is None) == bool(styled.added) == (styled.text != plain)
    rows = {it.key: it for it in STYLIZER.catalog.load(persona).phrases if it.status == "approved"}
    restored = styled.text
    for (start, end), edit in reversed(list(zip(styled.added, styled.edits, strict=True))):
        assert words(styled.text[start:end]) == words(rows[edit.phrase].text)
        if edit.old:
            assert any(
                tuple(edit.old.lower().split()) in plain_wordings()[it] for it in rows[edit.phrase].fits
            )
        restored = restored[:start] + edit.old + restored[end:]
    assert words(restored) == words(plain)
    assert styled.text.count("\n") == plain.count("\n")


@seeded
@given(st.text(max_size=60) | st.text("aI .?!,:\n*_`\"'[](){}<>😊", max_size=30), options)
def test_any_text_comes_back_as_itself_plus_listed_edits(text, options):
    assert_plain_plus_listed_edits(text, style(text, **options), options["persona"])


@seeded
@given(pieces, options, st.booleans())
def test_replies_keep_their_facts_and_spans(pieces, options, is_trimmed):
    text = "".join(piece + join for piece, join in pieces)
    text = text.rstrip() if is_trimmed else text
    styled = style(text, **options)
    assert_plain_plus_listed_edits(text, styled, options["persona"])
    assert all(styled.text.count(span) == text.count(span) for span in SPANS)
    assert FACT.findall(styled.text.lower()) == FACT.findall(text.lower())


@settings(seeded, max_examples=400)
@given(pieces, options)
def test_with_rewording_off_words_are_only_added(pieces, options):
    text = "".join(piece + join for piece, join in pieces)
    remaining = iter(words(style(text, reword=False, **options).text))
    assert all(word in remaining for word in words(text))


@settings(seeded, max_examples=400)
@given(pieces, st.integers(0, 99), st.sampled_from(INTENSITIES))
def test_thou_never_stands_beside_you(pieces, seed, intensity):
    text = "".join(piece + join for piece, join in pieces)
    said = set(words(style(text, "bard", seed=seed, intensity=intensity).text))
    assert said.isdisjoint({"you", "your"}) or said.isdisjoint({"thou", "thee", "thy", "thine"})


@pytest.mark.parametrize("persona", SHIPPED)
@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("I am so sorry that your father has passed away.", "grave"),
        ("If you are in danger, call 911 now.", "grave"),
        ("Please enter your password.", "about a credential"),
        ("Ihr Tisch ist für 19 Uhr reserviert.", "not English"),
        ("您的餐桌已预订。", "not English"),
        ("", "no words"),
        ("555-0100", "no words"),
        ("a " * MAX_REPLY, "too long"),
    ],
    ids=lambda value: value[:20],
)
def test_some_replies_stay_plain(persona, text, reason):
    styled = STYLIZER.style(text, persona, intensity="bold")
    assert (styled.text, styled.added, styled.reason) == (text, (), reason)


@pytest.mark.parametrize("persona", SHIPPED)
@pytest.mark.parametrize("text", ["Your payment was declined.", "Please confirm a transfer of $900 to Ann."])
def test_even_an_everyday_bot_is_calm_on_money_and_bad_news(persona, text):
    rows = {phrase.key: phrase for phrase in STYLIZER.catalog.load(persona).phrases}
    for seed in range(20):
        assert all(
            rows[key].gravities - {"light"}
            for key in style(text, persona, intensity="bold", seed=seed).phrases
        )


def test_a_failure_of_ours_gives_the_plain_reply(monkeypatch, caplog):
    monkeypatch.setattr("stylizer.text.reading.judge", lambda tokens: {}[str(tokens)])
    styled = STYLIZER.style("Your table is booked, Ann.", "bard")
    assert (styled.text, styled.reason) == ("Your table is booked, Ann.", "error")
    assert "KeyError" in caplog.text and "Ann" not in caplog.text


@pytest.mark.parametrize("wrong", [{"persona": "pirate"}, {"intensity": "loud"}, {"method": "llm"}])
def test_a_wrong_option_is_named(wrong):
    with pytest.raises(StylizerError, match=next(iter(wrong.values()))):
        STYLIZER.style("Hello!", **{"persona": "bard", **wrong})


@pytest.mark.parametrize("method", ["default", "paper"])
def test_a_seed_gives_the_same_reply_in_any_process(method):
    texts = ["Your table is booked for 7 pm.", "Which day suits you?", "The pizza is very tasty."]
    command = [
        sys.executable,
        "-m",
        "stylizer",
        "say",
        "--persona=entertainer",
        "--seed=5",
        f"--method={method}",
    ]
    environment = {**os.environ, "PYTHONHASHSEED": "123", "PYTHONUTF8": "1"}
    said = subprocess.check_output(command, input="\n".join(texts), encoding="utf-8", env=environment)
    here = [STYLIZER.style(text, "entertainer", seed=5, method=method).text for text in texts]
    assert said.splitlines() == here != texts
