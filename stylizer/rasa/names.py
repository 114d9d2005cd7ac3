"""What the plugin is called inside a Rasa project."""

# Each is the name of a slot and of the entity that fills it.
PERSONA = "persona"
INTENSITY = "persona_intensity"
INTERESTS = "persona_interests"
SLOTS = {
    PERSONA: "persona",
    INTENSITY: "intensity",
    INTERESTS: "interests",
}  # and each one's part of the state

INTENT = "set_persona"
ACTION = "action_stylize"
# Keys in a bot event's metadata.
RECORD = "stylizer"
STATE = "stylizer_state"
FILLED = "stylizer_filled"  # the values that were put into a response; never stored or sent

NLG_CLASS = "stylizer.rasa.nlg.StylizerNLG"
FILTER_CLASS = "stylizer.rasa.nlu.PersonaExampleFilter"
NLU_CLASS = "stylizer.rasa.nlu.PersonaRequestClassifier"
POLICY_CLASS = "stylizer.rasa.policy.PersonaPolicy"
WEB_CLASS = "stylizer.rasa.web.WebChannel"
