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
