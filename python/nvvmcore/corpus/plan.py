"""The files of a run. SQLite holds them, so that memory does not grow with their number."""

from __future__ import annotations

import sqlite3
from collections.abc import Callable, Iterator
from os import fsdecode, fsencode

from nvvmcore.corpus.records import CorpusError, Entry
from nvvmcore.corpus.sources import Found, find


class Plan:
    """Each input once for each `target` that it is given. Paths are kept as bytes: they need not be UTF-8."""

    def __init__(self) -> None:
        # With no name, the database is a temporary file. A generator that holds it may end in any thread.
        self._database = sqlite3.connect("", check_same_thread=False)
        self._database.execute(
            "CREATE TABLE files (target, path, source, name, PRIMARY KEY (target, path)) WITHOUT ROWID"
        )
        self.total = 0

    def add(self, sources: list[str], target: Callable[[Found], str] = lambda _: "") -> None:
        for number, source in enumerate(sources):
            rows = (
                (fsencode(target(found)), fsencode(found.path), number, fsencode(found.name))
                for found in find(source)
            )
            added = self._database.executemany(
                "INSERT INTO files VALUES (?, ?, ?, ?) "
                "ON CONFLICT (target, path) DO UPDATE SET name = min(name, excluded.name)",
                rows,
            )
            if added.rowcount < 1:
                raise CorpusError(f"'{source}' names no .mlir, .mlirbc, .ll or .bc file")
        self.total = self._database.execute("SELECT count(*) FROM files").fetchone()[0]

    def drop(self, folder: str, is_dropped: Callable[[str], bool]) -> None:
        """Leave out some inputs below a folder. Each is judged with all the others still there."""
        self._database.execute("CREATE INDEX paths ON files (path)")
        below = fsencode(folder), fsencode(folder)[:-1] + b"0"
        rows = self._database.execute("SELECT DISTINCT path FROM files WHERE path > ? AND path < ?", below)
        dropped = [row for row in rows if is_dropped(fsdecode(row[0]))]
        self.total -= self._database.executemany("DELETE FROM files WHERE path = ?", dropped).rowcount

    def has(self, path: str) -> bool:
        return any(self._database.execute("SELECT 1 FROM files WHERE path = ?", (fsencode(path),)))

    def writers_of(self, target: str) -> list[Entry]:
        rows = self._database.execute("SELECT name, path FROM files WHERE target = ?", (fsencode(target),))
        return [Entry(fsdecode(name), fsdecode(path)) for name, path in rows]

    def check_targets(self) -> None:
        """Refuse two inputs with one output, and an output where an input is."""
        shared = "SELECT min(name), max(name), target FROM files GROUP BY target HAVING count(*) > 1"
        if row := self._database.execute(shared).fetchone():
            raise CorpusError("'{}' and '{}' would both be written to '{}'".format(*map(fsdecode, row)))
        covered = "SELECT b.name, a.name FROM files a CROSS JOIN files b ON b.target = a.path"
        if row := self._database.execute(covered).fetchone():
            raise CorpusError(
                "the output of '{}' would overwrite the input '{}'; ".format(*map(fsdecode, row))
                + "choose another folder, or ask for --in-place"
            )

    def entries(self) -> Iterator[Entry]:
        """Go through the sources as they were given, and through each by name."""
        for name, path, target in self._database.execute(
            "SELECT name, path, target FROM files ORDER BY source, name"
        ):
            yield Entry(fsdecode(name), fsdecode(path), fsdecode(target))

    def target_folders(self) -> Iterator[str]:
        self._database.create_function("folder", 1, lambda path: path.rpartition(b"/")[0] or b"/")
        return (
            fsdecode(row[0]) for row in self._database.execute("SELECT DISTINCT folder(target) FROM files")
        )

    def close(self) -> None:
        self._database.close()
