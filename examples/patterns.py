"""Peephole optimisations, as rules that run natively and as a Python function.

python examples/patterns.py
"""

from nvvmcore import ir, rewrite
from nvvmcore.define import f32
from nvvmcore.dialects import arith, nvvm
from nvvmcore.rewrite import Computed, Variable, operators

SOURCE = """
func.func @scale(%index: i32, %total: f32) -> (i32, i32, f32) {
  %c32 = arith.constant 32 : i32
  %one = arith.constant 1.0 : f32
  %row = arith.muli %index, %c32 : i32
  %lane = arith.remui %index, %c32 : i32
  nvvm.barrier0
  nvvm.barrier0
  %share = arith.divf %one, %total fastmath<afn> : f32
  return %row, %lane, %share : i32, i32, f32
}
"""

patterns = rewrite.RewritePatternSet()
mul, shl, rem, and_ = operators(arith.MulIOp, arith.ShLIOp, arith.RemUIOp, arith.AndIOp)
sub, div, reciprocal = operators(arith.SubIOp, arith.DivFOp, nvvm.RcpApproxFtzF32Op)
x, c = Variable("x"), Variable("c", constant=True)


def is_power_of_two(c: int) -> bool:
    """Rules call this once for each distinct constant."""
    return c > 0 and c.bit_count() == 1


patterns.rule(mul(x, c), shl(x, Computed(lambda c: c.bit_length() - 1)), where=is_power_of_two)
# `c - 1` is folded as it is made.
patterns.rule(rem(x, c), and_(x, sub(c, 1)), where=is_power_of_two)
patterns.rule(div(1.0, x, Variable("approximate", flags=arith.FastMathFlags.afn), type=f32), reciprocal(x))


def drop_repeated_barrier(op: ir.OpView, rewriter: rewrite.PatternRewriter) -> bool | None:
    """A function can look at what a rule cannot: here, the next op."""
    following = ir.InsertionPoint.after(op).ref_operation
    if following is None or following.name != op.name:
        return True
    rewriter.erase_op(op)
    return None


patterns.add(nvvm.Barrier0Op, drop_repeated_barrier)

if __name__ == "__main__":
    module = ir.Module.parse(SOURCE, ir.Context())
    rewrite.apply_patterns_and_fold_greedily(module, patterns.freeze())
    print(module)
