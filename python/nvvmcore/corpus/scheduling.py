"""Feeding files to an executor in chunks, with a bounded number in flight."""

from __future__ import annotations

import os
import sys
from collections.abc import Generator, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from itertools import islice

from nvvmcore import ir
from nvvmcore._core import MAX_THREADS
from nvvmcore.corpus import supervising
from nvvmcore.corpus.records import CorpusError, Entry, Result, Settings
from nvvmcore.corpus.worker import Job

Chunk = list[tuple[Entry, Result]]

# A chunk should take long enough to hide the cost of sending it, and so little that a kill loses little.
_CHUNK_SECONDS = 0.1
_LARGEST_CHUNK = 128
_IN_FLIGHT_FOR_EACH_JOB = 3
_LOOK_SECONDS = 1
_LONGEST_TIMEOUT = 10**8


def _cores() -> int:
    """Count the cores that this process may use."""
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def check(settings: Settings) -> Settings:
    """Refuse settings that make no sense, and give them in a form that suits any working folder."""
    if os.name != "posix":
        raise CorpusError("working through a corpus needs Linux or macOS")
    if settings.jobs is not None and settings.jobs < 1:
        raise CorpusError(f"`jobs` must be at least 1, not {settings.jobs}")
    if settings.threads is not None and not 1 <= settings.threads <= MAX_THREADS:
        raise CorpusError(f"`threads` must be from 1 to {MAX_THREADS}, not {settings.threads}")
    if not 0 <= settings.timeout <= _LONGEST_TIMEOUT:
        raise CorpusError(f"the timeout must be from 0 to {_LONGEST_TIMEOUT} seconds, not {settings.timeout}")
    if isinstance(settings.load, str | os.PathLike):
        raise TypeError("`load` takes a list of modules or paths, not one")
    names = [os.fspath(name) for name in settings.load]
    return settings._replace(
        load=[os.path.realpath(name) if name.endswith(".py") else name for name in names]
    )


def pack(task: object) -> bytes:
    import cloudpickle

    try:
        return bytes(cloudpickle.dumps(task))
    except Exception as error:  # any object may refuse in its own way
        raise CorpusError(f"the function cannot be sent to other processes: {error}") from error


def run(
    task: bytes,
    entries: Iterator[Entry],
    total: int,
    settings: Settings,
    *,
    in_order: bool = False,
    witness: str | None = None,
) -> Generator[Chunk, None, None]:
    """Yield each chunk of entries with its results. Closing the generator stops the work."""
    jobs = settings.jobs or _cores()
    executor = settings.executor or ThreadPoolExecutor(jobs)
    search_path = [os.path.abspath(folder) for folder in sys.path]
    idle = 1 if settings.executor else ir.Context().get_num_threads() // max(1, min(jobs, total))
    shared = settings._replace(executor=None, threads=settings.threads or max(1, idle))
    job = Job(os.urandom(16).hex(), shared, task, search_path, witness)
    pending: dict[Future[list[Result]], list[Entry]] = {}
    size, unsent = 1, total
    try:
        while unsent or pending:
            while unsent and len(pending) < _IN_FLIGHT_FOR_EACH_JOB * jobs:
                # Towards the end chunks shrink, so that all workers finish together.
                chunk = list(islice(entries, max(1, min(size, unsent // (2 * jobs)))))
                try:
                    pending[executor.submit(supervising.run_chunk, job, chunk)] = chunk
                except Exception as error:
                    raise CorpusError(f"the executor takes no more work: {error}") from error
                unsent -= len(chunk)
            done = wait(islice(pending, 1) if in_order else pending, _LOOK_SECONDS, FIRST_COMPLETED).done
            # Dask cancels its futures when it loses its scheduler, and does not tell those who wait.
            if any(future.cancelled() for future in pending):
                raise CorpusError(
                    "the executor has dropped its tasks, as a cluster's does without a scheduler"
                )
            for future in done:
                chunk = pending.pop(future)
                results = _results(future, chunk)
                each = max(sum(result.seconds for result in results) / len(results), 1e-6)
                size = max(1, min(int(_CHUNK_SECONDS / each), 4 * len(chunk), _LARGEST_CHUNK))
                yield list(zip(chunk, results, strict=True))
    finally:
        for future in pending:
            future.cancel()
        supervising.stop(job.token)
        if executor is not settings.executor:
            executor.shutdown()


def _results(future: Future[list[Result]], chunk: list[Entry]) -> list[Result]:
    try:
        return future.result()
    except CorpusError:
        raise
    except Exception as error:  # the executor has lost the task, perhaps with a whole machine
        cause = f"the executor lost it: {type(error).__name__}: {error}"
        return [supervising.failure(entry, cause) for entry in chunk]
