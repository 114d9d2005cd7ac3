"""The default method: reads a reply, and adds the vetted phrases that fit it."""

from collections.abc import Sequence
from random import Random

from stylizer.store.phrase import LOUD, MARKED, MILD, Phrase, Site
from stylizer.style.inventory import Entry, Inventory, Ranking, Suited
from stylizer.style.join import join
from stylizer.style.mood import gravity_of
from stylizer.style.result import Styled
from stylizer.style.spots import LAST_RESORT, Spot, find_spots
from stylizer.text.language import is_english
from stylizer.text.protect import Protected
from stylizer.text.reading import read
from stylizer.text.sentences import split_sentences

_Option = tuple[Spot, Suited]

_ALWAYS_PLAIN = {"grave": "grave", "serious": "a serious subject", "secret": "about a credential"}
_FLOURISHES: tuple[Site, ...] = ("opener", "address", "aside", "closer")
_EMOJI: tuple[Site, ...] = ("emoji",)
_AMPLE = 6  # a spot with fewer phrases is drawn less often, so that none of them wears out
_SCARCE = 4
_EMOJI_SHARE = 0.6
_INTENSIFIER_SHARE = 0.25


def flourish(
    text: str,
    inventory: Inventory,
    protected: Protected,
    intensity: str,
    history: Sequence[Sequence[str]],
    rng: Random,
) -> Styled:
    sentences = split_sentences(text, protected)
    tokens = [sentence.tokens for sentence in sentences]
    bodies = [[token.lower().replace("’", "'") for token in each.tokens[: each.body]] for each in sentences]
    words = [word for body in bodies for word in body]
    if not any(word[0].isalpha() for word in words):
        return Styled(text, reason="no words")
    if not is_english(tokens):
        return Styled(text, reason="not English")
    reading = read(tokens)
    if reading.gravity in _ALWAYS_PLAIN:
        return Styled(text, reason=_ALWAYS_PLAIN[reading.gravity])

    gravity = gravity_of(reading, bodies)
    spots = find_spots(text, sentences, bodies, reading, protected)
    loudest = LOUD if intensity == "bold" else MARKED
    options = [(spot, suited) for spot in spots if (suited := inventory.suited(spot, gravity, loudest))]
    plan = _Plan(options, Ranking(inventory, words, history, rng), rng)
    if intensity == "subtle" or gravity != "light":
        plan.add_one()
    else:
        plan.add_several(is_bold=intensity == "bold", has_few_words=inventory.has_few_words)
    while plan.choices:
        styled = join(text, plan.choices)
        if not inventory.forms_blocked(text, styled.text):
            return styled
        plan.choices.pop()
    return Styled(text, reason="bad news" if gravity == "bad_news" else "no phrase fits")


class _Plan:
    """How much is added to one reply, and where."""

    def __init__(self, options: list[_Option], ranking: Ranking, rng: Random) -> None:
        # Sorting by an exponential draw over each weight is a weighted shuffle.
        self.options = sorted(options, key=lambda o: rng.expovariate(o[0].weight * min(len(o[1]), _AMPLE)))
        self.ranking, self.rng = ranking, rng
        self.choices: list[tuple[Spot, Phrase]] = []

    def add_one(self) -> None:
        _ = self._add(_FLOURISHES, MARKED) or self._add(_FLOURISHES, MILD) or self._add(_EMOJI, MILD)

    def add_several(self, *, is_bold: bool, has_few_words: bool) -> None:
        emoji_options = [option for option in self.options if option[0].site == "emoji"]
        emoji = sum(len(suited.marked) for _, suited in emoji_options)
        if has_few_words and emoji >= _AMPLE:
            # A small persona's only address must not be in every reply.
            self.options = [option for option in self.options if self.rng.random() * _SCARCE < len(option[1])]
        if len(emoji_options) == len(self.options):
            # One emoji alone is hardly a voice: it takes two, and only where the persona has little else.
            if not has_few_words:
                return
            _ = self._add_topical() or self._add(_EMOJI, MARKED)
            self.options = emoji_options

        # Where emoji can carry the voice, the words need not.
        _ = emoji < _AMPLE and self._add(_FLOURISHES, MARKED) or self._add(_FLOURISHES, MILD)
        is_voiced = any(phrase.strength >= MARKED and phrase.site != "emoji" for _, phrase in self.choices)
        if is_bold:
            self._add(_FLOURISHES, MARKED)
        if is_bold or self.rng.random() < _INTENSIFIER_SHARE:
            self._add(("intensifier",), MILD)
        if is_voiced and self._add_topical():
            return
        share = _EMOJI_SHARE * min(1, (emoji + 1) / _AMPLE)
        if is_bold or has_few_words or not is_voiced or self.rng.random() < share:
            _ = self._add(_EMOJI, MARKED) or self._add_topical() or self._add(_EMOJI, MILD)

    def _add(self, sites: tuple[Site, ...], weakest: int) -> bool:
        for spot, suited in self.options:
            entries = suited.marked if weakest == MARKED else suited.general
            if spot.site in sites and (entry := self.ranking.draw(entries)):
                self._take(spot, entry)
                return True
        return False

    def _add_topical(self) -> bool:
        for spot, suited in self.options:
            if suited.topical and (entry := self.ranking.on_topic(suited)):
                self._take(spot, entry)
                return True
        return False

    def _take(self, spot: Spot, entry: Entry) -> None:
        self.choices.append((spot, entry.phrase))
        self.ranking.take(entry)
        self.options = [option for option in self.options if not _crowds(option[0], spot)]


def _crowds(spot: Spot, taken: Spot) -> bool:
    if spot.site == taken.site or spot.weight <= LAST_RESORT:
        return True
    if spot.site not in _FLOURISHES or taken.site not in _FLOURISHES:
        return False
    both_sentences = {spot.site, taken.site} == {"aside", "closer"}
    return both_sentences or spot.sentence == taken.sentence and spot.edge == taken.edge
