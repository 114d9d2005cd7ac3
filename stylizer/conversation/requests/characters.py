"""Who is meant by the words after "talk like"."""

import re

from stylizer.conversation.requests.directory import Directory
from stylizer.store.catalog import PLAIN

MAX_WORDS = 8

_ARTICLE = re.compile(r"^(?:a|an|the) ")
_DRESSING = re.compile(
    r"^(?:(?:a|an|the|my|your|that|some (?:kind|sort) of|more|very|real|true|proper|typical|total|full"
    r"|slick|glamorous|star|hollywood|medieval"
    r"|best|big|famous|great|good|little|professional|pro|personal|inner|old|favou?rite) )+"
)
_AFTERTHOUGHT = re.compile(
    r" (?:on|at|in|from|who|that|would|does|do|did|might|talks?|speaks?|when|while|for|to|with|because|so"
    r"|until|not|rather|instead|or|about|after|before|during|giving|making|doing|running|trying|if|as)\b.*"
)
_NOT_A_CHARACTER = re.compile(
    r"^(?:this|that|it|i|you|me|we|they|he|she|so|to|what|how|plan|fun|deal|usual|idea|lot|problem)\b"
    r"|\b(?:is|are|was|were|has|had|means?|day|not|\d+)\b"
)
_SCENES = ("you just ", "you have ", "you want ", "you art ", "you came ", "you live ", "it is ", "we are ")
_ANYONE = ("someone", "somebody", "person", "people")
# Voices that people often try. "Pirate mode" gets the list, where "dark mode" is left to the bot.
_WELL_KNOWN = re.compile(
    r"(?:pirate|robot|cowboy|cowgirl|yoda|wizard|ninja|vampire|alien|butler|surfer|gangster|rapper|detective"
    r"|knight|viking|caveman|superhero|batman|santa|valley girl|comedian|zombie|clown|gandalf|darth vader)s?"
)


def named_by(words: str, directory: Directory) -> str | None:
    """The persona that has `words` as its name or an alias."""
    return PLAIN if words == PLAIN else directory.named(words) or directory.named(_ARTICLE.sub("", words))


def character_in(words: str, directory: Directory) -> str | None:
    """The persona that `words` mean and nothing else, or a well-known character that is not installed."""
    bare = _DRESSING.sub("", words)
    forms = (
        words,
        _ARTICLE.sub("", words),
        bare,
        bare.removesuffix(" english"),
        bare.removeprefix("william "),
    )
    found = next(filter(None, map(directory.resembling, forms)), None) or directory.misspelt(bare)
    return found or (bare if _WELL_KNOWN.fullmatch(bare) else None)


def described_in(words: str, directory: Directory) -> str | None:
    """The persona in "a slick US senator on the stump"; else the description, if it can be one."""
    if found := character_in(words, directory):
        return found
    head = _AFTERTHOUGHT.sub("", _DRESSING.sub("", words))
    is_scene = words.startswith(_SCENES)
    if not is_scene and (words.startswith("that ") or _NOT_A_CHARACTER.search(head)):
        return None
    # "Someone in politics" and "running for president" say who only in their afterthought.
    parts = (words if is_scene or head in _ANYONE or head.endswith("ing") else head).split()
    if len(parts) > MAX_WORDS:
        return None
    runs = [" ".join(parts[start:end]) for end in range(len(parts), 0, -1) for start in range(end)]
    if head.endswith("ing"):  # "running for office" is not about the sport
        runs = [run for run in runs if run != head]
    look_ups = (directory.named, directory.resembling, directory.liking, directory.misspelt)
    return next(filter(None, (look_up(run) for look_up in look_ups for run in runs)), head)
