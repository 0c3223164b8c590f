"""The SQLite file in which a folder keeps what batches have done there, by paths relative to it."""

from __future__ import annotations

import os
import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from typing import Any
from urllib.parse import quote

from nvvmcore.corpus.records import CorpusError

NAME = ".nvvmcore-batch"
_TABLES = {
    # What transforms have left in each file that was edited in place.
    "edits": "name, stamp, PRIMARY KEY (name, stamp)",
    # Each output, the input that it came from, and digests of it and of the output that it was to replace.
    "outputs": "name PRIMARY KEY, origin, stamp, linked, digest, replaced",
}


class Journal:
    """One that is open for writing holds a lock, which the system drops when a run is killed."""

    def __init__(self, database: sqlite3.Connection | None) -> None:
        self._database = database
        self._tables = (
            {row[0] for row in database.execute("SELECT name FROM sqlite_master")} if database else ()
        )

    def rows(self, table: str, columns: str, name: bytes | None = None) -> Iterable[Any]:
        """Give all rows of a table, or those of one file."""
        if not self._database or table not in self._tables:
            return ()
        if name is None:
            return self._database.execute(f"SELECT {columns} FROM {table}")
        return self._database.execute(f"SELECT {columns} FROM {table} WHERE name = ?", (name,)).fetchall()

    def write(self, statement: str, rows: Sequence[Sequence[bytes]]) -> None:
        assert self._database
        with self._database:
            self._database.executemany(statement, rows)


@contextmanager
def opened(folder: str, *, writing: bool = False, durable: bool = False) -> Iterator[Journal]:
    """To read a journal makes no file. With `durable`, each write is on the disk when it returns."""
    path = os.path.join(folder, NAME)
    if not writing and not os.path.exists(path):
        yield Journal(None)
        return
    # A log means that a run is at work, or was killed before it had moved its last records over.
    mode = "" if writing or os.path.exists(f"{path}-wal") else "?immutable=1"
    try:
        with closing(
            sqlite3.connect(f"file:{quote(os.fsencode(path))}{mode}", timeout=1, uri=True)
        ) as database:
            database.execute("PRAGMA locking_mode = EXCLUSIVE")
            if writing:
                tables = [f"CREATE TABLE IF NOT EXISTS {t} ({c}) WITHOUT ROWID;" for t, c in _TABLES.items()]
                database.executescript(f"""
                    PRAGMA synchronous = {"FULL" if durable else "NORMAL"};
                    PRAGMA journal_mode = WAL;
                    BEGIN EXCLUSIVE; {" ".join(tables)} COMMIT;
                """)
            yield Journal(database)
    except sqlite3.Error as error:
        if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
            raise CorpusError(f"another batch is at work in '{folder}'") from error
        is_damaged = error.sqlite_errorcode in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
        hint = (
            "; delete it to start afresh" if is_damaged else "; is the folder writable, with room to spare?"
        )
        raise CorpusError(f"cannot keep the record of finished files in '{path}': {error}{hint}") from error
