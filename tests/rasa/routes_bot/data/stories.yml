version: "3.1"

stories:
  - story: a memorised story
    steps: [intent: greet, action: utter_greet, intent: affirm, action: utter_booked]
  - story: a story that a slot turns
    steps: [intent: greet, action: utter_greet, intent: affirm, slot_was_set: [vip: true], action: utter_rich]
  - story: end-to-end text
    steps: [intent: end_to_end, bot: Your room is ready for you.]
