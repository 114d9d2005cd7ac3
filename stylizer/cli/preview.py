"""`stylizer preview`: a page of a bot's responses in each persona."""

from pathlib import Path
from typing import Any

import click

from stylizer.errors import StylizerError
from stylizer.style.options import INTENSITIES

_PATH = click.Path(path_type=Path)


@click.command()
@click.argument(
    "folder", metavar="[DIR]", default=".", type=click.Path(exists=True, file_okay=False, path_type=Path)
)
@click.option("-o", "--out", type=_PATH, default="stylizer-preview.html", show_default=True)
@click.option(
    "-p", "--persona", "personas", multiple=True, metavar="NAME_OR_FILE", help="Only this. Repeatable."
)
@click.option("--intensity", type=click.Choice(INTENSITIES), help="In place of the bot's own.")
@click.option("--seed", type=int, help="Another seed shows other draws.")
@click.option("-d", "--domain", type=_PATH, help="The domain's file or folder, if it is not a usual one.")
@click.option("--endpoints", type=_PATH, help="In place of endpoints.yml.")
def preview(
    folder: Path,
    out: Path,
    personas: tuple[str, ...],
    domain: Path | None,
    endpoints: Path | None,
    **options: Any,
) -> None:
    """Write one HTML page with each response of the Rasa project in DIR, in each persona."""
    from stylizer.rasa.project.bot import read_bot
    from stylizer.rasa.project.preview import render
    from stylizer.store.files import replacing

    profile, responses = read_bot(folder, domain, endpoints)
    if not responses:
        raise StylizerError(f"The domain of {folder} has no responses to show.")
    profile = profile.with_settings(**{name: value for name, value in options.items() if value is not None})
    profile.check()
    shown = list(personas) or profile.names()
    page = render(folder.resolve().name, responses, profile, shown)
    with replacing(out) as draft:
        draft.write_text(page, encoding="utf-8", errors="replace")
    click.echo(f"Wrote {out}: {len(responses):,} responses in {', '.join(shown)}.\n{profile.describe()}")
