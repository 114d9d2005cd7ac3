"""Trains the demo when needed, starts its action server, and runs Rasa in this process."""

import os
import sys
import time
import warnings
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Thread
from typing import Any

import click

from bot.processes import HOST, QUIET, StartError, claim_port, is_serving, start_actions
from bot.project import ROOT, endpoints_for, model_path, train, write_yaml

WEB_PORT = 5005
HINT = 'Try "talk like a politician", then "what can you do?", "book a table" or "what voices do you have?"'


@click.command()
@click.argument("mode", type=click.Choice(["shell", "web"]), default="shell")
@click.option("--port", type=click.IntRange(1, 65535), default=WEB_PORT, help="The port of the web page.")
def main(mode: str, port: int) -> None:
    """Chat with the demo assistant in the Rasa shell, or serve its web page."""
    os.chdir(ROOT)
    try:
        port = claim_port(port if mode == "web" else 0)
    except OSError:
        raise click.ClickException(f"Port {port} is in use. Try `make web PORT={port + 1}`.") from None
    try:
        if not model_path(ROOT).exists():
            click.echo("Training the demo assistant (about half a minute) ...")
            train(ROOT)
        _serve(mode, port)
    except StartError as error:
        raise click.ClickException(f"The demo could not start:\n{error}") from None


def _serve(mode: str, port: int) -> None:
    click.echo("Starting the demo assistant ...")
    action_port = claim_port()
    with TemporaryDirectory() as scratch:
        endpoints = write_yaml(Path(scratch, "endpoints.yml"), endpoints_for(ROOT, action_port))
        log = ROOT / "actions.log"
        log.write_text("")
        actions = start_actions(ROOT, action_port, log)
        try:
            if mode == "web":
                Thread(target=_announce, args=[port], daemon=True).start()
            else:
                click.echo(HINT)
            options = [
                "--interface",
                HOST,
                "--port",
                port,
                "--endpoints",
                endpoints,
                "--model",
                model_path(ROOT),
            ]
            _run_rasa("run" if mode == "web" else "shell", "--quiet", *options)
        finally:
            actions.stop()


def _announce(port: int) -> None:
    while not is_serving(port):
        time.sleep(0.2)
    click.echo(f"Open http://{HOST}:{port}/webhooks/stylizer/ (Ctrl-C stops it)")


def _run_rasa(*arguments: object) -> None:
    os.environ.update(QUIET)
    warnings.showwarning = lambda *_: None  # Rasa's libraries reset the filters as they are imported
    sys.argv = ["rasa", *map(str, arguments)]
    from rasa.__main__ import main as rasa_main
    from rasa.core.channels import console

    record_messages = console.record_messages

    async def record_until_input_ends(*args: Any, **kwargs: Any) -> int:
        with suppress(EOFError):  # on Ctrl-D, Rasa's shell would print a traceback and hang
            return await record_messages(*args, **kwargs)
        return 0

    console.record_messages = record_until_input_ends
    rasa_main()


if __name__ == "__main__":
    main()
