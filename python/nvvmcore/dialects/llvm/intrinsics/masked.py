"""Loads and stores of the lanes of a vector that a mask picks."""

from __future__ import annotations

from nvvmcore.define import TypeInfo, attribute, check, i32, operand, result, unit
from nvvmcore.dialects.llvm.intrinsics.base import CallAttributes, Intrinsic, lane_mask
from nvvmcore.dialects.llvm.types import any_pointer, any_vector, llvm_type, llvm_vector_of

_addresses = llvm_vector_of(any_pointer)


def _one_address_each(addresses: TypeInfo, values: TypeInfo) -> str | None:
    if (addresses.shape, addresses.scalable) != (values.shape, values.scalable):
        return f"it needs one address for each lane of {values}, not {addresses}"
    return None


class MaskedLoadOp(Intrinsic, name="intr.masked.load"):
    """Load adjacent elements. A lane that is masked off takes its value from `pass_thru`."""

    data = operand(any_pointer)
    mask = operand(lane_mask)
    pass_thru = operand(any_vector, optional=True)
    alignment = attribute(i32)
    nontemporal = attribute(unit)
    res = result(any_vector)
    overloaded_results = overloaded_arguments = (0,)
    aligned_argument = 0
    syntax = "operands attr-dict `:` functional-type(operands, results)"


class MaskedStoreOp(Intrinsic, name="intr.masked.store"):
    """Store lanes to adjacent elements."""

    value = operand(any_vector)
    data = operand(any_pointer)
    mask = operand(lane_mask)
    alignment = attribute(i32)
    overloaded_arguments = (0, 1)
    aligned_argument = 1
    syntax = (
        "$value `,` $data `,` $mask attr-dict `:` type($value) `,` type($mask) `into` qualified(type($data))"
    )


class masked_gather(Intrinsic, name="intr.masked.gather"):
    """Load each lane from its own address. One that is masked off takes its value from `pass_thru`."""

    ptrs = operand(_addresses)
    mask = operand(lane_mask)
    pass_thru = operand(any_vector, variadic=True)
    alignment = attribute(i32)
    res = result(any_vector)
    overloaded_results = overloaded_arguments = (0,)
    aligned_argument = 0
    syntax = "operands attr-dict `:` functional-type(operands, results)"

    @check
    def _lanes(ptrs: TypeInfo, res: TypeInfo) -> str | None:
        return _one_address_each(ptrs, res)


class masked_scatter(Intrinsic, name="intr.masked.scatter"):
    """Store each lane to its own address."""

    value = operand(any_vector)
    ptrs = operand(_addresses)
    mask = operand(lane_mask)
    alignment = attribute(i32)
    overloaded_arguments = (0, 1)
    aligned_argument = 1
    syntax = "$value `,` $ptrs `,` $mask attr-dict `:` type($value) `,` type($mask) `into` type($ptrs)"

    @check
    def _lanes(ptrs: TypeInfo, value: TypeInfo) -> str | None:
        return _one_address_each(ptrs, value)


class masked_expandload(CallAttributes, name="intr.masked.expandload"):
    """Load as many adjacent elements as the mask picks lanes, and spread them over those."""

    ptr = operand(any_pointer)
    mask = operand(lane_mask)
    passthru = operand(any_vector)
    res = result(llvm_type)
    overloaded_results = (0,)


class masked_compressstore(CallAttributes, name="intr.masked.compressstore"):
    """Store the lanes that the mask picks, with no gaps between them."""

    value = operand(any_vector)
    ptr = operand(any_pointer)
    mask = operand(lane_mask)
    overloaded_arguments = (0,)
