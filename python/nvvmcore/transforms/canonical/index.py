"""The algebra of indices, which holds at any width. Constants are evaluated by the ops' own folds."""

from nvvmcore.dialects.index import ops
from nvvmcore.rewrite import RewritePatternSet, Variable, operators, variables

patterns = RewritePatternSet()
rule = patterns.rule
add, sub, mul, cmp = operators(ops.AddOp, ops.SubOp, ops.MulOp, ops.CmpOp)
x, y = variables("x y")
a, b = variables("a b", constant=True)
v = Variable("v", constant=False)

rule(add(x, 0), x)
rule(sub(x, 0), x)
rule(mul(x, 1), x)

extremes = operators(ops.MaxSOp, ops.MaxUOp, ops.MinSOp, ops.MinUOp)
for join in (add, mul, *operators(ops.AndOp, ops.OrOp, ops.XOrOp), *extremes):
    rule(join(join(v, a), b), join(v, join(a, b)))

# A difference may wrap round, so its sign does not order its operands.
for predicate in (ops.IndexCmpPredicate.EQ, ops.IndexCmpPredicate.NE):
    rule(cmp(predicate, sub(x, y), 0), cmp(predicate, x, y))
    rule(cmp(predicate, 0, sub(x, y)), cmp(predicate, y, x))
