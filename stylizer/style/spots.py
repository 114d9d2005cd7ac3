"""Finds the spots in a reply where a phrase could go."""

from dataclasses import dataclass
from typing import Literal

from stylizer.store.phrase import Site
from stylizer.text import grammar
from stylizer.text.labels import Act, Form
from stylizer.text.protect import Protected
from stylizer.text.reading import Reading
from stylizer.text.sentences import Sentence, is_abbreviation
from stylizer.text.tagger import tag
from stylizer.text.tokens import EMOJI, EMOTICON

Edge = Literal["front", "inside", "back"]

_SURE_ACT = 0.6
_MAX_TAGGED = 14  # a sentence shows its build in its first words
_MAX_BEFORE_ADDRESS = 24  # tokens; after more, an address reads as an afterthought
_PRELUDES = ("acknowledge", "greet", "thank")
_UNHAPPY = ("fail", "apologise", "comfort")
_CHEER_RISK = 0.4


@dataclass(slots=True)
class Spot:
    site: Site
    edge: Edge
    position: int
    sentence: int
    act: Act | None  # None when in doubt: then only phrases that suit nearly any act will do
    forms: tuple[Form, ...]
    weight: float  # how natural a place it is
    initial: grammar.Initial = "keep"
    stop: str = ""  # punctuation that the sentence lacks


def find_spots(text: str, sentences: list[Sentence], reading: Reading, protected: Protected) -> list[Spot]:
    words = [[token.lower().replace("’", "'") for token in each.tokens[: each.body]] for each in sentences]
    usable = [n for n, each in enumerate(sentences) if each.body and (each.opens or each.closes)]
    if not usable:
        return []
    main = next((n for n in usable if reading.acts[n] not in _PRELUDES), usable[0])
    last = len(sentences) - 1
    is_subdued = reading.cheer_risk > _CHEER_RISK or any(
        act in _UNHAPPY or act == "inform" and len(sentences) < 4 and grammar.is_negated(sentence)
        for act, sentence in zip(reading.acts, words, strict=True)
    )
    sites: set[Site] = {"opener"} if is_subdued else {"opener", "aside", "closer", "intensifier", "emoji"}
    if not grammar.has_address(text, sentences):
        sites.add("address")
    if not text.isascii() and EMOJI.search(text) or EMOTICON.search(text):
        sites.discard("emoji")

    spots = []
    for number in sorted({usable[0], main, usable[-1]}):
        sentence = sentences[number]
        act = reading.acts[number] if reading.confidences[number] >= _SURE_ACT else None
        if act == "part" and number < last or act == "greet" and number > 1:
            act = None
        place = _Place(text, sentence, words[number], number, act, protected)
        if sentence.opens:
            spots += place.front(is_main=number == main)
        if sentence.closes:
            spots += place.back(is_last=number == last, is_last_usable=number == usable[-1])
            spots += place.adjectives()
    return [spot for spot in spots if spot.site in sites and not protected.splits(spot.position)]


class _Place:
    """The spots of one sentence."""

    def __init__(
        self,
        text: str,
        sentence: Sentence,
        words: list[str],
        number: int,
        act: Act | None,
        protected: Protected,
    ) -> None:
        self.text, self.sentence, self.words, self.protected = text, sentence, words, protected
        self.number, self.act = number, act
        self.lead_end = grammar.lead_end(text, sentence)
        is_joinable = sentence.opens and not self.lead_end and not grammar.is_connective(words[0])
        self.tags = tag(sentence.tokens[:_MAX_TAGGED]) if is_joinable else []
        self.forms = grammar.forms_of(words, self.tags, sentence.stop) if is_joinable else ("fragment",)

    def spot(self, site: Site, edge: Edge, position: int, weight: float) -> Spot:
        return Spot(site, edge, position, self.number, self.act, self.forms, weight)

    def front(self, *, is_main: bool) -> list[Spot]:
        start = self.sentence.starts[0]
        if self.lead_end and self.text.startswith(", ", self.lead_end) and len(self.words) > 3:
            return [self.spot("address", "inside", self.lead_end, 3.0)]
        if not self.tags or self.text[start - 1 : start].strip():
            return []
        initial = grammar.initial_of(self.sentence.tokens, self.tags)
        if self.protected.covers(start) and initial == "lower":
            initial = "unsure"
        spots = [self.spot("opener", "front", start, 2.0 if is_main else 0.7)]
        if is_main:
            spots.append(self.spot("aside", "front", start, 1.2))
        is_whole = self.forms != ("fragment",) or len(self.words) > 3
        if is_main and is_whole and self.act not in (*_PRELUDES, "part"):
            spots.append(self.spot("address", "front", start, 0.6))
        for spot in spots:
            spot.initial = initial
        return spots

    def back(self, *, is_last: bool, is_last_usable: bool) -> list[Spot]:
        sentence, spots = self.sentence, []
        if self.text[sentence.end : sentence.end + 1].strip():
            return []
        ends_in_word = self._ends_in_word()
        if ends_in_word and self._takes_address():
            weight = 2.5 if self.act in (*_PRELUDES, "part") else 1.2 if len(self.words) < 14 else 0.5
            spots.append(self.spot("address", "back", sentence.body_end, weight))
        is_bare = sentence.body_end == sentence.end
        if (is_last or self.act in ("succeed", "greet")) and (sentence.stop or is_bare and ends_in_word):
            closer = self.spot(
                "closer", "back", sentence.end, 2.5 if self.act in ("succeed", "part") else 1.0
            )
            asks = self.forms == ("question",) or self.words[0] in (
                "can",
                "could",
                "may",
                "would",
                "how",
                "what",
            )
            closer.stop = "" if sentence.stop else "?" if asks else "."
            spots.append(closer)
        if is_last_usable and sentence.ends_line:
            spots.append(self.spot("emoji", "back", sentence.end, 1.0))
        return spots

    def adjectives(self) -> list[Spot]:
        if "?" in self.sentence.stop or self.forms == ("question",):
            return []
        starts = self.sentence.starts
        return [
            Spot("intensifier", "inside", starts[index], self.number, self.act, (form,), 1.0)
            for index, form in grammar.gradable_words(self.sentence.tokens, self.words)
            if not self.protected.covers(starts[index]) and not self.protected.covers(starts[index - 1])
        ]

    def _ends_in_word(self) -> bool:
        """Punctuation put straight after a link, a path or a code could be read as part of it."""
        sentence = self.sentence
        chunk = self.text[max(0, sentence.body_end - 200) : sentence.body_end].rsplit(None, 1)[-1]
        if chunk[-1] == "}" or chunk[-1] == ")" and "](" in chunk:
            return True
        return chunk[-1].isalnum() and not any(mark in chunk.lstrip("$0123456789.") for mark in "/@.=#_\\")

    def _takes_address(self) -> bool:
        sentence = self.sentence
        last = sentence.tokens[sentence.body - 1]
        if len(self.words) > _MAX_BEFORE_ADDRESS or self.protected.covers(sentence.body_end):
            return False
        if "," in self.words[-3:] or ":" in self.words or "e.g." in self.words:
            return False  # it would read as one more item of a list
        if sentence.stop.startswith("."):
            return sentence.stop == "." and not is_abbreviation(self.text, sentence.body_end)
        # The mark of "Mamma Mia!" is the name's own.
        is_name = sentence.body > 1 and not last.islower() and last[0].isalpha()
        is_asking = self.forms in (("question",), ("request",)) or self.act in ("ask", "offer", "confirm")
        return not (is_name and sentence.stop and not (is_asking and sentence.stop == "?"))
