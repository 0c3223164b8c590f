"""Finding the files that sources name: files, folders, globs and URLs."""

from __future__ import annotations

import glob
import os
import re
from collections.abc import Iterator
from typing import NamedTuple

from nvvmcore.corpus.formats import cause_of, file_system, is_url, remote_path, split_name
from nvvmcore.corpus.records import CorpusError, Sources

_WILDCARD = re.compile(r"[*?[]")


class Found(NamedTuple):
    """A file's name as the user would write it, its real path or URL, and its path below its source."""

    name: str
    path: str
    relative: str


def listed(sources: Sources) -> list[str]:
    names = [
        os.fspath(source) for source in ([sources] if isinstance(sources, str | os.PathLike) else sources)
    ]
    if not names:
        raise CorpusError("name at least one file, folder, glob or URL")
    return names


def folder_of(source: str) -> str:
    """The folder whose contents the output of a local source mirrors."""
    if os.path.isdir(source):
        return source
    return os.path.dirname(source) if os.path.lexists(source) else _fixed_part(source)


def _fixed_part(pattern: str) -> str:
    return os.path.dirname(_WILDCARD.split(pattern, maxsplit=1)[0])


def find(source: str, without: str | None = None) -> Iterator[Found]:
    """Go through a source's files, in no order. Folders and globs leave out the real folder `without`."""
    try:
        yield from _remote(source) if is_url(source) else _local(source, without)
    except CorpusError:
        raise
    except Exception as error:  # each file system has exceptions of its own
        where = getattr(error, "filename", None) or source
        raise CorpusError(f"cannot read '{where}': {cause_of(error)}") from error


def _local(source: str, without: str | None) -> Iterator[Found]:
    if os.path.isdir(source):
        yield from _walk(source, "", without)
    elif os.path.lexists(source) or not _WILDCARD.search(source):
        os.stat(source)
        if not os.path.isfile(source):
            raise CorpusError(f"'{source}' is not a regular file, which workers could read")
        yield Found(source, os.path.realpath(source), os.path.basename(source))
    else:
        base = _fixed_part(source) or "."
        for name in glob.iglob(source, recursive=True):
            real, relative = os.path.realpath(name), os.path.relpath(name, base)
            if relative.startswith(os.pardir + os.sep):
                raise CorpusError(f"the glob '{source}' leaves its own folder")
            if without and (real + os.sep).startswith(without + os.sep):
                continue
            if os.path.isdir(name):
                yield from _walk(name, "" if relative == "." else relative, without)
            elif split_name(name)[1]:
                yield Found(name, real, relative)


def _walk(root: str, below: str, without: str | None) -> Iterator[Found]:
    pending: list[tuple[str, str, tuple[str, ...]]] = [(root, below, (os.path.realpath(root),))]
    while pending:
        folder, relative, reals = pending.pop()
        real_folder, prefix = os.path.join(reals[-1], ""), os.path.join(relative, "")
        with os.scandir(folder) as items:
            for item in items:
                real = os.path.realpath(item) if item.is_symlink() else real_folder + item.name
                if os.path.isdir(real) if item.is_symlink() else item.is_dir():
                    if real != without and real not in reals:  # a link may lead back up
                        pending.append((item.path, prefix + item.name, (*reals, real)))
                elif split_name(item.name)[1] and (item.is_symlink() or item.is_file()):
                    yield Found(item.path, real, prefix + item.name)


def _remote(url: str) -> Iterator[Found]:
    system, path = file_system(url)

    def found(inside: str, relative: str) -> Found:
        return Found(system.unstrip_protocol(inside), remote_path(url, inside), relative)

    if system.isdir(path):
        base, paths = path, system.find(path)
    elif system.exists(path) or not _WILDCARD.search(path):
        system.info(path)
        yield found(path, path.rpartition("/")[2])
        return
    else:
        base, paths = (
            _fixed_part(path),
            [inner for match in system.glob(path) for inner in system.find(match)],
        )
    for inside in paths:
        if split_name(inside)[1]:
            yield found(inside, inside.removeprefix(base.rstrip("/")).lstrip("/"))
