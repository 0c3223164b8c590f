"""Arithmetic, logic and comparisons, on scalars or lane by lane on vectors."""

from __future__ import annotations

from nvvmcore.define import (
    EnumConstraint,
    attribute,
    bools_like,
    commutative,
    conditionally_speculatable,
    native,
    no_memory_effect,
    operand,
    pure,
    result,
    same_as,
    unit,
)
from nvvmcore.dialects.llvm import enums
from nvvmcore.dialects.llvm.base import LLVMOp
from nvvmcore.dialects.llvm.types import booleans, floats, integers, llvm_type, pointers


class FastMath:
    """The flags of an op that may work on floats."""

    fastmathFlags = attribute(enums.FastmathFlagsAttr, default=enums.FastmathFlags.none)


class NoWrap:
    """The flags that make a result poison if it overflows."""

    fields_come_last = True
    overflowFlags = attribute(
        EnumConstraint(enums.IntegerOverflowFlags, wrapper="llvm.overflow"),
        default=enums.IntegerOverflowFlags.none,
        raw=True,
    )


class Binary(LLVMOp):
    """Two operands and a result, all of one type."""

    lhs = operand(integers)
    rhs = operand(same_as("lhs"))
    res = result(same_as("lhs"))
    syntax = "$lhs `,` $rhs attr-dict `:` type($res)"


class Wrapping(Binary, NoWrap):
    """Integer arithmetic that keeps the low bits of its result."""

    traits = (pure,)
    syntax = "$lhs `,` $rhs (`overflow` `<` $overflowFlags^ `>`)? attr-dict `:` type($res)"


class Exact(Binary):
    """With `exact`, the result is poison if anything but zeros is dropped."""

    isExact = attribute(unit)
    syntax = f"(`exact` $isExact^)? {Binary.syntax}"


class Dividing(Binary):
    """Dividing by zero is undefined, so it cannot be moved out from under the test that guards it."""

    traits = (no_memory_effect, conditionally_speculatable)


class FloatBinary(Binary, FastMath):
    """Float arithmetic, rounded to the nearest."""

    lhs = operand(floats)
    traits = (pure,)


class AddOp(Wrapping, name="add"):
    """Adds integers."""

    traits = (commutative,)


class SubOp(Wrapping, name="sub"):
    """Subtracts integers."""


class MulOp(Wrapping, name="mul"):
    """Multiplies integers."""

    traits = (commutative,)


class SDivOp(Exact, Dividing, name="sdiv"):
    """Divides signed integers, rounding towards zero."""

    speculation_rule = native("signed_division")


class UDivOp(Exact, Dividing, name="udiv"):
    """Divides unsigned integers, rounding down."""

    speculation_rule = native("unsigned_division")


class SRemOp(Dividing, name="srem"):
    """The remainder of a signed division, which has the sign of `lhs`."""

    speculation_rule = native("signed_division")


class URemOp(Dividing, name="urem"):
    """The remainder of an unsigned division."""

    speculation_rule = native("unsigned_division")


class ShlOp(Wrapping, name="shl"):
    """Shifts left. A shift by the width or more gives poison."""

    fold = native("int.shl")


class LShrOp(Exact, name="lshr"):
    """Shifts right, filling with zeros."""

    traits = (pure,)


class AShrOp(Exact, name="ashr"):
    """Shifts right, filling with copies of the sign bit."""

    traits = (pure,)


class AndOp(Binary, name="and"):
    """The bits that are set in both operands."""

    traits = (pure,)


class OrOp(Binary, name="or"):
    """The bits that are set in either operand. With `disjoint`, one that is set in both gives poison."""

    isDisjoint = attribute(unit)
    traits = (pure,)
    fold = native("int.or")
    syntax = f"(`disjoint` $isDisjoint^)? {Binary.syntax}"


class XOrOp(Binary, name="xor"):
    """The bits in which the operands differ."""

    traits = (pure,)


class FAddOp(FloatBinary, name="fadd"):
    """Adds floats."""


class FSubOp(FloatBinary, name="fsub"):
    """Subtracts floats."""


class FMulOp(FloatBinary, name="fmul"):
    """Multiplies floats."""


class FDivOp(FloatBinary, name="fdiv"):
    """Divides floats."""


class FRemOp(FloatBinary, name="frem"):
    """The remainder of a float division, which has the sign of `lhs`."""


class FNegOp(LLVMOp, FastMath, name="fneg"):
    """Flips the sign bit of a float."""

    operand = operand(floats)
    res = result(same_as("operand"))
    traits = (pure,)
    syntax = "$operand attr-dict `:` type($res)"


class Comparison(LLVMOp):
    """Compares two values, giving a boolean for each lane."""

    traits = (pure,)
    syntax = "custom<llvm.quoted_case>($predicate) $lhs `,` $rhs attr-dict `:` type($lhs)"


class ICmpOp(Comparison, name="icmp"):
    """Compares integers or pointers."""

    predicate = attribute(enums.ICmpPredicate)
    lhs = operand((integers | pointers).described("a signless integer or a pointer, or a 1-D vector of them"))
    rhs = operand(same_as("lhs"))
    res = result(booleans, bools_like("lhs"))
    fold = native("llvm.icmp")


class FCmpOp(Comparison, name="fcmp"):
    """Compares floats."""

    predicate = attribute(enums.FCmpPredicate)
    lhs = operand(floats)
    rhs = operand(same_as("lhs"))
    fastmathFlags = FastMath.fastmathFlags
    res = result(booleans, bools_like("lhs"))


class SelectOp(LLVMOp, FastMath, name="select"):
    """Picks one of two values without branching; with a vector of conditions, lane by lane."""

    condition = operand(booleans)
    trueValue = operand(llvm_type)
    falseValue = operand(same_as("trueValue"))
    res = result(same_as("trueValue"))
    traits = (pure,)
    syntax = "$condition `,` $trueValue `,` $falseValue attr-dict `:` type($condition) `,` type($res)"


class FreezeOp(LLVMOp, name="freeze"):
    """Turns poison or undef into some fixed value, and leaves any other value as it is."""

    val = operand(llvm_type)
    res = result(same_as("val"))
    traits = (pure,)
    syntax = "$val attr-dict `:` type($val)"
