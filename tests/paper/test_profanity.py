import pytest

from stylizer.text.profanity import is_profane
from stylizer.text.tokens import tokenize

PROFANE = """
    fuck FUCKING fuuuuck motherfuckers unfuckingbelievable f*ck f**king f*** f-ing f'ing f.u.c.k fück ｆｕｃｋ
    sh*t sh!t sh1t $hit shiiiit bullshit b*tch biiitch a$$ asssss ass's dumbass bad-ass a-hole dickheads
    goddamn damn'd whoreson wtf lmfaooo af #fuckyeah 🖕🏽 retarded faggot niggas hell crappy
"""
CLEAN = """
    god omg gosh as class assist assess passion bass hello he'll shell who're cocktail peacock Dickens title
    Scunthorpe shiitake Shiite analysis annals therapist rapping grape Sussex spicy Japan raccoon restful
    cumulative homogeneous F-35 455 5 * *bold* snake_case sooo folks y'all 🍕
"""


@pytest.mark.parametrize("word", PROFANE.split())
def test_profanity_is_caught_however_it_is_spelled(word):
    assert is_profane(word)


@pytest.mark.parametrize("word", [*CLEAN.split(), ""])
def test_innocent_words_pass(word):
    assert not is_profane(word)


@pytest.mark.parametrize("text", ["holy sh*t!", "so f**king good", "what the f***"])
def test_a_masked_word_is_still_caught_after_tokenizing(text):
    assert any(map(is_profane, tokenize(text)))
