"""An edit in place loses nothing, and is made once."""

import json
import os
import re
import shutil
import subprocess
from pathlib import Path

import numpy as np
import pytest

from nvvmcore import corpus, ir

CSE = "--pass-pipeline=builtin.module(cse)"
MARK = "--in-place", "--function=edits.py:mark"
AGAIN = "  %again = arith.addi %n, %n : i32\n"
TWICE = f"""func.func @f(%n: i32) -> i32 {{
  %sum = arith.addi %n, %n : i32  // once
{AGAIN}  return %again : i32
}}
"""
ONCE = TWICE.replace(AGAIN, "").replace("%again", "%sum")
LLVM = "define i32 @f(ptr %0) {\n  %2 = load i32, ptr %0\n  %3 = add i32 %2, %2\n  ret i32 %2\n}\n"


def marks(path):
    return Path(path).read_text().count("test.mark")


def snapshot():
    files = (path for path in Path().rglob("*") if path.is_file() and path.suffix != ".pyc")
    return {path: (path.read_bytes(), path.stat().st_mtime_ns) for path in files}


@pytest.mark.parametrize(("start", "end"), [("", "\n"), ("\ufeff", "\r\n")])
def test_only_the_edited_lines_change_and_a_bad_piece_stays(command, kernels, start, end):
    [path] = kernels(1)
    text = "// Licence\n\n// -----\n{0}\n  // -----  \n\nnonsense\n// -----// IR Dump After X //----- //\n{0}"
    path.write_bytes((start + text.format(TWICE).replace("\n", end)).encode())
    done = command("batch", "in", "--in-place", CSE)
    assert path.read_bytes().decode() == start + text.format(ONCE).replace("\n", end)
    assert done.status == 1
    assert "in/00.mlir:12:1: error: " in done.err
    assert "1 written, 0 up to date, 1 failed" in done.err


def test_outputs_keep_their_source_if_asked_and_their_markers_anyway(command, opt, kernels):
    [path] = kernels(1)
    path.write_text(f"// Licence\n{TWICE}// -----\n{TWICE}")
    assert command("batch", "in", "-o", "out", CSE).status == 0
    assert Path("out/00.mlir").read_bytes() == opt(path, CSE, "--split-input-file").out
    assert command("batch", "in", "-o", "out", CSE, "--keep-source").status == 0
    assert Path("out/00.mlir").read_text() == f"// Licence\n{ONCE}// -----\n{ONCE}"
    assert "it has 2 pieces" in command("batch", "in", "-o", "out", "--emit=bytecode").err


def test_pieces_of_llvm_ir_are_written_and_read(kernels):
    kernels(1)[0].write_text("llvm.func @f()\n// -----\nllvm.func @f(i32)\n")
    assert corpus.batch("in", "out", emit="llvm")[:3] == (1, 0, [])
    assert corpus.stats("out").ops["builtin.module"] == 2


def test_pieces_that_only_parse_together_are_one_module(kernels):
    [path] = kernels(1)
    path.write_text(f"!word = i32\n// -----\nfunc.func private @g(!word)\n// -----\n{TWICE}")
    assert corpus.batch("in", in_place=True, pipeline="builtin.module(cse)")[:3] == (1, 0, [])
    assert path.read_text() == f"!word = i32\n// -----\nfunc.func private @g(!word)\n// -----\n{ONCE}"
    assert corpus.stats("in").ops["builtin.module"] == 1


def test_a_file_that_does_not_change_is_not_written(command, kernels):
    [path] = kernels(1)
    path.write_text(ONCE)
    Path("in/k.ll").write_text("; a comment\ndeclare void @f()\n")
    command("opt", path, "--emit-bytecode", "--emit-bytecode-version=1", "-o", "in/k.mlirbc")
    before = snapshot()
    assert "0 written, 3 up to date, 0 failed" in command("batch", "in", "--in-place", CSE).err
    assert before.items() <= snapshot().items()


@pytest.mark.parametrize("version", range(7))
def test_bytecode_keeps_its_version(command, opt, kernels, version):
    [path] = kernels(1)
    opt(path, "--emit-bytecode", f"--emit-bytecode-version={version}", "-o", "k.mlirbc")
    head = Path("k.mlirbc").read_bytes()[:5]
    assert command("batch", "k.mlirbc", "--in-place", CSE).status == 0
    assert Path("k.mlirbc").read_bytes()[:5] == head
    assert opt("k.mlirbc").out == opt(path, CSE).out


@pytest.mark.parametrize(
    ("text", "lost"),
    [
        ("; Licence\n" + LLVM, "; Licence"),
        (LLVM.replace("%0", "%pointer"), "%pointer"),
        (LLVM.replace("ptr %0\n", "ptr %0, !range !0\n") + "!0 = !{i32 0, i32 9}\n", "!range"),
        ('source_filename = "k.cu"\n' + LLVM, '"k.cu"'),
        (LLVM, None),
    ],
)
def test_llvm_ir_that_would_lose_something_needs_lossy(command, kernels, text, lost):
    path = Path("k.ll")
    path.write_text(text)
    done = command("batch", path, "--in-place", CSE)
    if lost:
        assert (done.status, path.read_text()) == (1, text)
        assert f"'{lost}'" in done.err
        done = command("batch", path, "--in-place", CSE, "--lossy")
    assert done.status == 0
    assert "load" in path.read_text()
    assert "add" not in path.read_text()


def test_another_module_would_lose_the_source(kernels):
    [path] = kernels(1)
    options = {"in_place": True, "function": lambda _: ir.Module.parse("module @fresh {}")}
    assert "--lossy" in corpus.batch("in", **options).failures[0].error
    assert corpus.batch("in", **options, lossy=True)[:3] == (1, 0, [])
    assert "@fresh" in path.read_text()


