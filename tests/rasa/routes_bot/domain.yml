version: "3.1"

intents: [domain, three, rich, opt_out, no_rephrase, opt_out_first, conditional, braces, quote,
  grave_reply, faq, did_you_mean, custom, due,
  end_to_end, start_form, start_custom_form, unruled, greet, inform, affirm, order, handover]

entities:
  - route:
      influence_conversation: false
  - seat:
      influence_conversation: false

slots:
  vip:
    type: bool
    mappings:
      - type: custom
  dish:
    type: text
    influence_conversation: false
    mappings:
      - type: from_text
        conditions: [{active_loop: order_form, requested_slot: dish}]
  drink:
    type: text
    influence_conversation: false
    mappings:
      - type: from_text
        conditions: [{active_loop: order_form, requested_slot: drink}]
  dessert:
    type: text
    influence_conversation: false
    mappings:
      - type: from_text
        conditions: [{active_loop: order_form, requested_slot: dessert}]
  song:
    type: text
    influence_conversation: false
    mappings:
      - type: custom

forms:
  order_form:
    required_slots: [dish, drink, dessert]
  song_form:
    required_slots: [song]

actions: [action_custom, action_ask_song, validate_song_form]

responses:
  utter_booked:
    - text: Your table is booked for 7 pm.
  utter_hours:
    - text: The restaurant is open every evening.
  utter_more:
    - text: Is there anything else I can do for you?
  utter_rich:
    - text: Here is the menu for tonight.
      buttons:
        - title: The soup is good
          payload: /affirm
      image: https://example.com/menu.png
      custom:
        data:
          text: Your table is booked.
  utter_opt_out:
    - text: Your table is booked for 8 pm.
      metadata:
        stylize: false
  utter_no_rephrase:
    - text: Your table is booked for 9 pm.
      metadata:
        rephrase: false
  utter_conditional:
    - text: Your table is by the stage.
      condition: [{type: slot, name: persona, value: bard}]
    - text: Your table is by the window.
  utter_unknown_placeholder:
    - text: Your table is booked for {nobody}.
  utter_quote:
    - text: "{dish} is on its way to your table."
  utter_grave:
    - text: I am so sorry that your father has died.
  utter_faq/hours:
    - text: The restaurant is open every evening.
  utter_faq/parking:
    - text: Parking is free for our guests.
  utter_ask_dish:
    - text: What would you like to eat?
  utter_ask_drink:
    - text: What would you like to drink?
  utter_ask_dessert:
    - text: What would you like for dessert?
  utter_ordered:
    - text: You ordered {dish}, {drink} and {dessert}.
  utter_greet:
    - text: Hello! Would you like a table?
  utter_confirm:
    - text: Shall I place the order?
  utter_default:
    - text: I can help you book a table.
  utter_restart:
    - text: We can start again from the top.

session_config:
  session_expiration_time: 60
  carry_over_slots_to_new_session: true
