"""Splits a reply into sentences, and says at which of their edges words can safely go."""

import re
from dataclasses import dataclass

from stylizer.text.labels import Act
from stylizer.text.lexicon import is_common_word, word_rows
from stylizer.text.notation import word_list
from stylizer.text.protect import CODE, SLOT, TAG, Protected, Span
from stylizer.text.tagger import tag
from stylizer.text.tokens import EMOTICON, SYMBOLS, TOKEN, is_picture

OPAQUE = "<slot>"
_TOKEN = re.compile(f"(?P<opaque>{CODE}|{SLOT})|(?P<tag>{TAG})|{TOKEN.pattern}", re.VERBOSE)
_BREAK = re.compile(r"[\n\r]|</?p>|<br ?/?>|\Z")
_PARAGRAPH = re.compile(r"\n[ \t\r]*\n|</?p>")
_FENCES = ("```", "~~~")
_OPENERS = word_list("asking", "auxiliaries", "pronouns", "determiners", "connectives", "courtesies")
_OPENERS |= word_list("prepositions", "sentence-openers")
_FREQUENT = 4000  # the lexicon is in order of frequency
_STOPS = frozenset(".!?…")
_STRUCTURE = re.compile(
    r"""\ {4} | \t | \s{0,3}(?: [-*+•·▪►–—>]\s | [•>|] | \#+(?!\w)
        | (?:\d{1,3}|[A-Za-z])[.)]\s | \d{1,2}[.)][^\W\d]
        | [-=_*]{3} | \[[^\]]*\]: | /\w
        | <(?!(?:[@\#!]|https?:|(?:p|b|i|a|em|strong|code)\b)) ) | .*\|.*\|""",
    re.VERBOSE,
)
_NO_TEXT = re.compile(r"^(?: {4}|\t|\s*[#>/])|\|")
_LONGEST_ITEM = 6  # words
_FIELD = re.compile(r"[^:.!?]{1,30}:[*_]{0,2}\s+\S")
_UNDERLINE = re.compile(r"\r?\n {0,3}(?:[-=]{2,}\s*$|[:| ]*-[-:| ]*\|)", re.MULTILINE)
_ENDING = rf"(?:\s?(?:{SYMBOLS}|{EMOTICON.pattern}))"
_BOUNDARY = re.compile(rf"(?<![.!?…])[.!?…]+{_ENDING}{{0,8}}(?=\s+\S)")
_LAST_WORD = re.compile(r"[\w.'’&-]{0,30}\Z")
_NEXT_WORD = re.compile(r"\s+([\w'’]*)")
_ABBREVIATION = re.compile(
    r"(?:\w{1,2}(?:\.\w)+|[^\W\d]|mrs?|ms|dr|prof|st|mt|ft|jr|sr|vs|inc|ltd|co|corp|bros|ave|blvd|rd|apt|ste|dept|est"
    r"|etc|approx|ext|tel|ref|rs|eg|ie|min|max|hrs?|lbs?|oz|feat|vol|pt|fig|jan|feb|mar|apr|jun|jul|aug|sept?"
    r"|oct|nov|dec|mon|tues?|wed|thu|thurs|fri|sat|sun)",
    re.IGNORECASE,
)


@dataclass(slots=True)
class Sentence:
    tokens: list[str]
    words: list[str]  # the tokens in lower case, without the closing punctuation and emoji
    starts: list[int]  # of each token
    end: int
    body_end: int  # where its words end
    stop: str  # the closing punctuation, if any
    opens: bool  # it surely starts a sentence of running text
    closes: bool  # it surely ends one
    ends_line: bool
    act: Act = "inform"
    confidence: float = 0.0  # of the act
    is_prose: bool = True  # not a table, a heading, or an item that may be an option to choose
    _tags: list[str] | None = None

    @property
    def tags(self) -> list[str]:
        if self._tags is None:
            self._tags = tag(self.tokens)
        return self._tags


def split_sentences(text: str, protected: Protected) -> list[Sentence]:
    """Every sentence, those of lists, tables and headings too, which neither open nor close."""
    sentences: list[Sentence] = []
    lines = _lines(text, protected)
    previous_end, is_fresh, is_prose = 0, True, True
    for number, (start, end) in enumerate(lines):
        line = text[start:end]
        is_prose = not (
            _STRUCTURE.match(line)
            or _UNDERLINE.match(text, end)
            or line.rstrip().endswith(_FENCES)
            or (not (is_fresh or is_prose) and line[0].islower())
            or (number > 0 and (line[0].isspace() or _FIELD.match(line)))
            or (len(lines) > 1 and _FIELD.match(line) and line.rstrip()[-1:] not in ".!?:")
        )
        # A line may run on from the one above, or be an item of a list that has no bullets.
        opens = is_fresh = is_fresh or bool(_PARAGRAPH.search(text, previous_end, start))
        for cut, is_sure in [*_boundaries(text, start, end, protected), (end, True)]:
            sentence = _sentence(text, start, cut, ends_line=cut == end)
            if sentence:
                is_whole = (
                    sentence.stop[:1] in _STOPS or not sentence.stop and is_fresh and end == lines[-1][1]
                )
                is_text = len(sentence.words) > _LONGEST_ITEM and sentence.stop and not _NO_TEXT.search(line)
                sentence.is_prose = is_prose or bool(is_text)
                sentence.opens &= is_prose and opens
                sentence.closes &= is_prose and is_sure and is_whole
                sentences.append(sentence)
            start, opens = cut, is_sure
        previous_end, is_fresh = end, bool(re.match(r"#+ ", line)) or bool(sentences) and sentences[-1].closes
    return sentences


