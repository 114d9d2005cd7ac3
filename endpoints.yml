action_endpoint:
  url: http://127.0.0.1:5055/webhook

nlg:
  type: stylizer.rasa.nlg.StylizerNLG
  url: http://127.0.0.1:5055/webhook  # style in action_stylize; without it, in Rasa's own process
  interests: true                     # "I love fashion" picks a persona
  about: Books rooms and tables for the guests of a hotel.

tracker_store:
  type: SQL
  dialect: sqlite
  db: conversations.db
