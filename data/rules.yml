version: "3.1"

rules:
  - rule: greet
    steps:
      - intent: greet
      - action: utter_greet

  - rule: goodbye
    steps:
      - intent: goodbye
      - action: utter_goodbye

  - rule: thank
    steps:
      - intent: thank
      - action: utter_welcome

  - rule: affirm
    steps:
      - intent: affirm
      - action: utter_anything_else

  - rule: deny
    steps:
      - intent: deny
      - action: utter_no_problem

  - rule: ask how are you
    steps:
      - intent: ask_how_are_you
      - action: utter_how_are_you

  - rule: ask identity
    steps:
      - intent: ask_identity
      - action: utter_identity

  - rule: ask capabilities
    steps:
      - intent: ask_capabilities
      - action: utter_capabilities

  - rule: ask joke
    steps:
      - intent: ask_joke
      - action: utter_joke

  - rule: compliment
    steps:
      - intent: compliment
      - action: utter_flattered

  - rule: complain
    steps:
      - intent: complain
      - action: utter_apology

  - rule: share interest
    steps:
      - intent: share_interest
      - action: utter_interest

  - rule: share bad news
    steps:
      - intent: share_bad_news
      - action: utter_sympathy

  - rule: report emergency
    steps:
      - intent: report_emergency
      - action: utter_emergency

  - rule: ask hours
    steps:
      - intent: ask_hours
      - action: utter_hours

  - rule: ask menu
    steps:
      - intent: ask_menu
      - action: utter_menu

  - rule: ask location
    steps:
      - intent: ask_location
      - action: utter_location

  - rule: ask parking
    steps:
      - intent: ask_parking
      - action: utter_parking

  - rule: ask wifi
    steps:
      - intent: ask_wifi
      - action: utter_wifi

  - rule: ask pets
    steps:
      - intent: ask_pets
      - action: utter_pets

  - rule: ask pool
    steps:
      - intent: ask_pool
      - action: utter_pool

  - rule: ask rooms
    steps:
      - intent: ask_rooms
      - action: utter_rooms

  - rule: ask sights
    steps:
      - intent: ask_sights
      - action: utter_sights

  - rule: ask terrace
    steps:
      - intent: ask_terrace
      - action: utter_terrace

  - rule: inform
    steps:
      - intent: inform
      - action: utter_default

  - rule: nlu fallback
    steps:
      - intent: nlu_fallback
      - action: utter_default

  - rule: show bookings
    steps:
      - intent: show_bookings
      - action: action_show_bookings

  - rule: set reminder
    steps:
      - intent: set_reminder
      - action: action_set_reminder

  - rule: reminder due
    steps:
      - intent: reminder_due
      - action: utter_reminder

  - rule: cancel a booking
    condition:
      - active_loop: null
    steps:
      - intent: cancel_booking
      - action: action_cancel_booking

  - rule: nothing to stop
    condition:
      - active_loop: null
    steps:
      - intent: stop
      - action: utter_no_problem

  - rule: start a booking
    steps:
      - intent: book_table
      - action: booking_form
      - active_loop: booking_form

  - rule: finish a booking
    condition:
      - active_loop: booking_form
    steps:
      - action: booking_form
      - active_loop: null
      - slot_was_set:
          - requested_slot: null
      - action: action_book_table

  - rule: give up on a booking
    condition:
      - active_loop: booking_form
    steps:
      - or:
          - intent: stop
          - intent: cancel_booking
      - action: action_deactivate_loop
      - active_loop: null
      - action: action_drop_booking
