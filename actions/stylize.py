"""Registers action_stylize with the action server."""

from stylizer.rasa.action import ActionStylize

__all__ = ["ActionStylize"]
