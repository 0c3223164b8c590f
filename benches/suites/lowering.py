"""The whole lowering to the llvm dialect, against mlir-opt: jaxlib's MLIR does not offer these passes.

Both sides are timed in their own process, over the passes alone, and neither verifies between them.
"""

import json
import os
import subprocess
from collections.abc import Iterator
from functools import partial

from inputs import MLIR_OPT, TILES, Input, generated
from measuring import OURS, Case, Figures, timed
from suites.packages import Package

LOWER = "Lower to llvm"
STAGES = ("scf-to-cf", "arith-to-llvm", "func-to-llvm", "cf-to-llvm")
PASSES = (*(f"convert-{stage}" for stage in STAGES), "reconcile-unrealized-casts")
# MLIR's expansion leaves affine ops where ours leaves arith, so only the peer runs `lower-affine`.
TILE_PASSES = (
    "expand-strided-metadata",
    "lower-affine",
    "convert-vector-to-llvm",
    "finalize-memref-to-llvm",
    *PASSES[1:],
)
PIPELINE = "gpu-lower-to-nvvm-pipeline{cubin-format=isa cubin-chip=sm_80 cubin-features=+ptx80}"
LOOPS = generated("loops", 200_000)


def our_round(source: Input, passes: tuple[str, ...] | None) -> Figures:
    """With no passes, `lower_to_llvm` does the same work in one walk."""
    figures: Figures = {}
    side = Package()
    module, lowering = side.parse(side.text(source), side.context()), side.load("transforms.lowering")
    with timed(figures, LOWER):
        if passes:
            side.run_passes(module, ",".join(name for name in passes if name != "lower-affine"))
        else:
            lowering.lower_to_llvm(module)
    assert module.operation.verify()
    assert module.body.operations[-1].operation.name == "llvm.func"
    return figures


def peer_round(source: Input, passes: tuple[str, ...]) -> Figures:
    flags = ["--verify-each=false", "--mlir-timing", "--mlir-output-format=json", "-o", os.devnull]
    command = [MLIR_OPT, f"--pass-pipeline=builtin.module({','.join(passes)})", *flags, source.path()]
    timings = json.loads(subprocess.run(command, capture_output=True, check=True).stderr)
    rows = [row for row in timings if row.get("name") not in (None, "Parser", "Output", "Rest", "Total")]
    assert len(rows) >= len(passes)
    return {LOWER: sum(float(row["wall"]["duration"]) for row in rows)}


def cases() -> Iterator[Case]:
    # The peer's time on one block is quadratic.
    for source in (LOOPS, generated("one_block", 20_000), generated("chain", 200_000), TILES):
        passes = TILE_PASSES if source is TILES else PASSES
        sides = {OURS: partial(our_round, source, passes), "mlir-opt": partial(peer_round, source, passes)}
        if source in (LOOPS, TILES):
            sides[f"{OURS}, `lower_to_llvm`"] = partial(our_round, source, None)
        yield Case("lower", source, sides)
    for name, source, passes in (
        ("convert-to-llvm", generated("chain", 200_000), ("convert-to-llvm",)),
        ("gpu-to-llvm", generated("programs", 50_000), ("gpu.module(convert-gpu-to-nvvm)", "gpu-to-llvm")),
        ("gpu-lower-to-nvvm-pipeline", generated("programs", 50_000), (PIPELINE,)),
    ):
        sides = {OURS: partial(our_round, source, passes), "mlir-opt": partial(peer_round, source, passes)}
        yield Case(name, source, sides)
    largest = generated("loops", 2_000_000)
    yield Case("lower", largest, {OURS: partial(our_round, largest, PASSES)})
