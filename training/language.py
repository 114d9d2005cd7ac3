"""Learn each word's evidence for English from word frequencies, and a spelling model for unlisted words."""

import math
import re
import unicodedata
from collections.abc import Iterator

import numpy as np
import wordfreq
from scipy.sparse import csr_matrix
from sklearn.linear_model import LogisticRegression

from stylizer.text.language import GRAM_BUCKETS, letter_grams
from stylizer.text.weights import MODELS
from training.shared_data import LABELS, pack_words

# How many words of each language to list. Other scripts need no list.
LANGUAGES = {
    **dict.fromkeys(["es", "fr", "de", "pt", "it"], 7000),
    **dict.fromkeys(["nl", "id", "tr", "pl", "sv", "da", "nb", "fil", "ro"], 3000),
    **dict.fromkeys(["ms", "hu", "lv", "fi", "vi", "sh", "sl", "sk", "cs", "is", "lt", "ca"], 1500),
}
ENGLISH_WORDS, MISSPELT_WORDS = 40_000, 700
RARE = 4e-7
WORD = re.compile(r"[a-zß-ɏḀ-ỿ]+(?:'[a-zß-ɏ]+)?")


def frequencies(language: str) -> dict[str, float]:
    listed = wordfreq.get_frequency_dict(language, "best" if language == "en" else "small")
    return {word: share for word, share in listed.items() if WORD.fullmatch(word)}


def unaccented(word: str) -> str:
    return "".join(
        letter for letter in unicodedata.normalize("NFD", word) if not unicodedata.combining(letter)
    )


def foreign_frequencies(english: dict[str, float]) -> tuple[dict[str, float], list[str]]:
    """Each word's highest frequency in another language, and the words worth listing."""
    highest: dict[str, float] = {}
    listed: list[str] = []
    for language, size in LANGUAGES.items():
        shares = frequencies(language)
        quoted_english = 2 * shares["the"] / english["the"]
        for word, share in shares.items():
            share -= quoted_english * english.get(word, 0)
            for spelling, weight in ((unaccented(word), 0.1), (word, 1.0)):
                highest[spelling] = max(highest.get(spelling, 0), share * weight)
        listed += list(shares)[:size] + [unaccented(word) for word in list(shares)[: size // 5]]
    return highest, listed


def evidence(english: float, foreign: float) -> float:
    odds = math.log((english + RARE) / (foreign + RARE))
    if odds >= 0:
        return min(odds, 7.0 if english > 3e-4 else 3.5)
    if english > 8e-7:  # The highest of many languages overstates a word that they all share.
        odds = min(0.0, odds + (3.0 if english > 8e-6 else 1.5))
    # A rare foreign word is as likely to be a dish or a name; a frequent one holds a sentence together.
    return max(odds, -3.5 if foreign > 2e-4 else -2.5 if foreign > 3e-5 else -2.0)


def slips(word: str) -> Iterator[str]:
    for at in range(1, len(word)):
        yield word[:at] + word[at + 1 :]
        yield word[: at - 1] + word[at] + word[at - 1] + word[at + 1 :]


def labelled_words() -> dict[str, float]:
    labels: dict[str, float] = {}
    for block in (LABELS / "language-words.txt").read_text(encoding="utf-8").split("\n[")[1:]:
        value, words = block.partition("]")[0], block.partition("\n")[2].split()
        labels = dict.fromkeys(words, float(value)) | labels
    return labels


def learn_spelling(english: list[str], foreign: list[str]) -> np.ndarray:
    grams = [letter_grams(word) for word in english + foreign]
    ends = np.cumsum([0, *map(len, grams)])
    features = csr_matrix((np.ones(ends[-1]), np.concatenate(grams), ends), (len(grams), GRAM_BUCKETS))
    model = LogisticRegression(C=0.3, fit_intercept=False, class_weight="balanced", max_iter=300)
    return model.fit(features, np.arange(len(grams)) < len(english)).coef_[0].astype(np.float16)


def main() -> None:
    english = frequencies("en")
    foreign, listed = foreign_frequencies(english)
    frequent = list(english)[:ENGLISH_WORDS]
    table = {word: evidence(english.get(word, 0), foreign.get(word, 0)) for word in frequent + listed}
    grams = learn_spelling(
        [word for word in list(english)[:60_000] if english[word] > foreign.get(word, 0)],
        [word for word in list(foreign)[::3] if foreign[word] > 20 * english.get(word, 0)],
    )
    for word in frequent[:MISSPELT_WORDS]:
        table |= {slip: 1.0 for slip in slips(word) if len(word) > 3 and slip not in table}
    for word, value in labelled_words().items():
        table[word] = max(value, table.get(word, value)) if value > 0 else value
    words = sorted(table)
    quarters = np.rint([4 * table[word] for word in words]).astype(np.int8)
    np.savez_compressed(MODELS / "language.npz", words=pack_words(words), quarters=quarters, grams=grams)


if __name__ == "__main__":
    main()
