"""Fusing products into sums."""

from __future__ import annotations

from nvvmcore import ir
from nvvmcore.dialects import arith, math
from nvvmcore.rewrite import RewritePatternSet, apply_patterns_and_fold_greedily, operators, variables
from nvvmcore.transforms.base import Pass

add, mul, fma = operators(arith.AddFOp, arith.MulFOp, math.FmaOp)
x, y, z = variables("x y z")
f, g = variables("f g", flags=arith.FastMathFlags.contract)

_patterns = RewritePatternSet()
_patterns.rule(add(mul(x, y, f), z, g), fma(f & g, x, y, z))
_FUSING = _patterns.freeze()


class MathUpliftToFMA(Pass, name="math-uplift-to-fma"):
    """Turn the sum of a product and a value into math.fma, where both ops have the flag `contract`."""

    def run(self, op: ir.Operation) -> None:
        apply_patterns_and_fold_greedily(op, _FUSING)
