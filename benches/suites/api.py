"""Building, reading and rewriting ops from Python. Bar the rule, the same code runs on both sides."""

import subprocess
import sys
from collections.abc import Callable, Iterator
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import Any

from inputs import Input, generated, scaled
from measuring import OURS, Case, Figures, timed
from suites.packages import BOTH, Package

STEPS = scaled(12_500)  # of eight ops
SUMS = generated("sums", 200_000)


def build(side: Package, context: Any) -> Any:
    ir = side.load("ir")
    arith, func, nvvm = (side.load(f"dialects.{name}") for name in ("arith", "func", "nvvm"))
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


def ops_round(side: Package) -> Figures:
    figures: Figures = {}
    ir, context, found = side.load("ir"), side.context(), 0
    advance, f32 = ir.WalkResult.ADVANCE, ir.F32Type.get(context)

    def visit(op: Any) -> Any:
        nonlocal found
        found += op.name == "arith.addi"
        return advance

    with timed(figures, "Build arith and nvvm ops"):
        module = build(side, context)
    assert module.operation.verify()
    with timed(figures, "`walk` with a callback"):
        module.operation.walk(visit)
    assert found == STEPS
    block = module.body.operations[0].regions[0].blocks[0]
    with timed(figures, "Read each operand's type"):
        floats = sum(operand.type == f32 for op in block for operand in op.operands)
    assert floats == 5 * STEPS
    return figures


def start_round(side: Package) -> Figures:
    """The program times itself, so that Python's own start-up counts on neither side."""
    program = (
        "import time; start = time.perf_counter()\n"
        f"from {side.package} import ir\n"
        f"from {side.package}.dialects import arith, nvvm\n"
        "ir.Context(); print(time.perf_counter() - start)"
    )
    return {"Import, and make a context": float(subprocess.check_output([sys.executable, "-c", program]))}


def as_rule() -> Callable[[Any], None]:
    from nvvmcore import rewrite
    from nvvmcore.dialects import arith

    (add, sub), (x, y) = rewrite.operators(arith.AddIOp, arith.SubIOp), rewrite.variables("x y")
    patterns = rewrite.RewritePatternSet()
    patterns.rule(sub(add(x, y), y), x)
    return lambda module: rewrite.walk_and_apply_patterns(module, patterns.freeze())


def as_callback() -> Callable[[Any], None]:
    rewrite = import_module("jaxlib.mlir._mlir_libs._mlir").rewrite
    arith = import_module("jaxlib.mlir.dialects.arith")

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


def rule_round(side: Package) -> Figures:
    """The walk driver, since the greedy one would fold this without the pattern."""
    figures: Figures = {}
    text, run = side.text(SUMS), as_rule() if side.name == OURS else as_callback()
    module = side.parse(text, side.context())
    with timed(figures, "A rule, against a Python callback"):
        run(module)
    assert str(module).count("arith.subi") == text.count(b"arith.subi") // 2
    return figures


def cases() -> Iterator[Case]:
    for work, source, round_ in (
        ("api", Input("built_100k", "100k ops", Path), ops_round),
        ("start", Input("modules", "`ir`, `arith` and `nvvm`", Path), start_round),
        ("rule", SUMS, rule_round),
    ):
        yield Case(work, source, {side.name: partial(round_, side) for side in BOTH})
