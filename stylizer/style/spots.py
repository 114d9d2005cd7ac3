"""Finds the spots in a reply where a phrase could go."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from typing import Literal, NamedTuple

from stylizer.store.phrase import Phrase, Site
from stylizer.text import syntax
from stylizer.text.labels import Act, Form
from stylizer.text.meanings import HABIT
from stylizer.text.notation import word_list
from stylizer.text.patterns import pattern_places
from stylizer.text.reading import Reading
from stylizer.text.sentences import OPAQUE, Sentence, is_capitalised, may_be_abbreviation
from stylizer.text.situations import situations_of
from stylizer.text.spelling import spell_out
from stylizer.text.tokens import is_picture

Edge = Literal["front", "inside", "back"]

_SURE_ACT = 0.7
_SHORT, _LONG = 14, 28  # words; after more, an address reads as an afterthought
_NEAR = 3  # sentences that are tried for a lead-in or a pattern
_PRELUDES = ("acknowledge", "greet", "thank")
_HAPPY = ("succeed", "greet", "thank", "part")  # the acts that are reason enough for an emoji
_BUSINESS = frozenset(("succeed", "inform", "offer", "ask", "confirm", "assist"))
_CANCELLING, _UNFINISHED = word_list("cancelling"), word_list("unfinished")
_REGRETS, _TAGS, _EXAMPLES = word_list("regrets"), word_list("question-tags"), word_list("examples")
_LED_IN = _REGRETS | {"now"}
_UNFRAMED = word_list("unframed")
_FRONTING = word_list("prepositions", "subordinators")
_DATA = re.compile(r"[\d/@]|www\.")


@dataclass(slots=True)
class Spot:
    site: Site
    edge: Edge
    start: int
    end: int
    sentence: int
    weight: float = 1.0  # how natural a place it is
    act: Act | None = None  # None when in doubt: then only phrases that suit nearly any act will do
    forms: tuple[Form, ...] = ()
    fits: tuple[str, ...] = ()  # its meaning, its situations or its kind of pattern; the best fit first
    marks: tuple[str, ...] = ("", ",", ":")  # what a phrase in front may end in
    initial: syntax.Initial = "keep"
    is_capital: bool = False  # it starts a sentence
    stop: str = ""  # punctuation that the sentence lacks
    replaced: tuple[str, ...] = ()  # words
    is_main: bool = False  # in the sentence that carries the reply
    takes_comma: bool = True
    takes_parenthesis: bool = False  # as in "is, for the record,"
    neighbours: tuple[str, str] | None = None  # the graph must lead from one to the other through the phrase
    needs_topic: bool = False


class Choice(NamedTuple):
    spot: Spot
    phrase: Phrase


def find_spots(reading: Reading, left_out: Collection[str]) -> list[Spot]:
    sentences = reading.sentences
    usable = [n for n, each in enumerate(sentences) if each.words and (each.opens or each.closes)]
    # The sentences that carry the reply are more than a greeting, and more than a stock phrase.
    whole = {it.sentence for it in reading.stock_phrases if it.length == len(sentences[it.sentence].words)}
    carrying = [n for n in usable if sentences[n].opens and n not in whole and not _is_prelude(sentences[n])]
    spots = list(_rewordings(reading, carrying[0] if carrying else None))
    for number in carrying[:_NEAR]:
        fronts = _Place(reading, number).front(is_first=number == carrying[0])
        spots += fronts if number == carrying[0] else [spot for spot in fronts if spot.fits]
        if fronts and fronts[0].fits:
            break
    if "intensifier" not in left_out:
        spots += (spot for n in usable[:_NEAR] for spot in _Place(reading, n).patterns())
    if any(site not in left_out for site in ("emoji", "address", "closer")):
        for number in sorted({*usable[:1], *carrying[:1], *usable[-1:]}):
            spots += _Place(reading, number).back(is_early=number <= min(carrying, default=0))
        if syntax.has_address(reading.text, sentences):
            left_out = {*left_out, "address"}
    return [spot for spot in spots if spot.site not in left_out and not reading.protected.splits(spot.start)]


def _rewordings(reading: Reading, main: int | None) -> Iterator[Spot]:
    seen: set[str] = set()
    for meaning, number, first, length, start, end in reading.stock_phrases:
        if meaning in seen and not meaning.startswith(HABIT):
            continue  # one goodbye in voice is enough
        seen.add(meaning)
        sentence = reading.sentences[number]
        is_main = main in (number, None)
        spot = Spot(
            "habit" if meaning.startswith(HABIT) else "swap", "inside", start, end, number, fits=(meaning,)
        )
        spot.weight, spot.is_main = length + is_main, is_main
        is_first = first == 0 or first == 1 and not sentence.words[0].isalnum()  # it may follow a bullet
        is_capital = is_capitalised(sentence.tokens[first]) and sentence.words[first - 1] != ","
        spot.is_capital = is_capital or is_first and reading.text[start].isupper()
        # A wording with a clause of its own would run on from another clause, or into one.
        following = "".join(sentence.words[first + length : first + length + 1])
        spot.takes_comma = is_first and following != ","
        spot.takes_parenthesis = (
            following not in ",:;-–—(" and "," not in sentence.words[: first + length + 4]
        )
        spot.replaced = tuple(sentence.words[first : first + length])
        yield spot


def _is_prelude(sentence: Sentence) -> bool:
    return sentence.act in _PRELUDES and len(sentence.words) < syntax.clause_start(sentence) + 5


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
        self.reading, self.number, self.sentence = reading, number, reading.sentences[number]
        self.act = _sure_act(reading.sentences, number)
        self._forms: tuple[Form, ...] = ()

    def spot(self, site: Site, edge: Edge, at: int, weight: float) -> Spot:
        self._forms = self._forms or syntax.forms_of(self.sentence)
        return Spot(site, edge, at, at, self.number, weight, self.act, self._forms)

    def front(self, *, is_first: bool) -> list[Spot]:
        sentence, first = self.sentence, syntax.clause_start(self.sentence)
        words, start = sentence.words[first:], sentence.starts[first]
        if syntax.is_connective(words[0]) or not first and syntax.lead_length(sentence) or len(words) < 2:
            return []
        before = sentence.words[:first]
        if (
            syntax.is_negated(before)
            or not _LED_IN.isdisjoint(before)
            or words[0] == "to"
            and sentence.act == "confirm"
        ):
            return []
        if first and syntax.is_addressed(sentence, first):
            return []
        if not (words[0][0].isalnum() or words[0][0] in "<#"):
            return []
        if words[0] == OPAQUE and is_capitalised(sentence.tokens[first + 1]):
            return []  # "{topic} Here is the guide."
        opener = self.spot("opener", "front", start, 1.0)
        opener.fits = situations_of(sentence, first, opener.forms)
        if opener.fits[:1] == ("success",) and self.act != "succeed":
            opener.fits = opener.fits[1:]
        spots = [opener]
        if is_first and not first and opener.forms != ("fragment",) and len(words) > 2:
            spots.append(self.spot("address", "front", start, 0.8))
        if is_first and not first and not self.reading.text[start].islower():
            spots.append(self.spot("aside", "front", start, 1.5 if self.act == "succeed" else 0.4))
        initial = syntax.initial_of(sentence, first)
        if initial == "lower" and self.reading.protected.covers(start):
            initial = "unsure"
        # After a colon either case is right, so only there can a word follow that may be a name.
        has_colon = ":" in sentence.tokens[first:]
        is_clause = opener.forms != ("fragment",) or has_colon or "?" in sentence.stop
        # "To pay, tap here" has a lead-in of its own.
        is_fronted = words[0] in _FRONTING or words[0] == "when" and "?" not in sentence.stop
        marks: tuple[str, ...] = ()
        if initial != "unsure" and is_clause and not is_fronted:
            marks = (",",) if _UNFRAMED.intersection([*before, words[0]]) else ("", ",")
        if not (before and syntax.is_connective(before[-1])):
            marks += (":",) * (not has_colon or not marks and ":" not in sentence.tokens[first : first + 6])
        for spot in spots:
            spot.initial, spot.marks, spot.is_capital = initial, marks, not first
        return spots if marks else []

    def back(self, *, is_early: bool) -> list[Spot]:
        sentence, sentences, spots = self.sentence, self.reading.sentences, []
        if not sentence.closes or self._ends_in_literal():
            return []
        ends_in_word, is_last = self._ends_in_word(), self.number == len(sentences) - 1
        if ends_in_word and self._takes_address():
            if self.act in (*_PRELUDES, "part"):
                weight = 2.5
            elif len(sentence.words) > _LONG or not (is_early or sentence.stop == "?"):
                weight = 0
            else:
                weight = 1.2 if len(sentence.words) < _SHORT else 0.3
            spots += [self.spot("address", "back", sentence.body_end, weight)] * (weight > 0)
        if is_last and (sentence.stop or sentence.body_end == sentence.end and ends_in_word):
            closer = self.spot(
                "closer", "back", sentence.end, 2.5 if self.act in ("succeed", "part") else 0.8
            )
            opening = sentence.words[syntax.clause_start(sentence)]
            closer.stop = "" if sentence.stop else "?" if syntax.opens_question(opening) else "."
            spots.append(closer)
        has_picture = any(is_picture(it) for each in sentences for it in each.tokens if not it.isalpha())
        if is_last and sentence.ends_line and not has_picture:
            spots.append(self.spot("emoji", "back", sentence.end, 1.0))
            spots[-1].needs_topic = self.act not in _HAPPY
        return spots

    def patterns(self) -> Iterator[Spot]:
        sentence, protected = self.sentence, self.reading.protected
        for place, kind in pattern_places(sentence):
            start = sentence.starts[place]
            if not protected.overlaps(sentence.starts[place - 1], start + 1):
                spot = Spot("intensifier", "inside", start, start, self.number, act=self.act)
                # A phrase of a persona learned with no `fits` goes by its forms.
                spot.forms, spot.fits = (
                    ((kind,), ()) if kind in ("predicate", "attributive") else ((), (kind,))
                )
                spot.neighbours = spell_out(sentence.words[place - 1])[-1], sentence.words[place]
                yield spot

    def _ends_in_literal(self) -> bool:
        """Whether the user is to type or copy its end, so that an addition would look like part of that."""
        sentence, previous = self.sentence, self.reading.sentences[self.number - 1]
        if self.reading.protected.covers(sentence.end - 1):
            return True
        is_data = previous.stop == ":" or "/" in sentence.words[-2:] or "=" in sentence.words
        return not sentence.stop and (is_data or syntax.asks_to_copy(sentence.words))

    def _ends_in_word(self) -> bool:
        """Punctuation put straight after a link, a path or a code could be read as part of it."""
        end = self.sentence.body_end
        chunk = self.reading.text[max(0, end - 200) : end].rsplit(None, 1)[-1]
        return chunk[-1].isalnum() and not any(mark in chunk.lstrip("$0123456789.") for mark in "/@.=#_\\")

    def _takes_address(self) -> bool:
        sentence, words, protected = self.sentence, self.sentence.words, self.reading.protected
        if protected.overlaps(sentence.body_end - 1, sentence.body_end + 1):
            return False
        if (
            len(words) == 1
            and not syntax.lead_length(sentence)
            or words[-1] in _UNFINISHED
            and not sentence.stop
        ):
            return False
        is_listing = "," in words[-3:] and words[-1] not in _TAGS
        if is_listing or ":" in words[-6:] or not _EXAMPLES.isdisjoint(words):
            return False  # it would read as one more item of a list
        last = sentence.tokens[len(words) - 1]
        if len(words) > 1 and "?" not in sentence.stop and syntax.asks_to_copy(words):
            return False
        if sentence.stop.startswith("."):
            return sentence.stop == "." and not may_be_abbreviation(last)
        # The mark of "Mamma Mia!" is the name's own.
        is_name = len(words) > 1 and last[0].isupper() and sentence.stop and self.act not in _PRELUDES
        return not is_name or sentence.stop == "?" and words[0] not in ("i", "the", "it", "it's", "that")
