"""The tables of a persona file, and a way to open a stranger's file safely."""

import re
import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import sqlalchemy as sql
from sqlalchemy.engine import Connection
from sqlalchemy.exc import DBAPIError, SQLAlchemyError
from sqlalchemy.pool import NullPool

from stylizer.errors import StylizerError
from stylizer.store.files import replacing

FORMAT = 1
APPLICATION_ID = int.from_bytes(b"STYL", "big")
MAX_FILE = 256 * 2**20

_schema = sql.MetaData()


def _table(name: str, /, **columns: Any) -> sql.Table:
    return sql.Table(name, _schema, *(sql.Column(column, kind) for column, kind in columns.items()))


CARD = _table(
    "card", name=sql.Text, aliases=sql.Text, interests=sql.Text, sources=sql.Text, settings=sql.Text
)
PHRASES = _table(
    "phrases",
    phrase=sql.Text,
    status=sql.Text,
    site=sql.Text,
    acts=sql.Text,
    forms=sql.Text,
    gravities=sql.Text,
    strength=sql.Integer,
    topical=sql.Integer,
    authors=sql.Integer,
    uses=sql.Integer,
    distinctiveness=sql.Float,
    cues=sql.Text,
    context=sql.Integer,  # its row in vectors.contexts
)
VECTORS = _table(
    "vectors",
    dimensions=sql.Integer,
    words=sql.BLOB,
    word_vectors=sql.BLOB,
    context_count=sql.Integer,
    contexts=sql.BLOB,
)
GRAPHS = _table(
    "graphs",
    pruning=sql.Text,
    words=sql.BLOB,
    tags=sql.BLOB,
    edge_count=sql.Integer,
    edges=sql.BLOB,
    weights=sql.BLOB,
)

# Views, triggers, virtual tables, defaults and generated columns all compute something when read.
_PLAIN_TABLE = re.compile(r"CREATE TABLE \w+ \((?:\s*\w+ \w+,)*\s*\w+ \w+\s*\)")
_MALFORMED = (SQLAlchemyError, zlib.error, ValueError, TypeError, LookupError, OverflowError, RecursionError)


@contextmanager
def writing(path: Path) -> Iterator[Connection]:
    """A connection to empty tables, which become the file at `path` if the block ends well."""
    with replacing(path) as draft:
        try:
            with _connect(draft, "mode=rwc") as connection:
                connection.exec_driver_sql(f"PRAGMA application_id = {APPLICATION_ID}")
                connection.exec_driver_sql(f"PRAGMA user_version = {FORMAT}")
                connection.exec_driver_sql("PRAGMA synchronous = OFF")  # the draft is synced once, whole
                _schema.create_all(connection)
                yield connection
        except DBAPIError as error:
            raise StylizerError(f"Cannot write {path}: {error.orig}.") from error


@contextmanager
def reading(path: Path) -> Iterator[Connection]:
    """A read-only connection. Whatever the block finds malformed becomes a one-line error."""
    _check_header(path)
    try:
        with _connect(path, "mode=ro&immutable=1") as connection:
            for statement in connection.exec_driver_sql("SELECT sql FROM sqlite_master").scalars():
                if not _PLAIN_TABLE.fullmatch(statement):
                    raise ValueError("it holds more than plain tables")
            yield connection
    except _MALFORMED as error:
        raise StylizerError(f"{path} is damaged. Copy or learn it again.") from error


@contextmanager
def _connect(path: Path, options: str) -> Iterator[Connection]:
    address = f"{path.absolute().as_uri()}?{options}"
    engine = sql.create_engine(
        "sqlite://", creator=lambda: sqlite3.connect(address, uri=True), poolclass=NullPool, future=True
    )
    with engine.begin() as connection:
        yield connection


def _check_header(path: Path) -> None:
    """Read SQLite's header as bytes, so that SQLite never parses a file that is not ours."""
    try:
        size = path.stat().st_size
        with path.open("rb") as file:
            header = file.read(100)
    except OSError as error:
        raise StylizerError(f"Cannot read {path}: {error.strerror}.") from error
    version, application = (int.from_bytes(header[at : at + 4], "big") for at in (60, 68))
    if not header.startswith(b"SQLite format 3\0") or application != APPLICATION_ID:
        raise StylizerError(f"{path} is not a persona file. `stylizer learn` makes one.")
    if version > FORMAT:
        raise StylizerError(
            f"{path} has format {version}, and this release reads format {FORMAT}. Upgrade rasa-stylizer."
        )
    if size > MAX_FILE:
        raise StylizerError(f"{path} is over the limit of {MAX_FILE >> 20} MB for a persona file.")
