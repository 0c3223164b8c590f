"""The coordinator's part of a batch in place.

Each folder keeps the record of its own files, so that it holds wherever the folder goes and by whichever
source a file is reached.
"""

from __future__ import annotations

import os
from collections.abc import Generator
from contextlib import AbstractContextManager, closing, nullcontext
from itertools import groupby, islice
from pathlib import PurePath

from nvvmcore import _core
from nvvmcore.corpus import fingerprints, journal, migration, staging
from nvvmcore.corpus.plan import Plan
from nvvmcore.corpus.records import CorpusError, Entry
from nvvmcore.corpus.transforming import Transform

_READ_AHEAD = 256


class Editing:
    """`root` is the folder whose record stays locked for the whole run."""

    def __init__(self, root: str, transform: Transform, loaded: list[str], prefix: str | None) -> None:
        self.root = root
        # Neither a release of ours, nor a path, nor an option that lets more files through is part of it.
        passes = transform.pipeline and _core.parse_pipeline(transform.pipeline)
        own = fingerprints.of_object(
            (transform.function, repr(passes), transform.printing), fingerprints.by_file
        )
        files = [staging.digest(fingerprints.of_file(path)) for path in loaded]
        self.task = staging.InPlace(
            transform, [own, *migration.fingerprints_of(transform, loaded)], files, prefix
        )
        self._identities: dict[str, tuple[int, ...]] = {}

    def fill(self, plan: Plan, sources: list[str]) -> None:
        plan.add(sources, lambda found: found.path)

    def entries(self, plan: Plan, at_root: journal.Journal) -> Generator[Entry]:
        seen: set[str] = set()
        with closing(migration.Stamps()) as old:
            for folder, group in groupby(plan.entries(), lambda entry: os.path.dirname(entry.path)):
                around = [self.root, folder, *map(str, PurePath(folder).parents)]
                for other in set(around) - seen:
                    with self._journal(other, at_root) as record:
                        old.add(other, record)
                seen.update(around)
                while entries := list(islice(group, _READ_AHEAD)):
                    self._identities |= {entry.path: _identity(entry.path) for entry in entries}
                    with self._journal(folder, at_root) as record:
                        known = [self._known(entry, record, old.of(entry.path, around)) for entry in entries]
                    yield from known

    def _known(self, entry: Entry, record: journal.Journal, old: list[bytes]) -> Entry:
        stamps = [row[0] for row in record.rows("edits", "stamp", _name(entry))]
        if old and not stamps and len(self.task.fingerprints) == 1:
            raise CorpusError(
                f"nvvmcore 0.1.0 has edited '{entry.name}', and cannot say whether with this function; "
                f"to run it on all files, delete the old {journal.NAME}"
            )
        return entry._replace(record=stamps + old)

    def record(
        self, staged: list[tuple[Entry, staging.Staged | None]], at_root: journal.Journal
    ) -> dict[str, str]:
        """Record what is about to be moved into place. Give the cause for each path that must not be."""
        refused, rows = {}, dict[str, list[tuple[Entry, staging.Staged]]]()
        for entry, one in staged:
            identity = self._identities.pop(entry.path)
            if one and one.change and identity != _identity(entry.path):
                refused[entry.path] = "it was changed while the batch was at work on it"
            elif one and one.record and self.task.prefix:
                rows.setdefault(os.path.dirname(entry.path), []).append((entry, one))
        for folder, group in rows.items():
            stamps = [(_name(entry), stamp) for entry, one in group for stamp in one.record]
            try:
                with self._journal(folder, at_root, writing=True) as record:
                    record.write("INSERT OR IGNORE INTO edits VALUES (?, ?)", stamps)
            except CorpusError as error:
                refused |= {entry.path: str(error) for entry, one in group if one.change}
        return refused

    def _journal(
        self, folder: str, at_root: journal.Journal, *, writing: bool = False
    ) -> AbstractContextManager[journal.Journal]:
        return (
            nullcontext(at_root)
            if folder == self.root
            else journal.opened(folder, writing=writing, durable=True)
        )


def _name(entry: Entry) -> bytes:
    return os.fsencode(os.path.basename(entry.path))


def _identity(path: str) -> tuple[int, ...]:
    try:
        found = os.stat(path)
    except OSError:
        return ()
    return found.st_ino, found.st_size, found.st_mtime_ns
