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
from typing import TYPE_CHECKING, Any

from nvvmcore.translate.backend.tools import BackendError, libdevice, require_llvm

if TYPE_CHECKING:
    from nvvmcore.translate.targets import Target

# LLVM goes on after it says this of a chip or a feature.
_IGNORED_NAME = re.compile(r"'[^']*' is not a recognized \w+")
_SHORT_POINTERS = re.compile(r'^target datalayout = "[^"]*\bp3:32', re.MULTILINE)
_DEBUG_TARGET = re.compile(r"^(\.target .*?)(, debug)?$", re.MULTILINE)
_MOST_LINES_QUOTED = 8


class _Worker:
    """All that it writes comes on one pipe: what LLVM logs, then its mark, then the answer.

    A first mark says that it has started. Until then it may be writing, and so is sent nothing.
    """

    def __init__(self) -> None:
        self._mark = os.urandom(16).hex()
        self._is_new = True
        self.process = subprocess.Popen(
            [sys.executable, "-P", os.path.join(os.path.dirname(__file__), "worker.py"), self._mark],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            env=os.environ | {"PYTHONPATH": os.pathsep.join(filter(None, sys.path))},
        )

    def ask(self, job: str, options: tuple[str, ...], request: dict[str, object]) -> Any:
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
            cause = _shortened(log or at_start) or f"LLVM ended with status {self.process.wait()}"
            raise BackendError(cause) from None
        if ignored := _IGNORED_NAME.search(log):
            raise BackendError(ignored[0])
        if not succeeded:
            raise BackendError(_shortened(answer))
        return answer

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


def _take(options: tuple[str, ...]) -> _Worker:
    for workers in (_idle[os.getpid(), options], _idle[os.getpid(), None]):
        with contextlib.suppress(IndexError):
            while (worker := workers.pop()).process.poll() is not None:
                worker.close()
            return worker
    return _Worker()


def _run(job: str, options: tuple[str, ...] = (), **request: object) -> Any:
    require_llvm()
    worker = _take(options)
    try:
        answer = worker.ask(job, options, request)
    except BaseException:
        worker.close()
        raise
    _idle[os.getpid(), options].append(worker)
    return answer


def disassemble(bitcode: bytes) -> str:
    """Give the text of LLVM bitcode."""
    return str(_run("disassemble", bitcode=bitcode))


def compile_for_host(text: str, level: int) -> tuple[bytes, list[str]]:
    """Give the object file of LLVM IR for this processor, and the symbols that it uses but lacks."""
    code, needs = _run("to_object", text=text, level=level)
    return code, needs


def _options(text: str, target: Target) -> tuple[str, ...]:
    options = [f"-nvvm-reflect-add=__CUDA_PREC_{name}={int(not target.fast)}" for name in ("SQRT", "DIV")]
    if target.fast:
        options += ["-nvptx-prec-divf32=0", "-nvptx-prec-sqrtf32=0", "-nvptx-fma-level=2"]
    if target.ftz:
        options.append("-nvvm-reflect-add=__CUDA_FTZ=1")
    if _SHORT_POINTERS.search(text):
        options.append("-nvptx-short-ptr")
    return tuple(options)


def compile_llvm_ir(text: str, target: Target) -> str:
    """Link and optimise LLVM IR, and give its PTX."""
    ptx: str = _run(
        "to_ptx",
        _options(text, target),
        text=text,
        triple=str(target.triple),
        chip=str(target.chip),
        features=target.features,
        level=int(target.level),
        libraries=[os.path.abspath(path) for path in target.link],
        libdevice=libdevice() if "@__nv_" in text or target.link else None,
    )
    # Even line tables make LLVM ask for `debug`, which turns the optimiser of ptxas off.
    return _DEBUG_TARGET.sub(r"\1", ptx, count=1) if target.level else ptx
