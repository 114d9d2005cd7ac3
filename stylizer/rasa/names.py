"""What the plugin is called inside a Rasa project."""

# Each is the name of a slot and of the entity that fills it.
PERSONA = "persona"
INTENSITY = "persona_intensity"
INTERESTS = "persona_interests"
SLOTS = (PERSONA, INTENSITY, INTERESTS)

INTENT = "set_persona"
ACTION = "action_stylize"
RECORD = "stylizer"  # the key in a bot event's metadata

SAY_CHOSEN = "utter_persona_chosen"
SAY_PLAIN = "utter_persona_plain"
SAY_INTENSITY = "utter_persona_intensity"
SAY_INTERESTS = "utter_persona_interests"
SAY_NONE_YET = "utter_persona_none_yet"
SAY_LIST = "utter_persona_list"
SAY_UNKNOWN = "utter_persona_unknown"
MENUS = (SAY_NONE_YET, SAY_LIST, SAY_UNKNOWN)  # these get a button for each persona

NLG_CLASS = "stylizer.rasa.nlg.StylizerNLG"
NLU_CLASS = "stylizer.rasa.nlu.PersonaRequestClassifier"
POLICY_CLASS = "stylizer.rasa.policy.PersonaPolicy"
WEB_CLASS = "stylizer.rasa.web.WebChannel"
