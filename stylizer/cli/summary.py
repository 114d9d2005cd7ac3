"""What `stylizer learn` reports at the end."""

import shlex
from collections.abc import Mapping
from pathlib import Path

import click

from stylizer.api import Stylizer
from stylizer.cli.output import counted, describe_statuses, warn
from stylizer.learn.inputs.posts import Inputs
from stylizer.store.catalog import Catalog
from stylizer.store.persona import Graph, Pruning
from stylizer.text.labels import ACTS

ENOUGH_PHRASES = 10
_SAMPLES = (
    "Hello! How can I help you today?",
    "Your table is booked for 7 pm.",
    "Which day would suit you?",
    "I found a great hotel near the station.",
    "Thanks for stopping by. Goodbye!",
)
_EVERYDAY = "Your large pepperoni pizza has been ordered."  # light even with no bot around it


def print_summary(
    catalog: Catalog, path: Path, inputs: Inputs, graphs: Mapping[Pruning, Graph], english: bool
) -> None:
    persona = catalog.load(path)
    approved = [phrase for phrase in persona.phrases if phrase.status == "approved"]
    covered = {act for phrase in approved for act in phrase.acts}
    authors = {post.author.casefold() for post in inputs.posts} - {""}
    by = f"by {counted(len(authors), 'author')}" if authors else "with no author named"
    read = f"{len(inputs.posts) + inputs.skipped.total():,} read"
    paper, support = graphs["paper"], graphs["support"]
    facts = {
        "Posts": f"{read} from {counted(inputs.files, 'file')}; {len(inputs.posts):,} used, {by}",
        "Skipped": inputs.describe_skipped() or "none",
        "Graph": f"{_size(support)} (for the paper's method: {_size(paper)})",
        "Phrases": describe_statuses(persona.phrases),
        "Acts not covered": ", ".join(act for act in ACTS if act not in covered) or "none",
    }
    click.echo(f"Learned {persona.name} and saved it as {path}\n")
    for label, fact in facts.items():
        click.echo(f"{label + ':':<18}{fact}")
    click.echo("\nSample replies:")
    conversation = Stylizer().conversation(path, seed=0)
    conversation.profile.setting = "everyday"  # so that the playful phrases show too
    for reply in _SAMPLES:
        click.echo(f"  {conversation.say(reply).text}")

    found = persona.name in catalog.names() and catalog.locate(persona.name) == path
    handle = shlex.quote(persona.name if found else str(path))
    click.echo(f"\nNext:\n  stylizer say {shlex.quote(_EVERYDAY)} --persona {handle}")
    click.echo(f"  stylizer phrases {handle}\n  stylizer review {handle}")
    advice = f"approve or add phrases yourself with `stylizer review {handle}`."
    if not english:
        warn(f"\nMost of this text is in another language, and only English is vetted or styled: {advice}")
    elif len(approved) < ENOUGH_PHRASES:
        few = counted(len(approved), "phrase")
        warn(f"\nThis text has too little reusable voice ({few} approved). Give more posts, or {advice}")


def _size(graph: Graph) -> str:
    return f"{counted(len(graph.words), 'node')}, {counted(len(graph.edges), 'edge')}"
