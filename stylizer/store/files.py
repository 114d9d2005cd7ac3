"""Reading text as people save it, and writing a file whole or not at all."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile

import ftfy

from stylizer.errors import StylizerError


def decode(data: bytes) -> str:
    """The text of a file in UTF-8, UTF-16 or Windows-1252, with Unix line ends."""
    return ftfy.guess_bytes(data)[0].lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def check_writable(path: Path) -> None:
    """Fail before long work, not after it."""
    try:
        folder = next(parent for parent in path.parents if parent.exists())
        problem = "it is a folder" if path.is_dir() else None
        TemporaryFile(dir=folder).close()
    except OSError as error:
        problem = error.strerror
    if problem:
        raise StylizerError(f"Cannot write {path}: {problem}.")


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Give a draft to write, which takes the place of `path` only if the block ends well."""
    target = path.resolve()
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=target.parent, prefix=".stylizer-") as folder:
            draft = Path(folder, "draft")
            yield draft
            with draft.open("r+b") as written:
                os.fsync(written.fileno())
            if target.is_file():
                shutil.copymode(target, draft)
            draft.replace(target)
    except OSError as error:
        raise StylizerError(f"Cannot write {path}: {error.strerror}.") from error
