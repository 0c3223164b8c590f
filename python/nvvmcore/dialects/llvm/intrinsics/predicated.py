"""Predicated intrinsics. Each works on the lanes that `mask` picks among the first `evl`."""

from __future__ import annotations

from typing import ClassVar

from nvvmcore.define import i32, native, operand, pure, result, signless_integer
from nvvmcore.dialects.llvm.intrinsics.base import Intrinsic, lane_mask
from nvvmcore.dialects.llvm.types import any_pointer, any_vector, llvm_float, llvm_type, llvm_vector_of

_integers = operand(llvm_vector_of(signless_integer))
_floats = operand(llvm_vector_of(llvm_float))
_mask, _length = operand(lane_mask), operand(i32)


class Predicated(Intrinsic):
    """A predicated intrinsic that touches no memory."""

    res = result(llvm_type)
    traits = (pure,)
    overloaded_results: ClassVar[tuple[int, ...]] = (0,)


class PredicatedIntegers(Predicated):
    """A function of two integers in each lane."""

    lhs = rhs = _integers
    mask, evl = _mask, _length


class PredicatedFloats(PredicatedIntegers):
    """A function of two floats in each lane."""

    lhs = rhs = _floats


class PredicatedTernary(Predicated):
    """A function of three floats in each lane."""

    op1 = op2 = op3 = _floats
    mask, evl = _mask, _length


class PredicatedIntegerReduction(Predicated):
    """One integer made of a start and the lanes."""

    # MLIR's builders spell the name so.
    satrt_value = operand(signless_integer)
    val, mask, evl = _integers, _mask, _length
    overloaded_results, overloaded_arguments = (), (1,)


class PredicatedFloatReduction(PredicatedIntegerReduction):
    """One float made of a start and the lanes."""

    satrt_value = operand(llvm_float)
    val = _floats


class PredicatedChoice(Predicated):
    """A choice between two vectors in each lane."""

    cond = _mask
    true_val = false_val = operand(any_vector)
    evl = _length
    overloaded_results, overloaded_arguments = (), (1,)


class PredicatedIntegerCast(Predicated):
    """A conversion of the integer in each lane."""

    src, mask, evl = _integers, _mask, _length
    overloaded_arguments = (0,)


class PredicatedFloatCast(PredicatedIntegerCast):
    """A conversion of the float in each lane."""

    src = _floats


class VPAddOp(PredicatedIntegers, name="intr.vp.add"):
    """Add."""


class VPSubOp(PredicatedIntegers, name="intr.vp.sub"):
    """Subtract."""


class VPMulOp(PredicatedIntegers, name="intr.vp.mul"):
    """Multiply."""


class VPSDivOp(PredicatedIntegers, name="intr.vp.sdiv"):
    """Divide as signed."""

    speculation_rule = native("signed_division")


class VPUDivOp(PredicatedIntegers, name="intr.vp.udiv"):
    """Divide as unsigned."""

    speculation_rule = native("unsigned_division")


class VPSRemOp(PredicatedIntegers, name="intr.vp.srem"):
    """Take the remainder, as signed."""

    speculation_rule = native("signed_division")


class VPURemOp(PredicatedIntegers, name="intr.vp.urem"):
    """Take the remainder, as unsigned."""

    speculation_rule = native("unsigned_division")


class VPShlOp(PredicatedIntegers, name="intr.vp.shl"):
    """Shift left."""


class VPAShrOp(PredicatedIntegers, name="intr.vp.ashr"):
    """Shift right, copying the sign in."""


class VPLShrOp(PredicatedIntegers, name="intr.vp.lshr"):
    """Shift right, with zeros in."""


class VPAndOp(PredicatedIntegers, name="intr.vp.and"):
    """Keep the bits that are set in both."""


class VPOrOp(PredicatedIntegers, name="intr.vp.or"):
    """Keep the bits that are set in either."""


class VPXorOp(PredicatedIntegers, name="intr.vp.xor"):
    """Keep the bits that differ."""


class VPSMaxOp(PredicatedIntegers, name="intr.vp.smax"):
    """Take the larger, as signed."""


class VPSMinOp(PredicatedIntegers, name="intr.vp.smin"):
    """Take the smaller, as signed."""


class VPUMaxOp(PredicatedIntegers, name="intr.vp.umax"):
    """Take the larger, as unsigned."""


class VPUMinOp(PredicatedIntegers, name="intr.vp.umin"):
    """Take the smaller, as unsigned."""


class VPFAddOp(PredicatedFloats, name="intr.vp.fadd"):
    """Add."""


class VPFSubOp(PredicatedFloats, name="intr.vp.fsub"):
    """Subtract."""


class VPFMulOp(PredicatedFloats, name="intr.vp.fmul"):
    """Multiply."""


class VPFDivOp(PredicatedFloats, name="intr.vp.fdiv"):
    """Divide."""


class VPFRemOp(PredicatedFloats, name="intr.vp.frem"):
    """Take the remainder."""


class VPFNegOp(Predicated, name="intr.vp.fneg"):
    """Flip the sign."""

    op, mask, evl = _floats, _mask, _length


