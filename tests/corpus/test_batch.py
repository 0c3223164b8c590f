"""What `batch` reads and writes, and what it refuses."""

import bz2
import gzip
import json
import lzma
import os
import pty
import zipfile
from pathlib import Path

import pytest

from nvvmcore import corpus

CSE = "--pass-pipeline=builtin.module(cse)"
LOCATED = 'llvm.func @k() attributes {nvvm.kernel} {\n  llvm.return loc("front.py":7:3)\n}\n'
DEAD = "func.func @f() {\n  %dead = arith.constant 1 : i32\n  return\n}\n"
KEPT = "func.func @f() {\n  return\n}\n"


def tree(folder):
    return sorted(str(path.relative_to(folder)) for path in Path(folder).rglob("*") if path.is_file())


def test_outputs_mirror_the_folder_and_are_what_opt_prints(command, opt, kernels):
    [first] = kernels(1)
    text = first.read_bytes()
    Path("in/deep/er").mkdir(parents=True)
    Path("in/deep/a.mlir.gz").write_bytes(gzip.compress(text))
    Path("in/deep/er/b.MLIR.xz").write_bytes(lzma.compress(text))
    Path("in/deep/er/c.mlir.bz2").write_bytes(bz2.compress(text))
    Path("in/deep/up").symlink_to("..")
    Path("in/-odd [1] *\n.mlir").write_bytes(b"\xef\xbb\xbf" + text.replace(b"\n", b"\r\n"))
    Path("in/notes.txt").write_text("no IR")
    done = command("batch", "in", "-o", "out", CSE)
    assert (done.status, done.err.partition(", in ")[0]) == (0, "nvvmcore: 5 written, 0 up to date, 0 failed")
    names = ["-odd [1] *\n.mlir", "00.mlir", "deep/a.mlir", "deep/er/b.mlir", "deep/er/c.mlir"]
    assert tree("out") == sorted([*names, ".nvvmcore-batch"])
    expected = opt(first, CSE).out
    assert expected.count(b"addi") == 1
    assert {Path("out", name).read_bytes() for name in names} == {expected}


@pytest.mark.parametrize(
    "source", ["in/**/*.mlir", "in/*", "file://{}/in", "file://{}/in/*/1*", "zip://top::file://{}/all.zip"]
)
def test_globs_and_urls_mirror_what_is_below_their_fixed_part(kernels, tmp_path, source):
    [first] = kernels(1)
    Path("in/sub").mkdir()
    moved = first.rename("in/sub/1.mlir")
    with zipfile.ZipFile("all.zip", "w") as archive:
        archive.write(moved, "top/sub/1.mlir")
    assert corpus.batch(source.format(tmp_path), "out")[:3] == (1, 0, [])
    assert tree("out") == [".nvvmcore-batch", "sub/1.mlir"]


def test_bad_and_huge_files_are_reported_and_the_others_go_on(command, kernels):
    paths = kernels(4)
    paths[1].write_text("func.func @f() {\n  arith.nothing\n}\n")
    Path("in/bomb.mlir.gz").write_bytes(gzip.compress(b" " * 100_000))
    Path("in/cut.mlir.gz").write_bytes(gzip.compress(paths[0].read_bytes())[:30])
    Path("in/dangling.mlir").symlink_to("nowhere")
    done = command("batch", "in", "-o", "out", "--max-bytes=64K", "--report=report.jsonl")
    assert done.status == 1
    assert "in/01.mlir:2:3: error: " in done.err
    assert "\n  arith.nothing\n  ^\n" in done.err
    assert "in/bomb.mlir.gz: error: cannot read it: it is larger than the limit of 65,536 bytes" in done.err
    assert "3 written, 0 up to date, 4 failed" in done.err
    assert tree("out") == [".nvvmcore-batch", "00.mlir", "02.mlir", "03.mlir"]
    report = {line["source"]: line for line in map(json.loads, Path("report.jsonl").read_text().splitlines())}
    failed = sorted(name for name, line in report.items() if line["status"] == "failed" and line["error"])
    assert failed == ["in/01.mlir", "in/bomb.mlir.gz", "in/cut.mlir.gz", "in/dangling.mlir"]
    assert report["in/00.mlir"]["output"] == os.path.realpath("out/00.mlir")


@pytest.mark.parametrize(
    ("argv", "complaint"),
    [
        ("in -o in", "would overwrite the input 'in/00.mlir'"),
        ("in -o link", "would overwrite the input 'in/00.mlir'"),
        ("links -o links", "would overwrite the input"),
        ("in/00.mlir -o links", "would overwrite the input"),
        ("in other -o out", "'in/00.mlir' and 'other/00.ll' would both be written to"),
        ("in", "name an output folder"),
        ("in -o out --in-place", "but not both"),
        ("in --in-place --emit=ptx", "keeps its format"),
        ("in --in-place --mlir-print-op-generic", "add --lossy"),
        ("in -o out --keep-source --emit=llvm", "only text can keep"),
        ("in -o out --lossy", "for --in-place only"),
        ("in/*/../* -o out", "leaves its own folder"),
        ("in -o memory://out", "local or mounted folder"),
        ("in -o edits.py", "cannot make the folder"),
        ("in missing -o out", "cannot read 'missing'"),
        ("in in/*.ll -o out", "names no .mlir"),
        ("nothing://x -o out", "Protocol not known"),
        ("-o out", "name at least one"),
        ("in -o out -p builtin.module(ces)", "ces"),
        ("in -o out --function edits.py:absent", "has no function 'absent'"),
        ("in -o out --emit=ptx --chip=sm_1", "not a known chip"),
        ("in -o out --chip=sm_80", "for PTX output only"),
        ("in -o out --timeout=nan", "the timeout must be"),
        ("in -o out --report in/00.mlir", "could overwrite an input"),
    ],
)
def test_a_run_that_cannot_work_is_refused_before_it_starts(command, kernels, argv, complaint):
    [first] = kernels(1)
    Path("link").symlink_to("in")
    Path("links").mkdir()
    Path("links/00.mlir").symlink_to(first)
    Path("other").mkdir()
    Path("other/00.ll").write_text("")
    before = first.read_bytes()
    done = command("batch", *argv.split())
    assert (done.status, done.err.count("\n")) == (1, 1)
    assert complaint in done.err
    assert (first.read_bytes(), tree("in"), Path("out").exists()) == (before, ["00.mlir"], False)


