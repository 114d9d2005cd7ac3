"""Turns, preferences and requests for a voice. Knows no framework."""

from stylizer.store.catalog import PLAIN
from stylizer.style.edits import Styled
from stylizer.style.options import INTENSITIES
from stylizer.style.styler import log_failure

# What an adapter needs from the layers below.
__all__ = ["INTENSITIES", "PLAIN", "Styled", "log_failure"]
