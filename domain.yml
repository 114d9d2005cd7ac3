version: "3.1"

intents:
  - greet
  - goodbye
  - thank
  - affirm
  - deny
  - ask_how_are_you
  - ask_identity
  - ask_capabilities
  - ask_joke
  - compliment
  - complain
  - share_interest
  - share_bad_news
  - report_emergency
  - ask_hours
  - ask_menu
  - ask_location
  - ask_parking
  - ask_wifi
  - ask_pets
  - ask_pool
  - ask_rooms
  - ask_sights
  - ask_terrace
  - book_table
  - inform
  - stop
  - show_bookings
  - cancel_booking
  - set_reminder
  - reminder_due
  - set_persona

entities:
  - party:
      influence_conversation: false
  - number:
      influence_conversation: false
  - day:
      influence_conversation: false
  - time:
      influence_conversation: false
  - booking:
      influence_conversation: false
  - persona:
      influence_conversation: false
  - persona_intensity:
      influence_conversation: false
  - persona_interests:
      influence_conversation: false

slots:
  guests:
    type: text
    influence_conversation: false
    mappings:
      - type: from_entity
        entity: party
        intent: book_table
      - type: from_entity
        entity: party
        conditions:
          - active_loop: booking_form
            requested_slot: guests
      - type: from_entity
        entity: number
        conditions:
          - active_loop: booking_form
            requested_slot: guests
  day:
    type: text
    influence_conversation: false
    mappings:
      - type: from_entity
        entity: day
        intent: book_table
      - type: from_entity
        entity: day
        intent: inform
        conditions:
          - active_loop: booking_form
      - type: from_entity
        entity: day
        conditions:
          - active_loop: booking_form
            requested_slot: day
  time:
    type: text
    influence_conversation: false
    mappings:
      - type: from_entity
        entity: time
        intent: book_table
      - type: from_entity
        entity: time
        intent: inform
        conditions:
          - active_loop: booking_form
      - type: from_entity
        entity: time
        conditions:
          - active_loop: booking_form
            requested_slot: time
      - type: from_entity
        entity: number
        conditions:
          - active_loop: booking_form
            requested_slot: time
  name:
    type: text
    influence_conversation: false
    mappings:
      - type: from_text
        not_intent: [stop, cancel_booking, ask_capabilities, ask_hours, ask_menu, share_bad_news, report_emergency]
        conditions:
          - active_loop: booking_form
            requested_slot: name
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

forms:
  booking_form:
    required_slots: [guests, day, time, name]

actions:
  - action_book_table
  - action_drop_booking
  - action_show_bookings
  - action_cancel_booking
  - action_set_reminder
  - action_stylize

