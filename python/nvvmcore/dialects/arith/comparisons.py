"""Comparing values, and choosing between them."""

from nvvmcore.define import attribute, bools_like, cheap_to_repeat, native, operand, pure, result, same_as
from nvvmcore.dialects.arith.base import ElementwiseOp, bools, floats, integers
from nvvmcore.dialects.arith.enums import CmpFPredicate, CmpIPredicate, FastMathFlags, FastMathFlagsAttr


class CmpIOp(ElementwiseOp, name="cmpi"):
    """Say whether a relation holds between two integers."""

    predicate = attribute(CmpIPredicate)
    lhs = operand(integers)
    rhs = operand(same_as("lhs"))
    result = result(bools_like("lhs"))
    traits = (pure, cheap_to_repeat)
    fold = native("int.compare")
    syntax = "$predicate `,` $lhs `,` $rhs attr-dict `:` type($lhs)"


class CmpFOp(ElementwiseOp, name="cmpf"):
    """Say whether a relation holds between two floats."""

    predicate = attribute(CmpFPredicate)
    lhs = operand(floats)
    rhs = operand(same_as("lhs"))
    fastmath = attribute(FastMathFlagsAttr, default=FastMathFlags.none)
    result = result(bools_like("lhs"))
    traits = (pure,)
    fold = native("float.compare")
    syntax = "$predicate `,` $lhs `,` $rhs (`fastmath` `` $fastmath^)? attr-dict `:` type($lhs)"


class SelectOp(ElementwiseOp, name="select"):
    """Choose one of two values without branching: whole by an `i1`, or element by element by a mask."""

    condition = operand(bools)
    true_value = operand()
    false_value = operand(same_as("true_value"))
    result = result(same_as("true_value"))
    traits = (pure, cheap_to_repeat)
    checks = (native("arith.select"),)
    fold = native("select")
    syntax = """$condition `,` $true_value `,` $false_value attr-dict
        `:` custom<arith.select_types>(type($condition), type($result))"""
