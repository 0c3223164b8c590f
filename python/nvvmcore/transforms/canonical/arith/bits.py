"""Bitwise logic and shifts."""

from nvvmcore.dialects.arith import integers as ops
from nvvmcore.rewrite import RewritePatternSet, operators
from nvvmcore.transforms.canonical.arith.terms import (
    inner,
    like_x,
    sext,
    shr_signed,
    shr_unsigned,
    x,
    xor,
    y,
    zext,
)

patterns = RewritePatternSet()
rule = patterns.rule
and_, or_, shl = operators(ops.AndIOp, ops.OrIOp, ops.ShLIOp)

for logic, neutral, absorbing in ((and_, -1, 0), (or_, 0, -1)):
    rule(logic(x, x), x)
    rule(logic(x, neutral), x)
    rule(logic(x, y @ absorbing), y)
    rule(logic(x, xor(x, -1)), absorbing)
    rule(logic(x, inner @ logic(x, y)), inner)

rule(xor(x, 0), x)
rule(xor(x, x), 0)
rule(xor(xor(x, y), y), x)

for logic in (and_, or_, xor):
    for extend in (sext, zext):
        rule(logic(extend(x), extend(like_x)), extend(logic(x, like_x)))

for shift in (shl, shr_signed, shr_unsigned):
    rule(shift(x, 0), x)
