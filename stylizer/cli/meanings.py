"""`stylizer meanings`: what a persona's wordings can fit."""

import click

from stylizer.cli.output import print_table
from stylizer.errors import StylizerError


@click.command()
@click.argument("name", required=False)
def meanings(name: str | None) -> None:
    """List the meanings and situations that all personas share or, for one meaning, all that it replaces."""
    from stylizer.store.review import fitting_names
    from stylizer.text.meanings import examples, plain_wordings

    if name is None:
        sites = {fit: site for site in ("swap", "habit", "opener") for fit in fitting_names(site)}
        print_table(
            ["Name", "Site", "Example"],
            ((it, sites[it], text) for it, text in examples().items() if it in sites),
        )
    elif name in plain_wordings():
        click.echo("\n".join(sorted(map(" ".join, plain_wordings()[name]))))
    elif name in examples():
        click.echo(examples()[name])
    else:
        raise StylizerError(f"Nothing is named {name[:40]!r}. `stylizer meanings` lists them.")
