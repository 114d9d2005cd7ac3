"""Opens files, folders, archives and standard input, and gives the text of each file in them."""

import gzip
import io
import re
import sys
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from typing import IO

from stylizer.errors import StylizerError
from stylizer.store import review
from stylizer.store.files import decode

STDIN = "-"
MAX_BYTES = 2**30  # unpacked, for one file or for all that is read from one archive
MAX_LINE = 1_000_000
TABLES = {".csv", ".tsv", ".tab"}
JSON = {".json", ".jsonl", ".ndjson"}
PLAIN_TEXT = {".txt", ".text", ".md"}

_X_POSTS = re.compile(r"tweets?(-part\d+)?\.js")
_X_ACCOUNT = {"account.js", "manifest.js"}
_ABOUT_THE_DATA = re.compile(r"(readme|licen[cs]e|notice)(\.(txt|md))?", re.IGNORECASE)
_OFFICE_PARTS = {"[Content_Types].xml", "META-INF/manifest.xml"}
_CODE_FENCE = re.compile(r"```\w*(?=\n)")
_LINE = re.compile(r".*\n|.+")
_UNREADABLE = (zipfile.BadZipFile, gzip.BadGzipFile, zlib.error, EOFError, UnicodeError)


@dataclass(frozen=True)
class Source:
    name: str  # as errors show it
    suffix: str  # in lower case, without .gz
    text: str

    def lines(self) -> Iterator[str]:
        """Each line with its line end."""
        for number, line in enumerate(_LINE.finditer(self.text), 1):
            if line.end() - line.start() > MAX_LINE:
                raise self.error(number, f"the line is over the limit of {MAX_LINE:,} characters")
            yield line[0]

    def error(self, line: int, problem: str) -> StylizerError:
        return StylizerError(f"{self.name}, line {line}: {problem}.")


def open_sources(path: str) -> Iterator[Source]:
    """Each file that `path` stands for."""
    name = "standard input" if path == STDIN else path
    try:
        if path == STDIN:
            yield from _unpack(name, sys.stdin.buffer)
        elif Path(path).is_dir():
            files = (file.relative_to(path).as_posix() for file in Path(path).rglob("*") if file.is_file())
            for file in _choose(name, files):
                yield from open_sources(str(Path(path, file)))
        else:
            with Path(path).open("rb") as stream:
                yield from _unpack(name, stream)
    except _UNREADABLE as error:
        raise StylizerError(f"{name} is damaged or cut short ({error}).") from error
    except OSError as error:
        raise StylizerError(f"Cannot read {name}: {error.strerror}.") from error


def _unpack(name: str, stream: IO[bytes]) -> Iterator[Source]:
    # An X archive is mostly pictures and video, so a zip on disk is never read whole.
    if not stream.seekable():
        stream = io.BytesIO(_read(name, stream, MAX_BYTES))
    start = stream.tell()
    zipped = stream.read(4) in (b"PK\x03\x04", b"PK\x05\x06")
    stream.seek(start)
    if not zipped:
        yield _source(name, _gunzip(name, _read(name, stream, MAX_BYTES), MAX_BYTES))
        return
    with zipfile.ZipFile(stream) as archive:
        if _OFFICE_PARTS.intersection(archive.namelist()):
            raise StylizerError(f"{name} is a workbook or a document. Save it as CSV or as plain text.")
        members = _choose(name, archive.namelist())
        room = MAX_BYTES
        if sum(archive.getinfo(member).file_size for member in members) > room:
            raise _too_large(name)
        for member in members:
            try:
                with archive.open(member) as packed:
                    data = _gunzip(name, _read(name, packed, room), room)
            except (RuntimeError, NotImplementedError) as error:
                raise StylizerError(
                    f"{name} has a password or a rare compression. Unzip it first."
                ) from error
            room -= len(data)
            yield _source(f"{name}/{member}", data)


def _choose(name: str, files: Iterable[str]) -> list[str]:
    """The files of a folder or an archive that hold posts."""
    paths = {file: PurePosixPath(file.replace("\\", "/")) for file in sorted(files) if not file.endswith("/")}
    names = {
        file: path.name.lower()
        for file, path in paths.items()
        if not any(part.startswith((".", "~$", "__MACOSX")) for part in path.parts)
    }
    chosen = [file for file, base in names.items() if _X_POSTS.fullmatch(base.removesuffix(".gz"))]
    # The rest of an X archive is private messages, likes and the viewer's own files.
    if not _X_ACCOUNT.intersection(names.values()):
        chosen += [
            file
            for file, base in names.items()
            if _suffix(base) in {*TABLES, *JSON, *PLAIN_TEXT, ".zip"}
            and not (_ABOUT_THE_DATA.fullmatch(base) or base.endswith(review.SUFFIX))
        ]
    if not chosen:
        raise StylizerError(f"{name} holds no .csv, .tsv, .json, .jsonl, .txt or tweets.js file.")
    return chosen


def _source(name: str, data: bytes) -> Source:
    text = decode(data).rstrip("\0\x1a")
    if data.startswith((b"%PDF", b"{\\rtf")) or text.count("\0", 0, 4096) > 4:
        raise StylizerError(f"{name} is not a text file. Unpack it, or save it as CSV or UTF-8 text.")
    if fence := _CODE_FENCE.match(text):  # pasted from a chat or a README
        text = text[fence.end() :].rstrip().removesuffix("```")
    return Source(name, _suffix(name), text.replace("\0", ""))


def _suffix(name: str) -> str:
    return PurePosixPath(name.lower().removesuffix(".gz")).suffix


def _gunzip(name: str, data: bytes, limit: int) -> bytes:
    return _read(name, gzip.GzipFile(fileobj=io.BytesIO(data)), limit) if data[:2] == b"\x1f\x8b" else data


def _read(name: str, stream: IO[bytes] | gzip.GzipFile, limit: int) -> bytes:
    data = io.BytesIO()
    while chunk := stream.read(2**20):
        data.write(chunk)
        if data.tell() > limit:
            raise _too_large(name)
    return data.getvalue()


def _too_large(name: str) -> StylizerError:
    return StylizerError(f"{name} is over the limit of {MAX_BYTES >> 20:,} MB unpacked. Split it.")
