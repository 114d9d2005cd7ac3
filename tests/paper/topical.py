"""A small corpus with three clear topics, each with an emoji of its own."""

import random

from stylizer.learn.corpus import Post

TOPICS = {
    "🍕": "pizza slice cheese oven crust dinner hungry pepperoni sauce tomato basil dough",
    "🎸": "guitar song album concert band chord stage melody drums tour chorus singer",
    "🚀": "rocket launch orbit moon planet astronaut crew gravity comet star capsule engine",
}
FILLER = "great day night lovely week friends people happy time new best big"


def topical_posts(count, seed=0):
    rng = random.Random(seed)
    posts = []
    for _ in range(count):
        emoji = rng.choice(list(TOPICS))
        words = rng.sample(TOPICS[emoji].split(), 4) + rng.sample(FILLER.split(), 2)
        rng.shuffle(words)
        opener = rng.choice(["Folks, the", "The", "Honestly, a", "My"])
        text = "{} {} {} is {} and the {} {} {}! ".format(opener, *words) + rng.choice([emoji, ""])
        posts.append(Post(text, f"author{rng.randrange(30)}"))
    return posts
