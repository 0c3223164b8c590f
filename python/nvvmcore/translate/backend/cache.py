"""Keeping the answers of LLVM and ptxas in a folder, which processes may share.

An entry is named by a digest of all that its answer depends on, and starts with a digest of the answer.
"""

from __future__ import annotations

import contextlib
import marshal
import os
from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any

import nvvmcore

if TYPE_CHECKING:
    from pathlib import Path

MOST_BYTES = 1 << 30
# Each subfolder has its share of the bound, so that a miss lists only one.
_SUBFOLDERS = 16
_SUFFIX = ".nvvmcore"


def _digest(data: bytes) -> bytes:
    import hashlib

    return hashlib.sha256(data).digest()


def _trim(folder: Path) -> None:
    """Remove the entries that were used longest ago. Another process may be doing the same."""
    entries = []
    for path in folder.glob(f"*{_SUFFIX}"):
        with contextlib.suppress(FileNotFoundError):
            entries.append(((status := path.stat()).st_mtime_ns, status.st_size, path))
    room = MOST_BYTES // _SUBFOLDERS
    for _, size, path in sorted(entries, reverse=True):
        if (room := room - size) < 0:
            path.unlink(missing_ok=True)


def cached(folder: str | None, tools: Iterable[str], question: Any, work: Callable[[], Any]) -> Any:
    """Give what `work` gives: plain data that only `question` and the files of `tools` decide."""
    if not folder:
        return work()
    from pathlib import Path  # most runs have no cache, and this and hashlib are slow to load

    versions = [nvvmcore.__version__, *((one.st_size, one.st_mtime_ns) for one in map(os.stat, tools))]
    # Later versions of the format also record which objects are shared.
    key = _digest(marshal.dumps((versions, question), 2))
    path = Path(folder, f"{key[0] % _SUBFOLDERS:x}", key.hex() + _SUFFIX)
    with contextlib.suppress(OSError):
        if (entry := path.read_bytes())[:32] == _digest(entry[32:]):
            with contextlib.suppress(OSError):  # the folder may be read-only
                path.touch()
            return marshal.loads(entry[32:])
    data = marshal.dumps(answer := work())
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        partial = path.with_stem(os.urandom(16).hex())
        partial.write_bytes(_digest(data) + data)
        with contextlib.suppress(FileNotFoundError):  # trimmed meanwhile
            partial.replace(path)
        _trim(path.parent)
    except OSError as error:
        raise ValueError(f"cannot write to the cache '{folder}': {error.strerror}") from error
    return answer
