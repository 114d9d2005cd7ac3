"""Scores the reader of persona requests on requests.jsonl, without showing its lines."""

import argparse
from pathlib import Path

from benchmarks.replies import PERSONAS, rows
from stylizer.rasa.names import INTERESTS
from stylizer.rasa.requests.reader import Situation, read_interests, read_request
from stylizer.rasa.settings import Settings
from stylizer.rasa.voices import Voices


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True)
    examples = rows(parser.parse_args().data, "requests")
    voices = Voices(Settings(interests=True))  # as in the demo
    print("| Talking | Requests understood | Near misses that change the voice |\n| --- | --- | --- |")
    for talking in ("plain", *PERSONAS):
        understood, changed = [], []
        for example in examples:
            request = read_request(example["text"], voices.directory(), Situation(talking))
            interests = [] if request else read_interests(example["text"], voices.directory())
            chosen = voices.resolve(request and request.persona)
            if interests:
                chosen = voices.in_use({INTERESTS: interests})
            if example["persona"]:
                understood.append(chosen == example["persona"])
            else:
                changed.append(chosen not in (None, talking))
        print(f"| {talking} | {sum(understood)} of {len(understood)} | {sum(changed)} of {len(changed)} |")


if __name__ == "__main__":
    main()
