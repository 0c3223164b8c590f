"""Fixtures that run `nvvmcore` in this process, and MLIR's own tool as the oracle."""

import io
import shutil
import subprocess
import sys
from typing import NamedTuple
from unittest import mock

import pytest

from nvvmcore import cli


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
