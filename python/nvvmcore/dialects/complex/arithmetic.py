"""Arithmetic and comparison."""

from nvvmcore.define import attribute, i1, operand, result, same_as, signless_integer
from nvvmcore.dialects.arith.enums import FastMathFlagsAttr
from nvvmcore.dialects.complex.base import FLAGS, BinaryOp, ComplexOp, of_floats


class AddOp(BinaryOp, name="add"):
    """Add."""


class SubOp(BinaryOp, name="sub"):
    """Subtract."""


class MulOp(BinaryOp, name="mul"):
    """Multiply."""


class DivOp(BinaryOp, name="div"):
    """Divide."""


class PowOp(BinaryOp, name="pow"):
    """Raise `lhs` to the power `rhs`, by the principal logarithm."""


class PowiOp(ComplexOp, name="powi"):
    """Raise `lhs` to a signed integer power."""

    lhs = operand(of_floats)
    rhs = operand(signless_integer)
    fastmath = attribute(FastMathFlagsAttr, optional=True)
    result = result(same_as("lhs"))
    syntax = f"$lhs `,` $rhs {FLAGS} `:` type($result) `,` type($rhs)"


class _Comparison(ComplexOp):
    lhs = operand(of_floats)
    rhs = operand(same_as("lhs"))
    result = result(i1)
    syntax = "$lhs `,` $rhs attr-dict `:` type($lhs)"


class EqualOp(_Comparison, name="eq"):
    """Say whether both parts are equal. A NaN equals nothing."""


class NotEqualOp(_Comparison, name="neq"):
    """Say whether either part differs, or is a NaN."""
