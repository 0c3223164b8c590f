"""What earlier runs have finished: a stamp for each output, in one SQLite file."""

from __future__ import annotations

import os
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from nvvmcore.corpus.records import CorpusError

NAME = ".nvvmcore-batch"


class Journal:
    """Open journals hold a lock, which the system drops when a run is killed."""

    def __init__(self, database: sqlite3.Connection, durable: bool) -> None:
        self._database = database
        database.executescript(f"""
            PRAGMA locking_mode = EXCLUSIVE;
            PRAGMA journal_mode = WAL;
            PRAGMA synchronous = {"FULL" if durable else "NORMAL"};
            BEGIN EXCLUSIVE;
            CREATE TABLE IF NOT EXISTS stamps (target PRIMARY KEY, stamp) WITHOUT ROWID;
            COMMIT;
        """)

    def stamp(self, target: str) -> bytes | None:
        query = "SELECT stamp FROM stamps WHERE target = ?"
        row = self._database.execute(query, (os.fsencode(target),)).fetchone()
        return row[0] if row else None

    def record(self, stamps: Iterable[tuple[str, bytes]]) -> None:
        with self._database:
            rows = ((os.fsencode(target), stamp) for target, stamp in stamps)
            self._database.executemany("INSERT OR REPLACE INTO stamps VALUES (?, ?)", rows)


@contextmanager
def open_journal(folder: str, *, durable: bool) -> Iterator[Journal]:
    """With `durable`, each record is on the disk before `record` returns."""
    path = os.path.join(folder, NAME)
    try:
        database = sqlite3.connect(path, timeout=1)
        try:
            yield Journal(database, durable)
        finally:
            database.close()
    except sqlite3.Error as error:
        if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
            raise CorpusError(f"another batch is at work in '{folder}'") from error
        is_damaged = error.sqlite_errorcode in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
        hint = (
            "; delete it to start afresh" if is_damaged else "; is the folder writable, with room to spare?"
        )
        raise CorpusError(f"cannot keep the record of finished files in '{path}': {error}{hint}") from error
