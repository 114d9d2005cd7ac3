"""Tell English from other languages, by adding up the evidence of each word."""

import re
from functools import cache
from zlib import crc32

from stylizer.text.tokens import STRETCH
from stylizer.text.weights import load_arrays, unpack_words

GRAM_BUCKETS = 1 << 15
_LONGEST_WORD = 24
# Evidence is positive for English. A greeting or thanks in another language has this much against it.
_FORMULA = -6.0
_FOREIGN_SENTENCE, _FOREIGN_REPLY, _PLAINLY_ENGLISH = -4.5, -0.75, 8.0
_NAME_WEIGHT = 0.15
_OTHER_SCRIPT = re.compile("[\u0370-\u1dff\u1f00-\u1fff\u2c80-\ud7ff\uf900-\ufaff\ufb1d-\ufeff\uff66-\uffdc]")


def is_english(sentences: list[list[str]]) -> bool:
    """False if the reply, or a good part of it, is in another language. Names count for little."""
    total, foreign = 0.0, []
    for tokens in sentences:
        evidence = _sentence_evidence(tokens)
        foreign += [token for token in tokens if token[0].isalpha()] if evidence < _FOREIGN_SENTENCE else []
        total += max(evidence, _FOREIGN_SENTENCE)
    if foreign:  # "Hallo!" may open an English reply, and a Latin motto stand in a long one
        count = sum(token[0].isalpha() for tokens in sentences for token in tokens)
        if (
            len(foreign) > max(2, count / 6)
            or len(foreign) > count / 2
            or _OTHER_SCRIPT.search("".join(foreign))
        ):
            return False
    return total > _FOREIGN_REPLY


def letter_grams(word: str) -> list[int]:
    """The buckets of the runs of three letters in `word`, and of its last two."""
    edged = f" {word}  "
    return [crc32(edged[start : start + 3].encode()) % GRAM_BUCKETS for start in range(len(word) + 1)]


def _sentence_evidence(tokens: list[str]) -> float:
    known = _model()[0].get
    total = 0.0
    capitalised: list[str] = []
    for token in tokens:
        evidence = known(token)
        if evidence is not None:
            total += evidence
        elif token[0].isupper():
            capitalised.append(token)
        elif token[0].isalpha():
            total += _word_evidence(token.lower())
    if not capitalised or total > _PLAINLY_ENGLISH:
        return total
    return _with_capitalised(total, capitalised, [token for token in tokens if token[0].isalpha()])


def _with_capitalised(total: float, capitalised: list[str], words: list[str]) -> float:
    """Add the capitalised words to `total`. Most are names, but they may be German nouns or a heading."""
    evidence = [_word_evidence(token.lower()) for token in capitalised]
    in_full = total + sum(evidence)
    shouted = len(words) > 2 and all(map(str.isupper, words))
    if shouted or (total <= 0 and _FORMULA in evidence and max(evidence) < 2):  # "Muchas Gracias!"
        return in_full
    as_names = total + _NAME_WEIGHT * sum(evidence)
    opens_name = len(words) > 1 and words[1][0].isupper()
    if words[0] == capitalised[0] and (evidence[0] > 0 or not opens_name):
        as_names += (1 - _NAME_WEIGHT) * evidence[0]
    if total > 0 or max(evidence) >= 1:
        return as_names
    # With no English around them, foreign names count against a reply but cannot condemn it alone.
    return min(as_names, max(in_full, _FOREIGN_SENTENCE))


def _word_evidence(word: str) -> float:
    words, grams = _model()
    if _OTHER_SCRIPT.search(word):
        # A lone letter may be a symbol (π); a script without spaces makes one token of a whole clause.
        return -1.0 if len(word) == 1 else -max(5.0, len(word))
    word = word[:_LONGEST_WORD].replace("’", "'")
    for spelling in (word, STRETCH.sub(r"\1", word), STRETCH.sub(r"\1\1", word)):
        if spelling in words:
            return words[spelling]
    if not word.replace("'", "").isalpha():  # "check-in", "pouvez-vous", "user_id"
        parts = [words.get(part, 0.0) for part in re.split(r"[-_&\d]", word)]
        return sum(parts) / len(parts)
    return max(-2.0, min(0.5, sum(grams[bucket] for bucket in letter_grams(word)) - 0.5))


@cache
def _model() -> tuple[dict[str, float], list[float]]:
    packed, quarters, grams = load_arrays("language", "words", "quarters", "grams")
    return dict(zip(unpack_words(packed), (quarters / 4).tolist(), strict=True)), grams.tolist()
