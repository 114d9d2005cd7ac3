"""Tokens, tags, protected spans, act and gravity."""
