"""A worker process. It is a process of its own so that a file which hangs or crashes it harms no other.

Requests arrive as pickles on one pipe: first a `Job`, then lists of entries. Each result is appended to a
spool file as soon as it exists, which wakes nobody and outlives a crash. A byte on a second pipe says that
a request is done.
"""

from __future__ import annotations

import gc
import os
import pickle
import queue
import signal
import sys
import threading
from typing import Any, NamedTuple, NoReturn

from nvvmcore.corpus.attempts import attempt, one_line
from nvvmcore.corpus.records import CorpusError, Settings, Task
from nvvmcore.system.modules import load_module

# The exit status of a worker that cannot write a result to its temporary file.
NO_ROOM = 74


class Job(NamedTuple):
    """What all files of one run share. The `task` stays pickled until its modules can be imported.

    A worker that cannot see the file `witness` would write its outputs where nobody finds them.
    """

    token: str
    settings: Settings
    task: bytes
    search_path: list[str]
    witness: str | None


def serve(requests: int, replies: int, spool: int) -> NoReturn:
    gc.set_threshold(10_000)
    signal.signal(signal.SIGALRM, signal.SIG_DFL)  # it ends the process, also deep in native code
    signal.pthread_sigmask(signal.SIG_UNBLOCK, [signal.SIGALRM])
    for descriptor in (requests, replies, spool):
        os.set_inheritable(descriptor, False)
    inbox: queue.SimpleQueue[Any] = queue.SimpleQueue()
    threading.Thread(target=_listen, args=(requests, inbox), daemon=True).start()

    with open(spool, "wb") as results:

        def record(result: object) -> None:
            try:
                results.write(pickle.dumps(result))
                results.flush()
            except OSError:
                os._exit(NO_ROOM)

        job: Job = inbox.get()
        try:
            task = _prepare(job)
        except BaseException as error:
            record(one_line(error))
            os._exit(1)
        while True:
            for stream in filter(None, (sys.stdout, sys.stderr)):
                stream.flush()
            os.write(replies, b".")
            for entry in inbox.get():
                signal.setitimer(signal.ITIMER_REAL, job.settings.timeout)
                result = attempt(task, entry, job.settings)
                signal.setitimer(signal.ITIMER_REAL, 0)
                record(result[1:])  # a plain tuple pickles faster, and the supervisor knows the name


def _listen(requests: int, inbox: queue.SimpleQueue[Any]) -> None:
    """Hand on requests, and end the process with its supervisor, even in the middle of a file."""
    try:
        with open(requests, "rb") as pipe:
            while True:
                inbox.put(pickle.load(pipe))
    finally:
        os._exit(0)


def _prepare(job: Job) -> Task:
    if job.witness and not os.path.exists(job.witness):
        folder = os.path.dirname(job.witness)
        raise CorpusError(f"the machine {os.uname().nodename} does not share the folder '{folder}'")
    sys.path += [folder for folder in job.search_path if folder not in sys.path]
    for module in job.settings.load:
        load_module(os.fspath(module))
    task: Task = pickle.loads(job.task)
    return task
