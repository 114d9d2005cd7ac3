"""`stylizer learn`: from files of posts to a persona file."""

import re
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

import click

from stylizer.cli.output import progress_bar
from stylizer.errors import StylizerError

if TYPE_CHECKING:
    from stylizer.learn.inputs.posts import Inputs
    from stylizer.store.persona import Persona

_NAME = re.compile(r"\w(?:[\w -]{0,38}\w)?")


def _words(ctx: click.Context, param: click.Parameter, values: tuple[str, ...]) -> tuple[str, ...] | None:
    """None where the option is absent, so that an empty value can clear what was there."""
    words = [" ".join(word.lower().split()) for value in values for word in value.split(",")]
    if not all(len(word) <= 80 and word.isprintable() for word in words):
        raise click.BadParameter("give a word or a few, of at most 80 characters.")
    return tuple(dict.fromkeys(filter(None, words))) if values else None


def _share(ctx: click.Context, param: click.Parameter, value: float) -> float:
    if not 0 <= value <= 1:
        raise click.BadParameter(f"{value:g} is not from 0 to 1 (0.5 is the median).")
    return value


@click.command()
@click.argument("name")
@click.argument("files", metavar="FILE...", nargs=-1, required=True)
@click.option("-o", "--out", type=click.Path(), metavar="FILE", help="Where to write it.")
@click.option(
    "--alias", "aliases", multiple=True, callback=_words, metavar="WORD", help="Another name for it."
)
@click.option(
    "--interest", "interests", multiple=True, callback=_words, metavar="WORD", help="A topic that it suits."
)
@click.option("--text-column", metavar="NAME", help="The column or key of the text, if it is not found.")
@click.option("--author-column", metavar="NAME", help="The column or key of the author, if it is not found.")
@click.option(
    "--t-perc",
    default=0.5,
    show_default=True,
    callback=_share,
    help="The share of edges that the paper's method prunes.",
)
def learn(
    name: str,
    files: tuple[str, ...],
    out: str | None,
    aliases: tuple[str, ...] | None,
    interests: tuple[str, ...] | None,
    text_column: str | None,
    author_column: str | None,
    t_perc: float,
) -> None:
    """Learn the persona NAME from the posts in each FILE.

    A FILE is CSV, TSV, JSON, JSON Lines, plain text or an X archive; gzipped, zipped or in a folder;
    or - for standard input. Learning again keeps review decisions, aliases and interests.
    """
    from stylizer.cli.summary import print_summary
    from stylizer.learn.inputs.posts import read_posts
    from stylizer.store.catalog import Catalog
    from stylizer.store.destination import find_destination

    if not _NAME.fullmatch(name):
        raise StylizerError(
            f"A persona's name is up to 40 letters, digits, spaces, - or _, not {name[:60]!r}. "
            "Give the name first, then the files."
        )
    name, catalog = name.lower(), Catalog()
    destination = find_destination(catalog, name, out)
    with progress_bar() as progress:
        progress("Reading files", 0.0)
        inputs = read_posts(files, text_column=text_column, author_column=author_column)
        _require_posts(inputs, files)
        from stylizer.learn.pipeline import learn_persona  # slow to import, so only once the input is good

        persona, graphs = learn_persona(
            name,
            inputs.posts,
            t_perc=t_perc,
            aliases=destination.card.aliases if aliases is None else aliases,
            interests=destination.card.interests if interests is None else interests,
            sources=[_printable(Path(file).absolute().name) for file in files],
            decisions=destination.decisions,
            progress=progress,
        )
        english = inputs.is_english()
        persona = persona if english else _with_nothing_approved(persona)
        progress("Saving", 0.97)
        destination.save(persona, graphs)
    print_summary(catalog, destination.path, inputs, graphs, english)


def _require_posts(inputs: "Inputs", files: tuple[str, ...]) -> None:
    if not inputs.posts:
        where = "Standard input" if files == ("-",) else files[0] if len(files) == 1 else "The input"
        skipped = f" ({inputs.describe_skipped()})" if inputs.skipped else ""
        raise StylizerError(f"{where} holds no posts to learn from{skipped}.")


def _printable(name: str) -> str:
    return "".join(letter if letter.isprintable() else "?" for letter in name) or "/"


def _with_nothing_approved(persona: "Persona") -> "Persona":
    """Vetting reads only English, so it can vouch for nothing in another language."""
    doubted = (replace(it, status="pending") if it.status == "approved" else it for it in persona.phrases)
    return replace(persona, phrases=tuple(doubted))
