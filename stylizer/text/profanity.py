"""Swearing, slurs and sexual words, however they are stretched, masked or compounded."""

import re
import unicodedata
from functools import cache, lru_cache

# Found anywhere in a word.
_ROOTS = """
    fuck fuuck fucck fuk fck fkng fvck fcuk phuck fuq fkn fking effing shit bitch biitch biatch biotch
    beyotch bytch btch cunt nigg niqq fagg whore slut asshole arsehole jackass dumbass badass smartass
    kickass fatass cocksuck dickhead douche bastard bollock wanker goddam dammit damn daamn dayum jizz
    dildo blowjob handjob porn retard wetback raghead towelhead tranny trannies shemale pussy pussies
    titty titties masturbat orgasm lmao lmaao lmfao wtf gtfo omfg 🖕
"""
# Too short to look for inside other words, so found whole, with a common ending or first part.
_WORDS = """
    ass azz arse dick cock prick twat wank tosser bugger piss crap turd tit boob ho hoe thot skank hooker
    pimp milf cum anal anus penis vagina boner horny sex rape raping rapist pedo paedo pedophile molest
    fag dyke homo lesbo kike spic spick chink gook coon jap paki wop dago darkie negro nigra niga nicca
    beaner injun squaw redskin honky gypsy gyp coolie sambo tard libtard spaz midget mongoloid nazi
    feminazi mofo muthafucka sht shyt ahole frick frig bloody
"""
# Found whole and as they stand. The last are what the tokenizer leaves of masked words.
_FORMS = """
    shiit hell hella stfu af asf tf wth ffs fml bs mf mfs mfer mfers fk fu fuc fuckn eff effin lmbo
    rotflmao sonofa sonuva jackoff jerkoff kys f fing ck cking ckin cked tch
"""
_INNOCENT = """
    scunthorpe shiitake shitake mishit retardant retardants snigger sniggers sniggering niggle niggles
    niggling pussycat pussycats fukushima fukuoka effingham hos hoy hoo hoed japes japed spices spiced
    spicing spicy spicer cocky cocker cocked dicker dicky titer cumin pricked pricking tardy sexes crappie
    assess
"""
_FIRST_PARTS = "big bad dumb fat half hard kick lame punk smart wise bull horse holy"
_ENDINGS = "s es z ed er ers ing in y ie ies head heads face hole holes hat wipe bag bags"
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
    return bool(anywhere.search(word) or whole.fullmatch(word)) and word not in _INNOCENT.split()


def _is_masked(word: str) -> bool:
    if not word[:1].isalpha() or not _MASKS.search(word):
        return False
    masked = re.compile(".".join(map(re.escape, _MASKS.split(word))))
    return "*" in word.strip("*") or any(map(masked.fullmatch, f"{_ROOTS} {_WORDS} {_FORMS}".split()))


@cache
def _patterns() -> tuple[re.Pattern[str], re.Pattern[str]]:
    roots, words, forms, firsts, endings = map(_stretchy, (_ROOTS, _WORDS, _FORMS, _FIRST_PARTS, _ENDINGS))
    return re.compile(roots), re.compile(f"{firsts}?{words}{endings}?|{forms}")


def _stretchy(words: str) -> str:
    """Matches any of `words`, stretched or not. One doubled letter inside makes another word: "rapping"."""

    def run(letters: re.Match[str]) -> str:
        if len(letters[0]) > 1 or letters.end() == len(letters.string):
            return f"{letters[0]}+"
        return f"{letters[0]}(?:{letters[0]}{{2,}})?"

    return "(?:" + "|".join(re.sub(r"(.)\1*", run, word) for word in words.split()) + ")"