class VPFmaOp(PredicatedTernary, name="intr.vp.fma"):
    """Multiply and add, with one rounding."""


class VPFMulAddOp(PredicatedTernary, name="intr.vp.fmuladd"):
    """Multiply and add, with one rounding or two as is faster."""


class VPReduceAddOp(PredicatedIntegerReduction, name="intr.vp.reduce.add"):
    """Add them."""


class VPReduceMulOp(PredicatedIntegerReduction, name="intr.vp.reduce.mul"):
    """Multiply them."""


class VPReduceAndOp(PredicatedIntegerReduction, name="intr.vp.reduce.and"):
    """Keep the bits that are set in all."""


class VPReduceOrOp(PredicatedIntegerReduction, name="intr.vp.reduce.or"):
    """Keep the bits that are set in any."""


class VPReduceXorOp(PredicatedIntegerReduction, name="intr.vp.reduce.xor"):
    """Keep the bits that are set in an odd number."""


class VPReduceSMaxOp(PredicatedIntegerReduction, name="intr.vp.reduce.smax"):
    """Take the largest, as signed."""


class VPReduceSMinOp(PredicatedIntegerReduction, name="intr.vp.reduce.smin"):
    """Take the smallest, as signed."""


class VPReduceUMaxOp(PredicatedIntegerReduction, name="intr.vp.reduce.umax"):
    """Take the largest, as unsigned."""


class VPReduceUMinOp(PredicatedIntegerReduction, name="intr.vp.reduce.umin"):
    """Take the smallest, as unsigned."""


class VPReduceFAddOp(PredicatedFloatReduction, name="intr.vp.reduce.fadd"):
    """Add them."""


class VPReduceFMulOp(PredicatedFloatReduction, name="intr.vp.reduce.fmul"):
    """Multiply them."""


class VPReduceFMaxOp(PredicatedFloatReduction, name="intr.vp.reduce.fmax"):
    """Take the largest."""


class VPReduceFMinOp(PredicatedFloatReduction, name="intr.vp.reduce.fmin"):
    """Take the smallest."""


class VPSelectMinOp(PredicatedChoice, name="intr.vp.select"):
    """Choose by `cond`, and leave the lanes from `evl` on undefined."""


class VPMergeMinOp(PredicatedChoice, name="intr.vp.merge"):
    """Choose by `cond`, and take the lanes from `evl` on from `false_val`."""


class VPTruncOp(PredicatedIntegerCast, name="intr.vp.trunc"):
    """Drop the high bits."""


class VPZExtOp(PredicatedIntegerCast, name="intr.vp.zext"):
    """Widen with zeros."""


class VPSExtOp(PredicatedIntegerCast, name="intr.vp.sext"):
    """Widen with copies of the sign."""


class VPUIToFPOp(PredicatedIntegerCast, name="intr.vp.uitofp"):
    """Convert unsigned integers to floats."""


class VPSIToFPOp(PredicatedIntegerCast, name="intr.vp.sitofp"):
    """Convert signed integers to floats."""


class VPIntToPtrOp(PredicatedIntegerCast, name="intr.vp.inttoptr"):
    """Convert integers to pointers."""


class VPPtrToIntOp(PredicatedIntegerCast, name="intr.vp.ptrtoint"):
    """Convert pointers to integers."""

    src = operand(llvm_vector_of(any_pointer))


class VPFPTruncOp(PredicatedFloatCast, name="intr.vp.fptrunc"):
    """Narrow floats."""


class VPFPExtOp(PredicatedFloatCast, name="intr.vp.fpext"):
    """Widen floats."""


class VPFPToUIOp(PredicatedFloatCast, name="intr.vp.fptoui"):
    """Convert floats to unsigned integers."""


class VPFPToSIOp(PredicatedFloatCast, name="intr.vp.fptosi"):
    """Convert floats to signed integers."""


class VPLoadOp(Intrinsic, name="intr.vp.load"):
    """Load adjacent elements."""

    ptr, mask, evl = operand(any_pointer), _mask, _length
    res = result(llvm_type)
    overloaded_results = overloaded_arguments = (0,)


class VPStoreOp(Intrinsic, name="intr.vp.store"):
    """Store to adjacent elements."""

    val, ptr, mask, evl = operand(any_vector), operand(any_pointer), _mask, _length
    overloaded_arguments = (0, 1)


class VPStridedLoadOp(Intrinsic, name="intr.experimental.vp.strided.load"):
    """Load elements that are `stride` bytes apart."""

    ptr, stride, mask, evl = operand(any_pointer), operand(signless_integer), _mask, _length
    res = result(llvm_type)
    overloaded_results, overloaded_arguments = (0,), (0, 1)


class VPStridedStoreOp(Intrinsic, name="intr.experimental.vp.strided.store"):
    """Store to elements that are `stride` bytes apart."""

    val = operand(any_vector)
    ptr, stride, mask, evl = operand(any_pointer), operand(signless_integer), _mask, _length
    overloaded_arguments = (0, 1, 2)
