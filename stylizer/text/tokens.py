"""A Twitter-aware tokenizer that keeps contractions, links and emoji whole."""

import re

import emoji

PLACEHOLDERS = URL, HASHTAG, NUMBER, HANDLE = "<url>", "<hashtag>", "<number>", "<handle>"
START, END = "-start-", "-end-"  # the ends of a text in a word graph

# A symbol with all that is joined to it. Whether it is an emoji is for `is_emoji` to say.
_SYMBOL = r"[^\x00-\u2319\w\s][\ufe0f\U0001f3fb-\U0001f3ff]*"
SYMBOLS = rf"[\U0001f1e6-\U0001f1ff]{{2}}|{_SYMBOL}(?:\u200d{_SYMBOL})*"
STRETCH = re.compile(r"(.)\1{2,}")  # "sooo"
EMOTICON = re.compile(r"[:;=]['-]?(?:[)(]+|[DPp/*](?![\w/*]))|</?3+(?!\d)")
TOKEN = re.compile(
    rf"""
      [A-Za-z]+(?=\ )                     # most tokens, so tried first
    | (?:https?://|www\.)\S*[\w/]
    | [@\#]\w+
    | [$£€]?\d+(?:[.,:/-]\d+)*(?:%|\w*)
    | (?:[A-Za-z]\.){{2,}}
    | [A-Za-z]{{1,7}}\*{{1,4}}[a-z]{{1,5}}(?![\w*])  # a masked swear word
    | \w+(?:['’&-]\w+)*
    | {SYMBOLS}
    | {EMOTICON.pattern}
    | [.!?…]+ | -+ | \S | \n
    """,
    re.VERBOSE,
)


def tokenize(text: str) -> list[str]:
    """Split `text`; a line break is a token, as it often ends a sentence."""
    return TOKEN.findall(text)


def is_emoji(token: str) -> bool:
    return token[:1] >= "\u231a" and emoji.is_emoji(token[0]) or len(token) == 2 and emoji.is_emoji(token)


def is_picture(token: str) -> bool:
    """An emoji, or one typed as signs."""
    return is_emoji(token) or bool(EMOTICON.fullmatch(token))


def fold(token: str) -> str:
    """Lower-case a token, or give the standard token of its kind."""
    token = token.lower()
    if token.startswith(("http://", "https://", "www.")):
        return URL
    if len(token) > 1 and token[0] in "@#":
        return HANDLE if token[0] == "@" else HASHTAG
    if token.lstrip("$£€")[:1].isdigit():
        return NUMBER
    return token.replace("’", "'")
