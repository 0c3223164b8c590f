"""The math ops that are not one intrinsic each."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from nvvmcore import define, ir
from nvvmcore.dialects import arith, llvm, math
from nvvmcore.transforms.lowering.expansions import cmpi, number
from nvvmcore.transforms.lowering.instructions import constant, fast_math, members
from nvvmcore.transforms.lowering.rows import by_lanes, by_rows
from nvvmcore.transforms.lowering.tables import Traced, lowers
from nvvmcore.transforms.lowering.tracing import only_if
from nvvmcore.transforms.lowering.types import is_native, struct, width_of

# A power is unrolled, with a few ops for each bit of its exponent.
_WIDEST_POWER = 128
_Formula = Callable[..., Sequence[ir.Value]]


def _formula(
    source: type[define.Op], unroll: Callable[..., list[ir.Value]] = by_rows
) -> Callable[[_Formula], Traced]:
    """Make a row from a function of a row of each operand. What that builds gets the op's flags."""

    def row(formula: _Formula) -> Traced:
        @lowers(source)
        def lower(op: ir.OpView, fastmath: arith.FastMathFlags) -> list[ir.Value]:
            types = [result.type for result in op.results]
            only_if(is_native(types[0]))
            results = unroll(types, op.operands, lambda _, *rows: formula(*rows))
            for new in ir.InsertionPoint.current.block:
                if "fastmathFlags" in new.attributes:
                    new.attributes["fastmathFlags"] = llvm.FastmathFlagsAttr.get(fast_math(fastmath))
            return results

        return lower

    return row


@_formula(math.ExpM1Op)
def expm1(x: ir.Value) -> list[ir.Value]:
    one = constant(1, x.type)
    return [llvm.fsub(llvm.intr_exp(x), one)]


@_formula(math.Log1pOp)
def log1p(x: ir.Value) -> list[ir.Value]:
    return [llvm.intr_log(llvm.fadd(constant(1, x.type), x))]


@_formula(math.RsqrtOp)
def rsqrt(x: ir.Value) -> list[ir.Value]:
    return [llvm.fdiv(constant(1, x.type), llvm.intr_sqrt(x))]


@_formula(math.ClampFOp)
def clamp(x: ir.Value, least: ir.Value, most: ir.Value) -> list[ir.Value]:
    return [llvm.intr_maximum(llvm.intr_minimum(x, most), least)]


@_formula(math.SincosOp)
def sincos(x: ir.Value) -> list[ir.Value]:
    return members(llvm.intr_sincos(struct(x.type, x.type), x))


@_formula(math.FPowIOp, by_lanes)
def float_power(base: ir.Value, exponent: ir.Value) -> list[ir.Value]:
    """LLVM's intrinsic has one exponent for all lanes, and the op has one for each."""
    return [llvm.intr_powi(base.type, base, exponent)]


@lowers(math.IPowIOp)
def integer_power(lhs: ir.Value, rhs: ir.Value) -> ir.Value:
    """Square and multiply. A negative exponent gives zero, unless the base is 1 or -1."""
    only_if(width_of(lhs.type) <= _WIDEST_POWER)
    zero, one = number(0, lhs.type), number(1, lhs.type)
    power, square, bit = one, lhs, one
    for _ in range(width_of(lhs.type)):
        power = arith.select(cmpi("ne", arith.andi(rhs, bit), zero), arith.muli(power, square), power)
        square, bit = arith.muli(square, square), arith.addi(bit, bit)
    minus_one = number(-1, lhs.type)
    is_other = arith.andi(cmpi("ne", lhs, one), cmpi("ne", lhs, minus_one))
    return arith.select(arith.andi(is_other, cmpi("slt", rhs, zero)), zero, power)
