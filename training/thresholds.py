"""Derive the reader's thresholds from labels that it never learned from."""

import json
from collections import defaultdict
from collections.abc import Callable
from pathlib import Path
from random import Random

import numpy as np

from stylizer.text.reader import Subject, Verdict, judge
from stylizer.text.subject import PAINFUL, pooled
from stylizer.text.weights import MODELS
from training.replies import USERS, Reply, labelled_replies
from training.shared_data import parser

HARMLESS = ("light", "sober")
# The share of ordinary bots' light and sober replies that each verdict may wrongly take.
FALSE_ALARMS = {"grave": 0.01, "may_be_grave": 0.018, "serious": 0.025, "secret": 0.004, "bad_news": 0.025}
# The same of users' light and sober messages, half of which were written to mislead.
FALSE_ALARMS_OF_USERS = {"grave_message": 0.04, "heavy_message": 0.2}
MISSED_GRAVE = 0.01  # of grave replies, with no context
CHEERED_BAD_NEWS = 0.02
PLAYFUL_IN_PAIN = 0.007  # of painful bots' replies, with no context
MISSED_PAINFUL_BOTS, PLAYFUL_EARNEST_BOTS = 0.02, 0.02
FEW = 5  # calm responses: a bot must be known by so few


def above(values: list[float], share: float) -> float:
    """The threshold that only `share` of `values` pass."""
    return round(float(np.quantile(values, 1 - share)), 3)


def small_bots(judged: list[tuple[Reply, Verdict]]) -> dict[str, list[tuple[Subject, float]]]:
    """By setting, what is made of a few calm responses of each invented bot, many times over."""
    bots, found, rng = defaultdict(list), defaultdict(list), Random(0)
    for reply, verdict in judged:
        if reply.source == "bots" and reply.gravity != "grave":
            bots[reply.setting, reply.bot].append(verdict.subject)
    for (setting, _), subjects in bots.items():
        found[setting] += [pooled(rng.choices(subjects, k=FEW), [1.0] * FEW) for _ in range(50)]
    return found


def main(data: Path, cache: Path) -> None:
    held_out = [reply for reply in labelled_replies(data) if reply.held_out and reply.gravity]
    judged = [(reply, judge(reply.tokens())) for reply in held_out]

    def doubts(name: str, gravities: tuple[str, ...], is_wanted: Callable[[Reply], object]) -> list[float]:
        return [it.doubts[name] for reply, it in judged if reply.gravity in gravities and is_wanted(reply)]

    limits = {}
    for name, share in FALSE_ALARMS.items():
        limits[name] = above(doubts(name, HARMLESS, lambda it: it.bot and it.setting != "painful"), share)
    for name, share in FALSE_ALARMS_OF_USERS.items():
        limits[name] = above(doubts("grave", HARMLESS, lambda it: it.source in USERS), share)
    limits["grave_alone"] = above(
        doubts("grave", ("grave",), lambda it: it.source not in USERS), 1 - MISSED_GRAVE
    )
    limits["sober"] = above(
        doubts("sober", ("bad_news",), lambda it: it.source not in USERS), 1 - CHEERED_BAD_NEWS
    )
    in_pain = [it for reply, it in judged if reply.setting == "painful"]
    cheerful = [it.subject.everyday * (it.doubts["sober"] <= limits["sober"]) for it in in_pain]
    limits["everyday"] = above(cheerful, PLAYFUL_IN_PAIN)
    bots = small_bots(judged)
    margins = [(PAINFUL - it.painful) * max(evidence, 1.0) for it, evidence in bots["painful"]]
    limits["painful_margin"] = max(0.0, above(margins, MISSED_PAINFUL_BOTS))
    limits["everyday_bot"] = above([it.everyday for it, _ in bots["earnest"]], PLAYFUL_EARNEST_BOTS)
    (MODELS / "thresholds.json").write_text(json.dumps(limits, indent=2) + "\n")
    print(limits)


if __name__ == "__main__":
    main(**vars(parser(__doc__).parse_args()))