def test_a_transform_is_not_repeated_however_a_file_is_reached(command, kernels):
    first, _ = kernels(2)
    Path("in/sub").mkdir()
    first.rename("in/sub/00.mlir")
    Path("dialect.py").touch()
    assert "1 written, 0 up" in command("batch", "in/sub/0*", *MARK).err
    assert "1 written, 1 up" in command("batch", "in", *MARK).err
    Path("in/sub").rename("moved")
    Path("edits.py").rename("moved/edits.py")
    more = "--allow-unregistered-dialect", "--lossy", "--load=dialect.py", "--max-bytes=2G", "--keep-source"
    assert "0 written, 2 up" in command("batch", ".", MARK[0], "--function=moved/edits.py:mark", *more).err
    assert (marks("moved/00.mlir"), marks("in/01.mlir")) == (1, 1)


def test_an_edit_to_a_loaded_file_is_a_new_transform_and_an_idle_one_between_is_not(command, kernels):
    [path] = kernels(1)
    Path("dialect.py").touch()
    for argv in ([*MARK, "--load=dialect.py"], ["--in-place"], [*MARK, "--load=dialect.py"]):
        command("batch", "in", *argv)
    assert marks(path) == 1
    Path("dialect.py").write_text("CHANGED = True\n")
    command("batch", "in", *MARK, "--load=dialect.py")
    assert marks(path) == 2


def test_a_piece_that_failed_gets_its_turn_alone(command, kernels):
    [path] = kernels(1)
    path.write_text(f'{ONCE}// -----\nfunc.func private @g()\n"acme.op"() : () -> ()\n// -----\n?\n')
    assert "2 failed" in command("batch", "in", *MARK).err
    assert "1 failed" in command("batch", "in", *MARK, "--allow-unregistered-dialect").err
    path.write_text(path.read_text().replace("?", "func.func private @h()"))
    assert "0 failed" in command("batch", "in", *MARK, "--allow-unregistered-dialect").err
    assert [piece.count("test.mark") for piece in path.read_text().split("// -----")] == [1, 1, 1]


def test_an_edit_during_the_run_is_not_overwritten(kernels):
    [path] = kernels(1)
    summary = corpus.batch(
        "in",
        in_place=True,
        pipeline="builtin.module(cse)",
        function=lambda _: path.write_text("mine") and None,
    )
    assert "it was changed while" in summary.failures[0].error
    assert path.read_text() == "mine"
    assert sorted(os.listdir("in")) == [".nvvmcore-batch", "00.mlir"]


@pytest.mark.skipif(not shutil.which("patch"), reason="patch is not installed")
def test_a_diff_writes_nothing_and_is_the_patch_for_the_edit(command, kernels):
    paths = kernels(3)
    paths[1].write_text(ONCE)
    Path('in/o"dd name.mlir').write_bytes(TWICE.replace("\n", "\r\n").rstrip().encode())
    before = snapshot()
    done = command("batch", "in", "--diff", CSE)
    assert command("batch", "in", "--diff", "-o", "out").out.count(b"--- /dev/null\n") == 4
    assert snapshot() == before
    assert "3 would change, 1 up to date" in done.err
    shutil.copytree("in", "edited")
    command("batch", "edited", "--in-place", CSE)
    subprocess.run(["patch", "-p0", "--binary"], input=done.out, check=True, capture_output=True)
    assert all(path.read_bytes() == Path("edited", path.name).read_bytes() for path in Path("in").iterdir())


def test_a_diff_knows_what_is_done(command, kernels):
    kernels(1)
    command("batch", "in", *MARK)
    before = snapshot()
    assert command("batch", "in", *MARK, "--diff", "--report=-").out.count(b"\n") == 1
    assert snapshot() == before


def test_a_report_quotes_no_other_file(command, kernels):
    Path("notes.txt").write_text("a private line\n")
    kernels(1)[0].write_text('"func.return"() : () -> () loc("notes.txt":1:1)\n')
    done = command("batch", "in", "--in-place", "--report=report.jsonl")
    error = json.loads(Path("report.jsonl").read_text())["error"]
    assert error.startswith("notes.txt:1:1: error: ")
    assert "private" not in error + done.err


def test_of_equal_ops_the_first_keeps_its_name_and_the_result_stays(kernels, on_host):
    [path] = kernels(1)
    path.write_text("""func.func @main(%n: i32, %out: memref<i32>) {
  %first = arith.subi %n, %n : i32
  %square = arith.muli %n, %n : i32  // unused at first
  %next = arith.addi %n, %n : i32
  %second = arith.muli %n, %n : i32
  %third = arith.muli %n, %n : i32
  %sum = arith.subi %third, %next : i32
  memref.store %sum, %out[] : memref<i32>
  return
}
""")
    corpus.batch("in", in_place=True, pipeline="builtin.module(cse)")
    assert re.findall(r"%(\w+) =", path.read_text()) == ["next", "square", "sum"]
    on_host(path.read_text())(np.int32(7), out := np.zeros((), np.int32))
    assert out == 35


def test_other_line_ends_hide_no_piece_and_stay_in_llvm_ir(kernels):
    kernels(1)[0].write_bytes(
        f"// a\n{TWICE}// -----\n// b\n{TWICE}// -----\n{TWICE}".replace("\n", "\r").encode()
    )
    assert corpus.stats("in").ops["func.func"] == 3
    Path("k.ll").write_bytes(LLVM.replace("\n", "\r\n").encode())
    assert corpus.batch("k.ll", in_place=True, pipeline="builtin.module(cse)")[:3] == (1, 0, [])
    assert b"\n" not in Path("k.ll").read_bytes().replace(b"\r\n", b"")
