"""Sums, products, quotients and extremes of integers."""

from __future__ import annotations

from collections.abc import Callable

from nvvmcore.define import TypeInfo
from nvvmcore.dialects.arith import integers as ops
from nvvmcore.dialects.arith.base import bools, sized_integers
from nvvmcore.dialects.arith.enums import CmpIPredicate, IntegerOverflowFlags
from nvvmcore.rewrite import SIGNED_MAX, SIGNED_MIN, RewritePatternSet, Variable, operators, variables
from nvvmcore.transforms.canonical.arith.terms import (
    a,
    b,
    cmp,
    f,
    g,
    sext,
    v,
    width,
    x,
    y,
)

patterns = RewritePatternSet()
rule = patterns.rule
add, sub, add_carry = operators(ops.AddIOp, ops.SubIOp, ops.AddUIExtendedOp)
mul, mul_signed, mul_unsigned = operators(ops.MulIOp, ops.MulSIExtendedOp, ops.MulUIExtendedOp)
div_signed, div_unsigned = operators(ops.DivSIOp, ops.DivUIOp)
nsw, nuw = IntegerOverflowFlags.nsw, IntegerOverflowFlags.nuw
f_nsw, g_nsw = variables("f g", flags=nsw)

rule(add(x, 0), x)
rule(add(sub(x, y), y), x)
rule(sub(x, 0), x)
rule(sub(x, x), 0)
rule(sub(add(x, y), y), x)
rule(sub(x, sub(x, y)), y)
rule(mul(x, 0), 0)
rule(mul(x, 1), x)


def _gather(
    pattern: Callable[[Variable, Variable], object],
    replacement: Callable[[object], object],
    exact: Callable[[int, int], int],
    kept: IntegerOverflowFlags = IntegerOverflowFlags.none,
) -> None:
    """Add the rule that joins the constants of two ops into one, whose `exact` value may not fit its type.

    If it does fit, the new op computes the same whole number, and so may keep the promise not to wrap.
    """

    def fits(a: int, b: int, a_type: TypeInfo) -> bool:
        half = 1 << width(a_type, index=32) >> 1
        return -half <= exact(a, b) < half

    rule(pattern(f_nsw, g_nsw), replacement(f_nsw & g_nsw & (nsw | kept)), where=fits)
    rule(pattern(f, g), replacement(f & g & kept))


# Were `v` a constant that does not fold, such as a resource, these would regroup three constants for ever.
_gather(lambda f, g: add(add(v, a, f), b, g), lambda h: add(v, add(a, b), h), lambda a, b: a + b, nuw)
_gather(lambda f, g: add(sub(v, a, f), b, g), lambda h: add(v, sub(b, a), h), lambda a, b: b - a)
_gather(lambda f, g: add(sub(a, v, f), b, g), lambda h: sub(add(a, b), v, h), lambda a, b: a + b)
_gather(lambda f, g: sub(add(v, a, f), b, g), lambda h: add(v, sub(a, b), h), lambda a, b: a - b)
_gather(lambda f, g: sub(b, add(v, a, f), g), lambda h: sub(sub(b, a), v, h), lambda a, b: b - a, nuw)
_gather(lambda f, g: sub(sub(v, a, f), b, g), lambda h: sub(v, add(a, b), h), lambda a, b: a + b, nuw)
_gather(lambda f, g: sub(sub(a, v, f), b, g), lambda h: sub(sub(a, b), v, h), lambda a, b: a - b, nuw)
_gather(lambda f, g: sub(b, sub(v, a, f), g), lambda h: sub(add(a, b), v, h), lambda a, b: a + b)
_gather(lambda f, g: sub(b, sub(a, v, f), g), lambda h: add(v, sub(b, a), h), lambda a, b: b - a)
_gather(lambda f, g: mul(mul(v, a, f), b, g), lambda h: mul(v, mul(a, b), h), lambda a, b: a * b, nuw)
rule(add(x, mul(y, -1)), sub(x, y))
rule(sub(sub(x, y, f), x, g), sub(0, y, f & g))

rule(add_carry(x, 0), (x, False))
rule(add_carry(x, y), (add(x, y), None))
rule(mul_unsigned(x, 1), (x, 0))
for product in (mul_signed, mul_unsigned):
    rule(product(x, 0), (0, 0))
    rule(product(x, y), (mul(x, y), None))
# As an i1, 1 is minus one.
wide = Variable("wide", type=sized_integers & ~bools)
rule(mul_signed(wide, 1), (wide, sext(cmp(CmpIPredicate.slt, wide, 0))))

for quotient in (div_signed, div_unsigned, *operators(ops.CeilDivSIOp, ops.CeilDivUIOp, ops.FloorDivSIOp)):
    rule(quotient(x, 1), x)
for remainder in operators(ops.RemSIOp, ops.RemUIOp):
    rule(remainder(x, 1), 0)
rule(div_signed(mul(x, y, f_nsw), y), x)
rule(div_unsigned(mul(x, y, Variable("f", flags=nuw)), y), x)

for extreme, loser, winner in zip(
    operators(ops.MaxSIOp, ops.MinSIOp, ops.MaxUIOp, ops.MinUIOp),
    (SIGNED_MIN, SIGNED_MAX, 0, -1),
    (SIGNED_MAX, SIGNED_MIN, -1, 0),
    strict=True,
):
    rule(extreme(x, x), x)
    rule(extreme(x, loser), x)
    rule(extreme(x, y @ winner), y)
