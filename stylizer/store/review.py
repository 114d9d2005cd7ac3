"""The review file: an owner's decisions on phrases, as a table for an editor or a spreadsheet."""

import csv
import re
import unicodedata
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from stylizer.errors import StylizerError
from stylizer.store.files import decode, replacing
from stylizer.store.persona_file import ONE_LINE
from stylizer.store.phrase import LOUD, MARKED, MILD, SITES, STATUSES, Phrase
from stylizer.text.labels import ACTS, FORMS, GRAVITIES
from stylizer.text.meanings import HABIT, plain_wordings
from stylizer.text.notation import word_list
from stylizer.text.patterns import PATTERNS
from stylizer.text.situations import situation_names
from stylizer.text.tokens import PLACEHOLDERS, fold

SUFFIX = ".review.tsv"
MAX_FILE = 16 * 2**20
COLUMNS = ("status", "phrase", "site", "acts", "forms", "gravities", "strength", "topical", "fits")
STRENGTHS = {"mild": MILD, "marked": MARKED, "loud": LOUD}

SETS = {"acts": ACTS, "forms": FORMS, "gravities": GRAVITIES}
_CHOICES: dict[str, dict[str, Any]] = {
    "status": {status: status for status in STATUSES},
    "site": {site: site for site in SITES},
    "strength": {**STRENGTHS, **{str(level): level for level in STRENGTHS.values()}},
    "topical": {"yes": True, "no": False, "true": True, "false": False, "1": True, "0": False},
}
# A spreadsheet would run such a cell, so it is written behind an apostrophe.
_FORMULA = re.compile(r"'*[=+@-]")
_FACT_WORDS = word_list("negations", "obligations", "conditions")
_COMMENT = re.compile(r'\s*"?#')


class _Line(NamedTuple):
    text: str
    cells: dict[str, str]  # by column
    decision: Phrase | None  # None for a comment


def review_beside(persona: Path) -> Path:
    return persona.with_name(f"{persona.stem}{SUFFIX}")


def read_review(path: Path | str) -> list[Phrase]:
    """The decisions in a file, or none if it is missing. Of two on one phrase, the later counts."""
    _, lines = _read_table(Path(path))
    return list({line.decision.key: line.decision for line in lines if line.decision}.values())


def write_review(path: Path | str, phrases: Iterable[Phrase]) -> None:
    """Make `phrases` the file's decisions. Its comments, its order and any extra columns stay."""
    header, lines = _read_table(Path(path))
    columns = [*header, *(column for column in COLUMNS if column not in header)]
    unwritten = {phrase.key: phrase for phrase in phrases}
    with replacing(Path(path)) as draft, draft.open("w", encoding="utf-8-sig", newline="") as file:
        table = csv.DictWriter(file, columns, delimiter="\t", lineterminator="\n")
        table.writeheader()
        for line in lines:
            if not line.decision:
                file.write(f"{line.text}\n")
            elif line.decision.key in unwritten:
                table.writerow(_inert({**line.cells, **cells_of(unwritten.pop(line.decision.key))}))
        table.writerows(_inert(cells_of(phrase)) for phrase in unwritten.values())


def cells_of(phrase: Phrase) -> dict[str, str]:
    """A phrase as the review file writes it, by column."""
    cells = dict.fromkeys(COLUMNS, "") | {"status": phrase.status, "phrase": phrase.text}
    if not is_described(phrase):
        return cells
    for column, known in SETS.items():
        labels = [label for label in known if label in getattr(phrase, column)]
        cells[column] = "all" if len(labels) == len(known) else " ".join(labels) or "none"
    strength = next(name for name, level in STRENGTHS.items() if level == phrase.strength)
    if phrase.fits:
        cells |= {"acts": "", "forms": "", "fits": " ".join(sorted(phrase.fits))}
    return cells | {"site": phrase.site, "strength": strength, "topical": "yes" if phrase.topical else "no"}


