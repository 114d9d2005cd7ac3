"""The custom action `action_stylize`. Importing this module in an actions package registers it."""

from typing import Any

from rasa_sdk import Action, Tracker
from rasa_sdk.executor import CollectingDispatcher

from stylizer.conversation import handover
from stylizer.conversation.profile import Profile
from stylizer.conversation.settings import Settings
from stylizer.errors import StylizerError
from stylizer.rasa.names import ACTION, RECORD


class ActionStylize(Action):
    def __init__(self) -> None:
        self._profile = Profile(Settings())
        self._profile.warm_up()

    def __reduce__(self) -> tuple[type, tuple[()]]:
        # Newer SDKs pickle actions for their workers; each worker loads its own personas instead.
        return type(self), ()

    def name(self) -> str:
        return ACTION

    async def run(
        self, dispatcher: CollectingDispatcher, tracker: Tracker, domain: Any
    ) -> list[dict[str, Any]]:
        # The replies travel in place of the domain, which no user can write to. A story that
        # runs this action by name brings none, and its replies are styled anyway.
        if RECORD in (domain or {}):
            try:
                dispatcher.utter_message(**{RECORD: handover.carry_out(domain[RECORD], self._profile.styler)})
            except StylizerError as error:
                dispatcher.utter_message(error=str(error))
        return []
