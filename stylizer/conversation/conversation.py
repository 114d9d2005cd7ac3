"""One user's conversation with a bot: the rules of a turn."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from stylizer.conversation import answers
from stylizer.conversation.preferences import Preferences, asked_by
from stylizer.conversation.profile import Profile
from stylizer.conversation.reply import Reply, is_span, spans_of
from stylizer.conversation.requests.reader import Request
from stylizer.conversation.state import State
from stylizer.errors import StylizerError
from stylizer.store.catalog import PLAIN
from stylizer.style.edits import Styled
from stylizer.style.options import Context, Manner
from stylizer.style.plan import ONCE_A_TURN
from stylizer.style.ranking import FRESH_TURNS
from stylizer.style.styler import log_failure
from stylizer.text.reading import MAX_REPLY, Reading, read

FAILED = "failed"
OPTED_OUT = "opted out"
GRAVE_MESSAGE = "grave message"
AFTER_GRAVE_MESSAGE = "after a grave message"
AFTER_GRAVE_REPLY = "after a grave reply"
_OTHER_SUBJECT = 0.15  # the chance of an everyday subject, below which a text is plainly about something else


class Conversation:
    def __init__(self, profile: Profile, state: Mapping[str, Any] | None = None, channel: str = "") -> None:
        self.profile, self.channel = profile, channel
        self._state = State() if state is None else State.load(state)
        self.preferences = Preferences(profile, self._state)

    @property
    def state(self) -> dict[str, Any]:
        """What to save, as JSON, to go on with this conversation later."""
        return self._state.saved()

    def hear(self, message: str, *, in_form: bool = False) -> Styled | None:
        """Begin a turn. A request for a voice is obeyed and answered; any other message is the bot's."""
        request = self.preferences.request_in(message, answering=in_form)
        if not request:
            self.begin_turn(message)
            self.preferences.note_interests([] if in_form else self.preferences.interests_in(message))
            return None
        answer = self.obey(request, message)
        styled = self.say(self.preferences.answer_text(answer), stylize=True)
        self._state.asked = "menu" if answer in answers.MENUS else ""
        return styled

    def say(
        self, text: str, *, protect: Sequence[Any] = (), stylize: bool | None = None, same_turn: bool = False
    ) -> Styled:
        """The reply to send. A second call is a new turn, unless it says `same_turn`."""
        return self.say_all([Reply(text, protect, stylize)], same_turn=same_turn)[0]

    def say_all(self, replies: Iterable[Reply | str], *, same_turn: bool = False) -> list[Styled]:
        """As `say`, for the bubbles of one turn, so that a later one can keep an earlier one plain."""
        bubbles = [reply if isinstance(reply, Reply) else Reply(reply) for reply in replies]
        if not all(isinstance(reply.text, str) for reply in bubbles):
            raise StylizerError("A reply must be a string.")
        if self._state.is_answered and not same_turn:
            self.begin_turn(None)
        try:
            return self.style(bubbles)
        except Exception as error:
            log_failure(error)
            return [Styled(reply.text, reason=FAILED) for reply in bubbles]

    def begin_turn(self, message: str | None) -> None:
        """`message` is what the user typed, if anything. It is read for its gravity and subject alone."""
        state = self._state
        state.recent = [*state.recent[-FRESH_TURNS:], []]
        state.is_answered = state.has_flourish = state.is_subdued = False
        state.turn_quiet = ""
        if message:
            reading = read(message)
            self._heed(reading, AFTER_GRAVE_MESSAGE if reading.may_be_grave("grave_message") else "")
            # A name, as a form's answer, raises some doubt by chance.
            is_in_doubt = not message.istitle() and reading.may_be_grave("heavy_message")
            is_heavy = is_in_doubt or reading.gravity in ("grave", "serious")
            state.turn_quiet = GRAVE_MESSAGE if is_heavy and reading.is_english else ""
            state.is_wary |= reading.gravity == "serious" and reading.is_english

    def obey(self, request: Request, message: str) -> str:
        """Begin a turn with a request, whose other words may be grave, and give the name of its answer."""
        answer, was_everyday = self.preferences.obey(request), self._state.is_everyday
        self.begin_turn(message)
        self._state.is_everyday = was_everyday  # "talk like an athlete" does not make the talk one of sport
        return answer

    def note(self, replies: Sequence[Reply]) -> list[Reading]:
        """Take account of replies of this turn, without styling them."""
        readings = []
        for text, values, stylize in replies:
            named = [*([values] if isinstance(values, str) else values or ()), *self.profile.settings.protect]
            spans = [*spans_of(text, named), *filter(is_span, named)]
            readings.append(not spans and self.profile.readings.get(text) or read(text, spans))
            if not stylize:
                self._heed(readings[-1], AFTER_GRAVE_REPLY if readings[-1].gravity == "grave" else "")
            self._state.is_answered, self._state.asked = True, asked_by(text)
        return readings

    def style(self, replies: Sequence[Reply]) -> list[Styled]:
        """As `say_all` within the turn under way, but a failure raises."""
        readings, persona = self.note(replies), self.preferences.persona
        if any(len(reply.text) > MAX_REPLY for reply in replies) and persona != PLAIN:
            log_failure(StylizerError(f"It is over the limit of {MAX_REPLY:,} characters."))
        return [
            self._style(reply, reading, persona) for reply, reading in zip(replies, readings, strict=True)
        ]

    def _heed(self, reading: Reading, quiet: str) -> None:
        state = self._state
        if reading.is_english:  # of another language the reader knows nothing
            state.quiet = state.quiet or quiet
            state.is_wary |= reading.may_be_grave("may_be_grave")
        state.is_subdued |= reading.gravity not in ("light", "sober")
        # What is light stays so, until something shows that the talk has turned to other things.
        has_turned = reading.subject.everyday < _OTHER_SUBJECT
        state.is_everyday = reading.is_everyday or state.is_everyday and not has_turned

    def _style(self, reply: Reply, reading: Reading, persona: str) -> Styled:
        state, settings = self._state, self.profile.settings
        if persona == PLAIN or reply.stylize is False:
            return Styled(reply.text, reason="no persona" if persona == PLAIN else OPTED_OUT)
        if reason := state.turn_quiet or state.quiet:
            return Styled(reply.text, reason="grave" if reading.gravity == "grave" else reason)
        left_out = frozenset(
            (*settings.left_out, *state.left_out, *(ONCE_A_TURN if state.has_flourish else ()))
        )
        manner = Manner(self.preferences.intensity, settings.method, settings.seed, left_out)
        is_subdued = state.is_subdued or state.is_wary
        context = Context(
            self.profile.setting, state.is_everyday, is_subdued, bool(reply.stylize), self.channel
        )
        *earlier, now = state.recent
        # The address is remembered for longer than the turn that used it.
        history = [[state.address], *earlier] if len(earlier) >= FRESH_TURNS else [*earlier]
        history[-1:] = [[*(history[-1] if history else ()), *now]]
        styled = self.profile.styler.style(reading, persona, manner, context, history)
        if state.has_flourish and styled.reason == "no phrase fits":
            return Styled(reply.text, reason="one flourish a turn")
        state.recent = [*earlier, [*now, *(edit.phrase for edit in styled.edits if edit.site != "habit")]]
        state.has_flourish |= any(edit.site in ONCE_A_TURN or edit.site == "pattern" for edit in styled.edits)
        state.address = next((edit.phrase for edit in styled.edits if edit.site == "address"), state.address)
        return styled
