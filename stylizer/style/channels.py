"""What a channel cannot carry."""

import re

from stylizer.text.protect import ESCAPE

_NO_PICTURES = re.compile("sms|twilio|voice|phone|ivr|alexa|assistant|audiocodes|jambonz|genesys|cvg", re.I)
_ESCAPE = re.compile(ESCAPE)
_EMPHASIS = re.compile(r"[*_~]\S")
RESERVED = re.compile(r"[.!#+={}()\[\]>|*_~`-]")  # in Telegram's MarkdownV2
_BARE = re.compile(r"[.!-]")


def shows_emoji(channel: str, text: str) -> bool:
    """One emoji halves the length of an SMS, and a voice reads it aloud."""
    return not (channel and _NO_PICTURES.search(channel) or "<speak" in text)


def may_be_markdown_v2(channel: str, text: str) -> bool:
    """Telegram refuses such a message whole if it holds one unescaped full stop or hyphen."""
    return bool(
        _ESCAPE.search(text) or ("telegram" in channel or _EMPHASIS.search(text)) and not _BARE.search(text)
    )
