"""Finds which of the situations of data/situations.txt a sentence is in."""

from functools import cache

from stylizer.text.labels import Act, Form
from stylizer.text.meanings import Trie, insert, kind_of_word, matches, table
from stylizer.text.notation import word_list
from stylizer.text.sentences import Sentence

_KINDS: dict[Act, str] = {
    **dict.fromkeys(("ask", "confirm"), "ASK"),
    **dict.fromkeys(("inform", "offer", "succeed", "assist"), "TELL"),
    "instruct": "DO",
    "chat": "REMARK",
}
_SHORTEST_FACT = 4  # words
_ASKING = word_list("asking")


@cache
def situation_names() -> list[str]:
    return [name for name, *_ in table("situations")]


def situations_of(sentence: Sentence, first: int, forms: tuple[Form, ...]) -> tuple[str, ...]:
    """The best fit first. The sentence proper starts at the token `first`, and has these `forms`."""
    facts = {sentence.act, *forms, _kind(sentence, first, forms), *sentence.stop}
    trie, uncued = _cues()
    words = ["^", *map(kind_of_word, sentence.words[first:])]
    found = [*uncued, *(each for _, _, cued in matches(trie, words) for each in cued)]
    return tuple(dict.fromkeys(name for _, name, needed in sorted(found) if facts.issuperset(needed)))


def _kind(sentence: Sentence, first: int, forms: tuple[Form, ...]) -> str | None:
    # A long sentence has more to say than its act shows.
    kind = _KINDS.get(
        sentence.act, "TELL" if len(sentence.words) > 11 and sentence.act != "apologise" else None
    )
    words, is_fragment = sentence.words[first:], forms == ("fragment",)
    if "?" in sentence.stop or forms == ("question",) or words[:2] in (["how", "about"], ["what", "about"]):
        if is_fragment and "," in words and words[0] not in _ASKING:
            return None  # the question comes after some other clause
        return "CHAT" if kind == "REMARK" or sentence.act == "greet" else kind and "ASK"
    if forms in (("command",), ("request",)):
        return "ASK" if kind == "ASK" and forms == ("request",) else kind and "DO"
    if is_fragment and sentence.stop == ":":
        return "LIST" if "VERB" not in sentence.tags[first:] else kind and "TELL"
    if not kind or sentence.act == "ask" or is_fragment and not _may_be_sentence(sentence, first):
        return None
    if sentence.act == "confirm":
        return kind
    is_personal = words[0].partition("'")[0] == "i" or len(words) < _SHORTEST_FACT
    if kind == "REMARK" or is_personal and sentence.act not in ("succeed", "offer"):
        return "REMARK" if ":" not in sentence.tokens or words[0] == "i" else "TELL"
    return "DO" if kind == "DO" and is_fragment else "TELL"


def _may_be_sentence(sentence: Sentence, first: int) -> bool:
    """A heading has no verb, or capitals for most of its words."""
    tokens = sentence.tokens[first : len(sentence.words)]
    if len(tokens) < _SHORTEST_FACT or 3 * sum(token[0].isupper() for token in tokens) > 2 * len(tokens):
        return False
    is_long = len(tokens) > 2 * _SHORTEST_FACT and sentence.stop == "."  # the tagger has missed its verb
    return is_long or not {"VERB", "AUX"}.isdisjoint(sentence.tags[first + 1 :])


@cache
def _cues() -> tuple[Trie, list[tuple[int, str, list[str]]]]:
    trie: Trie = {}
    uncued = []
    for rank, (name, needed, cues, _) in enumerate(table("situations")):
        for words in cues:
            if words:
                insert(trie, words, (rank, name, needed))
            else:
                uncued.append((rank, name, needed))
    return trie, uncued
