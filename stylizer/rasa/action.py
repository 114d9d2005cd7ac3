"""The custom action `action_stylize`. Importing this module in an actions package registers it."""

from dataclasses import asdict
from typing import Any

from rasa_sdk import Action, Tracker
from rasa_sdk.executor import CollectingDispatcher

from stylizer.errors import StylizerError
from stylizer.rasa.job import Job, run_job, warm_up
from stylizer.rasa.names import ACTION, RECORD
from stylizer.rasa.settings import Settings
from stylizer.rasa.voices import Voices


class ActionStylize(Action):
    def __init__(self) -> None:
        self._voices = Voices(Settings())
        warm_up(self._voices.stylizer, self._voices.names())

    def __reduce__(self) -> tuple[type, tuple[()]]:
        # Newer SDKs pickle actions for their workers; each worker loads its own personas instead.
        return type(self), ()

    def name(self) -> str:
        return ACTION

    async def run(
        self, dispatcher: CollectingDispatcher, tracker: Tracker, domain: Any
    ) -> list[dict[str, Any]]:
        # The job travels in place of the domain, which no user can write to. A story that
        # runs this action by name brings none, and its replies are styled anyway.
        if RECORD not in (domain or {}):
            return []
        try:
            voice = self._voices.chosen(tracker.slots)
            results = run_job(self._voices.stylizer, voice, Job(**domain[RECORD]))
        except StylizerError as error:
            dispatcher.utter_message(error=str(error))
            return []
        for styled in results:
            dispatcher.utter_message(**asdict(styled))
        return []
