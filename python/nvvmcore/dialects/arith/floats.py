"""Float arithmetic. It follows IEEE 754, but for what an op's fast-math flags allow."""

from nvvmcore.define import attribute, commutative, native, operand, pure, result, same_as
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
    fold = native("float.neg")
    syntax = "$operand (`fastmath` `` $fastmath^)? attr-dict `:` type($result)"


class AddFOp(_Commutative, name="addf"):
    """Add."""

    fold = native("float.add")


class SubFOp(_Binary, name="subf"):
    """Subtract."""

    fold = native("float.sub")


class MulFOp(_Commutative, name="mulf"):
    """Multiply."""

    fold = native("float.mul")


class DivFOp(_Binary, name="divf"):
    """Divide."""

    fold = native("float.div")


class RemFOp(_Binary, name="remf"):
    """Give the remainder, with the sign of `lhs`, as C's `fmod` does."""

    fold = native("float.rem")


class MaximumFOp(_Commutative, name="maximumf"):
    """Give the greater value, or a NaN if either is one. Plus zero is above minus zero."""

    fold = native("float.maximum")


class MinimumFOp(_Commutative, name="minimumf"):
    """Give the lesser value, or a NaN if either is one. Minus zero is below plus zero."""

    fold = native("float.minimum")


class MaxNumFOp(_Commutative, name="maxnumf"):
    """Give the greater value. If one is a NaN, give the other."""

    fold = native("float.maxnum")


class MinNumFOp(_Commutative, name="minnumf"):
    """Give the lesser value. If one is a NaN, give the other."""

    fold = native("float.minnum")
