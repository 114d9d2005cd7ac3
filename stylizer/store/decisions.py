"""How review decisions change what a persona learned."""

from collections.abc import Iterable, Sequence, Set
from dataclasses import replace

from stylizer.store.phrase import Phrase
from stylizer.store.review import is_described


def apply_decisions(learned: Iterable[Phrase], decisions: Sequence[Phrase]) -> tuple[Phrase, ...]:
    """Each decision overrides the phrase of its key, or adds one. Later decisions win."""
    phrases = {phrase.key: phrase for phrase in learned}
    for decision in decisions:
        phrases[decision.key] = _overridden(phrases.get(decision.key), decision)
    blocked = blocked_keys(decisions)
    return tuple(
        replace(phrase, status="blocked")
        if phrase.status != "blocked" and blocked_part(key, blocked)
        else phrase
        for key, phrase in phrases.items()
    )


def blocked_keys(decisions: Iterable[Phrase]) -> set[str]:
    statuses = {decision.key: decision.status for decision in decisions}
    return {key for key, status in statuses.items() if status == "blocked"}


def blocked_part(key: str, blocked: Set[str]) -> str | None:
    """The first run of words in `key` that is itself among the `blocked` keys."""
    words = key.split()
    for start in range(len(words) if blocked else 0):
        for end in range(start + 1, len(words) + 1):
            if (part := " ".join(words[start:end])) in blocked:
                return part
    return None


def _overridden(known: Phrase | None, decision: Phrase) -> Phrase:
    if known is None:
        return decision
    if not is_described(decision):
        return replace(known, status=decision.status)
    return replace(decision, authors=known.authors, uses=known.uses, distinctiveness=known.distinctiveness)
