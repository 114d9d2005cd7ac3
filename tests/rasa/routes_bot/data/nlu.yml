version: "3.1"

nlu:
  - intent: domain
    examples: |
      - is my table booked
      - my table
      - I love fashion
      - my father died
  - intent: faq/hours
    examples: |
      - when do you open
      - opening hours
  - intent: faq/parking
    examples: |
      - where do cars park
      - parking
  - intent: inform
    examples: |
      - [coach](seat) class
      - [business](seat) class
  - intent: handover
    examples: |
      - talk like a human
      - fetch an agent
  - lookup: seat
    examples: |
      - coach
      - business
