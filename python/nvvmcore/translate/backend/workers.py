"""Running LLVM in worker processes, which are kept for the next call."""

from __future__ import annotations

import atexit
import contextlib
import marshal
import os
import re
import subprocess
import sys
from collections import defaultdict
from itertools import takewhile
from typing import Any

from nvvmcore.translate.backend import tools
from nvvmcore.translate.backend.tools import BackendError

IDLE_SECONDS = 30.0
# LLVM goes on after it says this of a chip or a feature.
_IGNORED_NAME = re.compile(r"'[^']*' is not a recognized \w+")
_WARNING = re.compile(r"^(?:\S+: )?warning: (.*?)(?: in <string>)?$", re.MULTILINE)
_MOST_LINES_QUOTED = 8


class _RetiredError(Exception):
    """A worker had idled for too long when a request reached it."""


class _Worker:
    """All that it writes comes on one pipe: what LLVM logs, then its mark, then the answer.

    A first mark says that it has started. Until then it may be writing, and so is sent nothing.
    """

    def __init__(self) -> None:
        self._mark = os.urandom(16).hex()
        self._is_new = True
        program = os.path.join(os.path.dirname(__file__), "worker.py")
        self.process = subprocess.Popen(
            [sys.executable, "-P", program, self._mark, str(os.getpid()), str(IDLE_SECONDS)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            env=os.environ | {"PYTHONPATH": os.pathsep.join(filter(None, sys.path))},
        )

    def ask(self, job: str, options: tuple[str, ...], request: dict[str, object]) -> tuple[Any, list[str]]:
        assert self.process.stdin
        assert self.process.stdout
        at_start, self._is_new = self._log() if self._is_new else "", False
        with contextlib.suppress(OSError):  # it has ended, and its log says why
            self.process.stdin.write(marshal.dumps((job, options, request)))
            self.process.stdin.flush()
        log = self._log()
        try:
            succeeded, answer = marshal.load(self.process.stdout)
        except EOFError:
            if (status := self.process.wait()) == 0:
                raise _RetiredError from None
            cause = _shortened(log or at_start) or f"LLVM ended with status {status}"
            raise BackendError(cause) from None
        if ignored := _IGNORED_NAME.search(log):
            raise BackendError(ignored[0])
        if not succeeded:
            raise BackendError(_shortened(answer))
        return answer, _WARNING.findall(log)

    def _log(self) -> str:
        """Read past the next mark, or to the end."""
        lines = takewhile(f"{self._mark}\n".encode().__ne__, self.process.stdout or ())
        return b"".join(lines).decode(errors="backslashreplace")

    def close(self) -> None:
        self.process.kill()
        with contextlib.suppress(OSError), self.process:
            pass


def _shortened(message: str) -> str:
    return "\n".join(message.strip().removeprefix("LLVM ERROR: ").splitlines()[:_MOST_LINES_QUOTED])


# By process too, so that a fork does not talk to its parent's workers. A new one has `None` for options.
_idle: defaultdict[tuple[int, tuple[str, ...] | None], list[_Worker]] = defaultdict(list)


@atexit.register
def _close_idle() -> None:
    for (process, _), workers in _idle.items():
        while process == os.getpid() and workers:
            workers.pop().close()


def start_worker() -> None:
    """Have LLVM load while the caller prepares the first module."""
    if not any(_idle.values()):
        _idle[os.getpid(), None].append(_Worker())


def _take(options: tuple[str, ...]) -> _Worker | None:
    for workers in (_idle[os.getpid(), options], _idle[os.getpid(), None]):
        with contextlib.suppress(IndexError):
            return workers.pop()
    return None


def run(job: str, options: tuple[str, ...] = (), /, **request: object) -> tuple[Any, list[str]]:
    """Call `module.function` of the folder `jobs`, under LLVM's `options`. Gives its result and warnings."""
    tools.llvm()
    while True:
        kept = _take(options)
        worker = kept or _Worker()
        try:
            if kept and kept.process.poll() is not None:
                raise _RetiredError
            answer = worker.ask(job, options, request)
        except BaseException as error:
            worker.close()
            if not isinstance(error, _RetiredError):
                raise
            if not kept:
                raise BackendError("LLVM ended before it answered") from None
        else:
            _idle[os.getpid(), options].append(worker)
            return answer
