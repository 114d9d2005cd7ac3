"""The parts of a reply that nothing may be put into, nor changed in."""

import re
from bisect import bisect_right
from collections.abc import Iterable

Span = tuple[int, int]

# Every repeat is bounded or stops at the next opening mark, so that matching stays linear.
CODE = r"```[\s\S]*?(?:```|\Z)|~~~[\s\S]*?(?:~~~|\Z)|``[^\n]{1,300}?``|`[^`\n]+`"
SLOT = r"\$?\{\{[^{}]*\}\}|\$?\{[^{}]*\}|%\(\w+\)[sd]"
TAG = r"<(?:[/!@\#]?[A-Za-z]|!--)[^<>]*>"
LINK = r"\b(?:[a-z]{2,10}://|www\.|mailto:|tel:)[^\s<>]*[^\s<>.,;:!?]"
_SPANS = re.compile(
    "|".join(
        [
            CODE,
            SLOT,
            r"<(?P<element>(?!p\b|div\b)[A-Za-z]\w{0,12})\b[^<>]*>[\s\S]{0,1000}?</(?P=element)>",
            TAG,
            r"!?\[[^\[\]]*\](?:\((?:[^()\n]|\([^()\n]*\))*\)|\[[^\[\]]*\])?",
            LINK,
            r"(?<![\w.+-])[\w.+-]{1,64}@[\w-]+(?:\.[\w-]+)+",
            r"(?<![\w*_~])(?P<emphasis>\*{1,3}|_{1,3}|~{1,2}|\|\|)(?=\S)"
            r"(?:[^\n]|\n(?=[^\n*_~])){1,300}?(?<=\S)(?P=emphasis)",
            r'"[^"]{0,1000}"|“[^“”]*”|«[^«»]*»',
            r"(?<!\w)['‘](?=\S)[^\n]{1,200}?(?<=\S)['’](?!\w)",
            r"(?<![:;-])\([^()\n]*\)",
            r"&\#?\w{2,8};|(?<!\w):[a-z][a-z0-9_+-]{1,40}:",
        ]
    )
)
_MARKS = re.compile(r"""[`~{%<\[:@*_|"“«‘(&]|www\.|(?<!\w)'""")


class Protected:
    """Markup, links, slots, quotations and whatever the caller names.

    Numbers, dates and names need no span: additions go only to the edges of sentences, and before
    the lower-case adjectives of a closed list.
    """

    def __init__(self, text: str, named: Iterable[str | Span] = ()) -> None:
        found = [match.span() for match in _SPANS.finditer(text)] if _MARKS.search(text) else []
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

    def covers(self, index: int) -> bool:
        """Whether the character at `index` is protected."""
        place = bisect_right(self._starts, index)
        return place > 0 and index < self.spans[place - 1][1]

    def splits(self, position: int) -> bool:
        """Whether text put in at `position` would land inside a span."""
        place = bisect_right(self._starts, position - 1)
        return place > 0 and position < self.spans[place - 1][1]
