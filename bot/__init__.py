"""Starts the demo assistant: `python -m bot shell` or `python -m bot web`."""
