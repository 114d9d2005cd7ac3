"""Decides whether a message asks for a voice, an intensity or the list, or states an interest."""

import re
from collections.abc import Collection, Sequence
from typing import NamedTuple

from stylizer.conversation.requests.characters import character_in, described_in, named_by
from stylizer.conversation.requests.directory import Directory
from stylizer.conversation.requests.patterns import RULES, gaps, pattern, word_starts
from stylizer.conversation.requests.words import corrected, plain_words
from stylizer.store.catalog import PLAIN
from stylizer.text.lexicon import is_common_word

MAX_REQUEST = 240  # characters; a longer message is about something else
MAX_CLAUSE_WORDS = 24
MAX_NAME_ONLY = 60  # characters

_BREAK = re.compile(r"[.!?;,\n…—–]+|\s-+\s")
_JOINT = re.compile(r" (?:and|but|then) ")
_ABOUT_TALK = re.compile("talk|speak|voice|persona|intensity", re.IGNORECASE)
_ARTICLES = ("a ", "an ", "the ", "my ", "your ", "that ", "this ")
# A message with such a clause gives advice or reports somebody's words, and asks nothing of the bot.
_HEARSAY = re.compile(
    r"^(?:if you (?:want|need|wish) to|(?:if|when) (?:i|he|she|they|we)|in order to|to(?! be honest)) "
    r"|(?<!\bi )\b(?:said|says|say|(?:told|tells) \w+|asked(?: \w+)?|wrote|shouted|yelled|was like|called)$"
)
# "He stood there, talking like a senator."
_NARRATION = re.compile(r"(?:(?:and|then|just|always) )*(?:spoke|(?:talk|sound|act|answer|speak)(?:ed|ing)) ")


class Situation(NamedTuple):
    persona: str = PLAIN  # the one that is talking
    answering: bool = False  # a form is waiting, or the bot found an entity of its own in the message
    asked: str = ""  # "question" or "menu", if the bot's last message was one
    addresses: Collection[str] = ()  # what the persona may call the user

    @property
    def is_free(self) -> bool:
        """Whether the message cannot be an answer."""
        return not self.answering and self.asked != "question"


class Request(NamedTuple):
    """With no field, a request for the list. A persona that is not installed is as the user wrote it."""

    persona: str | None = None
    intensity: str | None = None
    leave_out: Sequence[str] = ()
    bring_back: Sequence[str] = ()
    interests: Sequence[str] = ()


# A rule may have others beside it, for words that a bot could know for something else: "-while-voiced"
# counts only while a persona is talking, and "-if-voiced" only if the message is no answer either.
_FIXED = {
    "no-emoji": Request(leave_out=("emoji",)),
    "emoji": Request(bring_back=("emoji",)),
    "no-address": Request(leave_out=("address",)),
    "plain": Request(PLAIN),
    "subtle": Request(intensity="subtle"),
    "bold": Request(intensity="bold"),
    "medium": Request(intensity="normal"),
    "list": Request(),
}


def read_request(text: str, directory: Directory, situation: Situation) -> Request | None:
    clauses = _clauses(text, directory)
    if any(map(_HEARSAY.search, clauses)):
        return None
    # "Coach" alone may name a persona; beside other words it is part of a story.
    is_whole = len(clauses) == 1 or sum(all(_cores(clause)) for clause in clauses) == 1
    requests = [
        request
        for clause in clauses
        if not _NARRATION.match(clause)
        for request in _requests_in(clause, directory, situation, is_whole)
        # "The staff were rude. Act like a professional!" is a complaint.
        if is_whole or request.persona in (None, PLAIN) or directory.by_alias(request.persona)
    ]
    if not requests:
        return _name_only(clauses, directory, situation) if clauses and not situation.answering else None
    # The last wish counts: "Stop talking like a bard, talk like a senator."
    request = Request(
        *(next(filter(None, reversed(wishes)), wishes[0]) for wishes in zip(*requests, strict=True))
    )
    if situation.persona == PLAIN and request.persona in (None, PLAIN):
        # There is no voice to change, so whatever may be an answer is one.
        is_answer = situation.answering or not situation.is_free and not _ABOUT_TALK.search(text)
        if request.leave_out or request.bring_back or is_answer and request != Request():
            return None
    return request


def read_interests(text: str, directory: Directory) -> list[str]:
    """The topics of installed personas that the user says they like, with the one to follow last."""
    interests: list[str] = []
    for clause in _clauses(text, directory):
        for liked in gaps("interest", _cores(clause.split(" but ")[0])):
            parts = [f"{part} " for part in reversed(liked.split(" and "))]
            interests += filter(directory.liking, gaps("topic", parts))
    return list(dict.fromkeys(interests))


