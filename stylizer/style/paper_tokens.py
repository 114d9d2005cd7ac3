"""A reply's Treebank tokens, mapped onto the tokens of the word graph."""

import re

from nltk.tokenize import TreebankWordTokenizer

from stylizer.text.tokens import TOKEN

_SENTENCE = re.compile(r"\S.*?(?:[.!?](?=\s)|$)", re.MULTILINE)
_QUOTES = re.compile(r"""["`]|'(?=')""")
_TREEBANK = TreebankWordTokenizer()


def token_spans(text: str) -> list[tuple[int, int]]:
    """Treebank splits "don't", "$5" and links, which the graph holds whole, so their parts are joined."""
    inside = {place for token in TOKEN.finditer(text) for place in range(token.start() + 1, token.end())}
    spans: list[tuple[int, int]] = []
    # Treebank takes one sentence at a time, and loses its place where it rewrites a quotation mark.
    for sentence in _SENTENCE.finditer(_QUOTES.sub(";", text)):
        for start, end in _TREEBANK.span_tokenize(sentence[0]):
            start += sentence.start()
            spans.append((spans.pop()[0] if start in inside else start, end + sentence.start()))
    return spans
