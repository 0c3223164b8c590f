"""Integer arithmetic and bitwise logic. The op, not the type, says whether values are signed."""

from __future__ import annotations

from typing import ClassVar

from nvvmcore.define import (
    Trait,
    attribute,
    commutative,
    conditionally_speculatable,
    native,
    operand,
    pure,
    result,
    same_as,
    unit,
)
from nvvmcore.dialects.arith.base import ElementwiseOp, bools, integers
from nvvmcore.dialects.arith.enums import IntegerOverflowFlags, IntegerOverflowFlagsAttr


class _TwoIntegers(ElementwiseOp):
    lhs = operand(integers)
    rhs = operand(same_as("lhs"))


class _Binary(_TwoIntegers):
    result = result(same_as("lhs"))
    syntax = "$lhs `,` $rhs attr-dict `:` type($result)"


class _Total(_Binary):
    traits: ClassVar[tuple[Trait, ...]] = (pure,)


class _Wrapping(_Total):
    overflowFlags = attribute(IntegerOverflowFlagsAttr, default=IntegerOverflowFlags.none)
    syntax = "$lhs `,` $rhs (`overflow` `` $overflowFlags^)? attr-dict `:` type($result)"


class _MaybeExact(_Binary):
    isExact = attribute(unit)
    syntax = "$lhs `,` $rhs (`exact` $isExact^)? attr-dict `:` type($result)"


class _WideProduct(_TwoIntegers):
    low = result(same_as("lhs"), label="low")
    high = result(same_as("lhs"), label="high")
    traits = (pure, commutative)
    syntax = "$lhs `,` $rhs attr-dict `:` type($lhs)"


class AddIOp(_Wrapping, name="addi"):
    """Add, wrapping round."""

    traits = (commutative,)
    fold = native("int.add")


class SubIOp(_Wrapping, name="subi"):
    """Subtract, wrapping round."""

    fold = native("int.sub")


class MulIOp(_Wrapping, name="muli"):
    """Multiply, and keep the low half of the product."""

    traits = (commutative,)
    result_namer = native("arith.muli")
    fold = native("int.mul")


class AddUIExtendedOp(_TwoIntegers, name="addui_extended"):
    """Add, and also give the carry out of the top bit."""

    sum = result(same_as("lhs"), label="sum")
    overflow = result(bools, label="overflow")
    traits = (pure, commutative)
    fold = native("int.add_with_carry")
    syntax = "$lhs `,` $rhs attr-dict `:` type($sum) `,` type($overflow)"


class MulSIExtendedOp(_WideProduct, name="mulsi_extended"):
    """Multiply signed values, and give both halves of the product."""

    fold = native("int.smul_wide")


class MulUIExtendedOp(_WideProduct, name="mului_extended"):
    """Multiply unsigned values, and give both halves of the product."""

    fold = native("int.umul_wide")


class DivSIOp(_MaybeExact, name="divsi"):
    """Divide signed values, rounding toward zero. With `exact`, a remainder makes the result poison."""

    traits = (conditionally_speculatable,)
    fold = native("int.sdiv")
    speculation_rule = native("signed_division")


class DivUIOp(_MaybeExact, name="divui"):
    """Divide unsigned values, rounding down. With `exact`, a remainder makes the result poison."""

    traits = (conditionally_speculatable,)
    fold = native("int.udiv")
    speculation_rule = native("unsigned_division")


class CeilDivSIOp(_Binary, name="ceildivsi"):
    """Divide signed values, rounding up."""

    traits = (conditionally_speculatable,)
    fold = native("int.sdiv_up")
    speculation_rule = native("signed_division")


class CeilDivUIOp(_Binary, name="ceildivui"):
    """Divide unsigned values, rounding up."""

    traits = (conditionally_speculatable,)
    fold = native("int.udiv_up")
    speculation_rule = native("unsigned_division")


class FloorDivSIOp(_Binary, name="floordivsi"):
    """Divide signed values, rounding down."""

    fold = native("int.sdiv_down")
    traits = (conditionally_speculatable,)
    speculation_rule = native("signed_division")


class RemSIOp(_Binary, name="remsi"):
    """Give the remainder of `divsi`, which has the sign of `lhs`."""

    fold = native("int.srem")
    traits = (conditionally_speculatable,)
    speculation_rule = native("signed_division")


class RemUIOp(_Binary, name="remui"):
    """Give the remainder of `divui`."""

    fold = native("int.urem")
    traits = (conditionally_speculatable,)
    speculation_rule = native("unsigned_division")


class MaxSIOp(_Total, name="maxsi"):
    """Give the greater of two signed values."""

    traits = (commutative,)
    fold = native("int.smax")


class MaxUIOp(_Total, name="maxui"):
    """Give the greater of two unsigned values."""

    traits = (commutative,)
    fold = native("int.umax")


class MinSIOp(_Total, name="minsi"):
    """Give the lesser of two signed values."""

    traits = (commutative,)
    fold = native("int.smin")


class MinUIOp(_Total, name="minui"):
    """Give the lesser of two unsigned values."""

    traits = (commutative,)
    fold = native("int.umin")


class AndIOp(_Total, name="andi"):
    """Set each bit that is set in both operands."""

    traits = (commutative,)
    fold = native("int.and")


class OrIOp(_Total, name="ori"):
    """Set each bit that is set in either operand."""

    traits = (commutative,)
    fold = native("int.or")


class XOrIOp(_Total, name="xori"):
    """Set each bit in which the operands differ."""

    traits = (commutative,)
    fold = native("int.xor")


class ShLIOp(_Wrapping, name="shli"):
    """Shift left. A shift by the width or more gives poison."""

    fold = native("int.shl")


class ShRSIOp(_MaybeExact, name="shrsi"):
    """Shift right, copying the sign bit in. With `exact`, losing a set bit makes the result poison."""

    traits = (pure,)
    fold = native("int.sshr")


class ShRUIOp(_MaybeExact, name="shrui"):
    """Shift right, bringing zeros in. With `exact`, losing a set bit makes the result poison."""

    traits = (pure,)
    fold = native("int.ushr")
