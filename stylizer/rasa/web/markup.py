"""A reply's markdown as a tree of safe elements, with the edits marked.

The widget builds its DOM from this tree, so the browser parses no markup and counts no offsets.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, groupby, repeat
from typing import Any, TypeAlias
from urllib.parse import urlsplit

import pyromark
from linkify_it import LinkifyIt

Node: TypeAlias = str | list[Any]  # text, or [tag, attributes, *children]

MAX_DEPTH = 20  # deeper elements lose their formatting and keep their text
LINK_SCHEMES = ("", "http", "https", "mailto", "tel")
IMAGE_SCHEMES = ("", "http", "https")
TAGS = {
    "Paragraph": "p",
    "HtmlBlock": "p",
    "Heading": "h3",
    "BlockQuote": "blockquote",
    "CodeBlock": "pre",
    "Item": "li",
    "Emphasis": "em",
    "Strong": "strong",
    "Strikethrough": "s",
    "Table": "table",
    "TableHead": "tr",
    "TableRow": "tr",
    "TableCell": "td",
}
EMPTY_TAGS = {"SoftBreak": "br", "HardBreak": "br", "Rule": "hr"}
EXTENSIONS = pyromark.Options.ENABLE_TABLES | pyromark.Options.ENABLE_STRIKETHROUGH

_bare_links = LinkifyIt(options={"fuzzy_link": False, "fuzzy_email": True})


def render(text: str, added: Iterable[Sequence[int]] = (), replaced: Sequence[str] = ()) -> list[Node]:
    """`added` holds spans of `text` in code points, and `replaced` what stood in each. HTML stays text."""
    text = text.encode(errors="replace").decode()  # the parser refuses half a surrogate pair
    source = text.encode()
    olds: list[str | None] = [None] * len(source)  # for each byte, as the parser counts in those
    for (start, end), old in zip(added, chain(replaced, repeat("")), strict=False):
        words = text[start:end].lstrip()  # a highlight looks best without the space that joins it
        first, length = len(text[: end - len(words)].encode()), len(words.rstrip().encode())
        olds[first : first + length] = [old] * length

    root: list[Any] = ["", {}]
    open_elements = [root]
    events: Any = pyromark.events_with_range(text, options=EXTENSIONS)
    for event, place in events:
        kind, value = _unwrap(event)
        parent = open_elements[-1]
        if kind == "Start":
            may_nest = len(open_elements) <= MAX_DEPTH and parent[0] != "img"
            element = _element(*_unwrap(value)) if may_nest else None
            if element:
                parent.append(element)
            open_elements.append(element or parent)
        elif kind == "End":
            open_elements.pop()
        elif parent[0] == "img":
            parent[1]["alt"] += value or " "
        elif kind in EMPTY_TAGS:
            parent.append([EMPTY_TAGS[kind], {}])
        elif kind == "Code":
            parent.append(["code", {}, value])
        else:
            piece = slice(place["start"], place["end"])
            # Text that is not spelt as its source, such as &amp;, is never an addition.
            flags = olds[piece] if source[piece] == value.encode() else [None] * len(value.encode())
            _append_text(parent, value.encode(), flags)
    return list(_link_addresses(root[2:]))


def safe_link(url: Any) -> str | None:
    return url if _scheme(url) in LINK_SCHEMES else None


def safe_image(url: Any) -> str | None:
    return url if _scheme(url) in IMAGE_SCHEMES or str(url).startswith("data:image/") else None


def _scheme(url: Any) -> str | None:
    # Browsers skip control characters and leading spaces, which would hide a scheme from urlsplit.
    if not isinstance(url, str) or not url.isprintable() or not url.strip():
        return None
    try:
        return urlsplit(url.strip()).scheme
    except ValueError:
        return None


def _unwrap(event: Any) -> tuple[str, Any]:
    return (event, None) if isinstance(event, str) else next(iter(event.items()))


def _element(kind: str, detail: Any) -> list[Any] | None:
    if kind == "List":
        return ["ul", {}] if detail is None else ["ol", {"start": detail}]
    if kind == "Link":
        url = safe_link(("mailto:" if detail["link_type"] == "Email" else "") + detail["dest_url"])
        return ["a", {"href": url}] if url else None
    if kind == "Image":
        url = safe_image(detail["dest_url"])
        return ["img", {"src": url, "alt": ""}] if url else None
    return [TAGS[kind], {}] if kind in TAGS else None


def _append_text(parent: list[Any], text: bytes, flags: Sequence[str | None]) -> None:
    for old, run in groupby(zip(flags, text, strict=True), key=lambda pair: pair[0]):
        piece = bytes(byte for _, byte in run).decode()
        replaced = {"title": f"In place of “{old}”", "data-old": old} if old else {}
        parent.append(piece if old is None else ["mark", replaced, piece])


def _link_addresses(nodes: list[Node]) -> Iterator[Node]:
    """Join the text that the parser split at `_` or `&`, and make links of the addresses in it."""
    for is_text, run in groupby(nodes, key=lambda node: isinstance(node, str)):
        if is_text:
            yield from _split_at_addresses("".join(map(str, run)))
            continue
        for node in run:
            yield node if node[0] in ("a", "code", "pre") else [*node[:2], *_link_addresses(list(node[2:]))]


def _split_at_addresses(text: str) -> Iterator[Node]:
    done = 0
    for match in _bare_links.match(text) or ():
        if safe_link(match.url):
            if match.index > done:
                yield text[done : match.index]
            yield ["a", {"href": match.url}, match.raw]
            done = match.last_index
    if done < len(text):
        yield text[done:]
