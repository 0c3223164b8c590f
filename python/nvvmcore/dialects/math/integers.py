"""Functions of integers."""

from nvvmcore.define import native, operand, result, same_as
from nvvmcore.dialects.arith.base import integers
from nvvmcore.dialects.math.base import MathOp


class _Unary(MathOp):
    operand = operand(integers)
    result = result(same_as("operand"))
    syntax = "$operand attr-dict `:` type($operand)"


class AbsIOp(_Unary, name="absi"):
    """Give the magnitude of a signed integer. The least one stays as it is."""

    fold = native("int.abs")


class CountLeadingZerosOp(_Unary, name="ctlz"):
    """Count the zeros above the highest set bit. Zero gives the width."""

    fold = native("int.leading_zeros")


class CountTrailingZerosOp(_Unary, name="cttz"):
    """Count the zeros below the lowest set bit. Zero gives the width."""

    fold = native("int.trailing_zeros")


class CtPopOp(_Unary, name="ctpop"):
    """Count the set bits."""

    fold = native("int.count_ones")


class IPowIOp(MathOp, name="ipowi"):
    """Raise `lhs` to the power `rhs`. Both are signed."""

    fold = native("int.pow")
    lhs = operand(integers)
    rhs = operand(same_as("lhs"))
    result = result(same_as("lhs"))
    syntax = "$lhs `,` $rhs attr-dict `:` type($lhs)"
