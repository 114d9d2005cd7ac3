"""The default method: what is done to one reply, step by step."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from stylizer.store.phrase import LOUD, MARKED, MILD, SITES, Phrase, Site
from stylizer.style import channels
from stylizer.style.edits import Edit, apply
from stylizer.style.habits import leaves_a_you
from stylizer.style.inventory import Inventory
from stylizer.style.options import Context, Manner
from stylizer.style.placing import edits_for
from stylizer.style.ranking import Ranking
from stylizer.style.register import register_of
from stylizer.style.spots import Choice, Spot, find_spots
from stylizer.text.reading import Reading

SEASONING: tuple[Site, ...] = ("address", "aside", "closer")
ONCE_A_TURN = frozenset((*SEASONING, "opener", "emoji"))
_WORDS = ("swap", "opener", *SEASONING)
_REWORDED = "reworded"  # the sentence that carries the reply has a swap that gives the voice away


class _Step(NamedTuple):
    sites: tuple[Site, ...]
    most: int = 1
    chance: float = 1.0
    unless: tuple[str, ...] = ()  # it is skipped once one of these is there
    weakest: int = MILD
    loudest: int = LOUD


# Habits come last in each, wherever no swap has taken their place.
_PLANS = {
    "subtle": [
        _Step(("swap", "opener"), loudest=MILD),
        _Step(("swap", "opener"), unless=_WORDS),
        _Step(SEASONING, unless=_WORDS),
    ],
    "normal": [
        _Step(("swap",), most=3, weakest=MARKED),
        _Step(("opener",), unless=(_REWORDED,), weakest=MARKED),
        _Step(("swap",), most=2),
        _Step(("opener",), unless=("swap", "opener")),
        _Step(("intensifier",)),
        _Step(SEASONING, unless=_WORDS),
        _Step(SEASONING, chance=0.15, unless=("opener", *SEASONING)),
        _Step(("emoji",), chance=0.6),
    ],
    "bold": [
        _Step(("swap",), most=8, weakest=MARKED),
        _Step(("opener",)),
        _Step(("swap",), most=8),
        _Step(("intensifier",), most=2),
        _Step(SEASONING),
        _Step(("emoji",)),
    ],
}


class Plan:
    def __init__(self, reading: Reading, inventory: Inventory, manner: Manner, context: Context) -> None:
        self._reading, self._inventory, self._steps = reading, inventory, _PLANS[manner.intensity]
        self._loudest = LOUD if manner.intensity == "bold" else MARKED
        self._register = register_of(reading, context)
        self._is_strict = channels.may_be_markdown_v2(context.channel, reading.text)
        self._barred = inventory.naming if "address" in manner.left_out else ()
        left_out = {*manner.left_out, *self._register.left_out}
        left_out |= set(SITES) - inventory.sites
        left_out |= {"habit"} if manner.intensity == "subtle" else set()
        left_out |= {"aside", "closer"} if self._is_strict else set()
        left_out |= set() if channels.shows_emoji(context.channel, reading.text) else {"emoji"}
        self._spots = find_spots(reading, left_out)

    def edits(self, history: Sequence[Sequence[str]], rng: Random) -> list[Edit]:
        reading, inventory = self._reading, self._inventory
        # Sorting by an exponential draw over each weight is a weighted shuffle. Swaps go by weight alone.
        spots = sorted(self._spots, key=lambda it: -it.weight if it.replaced else rng.expovariate(it.weight))
        own_you = inventory.habits.has_own_you and not leaves_a_you(reading, spots)
        choices = self._choose(spots, Ranking(inventory, reading, history, rng), rng, own_you)
        if own_you and leaves_a_you(reading, [spot for spot, _ in choices]):
            choices = self._choose(spots, Ranking(inventory, reading, history, rng), rng, own_you=False)
        if self._forms_blocked(choices):
            choices = [] if own_you else [it for it in choices if not self._forms_blocked([it])]
            if self._forms_blocked(choices):
                return []
        return edits_for(reading.text, choices)

    def _forms_blocked(self, choices: list[Choice]) -> bool:
        text, inventory = self._reading.text, self._inventory
        return bool(inventory.blocked) and inventory.forms_blocked(
            text, apply(text, edits_for(text, choices)).text
        )

    def _choose(self, spots: list[Spot], ranking: Ranking, rng: Random, own_you: bool) -> list[Choice]:
        habits, register = self._inventory.habits, self._register

        def is_allowed(phrase: Phrase) -> bool:
            is_refused = (
                phrase.key in self._barred or self._is_strict and channels.RESERVED.search(phrase.text)
            )
            return not is_refused and habits.agrees(phrase, own_you=own_you)

        choices: list[Choice] = []
        done: set[str] = set()
        for step in self._steps:
            if not done.isdisjoint(step.unless) or step.chance < 1 and rng.random() >= step.chance:
                continue
            room, strengths = step.most, range(step.weakest, min(step.loudest, self._loudest) + 1)
            for spot in spots:
                if not room or spot.site not in step.sites or any(_crowds(spot, it) for it, _ in choices):
                    continue
                pool = self._inventory.pool(spot, register, strengths)
                if pool and (phrase := ranking.take(spot, pool, is_allowed)):
                    choices.append(Choice(spot, phrase))
                    is_telling = spot.is_main and phrase.strength >= MARKED
                    done |= {spot.site, _REWORDED} if is_telling else {spot.site}
                    room -= 1
        return choices + habits.fill(spots, choices, register, self._loudest, own_you)


def _crowds(spot: Spot, taken: Spot) -> bool:
    """Whether two edits would be too much in one place."""
    if spot.site == "emoji":
        return False
    if spot.start <= taken.end and taken.start <= spot.end:
        return True
    if spot.sentence != taken.sentence:
        return {spot.site, taken.site} == {"aside", "closer"}
    if "inside" in (spot.edge, taken.edge):  # a word or two of the reply's own must lie between
        return spot.start - taken.end < 8 and taken.start - spot.end < 8
    return spot.edge == taken.edge
