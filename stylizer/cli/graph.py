"""`stylizer graph`: draw a word's neighbourhood, or export the graph."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from stylizer.cli.output import counted
from stylizer.errors import StylizerError

if TYPE_CHECKING:
    from stylizer.store.persona import Pruning


@click.command()
@click.argument("name", metavar="NAME_OR_FILE")
@click.argument("word", required=False)
@click.option(
    "-o", "--out", type=click.Path(path_type=Path), metavar="FILE", help="An .svg or .graphml file."
)
@click.option(
    "--pruning",
    type=click.Choice(["support", "paper"]),
    default="support",
    show_default=True,
    help="By how many authors walked an edge, or by the paper's equation 1.",
)
@click.option("--depth", type=click.IntRange(1, 4), default=2, show_default=True, help="Words on each side.")
@click.option("--width", type=click.IntRange(1, 40), default=8, show_default=True, help="Words in a column.")
def graph(name: str, word: str | None, out: Path | None, pruning: "Pruning", depth: int, width: int) -> None:
    """Draw the words before and after WORD as SVG. Without WORD, export the whole graph as GraphML."""
    from stylizer.cli.drawing import draw
    from stylizer.learn.neighbourhood import neighbourhood
    from stylizer.store.catalog import Catalog
    from stylizer.store.files import replacing
    from stylizer.store.persona_file import load_graph

    path = Catalog().locate(name)
    label = "".join(filter(str.isalnum, word or "")) or "graph"
    out = out or Path(f"{path.stem}-{label}.svg" if word else f"{path.stem}.graphml")
    if out.suffix.lower() not in (".svg", ".graphml"):
        raise StylizerError(f"--out must end in .svg or .graphml, not {out.name!r}.")
    as_picture = out.suffix.lower() == ".svg"
    if as_picture and not word:
        raise StylizerError("A picture needs a WORD to centre on. The whole graph exports as .graphml.")
    shown, columns = load_graph(path, pruning), list[int]()
    if word:
        shown, columns = neighbourhood(shown, word, depth, width)
    with replacing(out) as draft:
        if as_picture:
            weight = (
                "the paper's equation 1" if pruning == "paper" else "authors (or posts) that use the pair"
            )
            draft.write_text(draw(shown, columns, f"“{word}” in {path.stem}", weight), encoding="utf-8")
        else:
            from networkx import write_graphml_xml

            from stylizer.learn.graph import to_networkx

            write_graphml_xml(to_networkx(shown), draft)
    click.echo(f"Wrote {out}: {counted(len(shown.words), 'node')}, {counted(len(shown.edges), 'edge')}.")
