"""The math ops that are not one intrinsic each."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from math import inf

from nvvmcore import define, ir
from nvvmcore.dialects import arith, llvm, math
from nvvmcore.transforms.lowering.expansions import cmpi, number
from nvvmcore.transforms.lowering.instructions import constant, fast_math, members, resized
from nvvmcore.transforms.lowering.rows import by_lanes, by_rows
from nvvmcore.transforms.lowering.tables import Traced, lowers
from nvvmcore.transforms.lowering.tracing import only_if
from nvvmcore.transforms.lowering.types import integer, is_native, struct, width_of, with_element

# A power is unrolled, with a few ops for each bit of its exponent.
_WIDEST_POWER = 128
_Formula = Callable[..., Sequence[ir.Value]]


def _formula(
    source: type[define.Op], unroll: Callable[..., list[ir.Value]] = by_rows, *, keeps_flags: bool = True
) -> Callable[[_Formula], Traced]:
    """Make a row from a function of a row of each operand. What that builds gets the op's flags."""

    def row(formula: _Formula) -> Traced:
        @lowers(source)
        def lower(op: ir.OpView, fastmath: arith.FastMathFlags) -> list[ir.Value]:
            types = [result.type for result in op.results]
            only_if(is_native(types[0]))
            results = unroll(types, op.operands, lambda _, *rows: formula(*rows))
            for new in ir.InsertionPoint.current.block:
                if keeps_flags and "fastmathFlags" in new.attributes:
                    new.attributes["fastmathFlags"] = llvm.FastmathFlagsAttr.get(fast_math(fastmath))
            return results

        return lower

    return row


def _is(value: ir.Value, number: float) -> ir.Value:
    return llvm.fcmp("oeq", value, constant(number, value.type))


# Near zero, 1 + x and e^x lose digits. These two take the slope of the logarithm from the rounded number,
# where the errors cancel. No flag may let that be reordered.


@_formula(math.ExpM1Op, keeps_flags=False)
def expm1(x: ir.Value) -> list[ir.Value]:
    power = llvm.intr_exp(x)
    less = llvm.fsub(power, constant(1, x.type))
    corrected = llvm.select(_is(less, 0), x, llvm.fmul(less, llvm.fdiv(x, llvm.intr_log(power))))
    return [llvm.select(llvm.fcmp("olt", llvm.intr_fabs(x), constant(1, x.type)), corrected, less)]


@_formula(math.Log1pOp, keeps_flags=False)
def log1p(x: ir.Value) -> list[ir.Value]:
    total = llvm.fadd(constant(1, x.type), x)
    corrected = llvm.fmul(llvm.intr_log(total), llvm.fdiv(x, llvm.fsub(total, constant(1, x.type))))
    return [llvm.select(llvm.or_(_is(total, 1), _is(total, inf)), x, corrected)]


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
    only_if(width_of(exponent.type) <= 32)
    return [llvm.intr_powi(base.type, base, resized(exponent, integer(32), signed=True))]


@lowers(math.FPowIOp)
def wide_power(lhs: ir.Value, rhs: ir.Value) -> ir.Value:
    """No library takes an exponent of more than 32 bits as an integer. As an f64 it may lose its last bit."""
    only_if(width_of(rhs.type) > 32 and is_native(lhs.type) and width_of(lhs.type) <= 64)
    double = with_element(lhs.type, ir.F64Type.get())
    base = lhs if lhs.type == double else arith.extf(double, lhs)
    size = math.powf(math.absf(base), arith.sitofp(double, rhs))
    power = arith.select(
        arith.trunci(with_element(rhs.type, integer(1)), rhs), math.copysign(size, base), size
    )
    return power if lhs.type == double else arith.truncf(lhs.type, power)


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
