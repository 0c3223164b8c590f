"""Building and reading IR from Python. The same code runs on both sides, with only the package changed."""

import subprocess
import sys
from importlib import import_module
from typing import Any

from pytest_benchmark.fixture import BenchmarkFixture

from ratios import Ratios
from sides import Side, on_both_sides

OPS = 100_000
OPS_IN_A_STEP = 8
ROUNDS = 5


def build(side: Side, context: Any) -> Any:
    ir = side.ir
    arith, func, nvvm = (
        import_module(f"{side.package}.dialects.{name}") for name in ("arith", "func", "nvvm")
    )
    with context, ir.Location.unknown():
        module, i32, f32 = ir.Module.create(), ir.IntegerType.get_signless(32), ir.F32Type.get()
        with ir.InsertionPoint(module.body):
            body = func.FuncOp("kernel", ([i32, f32], [])).add_entry_block()
        with ir.InsertionPoint(body):
            mask, value = body.arguments
            for step in range(OPS // OPS_IN_A_STEP):
                number = arith.constant(i32, step)
                lane = arith.addi(nvvm.read_ptx_sreg_tid_x(), number)
                offset = arith.AndIOp(lane, mask).result
                other = nvvm.rcp_approx_ftz_f(value)
                is_low = arith.cmpi(arith.CmpIPredicate.ult, offset, number)
                value = arith.select(is_low, arith.mulf(value, other), other)
            func.ReturnOp([])
    return module


def record(benchmark: BenchmarkFixture, ratios: Ratios, side: Side, measure: str, source: str) -> None:
    ratios.add(measure, "ms", source, side.name, benchmark.stats["min"] * 1e3)


@on_both_sides
def test_api_build(benchmark: BenchmarkFixture, ratios: Ratios, side: Side) -> None:
    modules: list[Any] = []

    def setup() -> tuple[tuple[Any], dict[str, Any]]:
        modules.clear()
        return (side.context(),), {}

    benchmark.pedantic(lambda context: modules.append(build(side, context)), setup=setup, rounds=ROUNDS)
    assert modules[0].operation.verify()
    record(benchmark, ratios, side, "build", "mixed_100k")


@on_both_sides
def test_api_walk(benchmark: BenchmarkFixture, ratios: Ratios, side: Side) -> None:
    module, advance = build(side, side.context()), side.ir.WalkResult.ADVANCE

    def walk() -> int:
        found = 0

        def visit(op: Any) -> Any:
            nonlocal found
            found += op.name == "arith.addi"
            return advance

        module.operation.walk(visit)
        return found

    assert benchmark.pedantic(walk, rounds=ROUNDS) == OPS // OPS_IN_A_STEP
    record(benchmark, ratios, side, "walk", "mixed_100k")


@on_both_sides
def test_api_operands(benchmark: BenchmarkFixture, ratios: Ratios, side: Side) -> None:
    module = build(side, side.context())
    f32 = side.ir.F32Type.get(module.context)

    def count() -> int:
        block = module.body.operations[0].regions[0].blocks[0]
        return sum(operand.type == f32 for op in block for operand in op.operands)

    assert benchmark.pedantic(count, rounds=ROUNDS) == 5 * OPS // OPS_IN_A_STEP
    record(benchmark, ratios, side, "read operands", "mixed_100k")


@on_both_sides
def test_api_import(benchmark: BenchmarkFixture, ratios: Ratios, side: Side) -> None:
    """The program times itself, so that Python's own start-up counts on neither side."""
    program = (
        "import time; start = time.perf_counter()\n"
        f"from {side.package} import ir\n"
        f"from {side.package}.dialects import arith, nvvm\n"
        "ir.Context(); print(time.perf_counter() - start)"
    )
    seconds: list[float] = []
    benchmark.pedantic(
        lambda: seconds.append(float(subprocess.check_output([sys.executable, "-c", program]))), rounds=15
    )
    ratios.add("import", "ms", "ir, arith, nvvm", side.name, min(seconds) * 1e3)
