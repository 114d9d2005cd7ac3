"""Finds the spots in a reply where a phrase could go."""

import re
from dataclasses import dataclass
from typing import Literal

from stylizer.store.phrase import Site
from stylizer.text import syntax
from stylizer.text.labels import Act, Form
from stylizer.text.lexicon import is_common_word
from stylizer.text.notation import word_list
from stylizer.text.reading import Reading
from stylizer.text.sentences import Sentence, is_abbreviation, is_capitalised
from stylizer.text.tagger import tag
from stylizer.text.tokens import is_picture

Edge = Literal["front", "inside", "back"]

_SURE_ACT = 0.7
_MAX_TAGGED = 12  # a sentence shows its build in its first words
_SHORT, _LONG = 14, 28  # tokens; after more, an address reads as an afterthought
_PRELUDES = ("acknowledge", "greet", "thank")
_BUSINESS = frozenset(("succeed", "inform", "offer", "ask", "confirm", "assist"))
_CANCELLING, _UNFINISHED, _TYPING = word_list("cancelling"), word_list("unfinished"), word_list("typing")
_REGRETS, _TAGS, _EXAMPLES = word_list("regrets"), word_list("question-tags"), word_list("examples")
_DATA = re.compile(r"[\d/@]|www\.")
LAST_RESORT = 0.01


@dataclass(slots=True)
class Spot:
    site: Site
    edge: Edge
    position: int
    sentence: int
    act: Act | None  # None when in doubt: then only phrases that suit nearly any act will do
    forms: tuple[Form, ...]
    weight: float  # how natural a place it is
    initial: syntax.Initial = "keep"
    stop: str = ""  # punctuation that the sentence lacks


def find_spots(reading: Reading) -> list[Spot]:
    """Looks at the first sentence, the first that is more than a prelude, and the last."""
    text, sentences = reading.text, reading.sentences
    usable = [n for n, each in enumerate(sentences) if each.words and (each.opens or each.closes)]
    if not usable:
        return []
    main = next((n for n in usable if sentences[n].act not in _PRELUDES), usable[0])
    takes_emoji = not any(
        is_picture(token) for each in sentences for token in each.tokens if not token.isalpha()
    )

    spots = []
    for number in sorted({usable[0], main, usable[-1]}):
        sentence, place = sentences[number], _Place(reading, number)
        if sentence.opens and number <= main:
            spots += place.front(is_main=number == main)
        if sentence.closes and not _ends_in_literal(sentence, sentences[number - 1]):
            spots += place.back(is_early=number <= main, is_last=number == len(sentences) - 1)
            spots += place.adjectives()
            if takes_emoji and number == usable[-1] and sentence.ends_line:
                spots.append(place.spot("emoji", "back", sentence.end, 1.0))
    if syntax.has_address(text, sentences):
        spots = [spot for spot in spots if spot.site != "address"]
    return [spot for spot in spots if not reading.protected.splits(spot.position)]


def _ends_in_literal(sentence: Sentence, previous: Sentence) -> bool:
    """Whether the user is to type or copy its end, so that an addition would look like part of that."""
    words, last = sentence.words, sentence.tokens[len(sentence.words) - 1]
    if not sentence.stop and (previous.stop == ":" or "/" in words[-2:]):
        return True
    is_plain_word = last.islower() and is_common_word(last)
    return sentence.stop != "?" and not is_plain_word and not _TYPING.isdisjoint(words[-6:])


def _sure_act(sentences: list[Sentence], number: int) -> Act | None:
    act, words = sentences[number].act, sentences[number].words
    if act == "part":
        # The "Enjoy!" after a booking, or "See example.com", ends no conversation.
        is_last = number == len(sentences) - 1 and all(each.act not in _BUSINESS for each in sentences)
        if not is_last or any(_DATA.search(word) for word in words):
            return None
    if act == "fail" and not _REGRETS.isdisjoint(words):
        return None
    if act == "greet" and number > 1 or not _CANCELLING.isdisjoint(words):
        return None
    return act if sentences[number].confidence >= _SURE_ACT else None


