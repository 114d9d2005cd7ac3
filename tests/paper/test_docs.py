"""The examples of docs/paper.md."""

import re
import shlex
from pathlib import Path

from click.testing import CliRunner

from stylizer.cli import main

PAGE = (Path(__file__).resolve().parents[2] / "docs" / "paper.md").read_text("utf-8")


def example(language):
    return re.search(rf"```{language}\n(.*?)```", PAGE, re.DOTALL)[1]


def test_the_command_adds_words_to_the_reply():
    output = CliRunner().invoke(main, shlex.split(example("sh"))[1:]).output
    assert re.search(r"\b[Hh]e is\b.*\ba\b.*\bloser\b", output)
    assert len(output.split()) > 4


def test_the_python_prints_what_its_comment_says(capsys):
    code = example("python")
    exec(code)
    assert capsys.readouterr().out == code.partition("# ")[2]
