import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from stylizer.conversation.requests.directory import Directory
from stylizer.conversation.requests.patterns import VOCABULARY
from stylizer.conversation.requests.reader import (
    MAX_REQUEST,
    Request,
    Situation,
    read_interests,
    read_request,
)
from stylizer.store.persona_file import Card
from tests.conversation import request_examples as examples
from tests.conversation.request_examples import messages

DIRECTORY = Directory(examples.CARDS)
NAMES = [card.name for card in examples.CARDS]


def read(text, persona="plain", answering=False, asked=""):
    return read_request(text, DIRECTORY, Situation(persona, answering, asked))


def misread(block, expected, **situation):
    return {text: found for text in messages(block) if (found := read(text, **situation)) != expected}


@pytest.mark.parametrize("persona", examples.PERSONAS)
def test_a_persona_is_asked_for_in_many_ways(persona):
    assert misread(examples.PERSONAS[persona], Request(persona)) == {}


@pytest.mark.parametrize("intensity", examples.INTENSITIES)
def test_an_intensity_is_asked_for_in_many_ways(intensity):
    assert misread(examples.INTENSITIES[intensity], Request(None, intensity)) == {}


@pytest.mark.parametrize("wish", examples.WHILE_VOICED)
def test_words_with_other_uses_count_only_while_a_persona_talks(wish):
    assert misread(examples.WHILE_VOICED[wish], Request(*wish), persona="bard") == {}
    assert misread(examples.WHILE_VOICED[wish], None) == {}


def test_the_list_is_asked_for_in_many_ways():
    assert misread(examples.LISTS, Request()) == {}


def test_a_persona_that_is_not_installed_is_still_a_request():
    found = {text: read(text) for text in messages(examples.UNKNOWN)}
    assert {
        text for text, wish in found.items() if not wish or wish.persona in (None, "plain", *NAMES)
    } == set()


def test_near_misses_are_left_to_the_bot():
    assert misread(examples.NEAR_MISSES, None) == {}


@pytest.mark.parametrize("text", ["politician", "Bard", "I want the bard", "plain", "diva style"])
def test_a_bare_name_may_be_an_answer(text):
    assert read(text, persona="bard")
    assert read(text, persona="bard", answering=True) is None


@pytest.mark.parametrize("text", ["switch to coach", "I'll take Shakespeare", "I want the president"])
def test_choosing_an_alias_counts_only_after_the_list_of_voices(text):
    assert read(text, asked="menu")
    assert read(text) is read(text, persona="bard") is read(text, answering=True, asked="menu") is None


@pytest.mark.parametrize("text", ["talk like a senator", "Shakespeare mode", "switch to bard"])
def test_a_full_request_counts_in_place_of_an_answer(text):
    assert read(text, answering=True) == read(text) != None  # noqa: E711


@pytest.mark.parametrize(
    "text", ["tone it down", "talk normally", "no emoji please", "please be professional"]
)
def test_there_must_be_a_voice_to_change_in_place_of_an_answer(text):
    assert read(text, persona="bard", answering=True)
    assert read(text, answering=True) is None


def test_after_a_question_a_bare_alias_is_an_answer_but_a_name_is_not():
    assert read("coach", asked="question") is None
    assert read("athlete, please", asked="question") == Request("athlete")


def test_one_message_can_set_persona_and_intensity():
    assert read("talk like a bard and go all out") == Request("bard", "bold")
    assert read("Be a diva, but keep it subtle.") == Request("entertainer", "subtle")


def test_a_new_persona_is_known_by_its_name_and_aliases():
    directory = Directory([*examples.CARDS, Card("sea_dog", ("pirate", "old salt"), ())])
    for text in ("talk like a sea dog", "pirate mode", "be an old salt", "sea_dog", "talk like a priate"):
        assert read_request(text, directory, Situation()) == Request("sea_dog"), text


@pytest.mark.parametrize(("text", "interests"), examples.INTERESTS.items())
def test_interests(text, interests):
    assert read_interests(text, DIRECTORY) == interests


@settings(max_examples=300, derandomize=True, deadline=None)
@given(st.text(max_size=MAX_REQUEST + 9) | st.lists(st.sampled_from(VOCABULARY), max_size=30).map(" ".join))
def test_any_text_is_read_without_error(text):
    request = read(text, persona="bard")
    assert request is None or request.intensity in (None, "subtle", "normal", "bold")
    assert all(map(DIRECTORY.by_interest, read_interests(text, DIRECTORY)))


@pytest.mark.parametrize("text", ["plain", "Plain please", "subtle"])
def test_a_bare_setting_is_the_bots_while_no_persona_talks(text):
    assert read(text, asked="question") is None
    assert read(text, persona="bard")
    assert read(text, persona="bard", answering=True) is None
