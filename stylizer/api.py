"""The one entry for a Python program."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import Any

from stylizer.conversation.conversation import Conversation
from stylizer.conversation.profile import Profile
from stylizer.conversation.settings import Settings, read_settings
from stylizer.errors import StylizerError
from stylizer.store.catalog import PLAIN
from stylizer.style.edits import Styled
from stylizer.style.options import INTENSITIES, METHODS, Context, Manner
from stylizer.style.styler import Styler, log_failure
from stylizer.text.labels import Gravity
from stylizer.text.protect import Span
from stylizer.text.reading import read


class Stylizer:
    """Styles replies. It keeps personas loaded, and no conversation state."""

    def __init__(self, folders: Iterable[str | Path] = ()) -> None:
        """`folders` are searched for personas before the usual ones."""
        self._styler = Styler(folders)
        self._profile = lru_cache(maxsize=64)(self._read_bot)
        self.catalog = self._styler.catalog

    def style(
        self,
        text: str,
        persona: str | Path | None,
        *,
        intensity: str = "normal",
        seed: int | None = None,
        method: str = "default",
        protect: Iterable[str | Span] = (),
        history: Sequence[Sequence[str]] = (),
        reword: bool = True,
        emoji: bool = True,
    ) -> Styled:
        """Give `text` the voice of `persona`, a name or a file.

        `protect` holds strings, or (start, end) spans, to keep whole. `history` holds the `phrases` of
        each earlier turn, oldest first. A wrong option or persona raises StylizerError; any trouble
        with the text gives it back plain, with the reason.
        """
        _require("intensity", intensity, INTENSITIES)
        _require("method", method, METHODS)
        if not isinstance(text, str):
            raise StylizerError(f"The text must be a string, not {type(text).__name__}.")
        named = [protect] if isinstance(protect, str) else list(protect or ())
        if not all(isinstance(it, str) or isinstance(it, tuple | list) and len(it) == 2 for it in named):
            raise StylizerError("`protect` takes strings and (start, end) pairs.")
        if persona is None or str(persona).lower() == PLAIN:
            return Styled(text, reason="no persona")
        try:
            manner = Manner(intensity, method, seed, frozenset(Settings(reword=reword, emoji=emoji).left_out))
            return self._styler.style(read(text, named), str(persona), manner, Context(), list(history or ()))
        except StylizerError:
            raise
        except Exception as error:
            log_failure(error)
            return Styled(text, reason="error")

    def conversation(
        self,
        persona: str | Path | None = None,
        *,
        state: Mapping[str, Any] | None = None,
        responses: Iterable[str] = (),
        channel: str = "",
        **options: Any,
    ) -> Conversation:
        """One user's conversation: a new one, or the one that `state` was saved from.

        `persona` is the voice until the user chooses one, `responses` are all that the bot may say, which
        show what it is about, and `options` are those of Rasa's `nlg:` block.
        """
        if misplaced := options.keys() & {"folders", "timeout"}:
            raise StylizerError(f"A conversation has no option {misplaced.pop()!r}.")
        default = PLAIN if persona is None or str(persona).lower() == PLAIN else str(persona)
        profile = self._profile(replace(read_settings(options), persona=default), tuple(responses))
        profile.check(may_be_file=True)
        return Conversation(profile, state, channel)

    def gravity(self, text: str) -> Gravity:
        """How grave a reply or a user's message is."""
        return read(text).gravity

    def _read_bot(self, settings: Settings, responses: tuple[str, ...]) -> Profile:
        profile = Profile(settings, self._styler)
        profile.read_bot(responses)
        return profile


def _require(option: str, value: object, choices: tuple[str, ...]) -> None:
    if value not in choices:
        raise StylizerError(f"Unknown {option} {value!r}. Use one of: {', '.join(choices)}.")
