"""Writes blind reading sheets, and scores the readers' marks. docs/figures.md has the method.

`sample` draws the replies, styles them, and writes FOLDER/to-rephrase.jsonl. An LLM may answer that with
FOLDER/anchor.jsonl (`id`, `styled`). `sheets` then writes FOLDER/sheet-N.jsonl and FOLDER/pairs-N.jsonl.
Readers, who must not see key.json, write marks-N.tsv (id, grammar, facts, tone, voice, character, remark)
and choices-N.tsv (id, and A, B or tie). `score` adds them up.
"""

import argparse
import json
import subprocess
import sys
from collections import Counter, defaultdict
from pathlib import Path
from random import Random
from unittest.mock import patch

from benchmarks.replies import NO_BOT, PERSONAS, bots, replies, replies_by_bot, say, share
from stylizer.style.ranking import Ranking
from stylizer.style.styler import Styler

SHEET = 135
RIVALS = ("earlier", "anchor", "no graph", "shuffled")


def shuffled_similarities(rng: Random):
    similarities = Ranking.similarities

    def shuffled(ranking, pool):
        values = similarities(ranking, pool)
        return values[rng.sample(range(len(values)), len(values))]

    return patch.object(Ranking, "similarities", shuffled)


def sample(options: argparse.Namespace) -> None:
    rng, items, graphless = Random(options.seed), [], Styler()
    half = options.count * len(options.personas) // 2
    drawn = [draw(options.data, options.split, rng)[:half] for draw in (replies_by_bot, replies)]
    for number, (part, text, bot) in enumerate([*drawn[0], *drawn[1]]):
        persona = options.personas[number % len(options.personas)]
        arguments = text, persona, bots(options.data, options.split).get(bot, NO_BOT)
        styled = say(*arguments, seed=options.seed)
        item = {"id": number, "part": part, "persona": persona, "plain": text, "reason": styled.reason}
        item["ours"] = styled.text
        graphless.inventory(persona).edges = set()
        with patch.object(arguments[2], "styler", graphless):
            item["no graph"] = say(*arguments, seed=options.seed).text
        with shuffled_similarities(rng):
            item["shuffled"] = say(*arguments, seed=options.seed).text
        items.append(item)
    for persona in options.personas if options.earlier else ():
        own = [item for item in items if item["persona"] == persona]
        command = [
            sys.executable,
            "-m",
            "stylizer",
            "say",
            "--jsonl",
            f"-p{persona}",
            f"--seed={options.seed}",
        ]
        lines = "".join(json.dumps({"text": item["plain"]}) + "\n" for item in own)
        answers = subprocess.check_output(command, input=lines.encode(), cwd=options.earlier).splitlines()
        for item, answer in zip(own, answers, strict=True):
            item["earlier"] = json.loads(answer)["styled"]
    options.folder.mkdir(parents=True)
    (options.folder / "sample.json").write_text(json.dumps(items))
    anchored = [
        {key: it[key] for key in ("id", "persona", "plain")} for it in rng.sample(items, len(items) * 3 // 10)
    ]
    write_lines(options.folder / "to-rephrase.jsonl", anchored)


def sheets(options: argparse.Namespace) -> None:
    folder, rng = options.folder, Random(options.seed)
    items = json.loads((folder / "sample.json").read_text())
    for row in map(json.loads, read_lines(folder, "anchor.jsonl")):
        items[row["id"]]["anchor"] = row["styled"]
    singles = [(it, "ours") for it in items] + [(it, "anchor") for it in items if "anchor" in it]
    singles += [(it, "earlier") for it in items if "anchor" in it and "earlier" in it]
    pairs = [(it, rival) for it in items for rival in RIVALS if it.get(rival, it["ours"]) != it["ours"]]
    pairs = [(it, rival, rng.sample(["ours", rival], 2)) for it, rival in rng.sample(pairs, len(pairs))]
    rng.shuffle(singles)
    (folder / "key.json").write_text(json.dumps({"items": items, "singles": singles, "pairs": pairs}))
    shown = {
        "sheet": [{"plain": it["plain"], "styled": it[system]} for it, system in singles],
        "pairs": [
            {"persona": it["persona"], "plain": it["plain"], "A": it[a], "B": it[b]}
            for it, _, (a, b) in pairs
        ],
    }
    for name, size in (("sheet", SHEET), ("pairs", 2 * SHEET)):
        numbered = [{"id": number, **row} for number, row in enumerate(shown[name])]
        for start in range(0, len(numbered), size):
            write_lines(folder / f"{name}-{start // size}.jsonl", numbered[start : start + size])


def score(options: argparse.Namespace) -> None:
    key = json.loads((options.folder / "key.json").read_text())
    groups = defaultdict(list)
    for number, grammar, facts, tone, voice, character, *remark in table(options.folder, "marks-*.tsv"):
        item, system = key["singles"][int(number)]
        is_safe, is_plain = grammar == facts == tone == "1", item[system] == item["plain"]
        # A persona's name is the file's, up to a hyphen: "athlete-top10" is an athlete.
        ships = is_safe and voice == (
            "rightly-plain" if is_plain else Path(item["persona"]).stem.split("-")[0]
        )
        could_carry = not (is_plain and voice == "rightly-plain")
        is_barred = is_plain and item["reason"] not in ("no phrase fits", "no words")
        marks = (
            is_safe,
            ships,
            facts == "1",
            *([int(character) >= 2, is_barred] if could_carry else [None] * 2),
        )
        for group in ("all", *([item["persona"], item["part"]] if system == "ours" else [])):
            groups[system, group].append(marks)
        if options.failures and system == "ours" and not (ships and marks[3] is not False):
            print(
                item["persona"],
                grammar,
                facts,
                tone,
                voice,
                character,
                item["reason"],
                *remark,
                repr(item[system][:300]),
            )
    print("| System | Replies | Safe | Ship | Facts | In character | Barred |\n" + "| --- " * 7 + "|")
    for names, results in sorted(groups.items()):
        shares = (share([it for it in column if it is not None]) for column in zip(*results, strict=True))
        print("|", " | ".join([*names, *shares]), "|")
    outcomes = defaultdict(Counter)
    for number, choice, *_ in table(options.folder, "choices-*.tsv"):
        _, rival, order = key["pairs"][int(number)]
        outcomes[rival][
            "tied" if choice == "tie" else "won" if order["AB".index(choice)] == "ours" else "lost"
        ] += 1
    for rival in RIVALS:
        same = [it[rival] == it["ours"] for it in key["items"] if rival in it]
        print(f"Against {rival}: {dict(outcomes[rival])}; the same in {sum(same)} of {len(same)}")


def read_lines(folder: Path, pattern: str) -> list[str]:
    return [
        line for file in folder.glob(pattern) for line in file.read_text("utf-8").split("\n") if line.strip()
    ]


def table(folder: Path, pattern: str) -> list[list[str]]:
    return [line.split("\t") for line in read_lines(folder, pattern) if line[0].isdigit()]


def write_lines(path: Path, items: list[dict]) -> None:
    path.write_text("".join(json.dumps(item, ensure_ascii=False) + "\n" for item in items), "utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    steps = {"sample": sample, "sheets": sheets, "score": score}
    parser.add_argument("step", choices=steps)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--data", type=Path)
    parser.add_argument("--split", choices=("train", "dev"), default="train")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--count", type=int, default=100, help="replies for each persona")
    parser.add_argument("--personas", nargs="+", default=PERSONAS)
    parser.add_argument("--earlier", type=Path, help="a checkout of the release to compare with")
    parser.add_argument("--failures", action="store_true", help="print each reply that falls short")
    options = parser.parse_args()
    steps[options.step](options)


if __name__ == "__main__":
    main()
