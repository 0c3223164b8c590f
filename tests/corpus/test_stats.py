"""Counts, the chip that a kernel needs, and names that stay text."""

import csv
import io
import json

from nvvmcore import corpus

MODULE = """
llvm.func @llvm.nvvm.read.ptx.sreg.clock() -> i32
llvm.func @ping() {
  llvm.call @pong() : () -> ()
  llvm.return
}
llvm.func @pong() {
  nvvm.cp.async.commit.group
  llvm.call @ping() : () -> ()
  llvm.return
}
llvm.func @calls() attributes {nvvm.kernel} {
  llvm.call @ping() : () -> ()
  llvm.return
}
llvm.func ptx_kernelcc @plain(%x: f32) {
  %0 = llvm.intr.sqrt(%x) : (f32) -> f32
  %1 = llvm.call_intrinsic "llvm.nvvm.ex2.approx.f"(%x) : (f32) -> f32
  %2 = llvm.call @llvm.nvvm.read.ptx.sreg.clock() : () -> i32
  llvm.return
}
module @inner {
  llvm.func @hopper() attributes {nvvm.kernel} {
    nvvm.wgmma.fence.aligned
    llvm.return
  }
}
"""
ODD = """
llvm.func @"=1+1"() attributes {nvvm.kernel} {
  "@SUM(A1).x"() : () -> ()
  "[bold]\\1B[2J.y"() : () -> ()
  llvm.return
}
"""


def test_counts_add_up_and_a_kernel_needs_what_it_calls(kernels):
    for path in kernels(2):
        path.write_text(MODULE)
    found = corpus.stats("in")
    assert (found.files, found.failures, found.ops["llvm.call"]) == (2, [], 8)
    assert found.dialects == {"builtin": 4, "llvm": 34, "nvvm": 4}
    assert found.intrinsics == {
        "llvm.sqrt": 2,
        "llvm.nvvm.ex2.approx.f": 2,
        "llvm.nvvm.read.ptx.sreg.clock": 2,
    }
    assert found.kernels[:3] == [
        ("in/00.mlir", "calls", 3, "sm_80"),
        ("in/00.mlir", "plain", 5, "sm_20"),
        ("in/00.mlir", "hopper", 3, "sm_90a"),
    ]


def test_a_bad_file_is_reported_beside_the_counts_of_the_rest(command, kernels):
    kernels(3)[0].write_text("?")
    done = command("stats", "in", "--format=json")
    found = json.loads(done.out)
    assert (done.status, found["files"], found["ops"]["arith.addi"]) == (1, 2, 4)
    assert found["failures"][0]["error"] == done.err.rstrip("\n")


def test_names_stay_text_in_a_spreadsheet_and_on_a_terminal(command, kernels):
    kernels(1)[0].write_text(ODD)
    sheet = command("stats", "in", "--format=csv", "--allow-unregistered-dialect").out.decode()
    rows = list(csv.reader(io.StringIO(sheet)))
    assert ["kernel", "'=1+1", "4", "sm_20", "in/00.mlir"] in rows
    assert ["op", "'@SUM(A1).x", "1", "", ""] in rows
    table = command("stats", "in", "--allow-unregistered-dialect").out.decode()
    assert "[bold]\\x1b[2J.y" in table
    assert "█" in table
    assert "\x1b" not in table + sheet


def test_a_survey_is_silent_about_hints_that_import_leaves_out(tmp_path, capfd):
    (tmp_path / "k.ll").write_text("define i1 @f(i8 %x) {\n %y = icmp samesign ult i8 %x, 1\n ret i1 %y\n}")
    assert [result.error for result in corpus.results(str, tmp_path)] == [None]
    assert not capfd.readouterr().err


def test_a_few_files_give_what_workers_give_for_them(command, kernels):
    paths = kernels(3)
    paths[0].write_text(MODULE)
    paths[1].write_text("?")
    names = ["in/02.mlir", "in/01.mlir", "in/00.mlir"]
    for arguments in ([*names, "--format=json"], [*names, "in/./00.mlir"], [names[2], "--max-bytes=9"]):
        here, there = command("stats", *arguments), command("stats", *arguments, "-j1")
        assert (here.status, here.out, here.err) == (1, there.out, there.err)


def test_a_time_limit_holds_for_one_file_too(command, kernels):
    done = command("stats", str(kernels(1)[0]), "--timeout=0.00001")
    assert "took longer than the limit" in done.err


def test_each_dump_of_a_log_is_an_input(command, opt, kernels):
    log = opt(kernels(1)[0], "--cse", "--mlir-print-ir-before-all", "--mlir-print-ir-after-all").err
    with open("passes.log", "w") as file:
        file.write(log)
    found = corpus.stats("passes.log")
    assert (found.files, found.ops["builtin.module"], found.ops["arith.addi"], found.failures) == (
        1,
        2,
        3,
        [],
    )
    assert command("batch", "passes.log", "-o", "out").status == 0
    with open("out/passes.log.mlir") as file:
        assert [line for line in file if "//" in line] == [
            line for line in log.splitlines(True) if "//" in line
        ]


def test_failures_are_grouped_by_cause(command, kernels):
    for number, path in enumerate(kernels(30)):
        path.write_text(
            f"acme.op{number}\n// -----\n" * 2 if number else "func.func @f() { return %a : i32 }"
        )
    done = command("stats", "in", "--format=json")
    assert [cause["count"] for cause in json.loads(done.out)["causes"]] == [58, 1]
    lines = done.err.splitlines()
    assert (len(lines), lines[0][:23], lines[4][:24]) == (
        7,
        "in/01.mlir:1:1: error: ",
        "in/00.mlir:1:25: error: ",
    )
    assert lines[3].startswith("nvvmcore: 58 failed for this cause; the others are in in/01.mlir, in/02")
    assert command("stats", "in", "--all-failures").err.count(": error: ") == 59
