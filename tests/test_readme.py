import re
from pathlib import Path

import pytest

from stylizer import Stylizer

ROOT = Path(__file__).parent.parent
README = (ROOT / "README.md").read_text("utf-8")


def test_the_table_is_real_output():
    plain = re.search(r"\| Persona \| (.*) \|", README)[1]
    rows = dict(re.findall(r"^\| `(\w+)` \| (.*) \|$", README, re.MULTILINE))
    stylizer = Stylizer()
    assert len(rows) == 4
    assert rows == {persona: stylizer.style(plain, persona, seed=3).text for persona in rows}


def test_the_python_example_prints_its_comment(capsys):
    program = re.search(r"```python\n(.*?)```", README, re.DOTALL)[1]
    exec(program, {})
    assert capsys.readouterr().out == program.split("  # ")[1]


@pytest.mark.parametrize(
    "page", [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))], ids=lambda page: page.name
)
def test_links_lead_somewhere(page):
    links = re.findall(r"\]\((?!https?:)([\w./-]+)", page.read_text("utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []
