"""Every speed target beside its baseline, in one run. Nothing is cached between replies."""

import argparse
import json
import subprocess
import sys
import tempfile
from collections.abc import Callable
from itertools import cycle, islice
from pathlib import Path
from random import Random
from statistics import median, quantiles
from time import perf_counter

import psutil
from nltk.tokenize import TweetTokenizer

from benchmarks.replies import PERSONAS, replies
from stylizer import Stylizer
from stylizer.store.catalog import Catalog
from stylizer.text.tagger import tag
from stylizer.text.tokens import tokenize

COMMAND = str(Path(sys.executable).with_name("stylizer"))
MEMORY = """
import psutil
from stylizer import Stylizer
before = psutil.Process().memory_info().rss
stylizer = Stylizer()
for name in stylizer.catalog.names():
    stylizer.style("Your table is booked.", name)
print((psutil.Process().memory_info().rss - before) / 1e6)
"""


def milliseconds(call: Callable, *arguments: object) -> float:
    start = perf_counter()
    call(*arguments)
    return 1000 * (perf_counter() - start)


def row(what: str, measured: str, baseline: str = "") -> None:
    print(f"| {what} | {measured} | {baseline} |", flush=True)


def in_process(texts: list[str]) -> None:
    stylizer, tweets = Stylizer(), TweetTokenizer()
    for persona in PERSONAS:
        stylizer.style("Hello!", persona)
        stylizer.style("Hello!", persona, method="paper")
    pairs = list(zip(texts, cycle(PERSONAS)))
    ours = [milliseconds(stylizer.style, text, persona) for text, persona in pairs]
    nltk = median(milliseconds(tweets.tokenize, text) for text in texts)
    tagging = median(milliseconds(lambda text: tag(tokenize(text)), text) for text in texts)
    paper = median(milliseconds(lambda *pair: stylizer.style(*pair, method="paper"), *pair) for pair in pairs)
    row(
        "`Stylizer.style`",
        f"median {median(ours):.3f} ms ({median(ours) / nltk:.1f}x TweetTokenizer), "
        f"p99 {quantiles(ours, n=100)[98]:.2f} ms",
        f"TweetTokenizer {nltk:.3f} ms; tokens and tags {tagging:.3f} ms; the paper's method {paper:.2f} ms",
    )
    prose = " ".join(text for text in texts if stylizer.style(text, "bard").added and "\n" not in text)
    short, long = (
        median(
            milliseconds(stylizer.style, prose[start : start + size], "bard")
            for start in range(0, 30_000, 1000)
        )
        for size in (1000, 10_000)
    )
    row(
        "A 10,000-character reply",
        f"{long:.1f} ms ({long / short:.1f}x)",
        f"1,000 characters: {short:.2f} ms",
    )
    loads = [milliseconds(Catalog().load, persona) for persona in PERSONAS]
    memory = float(subprocess.check_output([sys.executable, "-c", MEMORY]))
    row("Loading a persona; all four and the models", f"at most {max(loads):.0f} ms; {memory:.0f} MB")


def say_lines(texts: list[str], count: int) -> tuple[float, float]:
    """Replies a second, start-up included, and the peak megabytes."""
    with tempfile.TemporaryFile("w+") as lines:
        lines.writelines(json.dumps({"text": text}) + "\n" for text in islice(cycle(texts), count))
        lines.seek(0)
        start, peak = perf_counter(), 0.0
        process = psutil.Popen(
            [COMMAND, "say", "--persona=entertainer", "--jsonl"], stdin=lines, stdout=subprocess.PIPE
        )
        for number, _ in enumerate(process.stdout):
            if number == count - 1000:
                peak = process.memory_info().rss / 1e6
        if process.wait():
            raise SystemExit("stylizer say failed")
    return count / (perf_counter() - start), peak


def command_line(texts: list[str]) -> None:
    (_, small), (rate, large) = say_lines(texts, 10_000), say_lines(texts, 100_000)
    row(
        "`say --jsonl`, 100,000 replies",
        f"{rate:,.0f} a second, {large:.0f} MB",
        f"10,000 replies: {small:.0f} MB",
    )
    helps, says, imports = (
        median(milliseconds(subprocess.check_output, command) for _ in range(5)) / 1000
        for command in (
            [COMMAND, "--help"],
            [COMMAND, "say", "Your table is booked.", "--persona=politician"],
            [sys.executable, "-c", "import nltk, scipy"],
        )
    )
    row(
        "`--help`; one cold `say`",
        f"{helps:.2f} s; {says:.2f} s",
        f"importing nltk and scipy: {imports:.2f} s",
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True)
    parser.add_argument("--split", choices=("train", "dev"), default="dev")
    parser.add_argument("--quick", action="store_true", help="leave out learn, preview and Rasa")
    options = parser.parse_args()
    texts = [reply.text for reply in replies(options.data, options.split, Random(0))]
    print("| What | Measured | Baseline |\n| --- | --- | --- |")
    in_process(texts)
    command_line(texts)
    for benchmark in () if options.quick else ("learn", "preview", "rasa_turns"):
        subprocess.run([sys.executable, "-m", f"benchmarks.{benchmark}", "--data", options.data], check=True)


if __name__ == "__main__":
    main()
