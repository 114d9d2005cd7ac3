"""Play needs evidence, and the evidence is mostly in the context."""

import json

import pytest

from stylizer.store.review import phrase_of
from stylizer.style.inventory import is_for_a_crowd
from tests.cli.running import records
from tests.style.voices import SHIPPED, STYLIZER, playful

FUNERAL_HOME = [
    "The viewing is booked for Thursday at 4 pm.",
    "Which hymns would the family like?",
    "The flowers will be at the chapel by nine.",
    "You can collect the urn from our office.",
]
BANK = [
    "Your balance is $40.",
    "Which account should the transfer come from?",
    "The interest rate on this loan is 4%.",
]
ORDERED = "Your pizza is ordered."


def is_ever_playful(text, **options):
    for persona in SHIPPED:
        rows = {phrase.key: phrase for phrase in STYLIZER.catalog.load(persona).phrases}
        for seed in range(10):
            styled = STYLIZER.conversation(persona, seed=seed, intensity="bold", **options).say(text)
            if any("sober" not in rows[key].gravities for key in styled.phrases):
                return True
    return False


@pytest.mark.parametrize(
    "text", [FUNERAL_HOME[0], "Your exit meeting with HR is booked for 3 pm.", "Your appointment is booked."]
)
def test_with_no_context_a_booking_is_no_cause_for_play(text):
    assert not is_ever_playful(text)


def test_doubt_gives_courtesy_and_not_silence():
    assert all(STYLIZER.style("Your appointment is booked.", persona).edits for persona in SHIPPED)


def test_an_everyday_subject_or_bot_is_cause_for_play():
    assert is_ever_playful(ORDERED)
    assert is_ever_playful("Is there anything else?", about="Takes orders for a pizzeria.")
    assert not is_ever_playful("Is there anything else?")


@pytest.mark.parametrize(
    "context", [{"responses": FUNERAL_HOME}, {"responses": BANK}, {"about": "A funeral home."}]
)
def test_some_bots_are_never_playful(context):
    assert not is_ever_playful(ORDERED, **context)


def test_a_painful_trade_gets_a_voice_only_for_pleasantries():
    conversation = STYLIZER.conversation("bard", responses=FUNERAL_HOME)
    assert conversation.say("Hello! How can I help?").edits
    assert conversation.say("The car is booked for 4 pm.").reason == "a painful trade"


@pytest.mark.parametrize(
    "text",
    [
        "Inject 10 units before each meal.",
        "By continuing, you consent to the processing of your data.",
        "EMERGENCY! I have a few urgent questions. Try to stay calm.",
        "This pizza may contain nuts.",
        "You can look for missing persons on this page.",
    ],
)
def test_doses_consent_and_emergencies_stay_plain(text):
    assert not STYLIZER.style(text, "entertainer", intensity="bold").edits


@pytest.mark.parametrize(
    "text",
    [
        "Hallo! I'm your help desk assistant.",
        "This is a test",
        "The spring issue of our magazine is out.",
        "I can open a ticket, reset a password or check the status of an incident.",
    ],
)
def test_ordinary_replies_are_not_silenced(text):
    assert STYLIZER.style(text, "politician").edits


@pytest.mark.parametrize("message", ["It's stage four.", "Grandma didn't make it.", "my father died"])
def test_a_grave_message_quiets_the_rest_until_a_voice_is_asked_for(message):
    conversation = playful("athlete")
    conversation.hear(message)
    assert [conversation.say(ORDERED).text for _ in range(20)] == [ORDERED] * 20
    assert conversation.hear("talk like an athlete").edits and conversation.say(ORDERED).edits


@pytest.mark.parametrize("request_", ["Tone it down.", "No emoji please.", "Talk like a bard."])
def test_a_request_does_not_hide_a_grave_message(request_):
    conversation = playful("athlete")
    assert not conversation.hear(f"My son died last night. {request_}").edits
    assert conversation.say(ORDERED).reason == "after a grave message"


def test_a_message_that_may_be_grave_ends_play_but_not_courtesy():
    conversation, rows = playful("athlete", intensity="bold"), STYLIZER.catalog.load("athlete").phrases
    conversation.hear("How many tablets of ibuprofen can I take for this headache?")
    said = {key for _ in range(20) for key in conversation.say(ORDERED).phrases}
    assert said and all("sober" in row.gravities for row in rows if row.key in said)


def test_in_doubt_nothing_is_called_good_news():
    for persona in SHIPPED:
        glad = {row.key for row in STYLIZER.catalog.load(persona).phrases if "success" in row.fits}
        said = (STYLIZER.style(FUNERAL_HOME[0], persona, seed=it, intensity="bold") for it in range(20))
        assert glad and all(glad.isdisjoint(each.phrases) for each in said)


@pytest.mark.parametrize(
    "about",
    [
        "A bank.",
        "A florist.",
        "A tyre fitter.",
        "Answers questions on bank accounts and loans.",
        "Books tables at a restaurant.",
    ],
)
def test_a_short_description_does_not_silence_an_ordinary_bot(about):
    assert STYLIZER.conversation("bard", about=about).say("Your appointment is booked.").edits


@pytest.mark.parametrize("name", ["Ann Lee", "Lee", "Grace Young"])
def test_a_name_is_no_grave_message(name):
    conversation = playful("bard")
    conversation.hear(name, in_form=True)
    assert conversation.say(ORDERED).edits


def test_so_does_a_grave_reply():
    conversation = playful("athlete")
    conversation.say("I am so sorry that your father has died.")
    assert conversation.say(ORDERED).reason == "after a grave reply"


def test_a_plain_bubble_does_not_mute_its_neighbours():
    for other in ("Please enter your password.", "Ihr Tisch ist für 19 Uhr reserviert."):
        plain, beside = playful("bard").say_all([other, "Is there anything else?"])
        assert plain.text == other and beside.edits


def test_the_owner_can_overrule_the_reader():
    text = "Please enter your password."
    assert playful("bard").say(text, stylize=True).edits and not playful("bard").say(text).edits


@pytest.mark.parametrize(("switch", "site"), [("emoji", "emoji"), ("addresses", "address")])
def test_the_owners_switches(switch, site):
    def sites(**options):
        said = (
            playful("entertainer", seed=seed, intensity="bold", **options).say(ORDERED) for seed in range(40)
        )
        return {edit.site for styled in said for edit in styled.edits}

    assert sites() - sites(**{switch: False}) == {site}


def test_a_fixed_voice_cannot_be_changed():
    conversation = playful("bard", fixed=True)
    for message in ("talk like a politician", "talk normally", "go all out"):
        assert "only voice" in conversation.hear(message).text
    assert (conversation.preferences.persona, conversation.preferences.intensity) == ("bard", "normal")


@pytest.mark.parametrize(
    "text", ["folks", "my lovelies", "distinguished guests", "y'all", "beautiful people", "champ", "boss"]
)
def test_an_address_is_to_one_person(text):
    row = phrase_of(
        {"status": "approved", "phrase": text, "site": "address", "strength": "mild"}
        | dict.fromkeys(("acts", "forms", "gravities"), "all")
    )
    assert is_for_a_crowd(row) is (text not in ("champ", "boss"))


def test_say_takes_a_bot_as_its_context(tmp_path):
    responses = {f"utter_{number}": [{"text": text}] for number, text in enumerate(FUNERAL_HOME)}
    (tmp_path / "domain.yml").write_text(json.dumps({"responses": responses}))
    for options, reason in (((), None), (("--bot", tmp_path), "a painful trade")):
        assert records("say", "The car is booked for 4 pm.", "-p", "bard", *options)[0]["reason"] == reason
