"""One step of a conversation as JSON, so that another process can take it."""

from collections.abc import Mapping
from typing import Any

from stylizer.conversation.conversation import Conversation
from stylizer.conversation.profile import Profile
from stylizer.conversation.reply import Reply
from stylizer.conversation.settings import read_settings
from stylizer.errors import StylizerError
from stylizer.style.check import is_stock
from stylizer.style.edits import Edit, Styled, apply
from stylizer.style.styler import Styler
from stylizer.text.meanings import plain_wordings

_SETTINGS = ("seed", "method", "protect", "reword", "emoji", "addresses")


def pack(conversation: Conversation, replies: list[Reply]) -> dict[str, Any]:
    voice = {"persona": conversation.preferences.persona, "intensity": conversation.preferences.intensity}
    settings = {name: getattr(conversation.profile.settings, name) for name in _SETTINGS}
    context = {"setting": conversation.profile.setting, "channel": conversation.channel}
    return {"settings": settings, "state": conversation.state | voice, "replies": replies, **context}


def carry_out(step: Mapping[str, Any], styler: Styler) -> dict[str, Any]:
    settings = read_settings({name: step["settings"].get(name) for name in _SETTINGS})
    conversation = Conversation(Profile(settings, styler), step["state"], step.get("channel", ""))
    conversation.profile.setting = step.get("setting")
    results = conversation.style([Reply(*reply) for reply in step["replies"]])
    return {"results": [(styled.reason, styled.edits) for styled in results], "state": conversation.state}


def unpack(done: Mapping[str, Any], replies: list[Reply]) -> tuple[list[Styled], dict[str, Any]]:
    """Only edits come back, so nothing on the way can take more than a stock phrase from a reply."""
    results = []
    for (text, *_), (reason, rows) in zip(replies, done["results"], strict=True):
        edits = [Edit(*row) for row in rows]
        if not all(is_stock(text[it.start : it.end], plain_wordings()) for it in edits if it.start != it.end):
            raise StylizerError("The action server's edits do not fit the reply. Is it of another version?")
        results.append(Styled(text, reason=reason) if reason else apply(text, edits))
    return results, dict(done["state"])
