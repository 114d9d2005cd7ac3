"""How a sentence is built, as far as that decides what can be joined to it."""

import re
from typing import Literal

from stylizer.text.labels import Form
from stylizer.text.lexicon import is_common_word, is_seldom_name
from stylizer.text.notation import word_list
from stylizer.text.sentences import OPAQUE, Sentence, is_capitalised

Initial = Literal["lower", "keep", "unsure"]

_ASKING, _AUXILIARIES, _PRONOUNS = word_list("asking"), word_list("auxiliaries"), word_list("pronouns")
_PREPOSITIONS, _DETERMINERS = word_list("prepositions"), word_list("determiners")
_FUNCTION_WORDS = _ASKING | _PREPOSITIONS | _PRONOUNS | _DETERMINERS | {"if", "let"}
_CONNECTIVES, _NEGATIONS, _STRESSED = word_list("connectives"), word_list("negations"), word_list("stressed")
_COURTESIES, _CROWDS, _COPYING = word_list("courtesies"), word_list("crowds"), word_list("copying", "typing")
_ABSTRACT = re.compile(
    r"...(?:[st]ions?|ments?|ity|ies|[ae]nces?|ees|[ae]nts|ures?|ness|ous|ive|[ai]ble|[ciu]al)$"
)
_VOWEL_SOUND = re.compile(r"(?!uni(?!m|n)|us[eu]|eu|one)[aeiou]|honest|hono|hour", re.IGNORECASE)

# Words that answer or greet before the sentence proper starts. Nothing goes in front of them.
_LEAD = re.compile(
    r"(?:(?:hi|hello|hey|howdy|hiya|greetings)(?: there| again)?|good (?:morning|afternoon"
    r"|evening|day|night|news)"
    r"|ok(?:ay)?|k|sure(?: thing)?|yes|yeah|yep|yup|no(?: problem| worries)?|nope|al+ ?right"
    r"|great|good|perfect|cool"
    r"|excellent|awesome|wonderful|fine|nice|certainly|absolutely|of course|got it|understood|done|very well"
    r"|thanks|thank you|sorry|welcome(?: back)?|congrat(?:s|ulations)|(?:good ?)?bye|you(?:'re"
    r"| are) welcome)\b",
    re.IGNORECASE,
)
_VOCATIVE = re.compile(
    r"\b(?:sir|madam|ma'?am|dear|buddy|mate|pal|dude|bro|folks|guys|my friend)\b"
    r"|, (?:friend|human|\{[^{}]*\}) ?(?:[,.!?]|$)|^\{[^{}]*\},",
    re.IGNORECASE,
)


def lead_length(sentence: Sentence) -> int:
    """How many words an opening "Okay" or "Good morning" has."""
    match = _LEAD.match(" ".join(sentence.words[:3]))
    return match[0].count(" ") + 1 if match else 0


def clause_start(sentence: Sentence) -> int:
    """The first word of the sentence proper, after any "Okay,", "Thanks {name}," or "And"."""
    words, start = sentence.words, 0
    if "," in words[1:5]:
        length = lead_length(sentence) or is_connective(words[0])
        length += bool(length) and words[length : length + 1] == [OPAQUE]
        start = length + 1 if length and words[length : length + 1] == [","] else 0
    start += words[start : start + 1] in (["and"], ["so"], ["but"], ["now"]) and words[
        start + 1 : start + 2
    ] != [","]
    return start if start < len(words) else 0


def is_addressed(sentence: Sentence, place: int) -> bool:
    """Whether what stands at `place`, after a greeting, is the user's name."""
    word, *rest = sentence.words[place : place + 2]
    is_name = is_capitalised(sentence.tokens[place]) and (rest in ([], [","]) or not is_common_word(word))
    return is_name or word in (OPAQUE, "@", "*") or word[0] == "@"


def has_address(text: str, sentences: list[Sentence]) -> bool:
    """Whether the reply already calls the user something."""
    for sentence in sentences:
        length = lead_length(sentence)
        place = length and (clause_start(sentence) or length)
        if 0 < place < len(sentence.words) and is_addressed(sentence, place):
            return True
        if not length and _is_named(sentence.tokens[: len(sentence.words)]):
            return True
    return bool(_VOCATIVE.search(text))


def is_crowd(words: list[str]) -> bool:
    """Whether a form of address speaks to more than one."""
    return not _CROWDS.isdisjoint(words) or any(re.search("[^sui]s$", word) for word in words)


def asks_to_copy(words: list[str]) -> bool:
    return not _COPYING.isdisjoint(words[-6:])


def starts_with_vowel(word: str) -> bool:
    return bool(_VOWEL_SOUND.match(word))


def _is_named(tokens: list[str]) -> bool:
    """As in "Sarah, it is booked" and "Is that right, John?", but not "Paris, France"."""
    if len(tokens) < 4:
        return False
    if tokens[1] == "," and is_capitalised(tokens[0]) and not is_capitalised(tokens[2]):
        return not is_common_word(tokens[0])
    return tokens[-2] == "," and tokens[-3].islower() and tokens[-1].istitle() and tokens.count(",") == 1


def is_negated(words: list[str]) -> bool:
    return not _NEGATIONS.isdisjoint(words) or any(word.endswith("n't") for word in words)


def opens_question(word: str) -> bool:
    return word in _ASKING or word in _AUXILIARIES and word not in ("will", "have", "do")


def is_connective(word: str) -> bool:
    return word in _CONNECTIVES


