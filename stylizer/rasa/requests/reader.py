"""Decides whether a message asks for a voice, an intensity or the list, or states an interest."""

import re
from typing import NamedTuple

from stylizer.rasa.requests.directory import Directory
from stylizer.rasa.requests.grammar import gaps, pattern, word_starts
from stylizer.rasa.requests.who import character_in, described_in, named_by
from stylizer.rasa.requests.words import plain_words
from stylizer.store.catalog import PLAIN

MAX_REQUEST = 240  # characters; a longer message is about something else
MAX_CLAUSE_WORDS = 24
MAX_NAME_ONLY = 60  # characters

_BREAK = re.compile(r"[.!?;,\n…—–]+|\s-+\s")
_JOINT = re.compile(r" (?:and|but|then) ")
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
    asked: bool = False  # the bot's last message was a question


class Request(NamedTuple):
    """With neither field, a request for the list. A persona that is not installed is as the user wrote it."""

    persona: str | None = None
    intensity: str | None = None


_FIXED = (
    (Request(PLAIN), "plain", "plain-if-voiced"),
    (Request(intensity="subtle"), "subtle", "subtle-if-voiced"),
    (Request(intensity="bold"), "bold", "bold-if-voiced"),
    (Request(intensity="normal"), "medium", None),
    (Request(), "list", None),
)


def read_request(text: str, directory: Directory, situation: Situation) -> Request | None:
    clauses = _clauses(text, directory)
    if any(map(_HEARSAY.search, clauses)):
        return None
    # "Coach" alone may name a persona; beside other words it is part of a story.
    is_whole = len(clauses) == 1 or sum(all(_cores(clause)) for clause in clauses) == 1
    alone = is_whole and not situation.answering
    requests = [
        request
        for clause in clauses
        if not _NARRATION.match(clause)
        for request in _requests_in(clause, directory, situation.persona, alone)
        # "The staff were rude. Act like a professional!" is a complaint.
        if is_whole or request.persona in (None, PLAIN) or directory.by_alias(request.persona)
    ]
    if not requests:
        return _name_only(clauses, directory, situation) if clauses and not situation.answering else None
    # The last wish counts: "Stop talking like a bard, talk like a senator."
    personas = [request.persona for request in requests if request.persona]
    intensities = [request.intensity for request in requests if request.intensity]
    return Request(personas[-1] if personas else None, intensities[-1] if intensities else None)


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
    clauses = (directory.speller.correct(plain_words(part)) for part in _BREAK.split(text))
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
    for who in gaps("name-only", [f"{' '.join(clauses)} "]):
        persona = named_by(who, directory)
        if persona == PLAIN == situation.persona:
            continue  # a pizza, most likely
        # After "Coach or business?", an alias is more likely an answer. A persona's own name never is.
        if persona and (not situation.asked or who.endswith(plain_words(persona))):
            return Request(persona)
    return None


def _requests_in(clause: str, directory: Directory, talking: str, alone: bool) -> list[Request]:
    parts = _JOINT.split(clause)
    if len(parts) > 1:
        joined = [_request(part, directory, talking, alone=False) for part in parts]
        # In "I stand up and talk like a senator", the second part is not addressed to the bot.
        if joined[0] or _request(parts[0], directory, talking, alone) or not all(_cores(parts[0])):
            return list(filter(None, joined))
    return list(filter(None, [_request(clause, directory, talking, alone)]))


def _request(clause: str, directory: Directory, talking: str, alone: bool) -> Request | None:
    cores = _cores(clause)
    voiced = alone and talking != PLAIN
    for request, rule, if_voiced in _FIXED:
        for name in (rule, if_voiced) if voiced and if_voiced else (rule,):
            if any(map(pattern(name).fullmatch, cores)):
                return request
    persona = _persona(cores, directory, talking, alone)
    return Request(persona) if persona else None


def _persona(cores: list[str], directory: Directory, talking: str, alone: bool) -> str | None:
    stopped = [*gaps("stop-being", cores), *(gaps("enough-of", cores) if alone else ())]
    if any(character_in(who, directory) for who in stopped):
        return PLAIN
    if unwanted := {character_in(who, directory) for who in gaps("do-not-be", cores)} - {None}:
        return PLAIN if talking in unwanted else None
    found = [described_in(who, directory) for who in gaps("talk-like", cores)]
    found += [character_in(who, directory) for who in (*gaps("be", cores), *_unmarked("speak-it", cores))]
    if alone:
        found += [named_by(who, directory) for who in (*gaps("bare", cores), *_unmarked("choose", cores))]
        found += [character_in(who, directory) for who in gaps("in-style", cores)]
        found += map(directory.liking, gaps("topic-mode", cores))
    installed = (card.name for who in found for card in directory.cards if card.name == who)
    return next(installed, None) or next(filter(None, found), None)


def _unmarked(rule: str, cores: list[str]) -> list[str]:
    return [who for who in gaps(rule, cores) if not who.startswith(_ARTICLES)]
