"""Rasa's commands as quiet child processes on loopback, which end when their parent does."""

import os
import socket
import subprocess
import sys
import time
from collections.abc import Mapping
from contextlib import suppress
from http.client import HTTPConnection, HTTPException
from pathlib import Path
from typing import Any

HOST = "127.0.0.1"
START_SECONDS = 300
QUIET = {
    "RASA_TELEMETRY_ENABLED": "false",
    "PYTHONWARNINGS": "ignore",
    "SQLALCHEMY_SILENCE_UBER_WARNING": "1",
    "TF_CPP_MIN_LOG_LEVEL": "3",
    "SANIC_HOST": HOST,
}
_TETHER = Path(__file__).with_name("tether.py")


class StartError(Exception):
    """A child did not start. The message says why, in its own words where it left any."""


class Child:
    """`python -m module arguments`, writing to the file `log`."""

    def __init__(
        self,
        module: str,
        *arguments: object,
        folder: Path,
        log: Path,
        env: Mapping[str, str] | None = None,
        python: str = sys.executable,
    ) -> None:
        self._log = log
        with log.open("ab") as output:
            self.process = subprocess.Popen(
                [python, str(_TETHER), module, *map(str, arguments)],
                cwd=folder,
                env={**os.environ, **QUIET, **(env or {})},
                stdin=subprocess.PIPE,
                stdout=output,
                stderr=subprocess.STDOUT,
                start_new_session=True,
            )

    def wait_until_serving(self, port: int, path: str = "/") -> None:
        deadline = time.monotonic() + START_SECONDS
        while not is_serving(port, path):
            if self.process.poll() is not None or time.monotonic() > deadline:
                self.stop()
                raise self._failure()
            time.sleep(0.1)

    def wait_until_done(self) -> None:
        try:
            if self.process.wait():
                raise self._failure()
        finally:
            self.stop()

    def stop(self) -> None:
        if self.process.stdin:
            self.process.stdin.close()
        self.process.wait()

    def _failure(self) -> StartError:
        return StartError("\n".join(self._log.read_text(errors="replace").splitlines()[-25:]))


def start_actions(folder: Path, port: int, log: Path, **options: Any) -> Child:
    """Returns once the action server answers."""
    child = Child("rasa_sdk", "--actions", "actions", "--port", port, folder=folder, log=log, **options)
    child.wait_until_serving(port, "/health")
    return child


def is_serving(port: int, path: str = "/") -> bool:
    connection = HTTPConnection(HOST, port, timeout=5)
    with suppress(OSError, HTTPException):
        connection.request("GET", path)
        connection.getresponse().close()
        return True
    return False


def claim_port(port: int = 0) -> int:
    """`port`, or any free one. Raises OSError if it is taken."""
    with socket.create_server((HOST, port)) as probe:
        return probe.getsockname()[1]
