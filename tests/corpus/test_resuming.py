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


@pytest.mark.parametrize("source", ["in", "in/*"])
def test_outputs_beside_their_sources_resume(kernels, source):
    first, _ = kernels(2)
    assert [corpus.batch(source, "in", emit="bytecode")[:3] for _ in range(2)] == [(2, 0, []), (0, 2, [])]
    first.unlink()
    assert corpus.batch(source, "in", emit="bytecode")[:3] == (0, 1, [])


def test_outputs_are_inputs_to_a_batch_that_lacks_their_sources(kernels):
    kernels(2)
    corpus.batch("in", "out")
    assert corpus.batch("out", "out", emit="bytecode")[:3] == (2, 0, [])


@pytest.mark.parametrize("history", ["in place", "edited output", "output of another", "only copy"])
def test_no_record_lets_one_input_overwrite_another(kernels, history):
    [path] = kernels(1)
    precious = Path("in/sub/00.mlir")
    Path("00.mlir").write_text("func.func private @precious()\n")
    corpus.batch(path if history == "edited output" else "00.mlir", "in/sub")
    if history == "in place":
        corpus.batch("in/sub", in_place=True)
    elif history == "edited output":
        Path("00.mlir").rename(precious)
    elif history == "only copy":
        Path("00.mlir").unlink()
    with pytest.raises(corpus.CorpusError, match="would overwrite the input"):
        corpus.batch("in", "in/sub")
    assert "precious" in precious.read_text()


@pytest.mark.parametrize("by_pass", [False, True])
def test_an_edit_to_a_file_that_a_target_links_redoes_the_output(kernels, by_pass):
    pytest.importorskip("llvmlite")
    target = "" if by_pass else '[#nvvm.target<chip = "sm_80", link = ["scale.ll"]>]'
    kernels(1)[0].write_text(f"""gpu.module @m {target} {{
      llvm.func @scale() -> i32
      llvm.func @k(%p: !llvm.ptr) attributes {{nvvm.kernel}} {{
        %0 = llvm.call @scale() : () -> i32
        llvm.store %0, %p : i32, !llvm.ptr
        llvm.return
      }}
    }}""")
    pipeline = "builtin.module(nvvm-attach-target{chip=sm_80 l=scale.ll})" if by_pass else None
    for value, written in ((1234, 1), (1234, 0), (5678, 1)):
        Path("scale.ll").write_text(f"define i32 @scale() {{\n  ret i32 {value}\n}}\n")
        assert corpus.batch("in", "out", emit="ptx", pipeline=pipeline)[::2] == (written, [])
        assert str(value) in Path("out/00.ptx").read_text()
