"""Intrinsics on floats, which work on each element of a vector."""

from __future__ import annotations

from nvvmcore.define import (
    EnumConstraint,
    TypeInfo,
    attribute,
    check,
    i32,
    i64,
    int_attr,
    native,
    operand,
    pure,
    result,
    same_as,
    signless_integer,
)
from nvvmcore.dialects.llvm.enums import FPExceptionBehavior, RoundingMode
from nvvmcore.dialects.llvm.intrinsics.base import CALL, Fastmath, Intrinsic
from nvvmcore.dialects.llvm.types import floats, llvm_float, llvm_type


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


class RoundToInteger(Intrinsic):
    """A rounding whose result is an integer."""

    val = operand(floats)
    res = result(llvm_type)
    traits = (pure,)
    overloaded_results = overloaded_arguments = (0,)
    syntax = CALL


class Constrained(Intrinsic):
    """A conversion that states how it treats floating-point exceptions."""

    arg_0 = operand(llvm_type)
    res = result(llvm_type)
    traits = (pure,)
    overloaded_results = overloaded_arguments = (0,)
    effects_rule = native("llvm.constrained")


class ConstrainedRounding(Constrained):
    """A conversion that also states how it rounds."""

    roundingmode = attribute(
        (EnumConstraint(RoundingMode) & int_attr(i64, max=RoundingMode.Dynamic.value)).described(
            "a case of RoundingMode other than `invalid`"
        )
    )
    fpExceptionBehavior = attribute(FPExceptionBehavior)
    immediates = {"roundingmode": 1, "fpExceptionBehavior": 2}
    syntax = "$arg_0 $roundingmode $fpExceptionBehavior attr-dict `:` type($arg_0) `to` type($res)"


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


class SinOp(FloatUnary, name="intr.sin"):
    """Take the sine of an angle in radians."""


class CosOp(FloatUnary, name="intr.cos"):
    """Take the cosine of an angle in radians."""


class TanOp(FloatUnary, name="intr.tan"):
    """Take the tangent of an angle in radians."""


class ASinOp(FloatUnary, name="intr.asin"):
    """Find the angle that has this sine."""


class ACosOp(FloatUnary, name="intr.acos"):
    """Find the angle that has this cosine."""


class ATanOp(FloatUnary, name="intr.atan"):
    """Find the angle that has this tangent."""


class SinhOp(FloatUnary, name="intr.sinh"):
    """Take the hyperbolic sine."""


class CoshOp(FloatUnary, name="intr.cosh"):
    """Take the hyperbolic cosine."""


class TanhOp(FloatUnary, name="intr.tanh"):
    """Take the hyperbolic tangent."""


class FCeilOp(FloatUnary, name="intr.ceil"):
    """Round up to a whole number."""


class FFloorOp(FloatUnary, name="intr.floor"):
    """Round down to a whole number."""


class FTruncOp(FloatUnary, name="intr.trunc"):
    """Round toward zero to a whole number."""


class RoundOp(FloatUnary, name="intr.round"):
    """Round to the nearest whole number, with ties away from zero."""


class RoundEvenOp(FloatUnary, name="intr.roundeven"):
    """Round to the nearest whole number, with ties to the even one."""


class RintOp(FloatUnary, name="intr.rint"):
    """Round to a whole number in the current mode, and perhaps signal that it was inexact."""


class NearbyintOp(FloatUnary, name="intr.nearbyint"):
    """Round to a whole number in the current mode, and signal nothing."""


class CopySignOp(FloatBinary, name="intr.copysign"):
    """Give `a` the sign of `b`."""


class PowOp(FloatBinary, name="intr.pow"):
    """Raise `a` to the power `b`."""


class ATan2Op(FloatBinary, name="intr.atan2"):
    """Find the angle of the point whose y is `a` and whose x is `b`."""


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


class SincosOp(FloatToOther, name="intr.sincos"):
    """Give a struct of the sine and the cosine."""

    overloaded_arguments = (0,)

    @check
    def _gives_a_pair(val: TypeInfo, res: TypeInfo) -> str | None:
        if res.kind != "llvm.struct" or res.members != (val, val):
            return f"its result must be a struct of two {val}, not {res}"
        return None


class LroundOp(RoundToInteger, name="intr.lround"):
    """Round to the nearest `long`, with ties away from zero."""


class LlroundOp(RoundToInteger, name="intr.llround"):
    """Round a scalar to the nearest `long long`, with ties away from zero."""

    val = operand(llvm_float)


class LrintOp(RoundToInteger, name="intr.lrint"):
    """Round to a `long` in the current mode."""


class LlrintOp(RoundToInteger, name="intr.llrint"):
    """Round to a `long long` in the current mode."""


class IsFPClass(Intrinsic, name="intr.is.fpclass"):
    """Test whether a float is in any of the classes, such as infinite or subnormal, that a mask names."""

    in_ = operand(floats)
    bit = attribute(i32)
    res = result(llvm_type)
    traits = (pure,)
    overloaded_arguments = (0,)
    immediates = {"bit": 1}


class ConstrainedFPTruncIntr(ConstrainedRounding, name="intr.experimental.constrained.fptrunc"):
    """Narrow a float."""


class ConstrainedSIToFP(ConstrainedRounding, name="intr.experimental.constrained.sitofp"):
    """Convert a signed integer to a float."""


class ConstrainedUIToFP(ConstrainedRounding, name="intr.experimental.constrained.uitofp"):
    """Convert an unsigned integer to a float."""


class ConstrainedFPExtIntr(Constrained, name="intr.experimental.constrained.fpext"):
    """Widen a float."""

    fpExceptionBehavior = attribute(FPExceptionBehavior)
    immediates = {"fpExceptionBehavior": 1}
    syntax = "$arg_0 $fpExceptionBehavior attr-dict `:` type($arg_0) `to` type($res)"
