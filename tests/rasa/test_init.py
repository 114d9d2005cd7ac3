"""`stylizer init` on projects as people have them. test_starter_bot.py trains and runs the result."""

import os
from pathlib import Path

import pytest
from click.testing import CliRunner
from ruamel.yaml import YAML

from stylizer.cli import main
from stylizer.conversation import answers
from stylizer.rasa import names, project
from tests.rasa.harness import RASA, stylizer

CONFIG = (
    "language: en\npipeline:\n  - name: KeywordIntentClassifier\npolicies:\n  - name: MemoizationPolicy\n"
)
DOMAIN = 'version: "3.1"\nintents:\n  - greet\nresponses:\n  utter_greet:\n    - text: Hi\n'


def make(folder, files):
    for name, text in {"config.yml": CONFIG, "domain.yml": DOMAIN, **files}.items():
        if text is not None:
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(text if isinstance(text, bytes) else text.encode())


def init(folder, *options):
    return CliRunner().invoke(main, ["init", str(folder), *options], catch_exceptions=False)


def load(path):
    return YAML(typ="safe").load(path)


def snapshot(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def components(folder, key):
    return [entry["name"] for entry in load(folder / "config.yml")[key]]


def is_within(short, long):
    rest = iter(long)
    return all(item in rest for item in short)


DOMAINS = {
    "usual": DOMAIN,
    "no indent": "intents:\n- greet\n- bye:\n    use_entities: []\nentities:\n- city\n",
    "deep indent": "intents:\n      - greet\nslots:\n    city:\n        type: text\n        mappings: []\n",
    "comments": "# top\nintents:  # a\n# b\n  - greet  # hi\n  # - old\n\n# next\nresponses:\n  # none\n",
    "flow": "intents: [greet, bye, ]  # all\nentities: [\n  city  # where\n]\nslots: {city: {type: text}}\n",
    "empty": "intents: []  # none\nentities: null\nslots: {}\nresponses: ~\nactions:\nforms: {}\n",
    "json": '{"intents": ["greet"], "slots": {}, "responses": null}',
    "no last line break": DOMAIN.rstrip(),
    "text at the very end": "intents: [a]\nresponses:\n  utter_a:\n  - text: |\n      Hi",
    "hash in a text": "responses:\n  utter_a:\n  - text: |\n      Hi\n      # Title\n\nintents:\n- a\n",
    "kept blank lines": "responses:\n  utter_a:\n  - text: |+\n      Hi\n\n\nintents:\n- a\n",
    "markers": f"---\n{DOMAIN}...\n",
    "windows": "\ufeff" + DOMAIN.replace("Hi", "Héllo 🙂").replace("\n", "\r\n"),
    "anchors": "intents:\n- a\nresponses:\n  utter_a: &same\n  - text: Hi\n  utter_b: *same\n",
    "quoted keys": '"intents":\n  - "yes"\n  - no\n',
    "indented": "  intents:\n    - greet\n",
}


@pytest.mark.parametrize("kind", DOMAINS)
def test_a_domain_only_gains(tmp_path, kind):
    make(tmp_path, {"domain.yml": DOMAINS[kind]})
    before = load(tmp_path / "domain.yml")
    assert init(tmp_path).exit_code == 0
    after, ours = load(tmp_path / "domain.yml"), load(Path(project.__file__).with_name("domain.yml"))
    ours["responses"] = {name: [{"text": text}] for name, text in answers.TEXTS.items()}
    for key, added in ours.items():
        old = before.get(key) or type(added)()
        assert after.pop(key) == (old + added if isinstance(old, list) else old | added)
    assert after == {key: value for key, value in before.items() if key not in ours}
    text = (tmp_path / "domain.yml").read_bytes().decode()
    if kind not in ("empty", "json"):
        assert is_within(DOMAINS[kind], text)
    assert text.count("#") == DOMAINS[kind].count("#")
    assert text.count("\r") == (text.count("\n") if kind == "windows" else 0)

    files = snapshot(tmp_path)
    assert "already set up" in init(tmp_path).output
    assert snapshot(tmp_path) == files


def test_a_comment_stays_with_the_section_that_it_heads(tmp_path):
    make(tmp_path, {"domain.yml": DOMAINS["comments"]})
    init(tmp_path)
    assert "\n\n# next\nresponses:\n" in (tmp_path / "domain.yml").read_text()


@pytest.mark.parametrize(
    "empty", ["", "pipeline:\npolicies:\n# - name: X\n", "pipeline: null\npolicies: []\n"]
)
def test_rasas_defaults_are_written_out_first(tmp_path, empty):
    make(tmp_path, {"config.yml": f"language: en\n{empty}"})
    init(tmp_path)
    config, defaults = (
        load(tmp_path / "config.yml"),
        load(RASA / "engine/recipes/config_files/default_config.yml"),
    )
    assert config["pipeline"] == [
        {"name": names.FILTER_CLASS},
        *defaults["pipeline"],
        {"name": names.NLU_CLASS},
    ]
    assert config["policies"] == [*defaults["policies"], {"name": names.POLICY_CLASS}]


def test_an_own_pipeline_gets_an_entry_at_each_end(tmp_path):
    make(tmp_path, {})
    init(tmp_path)
    assert components(tmp_path, "pipeline") == [
        names.FILTER_CLASS,
        "KeywordIntentClassifier",
        names.NLU_CLASS,
    ]
    assert components(tmp_path, "policies") == ["MemoizationPolicy", names.POLICY_CLASS]
    assert load(tmp_path / "endpoints.yml") == {"nlg": {"type": names.NLG_CLASS}}


@pytest.mark.parametrize(
    ("folder", "options"), [("domain", ()), ("data", ()), ("my/parts", ("-d", "my/parts"))]
)
def test_a_split_domain_gets_a_file_of_its_own(tmp_path, folder, options):
    parts = {
        f"{folder}/a.yml": DOMAIN,
        f"{folder}/more/b.yaml": "entities: [city]",
        f"{folder}/n.yml": "nlu: []",
    }
    make(tmp_path, {"domain.yml": None, **parts})
    assert f"rasa train --domain {folder}" in init(tmp_path, *options).output
    assert list(load(tmp_path / folder / "stylizer.yml")["slots"]) == list(names.SLOTS)
    assert {name: (tmp_path / name).read_text() for name in parts} == parts
    assert "already set up" in init(tmp_path, *options).output


def test_a_dry_run_shows_the_same_changes_and_makes_none(tmp_path):
    make(tmp_path, {})
    before = snapshot(tmp_path)
    dry = init(tmp_path, "--dry-run", "--web", "--action-server").output
    assert snapshot(tmp_path) == before
    assert f"+  - name: {names.NLU_CLASS}\n" in dry
    assert init(tmp_path, "--web", "--action-server").output.splitlines()[:-1] == dry.splitlines()[:-1]


def test_the_owners_later_edits_are_kept(tmp_path):
    make(tmp_path, {})
    init(tmp_path)
    for name, old, new in (
        ("domain.yml", "I have switched", "Switched"),
        ("endpoints.yml", "# persona", "persona"),
    ):
        (tmp_path / name).write_text((tmp_path / name).read_text().replace(old, new))
    assert "already set up" in init(tmp_path).output


def test_the_action_server_can_be_added_later(tmp_path):
    server = "action_endpoint:\n  url: ${ACTIONS}/webhook\n  token: 'a: b'\n  enable_selective_domain: true\n"
    make(tmp_path, {"endpoints.yml": server + "nlg:\n", "actions.py": "import os"})
    # In another process, since importing Rasa makes every YAML reader expand ${VARIABLES}.
    stylizer("init", tmp_path)
    stylizer("init", tmp_path, "--action-server")
    added = (tmp_path / "endpoints.yml").read_text().removeprefix(server)
    assert '\n  url: ${ACTIONS}/webhook\n  token: "a: b"\n' in added
    assert "selective" not in added
    assert (tmp_path / "actions.py").read_text().startswith("import os\n\n\nfrom stylizer.rasa.action import")
    assert load(tmp_path / "domain.yml")["actions"] == [names.ACTION]
    assert "already set up" in stylizer("init", tmp_path, "--action-server").stdout


@pytest.mark.parametrize("credentials", [None, "rest:\n#  no options\n"])
def test_the_web_channel_is_added_beside_rest(tmp_path, credentials):
    make(tmp_path, {"credentials.yml": credentials})
    init(tmp_path, "--web")
    assert load(tmp_path / "credentials.yml") == {"rest": None, names.WEB_CLASS: {"allowed_origins": []}}


def test_links_and_permissions_are_kept(tmp_path):
    make(tmp_path, {"shared/endpoints.yml": "# secret\n"})
    (tmp_path / "shared/endpoints.yml").chmod(0o600)
    (tmp_path / "endpoints.yml").symlink_to("shared/endpoints.yml")
    init(tmp_path)
    assert names.NLG_CLASS in (tmp_path / "shared/endpoints.yml").read_text()
    assert (tmp_path / "endpoints.yml").stat().st_mode & 0o777 == 0o600


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({"endpoints.yml": "nlg:\n  url: http://localhost:5056/nlg\n"}, "already has an `nlg` entry"),
        ({"endpoints.yml": "nlg:\n  type: rephrase\n"}, "already has an `nlg` entry"),
        ({"domain.yml": DOMAIN + "slots:\n  persona:\n    type: text\n"}, "a slot named 'persona'"),
        ({"domain.yml": "intents:\n- set_persona:\n    use_entities: []\n"}, "an intent named 'set_persona'"),
        ({"domain.yml": "entities: [persona]"}, "an entity named 'persona'"),
        (
            {"domain.yml": None, "domain/a.yml": DOMAIN, "domain/b.yml": "slots: {persona: {}}"},
            "b.yml already",
        ),
        ({"domain.yml": None, "data/faq.yml": "responses: {utter_faq/a: []}"}, "has no domain.yml"),
        ({"config.yml": None}, "There is no"),
        ({"config.yml": "recipe: graph.v1"}, "graph.v1"),
        ({"config.yml": "pipeline: supervised_embeddings"}, "`pipeline` should hold a list"),
        ({"domain.yml": 'version: "2.0"\nslots: {a: {type: text}}'}, "Rasa 2"),
        ({"domain.yml": "intents:\n  - a\n - b\n"}, "domain.yml, line 3"),
        ({"domain.yml": "intents: [a]\nintents: [b]\n"}, "duplicate key"),
        ({"domain.yml": "- a"}, "should hold `key: value`"),
        ({"domain.yml": "actions: &all [a]\nintents: *all\n"}, "YAML alias"),
        ({"domain.yml": "intents: " + "[" * 600}, "nested too deeply"),
        ({"domain.yml": DOMAIN.encode("utf-16")}, "not UTF-8"),
        ({"actions/stylize.py": "mine = 1"}, "already exists"),
    ],
)
def test_a_clash_or_fault_changes_nothing(tmp_path, files, message):
    make(tmp_path, files)
    before = snapshot(tmp_path)
    result = init(tmp_path, "--action-server")
    (line,) = result.output.splitlines()
    assert (result.exit_code, snapshot(tmp_path)) == (1, before)
    assert message in line


