"""The last component of the NLU pipeline: recognises requests for a voice without training examples."""

import json
import logging
from typing import Any

from rasa.engine.graph import ExecutionContext, GraphComponent
from rasa.engine.recipes.default_recipe import DefaultV1Recipe
from rasa.engine.storage.resource import Resource
from rasa.engine.storage.storage import ModelStorage
from rasa.shared.constants import DEFAULT_NLU_FALLBACK_INTENT_NAME
from rasa.shared.core.events import BotUttered
from rasa.shared.core.trackers import DialogueStateTracker
from rasa.shared.nlu.training_data.message import Message
from rasa.shared.nlu.training_data.training_data import TrainingData

from stylizer.rasa.names import INTENSITY, INTENT, INTERESTS, PERSONA, SLOTS
from stylizer.rasa.requests.reader import MAX_REQUEST, Situation, read_interests, read_request
from stylizer.rasa.requests.words import plain_words
from stylizer.rasa.voices import Voices

_EXAMPLES = "examples.json"

logger = logging.getLogger(__name__)


@DefaultV1Recipe.register(DefaultV1Recipe.ComponentType.INTENT_CLASSIFIER, is_trainable=True)
class PersonaRequestClassifier(GraphComponent):
    def __init__(self, model_storage: ModelStorage, resource: Resource) -> None:
        self._model_storage, self._resource = model_storage, resource
        self._voices = Voices.for_model()
        self._own_examples: set[str] = set()

    @classmethod
    def create(
        cls,
        config: dict[str, Any],
        model_storage: ModelStorage,
        resource: Resource,
        execution_context: ExecutionContext,
    ) -> "PersonaRequestClassifier":
        return cls(model_storage, resource)

    @classmethod
    def load(
        cls,
        config: dict[str, Any],
        model_storage: ModelStorage,
        resource: Resource,
        execution_context: ExecutionContext,
        **kwargs: Any,
    ) -> "PersonaRequestClassifier":
        classifier = cls(model_storage, resource)
        with model_storage.read_from(resource) as folder:
            classifier._own_examples = set(json.loads((folder / _EXAMPLES).read_bytes()))
        return classifier

    def train(self, training_data: TrainingData) -> Resource:
        """Remember the examples of the bot's own intents, which stay the bot's whatever they say."""
        examples = {
            plain_words(example.get("text"))
            for example in training_data.intent_examples
            if example.get("intent") != INTENT and len(example.get("text") or "") in range(1, MAX_REQUEST + 1)
        }
        with self._model_storage.write_to(self._resource) as folder:
            (folder / _EXAMPLES).write_text(json.dumps(sorted(examples)))
        return self._resource

    def process(self, messages: list[Message], tracker: DialogueStateTracker) -> list[Message]:
        for message in messages:
            try:
                self._classify(message, tracker)
            except Exception as error:
                logger.warning("A message was not checked for a persona request: %s.", type(error).__name__)
        return messages

    def _classify(self, message: Message, tracker: DialogueStateTracker) -> None:
        text, in_form = message.get("text"), bool(tracker.active_loop_name)
        if not text or len(text) > MAX_REQUEST or text.lstrip().startswith("/"):
            return
        entities = message.get("entities", [])
        directory = self._voices.directory()
        answering = in_form or any(entity["entity"] not in SLOTS for entity in entities)
        slots = tracker.current_slot_values()
        situation = Situation(self._voices.in_use(slots), answering, _was_asked(tracker))
        request = read_request(text, directory, situation)
        if request and plain_words(text) not in self._own_examples:
            wanted = [(PERSONA, request.persona), (INTENSITY, request.intensity)]
            self._set(message, [self._entity(name, value, text) for name, value in wanted if value], True)
        elif self._voices.settings.interests and not in_form:
            stated = [self._entity(INTERESTS, interest, text) for interest in read_interests(text, directory)]
            if stated:
                unclaimed = (message.get("intent") or {}).get("name") == DEFAULT_NLU_FALLBACK_INTENT_NAME
                self._set(message, [*entities, *stated], unclaimed and not slots.get(PERSONA))

    def _set(self, message: Message, entities: list[dict[str, Any]], is_request: bool) -> None:
        message.set("entities", entities, add_to_output=True)
        if is_request:
            intent = {"name": INTENT, "confidence": 1.0}
            message.set("intent", intent, add_to_output=True)
            message.set("intent_ranking", [intent], add_to_output=True)

    def _entity(self, name: str, value: str, text: str) -> dict[str, Any]:
        return {
            "entity": name,
            "value": value,
            "start": 0,
            "end": len(text),
            "extractor": type(self).__name__,
        }


def _was_asked(tracker: DialogueStateTracker) -> bool:
    """By the last message that the user saw, which may belong to a turn that was rewound."""
    last = next(
        (event for event in reversed(tracker.events) if event.type_name == BotUttered.type_name), None
    )
    return bool(last and isinstance(last.text, str) and "?" in last.text)
