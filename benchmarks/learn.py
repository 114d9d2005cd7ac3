"""Time and memory of `stylizer learn`, on 105,000 tweets and on every corpus together."""

import argparse
import gzip
import os
import sys
import sysconfig
import tempfile
import time
from itertools import islice
from pathlib import Path

TWEETS = 105_000


def learn(label: str, files: list[Path], folder: Path) -> float:
    """Run the command as a user would, print what it cost, and give its wall time."""
    out = folder / f"{label}.persona"
    command = [Path(sysconfig.get_path("scripts")) / "stylizer", "learn", label, *files, "--out", out]
    quiet = [(os.POSIX_SPAWN_OPEN, 1, os.devnull, os.O_WRONLY, 0)]
    started = time.perf_counter()
    _, status, usage = os.wait4(os.posix_spawn(command[0], command, os.environ, file_actions=quiet), 0)
    wall = time.perf_counter() - started
    if status:
        sys.exit(f"stylizer learn failed on {label}")
    peak = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    print(
        f"{label}: {wall:.1f} s wall, {usage.ru_utime + usage.ru_stime:.1f} s CPU, "
        f"{peak / 1e6:,.0f} MB at peak, a file of {out.stat().st_size / 1e6:.1f} MB",
        flush=True,
    )
    return wall


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True, help="the folder of corpora/")
    corpora = parser.parse_args().data / "corpora"
    with tempfile.TemporaryDirectory() as scratch:
        folder, walls = Path(scratch), []
        for domain in ("entertainment", "politics"):
            sample = folder / f"{domain}.jsonl"
            with gzip.open(corpora / f"{domain}.jsonl.gz") as lines:
                sample.write_bytes(b"".join(islice(lines, TWEETS)))
            walls.append(learn(f"{domain}-{TWEETS}", [sample], folder))
        everything = learn("all", sorted(corpora.glob("*.jsonl.gz")), folder)
    print(f"all posts take {everything / max(walls):.1f} to {everything / min(walls):.1f} times as long")


if __name__ == "__main__":
    main()
