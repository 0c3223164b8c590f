"""Parts of numbers that were just put together, and ops that undo themselves."""

from nvvmcore.dialects.complex.functions import ConjOp, NegOp
from nvvmcore.dialects.complex.parts import BitcastOp, CreateOp, ImOp, ReOp
from nvvmcore.rewrite import RewritePatternSet, operators, variables

patterns = RewritePatternSet()
create, re, im, neg, conj, bitcast = operators(CreateOp, ReOp, ImOp, NegOp, ConjOp, BitcastOp)
x, y = variables("x y")

patterns.rule(re(create(x, y)), x)
patterns.rule(im(create(x, y)), y)
patterns.rule(create(re(x), im(x)), x)
for undone in (neg(neg(x)), conj(conj(x)), bitcast(x), bitcast(bitcast(x))):
    patterns.rule(undone, x)
