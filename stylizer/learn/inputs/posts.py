"""Reads any input as clean posts, and counts what it leaves out."""

import ast
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import lru_cache

from ftfy import fix_encoding
from ftfy.fixes import fix_surrogates, unescape_html

from stylizer.errors import StylizerError
from stylizer.learn.corpus import Post
from stylizer.learn.inputs.columns import Columns, Record
from stylizer.learn.inputs.json_posts import is_json, read_json
from stylizer.learn.inputs.plain_text import read_plain_text
from stylizer.learn.inputs.sources import Source, open_sources
from stylizer.learn.inputs.tables import find_layout, read_table
from stylizer.text.language import is_english
from stylizer.text.tokens import tokenize

MAX_POSTS = 5_000_000
_CATCHPHRASE = 40  # characters
_LANGUAGE_SAMPLE = 300
_RETWEET = re.compile(r"""["“']?RT:? ?@\w""")
_LINK = re.compile(r"https?://\S+")
_CONTROL = re.compile(r"\x1b\[[\d;]*m|[\x00-\x08\x0e-\x1f\x7f]")
_HTML_BREAK = re.compile(r"<br ?/?>|</(?:p|div|li)>", re.IGNORECASE)
_HTML_TAG = re.compile(
    r"</?(?:a|b|i|u|p|em|strong|span|div|ul|ol|li|img)(?:\s+[\w-]+=[^<>]*)?>", re.IGNORECASE
)
_INVISIBLE = re.compile("[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]")
_SPACE = re.compile("[\u00a0\u2000-\u200a\u202f\u3000]")
_MAYBE_GARBLED = re.compile("[\u00c2-\u00f4\u201a\u221a\uf8ff\ud800-\udfff]")
_BYTES_LITERAL = re.compile(r"""b(['"])(?:(?!\1)[^\\]|\\[\\'"nrtx])*\1""")


@dataclass
class Inputs:
    posts: list[Post] = field(default_factory=list)
    skipped: Counter[str] = field(default_factory=Counter)  # by reason
    files: int = 0

    def describe_skipped(self) -> str:
        return ", ".join(f"{reason}: {count:,}" for reason, count in self.skipped.most_common())

    def is_english(self) -> bool:
        """Judged on a sample. Over half must be, as some short posts are in no language."""
        sample = self.posts[:: 1 + len(self.posts) // _LANGUAGE_SAMPLE]
        return sum(is_english([tokenize(post.text[:500])]) for post in sample) > len(sample) / 2


def read_posts(
    paths: Iterable[str], *, text_column: str | None = None, author_column: str | None = None
) -> Inputs:
    """Read files, folders and archives; "-" is standard input."""
    inputs, seen = Inputs(), set()
    for source in (source for path in paths for source in open_sources(str(path))):
        inputs.files += 1
        for record in _records(source, Columns(text_column, author_column)):
            text = _clean(record.text)
            # Each posting of one text gets a short link of its own.
            wording = " ".join(_LINK.sub("", text).split())
            author = _author(record.author)
            # Several people who each post "Let's go!" are no duplicates: that is how a catchphrase shows.
            identity = (author, wording) if len(wording) <= _CATCHPHRASE else wording
            if record.retweet or _RETWEET.match(text):
                inputs.skipped["retweets"] += 1
            elif not wording:
                inputs.skipped["empty or only a link"] += 1
            elif identity in seen:
                inputs.skipped["duplicates"] += 1
            elif len(inputs.posts) == MAX_POSTS:
                raise StylizerError(f"{source.name} takes the input over the limit of {MAX_POSTS:,} posts.")
            else:
                seen.add(identity)
                inputs.posts.append(Post(text, author))
    return inputs


def _records(source: Source, columns: Columns) -> Iterable[Record]:
    if is_json(source):
        return read_json(source, columns)
    layout = find_layout(source, columns)
    return read_table(source, layout, columns) if layout else read_plain_text(source)


@lru_cache(maxsize=4096)
def _author(name: str) -> str:
    return _clean(name).removeprefix("@")


def _clean(text: str) -> str:
    if _BYTES_LITERAL.fullmatch(text):  # scrapers that write text.encode() into a CSV
        with suppress(SyntaxError, ValueError):
            text = ast.literal_eval(text).decode()
    if not text.isprintable():
        text = _CONTROL.sub("", text).replace("\r\n", "\n")
    if "<" in text:
        text = _HTML_TAG.sub("", _HTML_BREAK.sub("\n", text))
    if "&" in text:
        text = unescape_html(unescape_html(text))  # some exports escape what the API had escaped
    if not text.isascii():
        if _MAYBE_GARBLED.search(text):  # ftfy is too slow to ask about every emoji
            text = fix_surrogates(fix_encoding(text))
        text = unicodedata.normalize("NFC", text)
        text = _SPACE.sub(" ", _INVISIBLE.sub("", text)).replace("’", "'")
    return text.strip()