def _clauses(text: str, directory: Directory) -> list[str]:
    if len(text) > MAX_REQUEST:
        return []
    clauses = (corrected(plain_words(part), directory.vocabulary) for part in _BREAK.split(text))
    return [clause for clause in clauses if clause and clause.count(" ") < MAX_CLAUSE_WORDS]


def _cores(clause: str) -> list[str]:
    """The clause less each amount of its "could you please" and "from now on", shortest first."""
    text, lead, tail = f"{clause} ", pattern("lead"), pattern("tail")
    places = word_starts(text)
    starts, ends = [0], [len(text)]
    for place in places[1:]:
        if any(lead.fullmatch(text, start, place) for start in starts):
            starts.append(place)
    for place in reversed(places[:-1]):
        if any(tail.fullmatch(text, place, end) for end in ends):
            ends.append(place)
    return sorted((text[start:end] for start in starts for end in ends if start <= end), key=len)


def _name_only(clauses: list[str], directory: Directory, situation: Situation) -> Request | None:
    if sum(map(len, clauses)) > MAX_NAME_ONLY:
        return None
    named = gaps("name-only", [f"{' '.join(clauses)} "])
    found = (_chosen(who, directory, situation, by_alias=True) for who in named)
    return next((Request(persona) for persona in found if persona), None)


def _chosen(who: str, directory: Directory, situation: Situation, *, by_alias: bool = False) -> str | None:
    """The persona in words that might as well choose a seat or a play: "switch to coach", "Hamlet"."""
    persona = named_by(who, directory)
    if not persona or persona == PLAIN:
        return (
            persona if situation.is_free and situation.persona != PLAIN else None
        )  # else a pizza, most likely
    if who == plain_words(persona):
        return persona
    is_meant = by_alias or situation.asked == "menu" or who.endswith(plain_words(persona))
    return persona if situation.is_free and is_meant else None


def _requests_in(clause: str, directory: Directory, situation: Situation, is_whole: bool) -> list[Request]:
    parts = _JOINT.split(clause)
    if len(parts) > 1:
        joined = [_request(part, directory, situation, is_whole=False) for part in parts]
        # In "I stand up and talk like a senator", the second part is not addressed to the bot.
        if joined[0] or _request(parts[0], directory, situation, is_whole) or not all(_cores(parts[0])):
            return list(filter(None, joined))
    return list(filter(None, [_request(clause, directory, situation, is_whole)]))


def _request(clause: str, directory: Directory, situation: Situation, is_whole: bool) -> Request | None:
    cores, is_voiced = _cores(clause), situation.persona != PLAIN
    alone = is_whole and situation.is_free
    for rule, request in _FIXED.items():
        names = [rule, *[f"{rule}-if-voiced"] * (is_voiced and alone), *[f"{rule}-while-voiced"] * is_voiced]
        if any(pattern(name).fullmatch(core) for name in names if name in RULES for core in cores):
            return request
    called = {who.split()[-1] for who in gaps("called", cores)} if is_voiced else set()
    if any(address.split()[-1] in called for address in situation.addresses):
        return _FIXED["no-address"]
    persona = _persona(cores, directory, situation, is_whole)
    return Request(persona) if persona else None


def _persona(cores: list[str], directory: Directory, situation: Situation, is_whole: bool) -> str | None:
    alone = is_whole and situation.is_free
    stopped = [*gaps("stop-being", cores)]
    if alone:  # with no voice on, "drop the coach" is about something else
        stopped += [
            who for who in gaps("enough-of", cores) if situation.persona != PLAIN or not is_common_word(who)
        ]
    if any(character_in(who, directory) for who in stopped):
        return PLAIN
    if unwanted := {character_in(who, directory) for who in gaps("do-not-be", cores)} - {None}:
        return PLAIN if situation.persona in unwanted else None
    found = [described_in(who, directory) for who in gaps("talk-like", cores)]
    found += [character_in(who, directory) for who in (*gaps("be", cores), *_unmarked("speak-it", cores))]
    if is_whole:
        named = gaps("switch-to", cores)
        found += [_chosen(who, directory, situation, by_alias=not is_common_word(who)) for who in named]
    if alone:
        found += [
            _chosen(who, directory, situation) for who in (*gaps("bare", cores), *_unmarked("choose", cores))
        ]
        found += [character_in(who, directory) for who in gaps("in-style", cores)]
        found += map(directory.liking, gaps("topic-mode", cores))
    installed = (card.name for who in found for card in directory.cards if card.name == who)
    return next(installed, None) or next(filter(None, found), None)


def _unmarked(rule: str, cores: list[str]) -> list[str]:
    return [who for who in gaps(rule, cores) if not who.startswith(_ARTICLES)]
