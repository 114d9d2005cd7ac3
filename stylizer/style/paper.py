"""The paper's method: a pattern from the word graph between each pair of a reply's words."""

import random
import re
from itertools import islice, pairwise

from stylizer.store.persona import Graph, Persona
from stylizer.style.edits import Edit
from stylizer.style.paper_patterns import Pattern, Patterns
from stylizer.style.paper_tokens import token_spans
from stylizer.text.lexicon import is_common_word
from stylizer.text.profanity import is_profane
from stylizer.text.reading import Reading
from stylizer.text.spelling import phrase_key, spell_out
from stylizer.text.tagger import tag
from stylizer.text.tokens import END, START, fold

TOP = 5
_AUXILIARY = re.compile(
    r"(?:am|is|are|was|were|has|have|had|do|does|did|will|would|can|could|shall|should|might|must)(?:n't)?"
    r"|be|been|being|can't|cannot|won't|shan't|ain't"
)
_ROOM = re.compile(r"[.,!?;:…]*(?:\s|$)")
_MARKUP = "|-+*#>_~`=•"
_SENTENCE_ENDS = {START, ".", "!", "?"}


class PaperStyler:
    """Kept for study and comparison: it only adds words, but they may say anything."""

    def __init__(self, persona: Persona, graph: Graph) -> None:
        self._doc_vectors = persona.doc_vectors
        self._patterns = Patterns(graph, persona.doc_vectors)
        self._blocked = {
            tuple(phrase.key.split()) for phrase in persona.phrases if phrase.status == "blocked"
        }
        self._reach = max([1, *(len(key) - 1 for key in self._blocked)])

    def edits(self, reading: Reading, rng: random.Random) -> list[Edit]:
        text, protected = reading.text, reading.protected.spans
        if not (spans := token_spans(text)):
            return []
        tokens = [text[start:end] for start, end in spans]
        words, tags = [START, *map(fold, tokens), END], ["", *_tag_names(tokens), ""]
        context = self._doc_vectors.infer(words)
        guarded = {place for start, end in protected for place in range(max(start, 0), min(end, len(text)))}
        spelled = [spell_out(token) for token in tokens]
        ahead = [word for spelling in reversed(spelled) for word in reversed(spelling)]
        said: list[str] = []
        edits = []
        # Gap i lies before token i, and so between words i and i + 1.
        for gap, place in enumerate([spans[0][0], *(end for _, end in spans)]):
            if gap:
                said += [ahead.pop() for _ in spelled[gap - 1]]
            first, second = words[gap : gap + 2]
            if _is_closed(second, *tags[gap : gap + 2]) or not _has_room(text, place, gap == 0, guarded):
                continue
            before, after = said[-self._reach :], ahead[: -self._reach - 1 : -1]
            ranked = self._patterns.between(first, second, context)
            best = list(islice((found for found in ranked if self._is_allowed(before, found, after)), TOP))
            if not best:
                continue
            addition = " ".join(re.sub(r"^i(?='|$)", "I", word) for word in rng.choice(best))
            said += phrase_key(addition).split()
            mend = None
            if first in _SENTENCE_ENDS and addition[0].isalpha():
                addition = addition[0].upper() + addition[1:]
                if (
                    second != END
                    and spans[gap][0] not in guarded
                    and _is_capitalised(tokens[gap], tags[gap + 1])
                ):
                    mend = spans[gap][0], spans[gap][0] + 1, tokens[gap][0].lower()
            new = f" {addition}" if gap else f"{addition} "
            edits.append(Edit(place, place, new, "", phrase_key(addition), "pattern", mend))
        return edits

    def _is_allowed(self, before: list[str], pattern: Pattern, after: list[str]) -> bool:
        """Whether the pattern makes no blocked phrase or profanity, alone or with the words around it."""
        added = [word for token in pattern for word in spell_out(token)]
        if any(map(is_profane, pattern)):
            return False
        if not added:
            return True
        if any(is_profane(one + two) for one, two in pairwise(before[-1:] + added + after[:1])):
            return False
        words = (*before, *added, *after)
        return not any(
            words[start:end] in self._blocked
            for start in range(len(before) + len(added))
            for end in range(max(start, len(before)) + 1, len(words) + 1)
        )


def _tag_names(tokens: list[str]) -> list[str]:
    """Universal tags see adjectives in "New York" and "the Blue Room". Here they are proper nouns."""
    tags = tag(tokens)
    for place, token in enumerate(tokens):
        inner = place > 0 and tokens[place - 1] not in _SENTENCE_ENDS
        if (
            token.istitle()
            and tags[place] in ("ADJ", "NOUN")
            and (inner or tags[place : place + 2] == ["ADJ", "PROPN"])
        ):
            tags[place] = "PROPN"
    return tags


def _is_closed(second: str, first_tag: str, second_tag: str) -> bool:
    """Nothing goes before an auxiliary, or between proper nouns."""
    return second_tag == "AUX" or bool(_AUXILIARY.fullmatch(second)) or first_tag == second_tag == "PROPN"


def _has_room(text: str, place: int, opening: bool, guarded: set[int]) -> bool:
    """Whether words can go at `place` without splitting a word, a protected span or a line of markup."""
    neighbour = place if opening else place - 1
    if text[neighbour] in _MARKUP or neighbour in guarded and not text[neighbour].isalnum():
        return False
    return not (place - 1 in guarded and place in guarded) and (opening or bool(_ROOM.match(text, place)))


def _is_capitalised(token: str, token_tag: str) -> bool:
    """Whether a token has a capital only for starting its sentence."""
    return (
        token[0].isascii() and token == token.capitalize() and token_tag != "PROPN" and is_common_word(token)
    )
