"""Tables and progress for a terminal, and plain lines for a pipe."""

import json
import sys
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import click

from stylizer.store.phrase import STATUSES, Phrase

_PIPE_WIDTH = 2000  # so that a row stays on one line for grep


def print_table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    from rich.console import Console
    from rich.table import Column, Table

    table = Table(*(Column(heading, overflow="fold") for heading in headings), box=None, pad_edge=False)
    for row in rows:
        table.add_row(*row)
    width = None if sys.stdout.isatty() else _PIPE_WIDTH
    console = Console(width=width, markup=False, emoji=False, highlight=False)
    with console.capture() as drawn:
        console.print(table)
    click.echo("\n".join(line.rstrip() for line in drawn.get().splitlines()))


def print_json_lines(records: Iterable[dict[str, Any]]) -> None:
    for record in records:
        click.echo(json.dumps(record, ensure_ascii=False))


def warn(message: str) -> None:
    click.secho(message, fg="yellow", err=True)


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"


def describe_statuses(phrases: Iterable[Phrase]) -> str:
    counts = Counter(phrase.status for phrase in phrases)
    return ", ".join(f"{counts[status]:,} {status}" for status in STATUSES)


@contextmanager
def progress_bar() -> Iterator[Callable[[str, float], None]]:
    """Give a function to call with each stage and the share done. A log gets a line for each stage."""
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn, TimeElapsedColumn

    console = Console(stderr=True)
    columns = TextColumn("{task.description:<24}"), BarColumn(), TaskProgressColumn(), TimeElapsedColumn()
    shown = console.is_interactive
    with Progress(*columns, console=console, transient=True, refresh_per_second=4, disable=not shown) as bar:
        task = bar.add_task("", total=1)

        def report(stage: str, done: float) -> None:
            if not shown and stage != bar.tasks[0].description:
                click.echo(f"{done:4.0%} {stage}", err=True)
            bar.update(task, description=stage, completed=done)

        yield report
