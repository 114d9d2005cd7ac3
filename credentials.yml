rest:

stylizer.rasa.web.WebChannel:
  allowed_origins: []
  demo_page:
    title: Lantern House
    greeting: Welcome to Lantern House! I can book you a table and answer your questions, in the voice of your choice.
    suggestions: Talk like a bard|What can you do?|Book a table|Show me the terrace
