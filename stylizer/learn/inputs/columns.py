"""The usual names of the columns and keys that hold a post."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

# Best first, and as `plain_name` writes them.
_TEXT = """
    extendedtweetfulltext notetweettext fulltext tweetfulltext text tweettext rawcontent tweetcontent content
    tweet posttext postcontent messagetext messagecontent message commenttext textcontent embeddedtext body
    selftext post caption comment statustext utterance sentence speech transcript dialogue quote reply
    response tweets posts messages texts
"""
_AUTHOR = """
    userscreenname screenname authorusername userusername username handle twitterhandle authorhandle author
    user account speaker character sender authorname accountname displayname from name authorid userid
"""
_RETWEET_FLAGS = ("isretweet", "retweet", "isrepost")
_RETWEET_LINKS = (
    "retweetedstatus",
    "retweetedstatusid",
    "retweetedtweet",
    "referencedtweetsretweetedid",
)
RETWEET = (*_RETWEET_FLAGS, *_RETWEET_LINKS)
_NOTHING = {"", "none", "null", "nan", "na", "n/a", "0", "false"}


class Record(NamedTuple):
    """A post as its file has it."""

    text: str
    author: str = ""
    retweet: bool = False


@dataclass(frozen=True)
class Columns:
    """The names that the user gave, if any."""

    text: str | None = None
    author: str | None = None

    def text_names(self, names: Iterable[str]) -> list[str]:
        return matching(names, (plain_name(self.text),) if self.text else _TEXT.split())

    def author_names(self, names: Iterable[str]) -> list[str]:
        return matching(names, (plain_name(self.author),) if self.author else _AUTHOR.split())

    def missing(self, part: str, names: Iterable[str]) -> str:
        """The message for a file that lacks the "text" or the "author" column."""
        found = ", ".join([repr(name[:30]) for name in names if name][:12]) or "nothing"
        wanted = f"column {getattr(self, part)!r}" if getattr(self, part) else f"{part} column"
        return f"no {wanted} among {found}. Name one with --{part}-column"


def matching(names: Iterable[str], wanted: Iterable[str]) -> list[str]:
    """Those of `names` that are wanted, in the order wanted."""
    by_plain_name = {plain_name(name): name for name in reversed(list(names))}
    return [by_plain_name[name] for name in wanted if name in by_plain_name]


@lru_cache(maxsize=4096)
def plain_name(name: str) -> str:
    """The same for "Full Text", "full_text" and "fullText"."""
    return re.sub(r"[\W_]+", "", name.lower())


def marks_retweet(name: str, value: object) -> bool:
    """Whether the `value` under one of the RETWEET names says that the post is a retweet."""
    word = str(value or "").strip().lower()
    if plain_name(name) in _RETWEET_LINKS:
        return word not in _NOTHING
    # A column named "retweet" may be a count.
    return word in ("true", "t", "yes", "y") or (word in ("1", "1.0") and plain_name(name) != "retweet")