class _Place:
    """The spots of one sentence."""

    def __init__(self, reading: Reading, number: int) -> None:
        self.text, self.protected, self.number = reading.text, reading.protected, number
        self.sentence = sentence = reading.sentences[number]
        self.words = words = sentence.words
        self.act = _sure_act(reading.sentences, number)
        self.lead_end = syntax.lead_end(self.text, sentence)
        self.is_joinable = sentence.opens and not self.lead_end and not syntax.is_connective(words[0])
        # Tagging is the dearest step, and a question shows its build in its first word.
        needs_tags = self.is_joinable and not syntax.opens_question(words[0])
        self.tags = tag(sentence.tokens[:_MAX_TAGGED]) if needs_tags else ["X", "X"]
        self.forms = syntax.forms_of(words, self.tags, sentence.stop) if self.is_joinable else ("fragment",)
        if self.forms == ("command",) and self.act not in ("instruct", "ask", "confirm"):
            self.forms = ("fragment",)  # "Found 10 results."

    def spot(self, site: Site, edge: Edge, position: int, weight: float) -> Spot:
        return Spot(site, edge, position, self.number, self.act, self.forms, weight)

    def front(self, *, is_main: bool) -> list[Spot]:
        start = self.sentence.starts[0]
        if not self.is_joinable:
            return self._after_lead()
        if not is_main:
            return []
        spots = []
        # "I can tell you that you got it": a short statement is often an idiom.
        if len(self.words) > 4 or self.act == "succeed" or "statement" not in self.forms:
            spots.append(self.spot("opener", "front", start, 3.0 if self.act == "ask" else 2.0))
        if not self.text[start].islower():
            spots.append(self.spot("aside", "front", start, 1.5 if self.act == "succeed" else 0.4))
        has_verb = (
            "AUX" in self.tags
            or "?" in self.sentence.stop
            or "VERB" in self.tags[:5]
            and len(self.words) > _SHORT
        )
        is_whole = (
            self.forms != ("fragment",) or has_verb and self.tags[0] != "VERB" or self.sentence.stop == ":"
        )
        if is_whole and self.act not in (*_PRELUDES, "part") and len(self.words) > 2:
            spots.append(self.spot("address", "front", start, 0.8))
        initial = syntax.initial_of(self.sentence.tokens, self.tags)
        for spot in spots:
            spot.initial = "unsure" if initial == "lower" and self.protected.covers(start) else initial
        return spots

    def back(self, *, is_early: bool, is_last: bool) -> list[Spot]:
        sentence, spots = self.sentence, []
        ends_in_word = self._ends_in_word()
        if ends_in_word and self._takes_address():
            if self.act in (*_PRELUDES, "part"):
                weight = 2.5
            elif len(self.words) > _LONG or not (is_early or sentence.stop == "?"):
                weight = LAST_RESORT
            else:
                weight = 1.2 if len(self.words) < _SHORT else 0.3
            if weight > LAST_RESORT or self.number < 3:
                spots.append(self.spot("address", "back", sentence.body_end, weight))
        is_bare = sentence.body_end == sentence.end
        if (is_last or self.act == "greet" and self.lead_end) and (sentence.stop or is_bare and ends_in_word):
            closer = self.spot(
                "closer", "back", sentence.end, 2.5 if self.act in ("succeed", "part") else 0.8
            )
            asks = self.forms == ("question",) or self.words[0] in "can could may would how what".split()
            closer.stop = "" if sentence.stop else "?" if asks else "."
            spots.append(closer)
        return spots

    def adjectives(self) -> list[Spot]:
        if "?" in self.sentence.stop or self.forms == ("question",):
            return []
        starts = self.sentence.starts
        return [
            Spot("intensifier", "inside", starts[index], self.number, self.act, (form,), 1.0)
            for index, form in syntax.gradable_words(self.sentence.tokens, self.words)
            if not self.protected.covers(starts[index]) and not self.protected.covers(starts[index - 1])
        ]

    def _after_lead(self) -> list[Spot]:
        """As in "Okay, my friend, please confirm"."""
        starts, tokens = self.sentence.starts, self.sentence.tokens
        end = self.lead_end or starts[0] + len(tokens[0])
        if (
            not self.text.startswith(", ", end)
            or end not in starts
            or len(self.words) < starts.index(end) + 3
        ):
            return []
        following = tokens[starts.index(end) + 1]
        is_miswritten = is_capitalised(following) and is_common_word(following)
        return [self.spot("address", "inside", end, LAST_RESORT if is_miswritten else 3.0)]

    def _ends_in_word(self) -> bool:
        """Punctuation put straight after a link, a path or a code could be read as part of it."""
        sentence = self.sentence
        chunk = self.text[max(0, sentence.body_end - 200) : sentence.body_end].rsplit(None, 1)[-1]
        if chunk[-1] == "}" or chunk[-1] == ")" and "](" in chunk:
            return True
        return chunk[-1].isalnum() and not any(mark in chunk.lstrip("$0123456789.") for mark in "/@.=#_\\")

    def _takes_address(self) -> bool:
        sentence, words = self.sentence, self.words
        if self.protected.covers(sentence.body_end) or len(words) == 1 and not self.lead_end:
            return False
        is_listing = "," in words[-3:] and words[-1] not in _TAGS
        if is_listing or ":" in words[-6:] or not _EXAMPLES.isdisjoint(words):
            return False  # it would read as one more item of a list
        if words[-1] in _UNFINISHED and not sentence.stop:
            return False
        if sentence.stop.startswith("."):
            return sentence.stop == "." and not is_abbreviation(self.text, sentence.body_end)
        # The mark of "Mamma Mia!" is the name's own.
        last = sentence.tokens[len(words) - 1]
        is_name = len(words) > 1 and last[0].isupper() and sentence.stop and self.act not in _PRELUDES
        return not is_name or sentence.stop == "?" and words[0] not in ("i", "the", "it", "it's", "that")
