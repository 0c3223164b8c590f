"""Building, reading and rewriting ops from Python. Bar the rule, the same code runs on both sides."""

import subprocess
import sys
from collections.abc import Callable
from importlib import import_module
from typing import Any

from cases import OURS, Measure, cases
from inputs import Input, generated, scaled
from suites.packages import BOTH, Package, on_module

STEPS = scaled(12_500)  # of eight ops
BUILT = [Input("built_100k", "100k ops")], BOTH


def build(package: Package, context: Any) -> Any:
    ir = package.ir
    arith, func, nvvm = (package.load(f"dialects.{name}") for name in ("arith", "func", "nvvm"))
    with context, ir.Location.unknown():
        module, i32, f32 = ir.Module.create(), ir.IntegerType.get_signless(32), ir.F32Type.get()
        with ir.InsertionPoint(module.body):
            body = func.FuncOp("kernel", ([i32, f32], [])).add_entry_block()
        with ir.InsertionPoint(body):
            mask, value = body.arguments
            for step in range(STEPS):
                number = arith.constant(i32, step)
                lane = arith.addi(nvvm.read_ptx_sreg_tid_x(), number)
                offset = arith.AndIOp(lane, mask).result
                other = nvvm.rcp_approx_ftz_f(value)
                is_low = arith.cmpi(arith.CmpIPredicate.ult, offset, number)
                value = arith.select(is_low, arith.mulf(value, other), other)
            func.ReturnOp([])
    return module


@cases(BUILT)
def test_build(measure: Measure, source: Input, side: str) -> None:
    package = Package(side)
    assert measure("Build arith and nvvm ops", build, lambda: (package, package.context())).operation.verify()


@cases(BUILT)
def test_walk(measure: Measure, source: Input, side: str) -> None:
    package = Package(side)

    def walk(module: Any) -> int:
        found, advance = 0, package.ir.WalkResult.ADVANCE

        def visit(op: Any) -> Any:
            nonlocal found
            found += op.name == "arith.addi"
            return advance

        module.operation.walk(visit)
        return found

    assert measure("`walk` with a callback", walk, lambda: (build(package, package.context()),)) == STEPS


@cases(BUILT)
def test_operand_types(measure: Measure, source: Input, side: str) -> None:
    package = Package(side)

    def floats(module: Any) -> int:
        f32, block = package.ir.F32Type.get(module.context), module.body.operations[0].regions[0].blocks[0]
        return sum(operand.type == f32 for op in block for operand in op.operands)

    found = measure("Read each operand's type", floats, lambda: (build(package, package.context()),))
    assert found == 5 * STEPS


@cases(([Input("modules", "`ir`, `arith` and `nvvm`", rounds=7)], BOTH))
def test_start(measure: Measure, source: Input, side: str) -> None:
    """The program times itself, so that Python's own start-up counts on neither side."""
    name = Package(side).name
    program = (
        f"import time; start = time.perf_counter(); from {name} import ir\n"
        f"from {name}.dialects import arith, nvvm; ir.Context(); print(time.perf_counter() - start)"
    )
    command = [sys.executable, "-c", program]
    measure.reported("Import, and make a context", lambda: float(subprocess.check_output(command)))


def as_rule() -> Callable[[Any], Any]:
    from nvvmcore import rewrite
    from nvvmcore.dialects import arith

    (add, sub), (x, y) = rewrite.operators(arith.AddIOp, arith.SubIOp), rewrite.variables("x y")
    patterns = rewrite.RewritePatternSet()
    patterns.rule(sub(add(x, y), y), x)
    return lambda module: rewrite.walk_and_apply_patterns(module, patterns.freeze()) or module


def as_callback() -> Callable[[Any], Any]:
    rewrite = import_module("jaxlib.mlir._mlir_libs._mlir").rewrite
    arith = import_module("jaxlib.mlir.dialects.arith")

    def cancel(op: Any, rewriter: Any) -> bool:
        if isinstance(total := op.lhs.owner, arith.AddIOp):
            x, y = total.operands
            if (subtracted := op.rhs) in (y, x):
                rewriter.replace_op(op, [x if subtracted == y else y])
                return False
        return True

    def run(module: Any) -> Any:
        with module.context:
            patterns = rewrite.RewritePatternSet()
            patterns.add(arith.SubIOp, cancel)
            rewrite.walk_and_apply_patterns(module.operation, patterns.freeze())
        return module

    return run


@cases(([generated("sums", 200_000)], BOTH))
def test_rule(measure: Measure, source: Input, side: str) -> None:
    """The walk driver, since the greedy one would fold this without the pattern."""
    run = as_rule() if side == OURS else as_callback()
    module = on_module(measure, "A rule, against a Python callback", run)
    assert str(module).count("arith.subi") == source.path().read_text().count("arith.subi") // 2
