# Without this file, `rasa data validate` warns that set_persona and its responses are unused.
# The plugin recognises and answers requests by itself; there is nothing to edit here.
version: "3.1"

nlu:
  - intent: set_persona
    examples: |
      - talk normally
      - what voices do you have?

rules:
  - rule: every answer to a request for a voice (the plugin picks one)
    steps:
      - intent: set_persona
      - action: utter_persona_chosen
      - action: utter_persona_plain
      - action: utter_persona_intensity
      - action: utter_persona_interests
      - action: utter_persona_noted
      - action: utter_persona_fixed
      - action: utter_persona_none_yet
      - action: utter_persona_list
      - action: utter_persona_unknown
