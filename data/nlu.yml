version: "3.1"

nlu:
  - intent: greet
    examples: |
      - hi
      - hello
      - hey
      - hey there
      - hello there
      - hi there
      - good morning
      - good evening
      - good afternoon
      - hiya
      - howdy
      - greetings
      - yo
      - morning
      - hello again
      - hi bot
      - hey hello
      - hello, anyone there?

  - intent: goodbye
    examples: |
      - bye
      - goodbye
      - bye bye
      - see you later
      - see you soon
      - good night
      - farewell
      - I have to go
      - that's all, bye
      - talk to you later
      - have a nice day
      - see ya
      - ok bye
      - bye for now
      - goodbye then
      - thanks, bye

  - intent: thank
    examples: |
      - thanks
      - thank you
      - thanks a lot
      - thank you so much
      - many thanks
      - cheers
      - great, thanks
      - thx
      - thanks for your help
      - much appreciated
      - perfect, thank you
      - ok thanks
      - thank you very much

  - intent: affirm
    examples: |
      - yes
      - yeah
      - yep
      - sure
      - ok
      - okay
      - yes please
      - of course
      - great
      - sounds good
      - cool
      - alright
      - perfect
      - nice
      - got it
      - I see
      - oh ok
      - yes it is

  - intent: deny
    examples: |
      - no
      - nope
      - no thanks
      - no thank you
      - not really
      - not now
      - nothing else
      - that's all
      - nah
      - no, that's it
      - nothing
      - not at the moment

  - intent: ask_how_are_you
    examples: |
      - how are you?
      - how are you doing today
      - how's it going?
      - how is your day
      - what's up?
      - how do you do
      - are you well?
      - how are things
      - how have you been
      - hi, how are you?
      - how do you feel

  - intent: ask_identity
    examples: |
      - who are you?
      - are you a bot?
      - are you human?
      - what's your name?
      - am I talking to a real person?
      - what are you
      - tell me about yourself
      - are you a robot
      - who am I speaking with
      - who made you
      - what is this place
      - tell me about the hotel
      - introduce yourself

  - intent: ask_capabilities
    examples: |
      - what can you do?
      - help
      - what can you help me with?
      - how can you help
      - what do you do
      - what are my options
      - what can I ask you?
      - I need help
      - can you help me
      - what else can you do
      - what are you good at
      - show me what you can do
      - how does this work
      - what services do you offer
      - help me please

  - intent: ask_joke
    examples: |
      - tell me a joke
      - do you know any jokes?
      - make me laugh
      - say something funny
      - another joke
      - joke please
      - got a good joke?
      - tell me something funny
      - one more joke
      - cheer me up

  - intent: compliment
    examples: |
      - you're great
      - you are funny
      - I like you
      - good job
      - well done
      - that's brilliant
      - you are the best
      - haha
      - lol
      - that was funny
      - this is amazing
      - I love this
      - nice work
      - you're awesome

  - intent: complain
    examples: |
      - this is terrible
      - my room is dirty
      - the service was awful
      - I want to complain
      - you are useless
      - the food was cold
      - I'm not happy with my stay
      - the shower is broken
      - I want a refund
      - I want to speak to a manager
      - talk to a human
      - that was bad
      - I hate this
      - it's too noisy
      - can I talk to a person

  - intent: share_interest
    examples: |
      - I love fashion
      - I love music
      - I like sports
      - I'm into politics
      - I'm a big football fan
      - I enjoy poetry
      - I love the theatre
      - my hobby is painting
      - I'm interested in history
      - I really like movies
      - I am passionate about literature
      - I love basketball
      - I follow politics
      - I'm really into cooking
      - I like reading
      - I am a fan of tennis

  - intent: share_bad_news
    examples: |
      - my father died yesterday
      - my mother passed away
      - my wife is in hospital
      - I have to go to a funeral
      - my dog just died
      - I lost my job
      - I was diagnosed with cancer
      - my son is very ill
      - there has been a death in the family
      - I feel so depressed
      - I'm feeling sad
      - I am so sad
      - my friend died last night
      - my grandma just passed away
      - my husband has died

  - intent: report_emergency
    examples: |
      - there is a fire
      - call an ambulance
      - this is an emergency
      - someone has collapsed
      - I can't breathe
      - my husband is having a heart attack
      - I smell smoke
      - I need a doctor now
      - call the police
      - I have chest pain
      - I want to hurt myself
      - I want to kill myself
      - someone is bleeding

  - intent: ask_hours
    examples: |
      - when are you open?
      - what are your opening hours
      - what time do you close
      - what time does the restaurant open
      - when is breakfast
      - are you open on Sunday?
      - opening times
      - how late are you open
      - what are your hours
      - when do you serve dinner
      - what time is breakfast served
      - are you open today

  - intent: ask_menu
    examples: |
      - what's on the menu?
      - show me the menu
      - what food do you serve
      - what's for dinner
      - do you have vegetarian dishes
      - what can I eat
      - menu
      - any specials tonight?
      - what desserts do you have
      - I'm hungry
      - can I see the menu
      - what dishes does the chef recommend
      - do you have vegan food

  - intent: ask_location
    examples: |
      - where are you?
      - what's your address
      - where is the hotel
      - how do I get there
      - where are you located
      - directions please
      - how far is the station
      - where is the restaurant
      - how do I find you
      - address
      - what is your location

  - intent: ask_parking
    examples: |
      - do you have parking?
      - where can I park
      - is parking free
      - is there a car park
      - can I leave my car
      - how much is parking
      - parking
      - where do I park my car
      - is there a garage

  - intent: ask_wifi
    examples: |
      - do you have wifi?
      - what's the wifi password
      - is there internet
      - how do I get online
      - is the wi-fi free
      - wifi
      - how do I connect to the wifi
      - internet access
      - do you have wi-fi

  - intent: ask_pets
    examples: |
      - can I bring my dog?
      - are pets allowed
      - do you allow dogs
      - is the hotel pet friendly
      - can my cat stay
      - pets
      - are dogs welcome
      - what is your pet policy
      - can I bring a pet

  - intent: ask_pool
    examples: |
      - is there a pool?
      - can I go swimming
      - do you have a gym
      - is the pool open
      - do you have a spa
      - where is the sauna
      - swimming pool
      - when does the gym open
      - do you have a swimming pool

  - intent: ask_rooms
    examples: |
      - how much is a room?
      - what are your prices
      - when is check-in
      - what time is checkout
      - do you have rooms
      - room rates
      - how much does a night cost
      - when do I have to check out
      - I need a room
      - can I book a room
      - what time can I check in
      - how much does it cost

  - intent: ask_sights
    examples: |
      - what is there to do in town?
      - what should I see
      - any recommendations?
      - suggest something to do
      - things to do nearby
      - what's worth visiting
      - I'm bored
      - where should I go tonight
      - recommend something
      - what can I do around here
      - any sights nearby
      - suggest things to do
      - what do you recommend

  - intent: ask_terrace
    examples: |
      - show me the terrace
      - do you have a terrace
      - can we sit outside
      - what is the view like
      - show me a picture
      - is there outdoor seating
      - can I see a photo
      - tell me about the terrace
      - show me the view

  - intent: book_table
    examples: |
      - book a table
      - I'd like to book a table
      - can I make a reservation
      - reserve a table
      - I want to book dinner
      - table for [two](party) please
      - book a table for [4](party) [tomorrow](day) at [7 pm](time)
      - do you have a table [tonight](day)
      - make a booking
      - I need a table for [6](party) on [Friday](day)
      - can you book me a table
      - I want to make a reservation for [Saturday](day)
      - dinner for [three](party) at [8pm](time)
      - book
      - new booking
      - reserve for [5](party) people on [Sunday](day) at [6:30 pm](time)
      - book for [two](party) people [tomorrow](day) at [8 pm](time) please
      - a table on [Monday](day) at [7pm](time) for [3](party) people
      - I want a table
      - where can I eat [tonight](day)
      - book another table
      - I'd like to reserve a table for dinner

  - intent: inform
    examples: |
      - [2](number)
      - [4](number)
      - [six](number)
      - [five](number) people
      - [3](number) of us
      - just [me](number)
      - we are [7](number)
      - [Friday](day)
      - [tomorrow](day)
      - on [Saturday](day)
      - [tonight](day)
      - next [Monday](day)
      - [Sunday](day) please
      - [7 pm](time)
      - at [8pm](time)
      - [6:30](time)
      - around [9 pm](time)
      - [19:00](time)
      - [tomorrow](day) at [6 pm](time)
      - my name is Ada
      - Sam
      - it's Lee
      - under Garcia
      - the name is Smith
      - Alex Morgan
      - I'm Priya
      - John
      - put it under Chen

  - intent: stop
    examples: |
      - stop
      - never mind
      - forget it
      - I changed my mind
      - stop the booking
      - forget about it
      - quit
      - abort
      - I don't want to book any more
      - nevermind
      - leave it
      - stop that please

  - intent: show_bookings
    examples: |
      - my bookings
      - show my bookings
      - what have I booked?
      - do I have a reservation
      - look up my booking
      - check my reservation
      - when is my table
      - list my reservations
      - what time is my booking
      - find my booking
      - show my reservation
      - what are my bookings
      - is my table confirmed

  - intent: cancel_booking
    examples: |
      - cancel my booking
      - cancel my reservation
      - I need to cancel my table
      - please cancel the booking
      - cancel my [Friday](day) booking
      - delete my reservation
      - I can't make it, cancel the table
      - I want to cancel my booking
      - call off my dinner
      - cancel the table for [tomorrow](day)
      - remove my booking
      - cancel booking
      - cancel
      - cancel it
      - I want to cancel that
      - cancel reservation

  - intent: set_reminder
    examples: |
      - remind me in [5](number) minutes
      - remind me in [10](number) seconds
      - set a reminder
      - give me a nudge in an hour
      - remind me later
      - can you remind me in [2](number) hours
      - set a reminder for [20](number) minutes
      - ping me in a minute
      - remind me
      - wake me up in [30](number) minutes

  - regex: party
    examples: |
      - (?<=\bfor )(?:\d{1,3}|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|twenty)\b(?!\s*(?:[ap]\.?m\b|[:.]\d|o'?clock))
      - \b(?:\d{1,3}|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|twenty)(?= (?:people|persons|guests|adults|of us)\b)

  - regex: number
    examples: |
      - (?<![:.\d])\b(?:\d{1,3}|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|twenty)\b(?!\s*(?:[ap]\.?m\b|[:.]\d|o'?clock))
      - (?<=\bjust )me\b|\bmyself\b

  - regex: day
    examples: |
      - \b(?:today|tonight|this evening|tomorrow|(?:mon|tues|wednes|thurs|fri|satur|sun)day)\b
      - \b(?:(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?) \d{1,2}(?:st|nd|rd|th)?|\d{1,2}(?:st|nd|rd|th)? (?:of )?(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?))\b
      - \b\d{4}-\d\d-\d\d\b

  - regex: time
    examples: |
      - \b(?:\d{1,3}|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|twenty)(?:[:.]\d\d)?\s*(?:[ap]\.?m\b|o'?clock)|\b\d{1,2}[:.]\d\d\b
      - (?<=\bat )(?:\d{1,3}|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|twenty)\b(?!\s*(?:[ap]\.?m\b|[:.]\d|o'?clock))|\b(?:noon|midnight)\b
