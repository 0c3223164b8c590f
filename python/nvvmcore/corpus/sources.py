"""Finding the files that sources name: files, folders, globs and URLs."""

from __future__ import annotations

import os
import re
from collections.abc import Callable, Iterable, Iterator
from fnmatch import fnmatchcase
from typing import NamedTuple

from nvvmcore.corpus.formats import cause_of, file_system, is_url, remote_path, split_name
from nvvmcore.corpus.records import CorpusError, Sources

_WILDCARD = re.compile(r"[*?[]")
# Gives the name and the real path of each thing in a real folder, and whether it is a folder.
_Lister = Callable[[str], Iterable[tuple[str, str, bool]]]


class Found(NamedTuple):
    """A file's name as the user would write it, its real path or URL, and its path below its source."""

    name: str
    path: str
    relative: str


def listed(sources: Sources) -> list[str]:
    given = [sources] if isinstance(sources, str | os.PathLike) else sources
    if not (names := [local_path(os.fspath(source)) for source in given]):
        raise CorpusError("name at least one file, folder, glob or URL")
    return names


def local_path(source: str) -> str:
    """Give the path of a URL that is one, and anything else as it is."""
    return file_system(source)[1] if source.startswith(("file://", "local://")) else source


def folder_of(source: str) -> str:
    """The folder whose contents the output of a local source mirrors."""
    if os.path.isdir(source):
        return source
    return os.path.dirname(source) if os.path.lexists(source) else _fixed_part(source)


def _fixed_part(pattern: str) -> str:
    return os.path.dirname(_WILDCARD.split(pattern, maxsplit=1)[0])


def find(source: str) -> Iterator[Found]:
    """Go through a source's files, in no order. A folder that cannot be read is an error."""
    try:
        yield from _remote(source) if is_url(source) else _local(source)
    except CorpusError:
        raise
    except Exception as error:  # each file system has exceptions of its own
        where = getattr(error, "filename", None) or source
        raise CorpusError(f"cannot read '{where}': {cause_of(error)}") from error


def _local(source: str) -> Iterator[Found]:
    is_glob = _WILDCARD.search(source) and not os.path.lexists(source)
    if is_glob or os.path.isdir(source):
        base = _fixed_part(source) if is_glob else source
        shown = os.path.join(base, "")
        for real, relative in _walk(_list_local, os.path.realpath(base), source[len(base) :]):
            yield Found(shown + relative, real, relative)
        return
    os.stat(source)
    if not os.path.isfile(source):
        raise CorpusError(f"'{source}' is not a regular file, which workers could read")
    yield Found(source, os.path.realpath(source), os.path.basename(source))


def _list_local(folder: str) -> Iterator[tuple[str, str, bool]]:
    with os.scandir(folder) as items:
        for item in items:
            if item.is_symlink():
                yield item.name, os.path.realpath(item), os.path.isdir(item)
            elif item.is_file() or item.is_dir():
                yield item.name, item.path, item.is_dir()


def _remote(url: str) -> Iterator[Found]:
    system, path = file_system(url)

    def found(inside: str, relative: str) -> Found:
        return Found(system.unstrip_protocol(inside), remote_path(url, inside), relative)

    def list_folder(folder: str) -> Iterator[tuple[str, str, bool]]:
        for item in system.ls(folder, detail=True):
            inside = item["name"].rstrip("/")
            yield inside.rpartition("/")[2], inside, item["type"] == "directory"

    is_glob = _WILDCARD.search(path) and not system.exists(path)
    if is_glob or system.isdir(path):
        base = _fixed_part(path) if is_glob else path.rstrip("/")
        yield from (found(*pair) for pair in _walk(list_folder, base, path[len(base) :]))
    else:
        system.info(path)
        yield found(path, path.rpartition("/")[2])


def _walk(list_folder: _Lister, root: str, pattern: str) -> Iterator[tuple[str, str]]:
    """Give the real and the relative path of each IR file that matches, or is in a folder that does.

    Python's `glob` and fsspec's pass over what they cannot read, and the first follows links in circles.
    """
    parts = [part for part in pattern.split("/") if part not in ("", ".")]
    if os.pardir in parts:
        raise CorpusError(f"the glob '{pattern}' leaves its own folder")

    def reached(counts: set[int]) -> set[int]:
        """Each count says how many parts a path has matched, and `**` may match nothing."""
        for count, part in enumerate(parts):
            if count in counts and part == "**":
                counts.add(count + 1)
        return counts

    def after(counts: set[int], name: str) -> set[int]:
        if len(parts) in counts:
            return counts
        visible = [count for count in counts if name[:1] != "." or parts[count][0] == "."]
        return reached(
            {count + (parts[count] != "**") for count in visible if fnmatchcase(name, parts[count])}
        )

    pending: list[tuple[str, tuple[str, ...], set[int]]] = [("", (root,), reached({0}))]
    while pending:
        below, reals, counts = pending.pop()
        for name, real, is_folder in list_folder(reals[-1]):
            matched = after(counts, name)
            if is_folder and matched and real not in reals:  # a link may lead back up
                pending.append((f"{below}{name}/", (*reals, real), matched))
            elif not is_folder and len(parts) in matched and split_name(name)[1]:
                yield real, below + name
