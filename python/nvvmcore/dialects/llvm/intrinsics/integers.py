"""Intrinsics on integers, which work on each element of a vector."""

from __future__ import annotations

from nvvmcore.define import attribute, operand, pure, result, same_as, same_operand_element_type
from nvvmcore.dialects.llvm.intrinsics.base import CALL, Intrinsic
from nvvmcore.dialects.llvm.types import integers, llvm_type


class IntegerUnary(Intrinsic):
    """A function of one integer."""

    in_ = operand(integers)
    res = result(llvm_type, same_as("in"))
    traits = (pure,)
    overloaded_arguments = (0,)


class CountZeros(IntegerUnary):
    """A count of the zeros at one end. With `is_zero_poison`, the operand is promised not to be 0."""

    is_zero_poison = attribute(bool)
    immediates = {"is_zero_poison": 1}


class IntegerBinary(Intrinsic):
    """A function of two integers."""

    a = operand(integers)
    b = operand(integers, same_as("a"))
    res = result(llvm_type, same_as("a"))
    traits = (pure,)
    overloaded_arguments = (0,)
    syntax = CALL


class FunnelShift(IntegerBinary):
    """A shift by `c`, modulo the width, of the double word with `a` high and `b` low."""

    c = operand(integers, same_as("a"))


class ThreeWayComparison(IntegerBinary):
    """A comparison that gives -1, 0 or 1."""

    res = result(integers)
    overloaded_results = (0,)


class WithOverflow(Intrinsic):
    """Arithmetic that gives a struct of the wrapped result and whether it wrapped."""

    lhs = operand(integers)
    rhs = operand(integers)
    res = result(llvm_type)
    traits = (pure, same_operand_element_type)
    overloaded_results = (0,)
    keywords = {"lhs": "_gen_arg_0", "rhs": "_gen_arg_1"}


class AbsOp(IntegerUnary, name="intr.abs"):
    """Take the magnitude. With `is_int_min_poison`, the operand is promised not to be the lowest value."""

    is_int_min_poison = attribute(bool)
    res = result(llvm_type)
    immediates = {"is_int_min_poison": 1}


class BitReverseOp(IntegerUnary, name="intr.bitreverse"):
    """Reverse the order of the bits."""

    syntax = CALL


class ByteSwapOp(IntegerUnary, name="intr.bswap"):
    """Reverse the order of the bytes."""

    syntax = CALL


class CtPopOp(IntegerUnary, name="intr.ctpop"):
    """Count the bits that are set."""

    syntax = CALL


class CountLeadingZerosOp(CountZeros, name="intr.ctlz"):
    """Count the zeros above the highest set bit."""


class CountTrailingZerosOp(CountZeros, name="intr.cttz"):
    """Count the zeros below the lowest set bit."""


class SMaxOp(IntegerBinary, name="intr.smax"):
    """Take the larger, as signed."""


class SMinOp(IntegerBinary, name="intr.smin"):
    """Take the smaller, as signed."""


class UMaxOp(IntegerBinary, name="intr.umax"):
    """Take the larger, as unsigned."""


class UMinOp(IntegerBinary, name="intr.umin"):
    """Take the smaller, as unsigned."""


class SAddSat(IntegerBinary, name="intr.sadd.sat"):
    """Add, and clamp to the signed range."""


class UAddSat(IntegerBinary, name="intr.uadd.sat"):
    """Add, and clamp to the unsigned range."""


class SSubSat(IntegerBinary, name="intr.ssub.sat"):
    """Subtract, and clamp to the signed range."""


class USubSat(IntegerBinary, name="intr.usub.sat"):
    """Subtract, and clamp at 0."""


class SSHLSat(IntegerBinary, name="intr.sshl.sat"):
    """Shift left, and clamp to the signed range."""


class USHLSat(IntegerBinary, name="intr.ushl.sat"):
    """Shift left, and clamp to the unsigned range."""


class FshlOp(FunnelShift, name="intr.fshl"):
    """Shift left, and keep the high half."""


class FshrOp(FunnelShift, name="intr.fshr"):
    """Shift right, and keep the low half."""


class SCmpOp(ThreeWayComparison, name="intr.scmp"):
    """Compare as signed."""


class UCmpOp(ThreeWayComparison, name="intr.ucmp"):
    """Compare as unsigned."""


class SAddWithOverflowOp(WithOverflow, name="intr.sadd.with.overflow"):
    """Add as signed."""


class UAddWithOverflowOp(WithOverflow, name="intr.uadd.with.overflow"):
    """Add as unsigned."""


class SSubWithOverflowOp(WithOverflow, name="intr.ssub.with.overflow"):
    """Subtract as signed."""


class USubWithOverflowOp(WithOverflow, name="intr.usub.with.overflow"):
    """Subtract as unsigned."""


class SMulWithOverflowOp(WithOverflow, name="intr.smul.with.overflow"):
    """Multiply as signed."""


class UMulWithOverflowOp(WithOverflow, name="intr.umul.with.overflow"):
    """Multiply as unsigned."""
