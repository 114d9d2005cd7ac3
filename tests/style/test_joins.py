import pytest

from stylizer.style.check import passes
from stylizer.style.edits import Edit
from stylizer.text.reading import read
from tests.store.builders import phrase
from tests.style.voices import voice

PATHS = [
    f"{before} incredibly {after}"
    for before in ("a", "am", "is")
    for after in ("nice", "happy", "good", "available", "beautiful")
]


@pytest.mark.parametrize(
    ("plain", "styled"),
    [
        ("Your table is booked for 7 pm.", "I can report that your table is booked for 7 pm."),
        ("I found 3 hotels in Paris.", "I can report that I found 3 hotels in Paris."),
        (
            "American Airlines has a flight for $120 that leaves at 9 am.",
            "I can report that American Airlines has a flight for $120 that leaves at 9 am.",
        ),
        ("Sure. I found a bus at 9.", "Sure. I can report that I found a bus at 9."),
        ("{name} is booked for Friday.", "I can report that {name} is booked for Friday."),
        # A frame needs a whole statement, whose first word is surely a name or surely none.
        ("The Lemonheads are playing on Friday.", None),
        ("Okay, your table is booked.", "Okay, I can report that your table is booked."),
        ("Would you like a table?", None),
        ("Booked for 7 pm.", None),
        ("The Acme shuttle is booked.", "I can report that the Acme shuttle is booked."),
        ("Late arrivals are booked for 9 pm.", "I can report that late arrivals are booked for 9 pm."),
        ("That is booked for 7 pm.", None),
        ("Sorry, your table is booked.", None),
    ],
)
def test_a_frame_carries_a_statement(tmp_path, plain, styled):
    assert voice(tmp_path, before_result="I can report that")(plain).text == (styled or plain)


@pytest.mark.parametrize(
    ("plain", "styled"),
    [
        ("Hello!", "Hello, champ!"),
        ("Which city?", "Which city, champ?"),
        ("which city", "which city, champ"),
        ("How about Dopo in Oakland?", "How about Dopo in Oakland, champ?"),
        ("See you soon! 👋", "See you soon, champ! 👋"),
        ("I found Mr. Lee at St. Mary Pizza.", "I found Mr. Lee at St. Mary Pizza, champ."),
        ("Okay, it opens at 9 a.m.", None),
        ("<p>Your order is ready.</p>", "<p>Your order is ready, champ.</p>"),
        ("## Hours\nWe open at seven.", "## Hours\nWe open at seven, champ."),
        ("Our pizzas are:\nMargherita\nGarden veggie", None),
        ("Reply with STOP", None),
        ("Sarah, your table is booked.", None),
        ("Is that right, John?", None),
        ("Hi Mark, your table is booked.", None),
        ("I recommend the film What Women Want?", None),
        ("**Your table is booked.\nSee you at the door.**", None),
        ("> Parking is free for guests\nwho stay two nights.", None),
        ("It opens at 9 a.m.", None),
        ("The movie is Mamma Mia!", None),
        ("We serve tea, coffee, juice.", None),
        ("The menu is at https://example.com/menu", None),
        ("Write to desk@example.com.", None),
        ('The sign says "we are open."', None),
        ("Hello {name}! Which city?", None),
        ("Hi Maria! Which city?", None),
        ("Which city, sir?", None),
        ("# Our menu", None),
        ("- Soup of the day\n- Fresh salad", None),
        ("| Dish | Price |\n| --- | --- |\n| Soup | $4 |", None),
        ("Our menu\n========", None),
        ("Name: Ann\nCity: Paris", None),
        ("```\nRun the setup script.\n```", None),
        ("<b>Your table is booked.</b>", None),
        ("*Your table is booked*", None),
    ],
)
def test_an_address_goes_where_it_breaks_nothing(tmp_path, plain, styled):
    assert voice(tmp_path, address="champ")(plain).text == (styled or plain)


def test_a_list_is_introduced_in_voice_and_left_whole(tmp_path):
    styled = voice(tmp_path, address="champ,", happy_emoji="✨")(
        "You can ask me about:\n- the menu\n- our hours"
    )
    assert styled.text == "Champ, you can ask me about:\n- the menu\n- our hours"


@pytest.mark.parametrize(
    ("plain", "styled"),
    [
        ("Goodbye!", "Goodbye! Adieu!"),
        ("have a great day", "have a great day. Adieu!"),
        ("Which day suits you?", None),
        ("Your table is booked.", None),
    ],
)
def test_a_farewell_follows_only_a_parting(tmp_path, plain, styled):
    assert voice(tmp_path, farewell="Adieu!")(plain).text == (styled or plain)


@pytest.mark.parametrize(
    ("plain", "styled"),
    [
        ("Dopo is a nice restaurant.", "Dopo is an incredibly nice restaurant."),
        ("I am happy to help.", "I am incredibly happy to help."),
        ("It is not a nice restaurant.", None),
        ("The offer is good for two people.", None),
        ("It is a good 4 star hotel.", None),
        ("The table is available.", None),
        ("I found A Beautiful Mind.", None),
    ],
)
def test_an_intensifier_needs_a_gradable_word(tmp_path, plain, styled):
    assert voice(tmp_path, paths=PATHS, degree="incredibly")(plain, intensity="bold").text == (
        styled or plain
    )


