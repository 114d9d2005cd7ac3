"""The parts of a reply that nothing may be put into, nor changed in."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator

from stylizer.text.notation import word_list

Span = tuple[int, int]

# Every repeat is bounded or stops at the next opening mark, so that matching stays linear.
CODE = r"```[\s\S]*?(?:```|\Z)|~~~[\s\S]*?(?:~~~|\Z)|``[^\n]{1,300}?``|`[^`\n]+`"
SLOT = r"\$?\{\{[^{}]*\}\}|\$?\{[^{}]*\}|%\(\w+\)[sd]"
TAG = r"<(?:[/!@\#]?[A-Za-z]|!--)[^<>]*>"
LINK = r"\b(?:[a-z]{2,10}://|www\.|mailto:|tel:)[^\s<>]*[^\s<>.,;:!?]"
ESCAPE = r"\\[_*\[\]()~`>\#+=|{}.!-]"
_SPANS = re.compile(
    "|".join(
        [
            ESCAPE,
            CODE,
            r"\{%[\s\S]*(?:%\}|\Z)|\{\{[\#^][\s\S]*(?:\}\}|\Z)",  # from the first template block to the last
            SLOT,
            TAG,
            r"!?\[[^\[\]]*\](?:\((?:[^()\n]|\([^()\n]*\))*\)|\[[^\[\]]*\])?",
            LINK,
            r"(?<![\w.+-])[\w.+-]{1,64}@[\w-]+(?:\.[\w-]+)+",
            r"(?<![\w*_~])(?P<emphasis>\*{1,3}|_{1,3}|~{1,2}|\|\|)(?=\S)"
            r"(?:(?!(?P=emphasis))[\s\S]|(?<=\w)_(?=\w))+(?<=\S)(?P=emphasis)",
            r'(?<!\d)"[^"]*"|“[^“”]*[”"]|«[^«»]*»|„[^„“”]*[“”]',
            r"(?<!\w)['‘](?=\S)(?:[^'‘’\n]|(?<=\w)['’](?=\w))+(?<=\S)['’](?!\w)",
            r"(?<![:;-])\([^()\n]*\)",
            r"&\#?\w{2,8};|(?<!\w):[a-z][a-z0-9_+-]{1,40}:",
        ]
    )
)
_MARKS = re.compile(r"""[`~{%<\[:@*_|"“„«‘(&\\]|www\.|(?<!\w)'""")
_NESTED = re.compile(r"[{\[\]}]|<(/?)(?!(?:p|div|speak|s)[\s>])([A-Za-z][\w:.-]*)[^<>]*(?<!/)>")
_TYPING = word_list("typing")
_NO_LITERAL = "|".join(
    sorted(word_list("determiners", "prepositions", "auxiliaries") | {"me", "us", "it", "you"})
)
# What follows "reply with the word", up to the end of its clause.
_TO_TYPE = re.compile(
    rf"\b(?:{'|'.join(sorted(_TYPING))})(?:ing)?\b(?: (?:back|in|with|me|us)\b)*"
    r"(?: the (?:words?|phrase|code|command|keyword|letter|number|text|following):? +"
    rf"|:? +(?!(?:{_NO_LITERAL})\b))(\w[^.,!?\n]{{0,60}}?)(?= (?:to|if|when|for|and|at) |[.,!?\n]|\Z)",
    re.IGNORECASE,
)
_TYPING_HINT = re.compile("|".join(sorted(_TYPING)))
# Somebody's words with no quotation marks: "Your card will read: Have a great day."
_QUOTED = re.compile(
    rf"\b(?:{'|'.join(sorted(word_list('quoting')))})\b(?:[^\n.!?:]{{0,30}}:|(?<=said|says),) +(.+)", re.I
)


class Protected:
    """Markup, data, links, slots, quotations, what the user must type, and whatever the caller names.

    Numbers, dates and names need no span: no stock phrase holds one, and additions go beside them.
    """

    def __init__(self, text: str, named: Iterable[str | Span] = ()) -> None:
        found = [match.span() for match in _SPANS.finditer(text)] if _MARKS.search(text) else []
        if found:
            found += _nested(text)
        if _TYPING_HINT.search(text.lower()):
            found += [match.span(1) for match in _TO_TYPE.finditer(text)]
        if ": " in text or " sa" in text:
            found += [match.span(1) for match in _QUOTED.finditer(text)]
        for item in named:
            if not isinstance(item, str):
                found.append((item[0], item[1]))
            elif item and item in text:
                found += [match.span() for match in re.finditer(re.escape(item), text)]
        self.spans: list[Span] = []
        for start, end in sorted(found):
            if self.spans and start < self.spans[-1][1]:
                self.spans[-1] = self.spans[-1][0], max(end, self.spans[-1][1])
            elif start < end:
                self.spans.append((start, end))
        self._starts = [start for start, _ in self.spans]

    def overlaps(self, start: int, end: int) -> bool:
        place = bisect_right(self._starts, end - 1)
        return place > 0 and start < self.spans[place - 1][1]

    def covers(self, index: int) -> bool:
        """Whether the character at `index` is protected."""
        return self.overlaps(index, index + 1)

    def splits(self, position: int) -> bool:
        """Whether text put in at `position` would land inside a span."""
        return self.overlaps(position, position)


def _nested(text: str) -> Iterator[Span]:
    """Elements, and the braces and brackets of JSON, however long or deep."""
    opened: dict[str, list[int]] = {}
    for mark in _NESTED.finditer(text):
        name = mark[2] or ("{" if mark[0] in "{}" else "[")
        if not (mark[1] or mark[0] in "}]"):
            opened.setdefault(name, []).append(mark.start())
        elif opened.get(name):
            yield opened[name].pop(), mark.end()
