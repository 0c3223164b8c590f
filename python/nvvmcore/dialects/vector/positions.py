"""Taking parts out of vectors, and putting them in."""

from __future__ import annotations

from nvvmcore.define import (
    TypeInfo,
    any_type,
    array_of,
    attribute,
    check,
    dense_array,
    derived,
    i64,
    index,
    native,
    operand,
    result,
    same_as,
    same_element_type,
    vector_of,
)
from nvvmcore.dialects.addressing import shape_of
from nvvmcore.dialects.vector.base import PureOp, any_vector, axial_vector

_POSITION = "custom<index_list>($dynamic_position, $static_position)"
_FROM = "attr-dict `:` type($result) `from` type($source)"
_INTO = "attr-dict `:` type($valueToStore) `into` type($dest)"
_fixed = vector_of(any_type, scalable=False)
_row = vector_of(any_type, ranks=[1])
_scalable_row = vector_of(any_type, ranks=[1], scalable=True)


class _Moving(PureOp):
    traits = (same_element_type,)


class ExtractOp(PureOp, name="extract"):
    """Give the element, or the smaller vector, at a position. The position -1 gives poison."""

    source = operand(any_vector)
    dynamic_position = operand(index, variadic=True)
    static_position = attribute(dense_array(i64))
    result = result(derived("vector.extract", "source", "static_position"))
    checks = (native("vector.extract"),)
    syntax = f"$source `` {_POSITION} {_FROM}"


class InsertOp(PureOp, name="insert"):
    """Give a copy of `dest` that has a new element, or smaller vector, at a position."""

    valueToStore = operand()
    dest = operand(any_vector)
    dynamic_position = operand(index, variadic=True)
    static_position = attribute(dense_array(i64))
    result = result(same_as("dest"))
    checks = (native("vector.insert"),)
    syntax = f"$valueToStore `,` $dest {_POSITION} {_INTO}"


class ExtractStridedSliceOp(_Moving, name="extract_strided_slice"):
    """Cut a box out of a vector. Dimensions past the end of the lists are taken whole, and strides are 1."""

    source = operand(axial_vector)
    offsets = attribute(array_of(i64))
    sizes = attribute(array_of(i64))
    strides = attribute(array_of(i64))
    result = result(axial_vector)
    checks = (native("vector.extract_strided_slice"),)
    syntax = "$source attr-dict `:` type($source) `to` type($result)"


class InsertStridedSliceOp(_Moving, name="insert_strided_slice"):
    """Give a copy of `dest` that has a smaller vector in it, starting at `offsets`. Strides are 1."""

    valueToStore = operand(axial_vector)
    dest = operand(axial_vector)
    offsets = attribute(array_of(i64))
    strides = attribute(array_of(i64))
    result = result(same_as("dest"))
    checks = (native("vector.insert_strided_slice"),)
    syntax = f"$valueToStore `,` $dest {_INTO}"


def _is_aligned(pos: int, part: TypeInfo) -> str | None:
    if pos < 0 or pos % shape_of(part)[0]:
        return f"the position {pos} is not a whole number of times the length of {part}"
    return None


class ScalableExtractOp(_Moving, name="scalable.extract"):
    """Cut a run of elements out of a scalable vector."""

    source = operand(_scalable_row)
    pos = attribute(i64)
    result = result(_row)
    syntax = f"$source `[` $pos `]` {_FROM}"

    @check
    def is_aligned(pos: int, result: TypeInfo) -> str | None:
        return _is_aligned(pos, result)


class ScalableInsertOp(_Moving, name="scalable.insert"):
    """Give a copy of a scalable vector that has a new run of elements."""

    valueToStore = operand(_row)
    dest = operand(_scalable_row)
    pos = attribute(i64)
    result = result(same_as("dest"))
    syntax = f"$valueToStore `,` $dest `[` $pos `]` {_INTO}"

    @check
    def is_aligned(pos: int, valueToStore: TypeInfo) -> str | None:
        return _is_aligned(pos, valueToStore)


class ShuffleOp(_Moving, name="shuffle"):
    """Pick rows from two vectors, which are numbered as if one followed the other. Row -1 is poison."""

    v1 = operand(_fixed)
    v2 = operand(_fixed)
    mask = attribute(dense_array(i64))
    vector = result(derived("vector.shuffle", "v1", "mask"))
    checks = (native("vector.shuffle"),)
    syntax = "operands $mask attr-dict `:` type(operands)"


class FromElementsOp(PureOp, name="from_elements"):
    """Make a vector from all of its elements, row by row."""

    elements = operand(derived("vector.elements", "dest"), variadic=True)
    dest = result(_fixed)
    syntax = "$elements attr-dict `:` type($dest)"


class ToElementsOp(PureOp, name="to_elements"):
    """Give all elements of a vector, row by row."""

    source = operand(any_vector)
    elements = result(derived("vector.elements", "source"), variadic=True)
    syntax = "$source attr-dict `:` type($source)"
