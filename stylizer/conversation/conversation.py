"""One user's conversation with a bot: the rules of a turn."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from stylizer.conversation import answers
from stylizer.conversation.preferences import Preferences, asked_by
from stylizer.conversation.profile import Profile
from stylizer.conversation.reply import Reply, spans_of
from stylizer.conversation.state import State
from stylizer.errors import StylizerError
from stylizer.store.catalog import PLAIN
from stylizer.style.edits import Styled
from stylizer.style.inventory import FRESH_TURNS
from stylizer.style.options import Manner
from stylizer.style.styler import log_failure
from stylizer.text.reading import MAX_REPLY, Reading, read

FAILED = "failed"
OPTED_OUT = "opted out"
GRAVE_MESSAGE = "grave message"
AFTER_GRAVE_MESSAGE = "after a grave message"


class Conversation:
    def __init__(self, profile: Profile, state: Mapping[str, Any] | None = None) -> None:
        self.profile = profile
        self._state = State() if state is None else State.load(state)
        self.preferences = Preferences(profile, self._state)

    @property
    def state(self) -> dict[str, Any]:
        """What to save, as JSON, to go on with this conversation later."""
        return self._state.saved()

    def hear(self, message: str, *, in_form: bool = False) -> Styled | None:
        """Begin a turn. A request for a voice is obeyed and answered; any other message is the bot's."""
        request = self.preferences.request_in(message, answering=in_form)
        self.begin_turn(None if request else message)
        if not request:
            self.preferences.note_interests([] if in_form else self.preferences.interests_in(message))
            return None
        answer = self.preferences.obey(request)
        styled = self.say(self.preferences.answer_text(answer))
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
        """`message` is what the user typed, if anything. It is read for its gravity alone."""
        state = self._state
        state.recent = [*state.recent[-FRESH_TURNS:], []]
        state.is_answered = state.has_flourish = state.is_heavy = False
        if message and read(message).gravity == "grave":
            state.quiet = GRAVE_MESSAGE
        elif state.quiet == GRAVE_MESSAGE:
            state.quiet = AFTER_GRAVE_MESSAGE

    def note(self, replies: Sequence[Reply]) -> list[Reading]:
        """Take account of replies of this turn, without styling them."""
        state, readings = self._state, []
        for text, values, _ in replies:
            named = [*([values] if isinstance(values, str) else values), *self.profile.settings.protect]
            readings.append(read(text, spans_of(text, named)))
            state.is_heavy |= readings[-1].gravity not in ("light", "sober")
            state.is_answered, state.asked = True, asked_by(text)
        return readings

    def style(self, replies: Sequence[Reply]) -> list[Styled]:
        """As `say_all` within the turn under way, but a failure raises."""
        readings, persona = self.note(replies), self.preferences.persona
        if any(len(reply.text) > MAX_REPLY for reply in replies) and persona != PLAIN:
            log_failure(StylizerError(f"It is over the limit of {MAX_REPLY:,} characters."))
        return [
            self._style(reply, reading, persona) for reply, reading in zip(replies, readings, strict=True)
        ]

    def _style(self, reply: Reply, reading: Reading, persona: str) -> Styled:
        state, settings = self._state, self.profile.settings
        if reason := "no persona" if persona == PLAIN else self._why_plain(reply, reading):
            return Styled(reply.text, reason=reason)
        manner = Manner(self.preferences.intensity, settings.method, settings.seed, frozenset(state.left_out))
        *earlier, now = state.recent
        # The address is remembered for longer than the turn that used it.
        history = [[state.address], *earlier] if len(earlier) >= FRESH_TURNS else earlier
        styled = self.profile.styler.style(reading, persona, manner, history)
        state.recent = [*earlier, [*now, *styled.phrases]]
        state.has_flourish = bool(styled.edits)
        state.address = next((edit.phrase for edit in styled.edits if edit.site == "address"), state.address)
        return styled

    def _why_plain(self, reply: Reply, reading: Reading) -> str | None:
        state = self._state
        reasons = {
            OPTED_OUT: reply.stylize is False,
            state.quiet: bool(state.quiet),
            "beside a grave reply": state.is_heavy and reading.gravity in ("light", "sober"),
            "one flourish a turn": state.has_flourish,
        }
        return next((reason for reason, holds in reasons.items() if holds), None)
