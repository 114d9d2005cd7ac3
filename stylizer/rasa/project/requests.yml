# Without this file, `rasa data validate` warns that set_persona and its responses are unused.
# The plugin recognises and answers requests by itself; there is nothing to edit here.
version: "3.1"

nlu:
  - intent: set_persona
    examples: |
      - talk normally
      - what voices do you have?

$key:
  - $kind: every answer to a request for a voice (the plugin picks one)
    steps:
      - intent: set_persona
