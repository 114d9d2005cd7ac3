"""A small corpus with a plain voice, written for these tests."""

import json
import random

OPENERS = ["Friends,", "Folks,", "Honestly,", "Wow,", "Good news,", "Oh yeah,", "Ahoy,", "By the way,"]
CLOSERS = ["Cheers!", "Love it!", "Let's go!", "Yo ho ho!", "Have a great day!", "Woohoo!", "🎉", "🙌", "⚓"]
THINGS = ["harbour", "galley", "lighthouse", "anchor", "compass", "mast", "island", "chart", "deck", "flag"]
DEGREES = ["really", "so", "very", "quite", "super"]
PRAISE = ["good", "nice", "great", "cool", "fine"]
NEWS = [
    "the {0} is ready for the {1}",
    "we painted the {0} beside the {1}",
    "our new {0} is {degree} {praise} for the {1}",
    "the crew found a {0} near the {1}",
    "the {0} looks {degree} {praise} from the {1}",
    "you can see the {0} and the {1}",
]


def posts(count=400, openers=OPENERS):
    rng = random.Random(0)
    for day in range(count):
        news = rng.choice(NEWS).format(
            *rng.sample(THINGS, 2), degree=rng.choice(DEGREES), praise=rng.choice(PRAISE)
        )
        text = f"{rng.choice(openers)} {news} on day {day}. {rng.choice(CLOSERS)}"
        yield {"author": f"sailor{day % 7}", "text": text}


def write(path, **options):
    path.write_text("".join(f"{json.dumps(post)}\n" for post in posts(**options)))
    return path
