"""`nvvmcore run`. A program in this folder must print what its OUT lines say."""

import re
import subprocess
import sys
from pathlib import Path

import pytest
from filecheck.matcher import Matcher
from filecheck.options import Options

HERE = Path(__file__).parent
RUNNER_LIBRARIES = [Path(f"/usr/lib/llvm-22/lib/libmlir_{name}runner_utils.so") for name in ("", "c_")]
BY_LIBRARY = "--finalize-memref-to-llvm"


def matches(path, output, tmp_path):
    (tmp_path / "output").write_bytes(output)
    options = Options(str(path), input_file=str(tmp_path / "output"), check_prefixes=["OUT"])
    return not Matcher.from_opts(options).run()


def spawn(*argv, stdin):
    return subprocess.run([sys.executable, "-m", "nvvmcore", "run", *argv], input=stdin, capture_output=True)


@pytest.mark.parametrize("flags", [(), (BY_LIBRARY,)])
def test_the_runtime_prints_and_copies(command, opt, flags, tmp_path):
    done = command("run", stdin=opt(HERE / "prints.mlir", *flags).out)
    assert done.status == 0, done.err
    assert matches(HERE / "prints.mlir", done.out, tmp_path)


@pytest.mark.parametrize(
    "options",
    [
        "",
        "index-bitwidth=32",
        "host-bare-ptr-calling-convention kernel-bare-ptr-calling-convention",
        "cubin-chip=sm_50 cubin-features=+ptx60 opt-level=0",
    ],
)
def test_the_pipelines_options_leave_the_result_alone(command, opt, options, tmp_path):
    lowered = opt(HERE / "two_kernels.mlir", f"--gpu-lower-to-nvvm-pipeline={options}")
    done = command("run", "--device=simulator", stdin=lowered.out)
    assert (lowered.err, done.err) == ("", "")
    assert matches(HERE / "two_kernels.mlir", done.out, tmp_path)


@pytest.mark.parametrize(
    ("options", "status", "cause"),
    [
        ("cubin-chip=sm_1", 1, "not a known chip"),
        ("opt-level=9", 1, "not 9"),
        ("ptxas-cmd-options=-v", 0, "not passed on"),
    ],
)
def test_the_pipeline_says_which_option_it_cannot_honour(opt, options, status, cause):
    done = opt(HERE / "two_kernels.mlir", f"--gpu-lower-to-nvvm-pipeline={options}")
    assert (done.status, cause in done.err, "PYTHONDEVMODE" in done.err) == (status, True, False)


@pytest.mark.skipif(not RUNNER_LIBRARIES[0].exists(), reason="MLIR's runner libraries are not installed")
def test_mlirs_libraries_print_the_same_bytes(opt):
    program = opt(HERE / "prints.mlir", BY_LIBRARY).out
    ours = spawn(stdin=program)
    theirs = spawn(f"--shared-libs={','.join(map(str, RUNNER_LIBRARIES))}", stdin=program)
    assert re.sub(rb"0x\w+", b"", ours.stdout) == re.sub(rb"0x\w+", b"", theirs.stdout) != b""
    assert ours.stderr != theirs.stderr  # each reports the differing element in its own words


def test_what_c_prints_stays_in_order():
    done = spawn(
        stdin=b"""llvm.func @putchar(i32) -> i32
      llvm.func @printComma()
      llvm.func @main() -> i32 {
        %0 = llvm.mlir.constant(65 : i32) : i32
        llvm.call @putchar(%0) : (i32) -> i32
        llvm.call @printComma() : () -> ()
        llvm.call @putchar(%0) : (i32) -> i32
        llvm.return %0 : i32
      }"""
    )
    assert (done.returncode, done.stdout) == (0, b"A, A65\n")


@pytest.mark.parametrize(
    ("constant", "printed"),
    [("-3 : i32", b"-3\n"), ("8589934592 : i64", b"8589934592\n"), ("42.5 : f32", b"4.250000e+01\n")],
)
def test_the_result_is_printed(command, constant, printed):
    kind = constant.split()[-1]
    text = f"func.func @entry() -> {kind} {{ %0 = arith.constant {constant} return %0 : {kind} }}"
    done = command("run", "-e", "entry", "-O3", f"--entry-point-result={kind}", stdin=text.encode())
    assert done == (0, printed, "")


@pytest.mark.parametrize(
    ("text", "flags", "cause"),
    [
        ("func.func @f() { return }", [], "defines no function @main"),
        ("func.func @main(%0: i32) { return }", [], "must take no arguments"),
        ("func.func @main() { return }", ["--entry-point-result=f32"], "returns void, but"),
        ("func.func @main() { return }", ["--shared-libs=absent.so"], "absent.so"),
        ("func.func private @f() func.func @main() { call @f() : () -> () return }", [], "uses @f,"),
        (
            "func.func private @printF32() func.func @main() { call @printF32() : () -> () return }",
            [],
            "takes value",
        ),
        ("func.func @main() {\n %0 = arith.constant dense<1> : tensor<2xi8> return }", [], ":2:7: error:"),
        ("\nllvm.mlir.global thread_local @x() : i32 func.func @main() { return }", [], ":2:1: error:"),
    ],
)
def test_trouble_is_reported_with_its_cause(command, text, flags, cause):
    done = command("run", *flags, stdin=text.encode())
    assert (done.status, done.out) == (1, b"")
    assert cause in done.err
    assert "PYTHONDEVMODE" not in done.err