def forms_of(sentence: Sentence) -> tuple[Form, ...]:
    """Of the sentence proper. Tagging is the dearest step, and a question shows its build without it."""
    start, stop = clause_start(sentence), sentence.stop
    words = sentence.words[start:]
    if len(words) < 2 or not start and lead_length(sentence) or is_connective(words[0]):
        return ("fragment",)
    first, second = words[:2]
    is_inverted = first in _AUXILIARIES and (second in _PRONOUNS or "?" in stop)
    is_asking = first in _ASKING or first in _PREPOSITIONS and second in _ASKING
    if first in _COURTESIES or is_inverted and first in ("can", "could", "may") and second in ("i", "you"):
        return ("request",)
    if is_inverted or is_asking and ("?" in stop or not stop) and second != "about":
        return ("question",) if _COURTESIES.isdisjoint(words) else ("request",)
    if "?" in stop or is_asking:
        return ("fragment",)
    tags = sentence.tags[start:]
    if tags[0] == "VERB" and not first.endswith(("ing", "ed", "s")) and first not in ("let", "let's", "have"):
        is_titled = tags[1] in ("AUX", "VERB") or sentence.act not in ("instruct", "ask", "confirm")
        return ("fragment",) if is_titled else ("command",) if _COURTESIES.isdisjoint(words) else ("request",)
    # "For safety, guests wear a badge."
    comma = words.index(",") + 1 if tags[0] in ("ADP", "SCONJ", "PART") and "," in words[:-2] else 0
    if not _is_clause(words[comma:], tags[comma:]):
        return ("fragment",)
    is_stressed = is_negated(words) or not _STRESSED.isdisjoint(words)
    return ("statement", "rule") if is_stressed and not first.startswith("i") else ("statement",)


def _is_clause(words: list[str], tags: list[str]) -> bool:
    stem, _, clitic = words[0].partition("'")
    if stem in _PRONOUNS:
        return bool(clitic) or "AUX" in tags[1:4] or "VERB" in tags[1:4]
    if not (stem in _DETERMINERS or stem == OPAQUE or tags[0] in ("PROPN", "NOUN", "NUM", "ADJ")):
        return False
    for word, tag, before in zip(words[1:12], tags[1:12], tags, strict=False):
        if word in (",", ":", "-") or word in _ASKING:
            return False
        if word in _AUXILIARIES or tag == "VERB" and word.endswith("s"):
            return True
        if tag == "VERB" and before in ("NOUN", "PROPN") and not word.endswith(("ing", "ed", "en")):
            return True
    return False


def initial_of(sentence: Sentence, place: int) -> Initial:
    """What the first letter at `place` must do when words go before it. A name keeps its capital."""
    first, second, third = [*sentence.tokens[place : place + 3], "", ""][:3]
    word, next_word = first.lower().replace("’", "'"), second.lower()
    stem = word.partition("'")[0]
    if first == OPAQUE or first[0].isalnum() and not is_capitalised(first):
        return "keep"
    if not first[0].isalpha() or first.isupper() and second.isupper() and is_capitalised(second):
        return "unsure"
    if first == "A":
        return (
            "lower"
            if (second.islower() or second[:1].isdigit()) and next_word not in _AUXILIARIES
            else "unsure"
        )
    if not first[1:].islower():
        return "unsure" if is_common_word(word) else "keep"
    before_name = is_capitalised(second)
    if word in ("will", "may"):
        return "lower" if next_word in _PRONOUNS or next_word in _DETERMINERS else "unsure"
    if (
        word.endswith("n't")
        or word in _AUXILIARIES
        or word in _COURTESIES
        or stem in ("your", "our", "there")
    ):
        return "lower"
    if stem in _FUNCTION_WORDS:
        return "unsure" if before_name and _may_begin_title(sentence, place) else "lower"
    tags = sentence.tags[place:]
    if not is_common_word(word):
        return "keep" if tags[0] == "PROPN" or before_name else "unsure"
    if before_name:
        return "keep" if tags[0] == "PROPN" else "unsure"
    # Nearly any noun or adjective is some name too: "Target stores", "Reading station", "Young the Giant".
    is_abstract = tags[0] in ("NOUN", "ADJ") and _ABSTRACT.search(word)
    if not is_capitalised(third) and (
        is_abstract or is_seldom_name(word) and _is_generic(word, next_word, tags)
    ):
        return "lower"
    is_verb = tags[0] == "VERB" and not word.endswith(("ing", "ed")) and tags[1:2] not in (["AUX"], ["VERB"])
    return (
        "lower" if tags[0] in ("ADV", "SCONJ", "ADP") or is_verb and not is_capitalised(third) else "unsure"
    )


def _is_generic(word: str, next_word: str, tags: list[str]) -> bool:
    """As in "Late arrivals", "Using phones", "Players can" and "Anyone who", but not "Teams meetings"."""
    is_compound = tags[1:2] == ["NOUN"]
    if word.endswith("ing"):
        return not is_compound or next_word.endswith("s")
    if tags[0] == "NOUN":
        return word.endswith("s") and not is_compound and next_word not in ("is", "has", "was", "by")
    return tags[0] in ("DET", "PRON") or tags[0] == "ADJ" and is_compound


def _may_begin_title(sentence: Sentence, place: int) -> bool:
    """As in "The Matrix is on", but not "The UP library is open" or "At Acme, we deliver"."""
    tokens = sentence.tokens
    after = next((at for at in range(place + 1, len(tokens)) if not tokens[at][0].isupper()), place)
    if sentence.words[place] in _PREPOSITIONS:
        return tokens[after] != ","
    return not (tokens[after].islower() and sentence.tags[after] == "NOUN")
