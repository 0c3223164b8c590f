"""What only a real process shows: its imports, signals, pipes and limits."""

import os
import resource
import signal
import subprocess
import sys
from pathlib import Path

import pytest

import nvvmcore

OPT = [sys.executable, "-m", "nvvmcore", "opt"]
LARGE = b"".join(b"func.func private @f%d()\n" % i for i in range(5000))
SLOW_IMPORTS = """argparse cloudpickle csv dataclasses fsspec json llvmlite pathlib pickle rich sqlite3
    subprocess tempfile threading"""


def imported_by(*arguments):
    program = "import sys; from nvvmcore.cli import run; print('\\0', run(sys.argv[1:]), *sys.modules)"
    # Without `site`, no other package's start-up hook adds imports.
    command = [sys.executable, "-S", "-c", program, *arguments]
    environment = os.environ | {
        "PYTHONPATH": os.pathsep.join([str(Path(nvvmcore.__file__).parent.parent), *sys.path])
    }
    status, *modules = subprocess.check_output(command, env=environment, text=True).split("\0")[1].split()
    assert status == "0"
    return set(modules)


@pytest.mark.parametrize(
    ("line", "needed"),
    [
        ("opt FILE", ""),
        ("translate --mlir-to-llvmir FILE", ""),
        ("stats FILE", "threading"),
        ("diff FILE FILE", "threading"),
        ("compile FILE", "pathlib subprocess threading"),
    ],
)
def test_good_input_imports_nothing_slow(pytestconfig, line, needed):
    example = pytestconfig.rootpath / "examples" / "warp_reduce.mlir"
    imported = imported_by(*(example if word == "FILE" else word for word in line.split()))
    assert set(SLOW_IMPORTS.split()) & imported <= set(needed.split())


def test_a_usual_kernel_imports_no_definition_and_not_even_typing(tmp_path):
    (tmp_path / "in").write_text("""
        #unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_C, file = <"k.py" in ".">,
            isOptimized = true, emissionKind = LineTablesOnly>
        llvm.func @f(%p: !llvm.ptr {llvm.align = 16}) attributes {unit = #unit, nvvm.kernel, llvm.other} {
            %0 = nvvm.read.ptx.sreg.tid.x range <i32, 0, 64> : i32
            %1 = nvvm.shfl.sync bfly %0, %0, %0, %0 : i32 -> i32
            %2 = llvm.zext %1 : i32 to i64
            llvm.store %2, %p : i64, !llvm.ptr
            "other.op"() : () -> ()
            llvm.return
        }""")
    loaded = imported_by("opt", "--allow-unregistered-dialect", tmp_path / "in")
    assert not loaded & {"enum", "typing", "nvvmcore.define", "nvvmcore.dialects.llvm", "nvvmcore.ir"}


def test_a_python_check_imports_only_its_own_family(tmp_path):
    (tmp_path / "in").write_text("""
        func.func @f(%x: f32) {
            %0 = vector.broadcast %x : f32 to vector<4xf32>
            %1 = arith.addf %x, %x : f32
            return
        }""")
    loaded = {name.removeprefix("nvvmcore.dialects.") for name in imported_by("opt", tmp_path / "in")}
    assert "vector.shapes" in loaded
    assert not loaded & {"arith", "func", "vector.accesses"}


def test_a_float_intrinsic_and_an_older_spelling_load_only_their_own_families(tmp_path):
    (tmp_path / "in").write_text("""
        llvm.func @f(%x: f32, %p: !llvm.ptr<3>) {
            %0 = llvm.intr.maxnum(%x, %x) : (f32, f32) -> f32
            nvvm.mbarrier.inval.shared %p : !llvm.ptr<3>
            llvm.return
        }""")
    loaded = {name.rpartition(".")[2] for name in imported_by("opt", tmp_path / "in")}
    assert "spellings" in loaded
    assert not loaded & {"gpu", "integers", "rounding", "trigonometry"}


def test_all_output_is_flushed_before_the_process_ends(opt):
    assert subprocess.check_output(OPT, input=LARGE) == opt(stdin=LARGE).out


def test_a_closed_pipe_gets_one_line():
    reader, writer = os.pipe()
    os.close(reader)
    with open(writer, "wb") as pipe:
        done = subprocess.run(OPT, input=LARGE, stdout=pipe, stderr=subprocess.PIPE, check=False)
    assert (done.returncode, done.stderr) == (
        1,
        b"nvvmcore: error: cannot write standard output: Broken pipe\n",
    )


def test_running_out_of_room_keeps_the_old_output(tmp_path):
    out = tmp_path / "out"
    out.write_bytes(b"old")
    done = subprocess.run(
        [sys.executable, "-B", *OPT[1:], "-o", out],
        input=LARGE,
        capture_output=True,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000)),
        check=False,
    )
    assert (done.returncode, done.stderr) == (
        1,
        f"nvvmcore: error: cannot write '{out}': File too large\n".encode(),
    )
    assert (out.read_bytes(), list(tmp_path.iterdir())) == (b"old", [out])


def test_ctrl_c_gets_one_line_and_leaves_no_file(tmp_path):
    # More errors than a pipe holds keep the command waiting with its output open.
    with subprocess.Popen(
        [*OPT, "--split-input-file", "-o", tmp_path / "out"],
        stdin=subprocess.PIPE,
        stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        process.stdin.write(b"nonsense\n// -----\n" * 20_000)
        process.stdin.close()
        process.stderr.readline()
        process.send_signal(signal.SIGINT)
        err = process.stderr.read()
    assert process.returncode == 130
    assert err.endswith(b"nvvmcore: interrupted\n")
    assert b"Traceback" not in err
    assert list(tmp_path.iterdir()) == []
