"""Lowering and other passes, against mlir-opt: jaxlib's MLIR does not offer them.

Both sides are timed in their own process, over the passes alone, and neither verifies between them.
"""

import json
import os
import subprocess
import sys
from functools import partial

import pytest

from cases import OURS, Measure, RefusalError, cases
from inputs import LOOPS, MLIR_OPT, TILES, Input, generated, real
from suites.packages import Package, on_module

LOWER, SIDES, AT_ONCE = "Lower to llvm", (OURS, "mlir-opt"), f"{OURS}, `lower_to_llvm`"
TO_LLVM = "convert-arith-to-llvm,convert-func-to-llvm,convert-cf-to-llvm,reconcile-unrealized-casts"
OF_LOOPS = f"convert-scf-to-cf,{TO_LLVM}"
OF_TILES = f"expand-strided-metadata,lower-affine,convert-vector-to-llvm,finalize-memref-to-llvm,{TO_LLVM}"
CHAIN, PROGRAMS = generated("chain", 200_000), generated("programs", 50_000)
STENCILS, FORMULAS = generated("stencils", 200_000), generated("formulas", 50_000)
VECTORS = generated("vectors", 20_000)

# A title, the input, the passes, and text that they must leave none of.
PASSES = [
    ("inline", generated("calls", 1000, "functions", rounds=1), "inline", "call @f1("),
    ("convert-nvgpu-to-nvvm", generated("fragments", 20_000), "convert-nvgpu-to-nvvm", "nvgpu.mma"),
    ("convert-gpu-to-nvvm", generated("subgroups", 10_000), "gpu.module(convert-gpu-to-nvvm)", "gpu.all"),
    ("lower-affine", STENCILS, "lower-affine", "affine."),
    ("convert-complex-to-standard", FORMULAS, "convert-complex-to-standard", "complex.div"),
    ("convert-complex-to-llvm", FORMULAS, "convert-complex-to-llvm{complex-range=improved}", "complex.div"),
    ("convert-vector-to-scf", VECTORS, "convert-vector-to-scf{full-unroll}", "[true, true]"),
    (
        "convert-vector-to-llvm",
        VECTORS,
        "convert-vector-to-scf{full-unroll},convert-vector-to-llvm",
        "vector.transfer",
    ),
    ("math-uplift-to-fma", VECTORS, "math-uplift-to-fma", "arith.addf"),
    ("convert-math-to-nvvm", VECTORS, "convert-math-to-nvvm", "math.exp"),
    ("convert-to-llvm", CHAIN, "convert-to-llvm", "cf.br"),
    ("gpu-to-llvm", PROGRAMS, "gpu.module(convert-gpu-to-nvvm),gpu-to-llvm", "gpu.alloc"),
    (
        "gpu-lower-to-nvvm-pipeline",
        PROGRAMS,
        "gpu-lower-to-nvvm-pipeline{cubin-format=isa cubin-chip=sm_80 cubin-features=+ptx80}",
        "gpu.module",
    ),
]

FIRST_LOWERING = """
import sys, time
from nvvmcore import ir, passmanager
module = ir.Module.parseFile(sys.argv[1], ir.Context())
start = time.perf_counter()
from nvvmcore.transforms.lowering import lower_to_llvm
passmanager.PassManager.parse("builtin.module(gpu-kernel-outlining)", module.context).run(module.operation)
[kernels] = (op for op in module.body if op.operation.name == "gpu.module")
lower_to_llvm(kernels, device=True)
print(time.perf_counter() - start)"""


def in_mlir_opt(source: Input, passes: str) -> float:
    flags = ["--verify-each=false", "--mlir-timing", "--mlir-output-format=json", "--emit-bytecode"]
    command = [MLIR_OPT, f"--pass-pipeline=builtin.module({passes})", *flags, "-o", os.devnull, source.path()]
    done = subprocess.run(command, capture_output=True, check=False)
    if done.returncode:
        raise RefusalError(done.stderr[:200])
    timings = json.loads(done.stderr)
    rows = [row for row in timings if row.get("name") not in (None, "Parser", "Output", "Rest", "Total")]
    assert rows
    return sum(float(row["wall"]["duration"]) for row in rows)


def run(measure: Measure, title: str, passes: str, gone: str) -> None:
    if OURS not in measure.side:
        nearest = passes.replace("math-to-nvvm", "math-to-libm")  # which mlir-opt-22 has in its place
        measure.reported(title, partial(in_mlir_opt, measure.source, nearest))
        return
    package = Package(OURS)
    lower = package.load("transforms.lowering").lower_to_llvm
    # MLIR's expansion of a memref's metadata leaves affine ops where ours leaves arith.
    in_turn = partial(package.run_passes, passes=passes.replace("metadata,lower-affine", "metadata"))
    module = on_module(
        measure, title, (lambda module: lower(module) or module) if measure.side == AT_ONCE else in_turn
    )
    assert module.operation.verify()
    assert gone in measure.source.path().read_text()
    assert gone not in module.operation.get_asm(assume_verified=True)


@cases(
    ([LOOPS, TILES], [*SIDES, AT_ONCE]),
    ([generated("one_block", 20_000), CHAIN], SIDES),  # the peer's time on one block is quadratic
    ([generated("loops", 2_000_000, rounds=2)], [OURS]),
)
def test_lower(measure: Measure, source: Input, side: str) -> None:
    run(measure, LOWER, OF_TILES if source is TILES else OF_LOOPS, "func.func")


@cases((real("mosaic/*[0-9].mlir"), [OURS]))
def test_lower_first(measure: Measure, source: Input, side: str) -> None:
    """With outlining the kernel and importing the lowerings. MLIR lowers none of these files."""
    command = [sys.executable, "-c", FIRST_LOWERING, source.path()]
    measure.reported(f"{LOWER}, in a new process", lambda: float(subprocess.check_output(command)))


@pytest.mark.parametrize("side", SIDES[::-1], ids=["peer", "ours"])
@pytest.mark.parametrize(
    ("name", "source", "passes", "gone"),
    [pytest.param(*row, id=row[0], marks=[pytest.mark.slow] * row[1].slow) for row in PASSES],
)
def test_pass(measure: Measure, name: str, source: Input, passes: str, gone: str, side: str) -> None:
    run(measure, f"`{name}`", passes, gone)