def phrase_of(cells: Mapping[str, str]) -> Phrase:
    """The inverse of `cells_of`. Raises StylizerError, naming the cell at fault."""
    text = " ".join(unicodedata.normalize("NFC", cells.get("phrase", "")).split())
    phrase = Phrase(text, _value("status", cells), "aside", frozenset(), frozenset(), frozenset(), MILD)
    if not ONE_LINE.fullmatch(text):
        raise StylizerError(f"the phrase must be 1 to 255 characters on one line, not {text[:40]!r}")
    if not phrase.key:
        hint = "; if it was an emoji, type it again and save the file as UTF-8" if "?" in text else ""
        raise StylizerError(f"the phrase {text!r} has no word or emoji{hint}")
    if cells.get("fits"):
        cells = {**cells, "acts": "all", "forms": "all"}
    if phrase.status != "approved" and not all(cells.get(column) for column in ("site", *SETS, "strength")):
        return phrase
    described = {column: _value(column, cells) for column in ("site", *SETS, "strength")}
    phrase = replace(phrase, **described, topical=bool(cells.get("topical")) and _value("topical", cells))
    return replace(phrase, fits=_fits(phrase, cells.get("fits", "")))


@cache
def fitting_names(site: str) -> Collection[str]:
    """What a phrase at this site may name under `fits`."""
    meanings = [name for name in plain_wordings() if name.startswith(HABIT) == (site == "habit")]
    known = {"swap": meanings, "habit": meanings, "opener": situation_names(), "intensifier": PATTERNS}
    return frozenset(known.get(site, ()))


def _fits(phrase: Phrase, cell: str) -> frozenset[str]:
    fits, rewords = frozenset(cell.lower().replace(",", " ").split()), phrase.site in ("swap", "habit")
    if unknown := fits.difference(fitting_names(phrase.site)):
        raise StylizerError(
            f"no {phrase.site} fits {min(unknown)[:40]!r}; `stylizer meanings` lists the names"
        )
    if rewords and not fits:
        raise StylizerError(f"a {phrase.site} needs a meaning under fits; `stylizer meanings` lists them")
    if rewords and (fact := next(filter(_may_be_fact, phrase.key.split()), None)):
        raise StylizerError(
            f"a {phrase.site} may hold no number, negation, obligation or condition, as {fact!r}"
        )
    return fits


def _may_be_fact(word: str) -> bool:
    return word in _FACT_WORDS or fold(word) in PLACEHOLDERS


def is_described(phrase: Phrase) -> bool:
    """False for a row that gave only a status and a phrase."""
    return phrase.status == "approved" or bool(phrase.acts or phrase.forms or phrase.gravities)


def _value(column: str, cells: Mapping[str, str]) -> Any:
    cell = cells.get(column, "").lower()
    if column in SETS:
        known = SETS[column]
        labels = frozenset(known if cell == "all" else cell.replace(",", " ").split())
        if labels and labels.issubset(known) or cell == "none":
            return labels - {"none"}
        expected = f"all, or any of {' '.join(known)}"
    elif cell in _CHOICES[column]:
        return _CHOICES[column][cell]
    else:
        expected = f"one of {', '.join(_CHOICES[column])}"
    raise StylizerError(f"{column} is {repr(cell[:60]) if cell else 'empty'}, but must be {expected}")


def _inert(cells: dict[str, str]) -> dict[str, str]:
    return {column: f"'{cell}" if _FORMULA.match(cell) else cell for column, cell in cells.items()}


def _cells(line: str, delimiter: str) -> Iterator[str]:
    for cell in map(str.strip, next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))):
        yield cell.removeprefix("'") if _FORMULA.match(cell) else cell


def _read_table(path: Path) -> tuple[list[str], list[_Line]]:
    header: list[str] = []
    delimiter, lines = "\t", []
    for number, text in enumerate(_read_text(path).split("\n"), 1):
        try:
            if _COMMENT.match(text):
                lines.append(_Line(text.strip(), {}, None))
            elif not text.strip('\t,;" '):
                continue
            elif header:
                cells = dict(zip(header, _cells(text, delimiter), strict=False))
                lines.append(_Line(text, cells, phrase_of(cells)))
            else:
                delimiter = max("\t,;", key=text.count)  # a spreadsheet may have saved it as CSV
                header = [cell.lower() for cell in _cells(text, delimiter)]
                if not {"status", "phrase"} <= set(header):
                    raise StylizerError(f"expected a header of {', '.join(COLUMNS)}, with tabs between")
        except (StylizerError, csv.Error) as error:
            raise StylizerError(f"{path}, line {number}: {error}.") from error
    return header, lines


def _read_text(path: Path) -> str:
    try:
        if path.stat().st_size > MAX_FILE:
            raise StylizerError(f"{path} is over the limit of {MAX_FILE >> 20} MB for a review file.")
        return decode(path.read_bytes())
    except FileNotFoundError:
        return ""
    except OSError as error:
        raise StylizerError(f"Cannot read {path}: {error.strerror}.") from error
