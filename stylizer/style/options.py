"""The options and limits of styling. Light to import, for the command line's sake."""

INTENSITIES = ("subtle", "normal", "bold")
METHODS = ("default", "paper")
MAX_REPLY = 20_000  # characters
