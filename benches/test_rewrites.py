"""`canonicalize,cse`, and a user's rule, against jaxlib's release build of MLIR.

Each round works on a newly parsed module, and a warm-up round loads our patterns. Neither side verifies.
"""

import importlib
from collections.abc import Callable
from typing import Any

import pytest
from pytest_benchmark.fixture import BenchmarkFixture

from inputs import GENERATED, REAL, SIZES, Input
from ratios import OURS, Ratios
from sides import Side, on_both_sides


def run_rounds(
    benchmark: BenchmarkFixture, parse: Callable[[], Any], run: Callable[[Any], None], rounds: int
) -> Any:
    """Time `run` on new modules, and give the last."""
    held: list[Any] = []

    def setup() -> None:
        held.clear()
        held.append(parse())

    benchmark.pedantic(lambda: run(held[0]), setup=setup, rounds=rounds, warmup_rounds=1)
    return held[0]


@on_both_sides
@pytest.mark.parametrize(
    "source",
    [one for one in GENERATED + REAL if one.shape in ("small", "huge", "tiles") or "mosaic" in one.name],
    ids=lambda one: one.name,
)
def test_canonicalize_cse(benchmark: BenchmarkFixture, ratios: Ratios, side: Side, source: Input) -> None:
    benchmark.group = f"canonicalize,cse {source.name}"
    passes = importlib.import_module(
        "nvvmcore.passmanager" if side.name == OURS else "jaxlib.mlir.passmanager"
    )
    text = side.text(source)

    def run(module: Any) -> None:
        manager = passes.PassManager.parse("builtin.module(canonicalize,cse)", module.context)
        manager.enable_verifier(False)
        manager.run(module.operation)

    module = run_rounds(
        benchmark, lambda: side.ir.Module.parse(text, context=side.context()), run, source.rounds
    )
    assert module.operation.verify()
    ratios.add("canonicalize,cse", "ms", source.name, side.name, benchmark.stats["min"] * 1e3)


def sums(ops: int) -> str:
    """One block of `(x + y) - z`, in half of which z is y."""
    lines = ["func.func @sums(%v0: i32, %y: i32, %z: i32) -> i32 {"]
    for n in range(ops // 2):
        lines.append(f"%s{n} = arith.addi %v{n}, %y : i32")
        lines.append(f"%v{n + 1} = arith.subi %s{n}, %{'yz'[n % 2]} : i32")
    return "\n".join([*lines, f"return %v{ops // 2} : i32", "}"])


def as_rule() -> Callable[[Any], None]:
    from nvvmcore import rewrite
    from nvvmcore.dialects import arith

    (add, sub), (x, y) = rewrite.operators(arith.AddIOp, arith.SubIOp), rewrite.variables("x y")
    patterns = rewrite.RewritePatternSet()
    patterns.rule(sub(add(x, y), y), x)
    return lambda module: rewrite.walk_and_apply_patterns(module, patterns.freeze())


def as_callback() -> Callable[[Any], None]:
    rewrite = importlib.import_module("jaxlib.mlir._mlir_libs._mlir").rewrite
    arith = importlib.import_module("jaxlib.mlir.dialects.arith")

    def cancel(op: Any, rewriter: Any) -> bool:
        if isinstance(total := op.lhs.owner, arith.AddIOp):
            x, y = total.operands
            if (subtracted := op.rhs) in (y, x):
                rewriter.replace_op(op, [x if subtracted == y else y])
                return False
        return True

    def run(module: Any) -> None:
        with module.context:
            patterns = rewrite.RewritePatternSet()
            patterns.add(arith.SubIOp, cancel)
            rewrite.walk_and_apply_patterns(module.operation, patterns.freeze())

    return run


@on_both_sides
@pytest.mark.parametrize("size", SIZES)
def test_user_pattern(benchmark: BenchmarkFixture, ratios: Ratios, side: Side, size: str) -> None:
    """The walk driver, since the greedy one would fold this without the pattern."""
    benchmark.group = f"user's pattern {size}"
    text, run = sums(SIZES[size]), as_rule() if side.name == OURS else as_callback()
    module = run_rounds(benchmark, lambda: side.ir.Module.parse(text, context=side.context()), run, rounds=3)
    assert str(module).count("arith.subi") == SIZES[size] // 4
    ratios.add("user's pattern", "ms", f"sums_{size}", side.name, benchmark.stats["min"] * 1e3)
