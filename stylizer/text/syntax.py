"""How a sentence is built, as far as that decides what can be joined to it."""

import re
from typing import Literal

from stylizer.text.labels import Form
from stylizer.text.lexicon import is_common_word
from stylizer.text.notation import word_list
from stylizer.text.sentences import OPAQUE, Sentence, is_capitalised

Initial = Literal["lower", "keep", "unsure"]

_ASKING, _AUXILIARIES, _PRONOUNS = word_list("asking"), word_list("auxiliaries"), word_list("pronouns")
_PREPOSITIONS, _DETERMINERS = word_list("prepositions"), word_list("determiners")
_FUNCTION_WORDS = _ASKING | _PREPOSITIONS | _PRONOUNS | _DETERMINERS | {"if", "let"}
_CONNECTIVES, _NEGATIONS, _STRESSED = word_list("connectives"), word_list("negations"), word_list("stressed")
_COURTESIES, _GRADABLE, _COPULAS = word_list("courtesies"), word_list("gradable"), word_list("copulas")
_ONLY_BEFORE_NOUNS, _NOT_NOUNS = word_list("only-before-nouns"), word_list("quantities")
_BEFORE_INFINITIVE = word_list("before-infinitive")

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
_NAMED = re.compile(r",? +(?:[{<@*]|(?!I\b)([A-Z][a-z]+)([,.!?])?)")
_VOCATIVE = re.compile(
    r"\b(?:sir|madam|ma'?am|dear|buddy|mate|pal|dude|bro|folks|guys|my friend)\b"
    r"|, (?:friend|human|\{[^{}]*\}) ?(?:[,.!?]|$)|^\{[^{}]*\},",
    re.IGNORECASE,
)


def lead_end(text: str, sentence: Sentence) -> int | None:
    """Where an opening "Okay" or "Good morning" ends."""
    match = _LEAD.match(text, sentence.starts[0], sentence.end)
    return match.end() if match else None


def has_address(text: str, sentences: list[Sentence]) -> bool:
    """Whether the reply already calls the user something."""
    for sentence in sentences:
        end = lead_end(text, sentence)
        name = end and _NAMED.match(text, end, sentence.end)
        if name and (not name[1] or name[2] or not is_common_word(name[1])):
            return True
        if not end and _is_named(sentence.tokens[: len(sentence.words)]):
            return True
    return bool(_VOCATIVE.search(text))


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
    return word in _ASKING or word in _COURTESIES or word in _AUXILIARIES and word not in ("will", "may")


def is_connective(word: str) -> bool:
    return word in _CONNECTIVES


def forms_of(words: list[str], tags: list[str], stop: str) -> tuple[Form, ...]:
    """`words` are the sentence's tokens in lower case, without its closing punctuation."""
    if len(words) < 2:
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
    if tags[0] == "VERB" and not first.endswith(("ing", "ed", "s")) and first not in ("let", "let's", "have"):
        is_titled = tags[1] in ("AUX", "VERB", "PROPN")
        return ("fragment",) if is_titled else ("command",) if _COURTESIES.isdisjoint(words) else ("request",)
    if not _is_clause(words, tags):
        return ("fragment",)
    is_stressed = is_negated(words) or not _STRESSED.isdisjoint(words)
    return ("statement", "rule") if is_stressed and not first.startswith("i") else ("statement",)


def _is_clause(words: list[str], tags: list[str]) -> bool:
    stem, _, clitic = words[0].partition("'")
    if stem in _PRONOUNS:
        return bool(clitic) or "AUX" in tags[1:4] or "VERB" in tags[1:4]
    if not (stem in _DETERMINERS or stem == OPAQUE or tags[0] in ("PROPN", "NOUN", "NUM", "ADJ")):
        return False
    for word, tag in zip(words[1:12], tags[1:12], strict=False):
        if word in (",", ":", "-") or word in _ASKING:
            return False
        if word in _AUXILIARIES or tag == "VERB" and word.endswith("s"):
            return True
    return False


def initial_of(tokens: list[str], tags: list[str]) -> Initial:
    """What the first letter must do when words go before it. A name keeps its capital."""
    first, second, third = [*tokens[:3], "", ""][:3]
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
        return "unsure" if before_name else "lower"
    if not is_common_word(word):
        return "keep" if tags[0] == "PROPN" or before_name else "unsure"
    if before_name:
        return "keep" if tags[0] == "PROPN" else "unsure"
    # Nearly any noun or adjective is some name too: "Target stores", "Reading station", "Young the Giant".
    is_verb = tags[0] == "VERB" and not word.endswith(("ing", "ed")) and tags[1:2] not in (["AUX"], ["VERB"])
    return (
        "lower" if tags[0] in ("ADV", "SCONJ", "ADP") or is_verb and not is_capitalised(third) else "unsure"
    )


def gradable_words(tokens: list[str], words: list[str]) -> list[tuple[int, Form]]:
    """The evaluative adjectives that can take an intensifier, and how each is used."""
    if _GRADABLE.isdisjoint(tokens) or is_negated(words) or "if" in words:
        return []
    found: list[tuple[int, Form]] = []
    for index in range(1, len(words)):
        word, before = tokens[index], words[index - 1]
        after = tokens[index + 1] if index + 1 < len(words) else ""
        if word not in _GRADABLE:
            continue
        if before in ("a", "an"):
            is_noun = (
                after.isalpha() and after.islower() and after not in _NOT_NOUNS and after not in _GRADABLE
            )
            if is_noun and word not in ("pretty", "kind"):
                found.append((index, "attributive"))
        elif before in _COPULAS:
            stands_alone = not after and word not in _ONLY_BEFORE_NOUNS
            if stands_alone or word in _BEFORE_INFINITIVE and after in ("to", "that", "you"):
                found.append((index, "predicate"))
    return found
