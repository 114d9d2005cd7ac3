"""`stylizer phrases`: everything that a persona may add."""

from typing import Any

import click

from stylizer.cli.output import describe_statuses, print_json_lines, print_table
from stylizer.store.phrase import SITES, STATUSES, Phrase
from stylizer.text.labels import ACTS, GRAVITIES
from stylizer.text.spelling import phrase_key


@click.command()
@click.argument("name", metavar="NAME_OR_FILE")
@click.option("--status", type=click.Choice([*STATUSES, "all"]), default="approved", show_default=True)
@click.option("--site", type=click.Choice(SITES), help="Only those used at this place.")
@click.option(
    "--act", type=click.Choice(ACTS), metavar="ACT", help=f"Only those that suit it: {', '.join(ACTS)}."
)
@click.option("--gravity", type=click.Choice(GRAVITIES), help="Only those that suit it.")
@click.option("--fits", metavar="NAME", help="Only the wordings of this meaning or situation.")
@click.option("--search", metavar="TEXT", default="", help="Only those that contain it.")
@click.option("--jsonl", is_flag=True, help="Print an object a line, with every detail.")
def phrases(
    name: str,
    status: str,
    site: str | None,
    act: str | None,
    gravity: str | None,
    fits: str | None,
    search: str,
    jsonl: bool,
) -> None:
    """List a persona's phrases, each with its counts and an example. Only approved ones are ever used."""
    from stylizer.store.catalog import Catalog

    inventory = Catalog().load(name).phrases
    searched = phrase_key(search) or search
    chosen = [
        phrase
        for phrase in inventory
        if status in (phrase.status, "all")
        and site in (phrase.site, None)
        and (act is None or act in phrase.acts and not phrase.fits)
        and fits in (*phrase.fits, None)
        and gravity in (*phrase.gravities, None)
        and (searched in phrase.key or search.lower() in phrase.text.lower())
    ]
    chosen.sort(
        key=lambda it: (STATUSES.index(it.status), SITES.index(it.site), -it.authors, -it.uses, it.key)
    )
    records = map(_record, chosen)
    if jsonl:
        print_json_lines(records)
        return
    columns = ["phrase", *["status"] * (status == "all"), "site", "origin", "support", "uses"]
    print_table([*map(str.title, columns), "Example"], (_row(record, columns) for record in records))
    click.echo(f"\n{len(chosen):,} shown, of {describe_statuses(inventory)}.")


def _row(record: dict[str, Any], columns: list[str]) -> list[str]:
    cells = [str(record[column]) for column in columns]
    return [*cells, record["example"] + " (only on its topic)" * record["topical"]]


def _record(phrase: Phrase) -> dict[str, Any]:
    from stylizer.store.review import SETS, cells_of, is_described
    from stylizer.style.example import example_of

    cells = cells_of(phrase)
    return {
        **{column: cells[column] for column in ("phrase", "status", "site", "strength")},
        **{
            part: [label for label in known if label in getattr(phrase, part)] for part, known in SETS.items()
        },
        "topical": phrase.topical,
        "fits": sorted(phrase.fits),
        "origin": phrase.origin,
        "support": phrase.authors,
        "uses": phrase.uses,
        "example": example_of(phrase) if is_described(phrase) else "",
    }
