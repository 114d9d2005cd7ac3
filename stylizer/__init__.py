"""Gives a Rasa bot a voice without touching its facts."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from stylizer.api import Stylizer
    from stylizer.conversation.conversation import Conversation
    from stylizer.errors import StylizerError
    from stylizer.style.edits import Styled

__all__ = ["Conversation", "Styled", "Stylizer", "StylizerError"]
_HOMES = {
    "Conversation": "conversation.conversation",
    "Styled": "style.edits",
    "Stylizer": "api",
    "StylizerError": "errors",
}


def __getattr__(name: str) -> Any:
    # Imported on first use, so that `stylizer --help` does not wait for numpy and SQLAlchemy.
    if name not in _HOMES:
        raise AttributeError(f"module 'stylizer' has no attribute {name!r}")
    return getattr(import_module(f"stylizer.{_HOMES[name]}"), name)
