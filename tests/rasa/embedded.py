"""Rasa's own agent in the test's process, for options and faults that would each need a server."""

import asyncio
from uuid import uuid4

from stylizer.rasa.names import NLG_CLASS
from tests.rasa.harness import Chat


def make_nlg(**options):
    # Imported late, so that collecting the tests does not load TensorFlow.
    from rasa.core.nlg import NaturalLanguageGenerator
    from rasa.utils.endpoints import EndpointConfig

    return NaturalLanguageGenerator.create(EndpointConfig(type=NLG_CLASS, **options), None)


class EmbeddedBot:
    def __init__(self, model, action_port=None, plugin=True, **options):
        from rasa.core.agent import Agent
        from rasa.utils.endpoints import EndpointConfig

        actions = action_port and EndpointConfig(f"http://127.0.0.1:{action_port}/webhook")
        generator = make_nlg(**options) if plugin else None
        self.agent = Agent.load(model, generator=generator, action_endpoint=actions)

    def chat(self):
        return EmbeddedChat(self.agent)

    def intent_of(self, text):
        return asyncio.run(self.agent.parse_message(text))["intent"]["name"]


class EmbeddedChat(Chat):
    def __init__(self, agent):
        self.agent, self.sender = agent, uuid4().hex

    def say(self, message):
        return asyncio.run(self.agent.handle_text(message, sender_id=self.sender))

    def set_slot(self, name, value):
        from rasa.shared.core.events import SlotSet

        tracker = self._fetch()
        tracker.update(SlotSet(name, value))
        asyncio.run(self.agent.tracker_store.save(tracker))

    def _tracker(self):
        from rasa.shared.core.trackers import EventVerbosity

        return self._fetch().current_state(EventVerbosity.ALL)

    def _fetch(self):
        return asyncio.run(self.agent.processor.fetch_full_tracker_with_initial_session(self.sender))
