"""The time of `stylizer preview`, from a cold start, on 1,000 real responses in every persona."""

import argparse
from pathlib import Path
from random import Random
from statistics import median
from time import perf_counter

from benchmarks.replies import replies
from bot.project import write_yaml
from tests.rasa.harness import scratch_folder, stylizer

RESPONSES, RUNS = 1000, 3


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True)
    texts = [reply.text for reply in replies(parser.parse_args().data, "dev", Random(0))][:RESPONSES]
    project = scratch_folder()
    responses = {f"utter_{number}": [{"text": text}] for number, text in enumerate(texts)}
    write_yaml(project / "domain.yml", {"responses": responses})
    times = []
    for _ in range(RUNS):
        start = perf_counter()
        done = stylizer("preview", cwd=project)
        times.append(perf_counter() - start)
        assert done.returncode == 0, done.stderr
    print(f"{done.stdout.strip()} Median of {RUNS} runs: {median(times):.1f} s.")


if __name__ == "__main__":
    main()
