"""What a bot is about, from all that it says. One reply often cannot tell, where a dozen can."""

import re
from collections.abc import Iterable, Sequence

from stylizer.text.labels import Setting
from stylizer.text.reader import Subject, judge, thresholds
from stylizer.text.tokens import tokenize

_NAME_PART = re.compile(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])")
PAINFUL = 0.55
_NAME_WEIGHT = 0.5  # of a name beside a response


def name_as_words(name: str) -> str:
    """The name "utter_ask_pizzaSize" is "ask pizza size"."""
    return " ".join(_NAME_PART.findall(name.removeprefix("utter_"))).lower()


def setting_of(responses: Sequence[Subject], names: Iterable[str] = (), about: str = "") -> Setting | None:
    """None where there is too little to go by. What the owner says counts as much as all the rest."""
    named = [judge([words.split()]).subject for words in set(map(name_as_words, names)) if words]
    subject, evidence = pooled([*responses, *named], [1.0] * len(responses) + [_NAME_WEIGHT] * len(named))
    if about.strip():
        stated = judge([tokenize(about)])
        if stated.subject.painful > PAINFUL or stated.doubts["grave"] > thresholds()["grave"]:
            return "painful"  # the responses cannot talk that down
        subject, added = pooled([subject, stated.subject], [min(evidence, 1.0), 1.0])
        evidence += added
    return classify(subject, evidence, thresholds())


def pooled(subjects: Sequence[Subject], weights: Sequence[float]) -> tuple[Subject, float]:
    """The mean, in which "Hello!" and its like count for next to nothing, and how much lies behind it."""
    weights = [weight * (1.5 * max(each) - 0.5) ** 2 for each, weight in zip(subjects, weights, strict=True)]
    total = sum(weights)
    sums = (
        sum(each[part] * weight for each, weight in zip(subjects, weights, strict=True)) for part in range(3)
    )
    return Subject(*(part / total if total else 1 / 3 for part in sums)), total


def classify(subject: Subject, evidence: float, limits: dict[str, float]) -> Setting | None:
    # With few responses to go by, less is enough to fear the worst.
    is_feared = subject.painful + limits["painful_margin"] / max(evidence, 1.0) > PAINFUL
    if evidence > 0.15 and is_feared and subject.painful > max(subject.everyday, subject.earnest / 2):
        return "painful"
    if evidence < 0.5:
        return None
    return "everyday" if subject.everyday > limits["everyday_bot"] else "earnest"
