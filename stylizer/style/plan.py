"""The default method: what is added to one reply, step by step."""

from random import Random
from typing import NamedTuple

from stylizer.store.phrase import LOUD, MARKED, MILD, Phrase, Site
from stylizer.style.edits import Edit, apply
from stylizer.style.inventory import Inventory, Ranking
from stylizer.style.options import Manner
from stylizer.style.placing import edits_for
from stylizer.style.spots import LAST_RESORT, Spot, find_spots
from stylizer.text.reading import Reading

FLOURISHES: tuple[Site, ...] = ("opener", "address", "aside", "closer")
_AMPLE = 6  # a spot with fewer phrases is drawn less often, so that none of them wears out


class _Step(NamedTuple):
    sites: tuple[Site, ...]
    weakest: int | None  # the strength that it needs; None asks for a phrase on the reply's topic
    chance: float = 1.0
    unless: tuple[Site, ...] = ()  # it is skipped once one of these has been added


_WORDS = [_Step(FLOURISHES, MARKED), _Step(FLOURISHES, MILD, unless=FLOURISHES)]
_PLANS = {
    "subtle": [*_WORDS, _Step(("emoji",), MILD, unless=FLOURISHES)],
    "normal": [
        *_WORDS,
        _Step(("intensifier",), MILD, 0.25),
        _Step(("emoji",), None),
        _Step(("emoji",), MARKED, 0.5),
        _Step(("emoji",), MILD, unless=FLOURISHES),
    ],
    "bold": [
        *_WORDS,
        _Step(FLOURISHES, MARKED),
        _Step(("intensifier",), MILD),
        _Step(("emoji",), None),
        _Step(("emoji",), MARKED),
        _Step(("emoji",), MILD),
    ],
}


def plan(reading: Reading, inventory: Inventory, manner: Manner, ranking: Ranking, rng: Random) -> list[Edit]:
    loudest = LOUD if manner.intensity == "bold" else MARKED
    options = [
        (spot, suited)
        for spot in find_spots(reading)
        if spot.site not in manner.left_out and (suited := inventory.suited(spot, reading.gravity, loudest))
    ]
    # Sorting by an exponential draw over each weight is a weighted shuffle.
    options.sort(key=lambda option: rng.expovariate(option[0].weight * min(len(option[1]), _AMPLE)))
    choices: list[tuple[Spot, Phrase]] = []
    for step in _PLANS[manner.intensity if reading.gravity == "light" else "subtle"]:
        if rng.random() >= step.chance or any(spot.site in step.unless for spot, _ in choices):
            continue
        for spot, suited in options:
            is_free = spot.site in step.sites and not any(_crowds(spot, taken) for taken, _ in choices)
            if is_free and (phrase := ranking.take(suited, step.weakest)):
                choices.append((spot, phrase))
                break
    while (edits := edits_for(reading.text, choices)) and inventory.blocked:
        if not inventory.forms_blocked(reading.text, apply(reading.text, edits).text):
            break
        choices.pop()
    return edits


def _crowds(spot: Spot, taken: Spot) -> bool:
    if spot.site == taken.site or spot.weight <= LAST_RESORT:
        return True
    if spot.site not in FLOURISHES or taken.site not in FLOURISHES:
        return False
    both_sentences = {spot.site, taken.site} == {"aside", "closer"}
    return both_sentences or spot.sentence == taken.sentence and spot.edge == taken.edge
