"""The coordinator's part of a batch into an output folder, which has the one record of its outputs."""

from __future__ import annotations

import functools
import os
import sys
from collections.abc import Generator
from contextlib import closing, suppress

import nvvmcore
from nvvmcore.corpus import fingerprints, formats, journal, migration, staging
from nvvmcore.corpus.plan import Plan
from nvvmcore.corpus.records import CorpusError, Entry, Settings
from nvvmcore.corpus.sources import Found
from nvvmcore.corpus.transforming import Transform

_RECORD = """
    INSERT INTO outputs VALUES (?1, ?2, ?3, ?4, ?5, NULL) ON CONFLICT (name) DO UPDATE SET
    (origin, stamp, linked, digest, replaced) = (?2, ?3, ?4, ?5, digest)
"""


class Mirroring:
    """`root` is the output folder."""

    def __init__(
        self, root: str, transform: Transform, loaded: list[str], prefix: str | None, settings: Settings
    ) -> None:
        self.root = root
        self._inside = os.path.join(root, "")
        self._suffix = formats.SUFFIXES[transform.emit or ""]
        self._limit = settings.max_bytes
        self._old_fingerprints = functools.cache(lambda: migration.fingerprints_of(transform, loaded))
        self._real = functools.lru_cache(maxsize=256)(self._real_folder)
        self._way_to = functools.lru_cache(maxsize=256)(lambda folder: os.path.relpath(folder or "/", root))
        versions = nvvmcore.__version__, sys.version_info[:2] if transform.function else None
        described = versions, *transform.described(loaded), settings.allow_unregistered_dialects
        fingerprint = fingerprints.of_object(described) + b"kept" * transform.keep_source
        self.task = staging.Mirrored(transform, fingerprint, prefix)

    def fill(self, plan: Plan, sources: list[str]) -> None:
        plan.add(sources, self._target)
        if os.path.exists(self._inside + journal.NAME):
            with journal.opened(self.root) as record, closing(migration.Stamps()) as old:
                old.add(self.root, record)
                plan.drop(self._inside, lambda path: self._is_output(path, plan, record, old))
        plan.check_targets()

    def _real_folder(self, below: str) -> str:
        if os.pardir in below.split("/"):
            raise CorpusError(f"a source has files in '{below}', which would be outside the output folder")
        return os.path.join(os.path.realpath(self._inside + below), "")

    def _target(self, found: Found) -> str:
        below, _, name = found.relative.rpartition("/")
        path = self._real(below) + formats.split_name(name)[0] + self._suffix
        is_there = os.access(path, os.F_OK, follow_symlinks=False)  # it raises nothing, and so is quick
        return os.path.realpath(path) if is_there and os.path.islink(path) else path

    def _is_output(self, path: str, plan: Plan, record: journal.Journal, old: migration.Stamps) -> bool:
        """Whether a file that the sources name is still just what an earlier run made of another of them."""
        writers = [entry for entry in plan.writers_of(path) if entry.path != path]
        for relative, *digests in record.rows("outputs", "origin, digest, replaced", self._name(path)):
            origin = os.path.normpath(self._inside + os.fsdecode(relative)) if relative else ""
            is_stale = not writers and path.endswith(self._suffix) and not os.path.lexists(origin)
            is_derived = plan.has(origin) if origin else any(formats.is_url(one.path) for one in writers)
            return (is_stale or is_derived) and staging.digest(staging.contents(path) or b"") in digests
        for writer in writers if (stamps := old.of(path, [self.root])) else ():
            with suppress(CorpusError):
                source, output = formats.read(writer, self._limit), staging.contents(path) or b""
                return any(
                    staging.stamp_of(one, source, output) in stamps for one in self._old_fingerprints()
                )
        return False

    def entries(self, plan: Plan, record: journal.Journal) -> Generator[Entry]:
        with closing(migration.Stamps()) as old:
            old.add(self.root, record)
            if not any(record.rows("outputs", "1")) and not any(record.rows("stamps", "1")):
                yield from plan.entries()
                return
            for name, path, target, _ in plan.entries():
                rows = record.rows("outputs", "stamp, linked", self._name(target))
                rows = rows or [(stamp, b"") for stamp in old.of(target, [self.root])]
                yield Entry(name, path, target, next(iter(rows), ()))

    def record(
        self, staged: list[tuple[Entry, staging.Staged | None]], record: journal.Journal
    ) -> dict[str, str]:
        """Record what is about to be moved into place."""
        if self.task.prefix:
            rows = [
                (self._name(entry.target), self._origin(entry.path), *one.record)
                for entry, one in staged
                if one and one.record
            ]
            record.write(_RECORD, rows)
        return {}

    def _name(self, target: str) -> bytes:
        return os.fsencode(target.removeprefix(self._inside))

    def _origin(self, path: str) -> bytes:
        """A URL may hold a password, and is left out."""
        folder, _, name = path.rpartition("/")
        return b"" if formats.is_url(path) else os.fsencode(f"{self._way_to(folder)}/{name}")
