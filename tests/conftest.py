"""Fixtures that run `nvvmcore` in this process, and MLIR's own tool as the oracle."""

import ctypes
import io
import shutil
import signal
import subprocess
import sys
from typing import NamedTuple
from unittest import mock

import pytest

from nvvmcore import cli, ir
from nvvmcore.passmanager import PassManager
from nvvmcore.translate import compiling
from nvvmcore.translate.backend.tools import ptxas


class Result(NamedTuple):
    status: int
    out: bytes
    err: str


def run_nvvmcore(*argv, stdin=b""):
    out, err = io.TextIOWrapper(io.BytesIO(), encoding="utf-8"), io.StringIO()
    with mock.patch.multiple(sys, stdin=io.TextIOWrapper(io.BytesIO(stdin)), stdout=out, stderr=err):
        status = cli.run([str(word) for word in argv])
    out.flush()
    return Result(status, out.buffer.getvalue(), err.getvalue())


def run_mlir_opt(*argv, stdin=b""):
    done = subprocess.run(["mlir-opt-22", *map(str, argv)], input=stdin, capture_output=True, check=False)
    return Result(done.returncode, done.stdout, done.stderr.decode(errors="backslashreplace"))


@pytest.fixture(scope="session")
def on_host():
    """`on_host(text, passes="")` lowers a module, and gives a function that calls its `@main`.

    That takes a NumPy array for each memref and a NumPy scalar for each number. Results come back in arrays.
    """
    import numpy as np

    from nvvmcore.execution_engine import ExecutionEngine
    from nvvmcore.runtime import get_ranked_memref_descriptor
    from nvvmcore.transforms.lowering import lower_to_llvm

    def pointer_to(value):
        if isinstance(value, np.ndarray):
            return ctypes.pointer(ctypes.pointer(get_ranked_memref_descriptor(value)))
        return ctypes.create_string_buffer(value.tobytes())

    def compiled(text, passes="", level=0, **options):
        module = ir.Module.parse(text, context=ir.Context())
        main = ir.SymbolTable(module.operation)["main"]
        main.attributes["llvm.emit_c_interface"] = ir.UnitAttr.get(module.context)
        PassManager.parse(f"builtin.module({passes})").run(module)
        lower_to_llvm(module, **options)
        engine = ExecutionEngine(module, level)
        return lambda *values: engine.invoke("main", *map(pointer_to, values))

    return compiled


@pytest.fixture(scope="session", autouse=True)
def _as_in_a_terminal():
    """A shell has a job in the background ignore Ctrl-C. Files that tests load leave no `__pycache__`."""
    signal.signal(signal.SIGINT, signal.default_int_handler)
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PYTHONDONTWRITEBYTECODE", "1")
        patch.setattr(sys, "dont_write_bytecode", True)
        yield


@pytest.fixture(autouse=True)
def _all_ptx_assembles(monkeypatch, tmp_path_factory):
    """Give ptxas whatever `to_ptx` writes during a test."""
    written, run = set(), compiling.Compilation.run

    def recording(self):
        program = run(self)
        written.update([] if program.cubin else [(program.chip, program.ptx)])
        return program

    monkeypatch.setattr(compiling.Compilation, "run", recording)
    monkeypatch.delenv("NVVMCORE_CACHE", raising=False)
    yield
    monkeypatch.undo()
    for chip, ptx in written:
        name = "sm_75" if int(chip[3:].rstrip("af")) < 75 else chip  # the oldest that ptxas knows
        cubin = tmp_path_factory.getbasetemp() / "checked.cubin"
        command = [ptxas(), "--compile-only", "-O0", f"--gpu-name={name}", "-o", cubin, "-"]
        done = subprocess.run(command, input=ptx, capture_output=True, text=True)
        assert done.returncode == 0, done.stderr


@pytest.fixture(scope="session")
def command():
    """`command(*argv, stdin=b"")` runs `nvvmcore`, and gives its `status`, `out` bytes and `err` text."""
    return run_nvvmcore


@pytest.fixture(scope="session")
def opt():
    """The same for `nvvmcore opt`."""
    return lambda *argv, stdin=b"": run_nvvmcore("opt", *argv, stdin=stdin)


@pytest.fixture(scope="session")
def mlir_opt_if_installed():
    """The same for `mlir-opt-22`, or None."""
    return run_mlir_opt if shutil.which("mlir-opt-22") else None


@pytest.fixture(scope="session")
def mlir_opt(mlir_opt_if_installed):
    """The same for `mlir-opt-22`; the test is skipped without it."""
    return mlir_opt_if_installed or pytest.skip("mlir-opt-22 is not installed")