@pytest.mark.parametrize("protect", [["a nice day"], [(5, 15)], "a nice day"])
def test_the_caller_can_protect_a_span(tmp_path, protect):
    style = voice(tmp_path, paths=["a truly nice"], degree="truly")
    assert style("Have a nice day.", intensity="bold").text == "Have a truly nice day."
    assert style("Have a nice day.", intensity="bold", protect=protect).text == "Have a nice day."


def test_a_protected_word_keeps_its_capital(tmp_path):
    style = voice(tmp_path, before_result="I can report that")
    assert style("Your Song is booked for 7 pm.", protect=["Your Song"]).reason == "no phrase fits"


def test_a_phrase_does_not_echo_the_reply(tmp_path):
    style = voice(tmp_path, before_question="Tell me true,")
    assert style("What time suits you?").text == "Tell me true, what time suits you?"
    assert style("What time should I tell the kitchen?").reason == "no phrase fits"
    assert style("Which waiter tells the kitchen?").reason == "no phrase fits"


@pytest.mark.parametrize(
    ("edit", "protected", "is_passed"),
    [
        (Edit(0, 0, "Champ, ", "", "champ", "address", mend=(0, 1, "i")), [], True),
        (Edit(8, 8, "old ", "", "old", "intensifier", mend=(6, 7, "an")), [], True),
        (Edit(0, 0, "Champ, ", "", "champ", "address", mend=(0, 1, "i")), [(0, 2)], False),
        (Edit(0, 0, "Champ, ", "", "champ", "address", mend=(8, 11, "car")), [], False),
        (Edit(6, 6, "not ", "", "not", "intensifier"), [], False),
        (Edit(6, 6, "not ", "", "old", "intensifier"), [], False),
        (Edit(8, 11, "old", "bus", "old", "intensifier"), [], False),
        (Edit(9, 9, "old", "", "old", "intensifier"), [], False),
        (Edit(8, 8, "old ", "", "old", "intensifier"), [(6, 11)], False),
    ],
)
def test_the_check_lets_only_listed_edits_through(edit, protected, is_passed):
    approved = {"champ": phrase("champ,", site="address"), "old": phrase("old", site="intensifier")}
    assert passes(read("It is a bus.", protected), [edit], approved) is is_passed


def test_no_blocked_phrase_forms_across_a_join(tmp_path):
    style = voice(
        tmp_path,
        blocked=["so happy"],
        paths=["am so glad", "am so happy"],
        predicate_degree="so",
        address="champ",
    )
    assert style("I am glad to help.", intensity="bold").text == "I am so glad to help, champ."
    assert style("I am happy to help.", intensity="bold").text == "I am happy to help, champ."


def test_a_cancellation_is_not_cheered(tmp_path):
    style = voice(tmp_path, cheer="Yay!")
    assert style("Your booking is confirmed.").text == "Yay! Your booking is confirmed."
    assert style("Your booking is cancelled.").text == "Your booking is cancelled."


@pytest.mark.parametrize(
    "text",
    [
        "Windows users can download it from our site.",
        "Target stores are open until nine.",
        "Reading station is ten minutes away.",
        "Don will pick you up at the hotel.",
        "Will from sales can show you round.",
        "May is fully open for bookings.",
        "A is the right answer to that one.",
        "A+ Haircuts is a salon in Sunnyvale.",
        "Young the Giant is playing on Friday.",
        "Teams meetings are open to all.",
        "Orange customers can roam for free.",
    ],
)
def test_a_name_that_is_also_a_word_keeps_its_capital(tmp_path, text):
    style = voice(tmp_path, address="champ,", before_statement="In sooth,")
    assert all(text[:-1] in style(text, seed=seed).text for seed in range(10))


@pytest.mark.parametrize(
    "text",
    ["Here is an example:\n\n```\nprint(1)\n```", "To start over, type /restart", "Try this:\n\nmake clean"],
)
def test_nothing_follows_what_the_user_must_copy(tmp_path, text):
    styled = voice(tmp_path, address="champ,", happy_emoji="✨")(text, intensity="bold")
    assert styled.text.endswith(text[-10:]) and styled.reason in (None, "no phrase fits")


def test_the_number_of_a_step_ends_no_sentence(tmp_path):
    style = voice(tmp_path, address="champ")
    assert style("Step 1. Open the door.").text.startswith("Step 1. Open the door")
    assert style("Number one. Open the door.").text.startswith("Number one, champ. Open")


def test_regret_is_not_said_twice(tmp_path):
    style = voice(tmp_path, regret="Alas,")
    assert style("I was unable to book the table.").text == "Alas, I was unable to book the table."
    assert style("I'm afraid I was unable to book the table.").reason == "bad news"
