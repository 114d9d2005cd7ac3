"""The `stylizer` channel: a chat widget and a demo page, served by Rasa itself."""

from stylizer.rasa.web.channel import WebChannel

__all__ = ["WebChannel"]
