"""Float arithmetic. It follows IEEE 754, but for what an op's fast-math flags allow."""

from nvvmcore.define import attribute, commutative, operand, pure, result, same_as
from nvvmcore.dialects.arith.base import ElementwiseOp, floats
from nvvmcore.dialects.arith.enums import FastMathFlags, FastMathFlagsAttr


class _Binary(ElementwiseOp):
    lhs = operand(floats)
    rhs = operand(same_as("lhs"))
    fastmath = attribute(FastMathFlagsAttr, default=FastMathFlags.none)
    result = result(same_as("lhs"))
    traits = (pure,)
    syntax = "$lhs `,` $rhs (`fastmath` `` $fastmath^)? attr-dict `:` type($result)"


class _Commutative(_Binary):
    traits = (commutative,)


class NegFOp(ElementwiseOp, name="negf"):
    """Flip the sign."""

    operand = operand(floats)
    fastmath = attribute(FastMathFlagsAttr, default=FastMathFlags.none)
    result = result(same_as("operand"))
    traits = (pure,)
    syntax = "$operand (`fastmath` `` $fastmath^)? attr-dict `:` type($result)"


class AddFOp(_Commutative, name="addf"):
    """Add."""


class SubFOp(_Binary, name="subf"):
    """Subtract."""


class MulFOp(_Commutative, name="mulf"):
    """Multiply."""


class DivFOp(_Binary, name="divf"):
    """Divide."""


class RemFOp(_Binary, name="remf"):
    """Give the remainder, with the sign of `lhs`, as C's `fmod` does."""


class MaximumFOp(_Commutative, name="maximumf"):
    """Give the greater value, or a NaN if either is one. Plus zero is above minus zero."""


class MinimumFOp(_Commutative, name="minimumf"):
    """Give the lesser value, or a NaN if either is one. Minus zero is below plus zero."""


class MaxNumFOp(_Commutative, name="maxnumf"):
    """Give the greater value. If one is a NaN, give the other."""


class MinNumFOp(_Commutative, name="minnumf"):
    """Give the lesser value. If one is a NaN, give the other."""
