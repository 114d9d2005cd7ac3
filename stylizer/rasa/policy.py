"""Answers a request for a voice, then rewinds the turn so that no story, rule or form ever sees it."""

from itertools import dropwhile, takewhile
from typing import Any

from rasa.core.policies.policy import Policy, PolicyPrediction, confidence_scores_for
from rasa.engine.recipes.default_recipe import DefaultV1Recipe
from rasa.engine.storage.resource import Resource
from rasa.shared.core.constants import ACTION_LISTEN_NAME, REQUESTED_SLOT
from rasa.shared.core.domain import Domain
from rasa.shared.core.events import (
    ActionExecuted,
    ActionExecutionRejected,
    Event,
    SlotSet,
    UserUtteranceReverted,
    UserUttered,
)
from rasa.shared.core.generator import TrackerWithCachedStates
from rasa.shared.core.trackers import DialogueStateTracker

from stylizer.rasa import names
from stylizer.rasa.names import INTENSITY, INTENT, INTERESTS, PERSONA
from stylizer.rasa.voices import Voices, as_list, read_intensity
from stylizer.store.catalog import PLAIN

REMEMBERED_INTERESTS = 10


@DefaultV1Recipe.register(DefaultV1Recipe.ComponentType.POLICY_WITHOUT_END_TO_END_SUPPORT, is_trainable=True)
class PersonaPolicy(Policy):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._voices = Voices.for_model()

    @staticmethod
    def get_default_config() -> dict[str, Any]:
        return {"priority": 100}  # above rules and forms

    def train(
        self, training_trackers: list[TrackerWithCachedStates], domain: Domain, **kwargs: Any
    ) -> Resource:
        return self._resource

    def predict_action_probabilities(
        self,
        tracker: DialogueStateTracker,
        domain: Domain,
        rule_only_data: dict[str, Any] | None = None,
        **kwargs: Any,
    ) -> PolicyPrediction:
        if tracker.latest_message and tracker.latest_message.intent_name == INTENT:
            action, events = self._next_step(tracker, domain)
            scores = confidence_scores_for(action, 1.0, domain)
            return self._prediction(scores, events, is_no_user_prediction=True)
        # Rasa applies the events of every policy, so an interest is noted while the bot answers as usual.
        # Only in answer to the message: after a fallback's rewind, the latest message is an older one.
        interests = _interests(tracker) if tracker.latest_action_name == ACTION_LISTEN_NAME else []
        changed = interests and interests != tracker.get_slot(INTERESTS)
        events = [SlotSet(INTERESTS, interests)] if changed else []
        return self._prediction(self._default_predictions(domain), events)

    def _next_step(self, tracker: DialogueStateTracker, domain: Domain) -> tuple[str, list[Event]]:
        """Confirm; in a form, ask its question again; rewind and listen."""
        wanted = {
            PERSONA: self._voices.resolve(_entity(tracker, PERSONA)),
            INTENSITY: read_intensity(_entity(tracker, INTENSITY)),
            INTERESTS: _interests(tracker),
        }
        wanted = {slot: value for slot, value in wanted.items() if value}
        previous_action, slots_since = _before_request(tracker)
        steps = [self._confirmation(tracker, wanted), _form_question(tracker, domain, previous_action)]
        actions = [step for step in steps if step and step in domain.action_names_or_texts]
        choices: list[Event] = [SlotSet(slot, value) for slot, value in wanted.items()]
        since = takewhile(lambda event: not isinstance(event, UserUttered), reversed(tracker.events))
        done = sum(isinstance(event, ActionExecuted | ActionExecutionRejected) for event in since)
        if done < len(actions):
            return actions[done], [] if done else choices
        return ACTION_LISTEN_NAME, [UserUtteranceReverted(), *slots_since, *choices]

    def _confirmation(self, tracker: DialogueStateTracker, wanted: dict[str, Any]) -> str:
        if PERSONA in wanted:
            return names.SAY_PLAIN if wanted[PERSONA] == PLAIN else names.SAY_CHOSEN
        if _entity(tracker, PERSONA) is not None:
            return names.SAY_UNKNOWN
        if INTENSITY in wanted:
            is_plain = self._voices.in_use(tracker.current_slot_values()) == PLAIN
            return names.SAY_NONE_YET if is_plain else names.SAY_INTENSITY
        follows_interests = INTERESTS in wanted and self._voices.settings.interests
        return names.SAY_INTERESTS if follows_interests else names.SAY_LIST


def _entity(tracker: DialogueStateTracker, name: str) -> Any:
    return next(tracker.get_latest_entity_values(name), None)


def _interests(tracker: DialogueStateTracker) -> list[Any]:
    """The slot's value with what the user has just stated at its end, or nothing if they stated none."""
    stated = list(tracker.get_latest_entity_values(INTERESTS))
    if not stated:
        return []
    earlier = [interest for interest in as_list(tracker.get_slot(INTERESTS)) if interest not in stated]
    return [*earlier, *stated][-REMEMBERED_INTERESTS:]


def _before_request(tracker: DialogueStateTracker) -> tuple[str | None, list[Event]]:
    """The bot's last action, and the slots set from outside since, which a rewind would undo."""
    earlier = dropwhile(lambda event: not isinstance(event, UserUttered), reversed(tracker.applied_events()))
    slots: list[Event] = []
    for event in earlier:
        if isinstance(event, ActionExecuted):
            break
        if isinstance(event, SlotSet):
            slots.insert(0, SlotSet(event.key, event.value))
    return next((event.action_name for event in earlier if isinstance(event, ActionExecuted)), None), slots


def _form_question(tracker: DialogueStateTracker, domain: Domain, previous_action: str | None) -> str | None:
    """The action by which a form asked what it is waiting for, by Rasa's naming rules."""
    form, slot = tracker.active_loop_name, tracker.get_slot(REQUESTED_SLOT) if tracker.active_loop else None
    if not (slot and previous_action == form):
        return None
    asks = (f"{kind}_ask_{name}" for name in (f"{form}_{slot}", slot) for kind in ("action", "utter"))
    return next((ask for ask in asks if ask in domain.action_names_or_texts), None)
