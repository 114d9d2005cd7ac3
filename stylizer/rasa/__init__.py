"""The Rasa plugin. This file imports nothing, as an action server may have rasa_sdk and no rasa."""
