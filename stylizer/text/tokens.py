"""A Twitter-aware tokenizer that keeps contractions, links and emoji whole."""

import re

URL, HASHTAG, NUMBER, HANDLE = "<url>", "<hashtag>", "<number>", "<handle>"
START, END = "-start-", "-end-"  # the ends of a text in a word graph

_PICTOGRAPH = "[\u231a-\u23ff\u2600-\u27bf\u2b05-\u2b55\U0001f000-\U0001faff]"
_MODIFIERS = "[\ufe0f\U0001f3fb-\U0001f3ff]*"
EMOJI = re.compile(
    f"[\U0001f1e6-\U0001f1ff]{{2}}|{_PICTOGRAPH}{_MODIFIERS}(?:\u200d{_PICTOGRAPH}{_MODIFIERS})*"
)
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
    | {EMOJI.pattern}
    | {EMOTICON.pattern}
    | [.!?…]+ | -+ | \S | \n
    """,
    re.VERBOSE,
)


def tokenize(text: str) -> list[str]:
    """Split `text`; a line break is a token, as it often ends a sentence."""
    return TOKEN.findall(text)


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
