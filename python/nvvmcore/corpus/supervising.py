"""The task that an executor runs: it hands a chunk of files to a worker process, and survives that one.

Each thread of an executor, here or on a cluster, keeps one worker from chunk to chunk.
"""

from __future__ import annotations

import contextlib
import io
import os
import pickle
import signal
import subprocess
import sys
import tempfile
import threading
from typing import Any

from nvvmcore.corpus.records import CorpusError, Entry, Result
from nvvmcore.corpus.worker import NO_ROOM, Job
from nvvmcore.system.terminal import printable

_BOOT = (
    "import sys; sys.path[:] = sys.argv[4:]; "
    "from nvvmcore.corpus.worker import serve; serve(*map(int, sys.argv[1:4]))"
)


class _Worker:
    """Only the thread that holds `busy` talks to it."""

    def __init__(self, job: Job) -> None:
        self.job = job
        self.busy = threading.Lock()
        self.is_ready = False
        self._spool = tempfile.TemporaryFile(buffering=0)  # noqa: SIM115
        (their_requests, requests), (self._replies, their_replies) = os.pipe(), os.pipe()
        self._requests = open(requests, "wb")  # noqa: SIM115
        descriptors = their_requests, their_replies, self._spool.fileno()
        # In a session of its own it does not get the terminal's Ctrl-C, and can be killed with its children.
        self.process = subprocess.Popen(
            [sys.executable, "-P", "-c", _BOOT, *map(str, descriptors), *map(str, sys.path)],
            stdin=subprocess.DEVNULL,
            pass_fds=descriptors,
            start_new_session=True,
        )
        os.close(their_requests)
        os.close(their_replies)

    def ask(self, request: object) -> tuple[list[Any], bool]:
        """Give the records that a request led to, and whether the worker has lived through it."""
        with contextlib.suppress(BrokenPipeError):
            self._requests.write(pickle.dumps(request))
            self._requests.flush()
        is_alive = bool(os.read(self._replies, 1))
        self._spool.seek(0)
        stream, records = io.BytesIO(self._spool.read()), []
        self._spool.seek(0)  # the worker shares this position
        self._spool.truncate()
        with contextlib.suppress(EOFError, pickle.UnpicklingError):  # a crash may cut the last one short
            while True:
                records.append(pickle.load(stream))
        return records, is_alive

    def cause_of_death(self) -> str:
        status = self.process.wait()
        if status == -signal.SIGALRM:
            return f"it took longer than the limit of {self.job.settings.timeout:g} seconds"
        if status == NO_ROOM:
            return f"there is no room for its result in '{tempfile.gettempdir()}'"
        if status >= 0:
            return f"the worker process exited with status {status}"
        hint = ", perhaps for lack of memory" * (status == -signal.SIGKILL)
        return f"the worker process died of signal {-status} ({signal.strsignal(-status)}){hint}"

    def close(self) -> None:
        with contextlib.suppress(ProcessLookupError, PermissionError):
            os.killpg(self.process.pid, signal.SIGKILL)
        with self.busy, contextlib.suppress(BrokenPipeError):
            self.process.wait()
            os.close(self._replies)
            self._spool.close()
            self._requests.close()


_lock = threading.Lock()
_workers: dict[tuple[int, int], _Worker] = {}
_stopped: set[str] = set()


def _engage(job: Job) -> _Worker:
    """Give this thread's worker for a job, with its `busy` held."""
    key = os.getpid(), threading.get_ident()
    with _lock:
        if job.token in _stopped:
            raise CorpusError("the run was stopped")
        old = _workers.get(key)
        if old and (old.job.token != job.token or old.process.poll() is not None):
            _workers.pop(key).close()
        worker = _workers[key] = _workers.get(key) or _Worker(job)
        worker.busy.acquire()
    return worker


def run_chunk(job: Job, entries: list[Entry]) -> list[Result]:
    """Give a result for each entry. One that kills the worker fails, and a new worker takes the rest."""
    results: list[Result] = []
    while len(results) < len(entries):
        worker = _engage(job)
        try:
            if not worker.is_ready:
                complaints, worker.is_ready = worker.ask(job)
            if not worker.is_ready:
                cause = worker.cause_of_death()
                raise CorpusError(f"a worker cannot start: {complaints[0] if complaints else cause}")
            records, is_alive = worker.ask(entries[len(results) :])
            results += [
                Result(entry.name, *record)
                for entry, record in zip(entries[len(results) :], records, strict=False)
            ]
            if is_alive and len(results) < len(entries):
                raise CorpusError("the results of a worker cannot be read back")
            if len(results) < len(entries):
                timed_out = worker.process.wait() == -signal.SIGALRM
                seconds = job.settings.timeout * timed_out
                results.append(failure(entries[len(results)], worker.cause_of_death(), seconds))
        finally:
            worker.busy.release()
    return results


def failure(entry: Entry, cause: str, seconds: float = 0) -> Result:
    return Result(entry.name, None, printable(f"{entry.name}: error: {cause}"), seconds)


def stop(token: str) -> None:
    """End the workers that this process has for a job, at once, and start no more."""
    with _lock:
        _stopped.add(token)
        for key in [key for key, worker in _workers.items() if worker.job.token == token]:
            _workers.pop(key).close()
