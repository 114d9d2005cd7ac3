"""The examples in docs/widget.md."""

import re

from rasa.shared.utils.io import read_yaml

from bot.project import ROOT

MANUAL = (ROOT / "docs" / "widget.md").read_text(encoding="utf-8")


def examples(language):
    return re.findall(rf"```{language}\n(.*?)```", MANUAL, re.DOTALL)


def credentials_examples():
    return read_yaml("".join(examples("yaml")))
