"""`stylizer personas`: what is installed, and where."""

from typing import Any

import click

from stylizer.cli.output import print_json_lines, print_table, warn
from stylizer.errors import StylizerError


@click.command()
@click.option("--jsonl", is_flag=True, help="Print an object a line.")
def personas(jsonl: bool) -> None:
    """List the personas that can be used by name from this folder."""
    from stylizer.store.catalog import SHIPPED, Catalog

    catalog = Catalog()
    records: list[dict[str, Any]] = []
    for name in catalog.names():
        try:
            persona, path = catalog.load(name), catalog.locate(name)
        except StylizerError as error:
            warn(str(error))
            continue
        statuses = [phrase.status for phrase in persona.phrases]
        records.append(
            {
                "name": name,
                "approved": statuses.count("approved"),
                "pending": statuses.count("pending"),
                "aliases": persona.aliases,
                "interests": persona.interests,
                "file": str(path),
                "shipped": path.parent == SHIPPED,
            }
        )
    if jsonl:
        print_json_lines(records)
        return
    print_table(("Name", "Approved", "Pending", "Aliases", "Interests", "File"), map(_row, records))
    click.echo(f"\n`stylizer learn` saves new personas in {catalog.home}")


def _row(record: dict[str, Any]) -> list[str]:
    counts = [f"{record[status]:,}" for status in ("approved", "pending")]
    words = [", ".join(record[part]) for part in ("aliases", "interests")]
    return [record["name"], *counts, *words, "shipped" if record["shipped"] else record["file"]]