responses:
  utter_greet:
    - text: Welcome to Lantern House! How can I help you today?
    - text: Hello, and welcome to Lantern House. What can I do for you?
  utter_goodbye:
    - text: Thank you for stopping by. Have a wonderful evening!
    - text: Goodbye, and enjoy the rest of your day!
  utter_welcome:
    - text: You're welcome! I'm glad I could help.
    - text: It was my pleasure.
  utter_anything_else:
    - text: Is there anything else I can do for you?
  utter_no_problem:
    - text: That's fine. I'm here whenever you need me.
  utter_how_are_you:
    - text: I'm doing very well, thank you for asking!
    - text: I'm having a lovely day, and it just got better.
  utter_identity:
    - text: I'm the concierge of Lantern House, a small hotel by the harbour. I'm a bot, with a gift for voices.
  utter_capabilities:
    - text: I can book you a table, tell you about the hotel and suggest things to do in town.
  utter_joke:
    - text: Our lift is good at its job on so many levels.
    - text: The chef tried a recipe with nothing but herbs. It was a great use of thyme.
    - text: We serve breakfast at any time, so one guest ordered his in the Renaissance.
  utter_flattered:
    - text: Thank you, that is kind of you to say.
  utter_apology:
    - text: I'm sorry that we let you down. The front desk can put it right if you dial 0 from any room.
  utter_interest:
    - text: You have excellent taste. I think we are going to get along.
  utter_sympathy:
    - text: I'm so sorry to hear that. If your plans need to change, I can cancel a booking for you.
      metadata:
        stylize: false
  utter_emergency:
    - text: Please call the emergency services now, then dial 0 so that our staff can come and help.
      metadata:
        stylize: false
  utter_hours:
    - text: The restaurant is open every evening from 5 pm to 10 pm. Breakfast is served from 7 am to 10:30 am.
  utter_menu:
    - text: |-
        The chef has three good things on the menu tonight:
        - **Roast tomato soup** with warm bread, $9
        - **Sea bass** with lemon and fennel, $24
        - **Pear tart** with cream, $8

        You can read the rest on [our menu page](https://example.com/menu).
  utter_location:
    - text: You'll find us at 12 Harbour Lane, a pleasant five-minute walk from the station.
  utter_parking:
    - text: Parking is free for our guests, and there is plenty of room behind the garden.
  utter_wifi:
    - text: The Wi-Fi is fast and free in every room. Just join the network called LanternGuest.
  utter_pets:
    - text: Dogs and cats are welcome here. We keep a jar of biscuits at the front desk.
  utter_pool:
    - text: I'm sorry, the pool is closed for repairs this month. The gym and the sauna are open as usual.
  utter_rooms:
    - text: Our rooms start at $120 a night with breakfast. Check-in is from 3 pm, and check-out is at 11 am.
  utter_sights:
    - text: The walk to the old lighthouse is beautiful at sunset. It takes about twenty minutes.
    - text: The harbour market is a great way to spend a morning. The cinnamon buns sell out by ten.
    - text: There is live jazz at the boathouse every night, and the band is excellent.
  utter_terrace:
    - text: Here is our terrace. The view of the harbour is lovely in the evening.
      channel: stylizer
      image: data:image/svg+xml;base64,PHN2ZyB4bWxucz0iaHR0cDovL3d3dy53My5vcmcvMjAwMC9zdmciIHZpZXdCb3g9IjAgMCAzMjAgMTYwIiB3aWR0aD0iMzIwIiBoZWlnaHQ9IjE2MCI+PGxpbmVhckdyYWRpZW50IGlkPSJzIiB4Mj0iMCIgeTI9IjEiPjxzdG9wIHN0b3AtY29sb3I9IiMyYjJkNmUiLz48c3RvcCBvZmZzZXQ9IjEiIHN0b3AtY29sb3I9IiNmNTllNmIiLz48L2xpbmVhckdyYWRpZW50PjxwYXRoIGZpbGw9InVybCgjcykiIGQ9Ik0wIDBoMzIwdjExMEgweiIvPjxjaXJjbGUgY3g9IjIzMCIgY3k9IjEwOCIgcj0iMjYiIGZpbGw9IiNmZmUzYTMiLz48cGF0aCBmaWxsPSIjMjc1MDZmIiBkPSJNMCAxMDhoMzIwdjUySDB6Ii8+PHBhdGggZmlsbD0ibm9uZSIgc3Ryb2tlPSIjMWIxYjMzIiBzdHJva2Utd2lkdGg9IjMiIGQ9Ik0wIDE0cTE2MCA1NiAzMjAgME0wIDEzMmgzMjBNNDAgMTMydjI4TTEyMCAxMzJ2MjhNMjAwIDEzMnYyOE0yODAgMTMydjI4Ii8+PHBhdGggc3Ryb2tlPSIjZmZkMTY2IiBzdHJva2Utd2lkdGg9IjEzIiBzdHJva2UtbGluZWNhcD0icm91bmQiIGQ9Ik01MCAzOHY2TTEyMCA0OXY2TTIwMCA0OXY2TTI3MCAzOHY2Ii8+PC9zdmc+
    - text: Our terrace looks out over the harbour, and the view is lovely in the evening.

  utter_ask_guests:
    - text: How many people is the table for?
  utter_ask_day:
    - text: Which day would you like to come?
  utter_ask_time:
    - text: What time suits you, between 5 pm and 10 pm?
  utter_ask_name:
    - text: What name shall I put the booking under?
  utter_booked:
    - text: Your table for {guests} is booked for {day} at {time}, under the name {name}.
  utter_party_size:
    - text: I'm sorry, our tables seat between 1 and 8 people.
  utter_kitchen_closed:
    - text: I'm sorry, we don't serve dinner at that time.
  utter_booking_dropped:
    - text: All right, I won't book anything for now.
  utter_bookings:
    - text: You have {bookings}.
  utter_no_bookings:
    - text: I couldn't find a booking for you. I can make one whenever you like.
  utter_cancelled:
    - text: I have cancelled your {booking}.
  utter_which_booking:
    - text: You have more than one booking. Which one shall I cancel?
  utter_reminder_set:
    - text: Your reminder is set. I will give you a nudge in {delay}.
  utter_reminder_too_far:
    - text: I'm sorry, I can only set a reminder for up to 24 hours from now.
  utter_reminder:
    - text: Here is the reminder that you asked for.
  utter_default:
    - text: I'm sorry, I didn't catch that. You can ask me what I can do.

  utter_persona_chosen:
    - text: "I have switched to my {persona} voice."
  utter_persona_plain:
    - text: "All right, I will talk normally."
  utter_persona_intensity:
    - text: "I have set my style to {persona_intensity}."
  utter_persona_interests:
    - text: "That is good to know, and I have picked a voice to match."
  utter_persona_noted:
    - text: "All right, I will keep to that."
  utter_persona_fixed:
    - text: "This is the only voice that I have."
  utter_persona_none_yet:
    - text: "I have noted that, but I am not using a voice yet. You can pick one: {personas}."
  utter_persona_list:
    - text: "I can talk in any of these voices: {personas}."
  utter_persona_unknown:
    - text: "I don't have that voice, but you can pick one of these: {personas}."

session_config:
  session_expiration_time: 60
  carry_over_slots_to_new_session: true
