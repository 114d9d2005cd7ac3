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
        # Even root, and whoever may write to the folder, leaves a read-only file alone.
        if path.is_file() and not (path.stat().st_mode & 0o222 and os.access(path, os.W_OK)):
            problem = "it is read-only"
        TemporaryFile(dir=folder).close()
    except OSError as error:
        problem = error.strerror
    if problem:
        raise StylizerError(f"Cannot write {path}: {problem}.")


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Give a draft to write, which takes the place of `path` only if the block ends well."""
    target = path.resolve()
    check_writable(target)
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=target.parent, prefix=".stylizer-") as folder:
            draft = Path(folder, "draft")
            yield draft
            with draft.open("r+b") as written:
                os.fsync(written.fileno())
            try:
                if target.is_file():
                    if hasattr(os, "chown"):
                        os.chown(draft, target.stat().st_uid, target.stat().st_gid)
                    shutil.copymode(target, draft)
            except PermissionError:  # another user's file stays theirs only if it is written in place
                shutil.copyfile(draft, target)
            else:
                draft.replace(target)
    except OSError as error:
        raise StylizerError(f"Cannot write {path}: {error.strerror}.") from error
