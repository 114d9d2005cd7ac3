"""`stylizer personas`: what is installed, and where."""

from typing import Any

import click

from stylizer.cli.output import print_json_lines, warn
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
    for record in records:
        _describe(record)
    click.echo(f"`stylizer learn` saves new personas in {catalog.home}")


def _describe(record: dict[str, Any]) -> None:
    where = "shipped" if record["shipped"] else record["file"]
    counts = f"{record['approved']:,} phrases approved, {record['pending']:,} pending"
    click.echo(f"{click.style(record['name'], bold=True)}: {counts} ({where})")
    for part in ("aliases", "interests"):
        if record[part]:
            words = f"{part}: {', '.join(record[part])}"
            click.echo(click.wrap_text(words, initial_indent="  ", subsequent_indent="    "))
    click.echo()
