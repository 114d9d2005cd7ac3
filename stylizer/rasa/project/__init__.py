"""Reads a Rasa project's files and wires the plugin into them. Needs no Rasa."""
