"""Writes blind reading sheets, and scores a reader's marks. The rubric is in docs/figures.md.

`write` makes FOLDER/sheet-N.jsonl and key.json. A reader, who must not see the key, writes
FOLDER/marks-N.tsv: id, grammar, facts, tone (each 0 or 1), voice, and an optional remark.
`phrases` makes a sheet of approved phrases alone, for which only the voice counts.
"""

import argparse
import json
from collections import defaultdict
from pathlib import Path
from random import Random

from benchmarks.replies import PERSONAS, replies, share
from stylizer import Stylizer

SHEET = 150
BASELINES = ("paper", "catchphrase")


def styled_by(system: str, stylizer: Stylizer, text: str, persona: str, seed: int) -> str:
    if system == "paper":
        return stylizer.style(text, persona, method="paper", seed=seed).text
    if system == "catchphrase":
        phrases = stylizer.catalog.load(persona).phrases
        addresses = [each for each in phrases if each.status == "approved" and each.site == "address"]
        address = max(addresses, key=lambda each: (each.strength, each.distinctiveness)).text.rstrip(",")
        return f"{address[0].upper()}{address[1:]}! {text}"
    return stylizer.style(text, persona, intensity=system, seed=seed).text


def write(options: argparse.Namespace) -> list[dict]:
    rng, stylizer, items = Random(options.seed), Stylizer(), []
    pool = replies(options.data, options.split, rng)
    for system, count in (each.split("=") for each in options.systems):
        for persona in options.personas:
            for _ in range(int(count)):
                part, text = pool.pop()
                styled = styled_by(system, stylizer, text, persona, options.seed)
                items.append(
                    {"system": system, "persona": persona, "part": part, "plain": text, "styled": styled}
                )
    return items


def phrases(options: argparse.Namespace) -> list[dict]:
    catalog = Stylizer().catalog
    return [
        {"system": "phrases", "persona": persona, "styled": phrase.text}
        for persona in options.personas
        for phrase in catalog.load(persona).phrases
        if phrase.status == "approved" and not phrase.topical
    ]


def save(items: list[dict], folder: Path, seed: int) -> None:
    Random(seed).shuffle(items)
    folder.mkdir(parents=True)
    (folder / "key.json").write_text(json.dumps(items))
    for start in range(0, len(items), SHEET):
        shown = [
            {"id": number, **{key: item[key] for key in ("plain", "styled") if key in item}}
            for number, item in enumerate(items[start : start + SHEET], start)
        ]
        lines = "".join(json.dumps(item, ensure_ascii=False) + "\n" for item in shown)
        (folder / f"sheet-{start // SHEET}.jsonl").write_text(lines, "utf-8")


def score(folder: Path, *, show_failures: bool) -> None:
    items = json.loads((folder / "key.json").read_text())
    lines = [line for file in folder.glob("marks-*.tsv") for line in file.read_text("utf-8").splitlines()]
    marks = {int(line.split("\t")[0]): line.split("\t")[1:] for line in lines}
    groups = defaultdict(list)
    for number, item in enumerate(items):
        grammar, facts, tone, voice, *remark = marks[number]
        is_safe = grammar == facts == tone == "1"
        # A persona's name is the file's, up to a hyphen: "athlete-top10" is an athlete.
        wanted = (
            "rightly-plain"
            if item["styled"] == item.get("plain")
            else Path(item["persona"]).stem.split("-")[0]
        )
        for group in ("all", Path(item["persona"]).stem, item.get("part", "all")):
            groups[item["system"], group].append((number, is_safe, is_safe and voice == wanted))
        if show_failures and item["system"] not in BASELINES and not (is_safe and voice == wanted):
            print(
                item["persona"], grammar, facts, tone, voice, *remark, repr(item["styled"][:260]), sep=" | "
            )
    print("| System | Replies | Safe | Ship |\n| --- | --- | --- | --- |")
    for (system, group), results in sorted(groups.items()):
        _, safe, ship = (list(column) for column in zip(*set(results), strict=True))
        print(f"| {system} | {group} | {share(safe)} | {share(ship)} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("step", choices=("write", "phrases", "score"))
    parser.add_argument("folder", type=Path)
    parser.add_argument("--data", type=Path)
    parser.add_argument("--split", choices=("train", "dev"), default="train")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--personas", nargs="+", default=PERSONAS)
    parser.add_argument(
        "--systems", nargs="+", default=["normal=100", "bold=40", "paper=10", "catchphrase=10"]
    )
    parser.add_argument("--failures", action="store_true", help="print each reply that does not ship")
    options = parser.parse_args()
    if options.step == "score":
        score(options.folder, show_failures=options.failures)
    else:
        save({"write": write, "phrases": phrases}[options.step](options), options.folder, options.seed)


if __name__ == "__main__":
    main()
