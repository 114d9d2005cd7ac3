"""From a corpus to a persona."""
