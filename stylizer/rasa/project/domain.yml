intents:
  - set_persona

entities:
  - persona:
      influence_conversation: false
  - persona_intensity:
      influence_conversation: false
  - persona_interests:
      influence_conversation: false

slots:
  persona:
    type: text
    influence_conversation: false
    mappings:
      - type: custom
  persona_intensity:
    type: text
    influence_conversation: false
    mappings:
      - type: custom
  persona_interests:
    type: list
    influence_conversation: false
    mappings:
      - type: custom

responses:
  utter_persona_chosen:
    - text: "I have switched to my {persona} voice."
  utter_persona_plain:
    - text: "All right, I will talk normally."
  utter_persona_intensity:
    - text: "I have set my style to {persona_intensity}."
  utter_persona_interests:
    - text: "That is good to know, and I have picked a voice to match."
  utter_persona_none_yet:
    - text: "I have noted that, but I am not using a voice yet. You can pick one: {personas}."
  utter_persona_list:
    - text: "I can talk in any of these voices: {personas}."
  utter_persona_unknown:
    - text: "I don't have that voice, but you can pick one of these: {personas}."
