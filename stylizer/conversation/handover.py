"""One step of a conversation as JSON, so that another process can take it."""

from collections.abc import Mapping
from typing import Any

from stylizer.conversation.conversation import Conversation
from stylizer.conversation.profile import Profile
from stylizer.conversation.reply import Reply
from stylizer.conversation.settings import read_settings
from stylizer.style.edits import Edit, Styled, apply
from stylizer.style.styler import Styler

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
    """Only edits come back, so nothing on the way can rewrite the reply itself."""
    return [
        Styled(reply.text, reason=reason) if reason else apply(reply.text, (Edit(*edit) for edit in edits))
        for reply, (reason, edits) in zip(replies, done["results"], strict=True)
    ], dict(done["state"])
