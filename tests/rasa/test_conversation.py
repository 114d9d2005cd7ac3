"""How a voice holds over several bubbles and turns."""

from itertools import pairwise

from tests.rasa.checks import BOOKED, MORE, assert_styled_once, custom, flourishes, keys


def test_a_rule_with_three_responses_gets_one_flourish(voiced):
    assert flourishes(voiced, "/three") == [True, False, False]


def test_a_later_bubble_is_still_reworded(voiced):
    first, _, last = voiced.exchange("/three")
    assert_styled_once(first, BOOKED)
    assert_styled_once(last, MORE)


def test_an_action_with_two_messages_gets_one_flourish(voiced):
    assert flourishes(voiced, custom("two texts")) == [True, False]


def test_the_flourish_goes_to_the_first_bubble_that_can_take_it(voiced):
    assert flourishes(voiced, "/opt_out_first") == [False, True]


def test_no_flourish_follows_a_grave_bubble(voiced):
    grave, more = voiced.exchange("/grave_reply")
    assert (grave.text, more.text) == (grave.plain, MORE)


def test_bad_news_does_not_mute_its_neighbours(voiced):
    assert_styled_once(voiced.exchange(custom("bad news"))[-1], "Is there anything else I can help with?")


def test_one_form_of_address_and_no_repeats(voiced):
    replies = [voiced.exchange(message)[0] for message in ["/domain", "/unruled", custom("text")] * 4]
    assert len({phrase for reply in replies for phrase in reply.phrases} & keys("address")) <= 1
    habits = keys("habit")
    assert not any(set(one.phrases) & set(other.phrases) - habits for one, other in pairwise(replies))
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
