"""The one error that users are meant to see."""


class StylizerError(Exception):
    """A fault in the caller's input, options or files. The message is one line and gives the fix."""
