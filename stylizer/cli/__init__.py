"""The `stylizer` command. Each subcommand is imported only when it runs."""

import io
import os
import sys
from importlib import import_module
from typing import Any

import click

from stylizer.errors import StylizerError

# Command NAME is the click command NAME in the module stylizer.cli.NAME.
COMMANDS = {
    "say": "Style a reply, or each line of standard input.",
    "personas": "List the personas that can be used.",
    "init": "Add personas to a Rasa project.",
    "preview": "Write a page of a bot's responses in each persona.",
    "learn": "Learn a persona from your own text.",
    "phrases": "List what a persona may add.",
    "meanings": "List the meanings and situations that a phrase can fit.",
    "review": "Approve, block or add phrases.",
    "graph": "Draw a word's neighbours, or export the word graph.",
}


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return getattr(import_module(f"stylizer.cli.{cmd_name}"), cmd_name) if cmd_name in COMMANDS else None

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl(list(COMMANDS.items()))

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except StylizerError as error:
            raise click.ClickException(str(error)) from error
        except BrokenPipeError:
            # The reader has what it wants, as with `| head`. Python would flush again on exit.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            return None
        except OSError as error:  # a full disk, say
            raise click.ClickException(str(error)) from error


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="rasa-stylizer")
def main() -> None:
    """Give a bot's replies a voice without touching their facts.

    \b
    stylizer say "Your table is booked for 7 pm." --persona politician
    """
    if isinstance(sys.stdout, io.TextIOWrapper):  # emoji must get through whatever the locale
        sys.stdout.reconfigure(encoding="utf-8", errors="surrogateescape")
