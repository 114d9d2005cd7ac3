"""From a corpus to its vetted phrases."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from stylizer.learn.corpus import SMALL_CORPUS, Corpus
from stylizer.learn.mining import Usage, mine, needed_support
from stylizer.learn.vetting import Vetter, shipped_vetter
from stylizer.learn.walks import Walks
from stylizer.store.phrase import Phrase

MAX_PENDING = 300  # more than anyone reviews


class Learned(NamedTuple):
    phrase: Phrase
    posts: np.ndarray


def learn_phrases(
    corpus: Corpus, walks: Walks, decisions: Sequence[Phrase], vetter: Vetter | None = None
) -> list[Learned]:
    """Approved phrases, the likeliest of the doubtful ones, and whatever `decisions` name.

    The statuses are vetting's own: decisions are laid over them each time the persona is loaded.
    """
    vetter = vetter or shipped_vetter()
    decided = {decision.key for decision in decisions}
    needed = needed_support(corpus)

    def is_supported(usage: Usage) -> bool:
        is_known = len(corpus) < SMALL_CORPUS and usage.key in vetter.vetted
        return usage.support >= needed or is_known and usage.support > 0 and len(usage.posts) >= 2

    learned, room = [], MAX_PENDING
    usages = mine(corpus, walks, [*sorted(decided), *vetter.vetted])
    for usage, (phrase, promise) in sorted(
        zip(usages, vetter.vet(usages), strict=True), key=lambda pair: -pair[1].promise
    ):
        if not is_supported(usage):
            phrase, promise = replace(phrase, status="pending"), 0.0
        if phrase.status == "approved" or usage.key in decided and usage.authors >= corpus.edge_authors():
            learned.append(Learned(phrase, usage.posts))
        elif promise and room:
            learned.append(Learned(phrase, usage.posts))
            room -= 1
    return learned
