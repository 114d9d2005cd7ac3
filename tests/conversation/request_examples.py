"""Model-written messages, split by line breaks and `|`, and what each should do."""

from stylizer.store.persona_file import Card

CARDS = [
    Card(
        "athlete", ("sports star", "jock", "coach", "footballer"), ("sports", "football", "gym", "basketball")
    ),
    Card("bard", ("shakespeare", "poet", "elizabethan", "old english"), ("poetry", "theatre", "literature")),
    Card("entertainer", ("celebrity", "pop star", "diva", "influencer"), ("fashion", "music", "movies")),
    Card("politician", ("senator", "president", "congressman", "statesman"), ("politics", "elections")),
]


def messages(block):
    return [message.strip() for line in block.splitlines() for message in line.split("|") if message.strip()]


PERSONAS = {
    "politician": """
        I want to hear you as a senator | switch from bard to politician | you be the politician
        instead of the bard, use the politician | talk less like a bard and more like a politician
        wouldn't it be funny if you talked like a senator | answer all my questions like a polition
        talk like you just won the election | I'd like my answers in the style of a statesman
        give me your best politician | put on your politician hat | I want you talking like a senator
        i want it in politician speak | make it more presidential | time for politician mode
        I'd like to talk to you in politician mode | would it be possible to talk like a politician
        talk like a politician | Talk like a POLITICIAN!!! | can you sound like a senator?
        politician | Could you please speak like a president from now on? | talk like a politican
        tlak liek a politician | pls talk like a poltician | I want you to answer as a congressman
        be a politician | politician mode | switch to politician | use the politician voice
        pretend you're running for president | act like a senator | sound more presidential
        I'd love it if you talked like a statesman
        speak to me as if you were a slick US senator on the campaign trail | give me the politician
        hey bot, talk like a politician please | set persona to politician | persona: politician
        can u talk like a politician | how about talking like a politician? | go full politician
        talk like politicians do | do your best senator impression | be more political
        politician please | respond in the style of a politician | Talk the way a politician would
        you are now a politician | Stop talking like a bard and talk like a politician
        talk like someone in politics | I'm bored. Talk like a senator. | talk like a congresswoman
        “Talk like a politician” | ｔａｌｋ like a senator
        would you mind speaking like a politician for a while | let's try the politician
        talk politician to me | answer like a politician would | from now on you're a senator
        change your voice to a politician's
    """,
    "entertainer": """
        talk like an entertainer | talk like a celebrity 💅 | be a diva | pop star mode
        talk like a popstar | speak like a pop-star | sound like an influencer
        channel your inner diva | entertainer | can you be an entertainer instead
        talk like an entertaner | i want the entertainer voice | switch to the celebrity persona
        talk like a famous movie star | talk like a celebirty | I'd like the entertainer
        gimme diva vibes | reply like a Hollywood celebrity | entertainer pls
        not the bard, talk like a diva | talk like a fashion blogger | can I have the entertainer one?
    """,
    "athlete": """
        talk sports to me | talk like a sportstar | pump me up like an athlete
        talk for a while like an athleet | give me an athlete
        sports mode | hype me up like a coach | can u b an athlete
        talk like an athlete | talk like a athlete | talk like an athelete | sports star mode
        be my coach | speak like a football player | sound like a jock | athlete
        talk to me like a coach | go athlete | can you talk like a pro athlete after a big game
        use your athlete voice | athlete mode on | try the athlete voice now
        talk like a basketball player | become an athlete | be sporty | turn on athlete mode
        change to athlete | ok now do the athlete | roleplay as a footballer
    """,
    "bard": """
        When you answer, talk like a bard | If it's ok, be Shakespeare | like I said, talk like a bard
        talk all fancy like Shakespeare | answer in old-fashioned Shakespearean English | turn Shakespeare on
        talk like sheakspeer | give me some Shakespeare | do the bard thing
        I'm in the mood for the bard | give your answers a Shakespearean twist
        speak like ye olde Shakespeare | go Shakespearean on me | in the style of Shakespeare please
        speak as Shakespeare would | old english please | now like a bard | can we have the bard back?
        write your answers like a poet | how about the bard?
        Shakespeare mode | talk like Shakespeare | speak like shakespear | talk like shakspeare | bard
        talk like William Shakespeare | speak in old English | speak Shakespearean | be a bard | Bard.
        talk like the Bard | can you speak in Shakespearean English? | talk like a poet | be poetic
        answer in an Elizabethan style | shakespeare please | switch to bard | go back to the bard
        write like a poet from now on, thanks | talk like a bardd | Canst thou speak like a bard?
        bard voice | talk like a bard and tell me the opening hours | please respond as Shakespeare
        speak poetically | go back to talking like a bard | imitate shakespeare | back to bard
        talk like a bard, not a politician | make it sound like Shakespeare
        I want you to be Shakespeare | activate shakespeare mode!
    """,
    "plain": """
        enough Shakespeare | no more flair | stop it with the accent | stop talking in that voice
        return to your usual style
        give it to me straight | answer without the accent
        stop it and talk normally | no more characters | undo the voice
        disable styling | just give me plain answers | go normal | back to the normal you
        cut the flowery language | get out of character | use your old voice
        talk normally | Talk normal please | speak plainly | be yourself | back to normal
        stop talking like that | drop the act | no more personas | turn off the persona | talk normaly
        use your normal voice | stop talking like a politician
        can you just talk like a normal person | ok that's enough, talk normally
        enough with the Shakespeare stuff | go back to normal | persona off | plain English please
        speak in your regular voice again | quit the accent | stop being a diva
        please stop the bard voice | exit shakespeare mode | This is annoying. Talk normally.
        act normal | go back to talking normally | switch back to your default voice
        reset your voice | be normal again | talk like yourself | don't talk like that | no persona
        stop pretending | cut the act | normal voice | go back to how you were before
        lose the funny voice | I don't want a persona anymore
    """,
}
INTENSITIES = {
    "subtle": """
        tone it down | Tone it down a bit, please | can you dial it back? | be more subtle
        less dramatic | take it down a notch | tone down the accent | not so dramatic
        fewer emojis please | tone it dwon | set intensity to subtle | a little less flair
        keep it subtle | go easy on the catchphrases
    """,
    "bold": """
        go all out | Go all out!!! | crank it up | lay it on thick | more flair please
        be more dramatic | turn it up to 11 | max intensity | ham it up | be bolder
        can you go all out? | dial it up a notch
    """,
    "normal": "normal intensity | set the intensity to medium | go back to normal intensity",
}
WHILE_VOICED = {
    (
        "plain",
        None,
    ): "normal | normal mode | cut it out | don't talk like a bard | that's enough | speak English"
    " | reset your style | stop being weird | switch back | no more of that please",
    (None, "subtle"): "turn it down | you're a bit too much | that's too dramatic | ease up | a bit less",
    (None, "bold"): "turn it up | go wild | don't hold back | bolder",
}
LISTS = """
    what voices do you have? | which personas are available | list voices | show me your voices
    voices | what other voices can you do | who can you talk like?
    do you have any other personalities? | wat voices do u have | change your voice
    can you do impressions? | what are the available personas | talk like someone else
    what speaking styles do you know | use a different voice | can I change the way you talk?
    what vioces do you have
"""
UNKNOWN = """
    sound like you're running for office
    talk like a pirate | speak like Yoda | can you sound like a robot? | pirate mode
    use a cowboy accent | talk like a bird | pretend to be a dinosaur | set your voice to grandma
    be a wizard | talk like my grandma
"""
NEAR_MISSES = """
    Can you answer as a list? | reply as a table please
    The waiter was odd, talked like a politician | he stood there, talking like a senator
    Talk like a politician, they told me | The staff were rude. Act like a professional!
    talk less like a bard | sound nothing like a diva
    speak to my son like a coach | talk about someone like Shakespeare | turn the music on | stop that
    being an athlete | go to the president | what about the coach | I stand up and talk like a senator
    thanks, coach | ok coach | hi president | hey diva | wow, shakespeare | can politicians
    talk like that again and I'm leaving | treat me like a celebrity | do I sound like a politician?
    teach me to talk like a politician | help me write like a poet | I want to eat like an athlete
    I don't want to talk like a politician | you are a diva | I'd like the celebrity suite
    my brother is a politician | I met a senator yesterday | you sound like a politician
    you talk like a politician | why do you talk like a bard? | he talks like a politician
    I want to talk to a politician | talk to a human | can I talk to the coach?
    I want to be an athlete | how do I talk like a politician | who was Shakespeare?
    book a table for the president | is Shakespeare on tonight?
    two tickets for Shakespeare in the park | I need a coach to London | I want a coach
    do you have an entertainer for parties? | walk like a politician
    my teacher said, talk like a poet | If you want to win, talk like a politician
    sounds like a plan | sound like a plan? | what does "talk like a politician" mean
    talk like a pirate day is in September | politicians talk a lot | dark mode | switch to dark mode
    airplane mode | turn it up | turn it down | normal | is that normal? | a plain bagel please
    plain yogurt | the normal room | my order is back to normal | I normally talk to Sam
    what styles do you have | I lost my voice | change my voice mail | speak to an agent
    reply as soon as possible | don't talk like a senator | pirate hat | a robot toy | I love fashion
    I like politics | football | music | the athlete menu, please | table for the diva and her coach
    be quick | be honest | go out | we go all out at Christmas | talk like this | stop | cancel | no
    yes | ok | thanks | hello | too much | that is too much | be polite
    I'd like to speak with the president of the company | play music | play some Shakespeare
    I am a poet | she can sound like a diva | are you a politician? | do you like Shakespeare
    tell me about the bard | cancel the entertainer | stop the music | turn off the music
    sports news | book an entertainer | get a coach | act as my guarantor | I'd like a plain one
    talk about politics | let's talk politics | talk football | never talk like a politician
    the voices in my head | answer as quickly as you can | what is your voice number
    I can't talk normally after the dentist | my son won't speak normally | go to the gym
    go to the theatre | write a poem | write to the president | chat with a coach
    talk with an athlete | speak with the senator | change to the 7pm show | is the coach late
    the president's suite | use my voice | music style | fashion style | Mr. Bard | Bard College
    my name is Bard | be my guest | answer the poet | it sounds like Shakespeare
"""
INTERESTS = {
    "I love fashion": ["fashion"],
    "i'm really into politics": ["politics"],
    "Hi! I'm a huge football fan": ["football"],
    "I enjoy reading poetry a lot": ["poetry"],
    "I like music and sports": ["sports", "music"],
    "my hobbies are cooking and basketball": ["basketball"],
    "theatre is my passion": ["theatre"],
    "i luv fashoin": ["fashion"],
    "I love sport but hate politics": ["sport"],
    "I love going to the gym": ["gym"],
    "I don't like politics": [],
    "I hate football": [],
    "my sister loves fashion": [],
    "I'd like music in the room": [],
    "I love pasta": [],
    "do you like sports?": [],
    "I like the music turned down": [],
}