def test_an_output_folder_inside_the_source_is_not_read_again(kernels):
    kernels(2)
    assert [corpus.batch("in", "in/out")[:2] for _ in range(2)] == [(2, 0), (0, 2)]


def test_in_place_keeps_locations_compression_and_mode(kernels):
    [plain] = kernels(1)
    head = '// loc("x")\nfunc.func private @malloc(i32) attributes {note = "loc(1)"}\n'
    plain.write_text(head + DEAD)
    plain.chmod(0o640)
    Path("in/located.mlir.gz").write_bytes(gzip.compress((LOCATED + DEAD).encode()))
    assert corpus.batch("in", in_place=True, pipeline="builtin.module(cse)")[:3] == (2, 0, [])
    assert plain.read_text() == head + KEPT
    assert plain.stat().st_mode & 0o777 == 0o640
    assert gzip.decompress(Path("in/located.mlir.gz").read_bytes()).decode() == LOCATED + KEPT


def test_bytecode_keeps_locations_and_is_read_back(kernels):
    kernels(1)[0].write_text(LOCATED + DEAD)
    assert corpus.batch("in", "packed", emit="bytecode")[:3] == (1, 0, [])
    assert corpus.batch("packed", in_place=True, pipeline="builtin.module(cse)")[:3] == (1, 0, [])
    assert Path("packed/00.mlirbc").read_bytes().startswith(b"ML\xefR")
    assert corpus.batch("packed", "out", debug_info=True)[:3] == (1, 0, [])
    assert 'loc("front.py":7:3)' in Path("out/00.mlir").read_text()


def test_llvm_ir_is_written_and_read_and_compiled(command, kernels):
    pytest.importorskip("llvmlite")
    kernels(1)[0].write_text(LOCATED)
    assert command("batch", "in", "-o", "llvm", "--emit=llvm").status == 0
    assert "define ptx_kernel void @k()" in Path("llvm/00.ll").read_text()
    assert command("batch", "llvm", "-o", "ptx", "--emit=ptx", "--chip=sm_86").status == 0
    assert ".target sm_86" in Path("ptx/00.ptx").read_text()


def test_a_function_may_return_a_module_but_nothing_else_and_must_leave_valid_ir(kernels):
    kernels(3)

    def edit(module):
        if "k0" in str(module):
            return type(module).parse("module @fresh {}")
        if "k1" in str(module):
            return 7
        return module.body.operations[0].regions[0].blocks[0].operations[3].erase()

    errors = {result.source: result.error for result in corpus.batch("in", "out", function=edit).failures}
    assert "@fresh" in Path("out/00.mlir").read_text()
    assert "must return a module or None, not int" in errors["in/01.mlir"]
    assert "terminator" in errors["in/02.mlir"]


def test_a_terminal_gets_a_bar_with_the_rate_and_the_time_left(kernels, spawn):
    kernels(3)
    ours, theirs = pty.openpty()
    with open(ours, "rb", buffering=0) as terminal, open(theirs, "wb") as end:
        process = spawn(
            "nvvmcore", "batch", "in", "-o", "out", stderr=end, env=os.environ | {"TERM": "xterm"}
        )
        shown = b""
        while b"nvvmcore: " not in shown:
            shown += terminal.read(4096)
        assert process.wait() == 0
    assert all(part in shown for part in (b"3/3", b"files/s", b"left"))


@pytest.mark.parametrize("emit", ["text", "bytecode"])
def test_no_file_leaves_a_trace_in_the_next(opt, kernels, emit):
    texts = [
        'llvm.func @f(!llvm.struct<"node", (i{0}8)>)',
        "module attributes {{a.b = dense_resource<blob> : tensor<1xi8>}} {{}}\n"
        '{{-# dialect_resources: {{builtin: {{blob: "0x010000000{0}"}}}} #-}}',
        'module {{}}\n{{-# external_resources: {{tool: {{key: "{0}"}}}} #-}}',
        "module attributes {{a.b = distinct[0]<{0}>}} {{}}",
        "module attributes {{a.b = affine_map<(d0, d1) -> (d1 * {0} + d0)>, a.a{0}}} {{}}",
    ]
    paths = kernels(3 * len(texts))
    for number, path in enumerate(paths):
        if number % 3:
            path.write_text(texts[number // 3].format(number % 3))
    assert corpus.batch("in", "out", emit=emit, jobs=1)[:3] == (len(paths), 0, [])
    flags = ["--emit-bytecode"] * (emit == "bytecode")
    expected = [opt(f"in/{path.name}", *flags).out for path in paths]
    assert [path.read_bytes() for path in sorted(Path("out").glob("*.mlir*"))] == expected
