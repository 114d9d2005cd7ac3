"""The voice that a user hears, and how their requests change it."""

import re
from contextlib import suppress
from typing import Any

from stylizer.conversation import answers
from stylizer.conversation.profile import Profile
from stylizer.conversation.requests.reader import (
    MAX_REQUEST,
    Request,
    Situation,
    read_interests,
    read_request,
)
from stylizer.conversation.state import State
from stylizer.errors import StylizerError
from stylizer.store.catalog import PLAIN
from stylizer.style.options import INTENSITIES

REMEMBERED_INTERESTS = 10
_OPEN_QUESTION = re.compile(r"\b(?:help|assist|else|do for you|how are you)\b[^.!?]*\?", re.IGNORECASE)


class Preferences:
    def __init__(self, profile: Profile, state: State) -> None:
        self.profile, self._state = profile, state

    @property
    def persona(self) -> str:
        """The user's choice, else the one for their latest interest, else the owner's default."""
        settings, chosen = self.profile.settings, self._state.persona
        if settings.fixed:
            return settings.persona
        if chosen:
            if persona := self.profile.resolve(chosen):
                return persona
            raise StylizerError("The user's choice names no persona that is installed and allowed.")
        interests = reversed(_as_list(self._state.interests)) if settings.interests else ()
        liked = (self.profile.directory().by_interest(str(interest)) for interest in interests)
        return next(filter(None, liked), settings.persona)

    @property
    def heard(self) -> str:
        """As `persona`, but plain where that cannot be had."""
        try:
            return self.persona
        except StylizerError:
            return PLAIN

    @property
    def intensity(self) -> str:
        settings = self.profile.settings
        return not settings.fixed and _intensity(self._state.intensity) or settings.intensity

    def request_in(self, message: str, *, answering: bool = False) -> Request | None:
        """`answering` says that the bot is waiting for a value, as in a form."""
        heard, addresses = self.heard, frozenset[str]()
        with suppress(StylizerError):
            addresses = addresses if heard == PLAIN else self.profile.styler.inventory(heard).addresses
        situation = Situation(heard, answering, self._state.asked, addresses)
        return read_request(message, self.profile.directory(), situation)

    def interests_in(self, message: str) -> list[str]:
        return (
            read_interests(message, self.profile.directory())
            if self.profile.settings.interests and not self.profile.settings.fixed
            else []
        )

    def note_interests(self, stated: list[Any]) -> None:
        if stated:
            earlier = [interest for interest in _as_list(self._state.interests) if interest not in stated]
            self._state.interests = [*earlier, *stated][-REMEMBERED_INTERESTS:]

    def obey(self, request: Request) -> str:
        """Change the preferences, and give the name of the answer."""
        state = self._state
        if self.profile.settings.fixed and not request.leave_out:
            return answers.FIXED
        persona, intensity = self.profile.resolve(request.persona), _intensity(request.intensity)
        state.persona, state.intensity = persona or state.persona, intensity or state.intensity
        state.left_out = sorted({*state.left_out, *request.leave_out} - {*request.bring_back})
        self.note_interests([*request.interests])
        if persona:
            state.quiet, state.is_wary = "", False
            return answers.PLAIN if persona == PLAIN else answers.CHOSEN
        if request.persona is not None:
            return answers.UNKNOWN
        if intensity:
            return answers.NONE_YET if self.heard == PLAIN else answers.INTENSITY
        if request.leave_out or request.bring_back:
            return answers.NOTED
        return answers.INTERESTS if request.interests and self.profile.settings.interests else answers.LIST

    def answer_text(self, answer: str) -> str:
        menu = ", ".join(self.profile.menu())
        return answers.TEXTS[answer].format(
            persona=self.heard, persona_intensity=self.intensity, personas=menu
        )


def asked_by(reply: str) -> str:
    """What the next message may be an answer to. "How can I help?" expects nothing in particular."""
    return "question" if "?" in _OPEN_QUESTION.sub("", reply[-MAX_REQUEST:]) else ""


def _intensity(value: object) -> str | None:
    name = value.strip().lower() if isinstance(value, str) else None
    return name if name in INTENSITIES else None


def _as_list(value: object) -> list[Any]:
    return value if isinstance(value, list) else [] if value is None else [value]
