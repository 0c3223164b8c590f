"""The whole lowering to the llvm dialect, against mlir-opt-22: jaxlib's MLIR does not offer these passes.

Both sides are timed in their own process, over the passes alone, and neither verifies between them.
`lower_to_llvm` does the same work in one walk, and is set against the same pipeline.
"""

import json
import shutil
import subprocess
from collections.abc import Callable
from functools import cache
from typing import Any

import pytest
from pytest_benchmark.fixture import BenchmarkFixture

from inputs import SIZES
from ratios import OURS, Ratios
from test_rewrites import run_rounds
from tiles import tiles

PEER = "mlir-opt-22"
ROUNDS = 3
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
HEADER = "(%n: index, %v0: f32, %one: index, %k: f32) -> f32 {"
LOOP_OPS = 12


def loop(number: int) -> str:
    """A loop around a choice, which turns `%v{number}` into the next."""
    return f"""%v{number + 1} = scf.for %i = %one to %n step %one iter_args(%x = %v{number}) -> f32 {{
  %j = arith.muli %i, %n : index
  %w = arith.index_cast %j : index to i32
  %f = arith.sitofp %w : i32 to f32
  %c = arith.constant {number % 97}.5 : f32
  %less = arith.cmpf olt, %x, %f : f32
  %y = scf.if %less -> f32 {{
    %p = arith.mulf %x, %k fastmath<contract> : f32
    scf.yield %p : f32
  }} else {{
    %s = arith.addf %x, %c : f32
    scf.yield %s : f32
  }}
  scf.yield %y : f32
}}"""


def function(name: str, loops: int) -> str:
    return "\n".join([f"func.func @{name}{HEADER}", *map(loop, range(loops)), f"return %v{loops} : f32", "}"])


def many_functions(ops: int) -> str:
    return "\n".join(function(f"f{number}", 10) for number in range(ops // (10 * LOOP_OPS + 2)))


def one_block(ops: int) -> str:
    return function("f", ops // LOOP_OPS)


def chain(ops: int) -> str:
    """A block for every two ops, each of which hands an index to the next."""
    links = (
        f"^b{n}(%i{n}: index):\n%j{n} = arith.addi %i{n}, %one : index\ncf.br ^b{n + 1}(%j{n} : index)"
        for n in range(ops // 2)
    )
    end = f"^b{ops // 2}(%last: index):\nreturn %v0 : f32\n}}"
    return "\n".join([f"func.func @f{HEADER}", "cf.br ^b0(%n : index)", *links, end])


def passes_for(shape: Callable[[int], str]) -> tuple[str, ...]:
    return TILE_PASSES if shape is tiles else PASSES


def by_passes(module: Any, passes: tuple[str, ...]) -> None:
    from nvvmcore.passmanager import PassManager

    pipeline = ",".join(name for name in passes if name != "lower-affine")
    manager = PassManager.parse(f"builtin.module({pipeline})", module.context)
    manager.enable_verifier(False)
    manager.run(module.operation)


def at_once(module: Any, _: tuple[str, ...]) -> None:
    from nvvmcore.transforms.lowering import lower_to_llvm

    lower_to_llvm(module)


@cache
def peer_seconds(shape: Callable[[int], str], ops: int) -> float:
    flags = [
        f"--pass-pipeline=builtin.module({','.join(passes_for(shape))})",
        "--verify-each=false",
        "--mlir-timing",
        "--mlir-output-format=json",
    ]
    text = shape(ops)

    def once() -> float:
        done = subprocess.run(
            [PEER, *flags, "-o", "/dev/null"], input=text, text=True, capture_output=True, check=True
        )
        rows = [row for row in json.loads(done.stderr) if row.get("name", "").endswith("Pass")]
        assert len(rows) == len(passes_for(shape))
        return sum(float(row["wall"]["duration"]) for row in rows)

    return min(once() for _ in range(ROUNDS))


@pytest.mark.parametrize("run", [by_passes, at_once])
@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("shape", [many_functions, one_block, chain, tiles])
def test_lowering(
    benchmark: BenchmarkFixture,
    ratios: Ratios,
    shape: Callable[[int], str],
    size: str,
    run: Callable[[Any, tuple[str, ...]], None],
) -> None:
    from nvvmcore import ir

    measure, source, text = f"lowering {run.__name__}", f"{shape.__name__}_{size}", shape(SIZES[size])
    benchmark.group = f"lowering {source}"
    module = run_rounds(
        benchmark,
        lambda: ir.Module.parse(text, context=ir.Context()),
        lambda module: run(module, passes_for(shape)),
        ROUNDS,
    )
    assert module.operation.verify()
    assert module.body.operations[0].operation.name == "llvm.func"
    ratios.add(measure, "ms", source, OURS, benchmark.stats["min"] * 1e3)
    # The larger size is there to show that our time is linear.
    if shutil.which(PEER) and SIZES[size] == min(SIZES.values()):
        ratios.add(measure, "ms", source, PEER, peer_seconds(shape, SIZES[size]) * 1e3)
