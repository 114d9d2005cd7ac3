"""Scores the reader of persona requests on requests.jsonl, without showing its lines."""

import argparse
from pathlib import Path

from benchmarks.replies import PERSONAS, rows
from stylizer import Stylizer

ORDINARY = Path(__file__).with_name("ordinary.tsv")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True)
    examples, stylizer = rows(parser.parse_args().data, "requests"), Stylizer()
    print("| Talking | Requests understood | Near misses that change the voice |\n| --- | --- | --- |")
    for talking in ("plain", *PERSONAS):
        understood, changed = [], []
        for example in examples:
            conversation = stylizer.conversation(talking, interests=True)  # as in the demo
            conversation.hear(example["text"])
            heard = conversation.preferences.heard
            if example["persona"]:
                understood.append(
                    heard == example["persona"] and bool({"persona", "interests"} & {*conversation.state})
                )
            else:
                changed.append(heard != talking)
        print(f"| {talking} | {sum(understood)} of {len(understood)} | {sum(changed)} of {len(changed)} |")
    taken = []
    for where, talking, text in (line.split("\t") for line in ORDINARY.read_text("utf-8").splitlines()):
        conversation = stylizer.conversation(talking, state={"asked": "question" * (where != "open")})
        taken.append(bool(conversation.hear(text, in_form=where == "form")))
    print(f"Ordinary messages taken for a request: {sum(taken)} of {len(taken)}")


if __name__ == "__main__":
    main()
