"""The shipped personas: what each is learned from, and what users call it."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from stylizer.learn.corpus import Post
from stylizer.learn.inputs.posts import read_posts


class Recipe(NamedTuple):
    corpora: tuple[str, ...]
    aliases: str
    interests: str

    def files(self, data: Path) -> list[Path]:
        return [data / "corpora" / f"{corpus}.jsonl.gz" for corpus in self.corpora]

    def posts(self, data: Path) -> Iterator[Post]:
        return iter(read_posts(self.files(data)).posts)


RECIPES = {
    "politician": Recipe(
        ("politics", "politics-speeches"),
        "senator, president, presidential, congressman, congresswoman, statesman, stateswoman, governor,"
        " mayor, candidate, lawmaker, political, prime minister, mp, diplomat",
        "politics, elections, government, congress, democracy, policy, voting, current affairs, campaigns,"
        " running for office, campaign trail, stump speech",
    ),
    "entertainer": Recipe(
        ("entertainment",),
        "celebrity, celeb, pop star, popstar, movie star, film star, diva, influencer, fashionista, singer,"
        " actor, actress, performer, showbiz, hollywood, superstar, rock star, tv star, reality star,"
        " hollywood star, pop idol, tv host, talk show host, youtuber, a lister, glamorous, glam",
        "fashion, music, movies, films, celebrities, celebs, pop, pop culture, makeup, beauty, dancing, tv,"
        " concerts, shopping, entertainment, gossip, red carpet",
    ),
    "athlete": Recipe(
        ("sports",),
        "sports star, sportsman, sportswoman, sportsperson, sporty, jock, coach, footballer, football player,"
        " basketball player, quarterback, olympian, champion, champ, team captain, boxer",
        "sports, sport, football, soccer, basketball, baseball, tennis, golf, cricket, hockey, gym, fitness,"
        " running, working out, post game, locker room, halftime, pep talk",
    ),
    "bard": Recipe(
        ("shakespeare",),
        "shakespeare, shakespearean, shakespearian, william shakespeare, poet, playwright, elizabethan,"
        " old english, ye olde, medieval, hamlet, minstrel",
        "poetry, poems, theatre, theater, literature, plays, sonnets, books, drama, classics, thee and thou,"
        " shakespeare, iambic pentameter",
    ),
}
