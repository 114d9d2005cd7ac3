"""How a voice holds over several bubbles and turns."""

from itertools import pairwise

from stylizer import Stylizer
from tests.rasa.checks import BOOKED, HOURS, MORE, assert_styled_once, custom


def test_a_rule_with_three_responses_gets_one_flourish(voiced):
    first, *rest = voiced.exchange("/three")
    assert_styled_once(first, BOOKED)
    assert [(reply.text, reply.reason) for reply in rest] == [
        (HOURS, "one flourish a turn"),
        (MORE, "one flourish a turn"),
    ]


def test_an_action_with_two_messages_gets_one_flourish(voiced):
    assert [bool(reply.added) for reply in voiced.exchange(custom("two texts"))] == [True, False]


def test_the_flourish_goes_to_the_first_bubble_that_can_take_it(voiced):
    assert [bool(reply.added) for reply in voiced.exchange("/opt_out_first")] == [False, True]


def test_no_flourish_follows_a_grave_bubble(voiced):
    grave, more = voiced.exchange("/grave_reply")
    assert (grave.text, more.text) == (grave.plain, MORE)


def test_no_flourish_stands_beside_bad_news(voiced):
    assert [reply.reason for reply in voiced.exchange(custom("bad news"))][::2] == [
        "beside a grave reply"
    ] * 2


def test_one_form_of_address_and_no_repeats(voiced):
    replies = [voiced.exchange(message)[0] for message in ["/domain", "/unruled", custom("text")] * 4]
    addresses = {
        phrase.key for phrase in Stylizer().catalog.load("politician").phrases if phrase.site == "address"
    }
    assert len({phrase for reply in replies for phrase in reply.phrases} & addresses) <= 1
    assert not any(set(one.phrases) & set(other.phrases) for one, other in pairwise(replies))
    assert len({reply.phrases[0] for reply in replies if reply.phrases}) >= 4


def test_a_grave_message_keeps_the_bot_plain_to_the_end_of_the_session(voiced):
    replies = [voiced.exchange(message)[0] for message in ["my father died", *["/domain"] * 8]]
    assert [reply.text for reply in replies] == [BOOKED] * 9
    voiced.say("/session_start")
    assert_styled_once(*voiced.exchange("/domain"), BOOKED)


def test_a_grave_message_counts_even_if_no_persona_answered_it(chat):
    chat.say("my father died")
    chat.set_slot("persona", "politician")
    assert chat.exchange("/domain")[0].reason == "after a grave message"


def test_asking_for_a_persona_ends_the_quiet(voiced):
    voiced.say("my father died")
    voiced.say("talk like a bard")
    assert_styled_once(*voiced.exchange("/domain"), BOOKED, "bard")


def test_a_seed_makes_conversations_repeat(embed):
    bot = embed(persona="bard", seed=3)
    one, other = ([chat.texts("/domain") for _ in range(4)] for chat in (bot.chat(), bot.chat()))
    assert one == other
    assert one[0] != one[1]
