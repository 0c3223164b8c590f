"""Conversions between scalar types. A vector, tensor or memref keeps its shape."""

from __future__ import annotations

from typing import ClassVar

from nvvmcore.define import (
    Faults,
    Quantity,
    any_float,
    attribute,
    index,
    memref_of,
    native,
    one_of,
    operand,
    pure,
    result,
    same_shape,
    signless_integer,
)
from nvvmcore.define.checks import Check, Native
from nvvmcore.dialects.arith.base import ElementwiseOp, floats, integers, sized_integers
from nvvmcore.dialects.arith.enums import (
    FastMathFlagsAttr,
    IntegerOverflowFlags,
    IntegerOverflowFlagsAttr,
    RoundingMode,
)

_indices = (integers | memref_of(signless_integer | index, ranked=True)).described(
    "a signless integer or an index, or a vector, tensor or ranked memref of them"
)
_bits = one_of(sized_integers, floats, memref_of(signless_integer | any_float, ranked=True)).described(
    "a signless integer or a float, or a vector, tensor or ranked memref of them"
)


def _widens(in_: Quantity, out: Quantity) -> Faults:
    yield ~(out.element.width > in_.element.width), f"it widens, but {out} is no wider than {in_}"


def _narrows(in_: Quantity, out: Quantity) -> Faults:
    yield ~(out.element.width < in_.element.width), f"it narrows, but {out} is no narrower than {in_}"


def _keeps_width(in_: Quantity, out: Quantity) -> Faults:
    yield out.element.width != in_.element.width, f"it keeps the bits, but {in_} and {out} differ in width"


def _has_one_index(in_: Quantity, out: Quantity) -> Faults:
    alike = (in_.element == index) == (out.element == index)
    yield alike, f"it converts between an index and an integer, not from {in_} to {out}"


class _Conversion(ElementwiseOp):
    traits = (pure,)
    checks: ClassVar[tuple[Native | Check, ...]] = (native("arith.same_tensors"),)


class _Cast(_Conversion):
    traits = (same_shape,)
    syntax = "$in attr-dict `:` type($in) `to` type($out)"


class _IntegerToInteger(_Cast):
    in_ = operand(sized_integers)
    out = result(sized_integers)


class _IntegerToFloat(_Cast):
    in_ = operand(sized_integers)
    out = result(floats)


class _FloatToInteger(_Cast):
    in_ = operand(floats)
    out = result(sized_integers)


class _FloatToFloat(_Cast):
    in_ = operand(floats)
    out = result(floats)


class _Scaling(_Conversion):
    in_ = operand(floats)
    scale = operand(floats)
    out = result(floats)


class _IndexCast(_Cast):
    in_ = operand(_indices)
    out = result(_indices)
    checks = (_has_one_index,)


class ExtSIOp(_IntegerToInteger, name="extsi"):
    """Widen an integer with copies of its sign bit."""

    checks = (_widens,)
    fold = native("cast.signed")


class ExtUIOp(_IntegerToInteger, name="extui"):
    """Widen an integer with zeros."""

    checks = (_widens,)
    fold = native("cast.unsigned")


class TruncIOp(_IntegerToInteger, name="trunci"):
    """Keep the low bits of an integer."""

    overflowFlags = attribute(IntegerOverflowFlagsAttr, default=IntegerOverflowFlags.none)
    checks = (_narrows,)
    fold = native("cast.truncate")
    syntax = "$in (`overflow` `` $overflowFlags^)? attr-dict `:` type($in) `to` type($out)"


class ExtFOp(_FloatToFloat, name="extf"):
    """Convert a float to a wider format."""

    fastmath = attribute(FastMathFlagsAttr, optional=True)
    checks = (_widens,)
    fold = native("cast.float")
    syntax = "$in (`fastmath` `` $fastmath^)? attr-dict `:` type($in) `to` type($out)"


class TruncFOp(_FloatToFloat, name="truncf"):
    """Round a float to a narrower format."""

    roundingmode = attribute(RoundingMode, optional=True)
    fastmath = attribute(FastMathFlagsAttr, optional=True)
    checks = (_narrows,)
    fold = native("cast.float")
    syntax = "$in ($roundingmode^)? (`fastmath` `` $fastmath^)? attr-dict `:` type($in) `to` type($out)"


class ScalingExtFOp(_Scaling, name="scaling_extf"):
    """Widen a float of a microscaling format, and multiply it by the power of two that is its scale."""

    fastmath = attribute(FastMathFlagsAttr, optional=True)
    checks = (_widens,)
    syntax = """$in `,` $scale (`fastmath` `` $fastmath^)? attr-dict
        `:` type($in) `,` type($scale) `to` type($out)"""


class ScalingTruncFOp(_Scaling, name="scaling_truncf"):
    """Divide a float by the power of two that is its scale, and round it to a microscaling format."""

    roundingmode = attribute(RoundingMode, optional=True)
    fastmath = attribute(FastMathFlagsAttr, optional=True)
    checks = (_narrows,)
    syntax = """$in `,` $scale ($roundingmode^)? (`fastmath` `` $fastmath^)? attr-dict
        `:` type($in) `,` type($scale) `to` type($out)"""


class SIToFPOp(_IntegerToFloat, name="sitofp"):
    """Round a signed integer to a float."""

    fold = native("cast.signed_to_float")


class UIToFPOp(_IntegerToFloat, name="uitofp"):
    """Round an unsigned integer to a float."""

    fold = native("cast.unsigned_to_float")


class FPToSIOp(_FloatToInteger, name="fptosi"):
    """Round a float toward zero, to a signed integer."""

    fold = native("cast.float_to_signed")


class FPToUIOp(_FloatToInteger, name="fptoui"):
    """Round a float toward zero, to an unsigned integer."""

    fold = native("cast.float_to_unsigned")


class IndexCastOp(_IndexCast, name="index_cast"):
    """Convert between an index and an integer, widening with the sign bit."""

    fold = native("cast.signed")


class IndexCastUIOp(_IndexCast, name="index_castui"):
    """Convert between an index and an integer, widening with zeros."""

    fold = native("cast.unsigned")


class BitcastOp(_Cast, name="bitcast"):
    """Read the same bits as another type."""

    in_ = operand(_bits)
    out = result(_bits)
    checks = (_keeps_width,)
    fold = native("cast.bits")
