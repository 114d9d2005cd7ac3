"""Answers a request for a voice, above any story, rule or form."""

import copy
import json
from contextlib import suppress
from typing import Any

from rasa.core.policies.policy import Policy, PolicyPrediction, confidence_scores_for
from rasa.engine.recipes.default_recipe import DefaultV1Recipe
from rasa.engine.storage.resource import Resource
from rasa.shared.core.constants import ACTION_LISTEN_NAME, DEFAULT_INTENTS
from rasa.shared.core.domain import Domain
from rasa.shared.core.events import ActionExecuted, SlotSet
from rasa.shared.core.generator import TrackerWithCachedStates
from rasa.shared.core.trackers import DialogueStateTracker

from stylizer.rasa import request_turn
from stylizer.rasa.names import INTERESTS
from stylizer.rasa.nlg import StylizerNLG, serving_profile
from stylizer.rasa.tracker import conversation_in, is_request

_INTENTS = "intents.json"


@DefaultV1Recipe.register(DefaultV1Recipe.ComponentType.POLICY_WITHOUT_END_TO_END_SUPPORT, is_trainable=True)
class PersonaPolicy(Policy):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._profile = serving_profile()
        with suppress(ValueError, OSError), self._model_storage.read_from(self._resource) as folder:
            StylizerNLG.intents = json.loads((folder / _INTENTS).read_bytes())

    @staticmethod
    def get_default_config() -> dict[str, Any]:
        return {"priority": 100}

    def train(
        self, training_trackers: list[TrackerWithCachedStates], domain: Domain, **kwargs: Any
    ) -> Resource:
        with self._model_storage.write_to(self._resource) as folder:
            (folder / _INTENTS).write_text(
                json.dumps([it for it in domain.intents if it not in DEFAULT_INTENTS])
            )
        return self._resource

    def predict_action_probabilities(
        self,
        tracker: DialogueStateTracker,
        domain: Domain,
        rule_only_data: dict[str, Any] | None = None,
        **kwargs: Any,
    ) -> PolicyPrediction:
        is_first = tracker.latest_action_name == ACTION_LISTEN_NAME
        if not is_request(tracker.latest_message):
            # Rasa applies the events of every policy, so an interest is noted while the bot answers as usual.
            # Only in answer to the message: after a fallback's rewind, the latest message is an older one.
            events = []
            if is_first and (stated := list(tracker.get_latest_entity_values(INTERESTS))):
                conversation = conversation_in(tracker, self._profile)
                conversation.preferences.note_interests(stated)
                events = [SlotSet(INTERESTS, conversation.state["interests"])]
            return self._prediction(self._default_predictions(domain), events)
        is_marked = request_turn.is_marked(tracker)
        answer, _ = request_turn.obey(tracker, self._profile, sets_slots=not is_marked)
        has_answered = tracker.latest_action_name == answer or answer not in domain.action_names_or_texts
        scores = confidence_scores_for(ACTION_LISTEN_NAME if has_answered else answer, 1.0, domain)
        prediction = self._prediction(scores, is_no_user_prediction=True)
        if has_answered and not is_marked:
            prediction.hide_rule_turn = _rewind_unmarked(tracker)
        return prediction


def _rewind_unmarked(tracker: DialogueStateTracker) -> bool:
    """Where no send step runs, as in `rasa test`, which also drops a prediction's events.

    The rewind takes the last action_listen, which is about to be logged anew. Gives its `hide_rule_turn`.
    """
    earlier = request_turn.before_request(tracker.applied_events())
    last = max((at for at, event in enumerate(earlier) if isinstance(event, ActionExecuted)), default=-1)
    request_turn.rewind(tracker)
    tracker.update_with_events([copy.copy(event) for event in earlier[last + 1 :]], None)
    return last >= 0 and earlier[last].hide_rule_turn
