"""Reads what a user asks of the bot's voice, in their own words. Needs neither Rasa nor training."""
