"""The plain data that passes between the caller, the scheduler and the workers."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from nvvmcore.system.source import Source
from nvvmcore.system.terminal import CommandError

if TYPE_CHECKING:
    from concurrent.futures import Executor

Path = str | os.PathLike[str]
Sources = Path | Iterable[Path]


class CorpusError(CommandError):
    """A run cannot start or go on, or some of its files have failed."""


class Settings(NamedTuple):
    """The keyword options of every function that works through a corpus.

    `jobs` is how many files are worked on at once, by default one for each core. With an `executor` it
    should be the number of that one's workers. `timeout` is in seconds for each file, and 0 turns it off.
    `max_bytes` limits a file after decompression. `load` names the modules or .py files that define
    dialects and passes, which each worker imports. `threads` is how many work on one large file, by default
    the cores that the jobs leave idle.
    """

    jobs: int | None = None
    executor: Executor | None = None
    timeout: float = 600
    max_bytes: int = 1 << 30
    load: Sequence[Path] = ()
    allow_unregistered_dialects: bool = False
    threads: int | None = None


class Entry(NamedTuple):
    """An input: its `name` for people, and a `path` or URL that means the same in any working folder.

    In a batch it also has a `target`, and the `record` that earlier runs have left of that.
    """

    name: str
    path: str
    target: str = ""
    record: Sequence[bytes] = ()


class Result(NamedTuple):
    """What became of one file: a `value`, or else the `error`, as text for people."""

    source: str
    value: Any
    error: str | None
    seconds: float


# What is done with each file. It gives plain data, which processes without the user's code can unpickle.
Task = Callable[[Entry, Source, Settings], object]

# Called in the caller's thread with each result, and the number of files in the run.
Progress = Callable[[Result, int], object]
