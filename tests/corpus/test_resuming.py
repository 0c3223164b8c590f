"""A second run does what is left, and nothing twice."""

import signal
import sqlite3
import subprocess
import sys
from pathlib import Path

import psutil
import pytest

from nvvmcore import corpus

MARK = "--function=edits.py:mark"


def test_only_changed_inputs_outputs_and_transforms_are_redone(kernels):
    paths = kernels(5)

    def run(pipeline="builtin.module(cse)"):
        return corpus.batch("in", "out", pipeline=pipeline)[:2]

    assert [run(), run()] == [(5, 0), (0, 5)]
    paths[0].write_text(paths[0].read_text().replace("muli", "subi"))
    paths[1].touch()
    Path("out/02.mlir").unlink()
    Path("out/03.mlir").write_text("spoiled")
    assert run() == (3, 2)
    assert "subi" in Path("out/00.mlir").read_text()
    assert run("builtin.module()") == (5, 0)


def test_an_edit_to_the_functions_file_is_a_new_transform(command, kernels):
    kernels(1)
    assert "1 written" in command("batch", "in", "-o", "out", MARK).err
    assert "0 written" in command("batch", "in", "-o", "out", MARK).err
    Path("edits.py").write_text(Path("edits.py").read_text().replace("test.mark", "test.other"))
    assert "1 written" in command("batch", "in", "-o", "out", MARK).err
    assert "test.other" in Path("out/00.mlir").read_text()


def test_a_scripts_function_is_known_again_until_what_it_uses_changes(kernels):
    kernels(1)
    script = """
import functools, sys
from nvvmcore import corpus
WORDS = set(sys.argv[1])
class Edit:
    def __call__(self, module, extra):
        [word for word in WORDS if word in {"x", "y", "z"}]
print(corpus.batch("in", "out", function=functools.partial(Edit(), extra=sys.argv[2])).written)
"""
    runs = [("abcdef", "1"), ("fedcba", "1"), ("abc", "1"), ("abc", "2")]
    written = [subprocess.check_output([sys.executable, "-c", script, *run]) for run in runs]
    assert list(map(int, written)) == [1, 0, 1, 1]


@pytest.mark.parametrize(("folder", "where"), [("out", ["-o", "out"]), ("in", ["--in-place"])])
@pytest.mark.parametrize(("number", "status"), [(signal.SIGKILL, -9), (signal.SIGINT, 130)])
def test_a_killed_run_is_taken_up(command, kernels, spawn, wait_until, folder, where, number, status):
    kernels(12)
    Path("hold").touch()
    argv = "batch", "in", *where, MARK, "-j", "1"
    process = spawn("nvvmcore", *argv, preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL))
    wait_until(Path("held").exists)
    worker = psutil.Process(int(Path("pids").read_text().split()[0]))
    assert "another batch is at work" in command(*argv).err
    process.send_signal(number)
    assert process.wait() == status
    wait_until(lambda: not worker.is_running() or worker.status() == psutil.STATUS_ZOMBIE)

    done = command(*argv)
    written, skipped = int(done.err.split()[1]), int(done.err.split()[3])
    assert (done.status, written + skipped) == (0, 12)
    assert 3 <= skipped <= 5
    assert [path.read_text().count("test.mark") for path in Path(folder).glob("*.mlir")] == [1] * 12
    assert [path.name for path in Path(folder).glob(".*")] == [".nvvmcore-batch"]


def test_a_damaged_record_is_named(kernels):
    kernels(1)
    Path("out").mkdir()
    Path("out/.nvvmcore-batch").write_text("not a database, " * 100)
    with pytest.raises(corpus.CorpusError, match="delete it to start afresh") as caught:
        corpus.batch("in", "out")
    assert isinstance(caught.value.__cause__, sqlite3.DatabaseError)
