"""Running LLVM in worker processes, which are kept for the next call."""

from __future__ import annotations

import atexit
import contextlib
import os
import pickle
import re
import subprocess
import sys
import tempfile
from collections import defaultdict
from pathlib import Path
from typing import TYPE_CHECKING

from nvvmcore.translate.backend.tools import BackendError, libdevice, require_llvm

if TYPE_CHECKING:
    from nvvmcore.translate.targets import Target

# LLVM goes on after it says this of a chip or a feature.
_IGNORED_NAME = re.compile(r"'[^']*' is not a recognized \w+")
_SHORT_POINTERS = re.compile(r'^target datalayout = "[^"]*\bp3:32', re.MULTILINE)
_DEBUG_TARGET = re.compile(r"^(\.target .*?)(, debug)?$", re.MULTILINE)
_MOST_LINES_QUOTED = 8


class _Worker:
    def __init__(self, options: tuple[str, ...]) -> None:
        self._log = tempfile.TemporaryFile("a+b")  # noqa: SIM115
        self.process = subprocess.Popen(
            [sys.executable, "-P", str(Path(__file__).with_name("worker.py")), *options],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=self._log,
            env=os.environ | {"PYTHONPATH": os.pathsep.join(filter(None, sys.path))},
        )

    def ask(self, job: str, request: dict[str, object]) -> str:
        assert self.process.stdin
        assert self.process.stdout
        self._log.truncate(0)
        try:
            pickle.dump((job, request), self.process.stdin)
            self.process.stdin.flush()
            succeeded, answer = pickle.load(self.process.stdout)
        except (OSError, EOFError, pickle.UnpicklingError):
            status = self.process.wait()
            raise BackendError(_shortened(self._logged()) or f"LLVM ended with status {status}") from None
        if ignored := _IGNORED_NAME.search(self._logged()):
            raise BackendError(ignored[0])
        if not succeeded:
            raise BackendError(_shortened(answer))
        return str(answer)

    def _logged(self) -> str:
        self._log.seek(0)
        return self._log.read().decode(errors="backslashreplace")

    def close(self) -> None:
        self.process.kill()
        with contextlib.suppress(OSError), self._log, self.process:
            pass


def _shortened(message: str) -> str:
    return "\n".join(message.strip().removeprefix("LLVM ERROR: ").splitlines()[:_MOST_LINES_QUOTED])


# By process too, so that a fork does not talk to its parent's workers.
_idle: defaultdict[tuple[int, tuple[str, ...]], list[_Worker]] = defaultdict(list)


@atexit.register
def _close_idle() -> None:
    for (process, _), workers in _idle.items():
        while process == os.getpid() and workers:
            workers.pop().close()


def _take(options: tuple[str, ...]) -> _Worker:
    with contextlib.suppress(IndexError):
        while (worker := _idle[os.getpid(), options].pop()).process.poll() is not None:
            worker.close()
        return worker
    return _Worker(options)


def _run(job: str, options: tuple[str, ...] = (), **request: object) -> str:
    require_llvm()
    worker = _take(options)
    try:
        answer = worker.ask(job, request)
    except BaseException:
        worker.close()
        raise
    _idle[os.getpid(), options].append(worker)
    return answer


def disassemble(bitcode: bytes) -> str:
    """Give the text of LLVM bitcode."""
    return _run("disassemble", bitcode=bitcode)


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
    ptx = _run(
        "to_ptx",
        _options(text, target),
        text=text,
        triple=target.triple,
        chip=target.chip,
        features=target.features,
        level=target.level,
        libraries=[os.path.abspath(path) for path in target.link],
        libdevice=str(libdevice()) if "@__nv_" in text or target.link else None,
    )
    # Even line tables make LLVM ask for `debug`, which turns the optimiser of ptxas off.
    return _DEBUG_TARGET.sub(r"\1", ptx, count=1) if target.level else ptx