def is_capitalised(token: str) -> bool:
    """Whether a token has a capital that says something, as "I" has not."""
    return token[:1].isupper() and token[:2] not in ("I", "I'", "I’")


def may_be_abbreviation(word: str) -> bool:
    """Whether a stop after `word` may be its own. No list holds them all, so doubt counts as yes."""
    if _ABBREVIATION.fullmatch(word):
        return True
    is_frequent = (
        word_rows().get(word.lower(), _FREQUENT) < _FREQUENT
        and len(word) > 2
        or word in ("me", "us", "it", "up", "on", "in", "am", "pm", "do", "go")
    )
    return word.isalpha() and not (is_frequent or len(word) > 4 and word.lower() in word_rows())


def _word_before(text: str, position: int) -> str:
    words = text[max(0, position - 30) : position].rsplit(None, 1) or [""]
    match = _LAST_WORD.search(words[-1])
    return match[0] if match else ""


def _lines(text: str, protected: Protected) -> list[Span]:
    lines, start = [], 0
    for match in _BREAK.finditer(text):
        if not protected.splits(match.start()):
            if text[start : match.start()].strip():
                lines.append((start, match.start()))
            start = match.end()
    return lines


def _boundaries(text: str, start: int, end: int, protected: Protected) -> list[tuple[int, bool]]:
    """Where sentences end within a line, and whether that is sure."""
    found = []
    for match in _BOUNDARY.finditer(text, start, end):
        if protected.splits(match.end()) or protected.covers(match.start()):
            continue
        before = _word_before(text, match.start())
        next_word = _NEXT_WORD.match(text, match.end())
        after = next_word[1] if next_word else ""
        starts_afresh = after[:1].isupper() and (not is_capitalised(after) or is_common_word(after))
        is_first = text[start : match.start()].strip() == before
        following = text[match.end() : match.end() + 60].split()
        is_titled = len(following) > 2 and all(map(is_capitalised, following[:3])) and starts_afresh
        if match[0] == "." and (_ABBREVIATION.fullmatch(before) or before.lower() == "no" and not is_first):
            if starts_afresh and before.islower():
                found.append((match.end(), False))
        elif before.isdigit() and len(before) < 3 and len(text[start : match.start()].split()) < 3:
            found.append((match.end(), False))  # "Step 1. Open the app."
        elif match[0] == "." and not _is_sure_stop(before, following):
            found.append((match.end(), False))
        elif (
            match[0][0] == "."
            or before.islower()
            or is_first
            and is_common_word(before.lower())
            and not is_titled
        ):
            found.append((match.end(), not match[0].startswith(("..", "…")) and not after.isdigit()))
        elif starts_afresh:
            # "Panic! At The Disco" and "Who's Afraid of Virginia Woolf? is on" end no sentence.
            found.append((match.end(), not any(map(is_capitalised, following[1:2]))))
        if found:
            start = found[-1][0]
    return found


def _is_sure_stop(before: str, following: list[str]) -> bool:
    first, second = [*following, ""][:2]
    is_opener = first.lower().strip(",.!?").replace("’", "'").partition("'")[0] in _OPENERS
    if is_opener and first[0].isupper() and not (is_capitalised(second) and may_be_abbreviation(before)):
        return True
    return not may_be_abbreviation(before) and (not first[0].islower() or len(before) > 4)


def _sentence(text: str, start: int, end: int, *, ends_line: bool) -> Sentence | None:
    matches = [match for match in _TOKEN.finditer(text, start, end) if match.lastgroup != "tag"]
    if not matches:
        return None
    tokens = [OPAQUE if match.lastgroup else match[0] for match in matches]
    body, stop = len(tokens), ""
    while body:
        token = tokens[body - 1]
        if token[0] in ".!?…" or token in (":", ",", ";"):
            stop = token
        elif token.isalnum() or not is_picture(token):
            break
        body -= 1
    body_end = matches[body - 1].end() if body else start
    starts = [match.start() for match in matches]
    last = matches[-1].end()
    # Next to a tag, words would land inside some element.
    opens, closes = not text[start : starts[0]].strip(), not text[last:end].strip()
    words = [token.lower().replace("’", "'") for token in tokens[:body]]
    return Sentence(tokens, words, starts, last, body_end, stop, opens, closes, ends_line)
