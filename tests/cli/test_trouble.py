"""Every subcommand ends with one line, and harms no file, when the system lets it down."""

import os
import resource
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from nvvmcore import ir

NVVMCORE = [sys.executable, "-m", "nvvmcore"]
KERNEL = b"llvm.func @k() attributes {nvvm.kernel} {\n  llvm.return\n}\n"
# Each of these takes its input next.
READERS = {
    "opt": ["opt"],
    "bytecode": ["opt", "--emit-bytecode"],
    "translate": ["translate", "--mlir-to-llvmir"],
    "compile": ["compile", "--chip=sm_80"],
    "stats": ["stats", "-j1"],
    "diff": ["diff", "other.mlir"],
    "batch": ["batch", "-j1", "-o", "outputs"],
    "bench": ["bench", "--repeat=1"],
}
ONE_OUTPUT = ["opt", "bytecode", "translate", "compile"]
PRINTERS = [*ONE_OUTPUT, "stats", "diff", "bench"]
needs_full_device = pytest.mark.skipif(not os.path.exists("/dev/full"), reason="there is no /dev/full")


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("in.mlir").write_bytes(KERNEL)
    Path("other.mlir").write_bytes(b"module {}")
    Path("folder").mkdir()


def files():
    return {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()}


def check_one_line(status, err, cause):
    assert (status in (1, 2), err.count("\n"), cause in err) == (True, 1, True), err


def run_into(name, stdout):
    command = [*NVVMCORE, *READERS[name], "in.mlir"]
    done = subprocess.run(command, stdout=stdout, stderr=subprocess.PIPE, text=True, check=False)
    return done.returncode, done.stderr


@pytest.mark.parametrize("name", PRINTERS)
def test_a_closed_pipe(name):
    reader, writer = os.pipe()
    os.close(reader)
    with open(writer, "wb") as pipe:
        check_one_line(*run_into(name, pipe), "Broken pipe")


@needs_full_device
@pytest.mark.parametrize("name", PRINTERS)
def test_a_full_disk(name):
    with open("/dev/full", "wb") as full:
        check_one_line(*run_into(name, full), "No space left")


@pytest.mark.parametrize("name", [*ONE_OUTPUT, "batch", "stats"])
def test_a_disk_that_fills_up_keeps_the_input(name):
    flags = [*READERS[name], *["-o", "in.mlir"] * (name in ONE_OUTPUT)]
    done = subprocess.run(
        [sys.executable, "-B", *NVVMCORE[1:], *flags, "in.mlir"],
        capture_output=True,
        text=True,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (16, 16)),
    )
    check_one_line(done.returncode, done.stderr, "File too large" if name in ONE_OUTPUT else "room")
    assert Path("in.mlir").read_bytes() == KERNEL


@pytest.mark.parametrize("name", ONE_OUTPUT)
@pytest.mark.parametrize(
    ("path", "cause"),
    [
        ("missing/out", "No such file"),
        ("folder", "Is a directory"),
        ("in.mlir/out", "Not a directory"),
        pytest.param("/dev/full", "No space left", marks=needs_full_device),
    ],
)
def test_an_output_that_cannot_be_written(command, name, path, cause):
    before = files()
    status, _, err = command(*READERS[name], "in.mlir", "-o", path)
    check_one_line(status, err, f"'{path}': {cause}")
    assert files() == before


@pytest.mark.parametrize(
    "flags",
    [
        ["-o", "other.mlir"],
        ["-o", "other.mlir/below"],
        ["-o", "outputs", "--report", "missing/report.jsonl"],
        pytest.param(["-o", "outputs", "--report", "/dev/full"], marks=needs_full_device),
    ],
    ids=lambda flags: flags[-1],
)
def test_a_batch_that_cannot_write(command, flags):
    before = files()
    status, _, err = command("batch", "-j1", "in.mlir", *flags)
    check_one_line(status, err, flags[-1])
    assert before.items() <= files().items()


@pytest.mark.parametrize("name", READERS)
@pytest.mark.parametrize("path", ["missing.mlir", "folder"])
def test_an_input_that_is_no_file(command, name, path):
    before = files()
    status, _, err = command(*READERS[name], path)
    check_one_line(status, err, path)
    assert files() == before


@pytest.mark.parametrize("name", [*ONE_OUTPUT, "batch"])
def test_a_refused_input_that_is_also_the_output_is_kept(command, name):
    Path("in.mlir").write_bytes(KERNEL + b"nonsense")
    flags = ["batch", "-j1", "--in-place"] if name == "batch" else [*READERS[name], "-o", "in.mlir"]
    assert command(*flags, "in.mlir").status == 1
    assert Path("in.mlir").read_bytes() == KERNEL + b"nonsense"


@pytest.mark.parametrize("name", ONE_OUTPUT)
def test_an_input_is_read_before_its_output_replaces_it(command, name):
    expected = command(*READERS[name], "in.mlir").out
    assert command(*READERS[name], "in.mlir", "-o", "in.mlir").status == 0
    assert Path("in.mlir").read_bytes() == expected != b""


# A check runs in the midst of the work, when the output is open and any workers have started.
WAITING_DIALECT = """
import os, time
from nvvmcore.define import Dialect, Op, check, export

waiting = Dialect("waiting")

class WaitOp(Op, dialect=waiting, name="wait"):
    @check
    def waits():
        os.write(2, b"waiting\\n")
        time.sleep(60)

export(waiting, __name__)
"""


@pytest.mark.parametrize("name", READERS)
def test_ctrl_c(name):
    Path("waiting.py").write_text(WAITING_DIALECT)
    Path("in.mlir").write_text('"waiting.wait"() : () -> ()')
    before = files()
    output = ["-o", "other.mlir"] if name in ONE_OUTPUT else []
    with subprocess.Popen(
        [sys.executable, "-B", *NVVMCORE[1:], *READERS[name], "in.mlir", "--load=waiting.py", *output],
        stderr=subprocess.PIPE,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        assert process.stderr.readline() == b"waiting\n"
        os.killpg(process.pid, signal.SIGINT)  # as a terminal does
        assert (process.stderr.read(), process.wait()) == (b"nvvmcore: interrupted\n", 130)
    after = files()
    after.pop(Path("outputs/.nvvmcore-batch"), None)  # what a batch takes up from
    assert after == before


def test_a_refusal_while_printing_is_not_shown_as_a_fault_of_the_program(opt, monkeypatch):
    # The printer's own refusal takes a gigabyte of text to reach.
    monkeypatch.setattr("nvvmcore.cli.opt._print", lambda op, *_: ir.Type.parse("i99999999", op.context))
    assert opt("in.mlir") == (1, b"", "nvvmcore: error: an integer type has at most 16777215 bits\n")
