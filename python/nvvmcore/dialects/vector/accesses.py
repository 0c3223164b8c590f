"""Loads and stores of vectors: whole, masked, packed and scattered."""

from __future__ import annotations

from nvvmcore.define import (
    Faults,
    Op,
    Quantity,
    TypeInfo,
    any_integer,
    any_type,
    attribute,
    check,
    i1,
    index,
    operand,
    reads,
    result,
    same_as,
    tensor_of,
    writes,
)
from nvvmcore.dialects.addressing import byte_alignment, one_index_each, ranked_memref, shape_of
from nvvmcore.dialects.vector.base import any_vector, axes_of, axial_mask, axial_vector, dialect, with_axes

_PLACE = "$base `[` $indices `]`"
_ranked_tensor = tensor_of(any_type, ranked=True)
_fixed_mask = with_axes(i1, scalable=False)


def _holds_elements(base: TypeInfo, vector: TypeInfo) -> str | None:
    return None if base.element == vector.element else f"{base} does not hold the elements of {vector}"


def _is_contiguous(base: TypeInfo, vector: TypeInfo) -> str | None:
    is_one_element = set(axes_of(vector)) <= {(1, False)}
    if not is_one_element and (base.strides is None or base.strides[-1:] not in ((), (1,))):
        return f"the last stride of {base} must be 1"
    if len(shape_of(base)) < len(shape_of(vector)):
        return f"{vector} has more dimensions than {base}"
    return None if base.element == vector else _holds_elements(base, vector)


def _covers(name: str, lanes: TypeInfo, vector: TypeInfo) -> str | None:
    if shape_of(lanes) != shape_of(vector):
        return f"`{name}` is {lanes}, which does not have the shape of {vector}"
    return None


class _Access(Op, dialect=dialect):
    base = operand(ranked_memref)
    indices = operand(index, variadic=True)

    @check
    def names_one_element(base: Quantity, indices: Quantity) -> Faults:
        yield from one_index_each(base, indices)


class _Whole(_Access):
    fields_come_last = True
    nontemporal = attribute(bool, optional=True, default=False)
    alignment = attribute(byte_alignment, optional=True)


class LoadOp(_Whole, name="load"):
    """Read the box of elements that starts at some indices, or one element that is a vector."""

    result = result(any_vector)
    effects = (reads("base"),)
    syntax = f"{_PLACE} attr-dict `:` type($base) `,` type($result)"

    @check
    def fits(base: TypeInfo, result: TypeInfo) -> str | None:
        return _is_contiguous(base, result)


class _Stored(Op, dialect=dialect):
    valueToStore = operand(any_vector)


class StoreOp(_Whole, _Stored, name="store"):
    """Write a vector to the box of elements that starts at some indices, or to one element."""

    effects = (writes("base"),)
    syntax = f"$valueToStore `,` {_PLACE} attr-dict `:` type($base) `,` type($valueToStore)"

    @check
    def fits(base: TypeInfo, valueToStore: TypeInfo) -> str | None:
        return _is_contiguous(base, valueToStore)


class _Scattered(Op, dialect=dialect):
    base = operand(ranked_memref | _ranked_tensor)
    offsets = operand(index, variadic=True)
    indices = operand(with_axes(any_integer | index))

    @check
    def names_one_element(base: Quantity, offsets: Quantity) -> Faults:
        yield from one_index_each(base, offsets)

    @check
    def has_a_place_for_each_lane(indices: TypeInfo, mask: TypeInfo) -> str | None:
        return _covers("indices", indices, mask)


class _Reading(Op, dialect=dialect):
    mask = operand(axial_mask)
    pass_thru = operand(same_as("result"))
    alignment = attribute(byte_alignment, optional=True)
    result = result(axial_vector)
    effects = (reads("base"),)
    syntax = f"""{_PLACE} `,` $mask `,` $pass_thru attr-dict
        `:` type($base) `,` type($mask) `,` type($pass_thru) `into` type($result)"""
    takes_result_types = True

    @check
    def fits(base: TypeInfo, mask: TypeInfo, result: TypeInfo) -> str | None:
        return _holds_elements(base, result) or _covers("mask", mask, result)


class _Writing(Op, dialect=dialect):
    mask = operand(axial_mask)
    valueToStore = operand(axial_vector)
    alignment = attribute(byte_alignment, optional=True)
    effects = (writes("base"),)
    syntax = f"""{_PLACE} `,` $mask `,` $valueToStore attr-dict
        `:` type($base) `,` type($mask) `,` type($valueToStore)"""

    @check
    def fits(base: TypeInfo, mask: TypeInfo, valueToStore: TypeInfo) -> str | None:
        return _holds_elements(base, valueToStore) or _covers("mask", mask, valueToStore)


class MaskedLoadOp(_Reading, _Access, name="maskedload"):
    """Read the lanes where a mask is set. The others come from `pass_thru`, and touch no memory."""


class MaskedStoreOp(_Writing, _Access, name="maskedstore"):
    """Write the lanes where a mask is set."""


class ExpandLoadOp(_Reading, _Access, name="expandload"):
    """Read consecutive elements into the lanes where a mask is set. The others come from `pass_thru`."""

    mask = operand(_fixed_mask)


class CompressStoreOp(_Writing, _Access, name="compressstore"):
    """Write the lanes where a mask is set to consecutive elements."""

    mask = operand(_fixed_mask)


class GatherOp(_Reading, _Scattered, name="gather"):
    """Read each lane where a mask is set from a place of its own, `indices` elements past `offsets`."""

    syntax = """$base `[` $offsets `]` `[` $indices `]` `,` $mask `,` $pass_thru attr-dict
        `:` type($base) `,` type($indices) `,` type($mask) `,` type($pass_thru) `into` type($result)"""


class ScatterOp(_Writing, _Scattered, name="scatter"):
    """Write each lane where a mask is set to a place of its own. Given a tensor, it gives a changed copy."""

    result = result(_ranked_tensor, optional=True)
    syntax = """$base `[` $offsets `]` `[` $indices `]` `,` $mask `,` $valueToStore attr-dict
        `:` type($base) `,` type($indices) `,` type($mask) `,` type($valueToStore) (`->` type($result)^)?"""
