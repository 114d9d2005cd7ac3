version: "3.1"

rules:
  - rule: domain
    steps: [intent: domain, action: utter_booked]
  - rule: three
    steps: [intent: three, action: utter_booked, action: utter_hours, action: utter_more]
  - rule: rich
    steps: [intent: rich, action: utter_rich]
  - rule: opt_out
    steps: [intent: opt_out, action: utter_opt_out]
  - rule: no_rephrase
    steps: [intent: no_rephrase, action: utter_no_rephrase]
  - rule: opt_out_first
    steps: [intent: opt_out_first, action: utter_opt_out, action: utter_booked]
  - rule: conditional
    steps: [intent: conditional, action: utter_conditional]
  - rule: braces
    steps: [intent: braces, action: utter_unknown_placeholder]
  - rule: quote
    steps: [intent: quote, action: utter_quote]
  - rule: grave_reply
    steps: [intent: grave_reply, action: utter_grave, action: utter_more]
  - rule: faq
    steps: [intent: faq, action: utter_faq]
  - rule: did_you_mean
    steps: [intent: did_you_mean, action: action_default_ask_affirmation]
  - rule: custom
    steps: [intent: custom, action: action_custom]
  - rule: due
    steps: [intent: due, action: utter_booked]
  - rule: a rule that spans two turns, first half
    steps: [intent: order, action: utter_confirm]
  - rule: a rule that spans two turns, second half
    steps: [action: utter_confirm, intent: affirm, action: utter_hours]
  - rule: start the form
    steps: [intent: start_form, action: order_form, active_loop: order_form]
  - rule: submit the form
    condition: [active_loop: order_form]
    steps: [action: order_form, active_loop: null, action: utter_ordered]
  - rule: start the custom form
    steps: [intent: start_custom_form, action: song_form, active_loop: song_form]
  - rule: submit the custom form
    condition: [active_loop: song_form]
    steps: [action: song_form, active_loop: null, action: utter_more]
