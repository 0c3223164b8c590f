"""Functions of floats. How exact a result is depends on the library that they are lowered to."""

from nvvmcore.define import attribute, bools_like, native, operand, result, same_as, same_shape
from nvvmcore.dialects.arith.base import floats, integers
from nvvmcore.dialects.arith.enums import FastMathFlags, FastMathFlagsAttr
from nvvmcore.dialects.math.base import MathOp

_FLAGS = "(`fastmath` `` $fastmath^)? attr-dict"


class _FloatOp(MathOp):
    fastmath = attribute(FastMathFlagsAttr, default=FastMathFlags.none)


class _OfOne(_FloatOp):
    operand = operand(floats)
    syntax = f"$operand {_FLAGS} `:` type($operand)"


class _Unary(_OfOne):
    result = result(same_as("operand"))


class _Test(_OfOne):
    result = result(bools_like("operand"))
    syntax = "$operand attr-dict `:` type($operand)"


class _Binary(_FloatOp):
    lhs = operand(floats)
    rhs = operand(same_as("lhs"))
    result = result(same_as("lhs"))
    syntax = f"$lhs `,` $rhs {_FLAGS} `:` type($lhs)"


class AbsFOp(_Unary, name="absf"):
    """Clear the sign."""

    fold = native("float.abs")


class AcosOp(_Unary, name="acos"):
    """Give the angle, in radians, that has this cosine."""

    fold = native("float.acos")


class AcoshOp(_Unary, name="acosh"):
    """Invert the hyperbolic cosine."""

    fold = native("float.acosh")


class AsinOp(_Unary, name="asin"):
    """Give the angle, in radians, that has this sine."""

    fold = native("float.asin")


class AsinhOp(_Unary, name="asinh"):
    """Invert the hyperbolic sine."""

    fold = native("float.asinh")


class AtanOp(_Unary, name="atan"):
    """Give the angle, in radians, that has this tangent."""

    fold = native("float.atan")


class AtanhOp(_Unary, name="atanh"):
    """Invert the hyperbolic tangent."""

    fold = native("float.atanh")


class CbrtOp(_Unary, name="cbrt"):
    """Take the cube root."""

    fold = native("float.cbrt")


class CeilOp(_Unary, name="ceil"):
    """Round up to a whole number."""

    fold = native("float.ceil")


class CosOp(_Unary, name="cos"):
    """Give the cosine of an angle in radians."""

    fold = native("float.cos")


class CoshOp(_Unary, name="cosh"):
    """Give the hyperbolic cosine."""

    fold = native("float.cosh")


class ErfOp(_Unary, name="erf"):
    """Give Gauss's error function."""

    fold = native("float.erf")


class ErfcOp(_Unary, name="erfc"):
    """Give `1 - erf(x)`, without the loss of digits that subtracting would bring."""

    fold = native("float.erfc")


class ExpOp(_Unary, name="exp"):
    """Raise e to a power."""

    fold = native("float.exp")


class Exp2Op(_Unary, name="exp2"):
    """Raise 2 to a power."""

    fold = native("float.exp2")


class ExpM1Op(_Unary, name="expm1"):
    """Give `exp(x) - 1`, with full precision near zero."""

    fold = native("float.expm1")


class FloorOp(_Unary, name="floor"):
    """Round down to a whole number."""

    fold = native("float.floor")


class LogOp(_Unary, name="log"):
    """Take the logarithm to base e."""

    fold = native("float.log")


class Log10Op(_Unary, name="log10"):
    """Take the logarithm to base 10."""

    fold = native("float.log10")


class Log1pOp(_Unary, name="log1p"):
    """Give `log(1 + x)`, with full precision near zero."""

    fold = native("float.log1p")


class Log2Op(_Unary, name="log2"):
    """Take the logarithm to base 2."""

    fold = native("float.log2")


class RoundOp(_Unary, name="round"):
    """Round to the nearest whole number. A half goes away from zero."""

    fold = native("float.round")


class RoundEvenOp(_Unary, name="roundeven"):
    """Round to the nearest whole number. A half goes to the even one."""

    fold = native("float.roundeven")


class RsqrtOp(_Unary, name="rsqrt"):
    """Give one over the square root."""

    fold = native("float.rsqrt")


class SinOp(_Unary, name="sin"):
    """Give the sine of an angle in radians."""

    fold = native("float.sin")


class SinhOp(_Unary, name="sinh"):
    """Give the hyperbolic sine."""

    fold = native("float.sinh")


class SqrtOp(_Unary, name="sqrt"):
    """Take the square root."""

    fold = native("float.sqrt")


class TanOp(_Unary, name="tan"):
    """Give the tangent of an angle in radians."""

    fold = native("float.tan")


class TanhOp(_Unary, name="tanh"):
    """Give the hyperbolic tangent."""

    fold = native("float.tanh")


class TruncOp(_Unary, name="trunc"):
    """Round toward zero to a whole number."""

    fold = native("float.trunc")


class IsFiniteOp(_Test, name="isfinite"):
    """Say whether a value is neither an infinity nor a NaN."""

    fold = native("float.is_finite")


class IsInfOp(_Test, name="isinf"):
    """Say whether a value is an infinity of either sign."""

    fold = native("float.is_infinite")


class IsNaNOp(_Test, name="isnan"):
    """Say whether a value is a NaN."""

    fold = native("float.is_nan")


class IsNormalOp(_Test, name="isnormal"):
    """Say whether a value is finite, and neither zero nor subnormal."""

    fold = native("float.is_normal")


class Atan2Op(_Binary, name="atan2"):
    """Give the angle, from -pi to pi, of the point whose y is `lhs` and whose x is `rhs`."""

    fold = native("float.atan2")


class CopySignOp(_Binary, name="copysign"):
    """Give the magnitude of `lhs` with the sign of `rhs`."""

    fold = native("float.copysign")


class PowFOp(_Binary, name="powf"):
    """Raise `lhs` to the power `rhs`."""

    fold = native("float.pow")


class FPowIOp(_Binary, name="fpowi"):
    """Raise a float to the power of a signed integer."""

    rhs = operand(integers)
    traits = (same_shape,)
    syntax = f"$lhs `,` $rhs {_FLAGS} `:` type($lhs) `,` type($rhs)"


class SincosOp(_OfOne, name="sincos"):
    """Give both the sine and the cosine of an angle in radians."""

    sin = result(same_as("operand"), label="sin")
    cos = result(same_as("operand"), label="cos")


class FmaOp(_FloatOp, name="fma"):
    """Give `a * b + c`, rounded once."""

    fold = native("float.fma")
    a = operand(floats)
    b = operand(same_as("a"))
    c = operand(same_as("a"))
    result = result(same_as("a"))
    syntax = f"$a `,` $b `,` $c {_FLAGS} `:` type($a)"


class ClampFOp(_FloatOp, name="clampf"):
    """Give the value between `min` and `max` that is closest to `value`."""

    value = operand(floats)
    min = operand(same_as("value"))
    max = operand(same_as("value"))
    result = result(same_as("value"))
    syntax = f"$value `to` ` ` `[` $min `,` $max `]` {_FLAGS} `:` type($value)"
