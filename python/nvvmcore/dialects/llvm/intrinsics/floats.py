"""Intrinsics on floats, which work on each element of a vector."""

from __future__ import annotations

from nvvmcore.define import (
    attribute,
    i32,
    operand,
    pure,
    result,
    same_as,
    signless_integer,
)
from nvvmcore.dialects.llvm.intrinsics.base import CALL, Fastmath, Intrinsic
from nvvmcore.dialects.llvm.types import floats, llvm_type


class FloatUnary(Fastmath):
    """A function of one float."""

    in_ = operand(floats)
    res = result(llvm_type, same_as("in"))
    overloaded_arguments = (0,)
    syntax = CALL


class FloatBinary(Fastmath):
    """A function of two floats."""

    a = operand(floats)
    b = operand(floats, same_as("a"))
    res = result(llvm_type, same_as("a"))
    overloaded_arguments = (0,)
    syntax = CALL


class FloatTernary(FloatBinary):
    """A function of three floats."""

    c = operand(floats, same_as("a"))


class FloatToOther(Fastmath):
    """A function of a float whose result's type is stated."""

    val = operand(floats)
    res = result(llvm_type)
    syntax = CALL


class FloatAndPower(FloatToOther):
    """A function of a float and an integer."""

    power = operand(signless_integer)
    overloaded_arguments = (0, 1)


class FAbsOp(FloatUnary, name="intr.fabs"):
    """Clear the sign."""


class SqrtOp(FloatUnary, name="intr.sqrt"):
    """Take the square root."""


class ExpOp(FloatUnary, name="intr.exp"):
    """Raise e to a power."""


class Exp2Op(FloatUnary, name="intr.exp2"):
    """Raise 2 to a power."""


class Exp10Op(FloatUnary, name="intr.exp10"):
    """Raise 10 to a power."""


class LogOp(FloatUnary, name="intr.log"):
    """Take the natural logarithm."""


class Log2Op(FloatUnary, name="intr.log2"):
    """Take the logarithm to base 2."""


class Log10Op(FloatUnary, name="intr.log10"):
    """Take the logarithm to base 10."""


class CopySignOp(FloatBinary, name="intr.copysign"):
    """Give `a` the sign of `b`."""


class PowOp(FloatBinary, name="intr.pow"):
    """Raise `a` to the power `b`."""


class MaxNumOp(FloatBinary, name="intr.maxnum"):
    """Take the larger, passing over a quiet NaN."""


class MinNumOp(FloatBinary, name="intr.minnum"):
    """Take the smaller, passing over a quiet NaN."""


class MaximumOp(FloatBinary, name="intr.maximum"):
    """Take the larger, or NaN if either is one."""


class MinimumOp(FloatBinary, name="intr.minimum"):
    """Take the smaller, or NaN if either is one."""


class FMAOp(FloatTernary, name="intr.fma"):
    """Compute `a * b + c` with one rounding."""


class FMulAddOp(FloatTernary, name="intr.fmuladd"):
    """Compute `a * b + c`, with one rounding or two as is faster."""


class PowIOp(FloatAndPower, name="intr.powi"):
    """Raise a float to an integer power."""


class LoadExpOp(FloatAndPower, name="intr.ldexp"):
    """Multiply by 2 to an integer power."""


class FractionExpOp(FloatToOther, name="intr.frexp"):
    """Split a float into a struct of its fraction and its exponent."""

    overloaded_results = (0, 1)


class IsFPClass(Intrinsic, name="intr.is.fpclass"):
    """Test whether a float is in any of the classes, such as infinite or subnormal, that a mask names."""

    in_ = operand(floats)
    bit = attribute(i32)
    res = result(llvm_type)
    traits = (pure,)
    overloaded_arguments = (0,)
    immediates = {"bit": 1}
