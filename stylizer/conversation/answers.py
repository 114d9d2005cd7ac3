"""What the bot says to a request for a voice. In Rasa these are responses, which the owner may reword."""

CHOSEN = "utter_persona_chosen"
PLAIN = "utter_persona_plain"
INTENSITY = "utter_persona_intensity"
INTERESTS = "utter_persona_interests"
NOTED = "utter_persona_noted"
FIXED = "utter_persona_fixed"
NONE_YET = "utter_persona_none_yet"
LIST = "utter_persona_list"
UNKNOWN = "utter_persona_unknown"
MENUS = (NONE_YET, LIST, UNKNOWN)  # these offer the personas

TEXTS = {
    CHOSEN: "I have switched to my {persona} voice.",
    PLAIN: "All right, I will talk normally.",
    INTENSITY: "I have set my style to {persona_intensity}.",
    INTERESTS: "That is good to know, and I have picked a voice to match.",
    NOTED: "All right, I will keep to that.",
    FIXED: "This is the only voice that I have.",
    NONE_YET: "I have noted that, but I am not using a voice yet. You can pick one: {personas}.",
    LIST: "I can talk in any of these voices: {personas}.",
    UNKNOWN: "I don't have that voice, but you can pick one of these: {personas}.",
}