def test_an_imported_project_is_part_of_the_domain(tmp_path):
    imports = "importers: [name: MultiProjectImporter]\nimports: [skills/a]\n"
    inner = "responses:\n  utter_deep:\n    - text: Your table is booked.\n"
    files = {"skills/a/config.yml": "imports: [../b]\n", "skills/b/config.yml": "imports: [../a]\n"}
    make(tmp_path, {"config.yml": CONFIG + imports, "skills/b/domain.yml": inner, **files})
    assert stylizer("preview", cwd=tmp_path).returncode == 0
    assert "utter_deep" in (tmp_path / "stylizer-preview.html").read_text()
    (tmp_path / "skills/b/domain.yml").write_text("slots:\n  persona: {type: text, mappings: []}\n")
    assert "skills/b/domain.yml already has a slot named 'persona'" in init(tmp_path).output


def test_of_two_possible_domains_neither_is_guessed(tmp_path):
    make(tmp_path, {"domain.yml": None, "domain-old.yml": DOMAIN, "domains/main.yml": DOMAIN})
    assert "domain-old.yml or domains? Say which with --domain" in init(tmp_path).output
    (tmp_path / "domain.yml").write_text(DOMAIN)
    assert init(tmp_path).exit_code == 0
    assert (tmp_path / "domain-old.yml").read_text() == DOMAIN


def test_a_domain_that_only_says_it_is_version_2_is_wired(tmp_path):
    make(tmp_path, {"domain.yml": DOMAIN.replace("3.1", "2.0")})
    assert init(tmp_path).exit_code == 0


def test_a_read_only_file_is_not_replaced(tmp_path):
    make(tmp_path, {})
    (tmp_path / "domain.yml").chmod(0o444)
    before = snapshot(tmp_path)
    assert "read-only" in init(tmp_path).output
    assert snapshot(tmp_path) == before


@pytest.mark.skipif(os.geteuid() != 0, reason="only root can give a file away")
def test_a_file_keeps_its_owner(tmp_path):
    make(tmp_path, {})
    os.chown(tmp_path / "domain.yml", 1234, 4321)
    assert init(tmp_path).exit_code == 0
    assert ((tmp_path / "domain.yml").stat().st_uid, (tmp_path / "domain.yml").stat().st_gid) == (1234, 4321)
