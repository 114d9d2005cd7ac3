"""The pipeline's components, which recognise requests for a voice and leave the bot's own NLU as it was."""

import json
import logging
from typing import Any

from rasa.engine.graph import ExecutionContext, GraphComponent
from rasa.engine.recipes.default_recipe import DefaultV1Recipe
from rasa.engine.storage.resource import Resource
from rasa.engine.storage.storage import ModelStorage
from rasa.shared.constants import DEFAULT_NLU_FALLBACK_INTENT_NAME
from rasa.shared.core.trackers import DialogueStateTracker
from rasa.shared.nlu.training_data.message import Message
from rasa.shared.nlu.training_data.training_data import TrainingData

from stylizer.conversation.requests.reader import MAX_REQUEST
from stylizer.conversation.requests.words import plain_words
from stylizer.rasa.names import INTENSITY, INTENT, INTERESTS, PERSONA, RECORD, SLOTS
from stylizer.rasa.nlg import serving_profile
from stylizer.rasa.tracker import listening

_EXAMPLES = "examples.json"

logger = logging.getLogger(__name__)


class _Component(GraphComponent):
    def __init__(self, model_storage: ModelStorage, resource: Resource) -> None:
        self._model_storage, self._resource = model_storage, resource
        self._profile = serving_profile()
        self._own_examples: set[str] = set()

    @classmethod
    def create(
        cls,
        config: dict[str, Any],
        model_storage: ModelStorage,
        resource: Resource,
        execution_context: ExecutionContext,
    ) -> GraphComponent:
        return cls(model_storage, resource)


@DefaultV1Recipe.register(DefaultV1Recipe.ComponentType.MESSAGE_FEATURIZER, is_trainable=False)
class PersonaExampleFilter(_Component):
    """Comes first. `rasa data validate` wants examples of our intent, but no classifier must learn them."""

    def process_training_data(self, training_data: TrainingData) -> TrainingData:
        return training_data.filter_training_examples(lambda example: example.get("intent") != INTENT)

    def process(self, messages: list[Message]) -> list[Message]:
        return messages


@DefaultV1Recipe.register(DefaultV1Recipe.ComponentType.INTENT_CLASSIFIER, is_trainable=True)
class PersonaRequestClassifier(_Component):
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
        preferences, entities = listening(tracker, self._profile).preferences, message.get("entities", [])
        answering = in_form or tracker.is_paused() or any(each["entity"] not in SLOTS for each in entities)
        request = preferences.request_in(text, answering=answering)
        if request and plain_words(text) not in self._own_examples:
            if request.leave_out or request.bring_back:
                message.set(RECORD, [request.leave_out, request.bring_back], add_to_output=True)
            self._set(message, [], [(PERSONA, request.persona), (INTENSITY, request.intensity)], True)
        elif not in_form and (stated := [(INTERESTS, each) for each in preferences.interests_in(text)]):
            unclaimed = (message.get("intent") or {}).get("name") == DEFAULT_NLU_FALLBACK_INTENT_NAME
            self._set(message, entities, stated, unclaimed and not tracker.get_slot(PERSONA))

    def _set(self, message: Message, kept: list[Any], found: list[Any], is_request: bool) -> None:
        whole = {"start": 0, "end": len(message.get("text")), "extractor": type(self).__name__}
        entities = [{"entity": name, "value": value, **whole} for name, value in found if value]
        message.set("entities", [*kept, *entities], add_to_output=True)
        if is_request:
            intent = {"name": INTENT, "confidence": 1.0}
            message.set("intent", intent, add_to_output=True)
            message.set("intent_ranking", [intent], add_to_output=True)
