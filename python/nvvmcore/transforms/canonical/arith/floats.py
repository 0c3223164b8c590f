"""Float arithmetic. Few laws of algebra hold for both zeros, the infinities and NaN."""

from nvvmcore.dialects.arith import floats as ops
from nvvmcore.dialects.arith.enums import FastMathFlags
from nvvmcore.rewrite import RewritePatternSet, Variable, operators
from nvvmcore.transforms.canonical.arith.terms import f, x, y

patterns = RewritePatternSet()
rule = patterns.rule
neg, add, sub, mul, div = operators(ops.NegFOp, ops.AddFOp, ops.SubFOp, ops.MulFOp, ops.DivFOp)
INFINITY, NAN = float("inf"), float("nan")

rule(neg(neg(x)), x)
rule(add(x, -0.0), x)
rule(sub(x, 0.0), x)
for zero in (0.0, -0.0):
    rule(mul(x, y @ zero, Variable("f", flags=FastMathFlags.nnan | FastMathFlags.nsz)), y)
for scale in (mul, div):
    rule(scale(x, 1.0), x)
    rule(scale(neg(x), neg(y), f), scale(x, y, f))

for extreme, loser in zip(
    operators(ops.MaximumFOp, ops.MinimumFOp, ops.MaxNumFOp, ops.MinNumFOp),
    (-INFINITY, INFINITY, NAN, NAN),
    strict=True,
):
    rule(extreme(x, x), x)
    rule(extreme(x, loser), x)
