"""Swearing, slurs and sexual words, however they are stretched, masked or compounded."""

import re
import unicodedata
from functools import cache, lru_cache

from stylizer.text.notation import word_list

_LISTS = [word_list(f"profane-{part}") for part in ("roots", "words", "forms", "first-parts", "endings")]
_INNOCENT = word_list("innocent")
_LOOKALIKES = str.maketrans("013457@$!", "oieastasi")
_MASKS = re.compile(r"[*#%_]")
_CLITIC = re.compile(r"['’](?:s|d|ll|re|ve)$")
_PARTS = re.compile(r"['’&./\s-]+")
_LONGEST = 60


@lru_cache(maxsize=16384)
def is_profane(word: str) -> bool:
    plain = word[:_LONGEST].casefold()
    if plain.isascii() and plain.isalpha():
        return _is_listed(plain)
    letters = unicodedata.normalize("NFKD", plain)
    plain = "".join(letter for letter in letters if not unicodedata.combining(letter)).lstrip("#").rstrip("!")
    if any(letter.isalpha() for letter in plain) and not plain[0].isdigit():
        plain = plain.translate(_LOOKALIKES)
    parts = _PARTS.split(_CLITIC.sub("", plain))
    if len(parts) > 1:  # joined they may spell something, and a lone letter is no word of its own
        parts = ["".join(parts), *(part for part in parts if len(part) > 1)]
    return any(_is_listed(part) or _is_masked(part) for part in parts)


def _is_listed(word: str) -> bool:
    anywhere, whole = _patterns()
    return bool(anywhere.search(word) or whole.fullmatch(word)) and word not in _INNOCENT


def _is_masked(word: str) -> bool:
    if not word[:1].isalpha() or not _MASKS.search(word):
        return False
    masked = re.compile(".".join(map(re.escape, _MASKS.split(word))))
    return "*" in word.strip("*") or any(map(masked.fullmatch, _LISTS[0] | _LISTS[1] | _LISTS[2]))


@cache
def _patterns() -> tuple[re.Pattern[str], re.Pattern[str]]:
    roots, words, forms, firsts, endings = map(_stretchy, _LISTS)
    return re.compile(roots), re.compile(f"{firsts}?{words}{endings}?|{forms}")


def _stretchy(words: frozenset[str]) -> str:
    """Matches any of `words`, stretched or not. One doubled letter inside makes another word: "rapping"."""

    def run(letters: re.Match[str]) -> str:
        if len(letters[0]) > 1 or letters.end() == len(letters.string):
            return f"{letters[0]}+"
        return f"{letters[0]}(?:{letters[0]}{{2,}})?"

    return "(?:" + "|".join(re.sub(r"(.)\1*", run, word) for word in sorted(words)) + ")"
