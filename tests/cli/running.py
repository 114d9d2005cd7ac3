"""Runs the command in this process, or in one of its own."""

import json
import subprocess
import sys

from click.testing import CliRunner

from stylizer.cli import main

REPLIES = [
    "Your table is booked for 7 pm.",
    "Which day would suit you?",
    "The harbour is good for the crew.",
    "Thanks for stopping by. Goodbye!",
]
PIZZA = "Your large pepperoni pizza has been ordered."  # may be playful even with no context


def run(*arguments, stdin=None, status=0):
    result = CliRunner().invoke(main, list(map(str, arguments)), input=stdin, catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result


def records(*arguments, **options):
    return [json.loads(line) for line in run(*arguments, "--jsonl", **options).stdout.splitlines()]


def error(*arguments, **options):
    """The one line that a refused command ends with."""
    last = run(*arguments, status=1, **options).stderr.splitlines()[-1]
    assert last.startswith("Error: ")
    return last


def listed(persona, status="approved"):
    return {record["phrase"] for record in records("phrases", persona, "--status", status)}


def start(*arguments, before=""):
    """A real process on pipes; `before` is Python to run first."""
    program = f"{before}\nfrom stylizer.cli import main\nmain()"
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    return subprocess.Popen([sys.executable, "-c", program, *map(str, arguments)], **pipes)
