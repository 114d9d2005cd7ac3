"""Runs `python -m MODULE ARGUMENTS` for as long as standard input stays open.

The parent holds the other end of that pipe, so even a parent that is killed leaves nothing behind.
"""

import os
import runpy
import signal
import sys
from pathlib import Path
from threading import Thread


def _end_with_parent() -> None:
    os.read(0, 1)
    os.killpg(0, signal.SIGKILL)  # this process leads its own group, which holds any workers too


if __name__ == "__main__":
    Thread(target=_end_with_parent, daemon=True).start()
    del sys.argv[0]
    sys.path[0] = str(Path.cwd())
    runpy.run_module(sys.argv[0], run_name="__main__", alter_sys=True)
