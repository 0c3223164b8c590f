"""A worker's part of a batch: it sees whether an output is due, and prepares it beside its target."""

from __future__ import annotations

import hashlib
import os
import stat
from typing import NamedTuple

from nvvmcore import _core
from nvvmcore.corpus import fingerprints, formats, splitting
from nvvmcore.corpus.records import CorpusError, Entry, Settings
from nvvmcore.corpus.transforming import Transform
from nvvmcore.system.output import inherit
from nvvmcore.system.source import Source

STAMP_BYTES = 16


class Staged(NamedTuple):
    """What to record of a file, the errors of its pieces, and a `change`, unless its target is up to date.

    That is the path at which the output waits for the coordinator to move it, or in a dry run a diff.
    """

    record: list[bytes]
    errors: list[str]
    change: str | bytes | None


def digest(*parts: bytes) -> bytes:
    state = hashlib.sha256()
    for part in parts:
        state.update(part)
    return state.digest()[:STAMP_BYTES]


def contents(path: str) -> bytes | None:
    try:
        with open(path, "rb", buffering=0) as file:
            return file.read()
    except OSError:
        return None


class InPlace(NamedTuple):
    """The task in place. An entry's `record` is the stamps of all that transforms have left in the file.

    A stamp is a digest of a fingerprint and a piece, followed by those of the files that were loaded. So to
    load one more dialect is no new transform, and to edit one is. The first of the `fingerprints` is the one
    that is recorded.
    """

    transform: Transform
    fingerprints: list[bytes]
    loaded: list[bytes]
    prefix: str | None

    def __call__(self, entry: Entry, source: Source, settings: Settings) -> Staged:
        cut = ([one[at : at + STAMP_BYTES] for at in range(0, len(one), STAMP_BYTES)] for one in entry.record)
        known = {stamp for stamp, *loaded in cut if all(one in self.loaded for one in loaded)}

        def is_done(text: bytes) -> bool:
            return bool(known) and any(digest(one, text) in known for one in self.fingerprints)

        output, errors, texts = source.data, list[str](), [source.data]
        if not is_done(output):
            output, finished, errors, _ = self.transform.apply(source, settings, is_done)
            texts = finished if errors else [output, *finished]
        stamps = {digest(self.fingerprints[0], text) for text in set(texts)} - known
        record = [b"".join([stamp, *self.loaded]) for stamp in stamps]
        if output == source.data:
            return Staged(record, errors, None)
        if self.prefix is None:
            return Staged(record, errors, _diff(entry.name, source.data, output))
        return Staged(
            record, errors, _write(entry, self.prefix, formats.compress_as(entry.name, output), True)
        )


class Mirrored(NamedTuple):
    """The task for an output folder. An entry's `record` is its output's stamp and linked files."""

    transform: Transform
    fingerprint: bytes
    prefix: str | None

    def __call__(self, entry: Entry, source: Source, settings: Settings) -> Staged:
        fingerprint = self.fingerprint + b"pieces" * (splitting.MARKER in source.data)
        present = contents(entry.target) if entry.record or self.prefix is None else None
        if present is not None and entry.record:
            stamp, linked = entry.record
            if stamp == stamp_of(fingerprint, source, present, linked):
                return Staged([stamp, linked, digest(present)], [], None)
        output, finished, errors, paths = self.transform.apply(source, settings)
        if not finished:
            return Staged([], errors, None)
        if self.prefix is None:
            return Staged([], errors, _diff(entry.target, present, output) if present != output else None)
        linked = b"\0".join(map(os.fsencode, sorted(set(paths))))
        stamp = b"" if errors else stamp_of(fingerprint, source, output, linked)
        return Staged([stamp, linked, digest(output)], errors, _write(entry, self.prefix, output, False))


def stamp_of(fingerprint: bytes, source: Source, output: bytes, linked: bytes = b"") -> bytes:
    """Digest all that an output depends on, and the output."""
    heading = b"%d %b\0" % (len(source.data), source.name.encode())
    links = [fingerprints.of_file(os.fsdecode(path)) for path in linked.split(b"\0") if path]
    return digest(fingerprint, heading, source.data, output, *links)


def _write(entry: Entry, prefix: str, output: bytes, replaces_input: bool) -> str:
    """Write beside the target. A file that a kill leaves there has a name by which it is swept up."""
    folder = entry.target.rpartition("/")[0]
    partial = f"{folder}/{prefix}{os.urandom(8).hex()}"
    try:
        old = os.stat(entry.target) if replaces_input else None
        if old:
            open(entry.target, "ab").close()  # a rename would get round the file's write protection
        flags, mode = os.O_WRONLY | os.O_CREAT | os.O_EXCL, stat.S_IMODE(old.st_mode) if old else 0o666
        try:
            descriptor = os.open(partial, flags, mode)
        except FileNotFoundError:
            os.makedirs(folder, exist_ok=True)
            descriptor = os.open(partial, flags, mode)
        with open(descriptor, "wb", buffering=len(output) + 2) as file:
            file.write(output)
            if (
                old
            ):  # the only copy of an input is at stake, so the output must be on the disk before it moves
                file.flush()
                os.fsync(descriptor)
                inherit(partial, old)
    except OSError as error:
        raise CorpusError(f"cannot write '{entry.target}': {error.strerror}") from error
    return partial


def _diff(path: str, old: bytes | None, new: bytes) -> bytes:
    name = os.fsencode(path)
    if any(byte <= 32 or byte in b'"\\' for byte in name):
        name = b'"%b"' % b"".join(b"\\%03o" % n if n < 32 or n in b'"\\' else bytes([n]) for n in name)
    if Source("", new).is_bytecode:
        return b"Binary file %b would change\n" % name
    heading = b"--- %b\n+++ %b\n" % (b"/dev/null" if old is None else name, name)
    return heading + _core.diff_lines(old or b"", new, 3)
