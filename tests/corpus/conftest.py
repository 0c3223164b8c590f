"""Small corpora, and the command as a process of its own."""

import subprocess
import sys
import time

import pytest

KERNEL = """\
func.func @k{number}(%a: i32) -> i32 {{
  %x = arith.addi %a, %a : i32
  %y = arith.addi %a, %a : i32
  %z = arith.muli %x, %y : i32
  return %z : i32
}}
"""

# `mark` counts how often a module has been through it. While a file `hold` exists, it stops at kernel 5.
EDITS = """\
import os, pathlib, time
from nvvmcore import ir

HERE = pathlib.Path(__file__).parent

def mark(module):
    name = module.body.operations[0].attributes["sym_name"].value
    if name == "k5" and (HERE / "hold").exists():
        (HERE / "pids").write_text(f"{os.getpid()} {os.getppid()}")
        (HERE / "hold").rename(HERE / "held")
        time.sleep(600)
    attributes = module.operation.attributes
    attributes[f"test.mark{len(attributes)}"] = ir.UnitAttr.get()
"""


@pytest.fixture
def kernels(tmp_path, monkeypatch):
    """`kernels(n)` writes in/00.mlir and so on, in a new working folder that also has edits.py."""
    monkeypatch.chdir(tmp_path)
    (tmp_path / "edits.py").write_text(EDITS)

    def write(count):
        (tmp_path / "in").mkdir(exist_ok=True)
        paths = [tmp_path / "in" / f"{number:02}.mlir" for number in range(count)]
        for number, path in enumerate(paths):
            path.write_text(KERNEL.format(number=number))
        return paths

    return write


@pytest.fixture
def spawn():
    """`spawn(module, *argv)` starts a Python module, which is killed at the end of the test."""
    started = []

    def start(*argv, **options):
        started.append(subprocess.Popen([sys.executable, "-m", *map(str, argv)], **options))
        return started[-1]

    yield start
    for process in started:
        with process:
            process.kill()


@pytest.fixture
def wait_until():
    def wait(condition):
        deadline = time.monotonic() + 120
        while not condition():
            assert time.monotonic() < deadline, "it never happened"
            time.sleep(0.02)

    return wait
